"""repro try"""

import sys
from pathlib import Path
from typing import Any

import click

import harness
from harness.common.messages import Language
from harness.common.option_help import SANDBOX
from harness.frontends.cli.shared import (
    COULD_NOT_RUN,
    PATH,
    json_option,
    lang_option,
    say,
    say_json,
    script_options,
    with_options,
)


@click.command("try")
@click.argument("file", default="-")
@script_options
@click.option("--repeat", type=click.IntRange(1), default=1, metavar="N", help="Runs per release.")
@click.option(
    "--markdown", type=PATH, metavar="FILE", help="Write the answer for an issue; - prints it."
)
@lang_option
@json_option
@with_options("env", "device", "python", "matrix", "records", "workers", *SANDBOX)
def try_(
    file: str, markdown: Path | None, language: Language, as_json: bool, **keywords: Any
) -> None:
    """Run a script on releases, and say how they differ. It needs no case.

    FILE is a script, an issue in Markdown, a notebook, or - for standard input. --env may name a
    release that the matrix does not list. Exits 0 whenever the script ran, however it ended.
    """
    output = None if markdown == Path("-") else markdown
    tried = harness.try_script(file, markdown=output, language=language, **keywords)
    if as_json:
        say_json(tried.as_json(language))
    else:
        say(tried.as_markdown(language) if markdown == Path("-") else tried.as_text(language))
    sys.exit(0 if tried.groups else COULD_NOT_RUN)
