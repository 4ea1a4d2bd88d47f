"""The folders, pipes and variables that keep one script apart from the host and the next script."""

import os
import tempfile
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from pathlib import Path

from harness.launcher.cleanup import remove_tree

FOLDERS = ("work", "home", "tmp")
CHANNELS = ("stdout", "stderr", "events")
_SYSTEM_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


def base_variables(python: Path, passed: Iterable[str]) -> dict[str, str]:
    """All that a script inherits. Everything else, tokens included, stays behind."""
    variables = {
        "PATH": f"{python.parent}:{_SYSTEM_PATH}",
        "LANG": "C.UTF-8",
        "PYTHONUNBUFFERED": "1",  # or a crash would swallow what was printed before it
        "PYTHONDONTWRITEBYTECODE": "1",
    }
    for pattern in passed:
        variables |= {name: v for name, v in os.environ.items() if fnmatchcase(name, pattern)}
    return variables


class Scratch:
    def __init__(self, inside: Path | None = None) -> None:
        self.root = Path(tempfile.mkdtemp(prefix="repro-", dir=inside)).resolve()
        self.work = self.root / "work"
        self._pipes: dict[str, int] = {}
        for name in FOLDERS:
            (self.root / name).mkdir()
        for name in CHANNELS:
            self.pipe(name)

    def pipe(self, name: str) -> int:
        """Our end of a named pipe. It never reads as closed, so no stray process is waited for."""
        if name not in self._pipes:
            os.mkfifo(self.root / name)
            self._pipes[name] = os.open(self.root / name, os.O_RDWR | os.O_NONBLOCK)
        return self._pipes[name]

    @property
    def variables(self) -> dict[str, str]:
        return {"HOME": str(self.root / "home"), "TMPDIR": str(self.root / "tmp")}

    @property
    def places(self) -> dict[str, str]:
        return {"cwd": str(self.work)} | {name: str(self.root / name) for name in CHANNELS}

    def add(self, files: Mapping[str, bytes]) -> None:
        for name, content in files.items():
            path = self.work / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            path.chmod(0o755 if content.startswith(b"#!") else 0o644)

    def close(self) -> None:
        while self._pipes:
            os.close(self._pipes.popitem()[1])
        remove_tree(str(self.root))
