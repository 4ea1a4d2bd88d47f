"""How many public reports `repro match` answers rightly. docs/figures.md describes the sample.

Run `python benchmarks/coverage.py FOLDER`. The folder holds each report's error as ID.txt, copied
from its URL, since the texts are their authors' and are not kept here. It lists every answer that
is wrong or not yet judged.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from harness.api.catalog import explain
from harness.common import paths
from harness.knowledge.compat.answers import CompatAnswer
from harness.knowledge.names.history import NameHistory

REPORTS = Path(__file__).with_name("coverage_samples") / "reports.jsonl"


def first_answer(text: str) -> str | None:
    """Name what the command prints first: a case, or what the index or the table says."""
    first = next(iter(explain(text, paths.shipped_cases()).ranked), None)
    if first is None or first.is_incidental:
        return None
    if isinstance(first, NameHistory):
        return f"index: {first.name} {first.change.value}"
    if isinstance(first, CompatAnswer):
        return f"table: {first.kind} {first.toolkit} {first.package}"
    return f"case: {first.case}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    texts = parser.parse_args().folder
    reports = list(map(json.loads, REPORTS.read_text("utf-8").splitlines()))
    if missing := [report for report in reports if not (texts / f"{report['id']}.txt").is_file()]:
        first = f"{missing[0]['id']}.txt from {missing[0]['url']}"
        parser.error(f"{texts} lacks {len(missing)} of the {len(reports)} texts, such as {first}")
    counts: dict[str, Counter[str]] = {}
    for report in reports:
        answer = first_answer((texts / f"{report['id']}.txt").read_text("utf-8"))
        if answer is None:
            state = "no answer"
        elif answer == report.get("answer") and report["right"]:
            state = f"right by the {answer.partition(':')[0]}"
        else:
            state = "wrong" if answer == report.get("answer") else "not judged"
            print(f"{state}: {report['id']} {answer}")
        for group in ("all", report["framework"]):
            counts.setdefault(group, Counter())[state] += 1
    for group, states in sorted(counts.items()):
        print(f"{group}, {states.total()} reports:", dict(sorted(states.items())))


if __name__ == "__main__":
    main()
