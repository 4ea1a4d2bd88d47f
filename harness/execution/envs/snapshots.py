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
class Snapshot:
    """The state of a folder at one time. It no longer matches a folder that has been rebuilt."""

    folder: Path
    state: str

    @classmethod
    def take(cls, folder: Path) -> "Snapshot":
        return cls(folder, "{} {}".format(*_survey(folder)))

    def is_intact(self) -> bool:
        try:
            (listing, newest), (listing_now, newest_now) = self.state.split(), _survey(self.folder)
            return listing == listing_now and newest_now <= int(newest)
        except (OSError, ValueError):
            return False


def _survey(folder: Path) -> tuple[str, int]:
    """Return a digest of names, sizes, modes and times, and the exact time of the last write."""
    lines, newest = [], 0
    for name, status in _files(str(folder), ""):
        is_shared = status.st_size >= SHARED_SIZE
        # In whole seconds, since an archive of the cache may keep no more.
        details = "" if is_shared else f"{status.st_mode} {int(status.st_mtime)}"
        if stat.S_ISLNK(status.st_mode):
            lines.append(f"{name} {os.readlink(folder / name)}")
        else:
            lines.append(f"{name} {status.st_size} {details}")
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
