"""The platform that environments are built for."""

import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from harness.common.errors import Blocked, HarnessError

_WORKS_ANYWHERE = "`repro match`, `report`, `compare` and `check` need no environment"
_ALIASES = {"amd64": "x86_64", "x86-64": "x86_64", "x64": "x86_64", "arm64": "aarch64"}
_chosen_arch: ContextVar[str | None] = ContextVar("arch", default=None)


def arch() -> str:
    machine = (_chosen_arch.get() or platform.machine()).strip().lower()
    return _ALIASES.get(machine, machine)


@contextmanager
def locking_for(other: str | None) -> Iterator[None]:
    """Find and resolve the locks of another architecture. Build nothing in the block."""
    own, token = arch(), _chosen_arch.set(other)
    try:
        if arch() not in (own, "x86_64", "aarch64"):
            raise HarnessError(f"unknown architecture {other!r}; write x86_64 or aarch64")
        yield
    finally:
        _chosen_arch.reset(token)


def tag() -> str:
    return f"{sys.platform}-{arch()}"


def conda_subdir() -> str:
    return "linux-64" if arch() == "x86_64" else f"linux-{arch()}"


def require_buildable() -> None:
    if tag() not in ("linux-x86_64", "linux-aarch64"):
        raise Blocked(f"environments are built only on Linux, not on {tag()}. {alternatives()}")


def require_runnable() -> None:
    if sys.platform == "win32":
        raise Blocked(f"cases cannot run on Windows itself. {alternatives()}")


def alternatives() -> str:
    if sys.platform == "win32":
        return f"Run them under WSL 2; {_WORKS_ANYWHERE}."
    return f"`--repro-env current` runs cases on a framework that you installed; {_WORKS_ANYWHERE}."
