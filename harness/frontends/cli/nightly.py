"""repro nightly"""

import sys
from pathlib import Path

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
from harness.project.options import Options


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
def nightly(
    path: tuple[Path, ...],
    baseline: Path | None,
    pre: bool,
    plain: bool,
    adopt: bool,
    latest: bool,
    builds: int,
    wheels: tuple[str, ...],
    keywords: str,
    junitxml: Path | None,
    options: Options,
) -> None:
    """Find new releases and nightly builds, run the cases on them, and say what changed.

    With --env or --wheel, run that instead. Exits 0 if nothing changed, 1 if something did,
    and 2 if any part could not run.
    """
    found = harness.nightly(
        path,
        options,
        baseline=baseline,
        pre=pre,
        plain=plain,
        adopt=adopt,
        latest=latest,
        builds=builds,
        wheels=wheels,
        keywords=keywords,
        junitxml=junitxml,
    )
    say(summary(found))
    sys.exit(COULD_NOT_RUN if found.could_not_run else FOUND_PROBLEMS if found.changed else 0)
