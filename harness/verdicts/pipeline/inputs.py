"""Digest everything that can affect a cell's verdict.

The lists here name what is ignored, so that a new option or setting counts from its first day.
"""

import hashlib
import os
import platform as host
import sys
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cache, cached_property
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from harness.common import paths
from harness.common.digest import digest
from harness.common.host import usable_cores, usable_memory
from harness.common.keys import Target
from harness.execution.devices.detect import detect
from harness.execution.envs import platform
from harness.execution.envs.environments import Environments
from harness.execution.plan import Cell
from harness.project.corpus import Case
from harness.project.options import Options
from harness.project.records import RecordStore
from harness.verdicts.judging.expectation import nearest_record

# These choose cells, or say where files are. What the matrix and the records hold does count.
_IGNORED_OPTIONS = {
    *("env", "device", "python", "shard", "changed", "disruptive"),
    *("matrix", "records", "results", "reports"),
}
_PROSE = {
    *("title", "source", "cause", "fix", "kind", "zh", "seen_as", "tags", "reported"),
    *("simulated", "unconfirmed", "uses", "blames", "no_effect", "formerly"),
}
# These describe other releases. The cell's own release counts through `Matrix.build`.
_OTHER_RELEASES = {"releases", "ranges", "builds", "nightly"}
_HARNESS_VARIABLES = ("REPRO_*", "LD_LIBRARY_PATH")
_IGNORED_VARIABLES = {"REPRO_CACHE", "REPRO_LANG", "REPRO_CONDA_FORGE", "REPRO_HARNESS"}
_NOT_CODE = {"__pycache__", "shipped", "page"}


class Inputs:
    def __init__(self, environments: Environments, options: Options) -> None:
        self._environments, self._options = environments, options
        self._records = RecordStore(options.records)

    def sources(self, cell: Cell) -> str | None:
        """Digest all but the locks. Return None for `current`, which can change unseen."""
        case, target = cell.case, cell.target
        if not target.env.release:
            return None
        records = self._records.read(case)
        return digest(
            {name: _content(path) for name, path in case.files.items()},
            case.spec.model_dump(exclude=_PROSE),
            repr(nearest_record(records, target, target.env.release, platform.arch())),
            [self._settings(used) for used in self._targets(case, target)],
            detect(target.device),
            self._common,
        )

    def locks(self, cell: Cell) -> str | None:
        """Digest the locks. Return None if the release has not been locked."""
        case, target = cell.case, cell.target
        base = self._environments.locked(target).lock_digest(case, ())
        return base and digest(base, self._environments.lock_digest(case, target))

    def _targets(self, case: Case, target: Target) -> list[Target]:
        """Return where the scripts run, including those that prepare their files."""
        preparing = (self._environments.for_preparing(case, name) for name in case.variants)
        return [target, *(env.target for env in preparing if env)]

    def _settings(self, target: Target) -> object:
        matrix = self._environments.matrix
        framework = matrix.frameworks[target.env.framework]
        build = matrix.build(target.env, target.device)
        return [part.model_dump(exclude=_OTHER_RELEASES) for part in (framework, build)]

    @cached_property
    def _common(self) -> str:
        """Digest what all cells of a run share."""
        spec = self._environments.matrix.spec
        variables = {
            name: value
            for name, value in os.environ.items()
            if _fits(name, spec.pass_env)
            or (_fits(name, _HARNESS_VARIABLES) and name not in _IGNORED_VARIABLES)
        }
        return digest(
            spec.model_dump(exclude={"frameworks"}),
            self._options.model_dump(exclude=_IGNORED_OPTIONS),
            variables,
            _code(paths.PACKAGE),
            _dependencies(),
            _host(),
        )


def _fits(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _content(path: Path) -> tuple[str, bool] | None:
    """Return a file's exact hash and whether it is executable, or None for a folder."""
    if path.is_dir():
        return None
    return hashlib.sha256(path.read_bytes()).hexdigest(), bool(path.stat().st_mode & 0o111)


@cache
def _code(folder: Path) -> str:
    """Digest the harness's files. Its version would also change with a commit to one case."""
    entries = (entry for entry in folder.iterdir() if entry.name not in _NOT_CODE)
    return digest(
        {entry.name: _code(entry) if entry.is_dir() else _content(entry) for entry in entries}
    )


@cache
def _dependencies() -> dict[str, str]:
    versions = {}
    with suppress(metadata.PackageNotFoundError):  # A checkout can run without being installed.
        for requirement in map(Requirement, metadata.requires("repro-harness") or ()):
            if not requirement.marker:
                versions[requirement.name] = metadata.version(requirement.name)
    return versions


def _host() -> list[object]:
    """Describe the host without its name, so that identical CI runners can share passes."""
    found: list[object] = [host.release(), host.version(), platform.tag(), sys.version, os.getuid()]
    found += [os.cpu_count(), usable_cores(), round(usable_memory() / 1e9)]
    with suppress(OSError):
        lines = Path("/proc/cpuinfo").read_text("ascii", "replace").splitlines()
        model = ("model name", "flags", "CPU part", "Features")
        found.append(sorted({line for line in lines if line.startswith(model)}))
    with suppress(OSError):  # This file is rewritten whenever a system library is installed.
        found.append(Path("/etc/ld.so.cache").stat().st_mtime)
    return found
