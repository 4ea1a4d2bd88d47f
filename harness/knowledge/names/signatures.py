"""Read a function's signature from the index: its parameters' order and their defaults."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import unquote

from harness.execution.launcher import facts
from harness.knowledge.names.release import IndexedRelease

_FIRST_WALKER = 2


@dataclass(frozen=True)
class Default:
    text: str
    stands_for: tuple[str, ...] = ()
    """An enum member's value, or what the code puts in the place of None, which can be UNSURE."""


@dataclass(frozen=True)
class Signature:
    """A method's signature is that of a call on an instance, so it has no `self`."""

    positional: tuple[str, ...]
    keyword_only: tuple[str, ...]
    defaults: Mapping[str, Default | None]
    """Each default, or None where it has no stable text."""
    marks: frozenset[str] = frozenset()
    """The marks that facts.SIGNATURE describes."""

    @classmethod
    def parse(cls, text: str) -> "Signature":
        positional, keyword_only, marks = list[str](), list[str](), set[str]()
        defaults: dict[str, Default | None] = {}
        names = positional
        for word in filter(None, text[1:-1].split(",")):
            name, has_default, default = word.partition("=")
            if word.startswith(":"):
                marks.add(word)
            elif word.startswith("*"):
                names = keyword_only
            else:
                names.append(name)
            if has_default:
                own, *others = map(unquote, default.split("|"))
                defaults[name] = None if own == facts.UNSURE else Default(own, tuple(others))
        return cls(tuple(positional), tuple(keyword_only), defaults, frozenset(marks))

    @property
    def names(self) -> tuple[str, ...]:
        return self.positional + self.keyword_only


def has_signatures(release: IndexedRelease) -> bool:
    """Tell whether the walker that indexed the release recorded defaults."""
    return release.origin.walker >= _FIRST_WALKER


def signature_of(release: IndexedRelease, name: str) -> Signature | None:
    """Return the signature of a function, class or method, or None if the index has none."""
    if method := _method(release, name):
        text = release.node(method[0]).get(f"{facts.SIGNATURE}:{method[1]}")
    else:
        text = release.node(release.find(name).value).get(facts.SIGNATURE)
    return Signature.parse(text) if text else None


def definition_of(release: IndexedRelease, name: str) -> str | None:
    """Return a key that all names of one function, class or Python method share in a release."""
    if method := _method(release, name):
        return release.node(method[0]).get(facts.SAME_AS + method[1], ":".join(method))
    found = release.find(name)
    return found.value if release.kind(found) in (facts.CLASS, facts.FUNCTION) else None


def _method(release: IndexedRelease, name: str) -> tuple[str, str] | None:
    """Return the node of the class that defines a Python method, and the method's name."""
    owner, _, last = name.rpartition(".")
    if not owner or not release.find(name).value.startswith("("):
        return None
    cls = release.find(owner).value
    lineage = [cls, *release.node(cls).get(facts.BASES, "").split(",")]
    holders = (base for base in lineage if release.node(base).get(last, "").startswith("("))
    return next(((base, last) for base in holders), None)
