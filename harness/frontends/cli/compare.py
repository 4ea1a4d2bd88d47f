"""repro compare"""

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
from harness.presentation.comparison import comparison_json, comparison_lines
from harness.project.options import Options

_DEVICES = (
    "The devices to compare: cpu, gpu, ascend or all. By default the CPU for an environment, "
    "and all for a results file. Repeatable."
)


@click.command()
@click.argument("a")
@click.argument("b")
@cases_option
@json_option
@lang_option
@with_options("device", "matrix", "records", device=_DEVICES)
def compare(
    a: str, b: str, cases: tuple[Path, ...], as_json: bool, language: Language, options: Options
) -> None:
    """Say what moving from A to B gains and loses. Each is an environment or a results file."""
    pairs = harness.compare(a, b, cases, options)
    if as_json:
        say_json(comparison_json(pairs, language))
    else:
        say("\n".join(comparison_lines(pairs, a, b, language)))
