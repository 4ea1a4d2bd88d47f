"""Wrap and align text for a terminal, where a Chinese character takes two columns."""

import textwrap
from collections.abc import Iterable

Fact = tuple[str, str]
"""A label and its text."""

_LABEL_COLUMNS = 13
_WORD_JOINER = "\u2060"


def wrapped(text: str, indent: str = "", columns: int = 100) -> list[str]:
    """Return a paragraph's lines, each after `indent`. Names, paths and addresses stay whole."""
    text, room = " ".join(text.split()), columns - len(indent)
    if text.isascii():
        lines = textwrap.wrap(text, room, break_long_words=False, break_on_hyphens=False)
    else:
        import wcwidth  # English text need not wait for its tables

        # Unicode's rules would break a line inside a path or an address.
        text = text.replace("/", f"/{_WORD_JOINER}").replace("?", f"?{_WORD_JOINER}")
        lines = wcwidth.wrap(text, room, break_long_words=False, break_on_hyphens=False)
    return [indent + line.replace(_WORD_JOINER, "") for line in lines]


def aligned(facts: Iterable[Fact]) -> list[str]:
    """Return the lines of a table with two columns, leaving out the facts that have no text."""
    lines = []
    for label, text in facts:
        for number, line in enumerate(wrapped(text, " " * (2 + _LABEL_COLUMNS))):
            lines.append(line if number else f"  {_padded(label)}{line.lstrip()}")
    return lines


def _padded(label: str) -> str:
    if label.isascii():
        return label.ljust(_LABEL_COLUMNS)
    import wcwidth

    return wcwidth.ljust(label, _LABEL_COLUMNS)
