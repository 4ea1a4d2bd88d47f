"""Spread work over this machine's cores. Threads are enough, since scripts run in processes."""

import queue
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, nullcontext
from typing import TypeVar

from harness.common.cancelling import cancelled_by
from harness.common.errors import HarnessError
from harness.common.keys import Target
from harness.common.progress import Task, under_way
from harness.execution.envs.environments import Environments
from harness.execution.executor.affinity import AffinityQueue
from harness.execution.executor.runner import ScriptRunner
from harness.execution.running.job import Job, Observation
from harness.project.options import Options

Item = TypeVar("Item")
Result = TypeVar("Result")
_SECONDS_TO_STOP = 10


def observe_all(
    environments: Environments, options: Options, runs: Sequence[tuple[Target, Job]]
) -> Iterator[tuple[Target, Job, Observation | HarnessError]]:
    """Run each job on its target. Yield how it ended, or why it could not run, as it finishes."""

    def observe(
        runner: ScriptRunner, target: Target, job: Job
    ) -> tuple[Target, Job, Observation | HarnessError]:
        try:
            return target, job, runner.observe(target, job)
        except HarnessError as error:
            return target, job, error

    return run_pooled(environments, options, runs, observe, "progress.script")


def run_pooled(
    environments: Environments,
    options: Options,
    items: Sequence[tuple[Target, Item]],
    work: Callable[[ScriptRunner, Target, Item], Result],
    doing: str | None = None,
) -> Iterator[Result]:
    """Call `work` for each item on `options.workers` runners, and yield results as they finish.

    `doing` is the code under which progress is reported, unless the caller reports its own.
    If the caller leaves early, the work under way is ended before the caller cleans up after it.
    """
    pending = AffinityQueue((str(target), (target, item)) for target, item in items)
    lock, stopping = threading.Lock(), threading.Event()
    finished: queue.SimpleQueue[tuple[Result] | Exception] = queue.SimpleQueue()

    def drain(runner: ScriptRunner) -> None:
        with cancelled_by(stopping), closing(runner):
            while not stopping.is_set():
                with lock:
                    taken = pending.take(runner)
                if taken is None:
                    return
                try:
                    finished.put((work(runner, *taken),))
                except Exception as error:
                    finished.put(error)

    runners = [ScriptRunner(environments, options) for _ in items[: options.workers]]
    # A thread that waits for a lock or a server cannot be cancelled, and must not delay the exit.
    threads = [threading.Thread(target=drain, args=[runner], daemon=True) for runner in runners]
    for thread in threads:
        thread.start()
    try:
        task = Task(doing or "", total=len(items))
        with under_way(task) if doing else nullcontext():
            for _ in items:
                if isinstance(outcome := finished.get(), Exception):
                    raise outcome
                task.reach(task.done + 1)
                yield outcome[0]
    except BaseException:
        stopping.set()
        deadline = time.monotonic() + _SECONDS_TO_STOP
        for thread in threads:
            thread.join(deadline - time.monotonic())
        raise
    for thread in threads:
        thread.join()
