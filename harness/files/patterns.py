"""Users' regular expressions, kept from running away."""

import re
import warnings
from collections.abc import Iterator
from typing import NamedTuple

from harness.errors import HarnessError

MAX_LENGTH = 1000
SEARCH_SECONDS = 2.0
_CLASS = r"\[\^?\]?(?:\\.|[^\]])*\]"
_ESCAPE = r"\\(?:x..|u.{4}|U.{8}|N\{.*?\}|[0-7]{3}|\d\d?|.)"
_OPENING = r"\((?:\?(?:P<\w+>|\(\w+\)|<?[=!]|>|P=\w+|[\w-]*:?))?"
_TOKEN = rf"(?s)({_CLASS}|{_ESCAPE}|{_OPENING}|.)((?:[*+?]|\{{(?:\d+|\d*,\d*)\}})[?+]?)?"


class Item(NamedTuple):
    text: str  # a character, an escape, a class, or how a group opens
    repeat: str
    choices: list[list["Item"]]  # of a group

    @property
    def character(self) -> str:
        """The one character that it stands for, if there is only one."""
        text = self.text[1:-1] if self.text[0] == "[" else self.text
        if re.fullmatch(_ESCAPE, text) and text[1] in "afnrtvxuUN0":
            return text.encode().decode("unicode_escape")
        is_literal = re.fullmatch(r"(?as)\\[\W_]|.", text) and self.text not in ".^$("
        return text[-1] if is_literal else ""


def parse(pattern: str) -> Item:
    """The whole pattern as one group. `re` checks the syntax, but keeps its own tree private."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        layout = r"|\s|#.*" if re.compile(pattern).flags & re.VERBOSE else ""
    bare = re.sub(rf"({_CLASS}|\\.)|\(\?#[^)]*\){layout}", r"\1", pattern)
    return _group("(", iter(re.findall(_TOKEN, bare)))


def checked_pattern(pattern: str) -> str:
    if len(pattern) > MAX_LENGTH:
        raise ValueError(f"is longer than the limit of {MAX_LENGTH} characters")
    try:
        if not _can_run_away(parse(pattern), repeated=False):
            return pattern
    except (re.error, RecursionError, OverflowError) as error:
        problem = f"bad regular expression ({error}); use `message` for plain text"
        raise ValueError(problem) from None
    raise ValueError(
        "this regular expression can run away, since it repeats a group that holds a repeat "
        "or overlapping choices; use a character class such as [\\d, ]+"
    )


def search(pattern: str, text: str) -> tuple[int, int] | None:
    """The span of the first match. Not every slow pattern can be seen coming, hence the limit."""
    import regex  # slow to import, and most symptoms are plain text

    try:
        found = regex.search(pattern, text, timeout=SEARCH_SECONDS)
    except TimeoutError:
        message = f"the pattern {pattern!r} ran away for {SEARCH_SECONDS:g} s; simplify it"
        raise HarnessError(message) from None
    return found.span() if found else None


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


def _can_run_away(item: Item, *, repeated: bool) -> bool:
    if repeated and not re.fullmatch(r"|\{(\d+)(,\1)?\}\??|.+\+", item.repeat):
        return True
    if item.text.startswith(("(?>", "(?(")) or item.repeat[1:].endswith("+"):
        return False  # atomic and possessive ones never backtrack; conditions are left to the limit
    repeated |= bool(re.search(r"[*+]|,\}|(1[1-9]|[2-9]\d|\d{3})\}", item.repeat))  # over 10 times
    inside = (_can_run_away(each, repeated=repeated) for items in item.choices for each in items)
    return (repeated and len(item.choices) > 1 and _overlap(item.choices)) or any(inside)


def _overlap(choices: list[list[Item]]) -> bool:
    """Past a shared start, choices must be one character long, or begin with different ones."""
    while all(choices) and choices[0][:1] * len(choices) == [choice[0] for choice in choices]:
        choices = [choice[1:] for choice in choices]
    starts = [choice[0] for choice in choices if choice and not choice[0].repeat]
    singles = [s for s in starts if s.character or re.match(r"\[[^^]|\\[dswDSW]", s.text)]
    are_single = len(singles) == len(choices) == sum(map(len, choices))
    return not are_single and len({s.character for s in starts} - {""}) < len(choices)
