"""Keep the time that a GPU's driver spends compiling kernels out of every verdict."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from harness.common.digest import digest
from harness.common.disk import locked
from harness.common.errors import Blocked
from harness.common.marks import Mark
from harness.execution.devices.detect import detect
from harness.execution.envs.environment import Installation
from harness.execution.running.job import HANG_MARGIN, IMPORT_SECONDS, Job, Observation

log = logging.getLogger(__name__)
_MOST_RUNS = 4


class KernelCache:
    """The kernels in `folder`, which were compiled for one installation on this host's cards."""

    def __init__(self, installation: Installation, folder: Path) -> None:
        self._env, self._folder = installation.target.env, folder
        hardware = detect(installation.target.device)
        build = str(installation.python), dict(installation.packages), dict(installation.variables)
        models = sorted({card.name for card in hardware.cards})
        # The mark lies among the kernels, so that it goes when they are deleted.
        self.warm = Mark(folder / f"warm-{digest(build, models, hardware.driver)}")
        self._slow_scripts: set[str] = set()

    @contextmanager
    def warming(self, locks: Path) -> Iterator[None]:
        """Let one worker run the block on a cold cache, while the others wait for it."""
        if not self.warm.exists():
            locks.mkdir(parents=True, exist_ok=True)
            with locked(lock := locks / self.warm.path.name, wait=False) as is_free:
                if not is_free:
                    log.info(
                        "  waiting for another worker or run to compile %s's kernels", self._env
                    )
            with locked(lock):
                if not self.warm.exists():
                    log.info(
                        "Checking %s on gpu. The first time, compiling kernels can take many "
                        "minutes; they are kept in %s.",
                        self._env,
                        self._folder,
                    )
                    yield
                    self.warm.write()
                    return
        yield

    def run(self, start: Callable[[Job], Observation], job: Job) -> Observation:
        """Run a job again for as long as compiling slows it. Only the last run counts."""
        script = digest(job.source_code, dict(job.variables), job.timeout)
        for _ in range(_MOST_RUNS):
            if script in self._slow_scripts:
                break
            run = start(replace(job, kernel_cache=self._folder))
            is_late = run.seconds > job.timeout or run.import_seconds > IMPORT_SECONDS
            if not is_late and not (run.compiled and run.seconds > job.timeout / HANG_MARGIN):
                return run
            if not run.compiled:
                self._slow_scripts.add(script)
        if script in self._slow_scripts:
            return start(job)
        if is_late:
            raise Blocked(
                f"{job.script} has no verdict, since kernels were still being compiled into "
                f"{self._folder} after {_MOST_RUNS} runs; run it again"
            )
        return run
