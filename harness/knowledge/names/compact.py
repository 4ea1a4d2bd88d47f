"""The part of the index that the report's page carries: flat, so that a lookup needs no walk.

A row has a character per release: + present, - absent, ? unknown, and . where the release lacks the
class or function itself. Of a module, owner or keyword that is not listed, the page knows nothing.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from typing_extensions import TypedDict  # pydantic cannot read typing's before Python 3.12

from harness.execution.launcher import facts
from harness.knowledge.names.history import presence
from harness.knowledge.names.missing import is_late, owners_called
from harness.knowledge.names.release import Found, Presence, Release

_DEEPEST = 3  # as in paddle.nn.functional
_MARKS = {Presence.PRESENT: "+", Presence.ABSENT: "-", Presence.UNKNOWN: "?"}
_OTHERS = ""


class NameOwner(TypedDict):
    name: str
    isOpen: bool
    """An instance can have what its class lacks."""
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
    """All that a bare name such as Tensor may mean."""
    keywords: dict[str, dict[str, str]]
    """All that `sum(axis)` may mean, each with its row."""


def name_tables(releases: Sequence[Release]) -> NameTables:
    """It takes seconds, so harness.knowledge.names.stored keeps the result."""
    modules = sorted({name for each in releases for name in _public_modules(each)})
    packages = [m for m in modules if any(_is_package(each, m) for each in releases)]
    members = {name: _members(releases, name) for name in packages}
    # What a package at the top exports, such as Tensor and LogWriter.
    classes = {
        name
        for owner in packages
        if "." not in owner
        for name in members[owner]
        if any(each.kind(each.take(owner, name)) == facts.CLASS for each in releases)
    }
    callables = [(o, n) for o in packages if o.count(".") < 2 or ".nn." in o for n in members[o]]
    keywords = {(name, it) for owner, name in callables for it in _turned(releases, owner, name)}
    called = cache(lambda name: list(owners_called(releases, name, is_member=False)))

    def taken(owner: str) -> dict[str, str]:
        return _table(members[owner], lambda n: _row(releases, lambda r: r.take(owner, n).presence))

    def accepted(name: str, keyword: str) -> dict[str, str]:
        return {
            f"{owner}({keyword})": _looked_up(releases, having, owner, keyword)
            for owner, having in called(name)
        }

    def imported(module: str) -> str:
        return _row(releases, lambda each: each.module(module).presence)

    owners = {owner: taken(owner) for owner in packages}
    in_all = "+" * len(releases)
    steady = (f"{o}.{name}" for o in packages for name in owners[o].get(in_all, "").split())
    return {
        "releases": [each.version for each in releases],
        "modules": _grouped({module: imported(module) for module in modules}),
        "late": [name for name in steady if is_late(releases, name)],
        "owners": owners,
        "classes": {
            name: [_class(releases, *it) for it in owners_called(releases, name, is_member=True)]
            for name in sorted(classes)
        },
        "keywords": {f"{name}({word})": accepted(name, word) for name, word in sorted(keywords)},
    }


def _public_modules(release: Release) -> Iterator[str]:
    waiting = list(release.origin.packages)
    for name in waiting:
        yield name
        if name.count(".") + 1 < _DEEPEST:
            waiting += (f"{name}.{it}" for it in _submodules(release, name) if it[0] != "_")


def _submodules(release: Release, module: str) -> list[str]:
    node = release.node(release.module(module).value)
    return [key[1:] for key in node if key.startswith(facts.SUBMODULE)]


def _is_package(release: Release, module: str) -> bool:
    """Modules at the top, such as mindspore.context, count too."""
    return module.count(".") < 2 or bool(_submodules(release, module))


def _members(releases: Sequence[Release], owner: str) -> list[str]:
    ways = ((each, way) for each in releases for way in {each.find(owner), each.module(owner)})
    names = {name for each, way in ways for name in each.members(way)}
    return sorted(name for name in names if name[0] != "_")


def _class(releases: Sequence[Release], owner: str, having: list[Release]) -> NameOwner:
    names = _members(releases, owner)
    for each in having:  # a class also answers for its metaclass, and an enum for its members
        metaclass = each.node(each.find(owner).value).get(facts.METACLASS, facts.OPAQUE)
        names += [*each.members(Found(Presence.PRESENT, metaclass)), "name", "value"]
    names = sorted({name for name in names if name[0] != "_"})
    return {
        "name": owner,
        "isOpen": any(each.is_dynamic(each.find(owner)) for each in having),
        "members": _table(names, lambda name: _looked_up(releases, having, f"{owner}.{name}")),
    }


def _turned(releases: Sequence[Release], module: str, name: str) -> Iterator[str]:
    """The keywords that one release accepts and another, which has the function, rejects."""
    found = {each: each.take(module, name) for each in releases}
    having = [each for each in releases if found[each].presence is Presence.PRESENT]
    taken = [set(each.parameters(found[each])) for each in having] or [set()]
    for keyword in filter(str.isidentifier, set.union(*taken) - set.intersection(*taken)):
        if any(each.keyword(found[each], keyword) is Presence.ABSENT for each in having):
            yield keyword


def _looked_up(
    releases: Sequence[Release], having: list[Release], name: str, keyword: str | None = None
) -> str:
    return _row(releases, lambda each: presence(each, name, keyword) if each in having else None)


def _row(releases: Sequence[Release], look: Callable[[Release], Presence | None]) -> str:
    return "".join(_MARKS[state] if state else "." for state in map(look, releases))


def _table(names: list[str], row: Callable[[str], str]) -> dict[str, str]:
    return _grouped({name: row(name) for name in names}) | {_OTHERS: row("no_such_name_")}


def _grouped(rows: dict[str, str]) -> dict[str, str]:
    groups: dict[str, list[str]] = {}
    for name, row in rows.items():
        groups.setdefault(row, []).append(name)
    return {row: " ".join(names) for row, names in groups.items()}
