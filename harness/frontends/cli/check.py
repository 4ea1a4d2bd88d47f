"""repro check"""

import sys
from pathlib import Path

import click

import harness
from harness.frontends.cli.shared import FOUND_PROBLEMS, case_paths, say, warn, with_options
from harness.project.options import Options


@click.command()
@case_paths
@with_options("matrix", "records")
def check(path: tuple[Path, ...], options: Options) -> None:
    """Validate cases, records and the matrix without running anything.

    Exits 1 if it finds a problem.
    """
    checked = harness.check(path, options)
    for problem in checked.problems:
        warn(problem)
    count = len(checked.problems) + len(checked.unreadable)
    say(f"Cases checked: {checked.cases}. Problems: {count}.")
    sys.exit(FOUND_PROBLEMS if count else 0)
