"""Check that what each case really printed leads `repro match` back to that case.

Run `python tools/own_errors.py reports/runs`, or give it any results files.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from harness.knowledge.matching.clues import profile
from harness.knowledge.matching.matcher import find_matches
from harness.verdicts.results.journal import read_runs
from harness.verdicts.results.model import Ran
from harness.verdicts.results.stored import Run


def matched(run: Run) -> Iterator[tuple[Ran, bool]]:
    """Yield each cell that showed its error in words, and whether its output finds its case."""
    for cell in run.cells:
        if not isinstance(cell, Ran) or cell.outcome.error != "reproduced":
            continue
        info = run.cases[cell.case]
        worded = {
            symptom.label for symptom in info.spec.symptoms if symptom.raises or symptom.prints
        }
        if cell.outcome.symptom in worded:
            output = f"{cell.broken.stdout}\n{cell.broken.stderr}"
            yield cell, bool(find_matches(output, [profile(cell.case, info)]))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", nargs="+", type=Path)
    runs, problems = read_runs(parser.parse_args().results)
    newest = {cell.key: is_found for run in runs for cell, is_found in matched(run)}
    lost = [key for key, is_found in newest.items() if not is_found]
    problems += [f"{key.case} on {key.target}: its output does not find it" for key in lost]
    if not newest:
        problems.append("no cell in these results reproduced its error")
    for problem in problems:
        print(problem, file=sys.stderr)
    print(f"{len(newest) - len(lost)} of {len(newest)} cells find their own case.")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
