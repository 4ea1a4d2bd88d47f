"""The folders, pipes and variables that keep one script apart from the host and the next script."""

import json
import os
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from fnmatch import fnmatchcase
from pathlib import Path

from harness.execution.launcher.cleanup import remove_tree
from harness.execution.running.job import Interpreter
from harness.execution.running.sandbox import Denial

FOLDERS = ("work", "home", "tmp")
CHANNELS = ("stdout", "stderr", "events")
_PIPE_BYTES = 1 << 20
_SYSTEM_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


def base_variables(python: Path, passed: Iterable[str]) -> dict[str, str]:
    """Return all the variables that a script inherits. The rest, tokens too, stay behind."""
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
        self._denials: dict[Denial, None] = {}
        try:
            for name in FOLDERS:
                (self.root / name).mkdir()
            for name in CHANNELS:
                self.pipe(name)
        except OSError:
            self.close()
            raise

    def pipe(self, name: str) -> int:
        """Return our end of a named pipe. It never reads as closed, so no orphan is waited for."""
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

    def supervisor_settings(
        self, command: list[str], interpreter: Interpreter
    ) -> dict[str, object]:
        """Return what a supervisor needs to know to run the command here."""
        self.pipe("denials")
        return {
            "command": command,
            "variables": self.variables | dict(interpreter.variables),
            "sandbox": asdict(interpreter.sandbox),
            "denials": str(self.root / "denials"),
            "scratch": str(self.root),
            **self.places,
        }

    def read_denials(self) -> None:
        """Empty the pipe of denials. The supervisor drops those that do not fit into it."""
        with suppress(BlockingIOError):
            for line in os.read(self.pipe("denials"), _PIPE_BYTES).splitlines():
                with suppress(ValueError, TypeError):  # The script can write to the pipe too.
                    self._denials[Denial(*json.loads(line))] = None

    def denials(self) -> tuple[Denial, ...]:
        """Return what the sandbox has denied since this was last asked."""
        self.read_denials()
        found, self._denials = tuple(self._denials), {}
        return found

    def close(self) -> None:
        while self._pipes:
            os.close(self._pipes.popitem()[1])
        remove_tree(str(self.root))
