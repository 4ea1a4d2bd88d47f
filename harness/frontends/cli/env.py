"""repro env"""

import shlex
import sys
from pathlib import Path

import click

import harness
from harness.api.environments import Prepared
from harness.common.text import size
from harness.frontends.cli.pack import arch_option, pack, unpack
from harness.frontends.cli.shared import FOUND_PROBLEMS, cases_option, say, warn, with_options
from harness.presentation.terminal import columns
from harness.project.options import Options

_names = click.argument("names", nargs=-1)


@click.group()
def env() -> None:
    """List, lock, build, run in, pack and prune environments. NAMES are values of --env."""


env.add_command(pack)
env.add_command(unpack)


@env.command("list")
@_names
@cases_option
@with_options("env", "device", "shard", "matrix")
def list_(names: tuple[str, ...], cases: tuple[Path, ...], options: Options) -> None:
    """Show environments (all by default), what they download, and what they take on disk."""
    found = harness.list_envs(cases, _named(names, options))
    rows = [
        [str(e.target.env), e.target.device, e.python, e.download, e.state]
        for e in found.environments
    ]
    say("\n".join(columns([["environment", "device", "python", "download", "state"], *rows])))
    say(f"Together: {found.download} to download; {size(found.bytes_on_disk)} on disk so far.")
    say(f"Cache: {found.cache}")


@env.command()
@_names
@cases_option
@with_options("env", "device", "matrix")
@click.option("--upgrade", is_flag=True, help="Resolve again even where the lock is up to date.")
@arch_option
def lock(
    names: tuple[str, ...],
    cases: tuple[Path, ...],
    upgrade: bool,
    arch: str | None,
    options: Options,
) -> None:
    """Write missing and outdated locks, for environments (all by default) and cases' pins."""
    _finish(harness.lock_envs(cases, _named(names, options), upgrade=upgrade, arch=arch))


@env.command()
@_names
@cases_option
@with_options("env", "device", "shard", "matrix", "python", "allow_write", "no_sandbox")
def build(names: tuple[str, ...], cases: tuple[Path, ...], options: Options) -> None:
    """Build environments (the latest by default), check their health, and print their Python."""
    prepared = harness.build_envs(cases, _named(names, options))
    if healthy := [each.target for each in prepared if each.python]:
        target = healthy[-1]
        given = {
            "device": target.device if target.device != "cpu" else None,
            "matrix": options.matrix,
            "python": options.python,
        }
        flags = [f"--{name}={value}" for name, value in given.items() if value]
        command = shlex.join(["repro", "env", "run", str(target.env), *flags, "--", "python"])
        warn(f"To start Python with its libraries on the path: {command}")
    _finish(prepared)


@env.command()
@click.argument("name")
@click.argument("command", nargs=-1, required=True)
@with_options("device", "matrix", "python")
def run(name: str, command: tuple[str, ...], options: Options) -> None:
    """Run a command in an environment, here and on this terminal, and exit with its code.

    \b
    repro env run paddle-3.0.0 -- python train.py --epochs 1
    """
    sys.exit(harness.run_in_env(name, command, options))


@env.command()
@_names
@with_options("env", "matrix")
def prune(names: tuple[str, ...], options: Options) -> None:
    """Remove downloads and the named environments; with no names, what the matrix no longer uses.

    Whatever a run is using is left.
    """
    for name, removed in harness.prune_envs(_named(names, options)):
        say(f"{name}: {'removed' if removed else 'in use, left'}")


def _named(names: tuple[str, ...], options: Options) -> Options:
    return options.model_copy(update={"env": (*names, *options.env)})


def _finish(prepared: list[Prepared]) -> None:
    for each in prepared:
        state = each.problem or (f"healthy, {each.python}" if each.python else "locked")
        (warn if each.problem else say)(f"{each.target.env} on {each.target.device}: {state}")
    sys.exit(FOUND_PROBLEMS if any(each.problem for each in prepared) else 0)
