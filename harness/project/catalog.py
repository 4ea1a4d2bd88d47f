"""The cases under some paths, with their matrix and records. Nothing is built or run here."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.common import paths
from harness.common.errors import HarnessError
from harness.common.layout import case_folders
from harness.project.case_ids import default_places, located
from harness.project.corpus import Case, load_cases
from harness.project.matrix import Matrix, find_matrix
from harness.project.records import RecordStore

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


def places(where: Sequence[Path], matrix_file: Path | None) -> list[Path]:
    """Return the folders that a command's paths and case ids mean."""
    return located(where, matrix_file) or default_places(matrix_file)


def cases_to_run(matrix_file: Path | None) -> list[Path]:
    """Return the cases for `repro run`: the shipped ones that the project's matrix can run."""
    matrix, shipped = find_matrix(matrix_file, Path.cwd()), paths.shipped_cases()
    if matrix.spec.extends:
        return [place for place in default_places(matrix_file) if any(case_folders([place]))]
    if matrix.path.parent == paths.SHIPPED:
        return [shipped]
    cases, unfit = load_cases([shipped], matrix)
    if not cases:
        remedy = "add `extends: shipped` to it, or run your own cases with pytest"
        raise HarnessError(f"{matrix.path} has no framework of the shipped cases; {remedy}")
    if unfit:
        lacking = f"{paths.shown(matrix.path)} lacks their framework or a companion"
        log.warning("%d shipped cases are left out: %s", len(unfit), lacking)
    return [case.folder for case in cases]


def load_catalog(where: Sequence[Path], matrix_file: Path | None, site: Path | None) -> Catalog:
    where = places(where, matrix_file)
    matrix = matrix_for(where, matrix_file)
    cases, problems = load_cases(where, matrix)
    if not cases and not problems:
        looked = ", ".join(map(str, where))
        raise HarnessError(f"no case in {looked}; a case is a folder with case.yaml and broken.py")
    for problem in problems:
        log.warning("%s", problem)
    return Catalog(matrix, RecordStore(site), tuple(cases), tuple(map(str, problems)))
