"""Resolve a case's pins against a release's lock, moving as little else as possible."""

import datetime
import logging
from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from packaging.requirements import Requirement

from harness.common.errors import HarnessError
from harness.execution.envs.recipes import LockRequest
from harness.execution.envs.resolver import WheelResolver
from harness.execution.envs.uv import NoSolution, Undated
from harness.execution.running.volatile import stable
from harness.project.fields import requirement_name
from harness.project.locks import Lock, Wheel

log = logging.getLogger(__name__)
Pins = tuple[str, ...]
Solution = dict[str, Wheel]


class PinResolver:
    def __init__(
        self, resolver: WheelResolver, release: LockRequest, locked: Mapping[str, str]
    ) -> None:
        self._resolver, self._release, self._locked = resolver, release, locked
        self._source_only: set[str] = set()
        self._day = release.as_of

    def resolve(self, wanted: Sequence[Pins]) -> list[Lock]:
        """Return a lock for each set of pins, all from one day, with an empty `request`."""
        try:
            return self._resolve(wanted)
        except Undated as error:
            log.warning("  %s, so what the pins add to the release's lock is today's", error)
            self._day = None
            return self._resolve(wanted)

    def _resolve(self, wanted: Sequence[Pins]) -> list[Lock]:
        distinct = list(dict.fromkeys(wanted))
        reasons = self._choose_day(distinct)
        solutions = {pins: self._least_moving(pins) for pins in distinct if pins not in reasons}
        if len(solutions) == 2:
            solutions = self._aligned(solutions)
        locks = {pins: Lock(request="", excluded=reason) for pins, reason in reasons.items()}
        for pins, solution in solutions.items():
            new = [w for w in solution.values() if self._locked.get(w.name) != w.version]
            day = self._day if any(wheel.source for wheel in new) else None
            locks[pins] = Lock(request="", wheels=tuple(new), as_of=day)
        return [locks[pins] for pins in wanted]

    def _choose_day(self, wanted: list[Pins]) -> dict[Pins, str]:
        """Choose the first day, from the release's on, that has the pins. Say which no day has."""
        if not self._unsolvable(wanted):
            return {}
        first_day, self._day = self._day, None
        every_pin = {pin for pins in wanted for pin in pins}
        self._source_only = set(map(requirement_name, filter(self._is_source_only, every_pin)))
        reasons = self._unsolvable(wanted)
        possible = [pins for pins in wanted if pins not in reasons]
        if first_day and possible:
            count = (datetime.date.today() - first_day).days + 1
            days = [first_day + datetime.timedelta(number) for number in range(count)]

            def is_late_enough(day: datetime.date) -> bool:
                self._day = day
                return not self._unsolvable(possible)

            first_possible = bisect_left(days, True, key=is_late_enough)
            self._day = days[first_possible] if first_possible < count else None
        return reasons

    def _is_source_only(self, pin: str) -> bool:
        """Return whether the pin has no wheel for any Python. Building any other seldom works."""
        from harness.execution.envs.index import is_source_only  # slow to import, and seldom needed

        with suppress(HarnessError):  # uv may still resolve it without an index
            return is_source_only(Requirement(pin), self._release.index)
        return False

    def _unsolvable(self, wanted: list[Pins]) -> dict[Pins, str]:
        reasons = {}
        for pins in wanted:
            try:
                self._solve(pins, {})
            except NoSolution as error:
                reason = f"{', '.join(pins)} cannot be installed on Python {self._release.python}"
                reasons[pins] = f"{reason}: {stable(str(error))}"
        return reasons

    def _least_moving(self, pins: Pins) -> Solution:
        """Solve with few changes to the lock: solve freely, then restore each version that fits."""
        with suppress(NoSolution):
            return self._solve(pins, self._locked)
        best = self._solve(pins, {}, prefer=self._locked)
        for name in sorted(self._moved(best, pins)):
            if name in (moved := self._moved(best, pins)):
                with suppress(NoSolution):
                    best = self._solve(pins, _without(self._locked, moved - {name}))
        return best

    def _aligned(self, solutions: dict[Pins, Solution]) -> dict[Pins, Solution]:
        """Give both variants the same version of whatever the fix itself does not name."""
        one, other = solutions
        named = set(map(requirement_name, set(one) ^ set(other)))
        first, second = map(self._versions, solutions.values())
        names = sorted(n for n in (first.keys() & second.keys()) - named if first[n] != second[n])
        agreed: dict[str, str] = {}
        # All at once, since some packages only move together; then one by one.
        for group in (names, *([name] for name in names)):
            choices = [{n: side[n] for n in group if n not in agreed} for side in (first, second)]
            choices.sort(key=lambda versions: len(versions.items() - self._locked.items()))
            for choice in filter(None, choices):
                extra = tuple(f"{name}=={version}" for name, version in (agreed | choice).items())
                with suppress(NoSolution):
                    solutions = {
                        pins: self._solve((*pins, *extra), self._versions(solution))
                        for pins, solution in solutions.items()
                    }
                    agreed |= choice
                    break
        return solutions

    def _versions(self, solution: Solution) -> dict[str, str]:
        return {**self._locked, **{name: wheel.version for name, wheel in solution.items()}}

    def _moved(self, solution: Solution, pins: Pins) -> set[str]:
        versions = self._versions(solution)
        moved = {name for name, locked in self._locked.items() if versions[name] != locked}
        return moved - set(map(requirement_name, pins))

    def _solve(
        self, pins: Pins, keep: Mapping[str, str], prefer: Mapping[str, str] | None = None
    ) -> Solution:
        named = set(map(requirement_name, pins))
        request = replace(self._release, wheels=pins, as_of=self._day, wheel_url=None)
        wheels = self._resolver.resolve(
            request,
            keep=_without(keep, named),
            prefer=prefer or keep,
            wheels_only=named - self._source_only,
        )
        return {wheel.name: wheel for wheel in wheels}


def _without(versions: Mapping[str, str], names: Collection[str]) -> dict[str, str]:
    return {name: version for name, version in versions.items() if name not in names}
