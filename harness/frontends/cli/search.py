"""repro search"""

from pathlib import Path
from typing import Any

import click

import harness
from harness.common.messages import Language, translate
from harness.frontends.cli.shared import (
    cases_option,
    json_option,
    lang_option,
    say,
    say_json,
    warn,
    with_options,
)


@click.command()
@click.argument("words", nargs=-1)
@click.option("--framework", metavar="NAME", help="Only this framework's cases.")
@click.option("--kind", metavar="KIND", help="Such as bug, misuse or api-change.")
@click.option("--tag", "tags", multiple=True, metavar="TAG", help="Repeatable; all must fit.")
@cases_option
@json_option
@lang_option
@with_options("env", "device", "matrix", "records")
def search(
    words: tuple[str, ...],
    cases: tuple[Path, ...],
    as_json: bool,
    language: Language,
    **keywords: Any,
) -> None:
    """List the cases for API names or a few words, in English or Chinese, best first.

    With no WORDS it lists all. --env keeps those that reproduce on that environment.
    """
    summaries = harness.search(" ".join(words), cases, **keywords)
    if as_json:
        say_json([summary.as_json(language) for summary in summaries])
    elif summaries:
        say("\n".join(summary.as_text(language) for summary in summaries))
        warn(translate("search.count", language, count=len(summaries)))
    else:
        say(translate("search.none", language))
