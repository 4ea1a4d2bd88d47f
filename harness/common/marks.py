"""Small facts that one run leaves in the cache for later runs, such as "this cell passed"."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from harness.common.digest import digest
from harness.common.disk import write_atomically
from harness.common.errors import HarnessError


@dataclass(frozen=True)
class Mark:
    """One file. A mark that cannot be stored only costs repeated work, so no method raises."""

    path: Path

    @classmethod
    def of(cls, folder: Path, *key: object) -> "Mark":
        return cls(folder / digest(*key))

    def exists(self) -> bool:
        return self.read() is not None

    def read(self) -> str | None:
        with suppress(OSError):
            return self.path.read_text("ascii", "replace")
        return None

    def write(self, value: str = "") -> None:
        with suppress(HarnessError, OSError):
            write_atomically(self.path, value)

    def remove(self) -> None:
        with suppress(OSError):
            self.path.unlink()
