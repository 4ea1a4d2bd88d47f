"""Measure the harness against a subprocess per script, and against the floor.

    python benchmarks/run.py [PATH...] [--only PART] [--every N] [--fresh]

Run it on an idle machine, from the checkout, with the environments built.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from xml.etree import ElementTree

from harness import Options, Ran
from harness.common.keys import Target
from harness.execution.envs.environment import Installation
from harness.execution.envs.environments import Environments
from harness.execution.executor.runner import ScriptRunner
from harness.project.case import VARIANTS, VariantName
from harness.project.catalog import load_catalog
from harness.project.corpus import Case
from harness.verdicts.results.journal import read_run

WORKERS = 2
REPEATS = 5
ENDING = {"exit_code", "signal", "import_seconds"}
PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
BASELINE = Path(__file__).with_name("subprocess_baseline.py")


def timed(command: list[str], **options: object) -> float:
    began = time.perf_counter()
    subprocess.run(command, capture_output=True, **options)
    return time.perf_counter() - began


def collect(root: Path) -> tuple[float, float, int]:
    """Seconds, peak megabytes and the number of items."""
    began = time.perf_counter()
    command = [*PYTEST, "--collect-only", "--repro-env=all"]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE) as process:
        items = process.stdout.read().count(b"::")
        megabytes = os.wait4(process.pid, 0)[2].ru_maxrss / 1000
    return time.perf_counter() - began, megabytes, items


def _is_plain(case: Case) -> bool:
    """The baseline runs two scripts a cell, and nothing before them."""
    return case.has_fix and not any(case.spec.variant(name).prepare for name in VARIANTS)


def show(what: str, figure: str) -> None:
    print(f"{what:<58}{figure}", flush=True)


class Benchmark:
    def __init__(self, where: list[Path], scratch: Path) -> None:
        self.where, self.scratch = where, scratch
        self.catalog = load_catalog(where, None, None)
        self.environments = Environments(self.catalog.matrix)
        self.cases = {case.id: case for case in self.catalog.cases}

    def harness(self, *arguments: str) -> tuple[float, list[Ran]]:
        reports = Path(tempfile.mkdtemp(dir=self.scratch))
        seconds = timed([*PYTEST, *arguments, f"--repro-reports={reports}"])
        cells = read_run(next(reports.glob("runs/*.json"))).cells
        return seconds, [cell for cell in cells if isinstance(cell, Ran)]

    def by_hand(self, case: Case, name: VariantName, target: Target) -> dict[str, object]:
        """What subprocess_baseline.py needs to run `python broken.py`."""
        environment = self.environments.get(target).install_variant(case, name)
        return {
            "command": [str(environment.python), f"{name}.py"],
            "variables": self.variables(environment) | case.spec.variant(name).env,
            "folder": str(case.folder),
            "timeout": case.spec.timeout,
            "module": self.catalog.matrix.module(target.env.framework),
            "select": self.catalog.matrix.frameworks[target.env.framework].backends["cpu"].select,
        }

    def variables(self, environment: Installation) -> dict[str, str]:
        runner = ScriptRunner(self.environments, Options(workers=WORKERS))
        return dict(runner.interpreters.of(environment).variables)

    def import_seconds(self, target: Target) -> float:
        environment = self.environments.get(target).install()
        code = f"import os, {self.catalog.matrix.module(target.env.framework)}; os._exit(0)"
        variables = self.variables(environment) | {"HOME": str(self.scratch)}
        command = [str(environment.python), "-c", code]
        return min(timed(command, env=variables, cwd=self.scratch) for _ in range(2))

    def matrix(self, *, fresh: bool, every: int) -> None:
        everything = [*map(str, self.where), "--repro-env=all", f"-n{WORKERS}"]
        wall, cells = self.harness(*everything)
        forked = [c for c in cells if "fresh" not in (c.broken.start, c.fixed.start)]
        failed = sum(not cell.passed for cell in cells)
        show(
            "cells run / that fork both scripts / not as recorded",
            f"{len(cells)} / {len(forked)} / {failed}",
        )
        show(f"harness, -n {WORKERS}", f"{wall:.1f} s")

        imports = {
            env: self.import_seconds(target)
            for env, target in {c.env: c.key.target for c in cells}.items()
        }
        scripts = [(cell, cell.evidence(name)) for cell in cells for name in VARIANTS]
        own = sum(script.seconds for _, script in scripts)
        fresh_imports = sum(
            imports[cell.env] for cell, script in scripts if script.start == "fresh"
        )
        floor = (sum(imports.values()) + fresh_imports + own) / WORKERS
        show(
            "imports per environment + fresh imports + scripts",
            f"{sum(imports.values()):.0f} + {fresh_imports:.0f} + {own:.0f} s",
        )
        show(
            f"floor, over {WORKERS} cores",
            f"{floor:.1f} s; harness is {wall / floor:.2f} times that",
        )

        self.baseline(wall, cells, forked, every)
        if fresh:
            seconds, again = self.harness(*everything, "--repro-fresh")
            verdicts = {cell.key: cell.outcome for cell in again}
            differing = sum(verdicts.get(cell.key) != cell.outcome for cell in cells)
            show("--repro-fresh", f"{seconds:.1f} s; verdicts differ in {differing} cells")

    def baseline(self, wall: float, cells: list[Ran], forked: list[Ran], every: int) -> None:
        plain = (cell for cell in cells if _is_plain(self.cases[cell.case]))
        sample = sorted(plain, key=lambda cell: (cell.env.order, cell.case))[::every]
        jobs = [
            self.by_hand(self.cases[cell.case], name, cell.key.target)
            | {"under_harness": cell.evidence(name).model_dump(include=ENDING)}
            for cell in sample
            for name in VARIANTS
        ]
        listing, junit = self.scratch / "jobs.json", self.scratch / "baseline.xml"
        listing.write_text(json.dumps(jobs))
        command = [
            *PYTEST,
            str(BASELINE),
            f"-n{WORKERS}",
            "--maxschedchunk=1",
            f"--junitxml={junit}",
        ]
        seconds = timed(command, env=os.environ | {"BASELINE_JOBS": str(listing)})
        seconds *= len(cells) / len(sample)
        estimated = f" (from {len(sample)} cells)" if every > 1 else ""
        show(
            f"subprocess baseline{estimated}",
            f"{seconds:.1f} s; harness is {seconds / wall:.1f} times faster",
        )

        unlike = [each.attrib["message"] for each in ElementTree.parse(junit).iter("failure")]
        show("scripts that end differently under plain Python", f"{len(unlike)} of {len(jobs)}")
        for message in unlike:
            print(f"  {message.splitlines()[0]}")

        forking = {cell.key for cell in forked}
        times = [
            float(test.attrib["time"])
            for test in ElementTree.parse(junit).iter("testcase")
            if sample[int(re.sub(r"\D", "", test.attrib["name"])) // 2].key in forking
        ]
        theirs = statistics.mean(times) * len(VARIANTS) * len(forked)
        # Every import, health check and idle moment is charged to the cells that fork.
        spent_fresh = sum(
            script.seconds + script.import_seconds
            for cell in cells
            for name in VARIANTS
            if cell.key not in forking and (script := cell.evidence(name))
        )
        ours = wall * WORKERS - spent_fresh
        show(
            "cells that fork, worker time",
            f"{theirs:.0f} s against {ours:.0f} s; {theirs / ours:.1f} times faster",
        )

    def default(self, every: int) -> None:
        where = [*map(str, self.where), f"-n{WORKERS}"]
        wall, cells = self.harness(*where)
        sample = [str(self.cases[name].folder) for name in sorted(c.case for c in cells)[::every]]
        seconds, fresh = self.harness(*sample, f"-n{WORKERS}", "--repro-fresh")
        if every > 1:  # only the scripts' time is scaled up, so this is a lower bound
            scripts = (cell.evidence(name) for cell in fresh for name in VARIANTS)
            spent = sum(script.seconds + script.import_seconds for script in scripts) / WORKERS
            seconds = spent * len(cells) / len(fresh)
        verdicts = {cell.key: cell.outcome for cell in cells}
        differing = sum(verdicts[cell.key] != cell.outcome for cell in fresh)
        show(f"default run, {len(cells)} cells", f"{wall:.1f} s")
        show(
            f"--repro-fresh (from {len(fresh)} cells)",
            f"{seconds:.1f} s, {seconds / wall:.1f} times that; {differing} verdicts differ",
        )
        command = [*PYTEST, *map(str, self.where), "--repro-changed"]
        median = statistics.median(timed(command) for _ in range(3))
        show("--repro-changed, with nothing changed", f"{median:.1f} s")

    def single(self) -> None:
        for name in self.catalog.matrix.frameworks:
            target = Target(self.catalog.matrix.envs(name)[-1])
            forkable = (
                case
                for case in self.cases.values()
                if not case.spec.needs
                and any(
                    r.env == target.env and len(r.forks) == 2
                    for r in self.catalog.records.read(case)
                )
            )
            if case := next(forkable, None):
                # In turns, so that a drift in the machine's speed hits both alike.
                pairs = [
                    (self.harness(str(case.folder))[0], self._both_scripts(case, target))
                    for _ in range(REPEATS)
                ]
                ours, theirs = map(statistics.median, zip(*pairs, strict=True))
                show(f"one case on {target.env}", f"{ours:.2f} s; by hand {theirs:.2f} s")

    def _both_scripts(self, case: Case, target: Target) -> float:
        work = shutil.copytree(case.folder, Path(tempfile.mkdtemp(dir=self.scratch), "work"))
        jobs = [self.by_hand(case, name, target) for name in VARIANTS]
        return sum(
            timed(j["command"], env=j["variables"] | {"HOME": str(work)}, cwd=work) for j in jobs
        )

    def collection(self) -> None:
        model = next(iter(self.cases.values()))
        spec = model.spec.model_dump_json(exclude={"only", "needs"}, exclude_defaults=True)
        for count in (500, 1000, 2000):
            root = self.scratch / f"collect-{count}"
            for number in range(count):
                (shutil.copytree(model.folder, root / f"case-{number}") / "case.yaml").write_text(
                    spec
                )
            releases = [f"2.{minor}.0" for minor in range(15)]
            matrix = {"frameworks": {model.spec.framework: {"releases": releases}}}
            (root / "matrix.yaml").write_text(json.dumps(matrix))
            runs = sorted(collect(root) for _ in range(REPEATS))
            seconds, megabytes, cells = runs[REPEATS // 2]
            show(
                f"collecting {count} cases, {cells} cells",
                f"{seconds:.2f} s ({runs[0][0]:.2f} to {runs[-1][0]:.2f}), {megabytes:.0f} MB",
            )

    def plugin(self) -> None:
        empty = tempfile.mkdtemp(dir=self.scratch)
        commands = (PYTEST, [*PYTEST, "-p", "no:harness.frontends.pytest_plugin.hooks"])
        pairs = [[timed(command, cwd=empty) for command in commands] for _ in range(15)]
        added = statistics.median(loaded - bare for loaded, bare in pairs)
        show("the plugin, in a project with no cases", f"{added * 1000:+.0f} ms")


def main() -> None:
    parts = ("matrix", "default", "single", "collection", "plugin")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", nargs="*", type=Path, default=[Path("repros")])
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--fresh", action="store_true", help="compare verdicts with --repro-fresh")
    parser.add_argument("--every", type=int, default=1, help="run the baseline on every Nth cell")
    arguments = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or pytest compiles the plugin every time
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(arguments.path, Path(scratch))
        for part in arguments.only or parts:
            if part == "matrix":
                benchmark.matrix(fresh=arguments.fresh, every=arguments.every)
            elif part == "default":
                benchmark.default(arguments.every)
            else:
                getattr(benchmark, part)()


if __name__ == "__main__":
    main()
