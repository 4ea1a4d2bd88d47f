"""The cases and records on this machine, which lie under the runs of every page."""

import os
import platform
import re
from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from harness.common import paths
from harness.common.errors import HarnessError
from harness.common.layout import CASE_FILE, case_folders
from harness.common.messages import Coded
from harness.execution.envs.companions import recorded_companions
from harness.execution.envs.environments import Environments
from harness.knowledge.stored_files import stored_files
from harness.project.case_ids import default_places, located
from harness.project.corpus import Case, Corpus, duplicate_id
from harness.project.matrix import Matrix, extends_shipped, load_matrix, matrix_path
from harness.project.options import Options
from harness.project.records import RecordStore
from harness.verdicts.results.merge import Merged, RunNote
from harness.verdicts.results.model import CaseInfo
from harness.verdicts.results.overlay import Recorded
from harness.verdicts.results.recorded import inapplicable_results, recorded_results
from harness.verdicts.results.stored import case_without_secrets

_NAMES_A_FILE = re.compile(r"(/.+?)(?::\d+)?: ")
"""How a FileError begins."""


class Surroundings(NamedTuple):
    """Where the index of names, the table of toolkits and the changes in behaviour are found."""

    matrix: Matrix
    reports: Path


class Checkout:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.problems: list[str] = []
        self._matrix = cache(load_matrix)
        self._locked = cache(Environments)
        self.root = paths.reported_root(options.reports_folder)
        self._listed_under: dict[Path, Path] = {}
        self._claimed: dict[tuple[Path, str], Path] = {}

    def folders(self, roots: Sequence[Path], merged: Merged) -> dict[Path, Path]:
        """Return each case's folder, with its matrix file.

        Of two with one id, from different roots, the later wins.
        """
        listed: dict[Path, Path] = {}
        usual = [paths.default_cases(self.root)]
        with suppress(HarnessError):  # loading a case names what is wrong with the matrix
            usual = default_places(self.options.matrix, self.root)[::-1]
        for root in located(roots, self.options.matrix) or filter(Path.is_dir, usual):
            found = dict.fromkeys(case_folders([root]), root)
            self._listed_under |= found
            listed |= dict.fromkeys(found, self._matrix_file(root))
        ran_in: dict[Path, Path] = {}
        for _, info in merged.cases.values():
            with suppress(OSError, ValueError):  # it may be another system's path
                if (folder := (self.root / info.path).resolve()).joinpath(CASE_FILE).is_file():
                    ran_in[folder] = listed.get(folder) or self._matrix_file(folder)
        first, last = (ran_in, listed) if roots else (listed, ran_in)
        return {folder: file for folder, file in first.items() if folder not in last} | last

    def files(self, roots: Sequence[Path], merged: Merged) -> Iterator[Path]:
        """Yield the matrices, cases, records, indexes and measurements that a page is made from."""
        for folder, matrix_file in self.folders(roots, merged).items():
            yield from (matrix_file, *folder.glob("*.yaml"), *folder.glob("*.py"))
        if self.options.records:
            yield from self.options.records.rglob("*.yaml")
        if project := self.surroundings(roots):
            yield from (project.matrix.path, *stored_files(project.matrix.path))

    def load(self, folder: Path, matrix_file: Path) -> Recorded | None:
        try:
            matrix = self._matrix(matrix_file)
            case = Corpus(matrix).load(folder)
            return self.recorded(case, matrix) if self.claim(case.id, folder) else None
        except (HarnessError, OSError) as problem:
            # Nobody meant the shipped cases to fit a matrix of their own.
            if not (self.options.matrix and folder.is_relative_to(paths.SHIPPED / "repros")):
                self.problems.append(str(problem))
            return None

    def claim(self, name: str, folder: Path) -> bool:
        """Give a case's id to its folder. A second folder under the same root is refused."""
        first = self._claimed.setdefault((self._listed_under.get(folder, folder), name), folder)
        if first != folder:
            self.problems.append(str(duplicate_id(name, first, folder)))
        return first == folder

    def without_mended(self, merged: Merged) -> Merged:
        """Drop what runs said of malformed cases, where there is later word of those cases."""

        def stands(problem: str | Coded, run: RunNote) -> bool:
            named = isinstance(problem, str) and _NAMES_A_FILE.match(problem)
            return not (named and self._has_later_word(Path(named[1]), run, merged))

        runs = (
            replace(run, problems=tuple(p for p in run.problems if stands(p, run)))
            for run in merged.runs
        )
        return replace(merged, runs=tuple(runs))

    def _has_later_word(self, file: Path, run: RunNote, merged: Merged) -> bool:
        """Tell whether the file's case has been read here, has been deleted, or has run since."""
        if not self._listed_under.keys().isdisjoint((file, *file.parents)):
            return True
        if file.name == CASE_FILE and file.is_relative_to(self.root) and not os.path.lexists(file):
            return True
        later = (info for age, info in merged.cases.values() if age > f"{run.started} {run.id}")
        return any(file.parent.parts[-2:] == Path(info.path).parts[-2:] for info in later)

    def without_deleted(self, merged: Merged, loaded: Set[str]) -> Merged:
        """Drop the cases that ran only on this host, and that are nowhere in the project now.

        One that failed in the latest run is named among the problems. `merged` must hold the runs
        of the reports folder, and `loaded` the ids that have a folder.
        """
        if not self.options.reports_folder.resolve().is_relative_to(self.root):
            return merged  # they may be another project's
        unloaded = [it for it in merged.histories if it.latest.case not in loaded]
        hosts = ((it.latest.case, result.cell.host.name) for it in unloaded for result in it.kept)
        ran_elsewhere = {name for name, host in hosts if host != platform.node()}
        only_here = {it.latest.case for it in unloaded} - ran_elsewhere
        deleted = {
            name
            for name, (_, info) in merged.cases.items()
            if name in only_here and not self._may_exist(name, info)
        }
        latest = [run.id for run in merged.runs[:1]]
        cells = (result.cell for it in unloaded for result in it.current if result.run in latest)
        failed = {cell.case for cell in cells if cell.passed is False or cell.status == "blocked"}
        self.problems += (
            f"{name} did not pass when it last ran, and is left out because its folder is gone. "
            f"Its results are in {paths.shown(self.options.reports_folder / 'runs', self.root)}."
            for name in sorted(deleted & failed)
        )
        return replace(
            merged,
            cases={name: case for name, case in merged.cases.items() if name not in deleted},
            histories=tuple(it for it in merged.histories if it.latest.case not in deleted),
        )

    def _may_exist(self, name: str, info: CaseInfo) -> bool:
        """Look for a case by its folder's name too, since it may have moved.

        Besides, older runs stored its path from the folder in which they started.
        """
        if os.path.lexists(self.root / info.path / CASE_FILE):
            return True
        try:
            return not self._folder_names.isdisjoint((name.partition("/")[2], Path(info.path).name))
        except (HarnessError, OSError):
            return True

    @cached_property
    def _folder_names(self) -> set[str]:
        """The names of all case folders in the project, but for those that other ids have."""
        folders = set(case_folders([self.root])).difference(self._claimed.values())
        return {paths.as_text(folder.name) for folder in folders}

    def recorded(self, case: Case, matrix: Matrix) -> Recorded:
        try:
            records = RecordStore(self.options.records).read(case)
        except HarnessError as problem:
            self.problems.append(str(problem))
            records = []
        current = [record for record in records if record.is_of(case)]
        locked = case.spec.companions and recorded_companions(case, current, self._locked(matrix))
        return Recorded(
            name=case.id,
            info=case_without_secrets(CaseInfo.of(case, self.root)),
            has_fingerprint=case.has_fingerprint,
            current=[
                *recorded_results(case, current),
                *inapplicable_results(case, matrix, devices=True),
            ],
            stale=recorded_results(case, (record for record in records if not record.is_of(case))),
            companions={str(record.lock): versions for record, versions in locked or ()},
        )

    def surroundings(self, roots: Sequence[Path] = ()) -> Surroundings | None:
        """Return where `repro match` would look things up for these cases."""
        with suppress(HarnessError, OSError):  # loading the cases names what is wrong
            matrix = self._matrix(self._matrix_file(roots[0] if roots else self.root))
            return Surroundings(matrix, self.options.reports_folder)
        return None

    def _matrix_file(self, near: Path) -> Path:
        try:
            is_ours = near.is_relative_to(paths.SHIPPED / "repros") and extends_shipped(
                None, self.root
            )
            return matrix_path(self.options.matrix, self.root if is_ours else near)
        except HarnessError:  # a shipped case, in a project whose matrix cannot be read
            return paths.SHIPPED / "matrix.yaml"
