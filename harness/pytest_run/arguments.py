"""Let pytest's arguments name cases in ways that pytest itself cannot read."""

import re
from pathlib import Path

import pytest

from harness import layout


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


def translate_arguments(config: pytest.Config) -> None:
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
