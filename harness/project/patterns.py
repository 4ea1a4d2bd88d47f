"""Check and run users' regular expressions.

They are written in the syntax of Python's `re`, and run by `regex`, which has a timeout.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from harness.common.errors import HarnessError

MAX_LENGTH = 1000
MAX_REPEATS = 100_000
SEARCH_SECONDS = 2.0
_CLASS = r"\[\^?\]?(?:\\.|[^\]])*\]"
_ESCAPE = r"\\(?:x..|u.{4}|U.{8}|N\{.*?\}|[0-7]{3}|\d\d?|.)"
_OPENING = r"\((?:\?(?:P<\w+>|\(\w+\)|<?[=!]|>|P=\w+|[\w-]*:?))?"
_COUNT = r"\{(?:\d+|\d*,\d*)\}"
_TOKEN = rf"(?s)({_CLASS}|{_ESCAPE}|{_OPENING}|.)((?:[*+?]|{_COUNT})[?+]?)?"
_COMMENT = r"\(\?#[^)]*\)"
_UNKNOWN_ESCAPE = r"\\[ceghijklmopqyzCE-MO-RTVXY]"


class Item(NamedTuple):
    text: str  # a character, an escape, a class, or how a group opens
    repeat: str
    choices: list[list["Item"]]  # of a group

    @property
    def character(self) -> str:
        """Return the one character that the item stands for, or "" if there is no such one."""
        text = self.text[1:-1] if self.text[0] == "[" else self.text
        if re.fullmatch(_ESCAPE, text) and text[1] in "afnrtvxuUN0":
            return text.encode().decode("unicode_escape")
        is_literal = re.fullmatch(r"(?as)\\[\W_]|.", text) and self.text not in ".^$("
        return text[-1] if is_literal else ""


def parse(pattern: str) -> Item:
    """Return a checked pattern as one group. Both `re` and `regex` keep their trees private."""
    layout = r"|\s|#.*" if _is_verbose(pattern) else ""
    bare = re.sub(rf"({_CLASS}|\\.)|{_COMMENT}{layout}", r"\1", pattern)
    return _group("(", iter(re.findall(_TOKEN, bare)))


def checked_pattern(pattern: str) -> str:
    """Return the pattern, or raise a ValueError that says what is wrong with it."""
    import regex  # slow to import, and most symptoms are plain text

    if len(pattern) > MAX_LENGTH:
        raise ValueError(f"is longer than the limit of {MAX_LENGTH} characters")
    try:
        # Compiling writes out every required repeat, and the timeout does not cover that.
        if _required_repeats(parse(pattern)) > MAX_REPEATS:
            raise ValueError(f"requires more than the limit of {MAX_REPEATS:,} repeats")
        regex.compile(_for_regex(pattern))
    except (regex.error, re.error, RecursionError) as error:
        cause = getattr(error, "msg", "it is nested too deeply")
        problem = f"bad regular expression ({cause}); use `message` for plain text"
        raise ValueError(problem) from None
    return pattern


def search(pattern: str, text: str) -> tuple[int, int] | None:
    """Return the span of the first match. A search that takes too long is an error."""
    import regex

    try:
        match = regex.search(_for_regex(pattern), text, timeout=SEARCH_SECONDS)
    except TimeoutError:
        message = f"the pattern {pattern!r} ran away for {SEARCH_SECONDS:g} s; simplify it"
        raise HarnessError(message) from None
    return match.span() if match else None


def any_in(patterns: Iterable[str], text: str) -> bool:
    return any(search(pattern, text) for pattern in patterns)


def _for_regex(pattern: str) -> str:
    """Escape what is plain text to `re` and syntax to `regex`, such as `{s}` and `[[:a:]]`."""

    def respell(match: re.Match[str]) -> str:
        token = match[0]
        if re.fullmatch(_UNKNOWN_ESCAPE, token):
            raise re.error(f"bad escape {token}")
        if token.startswith("[") and token != "[":
            return "[" + re.sub(r"\\.|\[", respell, token[1:])
        return f"\\{token}" if token in ("{", "[") else token

    comments = _COMMENT + ("|#.*" if _is_verbose(pattern) else "")
    return re.sub(rf"{comments}|{_CLASS}|\\N\{{.*?\}}|\\.|{_COUNT}|\{{", respell, pattern)


def _is_verbose(pattern: str) -> bool:
    return bool(re.match(r"(\(\?[a-zA-Z]+\))*\(\?[a-zA-Z]*x[a-zA-Z]*\)", pattern))


def _required_repeats(item: Item) -> int:
    least = re.match(r"\{(\d+)", item.repeat)
    inside = sum(_required_repeats(inner) for choice in item.choices for inner in choice)
    return max(int(least[1]) if least else 1, 1) * max(inside, 1)


def _group(opening: str, tokens: Iterator[tuple[str, str]]) -> Item:
    choices: list[list[Item]] = [[]]
    for text, repeat in tokens:
        if text == ")":
            return Item(opening, repeat, choices)
        if text == "|":
            choices.append([])
        else:
            item = _group(text, tokens) if text[0] == "(" else Item(text, repeat, [])
            only_brackets = text == "(?:" and not item.repeat and len(item.choices) == 1
            choices[-1] += item.choices[0] if only_brackets else [item]
    return Item(opening, "", choices)
