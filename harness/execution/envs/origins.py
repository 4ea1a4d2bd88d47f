"""Notice that the matrix, or a variable in it, now names another build than the locked one.

Makers publish different wheels under one name and version, on one index for each CUDA.
"""

import logging
from contextlib import suppress
from pathlib import Path

from harness.common.errors import Blocked, HarnessError
from harness.common.marks import Mark
from harness.execution.envs import mirrors, network
from harness.execution.envs.recipes import LockRequest
from harness.project.locks import Lock

log = logging.getLogger(__name__)


class Origins:
    """Locks hold no address, so the cache remembers those at which a lock's wheel was seen."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._answers: dict[Mark, bool] = {}

    def note(self, request: LockRequest, lock: Lock) -> None:
        if address := _address(request):
            self._mark(address, lock).write()

    def has_changed(self, request: LockRequest, lock: Lock) -> bool:
        address = _address(request)
        if not address or (mark := self._mark(address, lock)).exists():
            return False
        if mark not in self._answers:
            self._answers[mark] = self._ask(request, lock, address)
        return self._answers[mark]

    def _ask(self, request: LockRequest, lock: Lock, address: str) -> bool:
        from harness.execution.envs.index import offers_other_build  # slow to import

        wheel = next(wheel for wheel in lock.wheels if wheel.name == request.distribution)
        try:
            if request.wheel_url:
                changed = network.sha256_of(address) not in wheel.sha256
            else:
                changed = offers_other_build(address, wheel)
        except HarnessError as error:
            log.warning("  %s keeps its locked build, unchecked: %s", request.name, error)
            return False
        if not changed:
            self.note(request, lock)
        return changed

    def _mark(self, address: str, lock: Lock) -> Mark:
        return Mark.of(self._folder, address, lock.content)


def _address(request: LockRequest) -> str | None:
    """Return where the release comes from, if the matrix says so and its variables are set."""
    with suppress(Blocked):
        return mirrors.expand(request.wheel_url or request.index or "", request.name) or None
    return None
