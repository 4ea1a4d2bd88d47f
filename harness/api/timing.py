"""Keep the times of a run, to balance the shards of later runs."""

from collections import defaultdict
from pathlib import Path

from harness.api.arguments import DEFAULTS, Paths, as_paths, public
from harness.common.errors import HarnessError
from harness.common.keys import EnvKey
from harness.project.catalog import matrix_for
from harness.project.options import Options
from harness.project.times import EnvTimes, write_times
from harness.verdicts.results.journal import read_runs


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
