"""Split a run's cells among machines, so that each takes as long and needs few environments.

The split reads only the matrix, `times.yaml` and the chosen environments. It never looks at the
cases or the host, so machines agree on it whichever paths, keywords or devices each one adds.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from harness.common.digest import digest
from harness.common.errors import HarnessError
from harness.common.keys import EnvKey
from harness.project.matrix import Matrix
from harness.project.times import EnvTimes, read_times

_UNTIMED = EnvTimes(other_cases=60_000)


@dataclass
class _Portion:
    """The cases of one environment that go to one shard."""

    slow_cases: set[str] = field(default_factory=set)
    others: range = range(0)
    """A slice of the time of the environment's other cases. A hash places each case in that."""


class Shard:
    """The I-th of N parts of a run, as `--shard I/N` names it."""

    def __init__(self, typed: str, matrix: Matrix, envs: Sequence[EnvKey]) -> None:
        match = re.fullmatch(r"(\d+)/(\d+)", typed.strip())
        if not match or not 1 <= int(match[1]) <= int(match[2]):
            raise HarnessError(f"bad shard {typed!r}; write I/N with 1 <= I <= N")
        recorded = read_times(matrix)
        self._times = {env: estimate(env, recorded) for env in envs}
        self._portions = _take_turns(self._times, int(match[1]), int(match[2]))

    def has(self, case_id: str, env: EnvKey) -> bool:
        """Return whether the case runs on the environment in this shard, on any device."""
        if env not in self._times:  # `reported` may choose a Python that the matrix does not list
            env = EnvKey(env.framework, env.release)
        if env not in self._portions:
            return False
        times, portion = self._times[env], self._portions[env]
        if case_id in times.slow_cases:
            return case_id in portion.slow_cases
        return int(digest(case_id), 16) % times.other_cases in portion.others


def estimate(env: EnvKey, recorded: Mapping[EnvKey, EnvTimes]) -> EnvTimes:
    """Return the environment's times, or else those of the most similar one that has any."""
    related = [other for other in recorded if other.framework == env.framework]
    if related:
        return recorded[max(related, key=lambda e: (e == env, e.release == env.release, e.order))]
    if recorded:
        return EnvTimes(other_cases=sum(t.total for t in recorded.values()) // len(recorded))
    return _UNTIMED


def _take_turns(
    times: Mapping[EnvKey, EnvTimes], number: int, count: int
) -> dict[EnvKey, _Portion]:
    """Let the shards up to `number` each take an equal part of what is left, and return its part.

    A shard finishes one environment before it starts the next. Neighbouring releases share their
    largest layers, and two shards have at most one environment in common.
    """
    backlogs = [_Backlog(env, env_times) for env, env_times in times.items()]
    portions: dict[EnvKey, _Portion] = {}
    for shards_left in range(count, count - number, -1):
        portions = {}
        room = -(-sum(backlog.total for backlog in backlogs) // shards_left)
        while backlogs and room > 0:
            backlog, before = backlogs[0], backlogs[0].total
            portions[backlog.env] = backlog.take(room, is_first=not portions)
            room -= before - backlog.total
            if backlog.total:
                break
            del backlogs[0]
    return portions


class _Backlog:
    """The cases of an environment that no shard has taken yet."""

    def __init__(self, env: EnvKey, times: EnvTimes) -> None:
        self.env = env
        self._slow = dict(sorted(times.slow_cases.items(), key=lambda item: (-item[1], item[0])))
        self._others = range(times.other_cases)

    @property
    def total(self) -> int:
        return sum(self._slow.values()) + len(self._others)

    def take(self, room: int, *, is_first: bool) -> _Portion:
        """Take the slowest cases that fit, and fill the rest of the room with other cases.

        A shard's first case need not fit, or one that outlasts a whole shard would never be taken.
        """
        portion = _Portion()
        for case_id, duration in list(self._slow.items()):
            if duration <= room or (is_first and not portion.slow_cases):
                portion.slow_cases.add(case_id)
                room -= self._slow.pop(case_id)
        room = max(room, 0)
        portion.others, self._others = self._others[:room], self._others[room:]
        return portion
