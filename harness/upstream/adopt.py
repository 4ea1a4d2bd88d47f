"""Make releases that were tried part of the project: matrix line, locks and records."""

from collections.abc import Sequence
from contextlib import closing

from harness import paths
from harness.disk import write_atomically
from harness.envs.environments import Environments
from harness.errors import FileError
from harness.files.catalog import Catalog
from harness.files.editing import with_releases
from harness.keys import Target
from harness.pipeline.batch import run_cells
from harness.pipeline.worker import Worker
from harness.plan import Options, Planner


def adopt_releases(
    tried: Environments, targets: Sequence[Target], catalog: Catalog, options: Options
) -> list[str]:
    """Returns what could not be recorded."""
    matrix, envs = tried.matrix, list(dict.fromkeys(each.env for each in targets))
    if paths.is_installed(matrix.path):
        raise FileError(matrix.path, None, "is in the installed package; copy it to adopt releases")
    write_atomically(matrix.path, with_releases(matrix, envs))
    with closing(Environments(matrix)) as environments:
        for request in (r for each in targets for r in tried.locked(each).recipe.requests):
            environments.locks.keep(request, tried.locks.get(request))
        options = options.model_copy(update={"env": tuple(map(str, envs))})
        cells = Planner(matrix, options).cells(*catalog.cases)
        results = [each.result for each in run_cells(environments, options, cells, Worker.record)]
    failed = (each for each in results if each.status in ("flaky", "blocked"))
    return [f"{each.case} on {each.env} was not recorded: {each.reason}" for each in failed]
