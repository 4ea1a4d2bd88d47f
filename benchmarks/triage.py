"""Measure `repro triage` on 100 posts and two releases, against a new interpreter for each run.

Run `python benchmarks/triage.py` on an idle machine, with the environments built. The posts are
made from shipped cases, so that the baseline runs no stranger's code unconfined.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from trying import WORKERS, seconds

import harness
from harness.common import paths
from harness.common.keys import EnvKey, Target
from harness.execution.envs.environments import Environments
from harness.execution.executor.runner import ScriptRunner
from harness.project.matrix import load_matrix

POSTS = 100
RELEASES = ("paddle-2.6.2", "paddle-3.3.1")


def write_posts(folder: Path) -> list[Path]:
    """Write a post for each of the first cases that need nothing more. Return their scripts."""
    scripts = []
    for case in harness.cases(paths.SHIPPED / "repros/paddle"):
        spec, symptom = case.spec, case.spec.symptoms[0]
        needs_more = spec.needs or spec.packages or spec.prepare or spec.only or spec.simulated
        is_plain = not (needs_more or spec.disruptive or spec.fresh or spec.broken.packages)
        if is_plain and (symptom.raises or symptom.signal) and len(scripts) < POSTS:
            scripts.append(script := case.folder / "broken.py")
            seen = symptom.signal or f"{symptom.raises}: {symptom.message or ''}"
            text = f"# {case.id}\n\n```python\n{script.read_text()}```\n\n```\n{seen}\n```\n"
            (folder / f"{case.folder.name}.md").write_text(text)
    return scripts


def by_hand(scripts: list[Path], folder: Path) -> None:
    environments = Environments(load_matrix(paths.SHIPPED / "matrix.yaml"))
    runner = ScriptRunner(environments, harness.Options(workers=WORKERS))
    installed = (environments.get(Target(EnvKey.parse(name))).install() for name in RELEASES)
    runs = [(runner.interpreters.of(one), script) for one in installed for script in scripts]

    def run(pair) -> None:
        interpreter, script = pair
        with tempfile.TemporaryDirectory(dir=folder) as home:
            variables = {**interpreter.variables, "HOME": home}
            command = [interpreter.python, script]
            subprocess.run(command, env=variables, cwd=home, capture_output=True, timeout=60)

    with ThreadPoolExecutor(WORKERS) as pool:
        list(pool.map(run, runs))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as name:
        (posts := Path(name, "posts")).mkdir()
        scripts, rows = write_posts(posts), []
        command = [sys.executable, "-m", "harness", "triage", posts, "--json", f"-n{WORKERS}"]
        command += [f"--reports={name}/reports", *(f"--env={release}" for release in RELEASES)]

        def triage() -> None:
            rows[:] = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

        print(f"{len(scripts)} posts: {seconds(triage):.1f} s; again {seconds(triage):.1f} s")
        print(dict(Counter(row["verdict"] for row in rows)))
        print(f"a new interpreter for each: {seconds(lambda: by_hand(scripts, Path(name))):.1f} s")


if __name__ == "__main__":
    main()
