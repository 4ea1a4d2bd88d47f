"""List, lock, build and prune environments, and describe the host."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from harness import paths
from harness.api.arguments import DEFAULTS, Paths, as_paths, public
from harness.devices.detect import detect
from harness.disk import disk_use
from harness.envs import mirrors, native, platform
from harness.envs.environments import Environments
from harness.envs.layers import Layer, download_size
from harness.envs.recipes import Request
from harness.errors import HarnessError
from harness.files.case import VARIANTS
from harness.files.catalog import matrix_for
from harness.files.corpus import Case, load_cases
from harness.host import usable_cores
from harness.keys import EnvKey, Target
from harness.pipeline.runner import ScriptRunner
from harness.plan import Options, Planner, allows, parse_device
from harness.selection import select_envs
from harness.text import size


@dataclass(frozen=True)
class Listed:
    target: Target
    python: str
    download: str
    state: Literal["not locked", "locked", "built"]


@dataclass(frozen=True)
class Listing:
    environments: tuple[Listed, ...]
    download: str
    bytes_on_disk: int
    cache: Path


@dataclass(frozen=True)
class Prepared:
    target: Target
    problem: str | None = None
    python: Path | None = None


@public
def list_envs(cases: Paths = (), options: Options = DEFAULTS) -> Listing:
    """What each environment downloads, and whether it is built. All of them by default."""
    environments, targets, _ = _select(cases, options, "all")
    cache, rows = environments.cache, []
    layers: list[Layer] = []
    for each in (environments.locked(target) for target in targets if target.env.release):
        python = each.recipe.packages.python
        if not each.is_locked:
            rows.append(Listed(each.target, python, "", "not locked"))
            continue
        layers += each.layers
        built = all(cache.is_built(layer.name) for layer in each.layers)
        rows.append(
            Listed(each.target, python, download_size(each.layers), "built" if built else "locked")
        )
    on_disk = disk_use(*{cache.folder(layer.name) for layer in layers})
    return Listing(tuple(rows), download_size(layers), on_disk, cache.root)


@public
def lock_envs(
    cases: Paths = (), options: Options = DEFAULTS, *, upgrade: bool = False
) -> list[Prepared]:
    """Write missing and outdated locks, for environments (all by default) and the cases' pins."""
    environments, targets, loaded = _select(cases, options, "all")
    locks = environments.locks
    done: set[Request] = set()

    def lock(target: Target) -> None:
        recipe, env = environments.locked(target).recipe, target.env
        for request in (each for each in recipe.requests if each not in done):
            locks.keep(
                request, (None if upgrade else locks.find(request)) or locks.resolve(request)
            )
            done.add(request)
        for case in loaded:
            if case.spec.framework == env.framework and allows(case, str(env.release)):
                for name in (each for each in VARIANTS if case.spec.variant(each).packages):
                    (locks.resolve_pins if upgrade else locks.get_pins)(case, name, recipe.packages)

    return [_attempt(lock, target) for target in targets if target.env.release]


@public
def build_envs(cases: Paths = (), options: Options = DEFAULTS) -> list[Prepared]:
    """Build environments, the latest by default, and check their health."""
    environments, targets, _ = _select(cases, options, "latest")
    runner = ScriptRunner(environments.matrix, options, environments.cache.root)

    def build(target: Target) -> Path:
        runner.healthy_version(environments.get(target))
        return environments.get(target).install().python

    with closing(environments), closing(runner):
        environments.prepare(targets)
        return [_attempt(build, target) for target in targets]


@public
def prune_envs(options: Options = DEFAULTS) -> list[tuple[str, bool]]:
    """Remove downloads, and the named environments or else what the matrix no longer uses.

    Returns each name, and whether it was removed: what a run is using is left.
    """
    environments = Environments(matrix_for([], options.matrix))
    cache, envs = environments.cache, select_envs(environments.matrix, options.env or ["all"])
    if "all" in options.env:
        doomed = cache.names()
    elif options.env:
        doomed = [n for n in cache.names() if n.startswith(tuple(f"{env}-" for env in envs))]
    else:
        listed = (environments.locked(Target(env, d)) for env in envs for d in ("cpu", "gpu"))
        used = tuple(layer.name for each in listed if each.is_locked for layer in each.layers)
        doomed = [name for name in cache.names() if not name.startswith(used)]
    return [
        *((name, cache.remove(name)) for name in doomed),
        ("downloads", cache.clear_downloads()),
    ]


@public
def doctor(options: Options = DEFAULTS) -> list[tuple[str, str]]:
    """What this host has and what is missing, as subjects and findings."""
    return list(_examine(Environments(matrix_for([], options.matrix), options.python)))


def _examine(environments: Environments) -> Iterator[tuple[str, str]]:
    matrix, cache = environments.matrix, environments.cache.root
    try:
        platform.require_buildable()
        yield "platform", f"{platform.tag()}; environments can be built"
    except HarnessError as error:
        yield "platform", str(error)
    free = shutil.disk_usage(next(each for each in (cache, *cache.parents) if each.exists())).free
    yield "matrix", str(matrix.path)
    yield "cache", f"{cache}, {size(free)} free"
    yield "package index", mirrors.without_secrets(mirrors.package_indexes().main or "turned off")
    yield "interpreters", mirrors.without_secrets(mirrors.conda_channel())
    yield "cpu", f"{usable_cores()} cores"
    for device in ("gpu", "ascend"):
        found = detect(device)
        for card in found.cards:
            memory = f"{card.memory_mb} MB" if card.memory_mb else None
            facts = card.name, memory, f"driver {found.driver}", found.toolkit
            yield f"{device} {card.id}", ", ".join(filter(None, facts))
        if found.problem:
            yield device, found.problem
    for name in filter(None, (each.stands_in_for for each in matrix.spec.libraries.values())):
        on_host = native.host_library(name) is not None
        yield name, "the host's" if on_host else "not on this host; a stand-in is used"
    for env in map(EnvKey, matrix.frameworks):
        try:
            yield str(env), f"found by {environments.get(Target(env)).install().python}"
        except HarnessError as error:
            yield str(env), str(error)


def _attempt(step: Callable[[Target], Path | None], target: Target) -> Prepared:
    try:
        return Prepared(target, python=step(target))
    except HarnessError as error:
        return Prepared(target, problem=str(error))


def _select(
    where: Paths, options: Options, default: str
) -> tuple[Environments, list[Target], list[Case]]:
    """Unlike a run, these work for a device that this host lacks."""
    matrix, typed = matrix_for(as_paths(where), options.matrix), options.device or ("cpu",)
    devices = ["cpu", "gpu"] if "all" in typed else list(map(parse_device, typed))
    cases, _ = load_cases(as_paths(where) or [paths.default_cases()], matrix)
    planner = Planner(matrix, Options(env=options.env or default))
    envs = set(planner.envs)
    for case in cases:
        with suppress(HarnessError):
            envs.update(cell.target.env for cell in planner.cells(case))
    targets = [Target(env, d) for env in sorted(envs, key=lambda env: env.order) for d in devices]
    return Environments(matrix, options.python), targets, cases
