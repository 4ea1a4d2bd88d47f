"""Let remote workers use their own copy of the project.

pytest-xdist accepts a path for a remote worker only if it copies that path there, with its
deprecated rsync. Like machines already have the project, so the paths travel another way.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from harness.common.layout import case_folders


class PathCarrier:
    def __init__(self, paths: list[str]) -> None:
        self._paths = paths

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["repro_paths"] = self._paths


def send_paths_without_copying(config: pytest.Config) -> None:
    places = (Path(each.partition("::")[0]) for each in config.args)
    if config.option.rsyncdir or not any(case_folders(filter(Path.exists, places))):
        return
    invocation = config.invocation_params
    others = tuple(each for each in invocation.args if each not in config.args)
    config.invocation_params = replace(invocation, args=others)
    controller: Any = config.pluginmanager.get_plugin("dsession")
    controller.nodemanager.roots.clear()
    config.pluginmanager.register(PathCarrier(config.args))
