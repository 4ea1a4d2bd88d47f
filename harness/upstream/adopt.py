"""Make releases that were tried part of the project: matrix line, locks, records and names."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import paths
from harness.disk import write_atomically
from harness.envs.environments import Environments
from harness.errors import FileError, HarnessError
from harness.files.catalog import Catalog
from harness.files.editing import with_releases
from harness.files.records import RecordStore
from harness.indexing.build import refresh_names
from harness.keys import Target
from harness.pipeline.batch import run_cells
from harness.pipeline.worker import Worker
from harness.plan import Options, Planner


def adopt_releases(
    tried: Environments, targets: Sequence[Target], catalog: Catalog, options: Options
) -> list[str]:
    """All or nothing: it records elsewhere first, and changes the matrix last. Returns notes."""
    matrix, envs = tried.matrix, list(dict.fromkeys(each.env for each in targets))
    if paths.is_installed(matrix.path):
        raise FileError(matrix.path, None, "is in the installed package; copy it to adopt releases")
    text = with_releases(matrix, envs)
    with TemporaryDirectory() as folder:
        staging = options.model_copy(update={"env": tuple(map(str, envs)), "records": Path(folder)})
        planned = Planner(matrix, staging).cells(*catalog.cases)
        cells = [cell for cell in planned if cell.target in targets]
        results = [each.result for each in run_cells(tried, staging, cells, Worker.record)]
        for blocked in (each for each in results if each.status == "blocked"):
            raise HarnessError(
                f"nothing was adopted: {blocked.case} on {blocked.env}: {blocked.reason}"
            )
        staged = {case: RecordStore(Path(folder)).read(case) for case in catalog.cases}
    locks, keys = Environments(matrix).locks, {each.key for each in results if each.outcome}
    ran = [cell for cell in cells if cell.key in keys]
    for target in targets:
        for request in tried.locked(target).recipe.requests:
            locks.keep(request, tried.locks.get(request))
        for case in (cell.case for cell in ran if cell.target == target):
            for name in case.variants:
                recipe = tried.locked(tried.for_variant(case, name, target).target).recipe
                for request in recipe.requests:
                    locks.keep(request, tried.locks.get(request))
                if case.spec.variant(name).packages:
                    pins = tried.locks.get_pins(case, name, recipe.packages)
                    locks.keep_pins(case, recipe.packages, {name: pins})
            for record in (each for each in staged[case] if each.target == target):
                catalog.records.write(case, record)
    write_atomically(matrix.path, text)
    flaky = (each for each in results if each.status == "flaky")
    notes = [f"{each.case} on {each.env} was not recorded: {each.reason}" for each in flaky]
    return notes + refresh_names(tried, targets)
