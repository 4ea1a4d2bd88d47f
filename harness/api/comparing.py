"""Compare two environments or results files, with nothing installed."""

import logging
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path

from harness.api.arguments import DEFAULTS, PathLike, Paths, catalog_at, public
from harness.common.errors import HarnessError
from harness.execution.envs import platform
from harness.project.catalog import Catalog
from harness.project.matrix import Matrix
from harness.project.options import Options
from harness.project.selection import select_devices, usual_spelling
from harness.verdicts.results.compare import Pair, pairs
from harness.verdicts.results.journal import read_run
from harness.verdicts.results.model import CellResult, NotRun
from harness.verdicts.results.recorded import run_from_records
from harness.verdicts.results.stored import Run

log = logging.getLogger(__name__)


@public
def compare(a: PathLike, b: PathLike, paths: Paths = (), options: Options = DEFAULTS) -> list[Pair]:
    """Pair each case's results on A and B, each an environment's name or a results file."""
    catalog = cache(partial(catalog_at, paths, options))
    records = cache(lambda: _records(catalog()))

    def side(typed: str) -> Run:
        if is_results_file(typed):
            return _on_devices(read_run(Path(typed)), options.device or ["all"])
        return _recorded_on(typed, records(), catalog().matrix, options)

    first, second = side(str(a)), side(str(b))
    if not {c.env.framework for c in first.cells} & {c.env.framework for c in second.cells}:
        raise HarnessError(f"{a} and {b} have no framework in common")
    try:
        return pairs(first, second, records().cells)
    except HarnessError as problem:  # two results files need no cases
        log.debug("comparing without records: %s", problem)
        return pairs(first, second)


def is_results_file(typed: str) -> bool:
    return Path(typed).is_file() or typed.endswith(".json")


def _records(catalog: Catalog) -> Run:
    run = run_from_records(catalog)
    for problem in run.problems:
        log.warning("%s", problem)
    return run


def _on_devices(run: Run, typed: Iterable[str]) -> Run:
    devices = select_devices(typed)
    cells = tuple(cell for cell in run.cells if cell.device in devices)
    if run.cells and not cells:
        ran_on = ", ".join(sorted({cell.device for cell in run.cells}))
        raise HarnessError(f"no results on {', '.join(devices)}; the file has them on {ran_on}")
    return run.model_copy(update={"cells": cells})


def _recorded_on(typed: str, run: Run, matrix: Matrix, options: Options) -> Run:
    """Return an environment's records. `all` means the devices on which it has some."""
    name = usual_spelling(matrix, typed)
    judged = [cell for cell in run.cells if cell.outcome]
    with_records = sorted({cell.device for cell in judged if str(cell.env) == name})
    devices = select_devices(options.device, with_records or ["cpu"])
    for device in devices:
        if device not in with_records:
            envs = {cell.env for cell in judged if cell.device == device}
            known = ", ".join(map(str, sorted(envs, key=lambda env: env.order))) or "nothing"
            raise HarnessError(f"no records for {typed} on {device}; recorded: {known}")
    cells = [
        _unless_stale(cell)
        for cell in run.cells
        if str(cell.env) == name
        and cell.device in devices
        and run.cases[cell.case].spec.is_for(cell.device)
    ]
    cells.sort(key=lambda cell: cell.host.arch == platform.arch())  # so that this host's wins
    return run.model_copy(update={"cells": tuple(cells)})


def _unless_stale(cell: CellResult) -> CellResult:
    """Treat a stale record, which is the only kind with a note, as a skipped cell."""
    if cell.note is None:
        return cell
    return NotRun(key=cell.key, status="skipped", reason=cell.note, host=cell.host)
