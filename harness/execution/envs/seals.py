"""Notice that a built folder has changed, from its listing alone."""

import hashlib
import os
import stat
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

SHARED_SIZE = 2_000_000
"""Files this large may be swapped for links to equal, older ones."""


@dataclass(frozen=True)
class Sealed:
    """A layer as it was handed out. Once it has been rebuilt, it no longer matches."""

    folder: Path
    seal: str

    def is_intact(self) -> bool:
        return matches(self.folder, self.seal)


def seal(folder: Path) -> str:
    return "{} {}".format(*_survey(folder))


def matches(folder: Path, sealed: str) -> bool:
    try:
        (listing, newest), (now_listing, now_newest) = sealed.split(), _survey(folder)
        return listing == now_listing and now_newest <= int(newest)
    except (OSError, ValueError):
        return False


def _survey(folder: Path) -> tuple[str, int]:
    """A digest of names, sizes, modes and times; and the newest time, which sees any write."""
    lines, newest = [], 0
    for name, status in _files(str(folder), ""):
        # In whole seconds, since an archive of the cache may keep no more.
        own = "" if status.st_size >= SHARED_SIZE else f"{status.st_mode} {int(status.st_mtime)}"
        if stat.S_ISLNK(status.st_mode):
            lines.append(f"{name} {os.readlink(folder / name)}")
        else:
            lines.append(f"{name} {status.st_size} {own}")
            newest = max(newest, status.st_mtime_ns)
    return hashlib.sha256(os.fsencode("\n".join(sorted(lines)))).hexdigest(), newest


def _files(folder: str, prefix: str) -> Iterator[tuple[str, os.stat_result]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name == "__pycache__" or (not prefix and entry.name.startswith(".")):
                continue  # Python adds bytecode, and the cache and uv keep their marks at the top
            if entry.is_dir(follow_symlinks=False):
                yield from _files(entry.path, f"{prefix}{entry.name}/")
            else:
                yield prefix + entry.name, entry.stat(follow_symlinks=False)
