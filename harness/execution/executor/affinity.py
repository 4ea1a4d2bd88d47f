"""Hand out work so that each worker imports few environments, and none idles at the end."""

from collections import deque
from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T")


class AffinityQueue(Generic[T]):
    def __init__(self, work: Iterable[tuple[str, T]]) -> None:
        self._groups: dict[str, deque[T]] = {}
        self._working_on: dict[Hashable, str] = {}
        for group, item in work:
            self.put(group, item)

    def put(self, group: str, item: T) -> None:
        self._groups.setdefault(group, deque()).append(item)

    def take(self, worker: Hashable) -> T | None:
        """Take from the worker's own group, else the largest untouched one, else the busiest."""
        if not self._groups.get(self._working_on.get(worker, "")):
            taken = list(self._working_on.values())
            waiting = [name for name, items in self._groups.items() if items]
            if not waiting:
                return None
            self._working_on[worker] = max(
                waiting,
                key=lambda name: (
                    name not in taken,
                    len(self._groups[name]) / (taken.count(name) + 1),
                ),
            )
        return self._groups[self._working_on[worker]].popleft()
