"""Schedule cells among pytest-xdist's workers by environment."""

import re
from functools import cached_property
from typing import Any

import pytest
from xdist.scheduler import LoadScheduling
from xdist.workermanage import WorkerController

from harness.execution.executor.affinity import AffinityQueue

_CELL_ID = re.compile(r"(?:^|case\.yaml)::.*\[([^\[]+-(?:cpu|gpu|ascend))\]$", re.DOTALL)
_QUEUED_PER_WORKER = 2  # a worker starts an item only once it knows the next


def target_of(node_id: str) -> str | None:
    match = _CELL_ID.search(node_id)
    return match[1] if match else None


def by_environment(chosen: Any, config: pytest.Config, log: Any) -> Any:
    """Return our scheduler in place of the default one. Any other was asked for, and stays."""
    return EnvironmentScheduling(config, log) if type(chosen) is LoadScheduling else chosen


class EnvironmentScheduling(LoadScheduling):
    """Keeps each worker on one environment. In a run without cells it is its base class.

    pytest-xdist has no public way to choose which item a worker gets next.
    """

    @cached_property
    def _queue(self) -> AffinityQueue[int] | None:
        targets = list(map(target_of, self.collection or ()))
        work = ((target or "other tests", index) for index, target in enumerate(targets))
        return AffinityQueue(work) if any(targets) else None

    def check_schedule(self, node: WorkerController, duration: float = 0) -> None:
        if self.collection is None:
            return
        if self._queue and self.pending and not node.shutting_down:
            self._send_tests(node, _QUEUED_PER_WORKER)
        else:
            super().check_schedule(node, duration)

    def _send_tests(self, node: WorkerController, num: int) -> None:
        if self._queue is None:
            super()._send_tests(node, num)
            return
        room = _QUEUED_PER_WORKER - len(self.node2pending[node])
        for _ in range(min(num, room, len(self.pending))):
            index = self._queue.take(node)
            index = self.pending[0] if index is None else index  # handed back by a dead worker
            self.pending.remove(index)
            self.node2pending[node].append(index)
            node.send_runtest_some([index])
