"""Measure what changed between two targets, from their examples to named and blamed changes."""

import logging
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

from harness.api.examples.blame import Blame, other_builds
from harness.api.examples.causes import Cause, causes
from harness.api.examples.collecting import Example, collect, watched_scripts
from harness.api.examples.judging import Judge, Suspect
from harness.api.examples.trials import TrialRunner, for_examples
from harness.common.keys import Target
from harness.execution.executor.confinement import require_confinement
from harness.execution.executor.runner import ScriptRunner
from harness.project.framework import Examples
from harness.project.patterns import any_in, search
from harness.verdicts.behaviour.change import BehaviourChange, in_order
from harness.verdicts.behaviour.measurement import Fate, Measurement

log = logging.getLogger(__name__)
_REASONS = {
    Fate.UNREADABLE: "it shows no tensor or number outside its classes, and text is not compared",
    Fate.RANDOM: "its results differ, but chance can explain that",
}


@dataclass(frozen=True)
class Measured:
    """A measurement, with what it was made from."""

    old: Target
    new: Target
    measurement: Measurement
    causes: Sequence[Cause]
    """The cause of each of the measurement's changes, in the same order."""


def measure(runner: TrialRunner, old: Target, new: Target) -> Measured:
    """Run the older side's examples, and the watched scripts, on both sides."""
    environments, options = runner.environments, runner.options
    require_confinement(options, "an example")
    framework, matrix = old.env.framework, environments.matrix
    watched, unreadable = watched_scripts(matrix, framework)
    log.info("Comparing %s with %s", side_name(new), side_name(old))
    with closing(ScriptRunner(environments, for_examples(options))) as reader:
        reader.ready(new)
        collection = collect(reader, old)
    judge, blame = Judge(runner, old, new), Blame(runner, old, new)
    settings = matrix.frameworks[framework].examples
    suspects = judge.changed([*collection.examples, *watched])
    if old.device == new.device and other_builds(matrix, old, new):
        of_device = [suspect for suspect in suspects if _is_about_device(suspect, settings)]
        judge.fates |= {suspect.example: Fate.DEVICE for suspect in of_device}
        suspects = [suspect for suspect in suspects if judge.fates[suspect.example].is_judged]
    found = causes(suspects, collection.usual_names)
    blamed = blame.dependencies([cause.witness for cause in found])
    unchanged = [example for example, fate in judge.fates.items() if fate is Fate.SAME]
    changes = {
        _change(cause, blamed.get(number, framework), unchanged, settings): cause
        for number, cause in enumerate(found)
    }
    counts = Counter(judge.fates.values())
    measurement = Measurement(
        before=side_name(old),
        after=side_name(new),
        counts={fate: counts[fate] for fate in Fate if counts[fate]},
        scripts_set_aside=unreadable
        | {
            script.name: f"{fate.value}: {judge.why.get(script) or _REASONS.get(fate, '')}".strip(
                ": "
            )
            for script in watched
            if not (fate := judge.fates[script]).is_judged
        },
        untried=tuple(blame.untried),
        changes=in_order(changes),
    )
    return Measured(old, new, measurement, [changes[change] for change in measurement.changes])


def _is_about_device(suspect: Suspect, settings: Examples) -> bool:
    """Tell whether a difference may only show which devices each side was built for."""
    failure = suspect.new.failure
    return any_in(
        settings.device_errors, failure.text if failure else suspect.difference.name or ""
    )


def side_name(target: Target) -> str:
    return str(target.env) + (f"/{target.device}" if target.device != "cpu" else "")


def _change(
    cause: Cause, blame: str, unchanged: Sequence[Example], settings: Examples
) -> BehaviourChange:
    difference = cause.witness.difference
    return BehaviourChange(
        name=cause.name,
        change=difference.effect,
        before=difference.before,
        after=difference.after,
        blame=blame,
        removed=cause.removed,
        subject=None if cause.removed else _subject(cause.witness),
        modes=_modes(cause, unchanged, settings),
        also=cause.also,
        examples=tuple(sorted({suspect.example.name for suspect in cause.suspects})),
    )


def _subject(suspect: Suspect) -> str | None:
    """Say what differs, unless that is what the named call returned or raised."""
    difference = suspect.difference
    if suspect.is_about_ending:
        return None if difference.place or difference.name else "other-code"
    step = suspect.old.steps[difference.place]
    if "parameters(" in step.tensors[difference.tensor or 0].path:
        return "parameters"
    if difference.place.isidentifier():
        return f"variable {difference.place}"
    return None


def _modes(cause: Cause, unchanged: Sequence[Example], settings: Examples) -> tuple[str, ...]:
    """Return the modes that show a change, if the function was seen unchanged in another."""
    shown_in = {suspect.example.mode for suspect in cause.suspects}
    codes = {suspect.example.code for suspect in cause.suspects}
    if {example.mode for example in unchanged if example.code in codes} - shown_in:
        return tuple(sorted(shown_in))
    call = f".{cause.name.rpartition('.')[2]}("
    spared = [example.code for example in unchanged if call in example.code]
    return tuple(
        mode
        for mode, pattern in settings.own_modes.items()
        if all(search(pattern, code) for code in codes)
        and any(not search(pattern, code) for code in spared)
    )
