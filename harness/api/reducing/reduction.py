"""Reduce a script on one target, from its first run to the confirmed result."""

import logging
import math
import time
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from harness.api.reducing.caution import needs_caution
from harness.api.reducing.failure import Failure
from harness.api.reducing.search import Search, Version
from harness.common.errors import Blocked, HarnessError
from harness.common.keys import Target
from harness.execution.executor.runner import ScriptRunner
from harness.execution.running.job import Job, Observation
from harness.project.source.editing import original_lines
from harness.project.source.names import imports, package_of
from harness.project.source.syntax import parse

log = logging.getLogger(__name__)

_SLOWDOWN, _SPARE_SECONDS = 4, 3
_PROGRESS_SECONDS = 5

Stop = Literal["budget", "interrupted"]
_View = Callable[[Failure], Failure]


@dataclass(frozen=True)
class Reduced:
    code: str
    target: Target
    failure: str
    """How the code fails."""
    lines_before: int
    lines: int
    """Neither count has blank lines or comments."""
    runs: int
    seconds: float
    confirmed: bool
    """A new interpreter has failed on this code. Only a second Ctrl-C leaves that undone."""
    cautious: bool
    """All that can reach the failure was kept, since deleting it could have caused the same."""
    stopped: Stop | None


class _OutOfTime(Exception):
    pass


def count_lines(code: str) -> int:
    return sum(line.strip()[:1] not in ("", "#") for line in code.split("\n"))


class Reduction:
    """Reduces the job's script. Ctrl-C during the search sets `stopped` in the result."""

    def __init__(
        self, runner: ScriptRunner, target: Target, job: Job, budget: float | None = None
    ) -> None:
        self._runner, self._target, self._job = runner, target, job
        code, timeout = job.source_code, job.timeout
        self._began = self._reported = time.monotonic()
        self._deadline = self._began + (budget or math.inf)
        self._runs = 0
        self._stopped: Stop | None = None
        framework = runner.matrix.frameworks[target.env.framework]
        companions = framework.companions.values()
        self._preload = frozenset(
            module for module in companions if package_of(module) in imports(code)
        )

        self._first = self._observe(code, timeout, fork=False)
        self._wanted = self._failure_of(self._first)
        tree = parse(code)
        known = original_lines(tree, code)
        path = tuple(known.get(line, 0) for line in self._first.lines_in(job.script))
        self._start = Version(tree, code, path)
        self._cautious = needs_caution(self._wanted, tree, path[-1:])
        self._view: _View = Failure.without_values
        self._confirmed = {code: self._first}

    def run(self) -> Reduced:
        fork = self._runner.can_fork(self._runner.environments.get(self._target))
        log.info("On %s: %s", self._target, self._first.error_lines(1))
        forked = fork and self._repeats(fork=True)
        if not forked and not self._repeats(fork=False):
            raise HarnessError("the script ends differently from run to run; seed what is random")
        if fork and not forked:
            log.info("A forked script ends differently, so every run starts a new interpreter.")
        versions = self._search(self._start, fork=forked)
        best = versions[-1]
        try:
            best = self._best_confirmed(versions)
            if best is not versions[-1] and forked and not self._stopped:
                log.info("That fails only when forked. Going on with new interpreters.")
                best = self._search(best, fork=False)[-1]
        except KeyboardInterrupt:
            self._stopped = "interrupted"
        return Reduced(
            code=best.code,
            target=self._target,
            failure=self._confirmed.get(best.code, self._first).error_lines(3),
            lines_before=count_lines(self._start.code),
            lines=count_lines(best.code),
            runs=self._runs,
            seconds=time.monotonic() - self._began,
            confirmed=best.code in self._confirmed,
            cautious=self._cautious,
            stopped=self._stopped,
        )

    def _failure_of(self, observation: Observation) -> Failure:
        target = self._target
        if stop := observation.stopped:
            raise HarnessError(
                f"the script was stopped on {target} ({stop}), and only an error or a "
                "crash can be reduced" + ("; try a longer --timeout" * (stop == "timeout"))
            )
        if (failure := Failure.of(observation)) is None:
            raise HarnessError(
                f"the script does not fail on {target}, so there is nothing to keep; "
                "try another --env, or assert the result that you expect"
            )
        return failure

    def _repeats(self, *, fork: bool) -> bool:
        """Run the script again, and from then on compare only what both runs had in common."""
        again = Failure.of(self._observe(self._start.code, self._job.timeout, fork=fork))
        exact: list[_View] = [lambda failure: failure] if self._cautious else []
        for view in (*exact, Failure.without_values, Failure.without_numbers):
            if again and view(again) == view(self._wanted):
                self._view = view
                return True
        return False

    def _search(self, start: Version, *, fork: bool) -> list[Version]:
        limit = min(self._job.timeout, self._first.seconds * _SLOWDOWN + _SPARE_SECONDS)

        def fails(code: str) -> list[int] | None:
            if (left := self._deadline - (now := time.monotonic())) <= 0:
                raise _OutOfTime
            if now > self._reported + _PROGRESS_SECONDS:
                self._reported = now
                log.info("%d lines after %d runs", count_lines(search.best.code), self._runs)
            observation = self._same(code, min(limit, left), fork=fork)
            return observation.lines_in(self._job.script) if observation else None

        search = Search(start, fails, cautious=self._cautious)
        try:
            search.run()
        except _OutOfTime:
            self._stopped = "budget"
        except KeyboardInterrupt:
            self._stopped = "interrupted"
            self._runner.close()  # its fork server was left in the middle of a script
            log.info("Confirming the best so far. Ctrl-C again skips that.")
        return search.versions

    def _best_confirmed(self, versions: list[Version]) -> Version:
        def is_lost(version: Version) -> bool:
            known = version.code in self._confirmed
            return not known and not self._same(version.code, self._job.timeout, fork=False)

        if not is_lost(versions[-1]):
            return versions[-1]
        # One edit took away what only a new interpreter needs. The original is never lost.
        return versions[bisect_left(versions, True, 1, len(versions) - 1, key=is_lost) - 1]

    def _same(self, code: str, timeout: float, *, fork: bool) -> Observation | None:
        try:
            observation = self._observe(code, timeout, fork=fork)
        except Blocked:
            self._runner.ready(self._target)  # This raises if the fault is the environment's.
            return None  # The edit made it write elsewhere, change device or take all memory.
        failure = Failure.of(observation)
        if failure is None or self._view(failure) != self._view(self._wanted):
            return None
        if observation.start == "fresh":
            self._confirmed[code] = observation
        return observation

    def _observe(self, code: str, timeout: float, *, fork: bool) -> Observation:
        self._runs += 1
        files = {**self._job.files, self._job.script: code.encode()}
        job = replace(
            self._job, files=files, timeout=timeout, preload=self._preload if fork else None
        )
        return self._runner.observe(self._target, job)
