"""A supervised process. It ends, with its descendants, when the pipe to its supervisor closes."""

import json
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import psutil

from harness import paths
from harness.running.scratch import Scratch


def launcher_command(python: Path | str, module: str, *options: str) -> list[str]:
    """Run a launcher module without leaving the harness importable."""
    code = (
        f"import sys; sys.path.append({str(paths.PACKAGE.parent)!a}); "
        f"from harness.launcher.{module} import main; sys.path.pop(); "
        "own = [sys.modules.pop(n) for n in list(sys.modules) if n.split('.')[0] == 'harness']; "
        "main()"
    )
    return [str(python), *options, "-c", code]


class Supervised:
    def __init__(self, command: list[str], variables: Mapping[str, str], scratch: Scratch) -> None:
        self._supervisor = subprocess.Popen(
            launcher_command(sys.executable, "supervisor", "-I", "-S", "-B"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,  # so that it survives a signal to the harness's group
        )
        assert self._supervisor.stdin
        assert self._supervisor.stdout
        self._lifeline, self.ending = self._supervisor.stdin, self._supervisor.stdout
        order = {"command": command, "variables": scratch.variables | dict(variables)}
        order |= {"scratch": str(scratch.root), **scratch.places}
        self._lifeline.write(f"{json.dumps(order)}\n".encode())
        self._lifeline.flush()

    def memory(self) -> int:
        """Resident bytes of all the supervised processes."""
        total = 0
        with suppress(psutil.Error):
            for process in psutil.Process(self._supervisor.pid).children(recursive=True):
                with suppress(psutil.Error):
                    total += process.memory_info().rss
        return total

    def stop(self) -> None:
        with suppress(OSError):
            self._lifeline.close()

    def close(self) -> None:
        self.stop()
        self._supervisor.wait()
        self.ending.close()
