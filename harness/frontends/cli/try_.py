"""repro try"""

import sys
from pathlib import Path

import click

import harness
from harness.common.option_help import SANDBOX
from harness.frontends.cli.lang import lang_option
from harness.frontends.cli.shared import (
    COULD_NOT_RUN,
    PATH,
    json_option,
    say,
    say_json,
    script_options,
    with_options,
)
from harness.project.language import Language
from harness.project.options import Options

_JSON_KEYS = (
    "status",
    "ending",
    "line",
    "stdout",
    "seconds",
    "peak_mb",
    "group",
    "varies",
    "reason",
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
    file: str,
    framework: str | None,
    packages: tuple[str, ...],
    timeout: float,
    repeat: int,
    markdown: Path | None,
    language: Language,
    as_json: bool,
    options: Options,
) -> None:
    """Run a script on releases, and say how they differ. It needs no case.

    FILE is a script, an issue in Markdown, a notebook, or - for standard input. --env may name a
    release that the matrix does not list. Exits 0 whenever the script ran, however it ended.
    """
    tried = harness.try_script(
        file,
        options,
        framework=framework,
        packages=packages,
        timeout=timeout,
        repeat=repeat,
        markdown=None if markdown == Path("-") else markdown,
        language=language,
    )
    if as_json:
        runs = [
            {"env": str(run.target.env), "device": run.target.device}
            | {key: getattr(run, key) for key in _JSON_KEYS}
            for run in tried.runs
        ]
        cases = [each.case for each in tried.matches]
        known = {"cases": cases, "names": [each.as_json() for each in tried.names]}
        say_json({"runs": runs, "conclusion": tried.conclusion(language)} | known)
    else:
        say(tried.as_markdown(language) if markdown == Path("-") else tried.as_text(language))
    sys.exit(0 if tried.groups else COULD_NOT_RUN)
