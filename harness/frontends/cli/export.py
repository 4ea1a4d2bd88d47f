"""repro export"""

from pathlib import Path

import click

import harness
from harness.frontends.cli.shared import ONE_ENV, PATH, one_case_path, say, with_options
from harness.project.options import Options


@click.command()
@one_case_path
@click.option("--output", "-o", type=PATH, help="A new folder; export-NAME by default.")
@with_options("env", "matrix", "records", env=ONE_ENV)
def export(path: Path, output: Path | None, options: Options) -> None:
    """Write a case with its requirements, commands and a report, to run without the harness."""
    folder, env = harness.export(path, options, output=output)
    say(f"Wrote {folder} for {env}. README.md is the report; run.sh runs it.")
