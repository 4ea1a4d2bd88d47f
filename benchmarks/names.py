"""Time `repro scan`, and try its name findings in the real environment.

python benchmarks/names.py PATH --to ENV [--from ENV]   # on code that you downloaded
"""

import argparse
import statistics
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import harness
from harness.execution.envs.environments import Environments
from harness.execution.executor.runner import ScriptRunner
from harness.knowledge.indexing.build import probe
from harness.knowledge.scanning.sources import source_files
from harness.project.catalog import matrix_for


def seconds(*arguments, repeats):
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        done = subprocess.run([sys.executable, "-m", "harness", *arguments], capture_output=True)
        times.append(time.perf_counter() - start)
        assert done.returncode in (0, 1), done.stderr
    return statistics.median(times)


def try_findings(path, to, source):
    found = harness.scan(path, to=to, source=source)
    names = Counter(f.name for f in found.findings if f.problem.value.startswith("missing"))
    matrix = matrix_for([], None)
    with (
        closing(Environments(matrix)) as environments,
        closing(ScriptRunner(environments, harness.Options())) as runner,
    ):
        real = probe(runner, found.target, names)
    doubted = {name: answer.value for name, answer in real.items() if answer.value != "absent"}
    true = names.total() - sum(map(names.get, doubted))
    print(f"{true} of {names.total()} name findings are true; {len(names)} different names")
    print(f"{len(found.findings) - names.total()} case findings; not confirmed: {doubted}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--to", required=True)
    parser.add_argument("--from", dest="source")
    parser.add_argument("--repeats", type=int, default=5, help="0 leaves out the timing")
    given = parser.parse_args()
    lines = sum(each.read_bytes().count(b"\n") for each in source_files([given.path]))
    print(f"{lines:,} lines")
    if given.repeats:
        print(f"{seconds('scan', given.path, '--to', given.to, repeats=given.repeats):.2f} s")
    try_findings(given.path, given.to, given.source)


if __name__ == "__main__":
    main()
