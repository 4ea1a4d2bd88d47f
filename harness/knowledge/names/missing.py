"""Answer for the names and keywords that a pasted error says are missing."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from harness.execution.launcher import facts
from harness.knowledge.matching.parts import cleaned_parts
from harness.knowledge.matching.rules import FRAMEWORK_SIGNS, RULES, TRACEBACK
from harness.knowledge.matching.words import FLAGS
from harness.knowledge.names.history import Change, History, history, homes
from harness.knowledge.names.index import Index
from harness.knowledge.names.release import Presence, Release

Form = Literal["attribute", "import", "module", "member", "keyword"]


@dataclass(frozen=True)
class NameRules:
    """Data for the page too: each pattern means the same in JavaScript as under re.ASCII."""

    messages: tuple[tuple[Form, str, int, int], ...]
    """A form, its pattern, and the groups that hold the owner and the name; 0 for no owner."""
    caller: str
    """Finds the class in the quoted line above an `__init__()`. KEYWORD stands for the keyword."""
    reach: int
    """The most characters that a message and the line above it take."""
    most: int
    """Answers for one text."""


_QUOTE = r"""[\\'"`\u2018\u2019\u201c\u201d ]{0,4}"""
_WORD, _DOTTED = r"(\w{1,100})\b", r"(\w{1,100}(?:\.\w{1,100}){0,12})\b"
_NO_ATTRIBUTE = rf"\s{{0,9}}has\s+no\s+attribute\s{_QUOTE}{_WORD}"
NAME_RULES = NameRules(
    messages=(
        ("attribute", rf"module\s{_QUOTE}{_DOTTED}{_QUOTE}{_NO_ATTRIBUTE}", 1, 2),
        (
            "import",
            rf"[Cc]annot\s+import\s+name\s{_QUOTE}{_WORD}{_QUOTE}\s?from\s"
            rf"(?:partially initialized module )?{_QUOTE}{_DOTTED}",
            2,
            1,
        ),
        ("module", rf"[Nn]o\s+module\s+named\s{_QUOTE}{_DOTTED}", 0, 1),
        ("member", rf"type object\s{_QUOTE}{_DOTTED}{_QUOTE}{_NO_ATTRIBUTE}", 1, 2),
        ("member", rf"\b{_DOTTED}{_QUOTE}\sobject{_NO_ATTRIBUTE}", 1, 2),
        (
            "keyword",
            rf"\b{_DOTTED}\(\)\s+got\s+an\s+unexpected\s+keyword\s+argument\s{_QUOTE}{_WORD}",
            1,
            2,
        ),
    ),
    caller=r"\b(\w+)\((?:[^()\n]|\([^()\n]*\))*?\bKEYWORD ?=[^\n]*\n(?:[ ^~]*\n)?[^\n]*$",
    reach=600,
    most=10,
)
_TELLING = re.compile(r"attribute|import\s|named|unexpected")  # far quicker than the messages
_MOST_MENTIONS = 200
_TURNS = (Change.ADDED, Change.REMOVED, Change.MOVED)


@dataclass(frozen=True)
class _Mention:
    form: Form
    owner: str
    name: str


class MissingNames:
    """Reads a text part by part. The index's files are opened only to answer a mention."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._mentions: dict[_Mention, None] = {}
        self._signs = signs(index)
        self._shown: set[str] = set()
        self._recent = ""

    def read(self, part: str) -> None:
        """The next of `cleaned_parts`."""
        before = self._recent[-NAME_RULES.reach :]
        self._recent = before + part
        lower = self._recent.lower()
        for name, sign in self._signs:
            if name not in self._shown and re.search(sign, lower, FLAGS):
                self._shown.add(name)
        for mention in _mentions(self._recent, len(before)):
            is_ours = self._index.framework_of(mention.owner or mention.name)
            has_room = len(self._mentions) < _MOST_MENTIONS * (2 if is_ours else 1)
            if has_room and (is_ours or mention.form in ("member", "keyword")):
                self._mentions[mention] = None

    def answers(self) -> list[History]:
        """Each name once, in the order of the text."""
        answers: dict[str, History] = {}
        for mention in self._mentions:
            if len(answers) < NAME_RULES.most:
                for answer in _answers(mention, self._index, self._shown):
                    answers.setdefault(answer.name, answer)
        return list(answers.values())[: NAME_RULES.most]


def missing_names(text: str | Iterable[str], index: Index) -> list[History]:
    """A log can come in chunks."""
    missing = MissingNames(index)
    for part in cleaned_parts([text] if isinstance(text, str) else text):
        missing.read(part)
    return missing.answers()


def signs(index: Index) -> list[tuple[str, str]]:
    """What tells whose code a text is about, and how that looks in lower case."""
    # The name comes first, since a pattern that starts with \b is searched for far more slowly.
    packages = ((name, rf"{it}\b(?<!\w{it})") for it, name in index.packages.items())
    return [(TRACEBACK, dict(RULES.signs)[TRACEBACK]), *FRAMEWORK_SIGNS.items(), *packages]


def _mentions(text: str, start: int) -> list[_Mention]:
    """Those that end after `start`."""
    if not (telling := [each.start() for each in _TELLING.finditer(text)]):
        return []
    span = max(telling[0] - NAME_RULES.reach, 0), telling[-1] + NAME_RULES.reach
    placed = []
    for form, pattern, owner_at, name_at in NAME_RULES.messages:
        messages = re.compile(pattern, re.ASCII).finditer(text, *span)
        for found in (each for each in messages if each.end() > start):
            owner, name = found[owner_at] if owner_at else "", found[name_at]
            if owner == "__init__":  # before Python 3.10, the message does not name the class
                above = text[max(found.start() - NAME_RULES.reach // 2, 0) : found.start()]
                caller = re.search(NAME_RULES.caller.replace("KEYWORD", name), above, re.ASCII)
                owner = f"{caller[1]}.__init__" if caller else owner
            placed.append((found.start(), _Mention(form, owner, name)))
    return [mention for _, mention in sorted(placed, key=lambda each: each[0])]


def _answers(mention: _Mention, index: Index, shown: set[str]) -> Iterator[History]:
    if mention.form not in ("member", "keyword"):
        framework = str(index.framework_of(mention.owner or mention.name))
        if releases := index.releases(framework):
            yield _of_module(mention, framework, releases)
        return
    # A bare `Tensor` or `sum()` may be anyone's, so the text must show the framework.
    for framework in dict.fromkeys(index.packages.values()):
        if framework in shown or not shown:
            found = _of_short_name(mention, framework, index.releases(framework))
            turned = [each for each in found if each.change in _TURNS]
            is_class = mention.form == "member" or mention.owner.endswith(".__init__")
            agree = len({each.change for each in found}) == 1
            yield from turned or (found[:1] if framework in shown and is_class and agree else [])


def _of_module(mention: _Mention, framework: str, releases: Sequence[Release]) -> History:
    name = f"{mention.owner}.{mention.name}".lstrip(".")
    if mention.form == "module":
        return history(framework, releases, name, look=lambda each: each.module(name).presence)
    owner, last = mention.owner, mention.name
    answer = history(framework, releases, name, look=lambda each: each.take(owner, last).presence)
    if answer.change is Change.IN_ALL and mention.form == "attribute" and is_late(releases, name):
        return replace(answer, change=Change.NOT_IMPORTED)
    return answer


def is_late(releases: Sequence[Release], name: str) -> bool:
    """Whether it is a submodule that importing the package does not always load."""
    return any(facts.LATE in each.node(each.find(name).value) for each in releases)


def owners_called(
    releases: Sequence[Release], called: str, *, is_member: bool
) -> Iterator[tuple[str, list[Release]]]:
    """What a message may mean by `Tensor` or `sum`, each with the releases that may have it."""
    short, *rest = called.split(".")
    is_whole = any(short in each.origin.packages for each in releases)
    places = [short] if is_whole else _places(releases, short, facts.CLASS if is_member else None)
    for owner in (".".join([place, *rest]) for place in places):
        # A release without the owner would have failed with another message.
        if having := [it for it in releases if it.find(owner).presence is not Presence.ABSENT]:
            yield owner, having


def _of_short_name(mention: _Mention, framework: str, releases: Sequence[Release]) -> list[History]:
    called, is_member = mention.owner.removesuffix(".__init__"), mention.form == "member"
    answers = []
    for owner, having in owners_called(releases, called, is_member=is_member):
        if is_member:
            answer = history(framework, having, f"{owner}.{mention.name}")
        else:
            answer = history(framework, having, owner, mention.name)
        is_open = is_member and any(each.is_dynamic(each.find(owner)) for each in having)
        if answer.change is Change.IN_NONE and is_open:  # an instance can have what its class lacks
            answer = replace(answer, absent=(), unknown=answer.absent, change=Change.UNKNOWN)
        if answer.change is not Change.IN_ALL or len(having) == len(releases):
            answers.append(answer)
    return answers


def _places(releases: Sequence[Release], short: str, kind: str | None = None) -> list[str]:
    """The shortest public name of each thing that is called so, from the newest that has one."""
    for release in reversed(releases):
        best: dict[str, str] = {}
        for place, found in sorted(homes(release, short), key=lambda it: (it[0].count("."), it[0])):
            if "._" not in place and kind in (None, release.kind(found)):
                best.setdefault(found.value, place)
        if places := list(best.values()):
            return [each for each in places if each.count(".") <= places[0].count(".") + 1][:3]
    return []
