"""Decide which uses of a name go wrong after a move to another release."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from harness.execution.launcher import facts
from harness.knowledge.names.release import IndexedRelease, Presence
from harness.knowledge.scanning.result import KnownCase, Problem
from harness.project.source.resolving.model import Defined, Ref, Use


@dataclass(frozen=True)
class Hit:
    problem: Problem
    name: str
    line: int
    is_new: bool
    """False if the release that the user comes from has the same problem."""
    keyword: str | None = None
    known: KnownCase | None = None


@dataclass(frozen=True)
class Move:
    """A move between two releases. Either is None if it is not indexed, or was not given."""

    releases: Sequence[IndexedRelease]
    target: IndexedRelease | None
    source: IndexedRelease | None
    cases: Sequence[KnownCase]


class UseJudge:
    def __init__(self, move: Move, defined: Defined) -> None:
        self._move, self._defined = move, defined
        self._lacks, self._identities = cache(self._is_absent), cache(self._identify)
        self._has = cache(self._is_on_target)
        self._wanted: dict[object, list[tuple[KnownCase, set[str]]]] = {}
        for known in move.cases:
            for used in known.case.spec.uses:
                name, *keywords = used.translate(str.maketrans("(,)", "   ")).split()
                for identity in self._identify(name, inherited=False):
                    self._wanted.setdefault(identity, []).append((known, set(keywords)))

    def hits(self, use: Use) -> Iterator[Hit]:
        """Yield the problems that this use has on the target."""
        ref, target, source = use.ref, self._move.target, self._move.source
        if self._is_own(ref) or self._is_idle_fallback(use):
            return
        if self._lacks(target, ref):
            if not self._is_guarded(use):
                yield from self._of_missing(use)
            return
        if not use.is_import:
            for known in self._cases(use, ref.name):
                problem = Problem.WRONG_RESULT if known.is_silent else Problem.KNOWN_ERROR
                yield Hit(problem, ref.name, use.line, known.is_new, known=known)
        for keyword, line in use.keywords:
            if _rejects(target, ref, keyword):
                is_new = not _rejects(source, ref, keyword)
                yield Hit(Problem.MISSING_KEYWORD, ref.name, line, is_new, keyword)

    def _is_guarded(self, use: Use) -> bool:
        """Tell whether the code checks for the very name that is missing, or for its module."""
        checked = (
            ref for ref in use.assumed.present | use.ref.optional if ref.name in use.ref.prefixes
        )
        return any(
            ref.name == use.ref.name or self._lacks(self._move.target, ref) for ref in checked
        )

    def _is_idle_fallback(self, use: Use) -> bool:
        """Tell whether the code runs only without names that the target is known to have."""
        return any(all(map(self._has, group)) for group in use.assumed.missing)

    def _is_on_target(self, ref: Ref) -> bool:
        target = self._move.target
        if target is None or self._lacks(target, ref):
            return False
        return target.find(ref.name).presence is Presence.PRESENT

    def _of_missing(self, use: Use) -> Iterator[Hit]:
        """Report a missing name. A case about a module that is gone explains every name in it."""
        target, owners = self._move.target, use.ref.prefixes[:-1]
        gone = [name for name in owners if target and target.find(name).presence is Presence.ABSENT]
        cases = [case for name in (use.ref.name, *gone) for case in self._cases(use, name)]
        is_new = not self._lacks(self._move.source, use.ref)
        known = cases[0] if cases else None
        yield Hit(Problem.MISSING_NAME, use.ref.name, use.line, is_new, known=known)

    def _is_own(self, ref: Ref) -> bool:
        if ref.instance_at is not None and ref.attributes[ref.instance_at] in self._defined.members:
            return True
        return not self._defined.patched.isdisjoint(ref.prefixes)

    def _is_absent(self, release: IndexedRelease | None, ref: Ref) -> bool:
        if release is None:
            return False
        if ref.instance_at is not None:
            # An instance can have more than its class, so only what a class once had counts.
            owner = ".".join((ref.module, *ref.attributes[: ref.instance_at]))
            member = f"{owner}.{ref.attributes[ref.instance_at]}"
            return (
                release.kind(release.find(owner)) == facts.CLASS
                and release.find(member).presence is Presence.ABSENT
                and any(r.find(member).presence is Presence.PRESENT for r in self._move.releases)
            )
        first = ref.attributes[:1]
        imported = release.take(ref.module, *first) if first else release.module(ref.module)
        return Presence.ABSENT in (imported.presence, release.find(ref.name).presence)

    def _cases(self, use: Use, name: str) -> list[KnownCase]:
        wanted = [entry for key in self._identities(name) for entry in self._wanted.get(key, ())]
        if not wanted:
            return []
        given = {keyword for keyword, _ in use.keywords}
        if target := self._move.target:
            taken = target.parameters(target.find(name))
            given.update(taken[: min(use.positional, taken.index("*"))])
        fitting = {known for known, keywords in wanted if keywords <= given}
        return sorted(fitting, key=lambda known: known.case.id)

    def _identify(self, name: str, inherited: bool = True) -> frozenset[object]:
        """Return keys for a name, such that two names of one thing in any release share a key."""
        keys: set[object] = {name}
        owner, _, last = name.rpartition(".")
        for release in self._move.releases:
            if release.kind(entry := release.find(name)):
                keys.add((release.version, entry.value))
            if owner and release.kind(holder := release.find(owner)):
                bases = release.node(holder.value).get(facts.BASES, "") if inherited else ""
                lineage = filter(None, (holder.value, *bases.split(",")))
                keys.update((release.version, base, last) for base in lineage)
        return frozenset(keys)


def _rejects(release: IndexedRelease | None, ref: Ref, keyword: str) -> bool:
    if release is None or (entry := release.find(ref.name)).presence is not Presence.PRESENT:
        return False
    return release.keyword(entry, keyword) is Presence.ABSENT
