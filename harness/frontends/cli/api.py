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
    """Which releases have a name, and where a name of that spelling lives in the others.

    NAME is like paddle.Tensor.item, or 'paddle.sum(axis)' for a keyword. Installs nothing.
    """
    found = harness.lookup(name, options)
    if as_json:
        say_json(found.as_json())
    else:
        say(describe(found, language))
