"""What a script may read, write and reach, and what it was denied."""

import os
import stat
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from harness.execution.launcher import landlock

_SYSTEM = (
    *("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/opt", "/nix", "/gnu"),
    *("/sys", "/etc", "/run/systemd/resolve"),
)
# These can hold the address of a private mirror, with its token.
_SYSTEM_SECRETS = (
    *("/etc/pip.conf", "/etc/xdg", "/etc/uv", "/etc/conda", "/etc/apt", "/etc/ssl/private"),
    *("/etc/environment", "/etc/profile.d", "/etc/ssh"),
)


@dataclass(frozen=True)
class Sandbox:
    """The supervisor's settings. Paths are real ones, with no link in them."""

    confined: bool = False
    """Writes are limited to the script's own folders, the devices and `writable`."""
    writable: tuple[str, ...] = ()
    packages: tuple[str, ...] = ()
    """Folders that must not change for anyone else, even if the script is not confined."""
    readable: tuple[str, ...] | None = None
    """All that a stranger's code may read besides. None for the user's own code."""
    offline: bool = False
    namespaces: bool = True
    overlays: bool = True
    """A mount namespace may be used, for the packages and /tmp."""


@dataclass(frozen=True)
class Denial:
    """Something that a script tried, and the sandbox did not let it do."""

    kind: Literal["write", "read", "move", "network"]
    path: str = ""


@cache
def can_confine() -> bool:
    """Tell whether this host's kernel offers Landlock."""
    return landlock.version() > 0


def real_paths(paths: Iterable[Path | str]) -> tuple[str, ...]:
    """Return those of the paths that exist, with links resolved."""
    return tuple(dict.fromkeys(os.path.realpath(path) for path in paths if os.path.exists(path)))


def readable_by_strangers(needed: Iterable[Path], private: Iterable[Path]) -> tuple[str, ...]:
    """List the system's folders and the needed ones, without any private folder within them."""
    system = real_paths(_SYSTEM)
    hidden = {*real_paths((*private, *_SYSTEM_SECRETS))} - {*system}
    return tuple(
        allowed
        for path in (*system, *real_paths(needed))
        for allowed in _without(Path(path), hidden)
    )


def _without(path: Path, hidden: Collection[str]) -> Iterator[str]:
    """Yield paths that cover all but the hidden ones. Landlock can allow, but not forbid."""
    if str(path) in hidden:
        return
    if not any(secret.startswith(os.path.join(path, "")) for secret in hidden):
        yield str(path)
        return
    with suppress(OSError):
        for entry in sorted(path.iterdir()):
            mode = entry.lstat().st_mode
            # Root could otherwise read /etc/shadow.
            is_secret = entry.is_relative_to("/etc") and not mode & stat.S_IROTH
            if not (is_secret or stat.S_ISLNK(mode)):
                yield from _without(entry, hidden)
