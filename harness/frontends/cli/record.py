"""repro record"""

import sys
from pathlib import Path

import click

import harness
from harness.common.option_help import SANDBOX
from harness.frontends.cli.shared import FOUND_PROBLEMS, PATH, case_paths, say, warn, with_options
from harness.presentation.terminal import recorded_lines, table
from harness.project.options import Options
from harness.verdicts.results.model import CellResult


@click.command()
@case_paths
@with_options(
    *("env", "device", "python", "matrix", "records", "results", "reports"),
    *("shard", "fresh", "disruptive", "workers", *SANDBOX),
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
    """Run cases in new interpreters and accept the outcomes.

    Exits 1 if a case is invalid, a cell is flaky, blocked or refused, or nothing ran.
    """
    if sources:
        unused = options.model_fields_set & {"python", "results", "shard", "fresh", "disruptive"}
        for name in sorted(unused | ({"stale"} if stale else set())):
            raise click.UsageError(f"--from runs nothing, so it does not go with --{name}")
        _record_from(sources, path, options)
        return
    run = harness.record(path, options, stale=stale, on_result=_show)
    statuses = [cell.status for cell in run.cells]
    say("\n".join(["", *table(run.cells)]))
    say(f"Recorded {statuses.count('ran')} of {len(statuses)} cells.")
    if run.problems or {"flaky", "blocked"} & set(statuses) or not (stale or "ran" in statuses):
        sys.exit(FOUND_PROBLEMS)


def _record_from(sources: tuple[Path, ...], path: tuple[Path, ...], options: Options) -> None:
    done = harness.record_from(sources, path, options)
    for cell in done.recorded:
        _show(cell)
    for refusal in done.refused:
        where = f"{refusal.cell.case} {refusal.cell.env} {refusal.cell.device}"
        warn(f"{where}: refused: {refusal.reason}")
    for problem in done.problems:
        warn(problem)
    say(f"Recorded {len(done.recorded)} of {len(done.recorded) + len(done.refused)} cells.")
    if done.refused or done.problems or not done.recorded:
        sys.exit(FOUND_PROBLEMS)


def _show(cell: CellResult) -> None:
    say("\n".join(recorded_lines(cell)))
