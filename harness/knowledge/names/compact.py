"""Flatten the part of the index that the report's page carries, so that a lookup needs no walk.

A row has a character per release: + present, - absent, ? unknown, and . where the release lacks the
class or function itself. The page knows nothing of a module, owner or keyword that is not listed.
"""

from collections.abc import Callable, Iterator
from functools import cache

from typing_extensions import TypedDict  # pydantic cannot read typing's before Python 3.12

from harness.execution.launcher import facts
from harness.knowledge.names.history import presence
from harness.knowledge.names.missing import is_late, owners_called
from harness.knowledge.names.release import Found, IndexedRelease, Presence, Timeline

_DEEPEST = 3  # parts in a module's name
_MARKS = {Presence.PRESENT: "+", Presence.ABSENT: "-", Presence.UNKNOWN: "?"}
_OTHERS = ""


class NameOwner(TypedDict):
    name: str
    isOpen: bool
    """Whether an instance can have attributes that its class lacks."""
    members: dict[str, str]


class NameTables(TypedDict):
    """`modules`, and each owner's table, map rows to names with spaces between.

    In an owner's table, the row under "" holds for every other public name.
    """

    releases: list[str]
    modules: dict[str, str]
    late: list[str]
    """Submodules that need an import of their own."""
    owners: dict[str, dict[str, str]]
    """The modules' members."""
    classes: dict[str, list[NameOwner]]
    """The classes that a bare name such as Tensor may mean."""
    keywords: dict[str, dict[str, str]]
    """The functions that `sum(axis)` may mean, each with its row."""


def name_tables(releases: Timeline) -> NameTables:
    """Work out the page's tables. That takes seconds, so stored.py keeps the result."""
    modules = sorted({name for release in releases for name in _public_modules(release)})
    packages = [m for m in modules if any(_is_package(release, m) for release in releases)]
    members = {name: _members(releases, name) for name in packages}
    # What a package at the top exports, such as Tensor and LogWriter.
    classes = {
        name
        for owner in packages
        if "." not in owner
        for name in members[owner]
        if any(release.kind(release.take(owner, name)) == facts.CLASS for release in releases)
    }
    callables = [(o, n) for o in packages if o.count(".") < 2 or ".nn." in o for n in members[o]]
    keywords = {(n, word) for o, n in callables for word in _changed_keywords(releases, o, n)}
    called = cache(lambda name: list(owners_called(releases, name, is_class=False)))

    def taken(owner: str) -> dict[str, str]:
        return _table(members[owner], lambda n: _row(releases, lambda r: r.take(owner, n).presence))

    def accepted(name: str, keyword: str) -> dict[str, str]:
        return {
            f"{owner}({keyword})": _looked_up(releases, having, owner, keyword)
            for owner, having in called(name)
        }

    def imported(module: str) -> str:
        return _row(releases, lambda release: release.module(module).presence)

    owners = {owner: taken(owner) for owner in packages}
    in_all = "+" * len(releases)
    everywhere = (f"{o}.{name}" for o in packages for name in owners[o].get(in_all, "").split())
    return {
        "releases": [release.version for release in releases],
        "modules": _grouped({module: imported(module) for module in modules}),
        "late": [name for name in everywhere if is_late(releases, name)],
        "owners": owners,
        "classes": {
            name: [_owner(releases, *pair) for pair in owners_called(releases, name, is_class=True)]
            for name in sorted(classes)
        },
        "keywords": {f"{name}({word})": accepted(name, word) for name, word in sorted(keywords)},
    }


def _public_modules(release: IndexedRelease) -> Iterator[str]:
    waiting = list(release.origin.packages)
    for name in waiting:
        yield name
        if name.count(".") + 1 < _DEEPEST:
            waiting += (f"{name}.{sub}" for sub in _submodules(release, name) if sub[0] != "_")


def _submodules(release: IndexedRelease, module: str) -> list[str]:
    node = release.node(release.module(module).value)
    return [key[1:] for key in node if key.startswith(facts.SUBMODULE)]


def _is_package(release: IndexedRelease, module: str) -> bool:
    """Return whether the module has submodules, or lies directly in a top-level package."""
    return module.count(".") < 2 or bool(_submodules(release, module))


def _members(releases: Timeline, owner: str) -> list[str]:
    names: set[str] = set()
    for release in releases:
        names.update(*map(release.members, {release.find(owner), release.module(owner)}))
    return sorted(name for name in names if name[0] != "_")


def _owner(releases: Timeline, owner: str, having: Timeline) -> NameOwner:
    names = _members(releases, owner)
    for release in having:  # a class also answers for its metaclass, and an enum for its members
        metaclass = release.node(release.find(owner).value).get(facts.METACLASS, facts.OPAQUE)
        names += [*release.members(Found(Presence.PRESENT, metaclass)), "name", "value"]
    names = sorted({name for name in names if name[0] != "_"})
    return {
        "name": owner,
        "isOpen": any(release.is_dynamic(release.find(owner)) for release in having),
        "members": _table(names, lambda name: _looked_up(releases, having, f"{owner}.{name}")),
    }


def _changed_keywords(releases: Timeline, module: str, name: str) -> Iterator[str]:
    """Yield the keywords that one release accepts and another, which has the function, rejects."""
    lookups = ((release, release.take(module, name)) for release in releases)
    having = [pair for pair in lookups if pair[1].presence is Presence.PRESENT]
    taken = [set(release.parameters(function)) for release, function in having] or [set()]
    for keyword in filter(str.isidentifier, set.union(*taken) - set.intersection(*taken)):
        if Presence.ABSENT in (release.keyword(function, keyword) for release, function in having):
            yield keyword


def _looked_up(releases: Timeline, having: Timeline, name: str, keyword: str | None = None) -> str:
    return _row(releases, {release: presence(release, name, keyword) for release in having}.get)


def _row(releases: Timeline, look: Callable[[IndexedRelease], Presence | None]) -> str:
    return "".join(_MARKS[state] if state else "." for state in map(look, releases))


def _table(names: list[str], row: Callable[[str], str]) -> dict[str, str]:
    return _grouped({name: row(name) for name in names}) | {_OTHERS: row("no_such_name_")}


def _grouped(rows: dict[str, str]) -> dict[str, str]:
    groups: dict[str, list[str]] = {}
    for name, row in rows.items():
        groups.setdefault(row, []).append(name)
    return {row: " ".join(names) for row, names in groups.items()}
