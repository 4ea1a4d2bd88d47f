"""Questions that the cases and records answer, with nothing installed."""

import logging
from collections.abc import Iterable
from pathlib import Path

from harness.api.arguments import DEFAULTS, PathLike, Paths, catalog_at, public
from harness.envs import platform
from harness.errors import HarnessError
from harness.files.corpus import Case
from harness.files.records import RecordStore
from harness.matching.answer import Answer
from harness.matching.clues import profile
from harness.matching.fix import Releases, releases
from harness.matching.matcher import find_matches
from harness.plan import Options, parse_device
from harness.results.compare import Pair, pairs
from harness.results.journal import read_run
from harness.results.model import CaseInfo
from harness.results.recorded import recorded_results, run_from_records
from harness.results.stored import Run
from harness.selection import usual_spelling

log = logging.getLogger(__name__)


@public
def cases(paths: Paths = (), options: Options = DEFAULTS) -> list[Case]:
    """The valid cases under the paths. What is wrong with the others is logged."""
    return list(catalog_at(paths, options).cases)


@public
def match(
    text: str | Iterable[str], paths: Paths = (), options: Options = DEFAULTS
) -> list[Answer]:
    """The cases that a traceback, log or post is about, best first. A log can come in chunks."""
    catalog = catalog_at(paths, options)
    by_id = {case.id: case for case in catalog.cases}
    infos = {name: CaseInfo.of(case) for name, case in by_id.items()}
    return [
        Answer(**vars(it), info=infos[it.case], releases=_releases(by_id[it.case], catalog.records))
        for it in find_matches(text, [profile(name, info) for name, info in infos.items()])
    ]


@public
def compare(a: PathLike, b: PathLike, paths: Paths = (), options: Options = DEFAULTS) -> list[Pair]:
    """Each case's standing from A to B. Either is an environment's name or a results file."""
    first, second = (_side(str(each), paths, options) for each in (a, b))
    if not {c.env.framework for c in first.cells} & {c.env.framework for c in second.cells}:
        raise HarnessError(f"{a} and {b} have no framework in common")
    return pairs(first, second)


def _releases(case: Case, store: RecordStore) -> tuple[Releases, ...]:
    """A record of other scripts does not vouch for today's fix."""
    try:
        records = [record for record in store.read(case) if record.is_of(case)]
    except HarnessError as problem:
        log.warning("%s", problem)
        return ()
    return tuple(releases(recorded_results(case, records)))


def _side(typed: str, paths: Paths, options: Options) -> Run:
    if Path(typed).is_file() or typed.endswith(".json"):
        return read_run(Path(typed))
    catalog = catalog_at(paths, options)
    run = run_from_records(catalog)
    for problem in run.problems:
        log.warning("%s", problem)
    name, device = usual_spelling(catalog.matrix, typed), parse_device((*options.device, "cpu")[0])
    on_device = [cell for cell in run.cells if cell.device == device]
    recorded = sorted({cell.env for cell in on_device if cell.outcome}, key=lambda env: env.order)
    if name not in map(str, recorded):
        known = ", ".join(map(str, recorded)) or "nothing"
        raise HarnessError(f"no records for {typed} on {device}; recorded: {known}")
    cells = [cell for cell in on_device if str(cell.env) == name]
    cells.sort(key=lambda cell: cell.host.arch == platform.arch())  # the last of a cell's counts
    return run.model_copy(update={"cells": tuple(cells)})
