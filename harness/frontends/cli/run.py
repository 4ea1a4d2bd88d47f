"""The command that runs cases under pytest."""

import argparse
import os
import shlex
import sys
from pathlib import Path

import click

from harness.common import paths
from harness.project.case_ids import case_with_id
from harness.project.catalog import cases_to_run

_TAKE_A_NAME = ("-k", "-m", "-c", "--ignore", "--deselect")


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("pytest_options", nargs=-1, type=click.UNPROCESSED)
def run(pytest_options: tuple[str, ...]) -> None:
    """Run the shipped cases under pytest, from any folder, on the project's matrix if there is one.

    Under `extends: shipped`, the project's cases run too. Given case ids, only those run. It takes
    pytest's options, such as -k, -n and --repro-env.
    """
    pairs = zip(pytest_options, ("", *pytest_options), strict=False)
    words = [typed for typed, before in pairs if typed[:1] != "-" and before not in _TAKE_A_NAME]
    for typed in words:
        if typed.endswith((".py", ".md", ".ipynb")) and os.path.isfile(typed):
            command = shlex.join(["repro", "try", typed])
            raise click.UsageError(f"`repro run` runs cases. To run a script, use: {command}")
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--repro-matrix", type=lambda typed: Path(typed).expanduser())
    chosen = parser.parse_known_args(pytest_options)[0].repro_matrix
    root = paths.project_root(Path.cwd())
    own = root / "matrix.yaml" if root and root != paths.SHIPPED else None
    arguments = ["-c", os.devnull, f"--rootdir={paths.shipped_cases()}", "--noconftest"]
    arguments += ["-o", f"cache_dir={os.getcwd()}/.pytest_cache", "-o", "junit_logging=system-out"]
    arguments += [f"--repro-matrix={own}"] if own and not chosen else []
    if not any(case_with_id(Path(word.partition("::")[0]), chosen) for word in words):
        arguments += map(str, cases_to_run(chosen))
    os.execv(sys.executable, [sys.executable, "-m", "pytest", *arguments, *pytest_options])
