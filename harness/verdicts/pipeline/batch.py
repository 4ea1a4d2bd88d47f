"""Run many cells without pytest, for the commands."""

import queue
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from typing import TypeVar

from harness.execution.envs.environments import Environments
from harness.execution.executor.affinity import AffinityQueue
from harness.execution.executor.confinement import check_options, warn_if_unconfined
from harness.execution.plan import Cell, running_order
from harness.project.options import Options
from harness.verdicts.pipeline.worker import Worker

T = TypeVar("T")
Action = Callable[[Worker, Cell], T]


def in_threads(work: Callable[[T], None], items: Sequence[T], count: int) -> None:
    """Daemons, unlike an executor's threads, so that Ctrl-C does not wait for a script."""
    pending, errors = deque(items), []

    def drain() -> None:
        with suppress(IndexError):
            while item := pending.popleft():
                try:
                    work(item)
                except Exception as error:
                    errors.append(error)

    threads = [threading.Thread(target=drain, daemon=True) for _ in items[:count]]
    try:
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    finally:
        pending.clear()
    for error in errors:
        raise error


def run_cells(
    environments: Environments, options: Options, cells: Sequence[Cell], action: Action[T]
) -> Iterator[T]:
    """Each cell's result, as it finishes. Threads are enough, since the work is in processes."""
    check_options(options)
    warn_if_unconfined(options)
    environments.prepare(cell.target for cell in cells if not cell.excluded)
    pending = AffinityQueue((str(cell.target), cell) for cell in sorted(cells, key=running_order))
    turn, stopping = threading.Lock(), threading.Event()
    finished: queue.SimpleQueue[T | Exception] = queue.SimpleQueue()

    def work() -> None:
        with closing(Worker(environments, options)) as worker:
            while not stopping.is_set():
                with turn:
                    cell = pending.take(worker)
                if cell is None:
                    return
                try:
                    finished.put(action(worker, cell))
                except Exception as error:
                    finished.put(error)

    # Daemons, so that Ctrl-C does not wait for a script: its supervisor ends it when we exit.
    threads = [threading.Thread(target=work, daemon=True) for _ in range(options.workers)]
    for thread in threads:
        thread.start()
    try:
        for _ in cells:
            result = finished.get()
            if isinstance(result, Exception):
                raise result
            yield result
    finally:
        stopping.set()
    for thread in threads:
        thread.join()
