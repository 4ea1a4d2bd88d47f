"""All that is known of how functions changed between two sides."""

from dataclasses import dataclass, replace

from harness.knowledge.names.release import IndexedRelease
from harness.knowledge.names.signature_changes import (
    REQUIRED,
    MovedParameters,
    changed_defaults,
    moved_parameters,
)
from harness.verdicts.behaviour.change import SILENT, BehaviourChange, Effect, in_order
from harness.verdicts.behaviour.measurement import Measurement


@dataclass(frozen=True)
class BehaviourAnswer:
    framework: str = ""
    changes: tuple[BehaviourChange, ...] = ()
    moved: tuple[MovedParameters, ...] = ()
    """The functions whose positional parameters are in another order."""
    measurements: tuple[Measurement, ...] = ()
    """The runs of examples that the answer rests on."""
    not_measured: tuple[tuple[str, str], ...] = ()
    """The parts of the way, each from one environment to another, on which no examples ran."""


def with_signatures(
    answer: BehaviourAnswer, before: IndexedRelease, after: IndexedRelease
) -> BehaviourAnswer:
    """Add the defaults that changed and the parameters that moved.

    Where a function's example changed as its new default would make it, the default is the finding.
    """
    measured, defaults = list(answer.changes), changed_defaults(answer.framework, before, after)
    for number, default in enumerate(defaults):
        if shown := next((change for change in measured if explains(default, change)), None):
            measured.remove(shown)
            evidence = shown.model_dump(include={"also", "examples", "script"})
            defaults[number] = default.model_copy(update=evidence)
    changes, moved = in_order([*measured, *defaults]), tuple(moved_parameters(before, after))
    return replace(answer, changes=changes, moved=moved)


def explains(default: BehaviourChange, measured: BehaviourChange) -> bool:
    """Tell whether a changed default can have caused what the same function's example showed."""
    effects = (Effect.RAISES,) if default.after == REQUIRED else SILENT
    is_same = (default.name, default.blame) == (measured.name, measured.blame)
    return is_same and measured.change in effects
