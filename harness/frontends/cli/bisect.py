"""repro bisect"""

import sys
from pathlib import Path

import click

import harness
from harness.common.option_help import SANDBOX
from harness.frontends.cli.shared import (
    COULD_NOT_RUN,
    json_option,
    one_case_path,
    say,
    say_json,
    script_options,
    with_options,
)
from harness.presentation.terminal import columns, one_line
from harness.project.options import Options
from harness.verdicts.results.stored import StoredCell

_JSON_KEYS = {"version", "status", "error", "fix", "symptom", "broken_failure", "reason"}


@click.command()
@one_case_path
@click.option("--sweep", is_flag=True, help="Run every release: an error can come and go again.")
@click.option("--versions", default="", metavar="RANGE", help="Only these, such as '>=2,<3'.")
@click.option("--pre", is_flag=True, help="Include pre-releases.")
@click.option("--builds", is_flag=True, help="Search the nightly index's builds, not releases.")
@script_options
@json_option
@with_options("env", "device", "matrix", "records", "disruptive", *SANDBOX)
def bisect(
    path: Path,
    sweep: bool,
    versions: str,
    pre: bool,
    builds: bool,
    as_json: bool,
    framework: str | None,
    packages: tuple[str, ...],
    timeout: float,
    options: Options,
) -> None:
    """Find the releases in which an error begins and ends.

    PATH is a case, or what `repro try` takes. --env names a release on which that fails.
    Exits 2 if no release gave an answer.
    """
    found = harness.bisect(
        path,
        options,
        versions=versions,
        sweep=sweep,
        pre=pre,
        builds=builds,
        framework=framework,
        packages=packages,
        timeout=timeout,
    )
    if as_json:
        rows = [StoredCell.of(cell).model_dump(include=_JSON_KEYS) for cell in found.releases]
        say_json({"releases": rows, "not_run": found.not_run, "conclusion": found.conclusion})
    else:
        say("\n".join(columns([str(cell.version), one_line(cell)] for cell in found.releases)))
        if found.not_run:
            say(f"Not run: {', '.join(found.not_run)}. --sweep runs them all.")
        say(f"\n{found.conclusion}")
    if not found.has_answer:
        sys.exit(COULD_NOT_RUN)
