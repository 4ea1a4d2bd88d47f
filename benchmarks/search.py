"""Score searches in each language, and time the commands. docs/figures.md has the figures.

Run `python benchmarks/search.py`. It prints every search that missed, then counts and seconds.
Given files of searches, it only scores those. A line has the words, a tab, and the right cases.
"""

import argparse
import itertools
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import harness
from harness.common import paths

CASES = 250
REPEATS = 8
LOG = "训练失败\nModuleNotFoundError: No module named 'paddle.fluid'\n"
TOOLKIT_LOG = (
    'Traceback (most recent call last):\n  File "/v/site-packages/paddlenlp/utils.py", line 1\n'
    "ImportError: cannot import name 'download' from 'aistudio_sdk.hub'\n"
)
COMMANDS = (
    ("match", "log.txt"),
    ("match", "toolkit.txt"),
    ("match", "池化"),
    ("search", "交叉熵", "ignore_index"),
    ("search", "--json"),
    ("search", "--env", "paddle-3.3.1"),
    ("api", "mindspore.ops.ResizeBilinear"),
    ("compat",),
    ("compat", "paddleocr==2.7.3"),
    ("api", "paddleocr.PaddleOCR"),
    ("show", "paddle/fluid-module-removed"),
)


def score(samples: Path) -> None:
    lines = filter(str.strip, samples.read_text("utf-8-sig").splitlines())
    known = {case.id for case in harness.cases(paths.SHIPPED / "repros")}
    ranks, lengths = [], []
    for query, right in (line.split("\t") for line in lines):
        if unknown := set(right.split()) - known:
            sys.exit(f"{samples}: no case {', '.join(sorted(unknown))}")
        found = [each.case for each in harness.search(query, paths.SHIPPED / "repros")]
        ranks.append(next((n for n, case in enumerate(found, 1) if case in right.split()), 0))
        lengths.append(len(found))
        if ranks[-1] != 1:
            print(f"{query}: rank {ranks[-1] or 'none'} of {len(found)}")
    top = sum(0 < rank <= 3 for rank in ranks)
    print(
        f"{samples.stem}, of {len(ranks)}: first {ranks.count(1)}, top 3 {top}"
        f" ({top / len(ranks):.0%}), found {sum(map(bool, ranks))};"
        f" the median list has {statistics.median(lengths):g} cases"
    )


def time_commands(root: Path) -> None:
    shutil.copy(paths.SHIPPED / "matrix.yaml", root)
    (root / "log.txt").write_text(LOG, "utf-8")
    (root / "toolkit.txt").write_text(TOOLKIT_LOG, "utf-8")
    shipped = harness.cases(paths.SHIPPED / "repros")
    for number, case in zip(range(max(CASES, len(shipped))), itertools.cycle(shipped)):
        suffix = f"-{number}" if number >= len(shipped) else ""
        shutil.copytree(case.folder, root / "repros" / f"{case.id}{suffix}")
    # An installed package has its bytecode.
    env = os.environ | {"PYTHONPYCACHEPREFIX": str(root / ".pyc"), "PYTHONDONTWRITEBYTECODE": ""}
    env["REPRO_CACHE"] = str(root / ".cache")
    subprocess.run(
        [sys.executable, "-m", "harness", *COMMANDS[0]], cwd=root, env=env, capture_output=True
    )
    for command in COMMANDS:
        seconds = []
        shutil.rmtree(root / ".cache", ignore_errors=True)
        for _ in range(REPEATS):
            start = time.perf_counter()
            line = [sys.executable, "-m", "harness", *command]
            subprocess.run(line, cwd=root, env=env, check=True, capture_output=True)
            seconds.append(time.perf_counter() - start)
        times = f"{statistics.median(seconds[1:]):.2f} s, the first time {seconds[0]:.2f} s"
        print(f"{times}: repro {' '.join(command)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("searches", nargs="*", type=Path)
    given = parser.parse_args().searches
    if missing := [str(samples) for samples in given if not samples.is_file()]:
        parser.error(f"no such file: {', '.join(missing)}")
    for samples in given or sorted(Path(__file__).parent.glob("search_samples/*.tsv")):
        score(samples)
    if not given:
        with tempfile.TemporaryDirectory() as folder:
            time_commands(Path(folder))


if __name__ == "__main__":
    main()
