"""repro run"""

import os
import shlex
import sys

import click

from harness import paths


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("pytest_options", nargs=-1, type=click.UNPROCESSED)
def run(pytest_options: tuple[str, ...]) -> None:
    """Run the shipped cases under pytest, from any folder.

    It takes pytest's options, such as -k, -n and --repro-env.
    """
    for typed, before in zip(pytest_options, ("", *pytest_options), strict=False):
        is_script = typed.endswith((".py", ".md", ".ipynb")) and os.path.isfile(typed)
        if is_script and not (typed.startswith("-") or before in ("--ignore", "--deselect", "-c")):
            command = shlex.join(["repro", "try", typed])
            raise click.UsageError(f"`repro run` runs cases. To run a script, use: {command}")
    cases = paths.SHIPPED / "repros"
    apart = [
        "-c",
        os.devnull,
        f"--rootdir={cases}",
        "--noconftest",
        "-o",
        f"cache_dir={os.getcwd()}/.pytest_cache",
    ]
    os.execv(sys.executable, [sys.executable, "-m", "pytest", *apart, str(cases), *pytest_options])
