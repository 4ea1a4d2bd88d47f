"""repro nightly"""

import sys
from pathlib import Path
from typing import Any

import click

import harness
from harness.common.option_help import SANDBOX
from harness.frontends.cli.shared import (
    COULD_NOT_RUN,
    FOUND_PROBLEMS,
    PATH,
    case_paths,
    say,
    with_options,
)
from harness.presentation.job_summary import summary


@click.command()
@case_paths
@with_options(
    *("env", "device", "python", "matrix", "records", "results", "reports"),
    *("disruptive", "workers", *SANDBOX),
)
@click.option("--baseline", type=PATH, help="Results, or a folder of them, to compare with.")
@click.option("--pre", is_flag=True, help="Try pre-releases too.")
@click.option("--plain/--no-plain", default=True, help="Try a plain install of the newest release.")
@click.option("--adopt", is_flag=True, help="Add new releases to the matrix, locks and records.")
@click.option("--latest", is_flag=True, help="Also verify the newest releases of the matrix.")
@click.option(
    "--builds",
    type=click.IntRange(0),
    default=1,
    metavar="N",
    help="How many of a nightly index's newest builds to run; 1.",
)
@click.option(
    "--wheel", "wheels", multiple=True, metavar="FILE_OR_URL", help="Run this build. Repeatable."
)
@click.option(
    "-k", "keywords", default="", metavar="EXPRESSION", help="Only cases whose id or tags match."
)
@click.option("--junitxml", "--junit-xml", type=PATH, help="Also write JUnit XML to this file.")
def nightly(path: tuple[Path, ...], **keywords: Any) -> None:
    """Find new releases and nightly builds, run the cases on them, and say what changed.

    With --env or --wheel, run that instead. Exits 0 if nothing changed, 1 if something did,
    and 2 if any part could not run.
    """
    report = harness.nightly(path, **keywords)
    say(summary(report))
    sys.exit(COULD_NOT_RUN if report.could_not_run else FOUND_PROBLEMS if report.changed else 0)
