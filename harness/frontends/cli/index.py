"""repro index"""

import sys
from collections import Counter

import click

import harness
from harness.api.indexing import Indexed
from harness.frontends.cli.shared import COULD_NOT_RUN, FOUND_PROBLEMS, say, warn, with_options
from harness.project.options import Options


@click.command()
@click.argument("names", nargs=-1)
@click.option("--force", is_flag=True, help="Walk again even where the index is up to date.")
@click.option("--verify", is_flag=True, help="Check the index against real imports instead.")
@click.option("--count", type=click.IntRange(1), default=500, help="Names to check per release.")
@click.option("--seed", default=0, help="Chooses the names to check.")
@with_options("env", "matrix", "allow_write", "no_sandbox")
def index(
    names: tuple[str, ...], force: bool, verify: bool, count: int, seed: int, options: Options
) -> None:
    """Record which names each release has, in names/ beside the matrix.

    NAMES are values of --env; all by default. Exits 1 if --verify finds a disagreement.
    """
    options = options.model_copy(update={"env": (*names, *options.env)})
    done = harness.index(options, force=force, verify=verify, count=count, seed=seed)
    for each in done:
        (warn if each.problem else say)(f"{each.env}: {each.problem or _state(each)}")
        for tried in (it for it in each.tried if it.disagrees):
            say(f"  {tried.name}: indexed as {tried.indexed.value}, really {tried.real.value}")
    if any(each.problem for each in done):
        sys.exit(COULD_NOT_RUN)
    sys.exit(0 if all(each.passed for each in done) else FOUND_PROBLEMS)


def _state(done: Indexed) -> str:
    if not done.tried:
        return "indexed" if done.walked else "up to date"
    names = Counter(each.real.value for each in done.tried if "(" not in each.name)
    words = Counter(each.real.value for each in done.tried if "(" in each.name)
    return (
        f"{sum(each.disagrees for each in done.tried)} disagreements in {names.total()} names "
        f"({names['absent']} absent) and {words.total()} keywords "
        f"({words['absent']} absent, {words['unknown']} could not be tried)"
    )
