"""repro bisect"""

import sys
from pathlib import Path
from typing import Any

import click

import harness
from harness.common.option_help import SANDBOX
from harness.frontends.cli.shared import (
    COULD_NOT_RUN,
    ONE_DEVICE,
    json_option,
    one_case_path,
    say,
    say_json,
    script_options,
    with_options,
)
from harness.presentation.terminal import columns, one_line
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
@with_options("env", "device", "matrix", "records", "disruptive", *SANDBOX, device=ONE_DEVICE)
def bisect(path: Path, as_json: bool, **keywords: Any) -> None:
    """Find the releases in which an error begins and ends.

    PATH is a case, or what `repro try` takes. --env names a release on which that fails.
    Exits 2 if no release gave an answer.
    """
    result = harness.bisect(path, **keywords)
    if as_json:
        rows = [StoredCell.of(cell).model_dump(include=_JSON_KEYS) for cell in result.releases]
        say_json({"releases": rows, "not_run": result.not_run, "conclusion": result.conclusion})
    else:
        say("\n".join(columns([str(cell.version), one_line(cell)] for cell in result.releases)))
        if result.not_run:
            say(f"Not run: {', '.join(result.not_run)}. --sweep runs them all.")
        say(f"\n{result.conclusion}")
    if not result.has_answer:
        sys.exit(COULD_NOT_RUN)
