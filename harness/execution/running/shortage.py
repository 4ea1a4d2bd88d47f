"""Notice when a script failed because the host ran out of something."""

import os
import re
from contextlib import suppress
from pathlib import Path

from harness.execution.running.job import Observation

_FULL = 100_000
_TIGHT = 1_000_000_000
_SHARED_MEMORY = Path("/dev/shm")
_NO_ROOM = re.compile(r"No space left on device|Bus error|SIGBUS")


class Shortages:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._least_free = dict.fromkeys(filter(Path.is_dir, (scratch, _SHARED_MEMORY)), _TIGHT)
        self._oom_kills = _oom_kills()

    def sample(self) -> None:
        """Note the free space. Call this often, since a script may delete what filled the disk."""
        for folder, least in self._least_free.items():
            with suppress(OSError):
                disk = os.statvfs(folder)
                blocks = disk.f_bavail if os.geteuid() else disk.f_bfree
                out_of_inodes = disk.f_files and not disk.f_favail
                if disk.f_blocks:  # or it has no limit
                    free = 0 if out_of_inodes else blocks * disk.f_frsize
                    self._least_free[folder] = min(least, free)

    def explain(self, run: Observation) -> str | None:
        self.sample()
        output = f"{run.signal} {run.raised and run.raised.text} {run.stderr} {run.stdout}"
        full = self._least_free[self._scratch] < _FULL and run.exit_code != 0
        # A case may write to /dev/full, so the words alone are not enough.
        tight = [folder for folder, free in self._least_free.items() if free < _TIGHT]
        if (
            full
            or "Disk quota exceeded" in output
            or (self._scratch in tight and _NO_ROOM.search(output))
        ):
            return "the temporary folder is full; free some space, or set TMPDIR"
        if tight and _NO_ROOM.search(output):
            return f"{_SHARED_MEMORY} is full; make it larger"
        if re.search("SIGKILL|[Kk]illed", output) and _oom_kills() != self._oom_kills:
            return "the host ran out of memory, and killed a process"
        return None


def _oom_kills() -> list[str]:
    with suppress(OSError):
        return re.findall(r"oom_kill \d+", Path("/proc/vmstat").read_text())
    return []
