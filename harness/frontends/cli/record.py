"""repro record"""

import sys
import textwrap
from pathlib import Path

import click

import harness
from harness.common.option_help import SANDBOX
from harness.frontends.cli.shared import FOUND_PROBLEMS, PATH, case_paths, say, warn, with_options
from harness.presentation.terminal import table
from harness.project.case import VARIANTS
from harness.project.options import Options
from harness.verdicts.results.model import CellResult, NotRun


@click.command()
@case_paths
@with_options(
    *("env", "device", "python", "matrix", "records", "results", "reports"),
    *("shard", "fresh", "disruptive", "workers", *SANDBOX),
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
    for each in done.refused:
        warn(f"{each.cell.case} {each.cell.env} {each.cell.device}: refused: {each.reason}")
    for problem in done.problems:
        warn(problem)
    say(f"Recorded {len(done.recorded)} of {len(done.recorded) + len(done.refused)} cells.")
    if done.refused or done.problems or not done.recorded:
        sys.exit(FOUND_PROBLEMS)


def _show(cell: CellResult) -> None:
    """Show the lines behind anything that should be read before it is committed."""
    say(f"{cell.case} {cell.env} {cell.device}: {cell.outcome or f'{cell.status}: {cell.reason}'}")
    if isinstance(cell, NotRun):
        return
    for name in VARIANTS:
        now, before = cell.evidence(name).packages, cell.evidence(name).moved
        moved = [f"{each} {old} -> {now[each] or 'removed'}" for each, old in before.items()]
        added = [f"{each} {version}" for each, version in now.items() if each not in before]
        if moved:
            say(f"    {name}.py moves {', '.join(moved)}")
        if added:
            say(f"    {name}.py adds {textwrap.shorten(', '.join(added), 200)}")
    if cell.replaced and cell.replaced != cell.outcome:
        say(f"    was: {cell.replaced}")
    if cell.outcome is None:
        say("\n".join(f"    once: {attempt}" for attempt in cell.attempts))
        return
    for line in cell.broken.lines.splitlines()[:3] if cell.outcome.broken_failure else ():
        say(f"    broken.py | {line}")
    for line in cell.fixed.lines.splitlines()[:3] if cell.outcome.fixed_failure else ():
        say(f"    fixed.py | {line}")
