"""Merge results files, with only one of them in memory at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from harness.verdicts.results.journal import read_runs
from harness.verdicts.results.merge import Merged, merge
from harness.verdicts.results.stored import Run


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
    """Merge the files, perhaps onto what `onto_files` merged to. Those are rarely read again."""
    log = MergeLog()

    def read(paths: Sequence[Path]) -> Iterator[Run]:
        for file in paths:
            runs, problems = read_runs([file])
            log.problems.update((file, problem) for problem in problems)
            log.run_ids.update(run.id for run in runs)
            log.unfinished.update(file for run in runs if run.partial)
            yield from runs

    return merge(read(files), onto, again=read([*onto_files, *files])), log
