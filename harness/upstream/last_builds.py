"""What each case last did on a development build, kept from one night to the next."""

from pathlib import Path

from harness.disk import write_atomically
from harness.errors import FileError
from harness.judging.expectation import Expectation
from harness.keys import Target
from harness.plan import Cell
from harness.results.journal import read_run
from harness.results.model import CellResult, NotRun, Ran
from harness.results.stored import CellReport, Run
from harness.upstream.baseline import Before
from harness.upstream.versions import branch, build_order

FILE = "last-builds.json"


class LastBuilds:
    """A results file with each case's last verdict, per device and branch."""

    def __init__(self, reports: Path) -> None:
        self._path = reports / FILE
        try:
            stored = read_run(self._path) if self._path.exists() else Run(cells=())
        except FileError as error:
            raise FileError(self._path, None, f"must be deleted or restored: {error}") from None
        self._cells, self._packages = list(stored.cells), dict(stored.packages)
        self._has_changed = False

    def before(self, cell: Cell) -> Before | None:
        """A verdict on other scripts is no baseline for today's."""
        same = cell.case.id, cell.case.fingerprint
        for last in reversed(self._up_to(cell.target)):
            if isinstance(last, Ran) and (last.case, last.fingerprint) == same:
                expectation = Expectation(last.outcome, f"the build {last.env}")
                return Before(expectation, last, self._packages.get(last.packages or "", {}))
        return None

    def previous(self, target: Target) -> CellResult | None:
        """The last result of any case: either a verdict, or a broken install."""
        return next(reversed(self._up_to(target)), None)

    def add(self, report: CellReport) -> None:
        result = report.result
        if isinstance(result, Ran) or (isinstance(result, NotRun) and result.broken_install):
            self._cells.append(result)
            self._has_changed = True
            if result.packages:
                self._packages[result.packages] = report.packages

    def save(self) -> None:
        if not self._has_changed:
            return
        last = {
            (each.case, each.device, branch(str(each.env.release)), each.status): each
            for each in sorted(self._cells, key=_order)
        }
        used = {each.packages for each in last.values()}
        packages = {key: each for key, each in self._packages.items() if key in used}
        run = Run(cells=tuple(last.values()), packages=packages)
        write_atomically(self._path, run.model_dump_json())

    def _up_to(self, target: Target) -> list[CellResult]:
        """Results on the same device and branch that are not of a later build, oldest first."""
        version = str(target.env.release)
        place = target.env.framework, target.device, branch(version)
        found = (
            each
            for each in self._cells
            if (each.env.framework, each.device, branch(str(each.env.release))) == place
            and build_order(str(each.env.release)) <= build_order(version)
        )
        return sorted(found, key=_order)


def _order(result: CellResult) -> tuple[object, ...]:
    return build_order(str(result.env.release)), result.finished
