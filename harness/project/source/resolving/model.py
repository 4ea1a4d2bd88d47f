"""Describe what an expression stands for, and what the code around it may assume."""

import ast
from dataclasses import dataclass, field, replace
from itertools import accumulate


@dataclass(frozen=True)
class Piece:
    """A file's code, or that of a notebook's cell."""

    tree: ast.Module
    cell: int | None = None
    """Counted from 1, among cells of all kinds."""


@dataclass(frozen=True)
class Ref:
    """What an expression stands for: a module, and the attributes that are taken from it."""

    module: str
    attributes: tuple[str, ...] = ()
    instance_at: int | None = None
    """After this many attributes comes an instance, or the user's subclass, of what they name."""
    is_subclass: bool = False
    optional: frozenset["Ref"] = frozenset()
    """If one of these is missing, the variable that this came from holds a stand-in."""

    @property
    def name(self) -> str:
        return ".".join((self.module, *self.attributes))

    @property
    def is_instance(self) -> bool:
        return self.instance_at == len(self.attributes)

    @property
    def prefixes(self) -> list[str]:
        """The names that lead to this one: `a`, `a.b` and `a.b.c` for `a.b.c`."""
        return list(accumulate(self.name.split("."), "{}.{}".format))

    def dot(self, attribute: str) -> "Ref":
        owner = self.instance() if self.is_subclass else self
        return replace(owner, attributes=(*self.attributes, attribute))

    def instance(self) -> "Ref":
        return replace(self, instance_at=len(self.attributes), is_subclass=False)


@dataclass(frozen=True)
class Assumed:
    """What is known about the framework's names wherever a piece of code runs."""

    present: frozenset[Ref] = frozenset()
    missing: frozenset[frozenset[Ref]] = frozenset()
    """At least one name of each group is missing."""
    is_reachable: bool = True

    def __and__(self, other: "Assumed") -> "Assumed":
        """Combine two things that both hold."""
        is_reachable = self.is_reachable and other.is_reachable
        return Assumed(self.present | other.present, self.missing | other.missing, is_reachable)

    def __or__(self, other: "Assumed") -> "Assumed":
        """Keep what holds whichever of two ways led here."""
        if not (self.is_reachable and other.is_reachable):
            return self if self.is_reachable else other
        missing = self.missing & other.missing
        if self.missing - missing and other.missing - missing:
            missing |= {frozenset[Ref]().union(*self.missing ^ other.missing)}
        return Assumed(self.present & other.present, missing)


UNREACHABLE = Assumed(is_reachable=False)


@dataclass(frozen=True)
class Condition:
    """What a test tells about the framework's names."""

    if_true: Assumed = Assumed()
    if_false: Assumed = Assumed()

    @classmethod
    def of_name(cls, ref: Ref) -> "Condition":
        """Make the test of whether a name exists."""
        names = frozenset([ref])
        return cls(Assumed(present=names), Assumed(missing=frozenset([names])))

    @classmethod
    def always(cls, value: bool) -> "Condition":
        return cls(if_false=UNREACHABLE) if value else cls(if_true=UNREACHABLE)

    def negated(self) -> "Condition":
        return Condition(self.if_false, self.if_true)

    def both(self, other: "Condition") -> "Condition":
        return Condition(self.if_true & other.if_true, self.if_false | other.if_false)

    def if_changed_elsewhere(self) -> "Condition":
        """Allow a flag a value that this file never gives it, as for `DEBUG = False`."""
        sides = (self.if_true, self.if_false)
        return Condition(*(side if side.is_reachable else Assumed() for side in sides))


@dataclass(frozen=True)
class Use:
    """One place where the code imports, reads or calls a name of the followed packages."""

    ref: Ref
    line: int
    cell: int | None
    is_import: bool = False
    positional: int = 0
    keywords: tuple[tuple[str, int], ...] = ()
    """The keyword arguments of the call, each with its line."""
    assumed: Assumed = Assumed()
    is_call: bool = False
    starred: int = 0
    """How many of the positional arguments are `*args`."""
    unpacks_keywords: bool = False
    """Whether the call has `**kwargs`."""


@dataclass
class Defined:
    """The names that the user's project defines itself, and so does not need from a release."""

    patched: set[str] = field(default_factory=set)
    """Names that it assigns inside a framework."""
    members: set[str] = field(default_factory=set)
    """Its methods and attributes, which a subclass may add to a framework's class."""
