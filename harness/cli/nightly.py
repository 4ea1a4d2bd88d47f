"""repro nightly"""

import sys
from pathlib import Path

import click

import harness
from harness.cli.shared import COULD_NOT_RUN, FOUND_PROBLEMS, PATH, case_paths, say, with_options
from harness.plan import Options
from harness.present.nightly import summary


@click.command()
@case_paths
@with_options(
    "env", "device", "python", "matrix", "records", "results", "reports", "disruptive", "workers"
)
@click.option("--baseline", type=PATH, help="Results, or a folder of them, to compare with.")
@click.option("--pre", is_flag=True, help="Try pre-releases too.")
@click.option("--plain/--no-plain", default=True, help="Try a plain install of the newest release.")
@click.option("--adopt", is_flag=True, help="Add new releases to the matrix, locks and records.")
@click.option("--latest", is_flag=True, help="Also verify the newest releases of the matrix.")
def nightly(
    path: tuple[Path, ...],
    baseline: Path | None,
    pre: bool,
    plain: bool,
    adopt: bool,
    latest: bool,
    options: Options,
) -> None:
    """Find new releases, run the cases on them, and say what changed.

    With --env, run that instead and ask no index. Exits 0 if nothing changed, 1 if something did,
    and 2 if any part could not run.
    """
    found = harness.nightly(
        path, options, baseline=baseline, pre=pre, plain=plain, adopt=adopt, latest=latest
    )
    say(summary(found))
    sys.exit(COULD_NOT_RUN if found.could_not_run else FOUND_PROBLEMS if found.changed else 0)
