"""Shrink a failing script."""

import logging
import os
from contextlib import closing
from pathlib import Path

from harness.api.arguments import DEFAULTS, PathLike, public
from harness.disk import write_atomically
from harness.envs.environments import Environments
from harness.errors import HarnessError
from harness.files.matrix import Matrix, find_matrix
from harness.keys import Target
from harness.pipeline.runner import ScriptRunner
from harness.plan import Options, Planner
from harness.reducing.reduction import Reduced, reduce_script
from harness.scripts import frameworks_of, read_script

log = logging.getLogger(__name__)


@public
def reduce(
    script: PathLike | bytes,
    options: Options = DEFAULTS,
    *,
    output: PathLike | None = None,
    framework: str | None = None,
    timeout: float = 60,
    budget: float | None = None,
) -> Reduced:
    """Shrink a script while it fails in the same way, and write it to `output` if that is given.

    The end of the budget, or Ctrl-C, gives the best so far, with `stopped` set.
    """
    read = read_script(script)
    if output is not None:
        _check_output(Path(output), script)
    for note in read.notes:
        log.info("%s: %s", read.name, note)
    matrix = find_matrix(options.matrix, Path(read.name))
    target = _target(matrix, options, framework, read.code)
    with (
        closing(Environments(matrix, options.python)) as environments,
        closing(ScriptRunner(matrix, options, environments.cache.root)) as runner,
    ):
        environments.prepare([target])
        environment = environments.get(target)

        def work() -> Reduced:
            runner.healthy_version(environment)
            fork, installation = runner.can_fork(environment), environment.install()
            return reduce_script(
                runner, installation, read.code, fork=fork, timeout=timeout, budget=budget
            )

        reduced = runner.repairing(environment, work)
        if output is not None:
            write_atomically(Path(output), reduced.code)
    return reduced


def _check_output(output: Path, script: PathLike | bytes) -> None:
    """Before the search, whose result would otherwise be lost."""
    if output.exists() and not output.is_file():
        raise HarnessError(f"--output must name a file, and {output} is not one")
    if output.exists() and not isinstance(script, bytes):
        source = os.fstat(0) if os.fspath(script) == "-" else os.stat(script)
        if os.path.samestat(source, output.stat()):
            raise HarnessError(f"{output} is the script itself; choose another --output")
    folder = next(each for each in output.absolute().parents if each.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise HarnessError(f"{output} cannot be written: {folder} is not a writable folder")


def _target(matrix: Matrix, options: Options, framework: str | None, code: str) -> Target:
    planner = Planner(matrix, options)
    names = [matrix.framework_name(framework)] if framework else frameworks_of(code, matrix)
    envs = [env for env in planner.envs if not names or env.framework in names]
    if not envs:
        raise HarnessError(f"the script is for {' or '.join(names)}, and --env names none of that")
    if len(envs) > 1:
        raise HarnessError("name one environment with --env, or the framework with --framework")
    if len(planner.devices) > 1:
        raise HarnessError("name one device with --device")
    return Target(envs[0], *planner.devices)
