"""Schedule cells among pytest-xdist's workers by environment."""

import re
from functools import cached_property
from typing import Any

import pytest
from xdist.scheduler import LoadScheduling
from xdist.workermanage import WorkerController

from harness.execution.executor.affinity import AffinityQueue

_CELL_ID = re.compile(r"(?:^|case\.yaml)::.*\[([^\[]+-(?:cpu|gpu|ascend))\]$", re.DOTALL)
_IN_HAND = 2  # a worker starts an item only once it knows the next


def target_of(node_id: str) -> str | None:
    found = _CELL_ID.search(node_id)
    return found[1] if found else None


def by_environment(chosen: Any, config: pytest.Config, log: Any) -> Any:
    """Replace only the default scheduler: any other was asked for."""
    return EnvironmentScheduling(config, log) if type(chosen) is LoadScheduling else chosen


class EnvironmentScheduling(LoadScheduling):
    """Behaves as its base class in a run without cells."""

    @cached_property
    def _queue(self) -> AffinityQueue[int] | None:
        targets = [target_of(each) for each in self.collection or ()]
        work = ((target or "other tests", index) for index, target in enumerate(targets))
        return AffinityQueue(work) if any(targets) else None

    def check_schedule(self, node: WorkerController, duration: float = 0) -> None:
        if self.collection is None:
            return
        if self._queue and self.pending and not node.shutting_down:
            self._send_tests(node, _IN_HAND)
        else:
            super().check_schedule(node, duration)

    def _send_tests(self, node: WorkerController, num: int) -> None:
        if self._queue is None:
            super()._send_tests(node, num)
            return
        for _ in range(min(num, _IN_HAND - len(self.node2pending[node]), len(self.pending))):
            index = self._queue.take(node)
            index = self.pending[0] if index is None else index  # handed back by a dead worker
            self.pending.remove(index)
            self.node2pending[node].append(index)
            node.send_runtest_some([index])
