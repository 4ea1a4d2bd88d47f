"""A neighbouring release's pins are hints: keep those that can be installed."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.common.errors import Blocked
from harness.execution.envs.recipes import LockRequest
from harness.execution.envs.resolver import WheelResolver
from harness.execution.envs.uv import NoSolution, Undated
from harness.project.fields import requirement_name

log = logging.getLogger(__name__)


def fitting_pins(
    request: LockRequest, pins: tuple[str, ...], usual: Sequence[str]
) -> tuple[str, ...]:
    """Keep the pins that resolve. One that conflicts gives way to the usual one of its name."""
    required = request.wheels[: -len(pins)]
    # A fault of the host or network is reported when the environment is built.
    with TemporaryDirectory() as downloads, suppress(Blocked):

        def resolves(*packages: str) -> bool:
            resolver = WheelResolver(Path(downloads))
            asked = replace(request, wheels=required + packages)
            try:
                with suppress(Undated):  # which is said when the release is locked
                    return bool(resolver.resolve(asked))
                resolver.resolve(replace(asked, as_of=None))
            except NoSolution:
                return False
            return True

        if resolves(*pins) or not resolves():
            return pins
        kept: list[str] = []
        for pin in pins:
            others = (other for other in usual if requirement_name(other) == requirement_name(pin))
            if fitting := next(
                (choice for choice in (pin, *others) if resolves(*kept, choice)), None
            ):
                kept.append(fitting)
            if fitting != pin:
                log.info("  %s: dropped its neighbour's %s, which conflicts", request.name, pin)
        return tuple(kept)
    return pins
