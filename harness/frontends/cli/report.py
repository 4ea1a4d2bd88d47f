"""repro report"""

from pathlib import Path

import click

import harness
from harness.frontends.cli.shared import PATH, say, with_options
from harness.project.options import Options


@click.command()
@click.argument("results", nargs=-1, type=PATH)
@click.option("-o", "--output", type=PATH, metavar="FILE", help="By default reports/index.html.")
@click.option("--records-only", is_flag=True, help="Show the records even if there are runs.")
@click.option("--cases", type=PATH, multiple=True, help="Show these cases' records. Repeatable.")
@click.option("--save-times", is_flag=True, help="Also write times.yaml, which balances shards.")
@with_options("reports", "matrix", "records")
def report(
    results: tuple[Path, ...],
    output: Path | None,
    records_only: bool,
    cases: tuple[Path, ...],
    save_times: bool,
    options: Options,
) -> None:
    """Merge runs into one HTML page; with no runs, show the records.

    RESULTS are results files, or folders of them; by default reports/runs/. A damaged one is named,
    here and in the page, and left out.
    """
    page = harness.report(results, options, output=output, cases=cases, records_only=records_only)
    origin = f"runs merged: {page.runs}" if page.runs else "the records; nothing was run"
    say(f"Wrote {page.path} (cells: {page.cells}; {origin}).")
    if save_times:
        say(f"Wrote {harness.save_times(results, options)}.")
