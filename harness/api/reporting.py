"""Make the HTML report, and the times that balance shards, from stored results."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path

from harness.api.arguments import (
    DEFAULTS,
    PathLike,
    Paths,
    as_paths,
    catalog_at,
    catalog_or_empty,
    public,
)
from harness.common import paths
from harness.common.disk import check_output, write_atomically
from harness.common.errors import FileError, HarnessError
from harness.common.keys import EnvKey
from harness.presentation.page import cache
from harness.presentation.page.checkout import Checkout
from harness.presentation.page.document import assemble, render
from harness.presentation.page.posts import page_posts
from harness.project.catalog import matrix_for
from harness.project.options import Options
from harness.project.times import EnvTimes, write_times
from harness.verdicts.posts.stored import StoredPost, stored_posts
from harness.verdicts.results.journal import read_runs, results_files
from harness.verdicts.results.merge_files import merge_files

log = logging.getLogger(__name__)
_USUAL_PAGE = "<!-- Made from its own folder's runs, so any command may refresh it. -->\n"


@dataclass(frozen=True)
class Page:
    path: Path
    cells: int
    """The number of cells in the runs or, with no runs, in the records."""
    runs: int
    """The number of runs, which is 0 where the page shows only records."""


@public
def report(
    results: Paths = (),
    options: Options = DEFAULTS,
    *,
    output: PathLike | None = None,
    cases: Paths = (),
    records_only: bool = False,
) -> Page:
    """Merge results files, or folders of them, into one page, over the cases' records."""
    files, folder = as_paths(results), options.reports_folder
    if files and records_only:
        raise HarnessError("give results, or ask for only the records, but not both")
    page = _checked(Path(output or folder / "index.html"))
    has_runs = (folder / "runs").is_dir() and not (records_only or cases or options.records)
    inputs = results_files(files or ([folder / "runs"] if has_runs else []))
    check_output(page, inputs)
    merged, merge_log = merge_files(inputs)
    runs, problems = len(merge_log.run_ids), list(merge_log.problems.values())
    if files and not runs:
        problem = f"no usable results in {', '.join(map(str, files))}"
        raise HarnessError("\n".join([*problems, problem]))
    posts, damage = (None, []) if records_only else page_posts(folder)
    problems += damage
    checkout = Checkout(options)
    if runs:
        folders = checkout.folders(as_paths(cases), merged)
        recorded = list(filter(None, starmap(checkout.load, folders.items())))
        if not (files or cases):  # results that are named may be of cases that were never here
            merged = checkout.without_deleted(merged, {case.name for case in recorded})
        merged = checkout.without_mended(merged)
        _warn([*problems, *checkout.problems])
    else:
        catalog = (catalog_or_empty if posts or damage else catalog_at)(cases, options)
        recorded = [checkout.recorded(case, catalog.matrix) for case in catalog.cases]
        _warn([*problems, *checkout.problems])
        problems += catalog.problems
    check_output(page, checkout.files(as_paths(cases), merged))
    project = checkout.surroundings(as_paths(cases))
    text = render(merged, [*problems, *checkout.problems], recorded, project, posts)
    is_usual = not (files or cases or options.records or records_only)
    write_atomically(page, text + _USUAL_PAGE if is_usual else text)
    on_record = {cell.key for case in recorded for cell in (*case.current, *case.stale)}
    return Page(page, len(merged.histories if runs else on_record), runs)


@public
def save_times(results: Paths = (), options: Options = DEFAULTS) -> Path:
    """Write each cell's latest time to times.yaml beside the matrix, and return that file.

    An environment in the results gets only their times, so give the results of all its cases.
    """
    runs, problems = read_runs(as_paths(results) or [options.reports_folder / "runs"])
    latest = {cell.key: cell for run in runs for cell in run.cells if cell.outcome and cell.seconds}
    if problems or not latest:
        raise HarnessError("\n".join(problems) or "no cell in these results has a time")
    seconds: dict[EnvKey, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for cell in latest.values():
        seconds[cell.env][cell.case] += cell.seconds
    times = {env: EnvTimes.of(by_case) for env, by_case in seconds.items()}
    return write_times(matrix_for([], options.matrix), times)


def refresh_index(options: Options) -> Path:
    """Merge the stored runs and the triaged posts into the report that every run refreshes."""
    folder, checkout = options.reports_folder, Checkout(options)
    merged, parts, problems = cache.refresh(folder, checkout)
    posts, damage = page_posts(folder)
    _warn([*problems, *damage])
    problems = [*problems, *damage, *dict.fromkeys(checkout.problems)]
    page = assemble(merged, parts, problems, checkout.surroundings(), posts)
    write_atomically(folder / "index.html", page + _USUAL_PAGE)
    return folder / "index.html"


def try_refresh(options: Options) -> None:
    """Refresh the report for a command, which no fault of the page may cost its answer."""
    try:
        refresh_index(options)
    except Exception as problem:
        log.warning("the report was not refreshed (`repro report` tries again): %s", problem)


def refresh_if_present(options: Options) -> None:
    """Refresh the report after a command has changed what it is made from.

    A page of results or cases that the user chose is left alone, since it would lose them.
    """
    with suppress(OSError):
        if (options.reports_folder / "index.html").read_bytes().endswith(_USUAL_PAGE.encode()):
            try_refresh(options)


def refresh_after_triage(options: Options, before: Mapping[str, StoredPost]) -> None:
    """Refresh the report if it is missing, or if the stored posts are no longer `before`."""
    folder = options.reports_folder
    with suppress(HarnessError, OSError):  # the page names a post that cannot be read
        if (folder / "index.html").is_file() and stored_posts(folder) == before:
            return
    try_refresh(options)


def _warn(problems: Iterable[str]) -> None:
    for problem in dict.fromkeys(problems):
        log.warning("%s", problem)


def _checked(output: Path) -> Path:
    if output.is_dir():
        raise FileError(output, None, "is a folder; name a file, like report.html")
    if output.suffix == ".json":
        raise FileError(output, None, "looks like a results file; name the page, like report.html")
    if paths.is_installed(output):
        raise FileError(output, None, "lies in the installed package; choose another --output")
    return output
