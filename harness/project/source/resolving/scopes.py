"""Keep what each variable stands for, where that is a name of the followed packages."""

from dataclasses import dataclass, field

from harness.project.source.resolving.model import Condition, Ref

Bindings = dict[str, Ref | None]
"""None is anything else, such as the user's own function."""


@dataclass
class Owner:
    """The class that a method belongs to."""

    base: Ref | None
    attributes: Bindings = field(default_factory=dict)
    flags: dict[str, Condition] = field(default_factory=dict)

    def assign(self, name: str, ref: Ref | None) -> None:
        """Bind `self.name`. One that is given two different things could be anything."""
        self.attributes[name] = ref if self.attributes.get(name, ref) == ref else None


@dataclass
class Scope:
    parent: "Scope | None" = None
    owner: Owner | None = None
    is_class: bool = False
    names: Bindings = field(default_factory=dict)
    flags: dict[str, Condition] = field(default_factory=dict)
    """What a test of each variable tells, over all the values that it was given."""

    def flag(self, name: str) -> Condition:
        if name in self.flags or name in self.names or not self.parent:
            return self.flags.get(name, Condition())
        return self.parent.flag(name)

    def holder(self, name: str) -> "Scope | None":
        scope: Scope | None = self
        while scope and name not in scope.names:
            scope = scope.parent
        return scope

    def inner(self) -> "Scope":
        """Make the scope of a function in this one. A method does not see its class's variables."""
        return Scope(self.parent if self.is_class else self, self.owner)


def either(first: Bindings, second: Bindings) -> Bindings:
    """Merge the bindings of two branches. A variable on which they disagree could be anything."""
    differing = {name: None for name, ref in first.items() if second.get(name, ref) != ref}
    return first | second | differing
