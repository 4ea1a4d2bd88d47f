"""The --lang option. A command gets it as `language`."""

import click

from harness.project.language import LANGUAGES, locale_language

lang_option = click.option(
    "--lang",
    "language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default=locale_language,
    help="The language of the answer; by default the locale's.",
)
