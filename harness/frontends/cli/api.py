"""repro api"""

import click

import harness
from harness.common.messages import Language
from harness.frontends.cli.shared import json_option, lang_option, say, say_json, with_options
from harness.presentation.name_history import describe
from harness.project.options import Options


@click.command()
@click.argument("name")
@json_option
@lang_option
@with_options("matrix")
def api(name: str, as_json: bool, language: Language, options: Options) -> None:
    """Say which releases have a name, and where the others have one of the same spelling.

    NAME is like paddle.Tensor.item, or 'paddle.sum(axis)' for a keyword. Installs nothing.
    """
    history = harness.lookup(name, options)
    if as_json:
        say_json(history.as_json())
    else:
        say(describe(history, language))
