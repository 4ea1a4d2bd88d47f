"""Carry environments to a host that has no network."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from harness.api.arguments import DEFAULTS, PathLike, Paths, as_paths, project_files, public
from harness.api.environments import Prepared, attempt, select_targets
from harness.common import paths
from harness.common.disk import check_output
from harness.common.errors import Blocked, FileError, HarnessError, Inapplicable
from harness.common.keys import Target
from harness.execution.envs import platform
from harness.execution.envs.environments import Environments
from harness.execution.envs.locked import LockedEnvironment
from harness.execution.envs.pack import Manifest, PackedTarget, extract, read_manifest, write_pack
from harness.execution.envs.recipes import LockRequest
from harness.execution.envs.resolver import WheelResolver
from harness.execution.envs.uv import NoSolution
from harness.project.catalog import matrix_for
from harness.project.corpus import Case, load_cases
from harness.project.locks import Lock
from harness.project.options import Options

log = logging.getLogger(__name__)
_ON_ASCEND = (
    "For Ascend, a pack holds the release's CPU environment: no CANN, none of the Python packages "
    "that CANN needs, and no Paddle NPU plugin. Ascend cells run only with --repro-env current."
)


@dataclass(frozen=True)
class Pack:
    path: Path
    platform: str
    targets: tuple[Target, ...]
    files: int
    bytes: int


@public
def pack_envs(
    output: PathLike, cases: Paths = (), options: Options = DEFAULTS, *, arch: str | None = None
) -> Pack:
    """Write one file with the locked packages of environments and of their cases' variants.

    `options.env` names them, the latest by default. Missing locks are resolved, and kept.
    """
    path = Path(output)
    if path.exists() and not path.is_file():
        raise FileError(path, None, "is not a file; name one, like lab.pack")
    check_output(path, project_files(cases, options))
    with platform.locking_for(arch):
        environments, targets, loaded = select_targets(cases, options, "latest")
        if options.shard and not targets:
            raise HarnessError(f"shard {options.shard} has no cell, so there is nothing to pack")
        if not targets or not all(target.env.release for target in targets):
            raise HarnessError("only releases of the matrix can be packed, and `current` is none")
        if any(target.device == "ascend" for target in targets):
            log.warning(_ON_ASCEND)
        as_built = (Target(t.env) if t.device == "ascend" else t for t in targets)
        targets = list(dict.fromkeys(as_built))
        loaded = [c for c in loaded if any(c.spec.framework == t.env.framework for t in targets)]
        wanted = {
            name: (request, lock)
            for target in targets
            for name, request, lock in _locks_of(environments, target, loaded)
        }
        manifest = Manifest(
            platform=platform.tag(),
            targets=tuple(PackedTarget(env=target.env, device=target.device) for target in targets),
            cases=tuple(case.id for case in loaded),
            locks={name: lock for name, (_, lock) in wanted.items()},
        )
        with environments.cache.downloading():
            write_pack(path, manifest, wanted.values(), WheelResolver(environments.cache.downloads))
    files = len(read_manifest(path).files)
    return Pack(path, manifest.platform, tuple(targets), files, path.stat().st_size)


@public
def unpack_envs(pack: PathLike, cases: Paths = (), options: Options = DEFAULTS) -> list[Prepared]:
    """Check a pack, keep its files in the cache, and build its environments without a network."""
    manifest = read_manifest(Path(pack))
    if manifest.platform != platform.tag():
        remedy = f"pack again with --arch {platform.arch()}"
        problem = f"is for {manifest.platform}, and this host is {platform.tag()}; {remedy}"
        raise FileError(Path(pack), None, problem)
    matrix = matrix_for(as_paths(cases), options.matrix)
    loaded, _ = load_cases(as_paths(cases) or [paths.default_cases()], matrix)
    loaded = [case for case in loaded if case.id in manifest.cases]
    with closing(Environments(matrix)) as environments:
        extract(Path(pack), manifest, environments.cache.packed)
        targets = (Target(packed.env, packed.device) for packed in manifest.targets)
        return [attempt(partial(_build, environments, loaded, manifest), t) for t in targets]


def _locks_of(
    environments: Environments, target: Target, cases: Sequence[Case]
) -> Iterator[tuple[str, LockRequest, Lock]]:
    locks = environments.locks

    def of(environment: LockedEnvironment) -> list[tuple[str, LockRequest, Lock]]:
        return [(locks.file_name(r), r, locks.get(r)) for r in environment.recipe.requests]

    yield from of(environments.locked(target))
    for case, name, environment in environments.used_by(cases, target):
        try:
            yield from of(environment)
        except NoSolution:
            log.warning("  %s is left out: %s has no wheel", case.id, environment.target.env)
            continue
        # Installing one variant reads the other's pins too, for what they have in common.
        base = environment.recipe.packages
        for variant in case.variants:
            if name and case.spec.variant(variant).packages:
                pins = locks.get_pins(case, variant, base)
                yield locks.packed_name(case, variant, base), base.for_pins(pins), pins


def _build(
    environments: Environments, cases: Sequence[Case], manifest: Manifest, target: Target
) -> Path:
    locks = environments.locks

    def is_packed(environment: LockedEnvironment) -> bool:
        for request in environment.recipe.requests:
            own, packed = locks.find(request), manifest.locks.get(locks.file_name(request))
            if not (own and packed and own.content == packed.content):
                return False
            locks.accept_packed(request)
        return True

    if not (environments.matrix.offers(target.env) and is_packed(environments.locked(target))):
        raise Blocked(
            f"{environments.matrix.path} or its locks differ from those that the pack was made "
            "from, or `python: host` means another Python here; use the same on both hosts"
        )
    python, lacking = environments.locked(target).install().python, []
    for case, name, environment in environments.used_by(cases, target):
        if not is_packed(environment):
            log.warning("  %s needs %s, which is not packed", case.id, environment.target.env)
        elif not name:
            environment.install()
        elif not locks.find_pins(case, name, environment.recipe.packages):
            lacking.append(case.id)
        else:
            with suppress(Inapplicable):
                environment.install_variant(case, name)
    if lacking:
        raise Blocked(f"the pack was made for other pins of {', '.join(sorted({*lacking}))}")
    return python
