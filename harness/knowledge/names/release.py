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
    """What is there. Aliases of one module, class or function have the same."""


ABSENT, UNKNOWN = Found(Presence.ABSENT), Found(Presence.UNKNOWN)


class Release:
    def __init__(self, table: Table, position: int) -> None:
        self.table, self.position, self.origin = table, position, table.origins[position]
        self.version = self.origin.release
        self._nodes: dict[str, dict[str, str]] = {}

    def node(self, name: str) -> dict[str, str]:
        if name not in self._nodes:
            self._nodes[name] = self.table.node(name, self.position)
        return self._nodes[name]

    def module(self, name: str) -> Found:
        """`import name`"""
        package, *parts = name.split(".")
        if package not in self.origin.packages or not self.node(package):
            return UNKNOWN
        found = _found(package)
        for part in parts:
            if found.presence is Presence.PRESENT:
                found = _found(self.node(found.value).get(facts.SUBMODULE + part))
        return found

    def follow(self, start: Found, attributes: Sequence[str]) -> Found:
        """A submodule is an attribute only once something has imported it."""
        needs_import = False
        for name in attributes:
            if start.presence is Presence.PRESENT:
                node = self.node(start.value)
                needs_import |= name not in node and facts.SUBMODULE + name in node
                start = self._attribute(start.value, name)
        return UNKNOWN if needs_import and start.presence is Presence.PRESENT else start

    def take(self, module: str, name: str) -> Found:
        """`from module import name`"""
        owner = self.module(module)
        if owner.presence is not Presence.PRESENT:
            return owner
        found = self._attribute(owner.value, name)
        submodule = self.node(owner.value).get(facts.SUBMODULE + name)
        return _found(submodule) if found == UNKNOWN and submodule else found

    def find(self, name: str) -> Found:
        """However much of the name is imported as a module."""
        parts = name.split(".")
        ways = [
            self.follow(self.module(".".join(parts[:count])), parts[count:])
            for count in range(1, len(parts) + 1)
        ]
        return min(ways, key=lambda way: (way.presence is not Presence.PRESENT, way == ABSENT))

    def keyword(self, found: Found, name: str) -> Presence:
        if found.presence is not Presence.PRESENT:
            return found.presence
        taken = self.parameters(found)
        if name in taken:
            return Presence.PRESENT
        return Presence.UNKNOWN if "**" in taken or f"?{name}" in taken else Presence.ABSENT

    def parameters(self, found: Found) -> list[str]:
        """As in facts.TAKES."""
        value = found.value
        takes = value if value.startswith("(") else self.node(value).get(facts.TAKES, "(*,**)")
        return takes[1:-1].split(",")

    def kind(self, found: Found) -> str | None:
        return self.node(found.value).get(facts.KIND)

    def members(self, found: Found) -> set[str]:
        """Inherited ones, submodules and unsure ones too."""
        keys = (key for node in self._lineage(found.value) for key in node)
        return {key.removeprefix(facts.SUBMODULE) for key in keys if not key.startswith(":")}

    def is_dynamic(self, found: Found) -> bool:
        """Of a module, or of a class's instances."""
        return any(facts.DYNAMIC in node for node in self._lineage(found.value))

    def _attribute(self, owner: str, name: str) -> Found:
        node = self.node(owner)
        if node.get(facts.KIND) == facts.MODULE:
            value = node.get(name) or node.get(facts.SUBMODULE + name)
            is_open = facts.DYNAMIC in node or name.startswith("__")
        elif name in ("name", "value") and "enum:Enum" in node.get(facts.BASES, "").split(","):
            return UNKNOWN  # its members have these, and the class hides them
        elif node.get(facts.KIND) == facts.CLASS:
            metaclass = node[facts.METACLASS]
            values = [each[name] for each in self._lineage(owner, metaclass) if name in each]
            value = min(values, key=lambda each: each == facts.UNSURE, default=None)
            is_open = self.is_dynamic(_found(metaclass))
        else:
            return UNKNOWN
        return UNKNOWN if value is None and is_open else _found(value)

    def _lineage(self, *names: str) -> Iterator[dict[str, str]]:
        for node in map(self.node, names):
            yield node
            yield from map(self.node, filter(None, node.get(facts.BASES, "").split(",")))


def _found(value: str | None) -> Found:
    if value is None:
        return ABSENT
    return UNKNOWN if value == facts.UNSURE else Found(Presence.PRESENT, value)
