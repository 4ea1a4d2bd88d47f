"""The files that a command reads from a project, so that its output replaces none of them."""

from collections.abc import Iterator
from pathlib import Path

from harness.api.arguments import Paths, as_paths
from harness.common.layout import case_folders
from harness.project.catalog import matrix_for, places
from harness.project.options import Options


def project_files(cases: Paths, options: Options) -> Iterator[Path]:
    """Yield the matrix, its locks, the site's records, and every file of the cases."""
    named = as_paths(cases)
    matrix = matrix_for(named, options.matrix).path
    yield matrix
    for folder in filter(None, (matrix.with_name("locks"), options.records)):
        yield from folder.rglob("*.yaml")
    for folder in case_folders(places(named, options.matrix)):
        yield from folder.rglob("*")
