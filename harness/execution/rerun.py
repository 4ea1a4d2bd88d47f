"""Write the command that repeats a cell."""

import os
import shlex
import shutil
import sys
from pathlib import Path

from harness.common import paths
from harness.common.keys import Target
from harness.project.options import Options


def command(
    folder: str, target: Target, options: Options, *, disruptive: bool, record: bool = False
) -> str:
    """Return the command that reruns one cell, or that records it."""
    values = {
        "env": target.env,
        "device": target.device if target.device != "cpu" else None,
        "python": None if target.env.release else options.python,
        "matrix": options.matrix and paths.shown(options.matrix),
        "records": options.records and paths.shown(options.records),
    }
    program = _program("repro", "harness") if record else _program("pytest", "pytest")
    words, prefix = (["record"], "--") if record else ([], "--repro-")
    words.append(f"./{folder}" if folder.startswith(("-", "@")) else folder)
    # With `=`, or pytest would take a path among the values for something to collect.
    words += [f"{prefix}{name}={value}" for name, value in values.items() if value]
    words += [f"{prefix}allow-write={paths.shown(path)}" for path in options.allow_write]
    words += [f"{prefix}no-sandbox"] if options.no_sandbox else []
    words += [f"{prefix}disruptive"] if disruptive else []
    return f"{program} {shlex.join(words)}"


def _program(script: str, module: str) -> str:
    """Return a command for this installation's program that works without activating its venv."""
    python = Path(sys.executable)
    beside = python.with_name(script)
    return _typed(beside) if beside.is_file() else f"{_typed(python)} -m {module}"


def _typed(program: Path) -> str:
    """Shorten a program's path for a shell. Links stay, since a venv's Python is one."""
    here, home = Path.cwd(), Path(os.path.expanduser("~"))
    project = paths.project_root(here) or here
    if project.parent != project and program.is_relative_to(project):
        relative = os.path.relpath(program, here)
        return shlex.quote(relative if os.sep in relative else f"./{relative}")
    if shutil.which(program.name) == str(program):
        return program.name
    if home.parent != home and program.is_relative_to(home):
        return f"~/{shlex.quote(str(program.relative_to(home)))}"
    return shlex.quote(str(program))
