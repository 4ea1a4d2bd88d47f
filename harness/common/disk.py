"""File operations that stay correct when a run is killed or another runs beside it."""

import filecmp
import os
import re
import shutil
import stat
import uuid
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from harness.common.errors import FileError

_DRAFT = re.compile(r"\..*\.repro-[0-9a-f]{8}\.tmp", re.DOTALL)
_swept: set[Path] = set()


def check_output(
    output: Path, inputs: Iterable[str | os.PathLike[str] | bytes], option: str = "--output"
) -> None:
    """Refuse an output that is one of the command's inputs, by any name, or cannot be written.

    An input is a file's path, `-` for standard input, or the bytes that came through a pipe.
    Call this before the work, whose result would otherwise be lost.
    """
    if os.path.isdir(output):
        raise FileError(output, None, f"is a folder; {option} must name a file")
    if os.path.isfile(output) and any(_is_same_file(output, source) for source in inputs):
        raise FileError(output, None, f"is an input of this command; choose another {option}")
    if not os.path.exists(output):
        folder = next(filter(os.path.exists, Path(os.path.realpath(output)).parents))
        if not folder.is_dir() or not os.access(folder, os.W_OK):
            raise FileError(output, None, f"cannot be written: {folder} is not a writable folder")


def _is_same_file(file: Path, source: str | os.PathLike[str] | bytes) -> bool:
    try:
        if isinstance(source, bytes):
            return file.stat().st_size == len(source) > 0 and file.read_bytes() == source
        status = os.fstat(0) if os.fspath(source) == "-" else os.stat(source)
        return os.path.samestat(status, file.stat())
    except OSError:  # what cannot be read is no input
        return False


def read_file(path: Path, limit: int = -1) -> bytes:
    """Return a file's bytes, up to the limit, or raise a FileError that says why not."""
    try:
        with path.open("rb") as file:
            return file.read(limit)
    except OSError as error:
        raise FileError.unreadable(path, error) from None


def write_atomically(path: Path, text: str | bytes) -> None:
    """Write a whole file, or none of it. A device, a pipe or a hard link is written in place."""
    data = text if isinstance(text, bytes) else text.encode("utf-8", "replace")
    with _naming_failure(path):
        if path.exists() and (not path.is_file() or path.stat().st_nlink > 1):
            path.write_bytes(data)
            return
    # Listing a folder for each of its thousands of small files would be quadratic.
    with replacing(path, sweep_again=False) as draft:
        draft.write_bytes(data)


@contextmanager
def replacing(path: Path, *, sweep_again: bool = True) -> Iterator[Path]:
    """Yield a hidden draft, which becomes the file if the block succeeds. Links stay links.

    The drafts that killed runs have left in the same folder are removed first.
    """
    real = Path(os.path.realpath(path))
    with _naming_failure(path):
        real.parent.mkdir(parents=True, exist_ok=True)
        if sweep_again or real.parent not in _swept:
            _swept.add(real.parent)
            _remove_abandoned_drafts(real.parent)
        with _draft_of(real) as draft:
            yield draft
            if real.exists() and real.stat().st_nlink > 1:
                shutil.copyfile(draft, real)
                return
            if real.exists():
                shutil.copymode(real, draft)
            draft.replace(real)


@contextmanager
def _naming_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(path, None, f"cannot be written: {error.strerror}") from error


@contextmanager
def _draft_of(file: Path) -> Iterator[Path]:
    """Yield a new draft that is locked, which tells other runs that its writer is alive."""
    while True:
        draft = file.with_name(f".{file.name[:50]}.repro-{uuid.uuid4().hex[:8]}.tmp")
        with ExitStack() as stack:
            stack.callback(draft.unlink, missing_ok=True)
            draft.touch()
            with suppress(ImportError, OSError):  # where nothing can be locked, nothing is swept
                stack.enter_context(_holding(draft, wait=True))
            if draft.exists():  # else another run swept it in the moment before it was locked
                yield draft
                return


def _remove_abandoned_drafts(folder: Path) -> None:
    with suppress(ImportError, OSError):
        for name in filter(_DRAFT.fullmatch, os.listdir(folder)):
            with suppress(OSError), _holding(folder / name, wait=False):
                (folder / name).unlink()


@contextmanager
def _holding(draft: Path, *, wait: bool) -> Iterator[None]:
    """Lock a draft, or raise OSError. Unlike `locked`, it never brings a removed file back."""
    import fcntl

    with draft.open("r+b") as file:
        fcntl.flock(file, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield


def file_stamps(place: Path | str) -> Iterator[str]:
    """Yield the name, size and times of a file, or of every file in a folder."""
    with suppress(OSError):
        status = os.stat(place)
        if not stat.S_ISDIR(status.st_mode):
            yield f"{place!a} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
            return
        for name in sorted(set(os.listdir(place)) - {"__pycache__", "shipped"}):
            yield from file_stamps(f"{place}/{name}")


def take_lock(path: Path, *, shared: bool = False, wait: bool = True) -> int | None:
    """Lock a folder or a lock file until the returned descriptor is closed; None if it is busy."""
    import fcntl  # absent on Windows, where the commands that only read still work

    descriptor = os.open(path, os.O_RDONLY if path.exists() else os.O_RDONLY | os.O_CREAT, 0o666)
    kind = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
    try:
        fcntl.flock(descriptor, kind if wait else kind | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(descriptor)
        return None
    return descriptor


@contextmanager
def locked(path: Path, *, shared: bool = False, wait: bool = True) -> Iterator[bool]:
    """Hold a lock for the block, and tell whether it was obtained."""
    descriptor = take_lock(path, shared=shared, wait=wait)
    try:
        yield descriptor is not None
    finally:
        if descriptor is not None:
            os.close(descriptor)


def link_tree(source: Path, target: Path) -> None:
    """Mirror a folder without copying its contents."""

    def link(original: str, mirror: str) -> None:
        try:
            os.link(original, mirror)
        except OSError:
            os.symlink(original, mirror)

    shutil.copytree(source, target, symlinks=True, copy_function=link, dirs_exist_ok=True)


def share_duplicates(folders: Iterable[Path], smallest: int, spare: Path) -> None:
    """Turn equal files of the same name into links to the oldest, by way of the folder `spare`."""
    originals: dict[tuple[str, int], list[Path]] = {}
    for path, status in sorted(_files(folders, smallest), key=lambda file: file[1].st_mtime_ns):
        alike = originals.setdefault((path.name, status.st_size), [])
        with suppress(OSError):  # another run may be pruning, or the file system may not link
            twin = next((p for p in alike if p.samefile(path) or filecmp.cmp(p, path, False)), None)
            if twin is None:
                alike.append(path)
            elif not twin.samefile(path):
                link = spare / f".{uuid.uuid4().hex}"
                os.link(twin, link)
                link.replace(path)


def disk_use(*folders: Path) -> int:
    """Return the bytes on disk, counting a file with several links once."""
    return sum({status.st_ino: status.st_blocks for _, status in _files(folders)}.values()) * 512


def _files(folders: Iterable[Path], smallest: int = 0) -> Iterator[tuple[Path, os.stat_result]]:
    for folder in folders:
        for parent, _, names in os.walk(folder):
            for name in names:
                try:
                    status = os.lstat(f"{parent}/{name}")
                except OSError:
                    continue
                if status.st_size >= smallest and stat.S_ISREG(status.st_mode):
                    yield Path(parent, name), status
