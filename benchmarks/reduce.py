"""Measure `repro reduce` on ten scripts written like reports, on the newest releases.

    python benchmarks/reduce.py [NAME...] [--show] [--sample N]

Run it on an idle machine, from the checkout, with the environments built. The time with a new
interpreter per candidate is an estimate: N of the same candidates, evenly spaced, are run again in
new interpreters, and their mean stands in for the time of every forked run.
"""

import argparse
import statistics
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import harness
from harness.common import paths
from harness.execution.envs.environments import Environments
from harness.execution.executor.runner import ScriptRunner
from harness.project.matrix import load_matrix

SAMPLES = Path(__file__).with_name("reduce_samples")
MOST_LINES, MOST_SECONDS, LEAST_SPEEDUP = 10, 60, 5


def reduce_and_record(path):
    """Reduce a script as the command does. Return that, and each forked run with its seconds."""
    forked, run = [], ScriptRunner.run

    def recording(runner, installation, job):
        began = time.perf_counter()
        seen = run(runner, installation, job)
        if seen.start == "forked":
            forked.append((installation, job, time.perf_counter() - began))
        return seen

    with patch.object(ScriptRunner, "run", recording):
        return harness.reduce(path), forked


def measure(path, sample):
    """The result, its seconds with the health check, and the estimate without forking."""
    began = time.perf_counter()
    reduced, forked = reduce_and_record(path)
    seconds, fresh = time.perf_counter() - began, []
    with (
        closing(Environments(load_matrix(paths.SHIPPED / "matrix.yaml"))) as environments,
        closing(ScriptRunner(environments, harness.Options())) as runner,
    ):
        for position in range(sample):
            installation, job, _ = forked[(2 * position + 1) * len(forked) // (2 * sample)]
            began = time.perf_counter()
            runner.run(installation, replace(job, preload=None))
            fresh.append(time.perf_counter() - began)
    without = seconds - sum(each for *_, each in forked) + len(forked) * statistics.mean(fresh)
    return reduced, seconds, without


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", help="only the samples whose names hold one of these")
    parser.add_argument("--show", action="store_true", help="print each reduced script")
    parser.add_argument("--sample", type=int, default=2, metavar="N")
    given = parser.parse_args()
    rows = []
    print(f"{'':<30}{'lines':>10}{'runs':>6}{'seconds':>9}{'fresh (estimated)':>19}  failure")
    for path in sorted(SAMPLES.glob("*.py")):
        if given.names and not any(name in path.stem for name in given.names):
            continue
        reduced, seconds, without = measure(path, given.sample)
        rows.append((reduced.lines, seconds, without))
        print(
            f"{path.stem:<30}{reduced.lines_before:>4} ->{reduced.lines:>3}{reduced.runs:>6}"
            f"{seconds:>9.1f}{without:>12.0f}{without / seconds:>6.1f}x"
            f"  {reduced.failure.splitlines()[0][:60]}",
            flush=True,
        )
        if given.show:
            print(f"\n{reduced.code}")
    lines, seconds, without = zip(*rows, strict=True)
    print(f"median lines {statistics.median(lines):g} (target: at most {MOST_LINES})")
    print(f"slowest {max(seconds):.1f} s (target: at most {MOST_SECONDS})")
    print(
        f"{sum(without) / sum(seconds):.1f} times faster than new interpreters, estimated from "
        f"{given.sample} candidates of each script (target: at least {LEAST_SPEEDUP})"
    )


if __name__ == "__main__":
    main()
