"""Measure the shipped report, one of 1,000 cases x 15 environments, and every run's refresh.

Run `python benchmarks/page.py`, with chromium on PATH. Exits 1 if the page misses a target.
With `--memory`, it measures the peak memory of merging 30 and 300 nights instead, on Linux.
"""

import argparse
import datetime
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from harness import report
from harness.common import paths
from harness.presentation.page.document import render
from harness.project.case import CaseSpec
from harness.verdicts.results.merge import merge
from harness.verdicts.results.model import CaseInfo, CellResult
from harness.verdicts.results.stored import Run, StoredCell

CASES, RELEASES = 1000, 15
MOST_MEGABYTES, MOST_SECONDS, MOST_SHIPPED_SECONDS = 15, 2, 1
REPEATS = 5
NIGHTS, NIGHTLY_CASES, NIGHTLY_RELEASES = (30, 300), 132, 2
_REPORT = """
import sys
from harness.frontends.cli import repro
repro(["report", f"{sys.argv[1]}/runs", "-o", f"{sys.argv[1]}/all.html"], standalone_mode=False)
"""
# getrusage would count the parent's memory at the fork too.
_PRINT_PEAK = "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
_REFRESH = """
import sys, time
import harness.verdicts.results.journal  # the run has imported these already
from harness import Options
began = time.perf_counter()
from harness.api.reporting import refresh_index
refresh_index(Options(reports=sys.argv[1]))
print(time.perf_counter() - began)
"""


def message(case: int) -> str:
    return f"For 'Operator{case}', the input's rank must be equal to that of the weight{case}"


def date(night: int) -> str:
    return str(datetime.date(2026, 1, 1) + datetime.timedelta(days=night))


def case_info(case: int) -> CaseInfo:
    lines = [f"step_{case}_{n} = network.layer_{n}(Tensor(np.ones((2, {n}))))" for n in range(30)]
    spec = CaseSpec(
        title=f"Operator {case} rejects an input of the wrong rank in graph mode",
        framework="mindspore",
        source=f"https://example.org/issues/{case}",
        cause=f"Operator {case} checks the ranks of its inputs when the graph is compiled. " * 2,
        fix=f"Flatten the leading axes before operator {case}, and restore them after it.",
        symptoms=[{"raises": "ValueError", "message": message(case)}],
        tags=[f"tag-{case % 12}"],
    )
    broken, fixed = "\n".join(lines), "\n".join([*lines[:20], "x = x.flatten()", *lines[20:]])
    return CaseInfo(spec=spec, broken=broken, fixed=fixed, path=f"repros/mindspore/case-{case}")


def cell(case: int, release: int, night: int) -> CellResult:
    """About 4 kB of output, in which the times, process ids and folders never repeat."""
    chance = random.Random(f"{case} {release} {night}")
    finished = f"{date(night)}T{case // 60:02}:{case % 60:02}:{release:02}"

    def log() -> str:
        where = f"{chance.randrange(10**5)},{chance.getrandbits(48):x},python"
        return f"[WARNING] ME({where}):{finished} [mindspore/context.py:{release}7] Deprecated.\n"

    frames = "".join(
        f'  File "/cache/envs/mindspore-2.{release}.0/lib/python3.11/site-packages/mindspore/'
        f'part_{(case + depth) % 150}.py", line {depth * 37 + release}, in call_{depth}\n'
        f"    result = self._stage_{depth}(*args, **kwargs)\n"
        for depth in range(18)
    )
    script = f'  File "/tmp/repro-{chance.getrandbits(40):x}/broken.py", line 21, in <module>\n'
    says = f"ValueError: {message(case)}, but got {release}."
    absent = release > case % 20 or chance.random() < 0.01
    ending = {"exit_code": 0, "start": "forked", "stderr": log() + log()}
    failure = {"exit_code": 1, "lines": says, "stderr": f"{log()}{log()}{script}{frames}{says}"}
    return StoredCell(
        case=f"mindspore/case-{case}",
        env=f"mindspore-2.{release}.0",
        device="cpu",
        status="ran",
        error="absent" if absent else "reproduced",
        fix="holds",
        broken=ending if absent else ending | failure,
        fixed=ending | {"stderr": log()},
        host={"name": "nightly", "system": "Linux 6.8", "arch": "x86_64"},
        packages=str(release),
        finished=finished,
        seconds=chance.uniform(0.1, 9),
    ).result()


def run(night: int, cases: int, releases: int) -> Run:
    return Run(
        format=1,
        id=f"night-{night:04}",
        started=date(night),
        cases={f"mindspore/case-{case}": case_info(case) for case in range(cases)},
        packages={str(r): {f"package-{n}": f"1.{r}" for n in range(40)} for r in range(releases)},
        cells=[cell(case, release, night) for case in range(cases) for release in range(releases)],
    )


def seconds_to_open(page_file: Path) -> float:
    """From navigation to the second frame after the matrix exists, in a new tab each time."""
    painted = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
    times = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(REPEATS):
            tab = browser.new_page()
            began = time.perf_counter()
            tab.goto(page_file.as_uri())
            tab.wait_for_selector("td .verdict")
            tab.evaluate(painted)
            times.append(time.perf_counter() - began)
            tab.close()
    return statistics.median(times)


def seconds_to_refresh(reports: Path, earlier_runs: int) -> list[float]:
    """After each further run of 5 cells, over the shipped records, in a new process."""
    (reports / "runs").mkdir(parents=True)
    times = []
    for night in range(earlier_runs + 1 + REPEATS):
        (reports / "runs" / f"{night}.json").write_text(run(night, 5, 1).model_dump_json())
        if night >= earlier_runs:
            command = [sys.executable, "-c", _REFRESH, str(reports)]
            times.append(float(subprocess.check_output(command, cwd=paths.SHIPPED)))
    return times


def peak_megabytes(reports: Path, nights: int) -> dict[str, float]:
    """Return the peak resident memory of each way to merge the nights, each in a new process."""

    def save(night: int) -> None:
        results = run(night, NIGHTLY_CASES, NIGHTLY_RELEASES)
        (reports / "runs" / f"{results.id}.json").write_text(results.model_dump_json())

    def peak(program: str) -> float:
        command = [sys.executable, "-c", program + _PRINT_PEAK, str(reports)]
        return int(subprocess.check_output(command, cwd=paths.SHIPPED).split()[-1]) / 1024

    (reports / "runs").mkdir(parents=True)
    for night in range(nights):
        save(night)
    peaks = {"repro report": peak(_REPORT), "refresh with no cache": peak(_REFRESH)}
    save(nights)
    return peaks | {"refresh after one more night": peak(_REFRESH)}


def measure_memory() -> int:
    with tempfile.TemporaryDirectory() as folder:
        few, many = (peak_megabytes(Path(folder, str(count)), count) for count in NIGHTS)
    for way in few:
        print(f"{way}: {few[way]:.0f} MB for {NIGHTS[0]} nights, {many[way]:.0f} for {NIGHTS[1]}")
    return int(any(many[way] > 2 * few[way] for way in few))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--memory", action="store_true")
    if parser.parse_args().memory:
        return measure_memory()
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "report.html")
        report(output=page, cases=paths.shipped_cases(), records_only=True)
        shipped_seconds = seconds_to_open(page)
        print(f"shipped size: {page.stat().st_size / 1e6:.1f} MB")
        print(f"shipped open: {shipped_seconds:.2f} s (target {MOST_SHIPPED_SECONDS})")
        runs = [run(night, CASES, RELEASES) for night in range(2)]
        began = time.perf_counter()
        page.write_text(render(merge(runs)), "utf-8")
        print(f"write {CASES} x {RELEASES}: {time.perf_counter() - began:.1f} s")
        megabytes, seconds = page.stat().st_size / 1e6, seconds_to_open(page)
        print(f"size: {megabytes:.1f} MB (target {MOST_MEGABYTES})")
        print(f"open: {seconds:.2f} s (target {MOST_SECONDS})")
        for count in (1, 1000):
            first, *later = seconds_to_refresh(Path(folder, str(count)), count)
            took = f"{statistics.median(later):.2f} s ({first:.2f} s with no cache)"
            print(f"refresh, earlier runs {count}: {took}")
    is_slow = seconds > MOST_SECONDS or shipped_seconds > MOST_SHIPPED_SECONDS
    return int(megabytes > MOST_MEGABYTES or is_slow)


if __name__ == "__main__":
    sys.exit(main())
