"""Change several files together, without overwriting what someone else writes meanwhile."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.common.disk import write_atomically
from harness.common.errors import FileError


class Transaction:
    """Remembers files as they are now. Any other file is expected not to exist."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._original = {path: _content(path) for path in files}
        self._written: dict[Path, bytes | None] = {}

    @contextmanager
    def writing(self, path: Path) -> Iterator[None]:
        """Let the block write the file, or raise FileError if someone else has changed it."""
        if _content(path) != self._written.get(path, self._original.get(path)):
            raise FileError(path, None, "was changed during the run; run it again")
        try:
            yield
        finally:
            self._written[path] = _content(path)

    def roll_back(self) -> None:
        """Undo what was written, except in a file that someone else has changed since."""
        for path, written in reversed(self._written.items()):
            original = self._original.get(path)
            if written == original or _content(path) != written:
                continue
            if original is None:
                path.unlink()
            else:
                write_atomically(path, original)


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
