"""Let a script pass its time limit for as long as the driver may be compiling its kernels."""

from pathlib import Path

from harness.execution.devices.compiled import entries
from harness.execution.running.supervised import Supervised

_SAMPLE_SECONDS = 5.0
_BUSY_SHARE = 0.02
_LONGEST_KERNEL_SECONDS = 600.0
_LONGEST_SECONDS = 3600.0


class Overtime:
    """A kernel reaches the cache only when it is done. Until then, the only sign is a busy CPU."""

    def __init__(self, cache: Path, process: Supervised) -> None:
        self._cache, self._process = cache, process
        self._at_start = self._entries = entries(cache)
        self._began: float | None = None
        self._sampled = self._progressed = self._cpu_seconds = 0.0

    @property
    def compiled(self) -> bool:
        return bool(entries(self._cache) - self._at_start)

    def allows(self, now: float) -> bool:
        if self._began is None:
            self._began = self._sampled = self._progressed = now
            self._cpu_seconds = self._process.cpu_seconds()
        if now < self._sampled + _SAMPLE_SECONDS:
            return True
        used, found = self._process.cpu_seconds(), entries(self._cache)
        busy = used - self._cpu_seconds > _BUSY_SHARE * (now - self._sampled)
        if found - self._entries:
            self._progressed = now
        self._sampled, self._cpu_seconds, self._entries = now, used, found
        patience = _LONGEST_KERNEL_SECONDS if busy else _SAMPLE_SECONDS
        return now < min(self._progressed + patience, self._began + _LONGEST_SECONDS)
