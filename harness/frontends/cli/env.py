"""repro env"""

import shlex
import sys
from pathlib import Path

import click

import harness
from harness.api.environments import Prepared
from harness.common.text import size
from harness.frontends.cli.shared import (
    FOUND_PROBLEMS,
    ONE_DEVICE,
    PATH,
    cases_option,
    env_names,
    say,
    warn,
    with_envs,
    with_options,
)
from harness.presentation.terminal import columns
from harness.project.options import Options

_arch_option = click.option("--arch", help="x86_64 or aarch64; by default this host's.")


@click.group()
def env() -> None:
    """List, lock, build, run in, pack and prune environments. NAMES are values of --env."""


@env.command("list")
@env_names
@cases_option
@with_options("env", "device", "shard", "matrix")
def list_(names: tuple[str, ...], cases: tuple[Path, ...], options: Options) -> None:
    """Show environments (all by default), what they download, and what they take on disk."""
    listing = harness.list_envs(cases, with_envs(names, options))
    rows = [
        [str(e.target.env), e.target.device, e.python, e.download, e.state]
        for e in listing.environments
    ]
    say("\n".join(columns([["environment", "device", "python", "download", "state"], *rows])))
    say(f"Together: {listing.download} to download; {size(listing.bytes_on_disk)} on disk so far.")
    say(f"Cache: {listing.cache}")


@env.command()
@env_names
@cases_option
@with_options("env", "device", "matrix")
@click.option("--upgrade", is_flag=True, help="Resolve again even where the lock is up to date.")
@_arch_option
def lock(
    names: tuple[str, ...],
    cases: tuple[Path, ...],
    upgrade: bool,
    arch: str | None,
    options: Options,
) -> None:
    """Write missing and outdated locks, for environments (all by default) and cases' pins."""
    _finish(harness.lock_envs(cases, with_envs(names, options), upgrade=upgrade, arch=arch))


@env.command()
@env_names
@cases_option
@with_options("env", "device", "shard", "matrix", "python", "allow_write", "no_sandbox")
def build(names: tuple[str, ...], cases: tuple[Path, ...], options: Options) -> None:
    """Build environments (the latest by default), check their health, and print their Python."""
    prepared = harness.build_envs(cases, with_envs(names, options))
    if healthy := [built.target for built in prepared if built.python]:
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
@with_options("device", "matrix", "python", device=ONE_DEVICE)
def run(name: str, command: tuple[str, ...], options: Options) -> None:
    """Run a command in an environment, here and on this terminal, and exit with its code.

    \b
    repro env run paddle-3.0.0 -- python train.py --epochs 1
    """
    sys.exit(harness.run_in_env(name, command, options))


@env.command()
@env_names
@with_options("env", "matrix")
def prune(names: tuple[str, ...], options: Options) -> None:
    """Remove downloads and the named environments; with no names, what the matrix no longer uses.

    Whatever a run is using is left.
    """
    for name, removed in harness.prune_envs(with_envs(names, options)):
        say(f"{name}: {'removed' if removed else 'in use, left'}")


@env.command()
@env_names
@click.option("--output", type=PATH, required=True, metavar="FILE", help="The pack to write.")
@_arch_option
@cases_option
@with_options("env", "device", "shard", "matrix")
def pack(
    names: tuple[str, ...],
    output: Path,
    arch: str | None,
    cases: tuple[Path, ...],
    options: Options,
) -> None:
    """Write environments (the latest by default) to one file, for a host with no network."""
    written = harness.pack_envs(output, cases, with_envs(names, options), arch=arch)
    for target in written.targets:
        say(f"{target.env} on {target.device}: packed")
    say(f"{written.path}: {written.files} files for {written.platform}, {size(written.bytes)}")


@env.command()
@click.argument("file", type=PATH)
@cases_option
@with_options("matrix")
def unpack(file: Path, cases: tuple[Path, ...], options: Options) -> None:
    """Check a pack, and build its environments without a network."""
    _finish(harness.unpack_envs(file, cases, options), "built")


def _finish(prepared: list[Prepared], done: str = "healthy") -> None:
    """Print each environment's state, and exit with 1 if any has a problem."""
    for entry in prepared:
        state = entry.problem or (f"{done}, {entry.python}" if entry.python else "locked")
        (warn if entry.problem else say)(f"{entry.target.env} on {entry.target.device}: {state}")
    sys.exit(FOUND_PROBLEMS if any(entry.problem for entry in prepared) else 0)
