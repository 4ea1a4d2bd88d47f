"""repro search"""

from pathlib import Path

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
from harness.project.options import Options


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
    framework: str | None,
    kind: str | None,
    tags: tuple[str, ...],
    cases: tuple[Path, ...],
    as_json: bool,
    language: Language,
    options: Options,
) -> None:
    """List the cases for API names or a few words, in English or Chinese, best first.

    With no WORDS it lists all. --env keeps those that reproduce on that environment.
    """
    query = " ".join(words)
    found = harness.search(query, cases, options, framework=framework, kind=kind, tags=tags)
    if as_json:
        say_json([each.as_json(language) for each in found])
    elif found:
        say("\n".join(each.as_text(language) for each in found))
        warn(translate("search.count", language, count=len(found)))
    else:
        say(translate("search.none", language))
