"""Decide for each example whether it changed, and keep only differences that repeat themselves."""

import ast
import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from itertools import chain

from harness.api.examples.collecting import Example
from harness.api.examples.trials import SECONDS, Manner, Trial, TrialRunner
from harness.common.keys import Target
from harness.execution.launcher.examples import OTHER_SEED
from harness.project.patterns import any_in
from harness.project.source.names import defined, undefined
from harness.project.source.syntax import fault_in, parse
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
_NEEDS_NETWORK = re.compile(
    r"(?i)download|name resolution|network is unreachable|URLError|Connect(?:ion)?Error"
)
_NEEDS_DATA = re.compile(r"FileNotFoundError|No such file|/path/to|path_to")
_IS_DENIED = re.compile(r"Permission denied|PermissionError|Read-only file system")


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
        runnable = [example for example in examples if self.can_run(example)]
        log.info("Running %d examples on each side", len(runnable))
        pairs = {example: self._trials(example) for example in runnable}
        quickly = Manner("any", seconds=SECONDS)
        first = self._runner.run_unless_known([*chain(*pairs.values())], quickly)
        suspects = self._repeated({e: (first[old], first[new]) for e, (old, new) in pairs.items()})
        steady = list(self._not_random(suspects))
        log.info("Confirming %d differences in new interpreters", len(steady))
        confirmed = self._confirmed(steady)
        self.fates |= {suspect.example: Fate.CHANGED for suspect in confirmed}
        return confirmed

    def can_run(self, example: Example) -> bool:
        """Tell whether an example is worth running, and note its fate if it is not."""
        if fault := fault_in(example.code):
            self.fates[example], self.why[example] = Fate.INCOMPLETE, fault.cause
        elif example.is_watched:
            return True
        elif any_in(self._settings.device_code, example.code):
            self.fates[example] = Fate.DEVICE
        elif any(fnmatchcase(example.name, name) for name in self._settings.too_slow):
            self.fates[example] = Fate.SLOW
        elif undefined(example.code) and "*" not in defined(parse(example.code), ast.alias):
            self.fates[example] = Fate.INCOMPLETE
        return example not in self.fates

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
        failures = [trace.failure for trace in (old, new) if trace.failure]
        self.why[example] = failures[0].summary if failures else ""
        errors = "\n".join(failure.text for failure in failures)
        difference = None
        if any(failure.kind == "blocked" for failure in failures) or _IS_DENIED.search(errors):
            fate = Fate.BLOCKED
        elif _NEEDS_NETWORK.search(errors):
            fate = Fate.NETWORK
        elif len(failures) < len(self._sides):
            difference = first_difference(old, new)
            fate = Fate.RANDOM if difference else Fate.SAME
        elif all(failure.kind == "hangs" for failure in failures):
            fate = Fate.SLOW
        elif _NEEDS_DATA.search(f"{errors}\n{example.code}"):
            fate = Fate.DATA
        elif any_in(self._settings.device_notes, example.docstring) or any_in(
            self._settings.device_errors, errors
        ):
            fate = Fate.DEVICE
        else:
            fate = Fate.FAILS
        self.fates[example] = fate
        return Suspect(example, old, new, difference) if difference else None

    def _not_random(self, suspects: list[Suspect]) -> Iterator[Suspect]:
        """Drop each difference in values that chance explains, and look for one after it."""
        by_chance = [s for s in suspects if s.difference.effect in (Effect.VALUE, Effect.SHAPE)]
        probes = {suspect.example: self._probes(suspect) for suspect in by_chance}
        trials = [trial for group in probes.values() for trial in group]
        traces = self._runner.run(trials, Manner("other", scrambles=True))
        for suspect in suspects:
            own = [traces[trial] for trial in probes.get(suspect.example, ())]
            if not (own and _is_random(suspect, *own)):
                yield suspect
            elif later := first_difference(suspect.old, suspect.new, suspect.difference.place):
                yield replace(suspect, difference=later)

    def _probes(self, suspect: Suspect) -> list[Trial]:
        """Return the trials that `_is_random` needs, in the order of its parameters."""
        old, new = self._trials(suspect.example)
        reseeded = replace(old, focus=suspect.difference.place, reseeds=True)
        return [old, new, reseeded, replace(old, seed=OTHER_SEED)]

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


def _is_random(
    suspect: Suspect, old_again: Trace, new_again: Trace, reseeded: Trace, other_seed: Trace
) -> bool:
    """Tell whether a call's result varies by itself, or is drawn from the random generator.

    A call that merely receives random numbers is not random, if both sides gave it the same.
    """
    repeats = ((suspect.old, old_again), (suspect.new, new_again), (suspect.old, reseeded))
    if not all(agree(first, second, suspect.difference) for first, second in repeats):
        return True
    is_first_to_vary = first_to_vary(suspect.old, other_seed) == suspect.difference.place
    return is_first_to_vary and not agree(suspect.old, other_seed, suspect.difference)
