"""Where the host allows no overlay, a script that edits its packages gets a copy of them."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from harness.common.marks import Mark
from harness.execution.envs import layers
from harness.execution.envs.environment import Installation
from harness.execution.envs.snapshots import Snapshot
from harness.execution.launcher.cleanup import remove_tree
from harness.execution.running.job import Job


class PrivateCopies:
    """Makes the copies. Where edits cannot be denied, it remembers which scripts made one."""

    def __init__(self, cache: Path) -> None:
        self._cache = cache

    def suspect(self, job: Job) -> None:
        self._mark(job).write()

    @contextmanager
    def for_job(self, installation: Installation, job: Job) -> Iterator[Installation]:
        """Give a copy to a script that is a suspect, and the installation itself to any other."""
        if not (installation.layers and self._mark(job).exists()):
            yield installation
            return
        with self.of(installation) as copy:
            snapshot = Snapshot.take(copy.python.parents[1])
            yield copy
            if snapshot.is_intact():
                self._mark(job).remove()  # It had only run beside the script that made the edit.

    @contextmanager
    def of(self, installation: Installation) -> Iterator[Installation]:
        """Copy a locked installation's packages, for the length of the block."""
        original = installation.layers[-1].folder
        # Among the downloads, so that `repro env prune` removes what a killed run leaves.
        (self._cache / "downloads").mkdir(exist_ok=True)
        copy = Path(tempfile.mkdtemp(prefix="copy-", dir=self._cache / "downloads"))
        try:
            shutil.copytree(original, copy, symlinks=True, dirs_exist_ok=True)
            for program in (file for file in (copy / "bin").iterdir() if not file.is_symlink()):
                program.unlink()
            layers.copy_programs(original, copy)
            yield replace(installation, python=layers.python_in(copy))
        finally:
            remove_tree(str(copy))

    def _mark(self, job: Job) -> Mark:
        return Mark.of(self._cache / "edits", job.source_code)
