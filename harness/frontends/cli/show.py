"""repro show"""

from pathlib import Path

import click

import harness
from harness.common.messages import Language
from harness.frontends.cli.shared import (
    cases_option,
    json_option,
    lang_option,
    say,
    say_json,
    with_options,
)
from harness.project.options import Options


@click.command()
@click.argument("case")
@cases_option
@json_option
@lang_option
@with_options("matrix", "records")
def show(
    case: str, cases: tuple[Path, ...], as_json: bool, language: Language, options: Options
) -> None:
    """Print a case: its cause, its fix and the releases that it affects.

    CASE is an id such as paddle/fluid-module-removed, or a case's folder.
    """
    details = harness.show(case, cases, options)
    if as_json:
        say_json(details.as_json(language))
    else:
        say(details.as_text(language))
