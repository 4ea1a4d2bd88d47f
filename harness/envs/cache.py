"""The folder of built layers, which several runs can share."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.disk import locked, share_duplicates, take_lock, write_atomically
from harness.errors import Blocked

_MARKER = ".complete"
_WORTH_SHARING = 2_000_000


class Cache:
    """Layers are built in place, since they hold their own path, and marked complete last."""

    def __init__(self, root: Path, downloads: str = "shared") -> None:
        self.root = root
        self.downloads = root / "downloads" / downloads
        self.newly_built: list[str] = []
        self._held: dict[str, int | None] = {}

    def folder(self, name: str) -> Path:
        return self.root / "envs" / name

    def is_built(self, name: str) -> bool:
        try:
            # A cache that was moved or restored elsewhere has the wrong paths inside.
            return (self.folder(name) / _MARKER).read_text("utf-8") == self._stamp(name)
        except OSError:
            return False

    def names(self) -> list[str]:
        return sorted(each.name for each in (self.root / "envs").glob("*") if each.is_dir())

    def provide(self, name: str, build: Callable[[Path, int], None]) -> Path:
        """The layer, safe from pruning until close(). `build` gets its folder and lock."""
        try:
            if name not in self._held:
                self._held[name] = take_lock(self._lock_file(f"{name}.use"), shared=True)
            if not self.is_built(name):
                self._build(name, build)
        except OSError as error:
            raise Blocked(f"cannot build {name} in {self.root}: {error}") from None
        return self.folder(name)

    @contextmanager
    def downloading(self) -> Iterator[None]:
        with locked(self._lock_file("downloads"), shared=True):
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

    def close(self) -> None:
        while self._held:
            if (descriptor := self._held.popitem()[1]) is not None:
                os.close(descriptor)

    def _build(self, name: str, build: Callable[[Path, int], None]) -> None:
        folder = self.folder(name)
        descriptor = take_lock(self._lock_file(f"{name}.build"))
        assert descriptor is not None
        try:
            if self.is_built(name):
                return  # by another run, while this one waited
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            try:
                with self.downloading():
                    build(folder, descriptor)
                write_atomically(folder / _MARKER, self._stamp(name))
            except BaseException:
                shutil.rmtree(folder, ignore_errors=True)
                raise
            self.newly_built.append(name)
            self._share_large_files(name)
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
            share_duplicates([*built, *unpacked], _WORTH_SHARING)

    def _stamp(self, name: str) -> str:
        return self.folder(name).as_uri()

    def _lock_file(self, name: str) -> Path:
        folder = self.root / "in-use"
        folder.mkdir(parents=True, exist_ok=True)
        return folder / name
