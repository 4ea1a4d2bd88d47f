"""The cases under some paths, with their matrix and records. Nothing is built or run here."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness import paths
from harness.errors import HarnessError
from harness.files.corpus import Case, load_cases
from harness.files.matrix import Matrix, find_matrix
from harness.files.records import RecordStore
from harness.layout import case_folders

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Catalog:
    matrix: Matrix
    records: RecordStore
    cases: tuple[Case, ...]
    problems: tuple[str, ...]
    """What is wrong with the cases that could not be loaded."""


def matrix_for(where: Sequence[Path], chosen: Path | None) -> Matrix:
    near = next(case_folders(filter(Path.exists, where)), where[0] if where else Path.cwd())
    return find_matrix(chosen, near)


def load_catalog(where: Sequence[Path], matrix_file: Path | None, site: Path | None) -> Catalog:
    where = where or [paths.default_cases()]
    matrix = matrix_for(where, matrix_file)
    cases, problems = load_cases(where, matrix)
    if not cases and not problems:
        places = ", ".join(map(str, where))
        raise HarnessError(f"no case in {places}; a case is a folder with case.yaml and broken.py")
    for problem in problems:
        log.warning("%s", problem)
    return Catalog(matrix, RecordStore(site), tuple(cases), tuple(map(str, problems)))
