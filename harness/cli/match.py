"""repro match"""

from pathlib import Path
from typing import BinaryIO

import click

import harness
from harness.cli.shared import cases_option, json_option, say, say_json, warn, with_options
from harness.encoding import read_chunks
from harness.plan import Options


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@cases_option
@json_option
@with_options("matrix", "records")
def match(file: BinaryIO, cases: tuple[Path, ...], as_json: bool, options: Options) -> None:
    """Find the known errors in a traceback, log or post, and show their fixes.

    FILE may be - for stdin, which is the default. Exits 0 whether or not anything matches.
    """
    if file.isatty():
        warn("Paste the text, then press Ctrl-D on a new line (Ctrl-Z and Enter on Windows).")
    answers = harness.match(read_chunks(file), cases, options)
    if as_json:
        say_json([answer.as_json() for answer in answers])
    else:
        say(
            "\n\n".join(answer.as_text() for answer in answers) or "No match among the known cases."
        )
