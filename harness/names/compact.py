"""The part of the index that the report's page carries: flat, so that a lookup needs no walk."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from harness.launcher import facts
from harness.names.index import Index
from harness.names.missing import NAME_RULES
from harness.names.release import Presence, Release

_DEEPEST = 3  # as in paddle.nn.functional
_MARKS = {Presence.PRESENT: "+", Presence.ABSENT: "-", Presence.UNKNOWN: "?"}
_OTHERS = ""


def page_names(index: Index) -> dict[str, Any]:
    """The rules, and for each framework `releases`, `modules`, `owners` and `keywords`.

    A row has a character per release: + present, - absent, ? unknown. A table maps rows to names,
    with spaces between. In an owner's table, the row under "" holds for every other public name.
    Of an owner, module or keyword that is not listed, the page knows nothing.
    """
    frameworks = dict.fromkeys(index.packages.values())
    tables = {name: _tables(index.releases(name)) for name in frameworks if index.releases(name)}
    return {"rules": asdict(NAME_RULES), "packages": index.packages, "frameworks": tables}


def _tables(releases: Sequence[Release]) -> dict[str, Any]:
    modules = sorted({name for each in releases for name in _public_modules(each)})
    packages = [m for m in modules if any(_is_package(each, m) for each in releases)]
    members = {name: _members(releases, name) for name in packages}
    # What a package at the top exports, such as Tensor and LogWriter.
    top = [f"{owner}.{name}" for owner in packages if "." not in owner for name in members[owner]]
    classes = [n for n in top if any(r.kind(r.find(n)) == facts.CLASS for r in releases)]
    members |= {name: _members(releases, name) for name in classes}
    callables = [(o, n) for o in packages if o.count(".") < 2 or ".nn." in o for n in members[o]]
    return {
        "releases": [each.version for each in releases],
        "modules": _grouped({m: _row([r.module(m).presence for r in releases]) for m in modules}),
        "owners": {owner: _owner(releases, owner, names) for owner, names in members.items()},
        "keywords": _grouped({k: row for n in callables for k, row in _keywords(releases, *n)}),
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


def _owner(releases: Sequence[Release], owner: str, names: list[str]) -> dict[str, str]:
    found = {each: each.find(owner) for each in releases}
    is_module = any(each.module(owner).presence is Presence.PRESENT for each in releases)

    def row(name: str) -> str:
        if is_module:
            return _row([each.take(owner, name).presence for each in releases])
        return _row([each.follow(found[each], [name]).presence for each in releases])

    return _grouped({name: row(name) for name in names}) | {_OTHERS: row("no_such_name_")}


def _keywords(releases: Sequence[Release], module: str, name: str) -> Iterator[tuple[str, str]]:
    """Those that one release accepts and another, which has the function, rejects."""
    found = {each: each.take(module, name) for each in releases}
    having = [each for each in releases if found[each].presence is Presence.PRESENT]
    taken = [set(each.parameters(found[each])) for each in having] or [set()]
    for keyword in sorted(filter(str.isidentifier, set.union(*taken) - set.intersection(*taken))):
        if any(each.keyword(found[each], keyword) is Presence.ABSENT for each in having):
            row = _row([each.keyword(found[each], keyword) for each in releases])
            yield f"{module}.{name}({keyword})", row


def _row(states: list[Presence]) -> str:
    return "".join(map(_MARKS.__getitem__, states))


def _grouped(rows: dict[str, str]) -> dict[str, str]:
    groups: dict[str, list[str]] = {}
    for name, row in rows.items():
        groups.setdefault(row, []).append(name)
    return {row: " ".join(names) for row, names in groups.items()}
