"""Decide for each example whether it changed, and keep only differences that repeat themselves."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from harness.api.examples.collecting import Example
from harness.api.examples.fates import lacks_numbers, why_not_run, why_set_aside
from harness.api.examples.trials import SECONDS, Manner, Trial, TrialRunner
from harness.common.errors import Blocked
from harness.common.keys import Target
from harness.execution.launcher.examples import OTHER_SEED
from harness.verdicts.behaviour.change import ENDINGS, Effect
from harness.verdicts.behaviour.difference import (
    Difference,
    agree,
    first_difference,
    first_to_vary,
)
from harness.verdicts.behaviour.measurement import Fate
from harness.verdicts.behaviour.trace import Trace

log = logging.getLogger(__name__)
# Our seeds do not reach an operator that has its own, so changing them would show nothing.
_HAS_OWN_GENERATOR = re.compile(r"(?i)seed\d? ?=|dropout(?:\dd)?\(")


@dataclass(frozen=True)
class Suspect:
    """An example whose two sides differ."""

    example: Example
    old: Trace
    new: Trace
    difference: Difference

    @property
    def is_about_ending(self) -> bool:
        return self.difference.effect in ENDINGS


class Judge:
    """Compares examples on two targets. `fates` says what became of each, and `why` explains it."""

    def __init__(self, runner: TrialRunner, old: Target, new: Target) -> None:
        self._runner, self._sides = runner, (old, new)
        self._settings = runner.environments.matrix.frameworks[old.env.framework].examples
        self.fates: dict[Example, Fate] = {}
        self.why: dict[Example, str] = {}

    def changed(self, examples: Sequence[Example]) -> list[Suspect]:
        """Judge the examples, and return those that changed."""
        self.fates |= {e: fate for e in examples if (fate := why_not_run(e, self._settings))}
        runnable = [example for example in examples if example not in self.fates]
        self._check_settings({example.mode for example in runnable})
        log.info("Running %d examples on each side", len(runnable))
        pairs = {example: self._trials(example) for example in runnable}
        quickly = Manner("any", seconds=SECONDS)
        first = self._runner.run_unless_known([*chain(*pairs.values())], quickly)
        _check_readable(first)
        suspects = self._repeated({e: (first[old], first[new]) for e, (old, new) in pairs.items()})
        steady = list(self._not_random(suspects))
        log.info("Confirming %d differences in new interpreters", len(steady))
        confirmed = self._confirmed(steady)
        self.fates |= {suspect.example: Fate.CHANGED for suspect in confirmed}
        return confirmed

    def _check_settings(self, modes: set[str]) -> None:
        """Raise Blocked if the statements that surround every example fail on a side."""
        empty = (trial for mode in modes for trial in self._trials(Example("", "", mode)))
        for trial, trace in self._runner.run(empty, Manner("any")).items():
            if trace.failure:
                raise Blocked(
                    f"no example can run on {trial.target.env}, since `modes`, `seed` or `wait` "
                    f"under the framework's `examples` fails there: {trace.failure.summary}"
                )

    def _repeated(self, first: dict[Example, tuple[Trace, Trace]]) -> list[Suspect]:
        """Run again, in other company, whatever a neighbour may have made differ or fail."""
        doubtful: dict[Example, list[Trial]] = {}
        for example, traces in first.items():
            if suspect := self._suspect(example, *traces):
                doubtful[example] = self._trials(example, focus=suspect.difference.place)
            elif self.fates[example] in (Fate.FAILS, Fate.BLOCKED) and not example.is_watched:
                doubtful[example] = self._trials(example)
        log.info("Running %d of them again", len(doubtful))
        again = self._runner.run((old for old, _ in doubtful.values()), Manner("other"))
        for example, (old, _) in list(doubtful.items()):
            if self.fates[example] is Fate.FAILS and again[old].failure:
                del doubtful[example]  # The failure is its own, so the other side's will be too.
        again |= self._runner.run((new for _, new in doubtful.values()), Manner("other"))
        suspects = (self._suspect(e, again[old], again[new]) for e, (old, new) in doubtful.items())
        return list(filter(None, suspects))

    def _trials(
        self, example: Example, *, focus: str | None = None, traced: bool = True
    ) -> list[Trial]:
        return [
            Trial(target, example, side, traced, focus=focus)
            for side, target in enumerate(self._sides)
        ]

    def _suspect(self, example: Example, old: Trace, new: Trace) -> Suspect | None:
        """Note an example's fate so far. A difference counts as random until it is confirmed."""
        self.why[example] = next((t.failure.summary for t in (old, new) if t.failure), "")
        fate = why_set_aside(example, old, new, self._settings)
        difference = None if fate else first_difference(old, new)
        if not (fate or difference) and lacks_numbers(example, old, new):
            fate = Fate.UNREADABLE
        self.fates[example] = fate or (Fate.RANDOM if difference else Fate.SAME)
        return Suspect(example, old, new, difference) if difference else None

    def _not_random(self, suspects: list[Suspect]) -> Iterator[Suspect]:
        """Drop each difference in values that chance explains, and look for one after it."""
        while suspects:
            by_chance = (s for s in suspects if s.difference.effect in (Effect.VALUE, Effect.SHAPE))
            probes = {suspect.example: self._probes(suspect) for suspect in by_chance}
            traces = self._runner.run(chain(*probes.values()), Manner("other", scrambles=True))
            remaining = []
            for suspect in suspects:
                own = [traces[trial] for trial in probes.get(suspect.example, ())]
                place = suspect.difference.place
                if not (own and _is_random(suspect, own)):
                    yield suspect
                elif place not in (steady := _without_timings(suspect.old, own[0])).steps:
                    remaining.append(self._suspect(suspect.example, steady, suspect.new))
                elif later := first_difference(suspect.old, suspect.new, place):
                    yield replace(suspect, difference=later)
            suspects = list(filter(None, remaining))

    def _probes(self, suspect: Suspect) -> list[Trial]:
        """Return each side again, each with a new seed at the call, and one with another seed."""
        old, new = self._trials(suspect.example)
        reseeded = (replace(t, focus=suspect.difference.place, reseeds=True) for t in (old, new))
        return [old, new, *reseeded, replace(old, seed=OTHER_SEED)]

    def _confirmed(self, suspects: list[Suspect]) -> list[Suspect]:
        """Keep the differences whose sides both repeat themselves in interpreters never forked."""
        expected = {
            trial: (suspect, (suspect.old, suspect.new)[trial.side])
            for suspect in suspects
            # Reading a tensor could itself crash, so an ending is confirmed without any tracing.
            for trial in self._trials(suspect.example, traced=not suspect.is_about_ending)
        }
        for company in ("any", "none"):
            traces = self._runner.run(expected, Manner(company, fresh=True))
            expected = {
                trial: (suspect, trace)
                for trial, (suspect, trace) in expected.items()
                if not agree(trace, traces[trial], suspect.difference)
            }
        unsteady = {trial.example for trial in expected}
        return [suspect for suspect in suspects if suspect.example not in unsteady]


def _check_readable(traces: dict[Trial, Trace]) -> None:
    """Raise Blocked if a side has tensors and none could be read, since all would seem alike."""
    can_read: dict[Target, bool] = {}
    for trial, trace in traces.items():
        for tensor in (tensor for tensor in trace.tensors if tensor.kind == "tensor"):
            can_read[trial.target] = can_read.get(trial.target) or tensor.numbers is not None
    for target in (target for target, can in can_read.items() if not can):
        raise Blocked(
            f"no tensor can be read on {target.env}; mend `to_numpy` under its `examples`"
        )


def _without_timings(trace: Trace, again: Trace) -> Trace:
    """Drop the script's own plain numbers that vary. Unlike a random tensor, they feed little."""
    steps = {
        place: step
        for place, step in trace.steps.items()
        if step.name
        or any(tensor.kind != "number" for tensor in step.tensors)
        or step == again.steps.get(place)
    }
    return replace(trace, steps=steps)


def _is_random(suspect: Suspect, probes: Sequence[Trace]) -> bool:
    """Tell whether a call's result varies by itself, or is drawn from a random generator.

    A call that merely receives random numbers is not random, if both sides gave it the same.
    """
    *repeats, other_seed = probes
    difference, firsts = suspect.difference, (suspect.old, suspect.new) * 2
    if not all(agree(one, other, difference) for one, other in zip(firsts, repeats, strict=True)):
        return True
    if difference.effect is Effect.VALUE and _HAS_OWN_GENERATOR.search(suspect.example.code):
        return True
    is_first_to_vary = first_to_vary(suspect.old, other_seed) == difference.place
    return is_first_to_vary and not agree(suspect.old, other_seed, difference)
