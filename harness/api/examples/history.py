"""Run each change's example on the other releases too, to learn where the change was undone."""

from collections.abc import Sequence

from harness.api.examples.measuring import Measured
from harness.api.examples.trials import SECONDS, Manner, Trial, TrialRunner
from harness.common.keys import EnvKey, Target
from harness.knowledge.behaviour.stored import StoredPair
from harness.verdicts.behaviour.difference import agree
from harness.verdicts.behaviour.trace import Trace


def with_history(runner: TrialRunner, measured: Measured, releases: Sequence[EnvKey]) -> StoredPair:
    """Return the pair to store, with each change's fate on the releases before and after it."""
    earlier = [env for env in releases if env.order < measured.old.env.order]
    later = [env for env in releases if env.order > measured.new.env.order]
    suspects = [cause.witness for cause in measured.causes]
    trials = (Trial(Target(env), s.example) for env in (*earlier, *later) for s in suspects)
    traces = runner.run(trials, Manner("any", seconds=SECONDS))
    pair, changes = StoredPair.of(measured.measurement), []
    for change, suspect in zip(pair.changes, suspects, strict=True):
        alike = {
            key: tuple(
                str(env.release)
                for env in envs
                if _fails_alike(trace := traces[Trial(Target(env), suspect.example)], side)
                and agree(side, trace, suspect.difference)
            )
            for key, envs, side in (
                ("undone_in", later, suspect.old),
                ("already_in", earlier, suspect.new),
            )
        }
        changes.append(change.model_copy(update=alike))
    others = tuple(str(env.release) for env in (*earlier, *later))
    return pair.model_copy(update={"changes": tuple(changes), "also_run_on": others})


def _fails_alike(trace: Trace, side: Trace) -> bool:
    """Tell whether a failure is the same one. On a distant release, an example has many others."""
    if not (trace.failure and side.failure):
        return True
    return (trace.failure.place, trace.failure.summary) == (
        side.failure.place,
        side.failure.summary,
    )
