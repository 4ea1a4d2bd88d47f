"""Write the HTML report."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from harness import paths
from harness.api.arguments import DEFAULTS, PathLike, Paths, as_paths, catalog_at, public
from harness.disk import write_atomically
from harness.errors import FileError, HarnessError
from harness.files.matrix import find_matrix
from harness.files.records import Record, RecordStore
from harness.plan import Options
from harness.present.page.cache import merge_folder
from harness.present.page.document import render
from harness.results.journal import read_runs
from harness.results.merge import Merged, merge
from harness.results.recorded import run_from_records

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Page:
    path: Path
    cells: int
    runs: int
    """0 where the page shows the records."""


@public
def report(
    results: Paths = (),
    options: Options = DEFAULTS,
    *,
    output: PathLike | None = None,
    cases: Paths = (),
    records_only: bool = False,
) -> Page:
    """Merge results files, or folders of them, into one page. With no runs, show the records."""
    files, folder = as_paths(results), options.reports_folder
    if files and records_only:
        raise HarnessError("give results, or ask for only the records, but not both")
    page = _checked(Path(output or folder / "index.html"))
    has_runs = (folder / "runs").is_dir() and not (records_only or cases or options.records)
    runs, problems = read_runs(files or ([folder / "runs"] if has_runs else []))
    if files and not runs:
        raise HarnessError(
            "\n".join([*problems, f"no usable results in {', '.join(map(str, files))}"])
        )
    if runs:
        merged = merge(runs)
    else:
        catalog = catalog_at(cases, options)
        recorded = run_from_records(catalog)
        for problem in recorded.problems:
            log.warning("%s", problem)
        unreadable = (*catalog.problems, *recorded.problems)
        merged = merge([recorded.model_copy(update={"problems": unreadable})])
    _write(page, merged, problems, RecordStore(options.records), as_paths(cases))
    return Page(page, len(merged.histories), len(runs))


def refresh_index(options: Options) -> Path:
    """Merge the stored runs into the report that every run refreshes."""
    page = options.reports_folder / "index.html"
    _write(page, *merge_folder(page.with_name("runs")), RecordStore(options.records), [])
    return page


def _write(
    page: Path, merged: Merged, problems: list[str], store: RecordStore, roots: Sequence[Path]
) -> None:
    for problem in problems:
        log.warning("%s", problem)
    records: dict[str, list[Record]] = {}
    project, team = paths.project_root(Path.cwd()), None
    with suppress(HarnessError):  # a page needs no matrix
        if project and (project / "records").is_dir():
            team = find_matrix(None, project).shipped_records
    for name, (_, info) in merged.cases.items():
        places = [*(root / name for root in roots), Path(info.path), paths.default_cases() / name]
        places.append(paths.shipped_cases() / name)
        with suppress(HarnessError, OSError, ValueError):  # `repro check` names damaged records
            folder = next(filter(Path.is_dir, places), places[-1])
            records[name] = store.read_folder(folder, name, team and team / name)
    write_atomically(page, render(merged, problems, records))


def _checked(output: Path) -> Path:
    if output.is_dir():
        raise FileError(output, None, "is a folder; name a file, like report.html")
    if output.suffix == ".json":
        raise FileError(output, None, "looks like a results file; name the page, like report.html")
    if paths.is_installed(output):
        raise FileError(output, None, "lies in the installed package; choose another --output")
    return output
