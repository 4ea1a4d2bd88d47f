"""All that is known of how functions changed between two sides."""

from dataclasses import dataclass, replace

from harness.knowledge.names.release import IndexedRelease
from harness.knowledge.names.signature_changes import (
    MovedParameters,
    changed_defaults,
    moved_parameters,
)
from harness.verdicts.behaviour.change import BehaviourChange, in_order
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

    Where the old default was seen to undo a measured change, the default is the finding.
    """
    measured, defaults = list(answer.changes), changed_defaults(answer.framework, before, after)
    for number, default in enumerate(defaults):
        cause = default.name, default.parameter
        for shown in [change for change in measured if (change.name, change.parameter) == cause]:
            measured.remove(shown)
            evidence = shown.model_dump(include={"also", "examples", "script"})
            defaults[number] = default.model_copy(update=evidence)
    changes, moved = in_order([*measured, *defaults]), tuple(moved_parameters(before, after))
    return replace(answer, changes=changes, moved=moved)
