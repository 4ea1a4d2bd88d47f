"""repro schema"""

import json

import click

from harness.project.schema import MODELS, json_schema


@click.command()
@click.argument("file", type=click.Choice(list(MODELS)))
def schema(file: str) -> None:
    """Print the JSON Schema of case.yaml or matrix.yaml."""
    click.echo(json.dumps(json_schema(file), indent=1))
