"""Shrink a failing script."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from harness.api.arguments import DEFAULTS, PathLike, public
from harness.api.experiment import Experiment
from harness.api.reducing.reduction import Reduced, Reduction
from harness.common.disk import write_atomically
from harness.common.errors import HarnessError
from harness.execution.executor.confinement import Denied, require_confinement
from harness.execution.executor.runner import ScriptRunner
from harness.project.options import Options
from harness.project.posts.reading import read_script


@public
def reduce(
    script: PathLike | bytes,
    options: Options = DEFAULTS,
    *,
    output: PathLike | None = None,
    framework: str | None = None,
    packages: Sequence[str] = (),
    timeout: float = 60,
    budget: float | None = None,
) -> Reduced:
    """Shrink a script while it fails in the same way, and write it to `output` if that is given.

    The end of the budget, or Ctrl-C, gives the best so far, with `stopped` set.
    """
    experiment = Experiment(read_script(script), options, framework, packages, timeout)
    with closing(experiment):
        if output is not None:
            experiment.check_output(Path(output), "--output")
        reduced = reduce_experiment(experiment, budget)
    if output is not None:
        write_atomically(Path(output), reduced.code)
    return reduced


def reduce_experiment(experiment: Experiment, budget: float | None = None) -> Reduced:
    require_confinement(experiment.options, "a script that `reduce` has changed")
    environments, target = experiment.environments, experiment.only_target
    environments.prepare([target])
    # A changed script could destroy anything that it may write to.
    with closing(ScriptRunner(environments, experiment.options, may_write=False)) as runner:
        # The budget is for the search, so it starts once the environment is ready.
        runner.repairing(lambda: runner.ready(target))
        try:
            return Reduction(runner, target, experiment.job(), budget).run()
        except Denied as error:
            if error.denial.kind != "write":
                raise
            raise HarnessError(
                f"the script writes to {error.denial.path}, which `reduce` never allows, since "
                "a changed script could destroy other files there; give it a relative path"
            ) from None
