"""repro reduce"""

from pathlib import Path
from typing import Any

import click

import harness
from harness.frontends.cli.shared import (
    ONE_DEVICE,
    ONE_ENV,
    PATH,
    script_options,
    warn,
    with_options,
)

_SECONDS = click.FloatRange(0, min_open=True)
_OPTIONS = ("env", "device", "python", "matrix", "fresh", "allow_network", "no_sandbox")
_STOPPED = {"budget": "The budget ran out", "interrupted": "Stopped by Ctrl-C"}


@click.command()
@click.argument("file")
@click.option("-o", "--output", type=PATH, metavar="FILE", help="By default standard output.")
@script_options
@click.option("--budget", type=_SECONDS, metavar="SECONDS", help="Then keep the best so far.")
@with_options(*_OPTIONS, env=ONE_ENV, device=ONE_DEVICE)
def reduce(file: str, output: Path | None, **keywords: Any) -> None:
    """Shrink a script while it keeps failing in the same way.

    FILE is a script, an issue in Markdown, a notebook, or - for standard input. Ctrl-C keeps the
    best so far.
    """
    reduced = harness.reduce(file, output=output, **keywords)
    if output is None:
        click.echo(reduced.code.encode(), nl=False)  # Python reads UTF-8, whatever the locale
    warn(
        f"From {reduced.lines_before} lines to {reduced.lines}, "
        f"in {reduced.runs} runs and {reduced.seconds:.0f} s."
    )
    if reduced.stopped:
        warn(f"{_STOPPED[reduced.stopped]}; this is the best so far.")
    if reduced.cautious:
        warn("All that leads to the failure was kept, since deleting it could fail alike.")
    how = "In a new interpreter" if reduced.confirmed else "Not confirmed in a new interpreter"
    warn(f"{how} on {reduced.target}: {reduced.failure}")
    if output is not None:
        warn(f"Wrote {output}.")
    if reduced.stopped == "interrupted":
        raise KeyboardInterrupt
