"""Make releases that were tried part of the project: matrix line, locks, records and names.

No later night reports what changed in an adopted release. So a release is adopted only if every
case ran on it, and only with the outcomes that were reported.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.api.nightly.transaction import Transaction
from harness.common import paths
from harness.common.disk import write_atomically
from harness.common.errors import FileError, HarnessError
from harness.common.keys import Target
from harness.common.layout import PINS_FILE, case_folders
from harness.execution.envs import platform
from harness.execution.envs.environments import Environments
from harness.execution.plan import Cell, Planner
from harness.execution.targets import resolve_devices
from harness.knowledge.behaviour.stored import StoredPair, write_pair
from harness.knowledge.indexing.build import refresh_names
from harness.project.catalog import Catalog
from harness.project.corpus import Case, load_cases
from harness.project.editing import with_releases
from harness.project.matrix import Matrix, load_matrix
from harness.project.options import Options
from harness.project.records import Record, RecordStore
from harness.verdicts.behaviour.measurement import Measurement
from harness.verdicts.pipeline.batch import run_cells
from harness.verdicts.pipeline.worker import Worker
from harness.verdicts.results.model import CellResult


class Adoption:
    """Adopts releases. Create it before any case runs: it refuses a run that leaves cases out."""

    def __init__(self, catalog: Catalog, options: Options) -> None:
        self._catalog, self._options = catalog, options
        matrix = catalog.matrix
        if options.shard:
            raise HarnessError("--adopt records every case on a release, so it cannot take a shard")
        if "cpu" in matrix.spec.devices and "cpu" not in resolve_devices(matrix, options.device):
            raise HarnessError("--adopt records every case on a release; add --device cpu")
        if left_out := self._left_out(_project_cases(matrix)[0]):
            raise HarnessError(
                f"--adopt records every case on a release, and the paths leave out {left_out[0].id}"
            )
        records, pins = map(catalog.records.path, catalog.cases), map(_pins_path, catalog.cases)
        self._files = Transaction([*matrix.path.parent.glob("locks/*.yaml"), *records, *pins])

    def adopt(
        self, tried: Environments, targets: Sequence[Target], reported: Sequence[CellResult]
    ) -> list[str]:
        """Adopt all the targets' releases or none, and return notes on what was not recorded."""
        if paths.is_installed(tried.matrix.path):
            problem = "is in the installed package; copy it to adopt releases"
            raise FileError(tried.matrix.path, None, problem)
        envs = list(dict.fromkeys(target.env for target in targets))
        # A device that the host lacks is no target, and its cells are rightly skipped.
        relevant = [
            result
            for result in reported
            if result.key.target in targets or (result.env in envs and result.status == "blocked")
        ]
        try:
            _check_all_ran(relevant)
            self._check_project()
            with_releases(tried.matrix, envs)  # Fail before the recording, which is slow.
            results, staged = self._record(tried, targets)
            _check_all_ran(results)
            _check_as_reported(results, relevant)
            self._write(tried, targets, staged)
        except HarnessError as error:
            raise HarnessError(f"nothing was adopted: {error}") from None
        flaky = (result for result in results if result.status == "flaky")
        notes = [f"{cell.case} on {cell.env} was not recorded: {cell.reason}" for cell in flaky]
        return notes + refresh_names(tried, targets, self._options)

    def _left_out(self, cases: Sequence[Case]) -> list[Case]:
        """Return the cases that are for the run's frameworks but are not in the run."""
        ids = {case.id for case in self._catalog.cases}
        frameworks = {case.spec.framework for case in self._catalog.cases}
        return [case for case in cases if case.spec.framework in frameworks and case.id not in ids]

    def _check_project(self) -> None:
        """Raise HarnessError unless the matrix and the cases on disk are those that ran."""
        matrix = self._catalog.matrix
        if load_matrix(matrix.path).spec != matrix.spec:
            raise FileError(matrix.path, None, "was changed during the run; run it again")
        cases, problems = _project_cases(matrix, [case.folder for case in self._catalog.cases])
        for problem in (*self._catalog.problems, *problems):
            raise HarnessError(f"a case could not be read: {problem}")
        for case in self._left_out(cases):
            raise HarnessError(f"{case.id} was added during the run; run it again")
        now = {case.id: (case.fingerprint, case.spec) for case in cases}
        for case in self._catalog.cases:
            if now.get(case.id) != (case.fingerprint, case.spec):
                raise HarnessError(f"{case.id} was changed during the run; run it again")

    def _record(
        self, tried: Environments, targets: Sequence[Target]
    ) -> tuple[list[CellResult], dict[Cell, Record]]:
        """Record the cells in a temporary folder, and return their results and their records."""
        envs = tuple(dict.fromkeys(str(target.env) for target in targets))
        with TemporaryDirectory() as folder:
            staging = self._options.model_copy(update={"env": envs, "records": Path(folder)})
            planned = Planner(tried.matrix, staging).cells(*self._catalog.cases)
            cells = [cell for cell in planned if cell.target in targets]
            results = [report.result for report in run_cells(tried, staging, cells, Worker.record)]
            recorded = {result.key for result in results if result.outcome}
            return results, {
                cell: record
                for cell in cells
                if cell.key in recorded
                for record in RecordStore(Path(folder)).read(cell.case)
                if record.place == (cell.target, platform.arch())
            }

    def _write(
        self, tried: Environments, targets: Sequence[Target], staged: dict[Cell, Record]
    ) -> None:
        """Write the locks and the records, and then the matrix. Undo it all on any failure."""
        locks, records = Environments(tried.matrix).locks, self._catalog.records
        requests = [r for target in targets for r in tried.locked(target).recipe.requests]
        writes: list[tuple[Path, Callable[[], None]]] = []
        for cell, record in staged.items():
            case = cell.case
            for name in case.variants:
                recipe = tried.locked(tried.for_variant(case, name, cell.target).target).recipe
                requests += recipe.requests
                if case.spec.variant(name).packages:
                    pins = {name: tried.locks.get_pins(case, name, recipe.packages)}
                    keep = partial(locks.keep_pins, case, recipe.packages, pins)
                    writes.append((_pins_path(case), keep))
            writes.append((records.path(case), partial(records.write, case, record)))
        for request in dict.fromkeys(requests):
            keep = partial(locks.keep, request, tried.locks.get(request))
            writes.append((locks.in_project(request), keep))
        try:
            for path, write in writes:
                with self._files.writing(path):
                    write()
            self._check_project()
            # The file is read only now, so that a comment written meanwhile is kept.
            text = with_releases(tried.matrix, dict.fromkeys(target.env for target in targets))
            write_atomically(tried.matrix.path, text)
        except BaseException:
            self._files.roll_back()
            raise


def keep_measurements(
    matrix: Matrix, measured: Mapping[Target, Measurement], adopted: Sequence[Target]
) -> None:
    """Store what changed in adopted releases, so that `compare` and `scan` know it from now on."""
    for target in adopted:
        if target.device == "cpu" and not target.env.python and target in measured:
            write_pair(matrix.path.parent, StoredPair.of(measured[target]))


def _project_cases(
    matrix: Matrix, more: Sequence[Path] = ()
) -> tuple[list[Case], list[HarnessError]]:
    """Load the cases that a command with no path runs in the matrix's folder, and `more`."""
    root = matrix.path.parent
    own = case_folders([root / "repros" if (root / "repros").is_dir() else root])
    # A case below another matrix.yaml belongs to that one.
    folders = [folder for folder in own if root not in (paths.project_root(folder) or root).parents]
    shipped = [paths.shipped_cases()] if matrix.spec.extends else []
    return load_cases([*folders, *shipped, *more], matrix)


def _pins_path(case: Case) -> Path:
    return (case.kept_in or case.folder) / PINS_FILE


def _check_all_ran(results: Sequence[CellResult]) -> None:
    for cell in results:
        if cell.status in ("blocked", "skipped"):
            raise HarnessError(f"{cell.case} on {cell.env} was {cell.status}: {cell.reason}")


def _check_as_reported(results: Sequence[CellResult], reported: Sequence[CellResult]) -> None:
    outcomes = {result.key: result.outcome or result.status for result in reported}
    for rerun in results:
        now = rerun.outcome or rerun.status
        if (earlier := outcomes.get(rerun.key, now)) != now:
            raise HarnessError(
                f"{rerun.case} on {rerun.env} was reported as {earlier}, and then gave {now}"
            )
