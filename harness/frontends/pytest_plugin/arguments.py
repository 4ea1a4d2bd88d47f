"""Let pytest's arguments name cases in ways that pytest itself cannot read."""

import re
from pathlib import Path

import pytest

from harness.common import layout
from harness.common.errors import HarnessError


class _OnlyThese:
    """Collect from a folder further up, but only what was asked for."""

    def __init__(self, wanted: list[Path]) -> None:
        self._wanted = wanted

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        path = collection_path
        return (
            None
            if any(p.is_relative_to(path) or path.is_relative_to(p) for p in self._wanted)
            else True
        )


def _without_id(typed: str, matrix_file: Path | None) -> str:
    """A cell's name may follow the id, as it follows the path of a case.yaml."""
    name, separator, cell = typed.partition("::")
    if name.endswith(".py") or Path(name).exists():
        return typed
    from harness.project.case_ids import (
        case_with_id,  # slow for other projects' runs
        moved,
    )

    try:
        found = case_with_id(Path(name), matrix_file) or moved(Path(name))
    except HarnessError as error:
        raise pytest.UsageError(str(error)) from None
    if found is None:
        return typed
    folder = found if found.is_dir() else found.parent
    # The cell is named for the folder, which may have been renamed.
    cell = "".join((folder.name, *cell.rpartition("[")[1:])) if "[" in cell else cell
    return f"{folder / layout.CASE_FILE}::{cell}" if separator else str(folder)


def translate_arguments(config: pytest.Config) -> None:
    matrix_file = config.getoption("repro_matrix")
    matrix_file = Path(matrix_file).expanduser() if matrix_file else None
    config.args = [_without_id(each, matrix_file) for each in config.args]
    _avoid_node_id_syntax(config)


def _avoid_node_id_syntax(config: pytest.Config) -> None:
    """pytest takes `[` and `::` in a folder's name for the parts of a node id."""
    arguments = list(config.args)
    for number, typed in enumerate(arguments):
        path = Path(typed).absolute()
        if re.search(r"\[|::", typed) and path.exists() and any(layout.case_folders([path])):
            readable = next(p for p in Path(typed).parents if not re.search(r"\[|::", str(p)))
            arguments[number] = str(readable)
    if arguments != config.args:
        wanted = [
            Path(each if Path(each).exists() else each.partition("::")[0]) for each in config.args
        ]
        config.pluginmanager.register(_OnlyThese([each.absolute() for each in wanted]))
        config.args = arguments
