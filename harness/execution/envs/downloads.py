"""Keep damaged downloads out of new layers. A layer's files are hard links to the downloads."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from harness.common.disk import write_atomically
from harness.execution.envs import seals


def begin(downloads: Path) -> None:
    """What a version without seals has unpacked cannot be trusted."""
    with suppress(FileExistsError):
        unsealed = _unpacked(downloads)
        (downloads / "seals").mkdir(parents=True)
        for package in unsealed:
            shutil.rmtree(package, ignore_errors=True)


@contextmanager
def checked(downloads: Path) -> Iterator[None]:
    """Drop the packages that changed since they were unpacked; afterwards, seal the new ones."""
    folder = downloads / "seals"
    for package in _unpacked(downloads):
        with suppress(FileNotFoundError):
            if not seals.matches(package, (folder / package.name).read_text()):
                shutil.rmtree(package, ignore_errors=True)
                (folder / package.name).unlink()
    try:
        yield
    finally:
        for package in _unpacked(downloads):
            if not (folder / package.name).exists():
                with suppress(OSError):
                    write_atomically(folder / package.name, seals.seal(package))


def _unpacked(downloads: Path) -> list[Path]:
    found = (*downloads.glob("uv/archive-*/[!.]*"), *downloads.glob("conda/[!.]*"))
    return [each for each in found if each.is_dir()]
