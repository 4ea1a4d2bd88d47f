"""A use of a framework's name in the user's code."""

from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Ref:
    """What an expression stands for: a module, and the attributes that are taken from it."""

    module: str
    attributes: tuple[str, ...] = ()
    instance_at: int | None = None
    """After this many attributes comes an instance, or the user's subclass, of what they name."""
    is_subclass: bool = False
    guarded: bool = False
    """The code is ready for it to be missing."""

    @property
    def name(self) -> str:
        return ".".join((self.module, *self.attributes))

    @property
    def is_instance(self) -> bool:
        return self.instance_at == len(self.attributes)

    def dot(self, attribute: str) -> "Ref":
        owner = self.instance() if self.is_subclass else self
        return replace(owner, attributes=(*self.attributes, attribute))

    def instance(self) -> "Ref":
        return replace(self, instance_at=len(self.attributes), is_subclass=False)


@dataclass(frozen=True)
class Use:
    ref: Ref
    line: int
    cell: int | None
    is_import: bool = False
    positional: int = 0
    keywords: tuple[tuple[str, int], ...] = ()
    """Each with its line."""
    fallback_for: tuple["Use", ...] | None = None
    """It runs only if one of these fails."""


@dataclass
class Defined:
    """What the project makes itself."""

    patched: set[str] = field(default_factory=set)
    """Names that it assigns inside a framework."""
    members: set[str] = field(default_factory=set)
    """Its methods and attributes, which a subclass may add to a framework's class."""
