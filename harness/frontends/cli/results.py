"""The commands that record results, report them, and look for changes in them."""

import sys
from pathlib import Path
from typing import Any

import click

import harness
from harness.common.messages import locale_language
from harness.common.option_help import SANDBOX
from harness.frontends.cli.help_text import env_help, examples
from harness.frontends.cli.shared import (
    COULD_NOT_RUN,
    FOUND_PROBLEMS,
    PATH,
    case_paths,
    say,
    warn,
    with_options,
)
from harness.presentation.terminal import recorded_lines, table
from harness.project.options import Options
from harness.verdicts.results.model import CellResult


@click.command(epilog=examples("repro record repros/paddle/my-case --env all -n auto"))
@case_paths
@with_options(
    *("env", "device", "python", "matrix", "records", "results", "reports"),
    *("shard", "fresh", "disruptive", "workers", *SANDBOX),
    env=env_help(
        "latest",
        "reported",
        "all",
        "current",
        default="latest, or all with --from, which does not take reported",
    ),
    device="The devices: cpu, gpu, ascend or all. By default cpu, or all with --from. Repeatable.",
)
@click.option("--stale", is_flag=True, help="Only cells whose record is missing or out of date.")
@click.option(
    "--from",
    "sources",
    multiple=True,
    type=PATH,
    metavar="RESULTS",
    help="Run nothing, and record this results file, or a folder of them. Repeatable.",
)
def record(
    path: tuple[Path, ...], stale: bool, sources: tuple[Path, ...], options: Options
) -> None:
    """Run cases in new interpreters and accept the outcomes as their records.

    Exits 1 if a case is invalid, a cell is flaky, blocked or refused, or nothing ran.
    """
    if sources:
        given = options.model_fields_set | ({"stale"} if stale else set())
        if unused := given & {"python", "results", "shard", "fresh", "disruptive", "stale"}:
            raise click.UsageError(f"--from runs nothing, so it does not go with --{min(unused)}")
        _record_from(sources, path, options)
        return

    def is_listed(cell: CellResult) -> bool:
        # An inapplicable cell never has a record, so --stale would list it every time.
        return not (stale and cell.status == "inapplicable")

    def show(cell: CellResult) -> None:
        if is_listed(cell):
            _show_recorded(cell)

    run = harness.record(path, options, stale=stale, on_result=show)
    statuses = [cell.status for cell in run.cells]
    say("\n".join(["", *table(list(filter(is_listed, run.cells)), locale_language())]))
    say(f"Recorded {statuses.count('ran')} of {len(statuses)} cells.")
    if excluded := statuses.count("inapplicable"):
        say(f"Cells that are inapplicable, and need no record: {excluded}.")
    if run.problems or {"flaky", "blocked"} & set(statuses) or not (stale or "ran" in statuses):
        sys.exit(FOUND_PROBLEMS)


def _record_from(sources: tuple[Path, ...], path: tuple[Path, ...], options: Options) -> None:
    done = harness.record_from(sources, path, options)
    for cell in done.recorded:
        _show_recorded(cell)
    for refusal in done.refused:
        where = f"{refusal.cell.case} {refusal.cell.env} {refusal.cell.device}"
        warn(f"{where}: refused: {refusal.reason}")
    for problem in done.problems:
        warn(problem)
    say(f"Recorded {len(done.recorded)} of {len(done.recorded) + len(done.refused)} cells.")
    if done.refused or done.problems or not done.recorded:
        sys.exit(FOUND_PROBLEMS)


def _show_recorded(cell: CellResult) -> None:
    say("\n".join(recorded_lines(cell)))


@click.command(epilog=examples("repro report --records-only --output records.html"))
@click.argument("results", nargs=-1, type=PATH)
@click.option("-o", "--output", type=PATH, metavar="FILE", help="By default reports/index.html.")
@click.option("--records-only", is_flag=True, help="Show the records even if there are runs.")
@click.option("--cases", type=PATH, multiple=True, help="Show these cases' records. Repeatable.")
@click.option("--save-times", is_flag=True, help="Also write times.yaml, which balances shards.")
@with_options("reports", "matrix", "records")
def report(results: tuple[Path, ...], save_times: bool, options: Options, **keywords: Any) -> None:
    """Merge runs into one HTML page; with no runs, show the records.

    RESULTS are results files, or folders of them; by default reports/runs/. A damaged one is named,
    here and in the page, and left out.
    """
    page = harness.report(results, options, **keywords)
    origin = f"runs merged: {page.runs}" if page.runs else "the records; nothing was run"
    say(f"Wrote {page.path} (cells: {page.cells}; {origin}).")
    if save_times:
        say(f"Wrote {harness.save_times(results, options)}.")


@click.command(epilog=examples("repro nightly --latest -n auto --junitxml nightly.xml"))
@case_paths
@with_options(
    *("env", "device", "python", "matrix", "records", "results", "reports"),
    *("disruptive", "workers", *SANDBOX),
    env=env_help("latest", "reported", "all", "current", default="whatever is new"),
)
@click.option("--baseline", type=PATH, help="Results, or a folder of them, to compare with.")
@click.option("--pre", is_flag=True, help="Try pre-releases too.")
@click.option("--plain/--no-plain", default=True, help="Try a plain install of the newest release.")
@click.option("--adopt", is_flag=True, help="Add new releases to the matrix, locks and records.")
@click.option("--latest", is_flag=True, help="Also verify the newest releases of the matrix.")
@click.option(
    "--builds",
    type=click.IntRange(0),
    metavar="N",
    help="How many of the newest builds to run; 1, unless that one is outdated.",
)
@click.option(
    "--wheel", "wheels", multiple=True, metavar="FILE_OR_URL", help="Run this build. Repeatable."
)
@click.option(
    "-k", "keywords", default="", metavar="EXPRESSION", help="Only cases whose id or tags match."
)
@click.option(
    "--examples/--no-examples",
    default=True,
    help="Also compare the previous release's examples, and watched scripts. -k turns this off.",
)
@click.option(
    "--toolkits/--no-toolkits",
    default=True,
    help="Also measure the newest pairs of each toolkit again. -k turns this off.",
)
@click.option("--junitxml", "--junit-xml", type=PATH, help="Also write JUnit XML to this file.")
def nightly(path: tuple[Path, ...], **keywords: Any) -> None:
    """Find new releases and nightly builds, run the cases on them, and say what changed.

    With --env or --wheel, run that instead. Exits 0 if nothing changed, 1 if something did,
    and 2 if any part could not run.
    """
    from harness.presentation.job_summary import summary

    night = harness.nightly(path, **keywords)
    say(summary(night))
    sys.exit(COULD_NOT_RUN if night.could_not_run else FOUND_PROBLEMS if night.changed else 0)
