"""Store the results that items report, and close the run with a table."""

import signal
import threading
from typing import Any

import pytest

from harness import HarnessError, Options
from harness.api.reporting import refresh_index
from harness.common import paths
from harness.common.messages import message
from harness.common.text import printable
from harness.presentation.terminal import table
from harness.verdicts.results.journal import Journal
from harness.verdicts.results.stored import CellReport

RESULT_ATTRIBUTE = "repro_result"
PROBLEM_ATTRIBUTE = "repro_problem"


class Reporter:
    def __init__(self, options: Options, cell_count: int) -> None:
        self._options = options
        self._cell_count = cell_count
        try:
            self._journal = Journal(options.reports_folder, options.results)
        except HarnessError as error:
            raise pytest.UsageError(printable(str(error))) from None
        self._closing_lines: list[str] = []
        self._earlier_handler: Any = None
        if threading.current_thread() is threading.main_thread():
            # A cancelled CI job should end as Ctrl-C does: with a report.
            self._earlier_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        try:
            if cell := vars(report).pop(RESULT_ATTRIBUTE, None):
                self._journal.add(CellReport.model_validate_json(cell))
            if problem := vars(report).pop(PROBLEM_ATTRIBUTE, None):
                self._journal.add_problems(problem)
        except HarnessError as error:
            pytest.exit(str(error), pytest.ExitCode.USAGE_ERROR)

    @pytest.hookimpl(optionalhook=True)
    def pytest_handlecrashitem(self, crashitem: str, report: pytest.TestReport) -> None:
        setattr(report, PROBLEM_ATTRIBUTE, message("problem.worker-died", cell=crashitem))

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._earlier_handler is not None:
            signal.signal(signal.SIGTERM, self._earlier_handler)
        lines, succeeded = self._closing_lines, session.exitstatus == pytest.ExitCode.OK
        try:
            run = self._journal.finish(expected=self._cell_count)
            lines += table(run.cells)
            if run.partial:
                lines.append(f"Partial run: {len(run.cells)} of {self._cell_count} cells finished.")
            if not any(cell.status in ("ran", "flaky") for cell in run.cells):
                lines.append("No cell ran, so nothing was verified.")
                lines += list(dict.fromkeys(f"  {cell.reason}" for cell in run.cells))[:3]
                if succeeded:
                    session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED
            lines.append(f"Results: {paths.shown(self._journal.path)}")
            lines.append(f"Report:  {paths.shown(refresh_index(self._options))}")
        except HarnessError as error:
            lines.append(str(error))
            if succeeded:
                session.exitstatus = pytest.ExitCode.USAGE_ERROR

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        terminalreporter.section("cases by release")
        for line in self._closing_lines:
            terminalreporter.write_line(printable(line))
