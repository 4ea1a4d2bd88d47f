"""The options, exit codes and output that the commands have in common.

A command takes the options that it only hands on to its API function as `**keywords`.
"""

import functools
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from harness.common.host import usable_cores
from harness.common.messages import LANGUAGES, locale_language
from harness.common.option_help import HELP, REPEATABLE
from harness.common.text import printable
from harness.project.options import Options

Command = Callable[..., None]

FOUND_PROBLEMS = 1
COULD_NOT_RUN = 2

ONE_DEVICE = "The one device to use: cpu (the default), gpu or ascend."
ONE_ENV = "The one environment to use, such as paddle-3.3.1."

PATH = click.Path(path_type=Path)
case_paths = click.argument("path", nargs=-1, type=PATH)
one_case_path = click.argument("path", type=PATH)
cases_option = click.option(
    "--cases",
    multiple=True,
    type=PATH,
    help="By default repros/, else the shipped cases. Repeatable.",
)
env_names = click.argument("names", nargs=-1)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
lang_option = click.option(
    "--lang",
    "language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default=locale_language,
    help="The language of the answer; by default the locale's.",
)


def script_options(command: Command) -> Command:
    """Add the options of the commands that run a user's script."""
    seconds = click.FloatRange(0, min_open=True)
    options = (
        click.option(
            "--timeout", type=seconds, default=60, metavar="SECONDS", help="For one run; 60."
        ),
        click.option(
            "--with", "packages", multiple=True, metavar="REQ", help="Install this too. Repeatable."
        ),
        click.option("--framework", help="By default the one that the script or --env names."),
    )
    return functools.reduce(lambda decorated, option: option(decorated), options, command)


def with_options(*names: str, **own_help: str) -> Callable[[Command], Command]:
    """Add these fields of Options to a command, which gets them together as `options`.

    `own_help` replaces the usual help of an option that this command treats differently.
    """

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def gathered(**given: object) -> None:
            chosen: dict[str, Any] = {name: value for name in names if (value := given.pop(name))}
            command(options=Options.model_construct(None, **chosen), **given)  # click checked them

        decorated: Command = gathered
        for name in reversed(names):
            decorated = _option(name, own_help.get(name))(decorated)
        return decorated

    return decorate


def with_envs(names: tuple[str, ...], options: Options) -> Options:
    """Return the options with the command's arguments as further values of --env."""
    return options.model_copy(update={"env": (*names, *options.env)})


def say(text: str = "") -> None:
    click.echo(printable(text))


def say_json(value: object) -> None:
    click.echo(json.dumps(value, indent=1))


def warn(text: str) -> None:
    """Print progress or a problem to stderr, so that stdout stays fit for a pipe."""
    click.echo(printable(text), err=True)


def _option(name: str, own_help: str | None) -> Callable[[Command], Command]:
    if name == "workers":
        text = "Cells to run at once: a number, or auto."
        return click.option("-n", name, default="1", metavar="N", callback=_workers, help=text)
    metavar, text = HELP[name][0], own_help or HELP[name][1]
    flag = f"--{name.replace('_', '-')}"
    if metavar is None:
        return click.option(flag, is_flag=True, help=text)
    kind = PATH if metavar in ("FILE", "DIR") or name == "allow_write" else str
    return click.option(flag, type=kind, multiple=name in REPEATABLE, metavar=metavar, help=text)


def _workers(_context: click.Context, _option: click.Parameter, typed: str) -> int:
    if typed == "auto":
        return usable_cores()
    if not typed.isdecimal():
        raise click.BadParameter("give a number, or auto")
    return max(int(typed), 1)
