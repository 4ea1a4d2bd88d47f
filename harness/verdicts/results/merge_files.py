"""Merge results files, with only one of them in memory at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from harness.verdicts.results.journal import read_runs
from harness.verdicts.results.merge import Merged, Merger


@dataclass
class MergeLog:
    """What a merge learned about the files that it read."""

    run_ids: set[str] = field(default_factory=set)
    unfinished: set[Path] = field(default_factory=set)
    problems: dict[Path, str] = field(default_factory=dict)
    """What is wrong with each file that could not be used."""


def merge_files(
    files: Sequence[Path], onto: Merged | None = None, onto_files: Sequence[Path] = ()
) -> tuple[Merged, MergeLog]:
    """Merge the files, perhaps onto what `onto_files` merged to earlier.

    The earlier files are read again only if a new result is older than what was dropped of them.
    """
    merger, log = Merger(onto), MergeLog()

    def add(file: Path) -> None:
        runs, problems = read_runs([file])
        log.problems.update((file, problem) for problem in problems)
        for run in runs:
            merger.add(run)
            log.run_ids.add(run.id)
            if run.partial:
                log.unfinished.add(file)

    for file in files:
        add(file)
    if merger.needs_second_pass():
        for file in (*onto_files, *files):
            add(file)
    return merger.merged(), log
