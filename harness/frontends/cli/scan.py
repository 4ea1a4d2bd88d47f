"""repro scan"""

import sys
from pathlib import Path
from typing import Any

import click

import harness
from harness.common.messages import Language
from harness.frontends.cli.shared import (
    FOUND_PROBLEMS,
    ONE_DEVICE,
    PATH,
    cases_option,
    json_option,
    lang_option,
    say,
    say_json,
    warn,
    with_options,
)
from harness.presentation.scan import scan_lines, scan_warnings


@click.command()
@click.argument("path", nargs=-1, required=True, type=PATH)
@click.option("--to", required=True, metavar="ENV", help="The release to move to.")
@click.option("--from", "source", metavar="ENV", help="Leave out what this release has too.")
@cases_option
@json_option
@lang_option
@with_options("device", "matrix", "records", device=ONE_DEVICE)
def scan(path: tuple[Path, ...], as_json: bool, language: Language, **keywords: Any) -> None:
    """Say what another release would break in your Python files and notebooks.

    Runs and installs nothing. Exits 1 if it finds something.
    """
    result = harness.scan(path, **keywords)
    for warning in scan_warnings(result, language):
        warn(warning)
    if as_json:
        say_json([finding.as_json() for finding in result.findings])
    else:
        say("\n".join(scan_lines(result, language)))
    sys.exit(FOUND_PROBLEMS if result.findings else 0)
