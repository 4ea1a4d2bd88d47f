"""repro index"""

import sys
from collections import Counter
from typing import Any

import click

import harness
from harness.api.indexing import Indexed
from harness.frontends.cli.shared import (
    COULD_NOT_RUN,
    FOUND_PROBLEMS,
    env_names,
    say,
    warn,
    with_envs,
    with_options,
)
from harness.project.options import Options


@click.command()
@env_names
@click.option("--force", is_flag=True, help="Walk again even where the index is up to date.")
@click.option("--verify", is_flag=True, help="Check the index against real imports instead.")
@click.option("--count", type=click.IntRange(1), default=500, help="Names to check per release.")
@click.option("--seed", default=0, help="Chooses the names to check.")
@with_options("env", "matrix", "allow_write", "no_sandbox")
def index(names: tuple[str, ...], options: Options, **keywords: Any) -> None:
    """Record which names each release has, in names/ beside the matrix.

    NAMES are values of --env; all by default. Exits 1 if --verify finds a disagreement.
    """
    releases = harness.index(with_envs(names, options), **keywords)
    for release in releases:
        (warn if release.problem else say)(f"{release.env}: {release.problem or _state(release)}")
        for tried in (tried for tried in release.tried if tried.disagrees):
            say(f"  {tried.name}: indexed as {tried.indexed.value}, really {tried.real.value}")
    if any(release.problem for release in releases):
        sys.exit(COULD_NOT_RUN)
    sys.exit(0 if all(release.passed for release in releases) else FOUND_PROBLEMS)


def _state(release: Indexed) -> str:
    if not release.tried:
        return "indexed" if release.walked else "up to date"
    names = Counter(tried.real.value for tried in release.tried if "(" not in tried.name)
    words = Counter(tried.real.value for tried in release.tried if "(" in tried.name)
    return (
        f"{sum(tried.disagrees for tried in release.tried)} disagreements in {names.total()} names "
        f"({names['absent']} absent) and {words.total()} keywords "
        f"({words['absent']} absent, {words['unknown']} could not be tried)"
    )
