"""Environments that are built only to be tried, and removed afterwards."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.common import paths
from harness.common.errors import BrokenInstall
from harness.common.keys import Target
from harness.execution.envs.cache import Cache
from harness.execution.envs.environments import Environments
from harness.execution.executor.runner import ScriptRunner
from harness.project.matrix import Matrix
from harness.project.options import Options
from harness.verdicts.pipeline.prepared import RUNS_TO_AGREE


class TemporaryEnvironments:
    """Interpreters and libraries serve several releases, so they stay until close()."""

    def __init__(self) -> None:
        self._shared: list[str] = []

    @contextmanager
    def of(self, matrix: Matrix) -> Iterator[Environments]:
        """Yield environments whose releases, locks and downloads go when the block ends."""
        cache = Cache(paths.cache_root(), downloads=f"temporary-{uuid.uuid4().hex[:8]}")
        try:
            with TemporaryDirectory() as locks:
                yield Environments(matrix, temporary_locks=Path(locks), cache=cache)
        finally:
            cache.close()
            shutil.rmtree(cache.downloads, ignore_errors=True)
            for name in cache.newly_built:
                if name.startswith(tuple(f"{framework}-" for framework in matrix.frameworks)):
                    cache.remove(name)
                else:
                    self._shared.append(name)

    def close(self) -> None:
        while self._shared:
            Cache(paths.cache_root()).remove(self._shared.pop())


def why_broken(environments: Environments, target: Target, options: Options) -> str | None:
    """Return why a release fails its health check every time. The host's trouble is Blocked."""
    fresh = options.model_copy(update={"fresh": True, "workers": 1})
    for _ in range(RUNS_TO_AGREE):
        with closing(ScriptRunner(environments, fresh)) as runner:
            try:
                runner.healthy_version(environments.get(target))
            except BrokenInstall as error:
                reason = str(error)
            else:
                return None
    return reason
