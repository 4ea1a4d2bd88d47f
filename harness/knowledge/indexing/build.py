"""Walk releases, and store them in the index beside the matrix."""

import logging
from collections.abc import Iterable
from contextlib import closing

from packaging.version import Version

from harness.common import paths
from harness.common.disk import locked, write_atomically
from harness.common.errors import FileError, HarnessError
from harness.common.keys import EnvKey, Target
from harness.execution.envs.environments import Environments
from harness.execution.executor.runner import ScriptRunner
from harness.knowledge.indexing.remote import walk
from harness.knowledge.indexing.stale import origin_of
from harness.knowledge.names.index import Index, index_file, read_releases
from harness.knowledge.names.stored import store_tables
from harness.knowledge.names.table import encode
from harness.project.options import Options

log = logging.getLogger(__name__)


def index_release(runner: ScriptRunner, env: EnvKey) -> None:
    """Walk a release, and put its names into the index beside the matrix."""
    environments = runner.environments
    path = index_file(environments.matrix.path.parent, env.framework)
    if paths.is_installed(path):
        problem = "is in the installed package; copy it to build an index of your own"
        raise FileError(environments.matrix.path, None, problem)
    environments.locked(Target(env)).install()  # This resolves the lock, if there is none.
    if (origin := origin_of(environments, env)) is None:
        raise HarnessError(f"{env} has no lock; run `repro env lock {env}`")
    log.info("Walking %s", env)
    nodes = walk(runner, env, origin.packages)
    path.parent.mkdir(exist_ok=True)
    with locked(path.parent):
        others = (release for release in read_releases(path) if release.version != env.release)
        releases = {release.origin: release.table.nodes(release.position) for release in others}
        releases[origin] = nodes
        in_order = sorted(releases, key=lambda key: Version(key.release))
        write_atomically(path, encode({key: releases[key] for key in in_order}))
        store_tables(Index(environments.matrix), env.framework)


def refresh_names(
    environments: Environments, targets: Iterable[Target], options: Options
) -> list[str]:
    """Add adopted releases to the index that the project keeps, if any. Returns what failed."""
    matrix, problems = environments.matrix, []
    envs = dict.fromkeys(EnvKey(target.env.framework, target.env.release) for target in targets)
    with closing(ScriptRunner(environments, options)) as runner:
        for env in envs:
            if index_file(matrix.path.parent, env.framework).is_file():
                try:
                    index_release(runner, env)
                except HarnessError as problem:
                    problems.append(f"the names of {env} were not indexed: {problem}")
    return problems
