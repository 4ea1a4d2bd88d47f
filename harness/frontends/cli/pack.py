"""repro env pack, and repro env unpack"""

import sys
from pathlib import Path

import click

import harness
from harness.common.text import size
from harness.frontends.cli.shared import FOUND_PROBLEMS, PATH, cases_option, say, warn, with_options
from harness.project.options import Options

arch_option = click.option("--arch", help="x86_64 or aarch64; by default this host's.")


@click.command()
@click.argument("names", nargs=-1)
@click.option("--output", type=PATH, required=True, metavar="FILE", help="The pack to write.")
@arch_option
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
    named = options.model_copy(update={"env": (*names, *options.env)})
    made = harness.pack_envs(output, cases, named, arch=arch)
    for target in made.targets:
        say(f"{target.env} on {target.device}: packed")
    say(f"{made.path}: {made.files} files for {made.platform}, {size(made.bytes)}")


@click.command()
@click.argument("file", type=PATH)
@cases_option
@with_options("matrix")
def unpack(file: Path, cases: tuple[Path, ...], options: Options) -> None:
    """Check a pack, and build its environments without a network."""
    built = harness.unpack_envs(file, cases, options)
    for each in built:
        state = each.problem or f"built, {each.python}"
        (warn if each.problem else say)(f"{each.target.env} on {each.target.device}: {state}")
    sys.exit(FOUND_PROBLEMS if any(each.problem for each in built) else 0)
