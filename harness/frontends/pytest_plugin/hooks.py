"""The pytest plugin. Every pytest run loads it, so it imports little until it meets a case."""

from __future__ import annotations

import os
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from harness.common import layout
from harness.common.option_help import HELP, REPEATABLE
from harness.frontends.pytest_plugin import arguments

if TYPE_CHECKING:
    from harness.frontends.pytest_plugin.session import CaseSession

_SESSION = "repro-session"


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("repro", "documented errors and their fixes (repro-harness)")
    for name, (metavar, text) in HELP.items():
        flag = f"--repro-{name.replace('_', '-')}"
        if metavar is None:
            group.addoption(flag, action="store_true", help=text)
        else:
            action = "append" if name in REPEATABLE else "store"
            group.addoption(flag, action=action, metavar=metavar, help=text)


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser, args: list[str]) -> Generator[None]:
    """Once every conftest.py has added its options, prepare a hint for those that none knows."""
    yield
    arguments.point_to_prefixed_options(parser, args)


def pytest_sessionstart(session: pytest.Session) -> None:
    config = session.config
    has_options = any(
        value for name, value in vars(config.option).items() if name.startswith("repro_")
    )
    if hasattr(config, "workerinput"):
        config.args = config.workerinput.get("repro_paths", config.args)
    if any(arguments.NODE_ID_SYNTAX.search(arg) or not os.path.exists(arg) for arg in config.args):
        arguments.translate_arguments(config)
    if has_options and not hasattr(config, "workerinput"):
        _session(config).check_options()


def pytest_sessionfinish(session: pytest.Session) -> None:
    """Exit with 2 for a malformed matrix under -n too, where pytest-xdist would give 1."""
    config = session.config
    has_failed_early = (
        session.exitstatus == pytest.ExitCode.TESTS_FAILED and not session.testscollected
    )
    stops = not config.getoption("continue_on_collection_errors", False)
    if has_failed_early and stops and arguments.names_cases(config):
        session.exitstatus = pytest.ExitCode.INTERRUPTED


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not layout.LIKE_CASE_FILE.fullmatch(file_path.name):
        return None
    if layout.case_file(file_path.parent, os.listdir(file_path.parent)) != file_path.name:
        return None
    return _session(parent.config).collector(file_path, parent)


@pytest.hookimpl(optionalhook=True, wrapper=True)
def pytest_xdist_auto_num_workers(config: pytest.Config) -> Generator[None, int, int]:
    """Limit `-n auto` to the cores and memory that this run may use. pytest-xdist counts all."""
    from harness.common.host import usable_workers

    count = yield
    if count <= usable_workers() or "PYTEST_XDIST_AUTO_NUM_WORKERS" in os.environ:
        return count
    return usable_workers() if arguments.names_cases(config) else count


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes(config: pytest.Config, specs: Sequence[Any]) -> None:
    if not all(spec.popen and not spec.chdir for spec in specs):
        arguments.send_paths_without_copying(config)


@pytest.hookimpl(optionalhook=True, wrapper=True)
def pytest_xdist_make_scheduler(config: pytest.Config, log: Any) -> Generator[None, Any, Any]:
    from harness.frontends.pytest_plugin.scheduler import by_environment

    return by_environment((yield), config, log)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_node_collection_finished(node: Any, ids: Sequence[str]) -> None:
    """Tell the controller, which collects nothing itself, about the cells of its workers."""
    from harness.frontends.pytest_plugin.scheduler import target_of

    if cells := list(filter(target_of, ids)):
        _session(node.config).expect_from_workers(cells, local=bool(node.gateway.spec.popen))


def _session(config: pytest.Config) -> CaseSession:
    from harness.frontends.pytest_plugin.session import CaseSession

    session = config.pluginmanager.get_plugin(_SESSION)
    if not isinstance(session, CaseSession):
        session = CaseSession(config)
        config.pluginmanager.register(session, _SESSION)
    return session
