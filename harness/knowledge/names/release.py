"""Follow a name through one release, as Python would."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from harness.execution.launcher import facts
from harness.knowledge.names.table import Table


class Presence(str, Enum):
    PRESENT = "present"
    ABSENT = "absent"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Found:
    presence: Presence
    value: str = facts.OPAQUE
    """What the name refers to. Aliases of one module, class or function have the same value."""


ABSENT, UNKNOWN = Found(Presence.ABSENT), Found(Presence.UNKNOWN)


class IndexedRelease:
    def __init__(self, table: Table, position: int) -> None:
        self.table, self.position, self.origin = table, position, table.origins[position]
        self.version = self.origin.release
        self._nodes: dict[str, dict[str, str]] = {}

    def node(self, name: str) -> dict[str, str]:
        if name not in self._nodes:
            self._nodes[name] = self.table.node(name, self.position)
        return self._nodes[name]

    def module(self, name: str) -> Found:
        """Return what `import name` gives."""
        package, *parts = name.split(".")
        if package not in self.origin.packages or not self.node(package):
            return UNKNOWN
        lookup = _lookup_of(package)
        for part in parts:
            if lookup.presence is Presence.PRESENT:
                lookup = _lookup_of(self.node(lookup.value).get(facts.SUBMODULE + part))
        return lookup

    def follow(self, start: Found, attributes: Sequence[str]) -> Found:
        """Follow attributes. A submodule is unknown, since it is one only once it is imported."""
        needs_import = False
        for name in attributes:
            if start.presence is Presence.PRESENT:
                node = self.node(start.value)
                needs_import |= name not in node and facts.SUBMODULE + name in node
                start = self._attribute(start.value, name)
        return UNKNOWN if needs_import and start.presence is Presence.PRESENT else start

    def take(self, module: str, name: str) -> Found:
        """Return what `from module import name` gives."""
        owner = self.module(module)
        if owner.presence is not Presence.PRESENT:
            return owner
        lookup = self._attribute(owner.value, name)
        submodule = self.node(owner.value).get(facts.SUBMODULE + name)
        return _lookup_of(submodule) if lookup == UNKNOWN and submodule else lookup

    def find(self, name: str) -> Found:
        """Look up a dotted name, trying each of its prefixes as the module to import."""
        parts = name.split(".")
        ways = [
            self.follow(self.module(".".join(parts[:count])), parts[count:])
            for count in range(1, len(parts) + 1)
        ]
        return min(ways, key=lambda way: (way.presence is not Presence.PRESENT, way == ABSENT))

    def keyword(self, lookup: Found, name: str) -> Presence:
        if lookup.presence is not Presence.PRESENT:
            return lookup.presence
        taken = self.parameters(lookup)
        if name in taken:
            return Presence.PRESENT
        return Presence.UNKNOWN if "**" in taken or f"?{name}" in taken else Presence.ABSENT

    def parameters(self, lookup: Found) -> list[str]:
        """Return a function's or a class's parameters, written as in facts.TAKES."""
        value = lookup.value
        takes = value if value.startswith("(") else self.node(value).get(facts.TAKES, "(*,**)")
        return takes[1:-1].split(",")

    def kind(self, lookup: Found) -> str | None:
        return self.node(lookup.value).get(facts.KIND)

    def members(self, lookup: Found) -> set[str]:
        """Return the members' names, with the inherited ones, submodules and unsure ones."""
        keys = (key for node in self._lineage(lookup.value) for key in node)
        return {key.removeprefix(facts.SUBMODULE) for key in keys if not key.startswith(":")}

    def is_dynamic(self, lookup: Found) -> bool:
        """Return whether a module, or a class's instances, can gain attributes at run time."""
        return any(facts.DYNAMIC in node for node in self._lineage(lookup.value))

    def _attribute(self, owner: str, name: str) -> Found:
        node = self.node(owner)
        if node.get(facts.KIND) == facts.MODULE:
            value = node.get(name) or node.get(facts.SUBMODULE + name)
            is_open = facts.DYNAMIC in node or name.startswith("__")
        elif name in ("name", "value") and "enum:Enum" in node.get(facts.BASES, "").split(","):
            return UNKNOWN  # its members have these, and the class hides them
        elif node.get(facts.KIND) == facts.CLASS:
            metaclass = node[facts.METACLASS]
            values = [base[name] for base in self._lineage(owner, metaclass) if name in base]
            value = min(values, key=lambda value: value == facts.UNSURE, default=None)
            is_open = self.is_dynamic(_lookup_of(metaclass))
        else:
            return UNKNOWN
        return UNKNOWN if value is None and is_open else _lookup_of(value)

    def _lineage(self, *names: str) -> Iterator[dict[str, str]]:
        for node in map(self.node, names):
            yield node
            yield from map(self.node, filter(None, node.get(facts.BASES, "").split(",")))


Timeline = Sequence[IndexedRelease]
"""Releases of one framework, oldest first."""


def _lookup_of(value: str | None) -> Found:
    if value is None:
        return ABSENT
    return UNKNOWN if value == facts.UNSURE else Found(Presence.PRESENT, value)
