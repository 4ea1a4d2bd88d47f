"""What makes a folder a case. Every pytest run loads this, so it imports next to nothing."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from harness.common.errors import FileError

CASE_FILE = "case.yaml"
RECORDS_FILE = "recorded.yaml"
PINS_FILE = "packages.lock"
LIKE_CASE_FILE = re.compile(r"(?i)case\.ya?ml(\.txt)?")


def case_file(folder: Path, names: Collection[str]) -> str | None:
    """Return the name of a case's case.yaml, even if misspelt. Another tool's does not count."""
    alike = [CASE_FILE] if CASE_FILE in names else filter(LIKE_CASE_FILE.fullmatch, names)
    name = min(alike, default=None)
    if name is None or "broken.py" in names or "fixed.py" in names:
        return name
    with suppress(OSError):
        if re.search(rb"(?ms)^framework:.*^symptoms:", (folder / name).read_bytes()):
            return name
    return None


def case_folders(paths: Iterable[Path]) -> Iterator[Path]:
    """Yield each case at or under the paths, once. A path may also be a file of a case."""
    visited: set[Path] = set()
    for path in paths:
        if not path.exists():
            raise FileError(path, None, "does not exist")
        folder = path if path.is_dir() else path.parent
        yield from _find(folder, folder.resolve(), visited, deep=path.is_dir())


def _find(folder: Path, real: Path, visited: set[Path], *, deep: bool) -> Iterator[Path]:
    if real in visited:
        return
    names = os.listdir(folder)
    is_case = case_file(folder, names)
    if is_case or deep:
        visited.add(real)
    if is_case:
        yield real
    elif deep and "pyvenv.cfg" not in names:
        has_cases, unreadable = False, []
        for path in (folder / name for name in sorted(names) if not name.startswith(".")):
            if os.access(path, os.R_OK | os.X_OK) and path.is_dir():
                inner = path.resolve() if path.is_symlink() else real / path.name
                for case_folder in _find(path, inner, visited, deep=True):
                    has_cases |= case_folder == inner
                    yield case_folder
            elif not os.path.isfile(path) and (path.is_symlink() or path.is_dir()):
                unreadable.append(path.absolute())
        # Beside cases, a closed folder or a broken link is probably one, and must be named.
        yield from unreadable if has_cases else ()
