"""Decide which cells a selection means. Nothing is built or run here."""

import os
from dataclasses import dataclass

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from harness.common.errors import Inapplicable, Skipped
from harness.common.host import usable_cores
from harness.common.keys import CellKey, EnvKey, Target
from harness.common.messages import message
from harness.execution.releases.versions import nearest
from harness.execution.shards import Shard
from harness.execution.targets import resolve_devices
from harness.project.corpus import Case
from harness.project.matrix import Matrix
from harness.project.options import Options
from harness.project.records import RecordStore
from harness.project.selection import select_envs


@dataclass(frozen=True)
class Cell:
    case: Case
    target: Target
    excluded: Skipped | Inapplicable | None = None
    note: str | None = None
    """Why this release was chosen, under `reported`."""

    @property
    def key(self) -> CellKey:
        return CellKey(self.case.id, self.target)

    @property
    def name(self) -> str:
        return f"{self.case.name}[{self.target}]"


class Planner:
    def __init__(self, matrix: Matrix, options: Options) -> None:
        self._matrix, self._options = matrix, options
        self._reported = "reported" in options.patterns
        self.envs = select_envs(matrix, options.patterns or ["latest"])
        self.devices = resolve_devices(matrix, options.device)
        """Each with the reason that this host cannot use it, if there is one."""
        envs = [*(matrix.envs() if self._reported else ()), *self.envs]
        self._shard = None if options.shard is None else Shard(options.shard, matrix, envs)

    def cells(self, *cases: Case) -> list[Cell]:
        return [
            Cell(case, target, self._exclusion(case, target), note)
            for case in cases
            for env, note in self._envs_for(case).items()
            if self._shard is None or self._shard.has(case.id, env)
            for target in (Target(env, device) for device in self.devices)
        ]

    def _envs_for(self, case: Case) -> dict[EnvKey, str | None]:
        notes = dict.fromkeys(env for env in self.envs if env.framework == case.spec.framework)
        if self._reported:
            env, note = self._reported_env(case)
            notes[env] = note
        return notes

    def _exclusion(self, case: Case, target: Target) -> Skipped | Inapplicable | None:
        only, (name, release) = case.spec.only, (target.env.framework, target.env.release)
        if only and not case.spec.is_for(target.device):
            return Inapplicable(only.reason)
        if only and release and not case.spec.allows(release):
            return Inapplicable(only.reason)
        if target.device not in self._matrix.frameworks[name].backends:
            return Inapplicable(message("reason.no-backend", framework=name, device=target.device))
        if reason := self.devices[target.device]:
            return Skipped(reason)
        if only and only.cores and not has_cores(only.cores):
            return Skipped(message("reason.needs-cores", cores=only.cores, why=only.reason))
        if case.spec.disruptive and not self._options.disruptive:
            return Skipped(message("reason.disruptive"))
        return None

    def _reported_env(self, case: Case) -> tuple[EnvKey, str]:
        name = case.spec.framework
        versions = self._matrix.frameworks[name].versions
        usable = [v for v in versions if case.spec.allows(v)] or versions
        if reported := case.spec.reported.version:
            version = nearest(usable, reported)
            exact = Version(version) == Version(reported)
            note = (
                message("note.as-reported") if exact else message("note.nearest", release=reported)
            )
            return EnvKey(name, version), note
        for record in RecordStore(self._options.records).read(case):
            if record.error == "reproduced" and record.version in usable:
                return EnvKey(name, record.version, record.env.python), message("note.oldest")
        return EnvKey(name, usable[-1]), message("note.newest")


def has_cores(wanted: str) -> bool:
    """Tell whether both the machine's cores and the usable ones fit. A framework counts either."""
    return all(
        str(count) in SpecifierSet(wanted) for count in (os.cpu_count() or 1, usable_cores())
    )


def running_order(cell: Cell) -> tuple[str, int, tuple[str, ...]]:
    """Sort by environment, then by companions, since a fork server cannot unload a module."""
    needs = cell.case.spec.needs
    return str(cell.target), len(needs), needs
