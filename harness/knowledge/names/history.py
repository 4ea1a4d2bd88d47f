"""What became of one name, release by release."""

import difflib
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import takewhile
from typing import Any

from harness.execution.launcher import facts
from harness.knowledge.names.release import Found, Presence, Release

_MOST_SUGGESTIONS = 3
_NAME = re.compile(r"(\w+(?:\.\w+)*)(?:\(\s*(?:(\w+)\s*=?\s*)?\))?")


class Change(str, Enum):
    ADDED = "added"
    REMOVED = "removed"
    MOVED = "moved"
    """Removed, and the newest release has a name of the same spelling elsewhere."""
    IN_ALL = "in-all"
    """An error about it points to a wrong or shadowed install."""
    NOT_IMPORTED = "not-imported"
    """A submodule that every release has, but that has to be imported by its own name."""
    IN_NONE = "in-none"
    """A typo, or another framework's idiom."""
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Elsewhere:
    name: str
    releases: tuple[str, ...]


@dataclass(frozen=True)
class History:
    """From the index alone: no script was run, so none of this is a verified fix."""

    name: str
    framework: str
    present: tuple[str, ...]
    absent: tuple[str, ...]
    unknown: tuple[str, ...]
    change: Change
    release: str | None = None
    """The one that it was added in, or removed after."""
    elsewhere: tuple[Elsewhere, ...] = ()
    """Names of the same spelling, in releases that lack this one."""
    similar: tuple[str, ...] = ()
    """What may have been meant, where no release has it."""

    def as_json(self) -> dict[str, Any]:
        elsewhere = [vars(each) for each in self.elsewhere]
        return vars(self) | {"change": self.change.value, "elsewhere": elsewhere, "from": "index"}


def split_keyword(typed: str) -> tuple[str, str | None] | None:
    """`a.b(c)` is a.b and c. None if it is not a name."""
    found = _NAME.fullmatch(typed.strip())
    return (found[1], found[2]) if found else None


def presence(release: Release, name: str, keyword: str | None = None) -> Presence:
    found = release.find(name)
    return release.keyword(found, keyword) if keyword else found.presence


def history(
    framework: str,
    releases: Sequence[Release],
    name: str,
    keyword: str | None = None,
    look: Callable[[Release], Presence] | None = None,
) -> History:
    """`look` stands in for the usual lookup."""
    seen = {each: look(each) if look else presence(each, name, keyword) for each in releases}
    present, absent, unknown = (
        tuple(each.version for each in releases if seen[each] is state) for state in Presence
    )
    lacking = [each for each in releases if seen[each] is Presence.ABSENT]
    places: dict[str, list[str]] = {}
    for each in reversed(lacking if keyword is None else []):
        for place in same_spelling(each, name):
            places.setdefault(place, []).insert(0, each.version)
    elsewhere = tuple(Elsewhere(place, tuple(versions)) for place, versions in places.items())
    change, version = _classify(seen)
    if change is Change.REMOVED and any(absent[-1] in each.releases for each in elsewhere):
        change = Change.MOVED
    similar = _similar(releases, name, keyword) if change is Change.IN_NONE else ()
    shown = f"{name}({keyword})" if keyword else name
    return History(shown, framework, present, absent, unknown, change, version, elsewhere, similar)


def _classify(seen: dict[Release, Presence]) -> tuple[Change, str | None]:
    states = set(seen.values())
    if states == {Presence.PRESENT}:
        return Change.IN_ALL, None
    if states == {Presence.ABSENT}:
        return Change.IN_NONE, None
    if not {Presence.PRESENT, Presence.ABSENT} <= states:
        return Change.UNKNOWN, None
    known = [(each.version, state) for each, state in seen.items() if state != Presence.UNKNOWN]
    last = max(number for number, (_, state) in enumerate(known) if state != known[-1][1])
    if known[-1][1] is Presence.PRESENT:
        return Change.ADDED, known[last + 1][0]
    return Change.REMOVED, known[last][0]


def same_spelling(release: Release, name: str) -> list[str]:
    """Where else the name's last part lives: each thing once, under its likeliest name."""
    parts = name.split(".")
    if len(parts) > 2 and parts[-2][0].isupper():  # a member goes where its class goes
        owners = [*same_spelling(release, ".".join(parts[:-1])), ".".join(parts[:-2])]
        members = (f"{owner}.{parts[-1]}" for owner in owners if "." in owner)
        return [each for each in members if presence(release, each) is Presence.PRESENT][:1]

    def rank(place: str) -> tuple[object, ...]:
        own = place.split(".")
        same_start, same_end = _in_common(own, parts), _in_common(own[::-1], parts[::-1])
        return "._" in place, -same_end, len(own) - same_start, -same_start, place

    places = {
        place: found
        for place, found in homes(release, parts[-1])
        if place != name and (place.partition(".")[0] == parts[0])
    }
    best: dict[str, str] = {}
    for place in sorted(places, key=rank):
        best.setdefault(places[place].value, place)
    public = [place for place in best.values() if "._" not in place]
    return (public or list(best.values()))[:_MOST_SUGGESTIONS]


def _in_common(first: list[str], second: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, first, second)))


def homes(release: Release, last: str) -> Iterator[tuple[str, Found]]:
    """The modules that define or export a name, but not those that import it for their own use."""
    for module in release.table.modules(having=last):
        node = release.node(module)
        value = node.get(last) or node.get(facts.SUBMODULE + last)
        if value in (None, facts.UNSURE):
            continue
        is_package = any(key.startswith(facts.SUBMODULE) for key in node)
        if is_package or str(value).startswith(f"{module}:"):
            found = release.find(f"{module}.{last}")
            if found.presence is Presence.PRESENT:
                yield f"{module}.{last}", found


def _similar(releases: Sequence[Release], name: str, keyword: str | None) -> tuple[str, ...]:
    owner, _, last = name.rpartition(".")
    newest = releases[-1]
    if keyword:
        known, last = newest.parameters(newest.find(name)), keyword
    else:
        known = sorted(newest.members(newest.find(owner)))
    spelled = {each.lower(): each for each in known if each.isidentifier() and each != last}
    close = difflib.get_close_matches(last.lower(), spelled, _MOST_SUGGESTIONS, cutoff=0.8)
    return tuple(f"{name}({spelled[c]})" if keyword else f"{owner}.{spelled[c]}" for c in close)
