"""repro new"""

import shlex
from pathlib import Path
from typing import Any

import click

import harness
from harness.common.option_help import SANDBOX
from harness.frontends.cli.shared import (
    ONE_DEVICE,
    ONE_ENV,
    one_case_path,
    say,
    script_options,
    with_options,
)


@click.command()
@one_case_path
@click.option(
    "--script", metavar="FILE", help="A failing script, issue or notebook; - reads stdin."
)
@script_options
@click.option("--reduce", is_flag=True, help="Shrink the script first.")
@click.option("--prints", metavar="TEXT", help="The symptom, where it is a printed message.")
@click.option("--title", help="What goes wrong, in one line.")
@click.option("--source", help="The report's URL.")
@with_options("env", "device", "python", "matrix", *SANDBOX, env=ONE_ENV, device=ONE_DEVICE)
def new(path: Path, **keywords: Any) -> None:
    """Start a case in the new folder PATH, with a symptom proposed from a real run of --script."""
    draft = harness.new(path, **keywords)
    if draft.symptom:
        say(f"On {draft.env}: {draft.lines}\nProposed symptom: {draft.symptom.label}")
    for case in draft.alike:
        say(f"Warning: {case.id} already matches this error: {case.spec.title}")
    folder = shlex.quote(str(path))
    say(f"Wrote {path}. Put the fix and an assert in fixed.py, or delete it if there is none.")
    listing = "" if draft.is_listed else f" add {draft.env.release} to the matrix,"
    say(f"Fill in case.yaml,{listing} then run:")
    say(f"  repro record {folder} --env {draft.env}\n  repro check {folder}")
