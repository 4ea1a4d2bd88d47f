"""repro doctor"""

import click

import harness
from harness.frontends.cli.shared import say, with_options
from harness.presentation.terminal import columns
from harness.project.options import Options


@click.command()
@with_options("matrix", "python")
def doctor(options: Options) -> None:
    """Say what this host has, and what is missing."""
    say("\n".join(columns(harness.doctor(options))))
