"""repro reduce"""

from pathlib import Path

import click

import harness
from harness.frontends.cli.shared import PATH, script_options, warn, with_options
from harness.project.options import Options

_SECONDS = click.FloatRange(0, min_open=True)
_STOPPED = {"budget": "The budget ran out", "interrupted": "Stopped by Ctrl-C"}


@click.command()
@click.argument("file")
@click.option("-o", "--output", type=PATH, metavar="FILE", help="By default standard output.")
@script_options
@click.option("--budget", type=_SECONDS, metavar="SECONDS", help="Then keep the best so far.")
@with_options("env", "device", "python", "matrix", "fresh", "allow_network", "no_sandbox")
def reduce(
    file: str,
    output: Path | None,
    framework: str | None,
    packages: tuple[str, ...],
    timeout: float,
    budget: float | None,
    options: Options,
) -> None:
    """Shrink a script while it keeps failing in the same way.

    FILE is a script, an issue in Markdown, a notebook, or - for standard input. Ctrl-C keeps the
    best so far.
    """
    found = harness.reduce(
        file,
        options,
        output=output,
        framework=framework,
        packages=packages,
        timeout=timeout,
        budget=budget,
    )
    if output is None:
        click.echo(found.code.encode(), nl=False)  # Python reads UTF-8, whatever the locale
    warn(
        f"From {found.lines_before} lines to {found.lines}, "
        f"in {found.runs} runs and {found.seconds:.0f} s."
    )
    if found.stopped:
        warn(f"{_STOPPED[found.stopped]}; this is the best so far.")
    if found.cautious:
        warn("All that leads to the failure was kept, since deleting it could fail alike.")
    how = "In a new interpreter" if found.confirmed else "Not confirmed in a new interpreter"
    warn(f"{how} on {found.target}: {found.failure}")
    if output is not None:
        warn(f"Wrote {output}.")
    if found.stopped == "interrupted":
        raise KeyboardInterrupt
