"""Measure `repro try` on every listed Paddle release, against the same script run by hand.

Run `python benchmarks/trying.py` on an idle machine, with the environments built.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import Options
from harness.common import paths
from harness.common.keys import Target
from harness.execution.envs.environments import Environments
from harness.execution.executor.runner import ScriptRunner
from harness.project.matrix import load_matrix

WORKERS, REPEATS = 2, 3
SCRIPTS = {
    "alike on all": "print(paddle.ones([2, 3]).sum().item())",
    "one release differs": "print(paddle.ones([2, 3]).sum().shape)",
    "fails on all": "paddle.ones([2, 3]).reshape([4, -1])",
}


def seconds(work) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def measure(script: Path) -> tuple[float, float]:
    matrix = load_matrix(paths.SHIPPED / "matrix.yaml")
    environments = Environments(matrix)
    runner = ScriptRunner(environments, Options(workers=WORKERS))
    interpreters = [
        runner.interpreters.of(environments.get(Target(env)).install())
        for env in matrix.envs("paddle")
    ]

    def one(interpreter) -> None:
        variables = {**interpreter.variables, "HOME": str(script.parent)}
        subprocess.run([interpreter.python, script], env=variables, capture_output=True)

    def by_hand() -> None:
        with ThreadPoolExecutor(WORKERS) as pool:
            list(pool.map(one, interpreters))

    def tried() -> None:
        command = [sys.executable, "-m", "harness", "try", script, "--env=paddle-*", f"-n{WORKERS}"]
        subprocess.run(command, capture_output=True, check=True)

    tried()  # the first use checks each environment's health
    # In turns, so that a drift in the machine's speed hits both alike.
    pairs = [(seconds(tried), seconds(by_hand)) for _ in range(REPEATS)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    return ours, theirs


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "bug.py")
        for name, body in SCRIPTS.items():
            script.write_text(f"import paddle\npaddle.set_device('cpu')\n{body}\n")
            ours, theirs = measure(script)
            print(f"{name}: {ours:.1f} s; by hand {theirs:.1f} s; {ours / theirs:.2f} times")


if __name__ == "__main__":
    main()
