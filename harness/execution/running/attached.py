"""Run a user's own command in an environment, on their terminal and in their folder."""

import os
import signal
import subprocess
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress

from harness.common import paths
from harness.common.errors import HarnessError
from harness.execution.envs.environment import Installation

_OF_ANOTHER_PYTHON = ("PYTHONHOME", "VIRTUAL_ENV")


def run_attached(
    installation: Installation, command: Sequence[str], variables: Mapping[str, str]
) -> int:
    """Run the command. Return its exit code, or 128 plus a fatal signal as a shell does."""
    try:
        process = subprocess.Popen(command, env=_variables(installation) | dict(variables))
    except OSError as error:
        where = installation.target.env
        raise HarnessError(f"{command[0]} cannot be run in {where}: {error.strerror}") from None
    with process, _passing_signals(process):
        code = process.wait()
    return 128 - code if code < 0 else code


def selecting_device(module: str, select: str) -> dict[str, str]:
    """Return variables under which any Python runs `select` once it has imported the module."""
    if not select:
        return {}
    folders = (str(paths.LAUNCHER / "startup"), os.environ.get("PYTHONPATH"))
    search_path = os.pathsep.join(filter(None, folders))
    return {"PYTHONPATH": search_path, "REPRO_MODULE": module, "REPRO_SELECT": select}


def _variables(installation: Installation) -> dict[str, str]:
    variables = {name: v for name, v in os.environ.items() if name not in _OF_ANOTHER_PYTHON}
    variables |= installation.variables
    first = {
        "PATH": str(installation.python.parent),
        "LD_LIBRARY_PATH": installation.variables.get("LD_LIBRARY_PATH"),
    }
    for name, folders in first.items():
        if folders:
            rest = os.environ.get(name, os.defpath if name == "PATH" else "")
            variables[name] = os.pathsep.join(filter(None, (folders, rest)))
    return variables | {"PYTHONDONTWRITEBYTECODE": "1"}  # other runs share these files


@contextmanager
def _passing_signals(process: subprocess.Popen[bytes]) -> Iterator[None]:
    """Pass signals on to the command, since a prompt or a debugger outlives Ctrl-C."""

    def pass_on(number: int, _frame: object) -> None:
        from_keyboard = number in (signal.SIGINT, signal.SIGQUIT) and _has_the_terminal()
        if not from_keyboard:  # or the command has had it already
            process.send_signal(number)

    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGHUP):
                restore.callback(signal.signal, number, signal.signal(number, pass_on))
        yield


def _has_the_terminal() -> bool:
    with suppress(OSError), open(os.ctermid(), "rb", buffering=0) as terminal:
        return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    return False
