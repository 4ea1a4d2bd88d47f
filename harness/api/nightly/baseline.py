"""What a nightly run's cells are compared with."""

from dataclasses import dataclass, field, replace

from packaging.version import Version

from harness.common.keys import EnvKey
from harness.execution.envs import platform
from harness.execution.envs.environments import Environments
from harness.execution.plan import Cell
from harness.execution.releases.builds import comes_before
from harness.execution.releases.versions import is_build
from harness.project.catalog import Catalog
from harness.verdicts.judging.expectation import NOTHING_RECORDED, Expectation, nearest_record
from harness.verdicts.results.changes import never_reproduced
from harness.verdicts.results.model import Ran
from harness.verdicts.results.recorded import recorded_results
from harness.verdicts.results.stored import Run


@dataclass(frozen=True)
class Before:
    """The earlier result that a cell is compared with."""

    expectation: Expectation
    cell: Ran | None = None
    packages: dict[str, str] = field(default_factory=dict)
    has_reproduced: bool = False
    """Whether the error was ever seen up to then. If so, a regression is its return."""


class Baseline:
    """Compares with given results where they cover a case, else the last build, else records."""

    def __init__(self, catalog: Catalog, runs: list[Run]) -> None:
        self._catalog, self._environments = catalog, Environments(catalog.matrix)
        self._earlier: dict[tuple[str, str], list[tuple[Ran, Run]]] = {}
        for run in runs:
            for cell in (cell for cell in run.cells if isinstance(cell, Ran)):
                self._earlier.setdefault((cell.case, cell.device), []).append((cell, run))

    def covers(self, case_id: str, device: str) -> bool:
        """Return whether the given results have a verdict for the case on that device."""
        return (case_id, device) in self._earlier

    def before(self, cell: Cell, version: str, last_build: Before | None = None) -> Before:
        nearest = self._nearest(cell, version, last_build)
        if nearest.cell is None:
            return nearest
        history = recorded_results(cell.case, self._catalog.records.read(cell.case))
        earlier = self._earlier.get((cell.case.id, nearest.cell.device), ())
        history += [result for result, _ in earlier]
        on_a_build = last_build is not None and last_build.has_reproduced
        has_reproduced = on_a_build or not never_reproduced(history, nearest.cell)
        return replace(nearest, has_reproduced=has_reproduced)

    def _nearest(self, cell: Cell, version: str, last_build: Before | None) -> Before:
        target = cell.target
        if earlier := self._earlier.get((cell.case.id, target.device)):
            best, run = max(
                earlier,
                key=lambda pair: (pair[0].env == target.env, pair[0].env.order, pair[0].finished),
            )
            expectation = Expectation(best.outcome, f"{best.env} in the baseline")
            return Before(expectation, best, run.packages.get(best.packages or "", {}))
        if last_build:
            return last_build
        matrix, offers = self._catalog.matrix, self._catalog.matrix.offers
        if is_build(version):  # 3.0.0.dev builds appear both before and after 3.0.0
            name, base = target.env.framework, Version(version).base_version
            if not (
                offers(EnvKey(name, base)) and comes_before(matrix, EnvKey(name, version), base)
            ):
                version = base
        records = self._catalog.records.read(cell.case)
        if target.env.release and not offers(target.env):
            # Its own record, or a later unlisted one, would hide the change that is looked for.
            known = [record for record in records if offers(record.env) or not record.lock]
            has_earlier = nearest_record(known, target, version, platform.arch())
            records = known if has_earlier else [r for r in records if r.env != target.env]
        record = nearest_record(records, target, version, platform.arch())
        if record is None:
            return Before(NOTHING_RECORDED)
        lock = None
        if offers(record.env):
            request = self._environments.locked(record.target).recipe.packages
            lock = self._environments.locks.find(request)
        basis = f"the record of {record.env} on {record.device}"
        elsewhere = record.device if record.device != target.device else None
        expectation = Expectation(record.outcome, basis, elsewhere)
        (result,) = recorded_results(cell.case, [record])
        return Before(expectation, result, lock.versions if lock else {})
