"""repro new"""

import shlex
from pathlib import Path

import click

import harness
from harness.cli.shared import (
    PATH,
    one_case_path,
    say,
    with_options,
)
from harness.plan import Options


@click.command()
@one_case_path
@click.option("--script", type=PATH, help="A script that fails.")
@click.option("--framework", help="By default the one that the script, --env or PATH names.")
@click.option("--title", help="What goes wrong, in one line.")
@click.option("--source", help="The report's URL.")
@click.option("--timeout", type=click.IntRange(1), help="Seconds; 60 by default.")
@with_options("env", "device", "python", "matrix")
def new(
    path: Path,
    script: Path | None,
    framework: str | None,
    title: str | None,
    source: str | None,
    timeout: int | None,
    options: Options,
) -> None:
    """Start a case in the new folder PATH, with a symptom proposed from a real run of --script."""
    draft = harness.new(
        path,
        options,
        script=script,
        framework=framework,
        title=title,
        source=source,
        timeout=timeout,
    )
    if draft.symptom:
        say(f"On {draft.env}: {draft.lines}\nProposed symptom: {draft.symptom.label}")
    for case in draft.alike:
        say(f"Warning: {case.id} already matches this error: {case.spec.title}")
    folder = shlex.quote(str(path))
    say(f"Wrote {path}. Put the fix and an assert in fixed.py, fill in case.yaml, then run:")
    say(f"  repro record {folder} --env {draft.env}\n  repro check {folder}")
