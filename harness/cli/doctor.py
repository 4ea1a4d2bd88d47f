"""repro doctor"""

import click

import harness
from harness.cli.shared import say, with_options
from harness.plan import Options
from harness.present.terminal import columns


@click.command()
@with_options("matrix", "python")
def doctor(options: Options) -> None:
    """Say what this host has, and what is missing."""
    say("\n".join(columns(harness.doctor(options))))
