"""What each case did on development builds, kept from one night to the next."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from harness.api.nightly.baseline import Before
from harness.common.disk import write_atomically
from harness.common.errors import FileError
from harness.common.keys import Target
from harness.execution.plan import Cell
from harness.execution.releases.versions import branch, build_order
from harness.verdicts.judging.expectation import Expectation
from harness.verdicts.results.journal import read_run
from harness.verdicts.results.model import CellResult, Evidence, NotRun, Ran
from harness.verdicts.results.stored import CellReport, Run


class LastBuilds:
    """A results file with each case's history on builds, per device and branch.

    Of consecutive builds with the same result, only the first and the last are kept. That is
    enough to tell, for any build, whether its result has been reported.
    """

    def __init__(self, reports: Path) -> None:
        self._path = reports / "last-builds.json"
        try:
            stored = read_run(self._path) if self._path.exists() else Run(cells=())
        except FileError as error:
            raise FileError(self._path, None, f"must be deleted or restored: {error}") from None
        self._cells, self._packages = list(stored.cells), dict(stored.packages)
        self._has_changed = False

    def before(self, cell: Cell) -> Before | None:
        """Return the last verdict up to the cell's build. One on other scripts does not count."""
        earlier, _ = _split([r for r in self._cells if r.case == cell.case.id], cell.target)
        ran = [r for r in earlier if isinstance(r, Ran) and r.fingerprint == cell.case.fingerprint]
        if not ran:
            return None
        last = ran[-1]
        return Before(
            Expectation(last.outcome, f"the build {last.env}"),
            last,
            self._packages.get(last.packages or "", {}),
            has_reproduced=any(result.outcome.error == "reproduced" for result in ran),
        )

    def previous(self, target: Target) -> CellResult | None:
        """Return the last result of any case up to the target's build."""
        earlier, _ = _split(self._cells, target)
        return earlier[-1] if earlier else None

    def broken_beside(self, target: Target) -> CellResult | None:
        """Return a broken install of this build or of a neighbouring one, if that is known."""
        earlier, later = _split(self._cells, target)
        return next((r for r in (*earlier[-1:], *later[:1]) if isinstance(r, NotRun)), None)

    def already_reported(self, result: CellResult) -> CellResult | None:
        """Return the same result of the same case on a neighbouring build, if that is known."""
        ran = [r for r in self._cells if r.case == result.case and not isinstance(r, NotRun)]
        earlier, later = _split(ran, result.key.target)
        return next((r for r in (*earlier[-1:], *later[:1]) if _state(r) == _state(result)), None)

    def add(self, report: CellReport) -> None:
        result = report.result
        if not isinstance(result, NotRun):
            # The scripts' output is large, and the run's own results file has it.
            result = replace(result, broken=Evidence(), fixed=Evidence())
        elif not result.broken_install:
            return
        self._cells = [*(other for other in self._cells if other.key != result.key), result]
        self._has_changed = True
        if result.packages:
            self._packages[result.packages] = report.packages

    def save(self) -> None:
        if not self._has_changed:
            return
        histories = defaultdict(list)
        for result in sorted(self._cells, key=_order):
            histories[result.case, _series(result.key.target)].append(result)
        kept = []
        for history in histories.values():
            for _, (first, *rest) in groupby(history, _state):
                kept += [first, *rest[-1:]]
        used = {result.packages for result in kept}
        packages = {key: versions for key, versions in self._packages.items() if key in used}
        write_atomically(self._path, Run(cells=tuple(kept), packages=packages).model_dump_json())


def _split(results: Iterable[CellResult], target: Target) -> tuple[list[CellResult], ...]:
    """Return the results on its device and branch: up to its build, and after it, in order."""
    series = sorted((r for r in results if _series(r.key.target) == _series(target)), key=_order)
    own = build_order(str(target.env.release))
    count = sum(build_order(str(result.env.release)) <= own for result in series)
    return series[:count], series[count:]


def _series(target: Target) -> tuple[object, ...]:
    return target.env.framework, target.device, branch(str(target.env.release))


def _state(result: CellResult) -> tuple[object, ...]:
    return result.status, result.outcome, result.fingerprint


def _order(result: CellResult) -> tuple[object, ...]:
    return build_order(str(result.env.release)), result.finished
