"""The folder of built layers, which several runs can share."""

import logging
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from harness.common.disk import locked, share_duplicates, take_lock, write_atomically
from harness.common.errors import Blocked
from harness.execution.envs import downloads, seals
from harness.execution.envs.packed import PackedFiles
from harness.execution.envs.seals import Sealed
from harness.execution.launcher.cleanup import remove_tree

log = logging.getLogger(__name__)
_MARKER = ".complete"
_SEAL = ".seal"


class Cache:
    """Layers are built in place, since they hold their own path, and marked complete last."""

    def __init__(self, root: Path, downloads: str = "shared") -> None:
        self.root = root
        self.downloads = root / "downloads" / downloads
        self.packed = PackedFiles(root / "packed")
        self.newly_built: list[str] = []
        self._held: dict[str, int | None] = {}

    def folder(self, name: str) -> Path:
        return self.root / "envs" / name

    def is_built(self, name: str) -> bool:
        try:
            # A cache that was moved or restored elsewhere has the wrong paths inside.
            marked = (self.folder(name) / _MARKER).read_text("utf-8") == self._stamp(name)
            return marked and (self.folder(name) / _SEAL).exists()
        except OSError:
            return False

    def names(self) -> list[str]:
        return sorted(each.name for each in (self.root / "envs").glob("*") if each.is_dir())

    def provide(self, name: str, build: Callable[[Path, int], None]) -> Sealed:
        """The layer, intact, and not pruned until close(). `build` gets its folder and lock."""
        try:
            if name not in self._held:
                self._held[name] = take_lock(self._lock_file(f"{name}.use"), shared=True)
            return self._intact(name) or self._build(name, build)
        except OSError as error:
            raise Blocked(f"cannot build {name} in {self.root}: {error}") from None

    @contextmanager
    def downloading(self) -> Iterator[None]:
        with locked(self._lock_file("downloads"), shared=True):
            downloads.begin(self.downloads)
            yield

    def remove(self, name: str) -> bool:
        """Remove a layer, unless a run is using it."""
        with locked(self._lock_file(f"{name}.use"), wait=False) as free:
            if free:
                (self.folder(name) / _MARKER).unlink(missing_ok=True)
                shutil.rmtree(self.folder(name), ignore_errors=True)
            return free

    def clear_downloads(self) -> bool:
        """Built layers do not need them."""
        with locked(self._lock_file("downloads"), wait=False) as free:
            if free:
                shutil.rmtree(self.downloads.parent, ignore_errors=True)
            return free

    def clear_packed(self) -> bool:
        """Without them, a host with no network cannot repair a layer."""
        with locked(self._lock_file("downloads"), wait=False) as free:
            if free:
                shutil.rmtree(self.packed.root, ignore_errors=True)
            return free

    def close(self) -> None:
        while self._held:
            if (descriptor := self._held.popitem()[1]) is not None:
                os.close(descriptor)

    def _intact(self, name: str) -> Sealed | None:
        with suppress(FileNotFoundError):  # another run has begun to rebuild it
            layer = Sealed(self.folder(name), (self.folder(name) / _SEAL).read_text())
            return layer if self.is_built(name) and layer.is_intact() else None
        return None

    def _build(self, name: str, build: Callable[[Path, int], None]) -> Sealed:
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
                with self.downloading(), downloads.checked(self.downloads):
                    build(folder, descriptor)
                layer = Sealed(folder, seals.seal(folder))
                write_atomically(folder / _SEAL, layer.seal)
                write_atomically(folder / _MARKER, self._stamp(name))
            except BaseException:
                remove_tree(str(folder))
                raise
            self.newly_built += [] if is_repair else [name]
            self._share_large_files(name)
            return layer
        finally:
            os.close(descriptor)

    def _share_large_files(self, name: str) -> None:
        """Neighbouring releases bundle the same libraries, hundreds of megabytes each."""
        family = name.partition("-")[0]
        if "-variant-" not in name:
            related = (each for each in self.names() if each.startswith(f"{family}-"))
            built = [self.folder(each) for each in related if self.is_built(each)]
            # The downloads hold links to the same files, so they must be relinked too.
            unpacked = self.downloads.parent.glob("*/uv/archive-*")
            share_duplicates([*built, *unpacked], seals.SHARED_SIZE, self.root)

    def _stamp(self, name: str) -> str:
        return self.folder(name).as_uri()

    def _lock_file(self, name: str) -> Path:
        folder = self.root / "in-use"
        folder.mkdir(parents=True, exist_ok=True)
        return folder / name
