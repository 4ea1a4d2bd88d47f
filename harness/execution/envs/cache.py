"""The folder of built layers, which several runs can share."""

import logging
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Literal

from harness.common.disk import locked, share_duplicates, take_lock, write_atomically
from harness.common.errors import Blocked
from harness.execution.envs.packed import PackedFiles
from harness.execution.envs.snapshots import SHARED_SIZE, Snapshot
from harness.execution.launcher.cleanup import remove_tree

log = logging.getLogger(__name__)
_MARKER = ".complete"
_SNAPSHOT = ".seal"


class Cache:
    """Builds each layer in place, since it holds its own path, and marks it complete last."""

    def __init__(self, root: Path, downloads: str = "shared") -> None:
        self.root = root
        self.downloads = root / "downloads" / downloads
        self.packed = PackedFiles(root / "packed")
        self.newly_built: list[str] = []
        self._held: dict[str, int | None] = {}

    def folder(self, name: str) -> Path:
        return self.root / "envs" / name

    def is_built(self, name: str) -> bool:
        folder = self.folder(name)
        try:
            # A cache that was moved or restored elsewhere has the wrong paths inside.
            is_marked = (folder / _MARKER).read_text("utf-8") == folder.as_uri()
            return is_marked and (folder / _SNAPSHOT).exists()
        except OSError:
            return False

    def names(self) -> list[str]:
        return sorted(path.name for path in (self.root / "envs").glob("*") if path.is_dir())

    def provide(self, name: str, build: Callable[[Path, int], None]) -> Snapshot:
        """Return the layer, which is built or repaired if need be and not pruned until close().

        `build` gets the layer's folder, and the descriptor of the lock on building it.
        """
        try:
            if name not in self._held:
                self._held[name] = take_lock(self._lock_file(f"{name}.use"), shared=True)
            return self._intact(name) or self._build(name, build)
        except OSError as error:
            raise Blocked(f"cannot build {name} in {self.root}: {error}") from None

    def downloading(self) -> AbstractContextManager[bool]:
        """Keep the downloads from being pruned during the block."""
        return locked(self._lock_file("downloads"), shared=True)

    def remove(self, name: str) -> bool:
        """Remove a layer unless a run is using it, and return whether it was removed."""
        with locked(self._lock_file(f"{name}.use"), wait=False) as is_free:
            if is_free:
                (self.folder(name) / _MARKER).unlink(missing_ok=True)
                shutil.rmtree(self.folder(name), ignore_errors=True)
            return is_free

    def clear(self, part: Literal["downloads", "packed"]) -> bool:
        """Remove the files that layers are built from, unless a build is under way."""
        with locked(self._lock_file("downloads"), wait=False) as is_free:
            if is_free:
                shutil.rmtree(self.root / part, ignore_errors=True)
            return is_free

    def close(self) -> None:
        while self._held:
            if (descriptor := self._held.popitem()[1]) is not None:
                os.close(descriptor)

    def _intact(self, name: str) -> Snapshot | None:
        with suppress(FileNotFoundError):  # another run has begun to rebuild it
            layer = Snapshot(self.folder(name), (self.folder(name) / _SNAPSHOT).read_text())
            return layer if self.is_built(name) and layer.is_intact() else None
        return None

    def _build(self, name: str, build: Callable[[Path, int], None]) -> Snapshot:
        folder, lock_file = self.folder(name), self._lock_file(f"{name}.build")
        if (descriptor := take_lock(lock_file, wait=False)) is None:
            log.info("  waiting for another run to build %s", name)
            descriptor = take_lock(lock_file)
        assert descriptor is not None
        try:
            if layer := self._intact(name):
                return layer  # by another run, while this one waited
            if is_repair := self.is_built(name):
                log.warning("  %s has been changed since it was built, so it is built again", name)
            remove_tree(str(folder))
            folder.mkdir(parents=True)
            try:
                with self.downloading(), _checked(self.downloads):
                    build(folder, descriptor)
                layer = Snapshot.take(folder)
                write_atomically(folder / _SNAPSHOT, layer.state)
                write_atomically(folder / _MARKER, folder.as_uri())
            except BaseException:
                remove_tree(str(folder))
                raise
            self.newly_built += [] if is_repair else [name]
            self._share_large_files(name)
            return layer
        finally:
            os.close(descriptor)

    def _share_large_files(self, name: str) -> None:
        """Link equal files, since neighbouring releases bundle the same large libraries."""
        family = name.partition("-")[0]
        if "-variant-" not in name:
            related = (other for other in self.names() if other.startswith(f"{family}-"))
            built = map(self.folder, filter(self.is_built, related))
            # The downloads hold links to the same files, so they must be relinked too.
            unpacked = self.downloads.parent.glob("*/uv/archive-*")
            share_duplicates([*built, *unpacked], SHARED_SIZE, self.root)

    def _lock_file(self, name: str) -> Path:
        folder = self.root / "in-use"
        folder.mkdir(parents=True, exist_ok=True)
        return folder / name


@contextmanager
def _checked(downloads: Path) -> Iterator[None]:
    """Drop the downloads that changed since they were unpacked, and snapshot the block's new ones.

    A layer's files are hard links to the downloads, so damage to one layer would reach the next.
    """
    snapshots = downloads / "seals"
    for package in _unpacked(downloads):
        with suppress(FileNotFoundError):
            if not Snapshot(package, (snapshots / package.name).read_text()).is_intact():
                shutil.rmtree(package, ignore_errors=True)
                (snapshots / package.name).unlink()
    try:
        yield
    finally:
        for package in _unpacked(downloads):
            if not (snapshots / package.name).exists():
                with suppress(OSError):
                    write_atomically(snapshots / package.name, Snapshot.take(package).state)


def _unpacked(downloads: Path) -> list[Path]:
    entries = (*downloads.glob("uv/archive-*/[!.]*"), *downloads.glob("conda/[!.]*"))
    return list(filter(Path.is_dir, entries))
