"""Decide which calls a change in behaviour between two releases can reach."""

from collections.abc import Iterable, Iterator
from functools import cache

from harness.execution.launcher import facts
from harness.knowledge.names.release import IndexedRelease
from harness.knowledge.names.signature_changes import (
    MovedParameters,
    default_change,
    differing_defaults,
    moved_positions,
)
from harness.knowledge.names.signatures import Signature, definition_of, signature_of
from harness.project.source.resolving.model import Use
from harness.verdicts.behaviour.change import BehaviourChange, Effect


class CallJudge:
    """Judges calls for a move. `source` or `target` is None if it is not indexed.

    `measured` holds the changes that running the releases showed. Changed defaults among them are
    ignored, since the index also tells where in a call each parameter stands.
    """

    def __init__(
        self,
        framework: str,
        source: IndexedRelease | None,
        target: IndexedRelease | None,
        measured: Iterable[BehaviourChange] = (),
    ) -> None:
        self._framework, self._source, self._target = framework, source, target
        self._signatures, self._keys = cache(self._find_signatures), cache(self._identify)
        self._measured = [
            (self._keys(name), change.model_copy(update={"name": name}))
            for change in measured
            for name in (change.name, *change.also)
            if _can_reach_a_call(change)
        ]

    def changes(self, use: Use) -> Iterator[BehaviourChange | MovedParameters]:
        """Yield what has changed for a call. A name that is only read or imported has nothing."""
        if not use.is_call:
            return
        name = use.ref.name
        if signatures := self._signatures(name):
            old, new = signatures
            is_unbound = facts.TAKES_SELF in old.marks and use.ref.instance_at is None
            count = max(use.positional - use.starred - is_unbound, 0)
            if any(position < count for position in moved_positions(old, new)):
                yield MovedParameters(name, old.positional[:count], new.positional[:count])
            for parameter, before, after in differing_defaults(old, new):
                if not self._may_pass(use, count, parameter, old):
                    yield default_change(name, self._framework, parameter, before, after)
        # Two classes that inherit a method may both show its change, which is still one.
        reached = [change for keys, change in self._measured if keys & self._keys(name)]
        reached.sort(key=lambda change: change.name == name)
        yield from {(c.change, c.after): c for c in reached}.values()

    def _may_pass(self, use: Use, count: int, parameter: str, signature: Signature) -> bool:
        """Tell whether a call that was written for the signature gives the parameter, or might."""
        keywords = {keyword for keyword, _ in use.keywords}
        given = {*signature.positional[:count], *keywords}
        if parameter in given or use.unpacks_keywords:
            return True
        if use.starred and parameter in signature.positional:
            return True
        # An alias such as `dim` may stand for it, unless a required parameter needs that alias.
        aliases = [word for word in keywords - {*signature.names} if self._may_be_alias(use, word)]
        return len(aliases) > len({*signature.names} - {*signature.defaults} - given)

    def _may_be_alias(self, use: Use, keyword: str) -> bool:
        for release in filter(None, (self._source, self._target)):
            signature = signature_of(release, use.ref.name)
            is_declared = signature is not None and facts.DECLARED in signature.marks
            if is_declared or f"?{keyword}" in release.parameters(release.find(use.ref.name)):
                return True
        return False

    def _find_signatures(self, name: str) -> tuple[Signature, Signature] | None:
        old, new = (each and signature_of(each, name) for each in (self._source, self._target))
        return (old, new) if old and new else None

    def _identify(self, name: str) -> frozenset[object]:
        """Return keys for a name, such that two names of one function share a key."""
        keys: set[object] = {name}
        owner, _, last = name.rpartition(".")
        for release in filter(None, (self._source, self._target)):
            if definition := definition_of(release, name):
                keys.add((release.version, definition))
            elif release.kind(holder := release.find(owner)):  # a native one has no node
                keys.add((release.version, holder.value, last))
        return frozenset(keys)


def _can_reach_a_call(change: BehaviourChange) -> bool:
    """Tell whether a measured change says something of calls that the index does not know."""
    is_indexed = change.removed or change.parameter or "unexpected keyword" in change.after
    return not (is_indexed or change.change is Effect.MENDED or change.subject == "other-code")
