"""Test the cases themselves, by taking the fix and the blamed call out of their scripts."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing

from packaging.version import Version

from harness.api.arguments import DEFAULTS, Paths, catalog_at, public
from harness.api.auditing.checks import Audited, audit_cell
from harness.common.errors import HarnessError
from harness.execution.envs import platform
from harness.execution.envs.environments import Environments
from harness.execution.plan import Cell, Planner
from harness.project.catalog import Catalog
from harness.project.corpus import Case
from harness.project.options import Options
from harness.project.records import Record
from harness.verdicts.pipeline.batch import run_cells
from harness.verdicts.pipeline.worker import Worker


@public
def audit(
    paths: Paths = (),
    options: Options = DEFAULTS,
    *,
    on_result: Callable[[Audited], object] | None = None,
) -> list[Audited]:
    """Audit each case on the newest of the environments, by default all, that confirms it."""
    catalog = catalog_at(paths, options)
    if catalog.problems:
        raise HarnessError("mend the cases above first")
    options = options.model_copy(update={"env": options.patterns or ("all",)})
    results = []
    for result in _audited(catalog, options):
        results.append(result)
        if on_result:
            on_result(result)
    return results


def _audited(catalog: Catalog, options: Options) -> Iterator[Audited]:
    planner = Planner(catalog.matrix, options)
    chosen: dict[Cell, Record] = {}
    for case in catalog.cases:
        if confirming := _confirming(case, planner.cells(case), catalog):
            chosen.update([max(confirming, key=lambda pair: Version(pair[1].version))])
        else:
            yield Audited(case.id, None)

    def audit_one(worker: Worker, cell: Cell) -> Audited:
        module, record = catalog.matrix.module(cell.case.spec.framework), chosen[cell]
        try:
            problems = worker.with_prepared(
                cell, lambda prepared: tuple(audit_cell(prepared, module, record))
            )
        except (HarnessError, SyntaxError) as error:
            problems = (f"it could not be audited: {error}",)
        return Audited(cell.case.id, cell.target, problems)

    with closing(Environments(catalog.matrix, options.python)) as environments:
        yield from run_cells(environments, options, list(chosen), audit_one)


def _confirming(case: Case, cells: Sequence[Cell], catalog: Catalog) -> list[tuple[Cell, Record]]:
    """Return the cells in which a current record confirms the case, each with that record."""
    return [
        (cell, record)
        for record in catalog.records.read(case)
        if record.confirmed and record.is_of(case)
        for cell in cells
        if not cell.excluded and record.place == (cell.target, platform.arch())
    ]
