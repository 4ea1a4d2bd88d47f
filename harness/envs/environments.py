"""The environments of a matrix, by key."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from harness import paths
from harness.envs.cache import Cache
from harness.envs.environment import Environment
from harness.envs.existing import ExistingEnvironment, find_interpreter
from harness.envs.layers import Layer, download_size
from harness.envs.locked import LockedEnvironment
from harness.envs.locking import Locks
from harness.errors import HarnessError
from harness.files.matrix import Matrix
from harness.keys import Target

log = logging.getLogger(__name__)


class Environments:
    """`python` is the existing environment's. With `temporary_locks`, new locks go there."""

    def __init__(
        self,
        matrix: Matrix,
        python: str | None = None,
        *,
        temporary_locks: Path | None = None,
        cache: Cache | None = None,
    ) -> None:
        self.matrix = matrix
        self.cache = cache or Cache(paths.cache_root())
        self.locks = Locks(matrix.path.parent, self.cache, temporary_locks)
        self._python = find_interpreter(python)
        self._locked: dict[Target, LockedEnvironment] = {}
        self._existing: dict[Target, ExistingEnvironment] = {}

    def get(self, target: Target) -> Environment:
        if target.env.release:
            return self.locked(target)
        module = self.matrix.module(target.env.framework)
        return self._existing.setdefault(target, ExistingEnvironment(target, module, self._python))

    def locked(self, target: Target) -> LockedEnvironment:
        if target not in self._locked:
            made = LockedEnvironment(target, self.matrix, self.cache, self.locks)
            self._locked.setdefault(target, made)  # another thread may have been quicker
        return self._locked[target]

    def prepare(self, targets: Iterable[Target]) -> None:
        """Say what must be downloaded, then build it. Failures surface when a cell asks."""
        wanted = [self.locked(target) for target in dict.fromkeys(targets) if target.env.release]
        missing: dict[str, Layer] = {}
        for environment in wanted:
            with suppress(HarnessError):
                layers = environment.layers
                missing |= {
                    each.name: each for each in layers if not self.cache.is_built(each.name)
                }
        if missing:
            total = download_size(missing.values())
            log.info("To build in %s, downloading up to %s:", self.cache.root, total)
            for layer in missing.values():
                log.info("  %-50s%10s", layer.name, download_size([layer]))
            for environment in wanted:
                with suppress(HarnessError):
                    environment.install()

    def close(self) -> None:
        self.cache.close()
