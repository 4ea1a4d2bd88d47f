"""Score the matcher on other people's reports. docs/matching.md describes the samples.

Run `python benchmarks/matching.py`. It prints every wrong answer, then the counts.
"""

import json
from collections.abc import Sequence
from pathlib import Path

from harness import paths
from harness.files.corpus import Case, load_cases
from harness.files.matrix import load_matrix
from harness.matching.clues import Profile, profile
from harness.matching.matcher import find_matches
from harness.results.model import CaseInfo

SAMPLES = Path(__file__).with_name("matching_samples")


def score(file: Path, cases: Sequence[Case], profiles: Sequence[Profile]) -> str:
    samples = [json.loads(line) for line in file.read_text("utf-8").splitlines()]
    ids, sources = {case.id for case in cases}, {case.spec.source for case in cases}
    known, unknown = [], []
    for sample in samples:
        if sample["url"] in sources or sample["case"] not in {*ids, None}:
            raise SystemExit(f"{file}: {sample['url']} is a case's source, or its label is no case")
        answer = next((match.case for match in find_matches(sample["text"], profiles)), None)
        (known if sample["case"] else unknown).append(answer == sample["case"])
        if answer != sample["case"]:
            print(f"{file.stem}: {sample['url']}: expected {sample['case']}, got {answer}")
    covered = {sample["case"] for sample in samples} - {None}
    return (
        f"{file.stem}: top-1 {share(sum(known), len(known))} over {len(covered)} cases, "
        f"false matches {share(unknown.count(False), len(unknown))}"
    )


def share(count: int, total: int) -> str:
    return f"{count}/{total} ({count / total:.1%})"


def main() -> None:
    cases, _ = load_cases([paths.SHIPPED / "repros"], load_matrix(paths.SHIPPED / "matrix.yaml"))
    profiles = [profile(case.id, CaseInfo.of(case)) for case in cases]
    scores = [score(file, cases, profiles) for file in sorted(SAMPLES.glob("*.jsonl"))]
    print(f"\ncases: {len(cases)}", *scores, sep="\n")


if __name__ == "__main__":
    main()
