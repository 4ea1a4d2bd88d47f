"""Take cells to their results: verifying them against records, or recording them."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar, get_args

from harness.common import paths
from harness.common.errors import BrokenInstall, HarnessError
from harness.common.text import printable
from harness.execution.envs import platform
from harness.execution.executor.runner import ScriptRunner
from harness.execution.plan import Cell
from harness.execution.rerun import command
from harness.project.case import VariantName
from harness.project.records import Record, RecordStore, Shortcut
from harness.verdicts.judging.expectation import Expectation, expect, nearest_record
from harness.verdicts.pipeline.passes import Passes
from harness.verdicts.pipeline.prepared import Attempt, PreparedCell, this_host
from harness.verdicts.results.journal import now
from harness.verdicts.results.model import CaseInfo, CellResult, Flaky, NotRun, Ran, status_of
from harness.verdicts.results.recorded import record_of
from harness.verdicts.results.stored import CellReport

T = TypeVar("T")
log = logging.getLogger(__name__)


class Worker:
    """Judges cells one at a time, with one runner."""

    def __init__(self, runner: ScriptRunner) -> None:
        self._runner = runner
        self._environments, self._options = runner.environments, runner.options
        self._records = RecordStore(runner.options.records)
        self._passes = Passes(runner.environments, runner.options)

    def verify(
        self, cell: Cell, baseline: Callable[[str], Expectation] | None = None
    ) -> CellReport:
        """Run a cell against its records, or against what `baseline` expects of its version."""

        def verify(prepared: PreparedCell) -> Ran | Flaky:
            if baseline:
                return _verify(prepared, baseline(prepared.version), None)
            records, arch = self._records.read(cell.case), platform.arch()
            record = nearest_record(records, cell.target, prepared.version, arch)
            expectation = expect(record, cell.target, arch)
            return _verify(prepared, expectation, record)

        if baseline or cell.excluded:
            return self._report(cell, verify)
        sources = self._passes.sources(cell)
        report = self._report(cell, verify)
        # Pins that rule a cell out settle it too, since learning that again would cost an import.
        is_settled = report.result.passed or report.result.status == "inapplicable"
        is_unedited = is_settled and sources == self._passes.sources(cell)
        if is_unedited and (inputs := self._passes.with_locks(cell, sources)):
            self._passes.mark(cell).write(inputs)
        return report

    def is_unchanged(self, cell: Cell) -> bool:
        return not cell.excluded and self._passes.is_unchanged(cell)

    def with_prepared(self, cell: Cell, work: Callable[[PreparedCell], T]) -> T:
        """Call `work` on the prepared cell, and again if it finds the environment damaged."""
        try:
            return self._runner.repairing(lambda: work(PreparedCell(cell, self._runner)))
        except Exception:
            self._passes.mark(cell).remove()
            raise

    def observe(self, cell: Cell) -> CellReport:
        """Run a cell in new interpreters, repeatedly, expecting nothing."""

        def observe(prepared: PreparedCell) -> Ran | Flaky:
            attempts = prepared.confirm(prepared.attempt())
            prepared.check()
            return prepared.result(attempts)

        return self._report(cell, observe)

    def record(self, cell: Cell) -> CellReport:
        self._records.check_writable(cell.case)
        report = self._report(cell, self._record)
        place = cell.target, platform.arch()
        if report.result.status == "inapplicable" and self._records.forget(cell.case, place):
            name, reason = f"{cell.case.id} {cell.target}", report.result.reason
            log.warning("Removed the record of %s, which is inapplicable: %s", name, reason)
        return report

    def is_recorded(self, cell: Cell) -> bool:
        """Tell whether the cell has a record of its own, made with today's case and lock."""
        own, lock = self._own_record(cell), None
        with suppress(HarnessError):  # running the cell will say what is wrong
            lock = self._environments.lock_digest(cell.case, cell.target)
        return own is not None and own.is_of(cell.case) and own.lock == lock

    def _own_record(self, cell: Cell) -> Record | None:
        place = cell.target, platform.arch()
        return next(
            (record for record in self._records.read(cell.case) if record.place == place), None
        )

    def rerun_root(self, cell: Cell) -> Path:
        return paths.rerun_root(cell.case.folder, self._options.reports_folder)

    def command(self, cell: Cell, *, record: bool = False, start: Path | None = None) -> str:
        folder, disruptive = paths.shown(cell.case.folder, start), cell.case.spec.disruptive
        return command(
            folder, cell.target, self._options, disruptive=disruptive, record=record, start=start
        )

    def _record(self, prepared: PreparedCell) -> Ran | Flaky:
        case, own = prepared.cell.case, self._own_record(prepared.cell)
        first = prepared.attempt()
        found = {name: _fastest_alike(prepared, first, name) for name in prepared.may_fork}
        shortcuts = {name: shortcut for name, shortcut in found.items() if shortcut}
        # One run is enough if it agrees with the record, or if both forked runs agree with it at
        # the first try and it contradicts no record of the same scripts. All else might be chance.
        unchanged = own is not None and own.outcome == first.outcome
        contradicts = own is not None and own.is_of(case) and not unchanged
        corroborated = not contradicts and all(
            found.get(name) == "exit early" for name in first.runs
        )
        result = prepared.result([first] if unchanged or corroborated else prepared.confirm(first))
        prepared.check()
        if isinstance(result, Ran):
            self._records.write(case, record_of(result, case.spec.timeout, shortcuts))
        return replace(result, replaced=own.outcome if own else None)

    def _keeping_pass_if_met(
        self, prepared: PreparedCell, run: Callable[[PreparedCell], Ran | Flaky]
    ) -> Ran | Flaky:
        """Run a cell for any command. Its last pass stands only if the record is met again."""
        cell, arch = prepared.cell, platform.arch()
        mark = self._passes.mark(cell)
        if not (last_pass := mark.read()):
            return run(prepared)
        record = nearest_record(self._records.read(cell.case), cell.target, prepared.version, arch)
        mark.remove()  # First, in case this run is killed.
        result = run(prepared)
        if result.outcome and expect(record, cell.target, arch).is_met_by(result.outcome):
            mark.write(last_pass)
        return result

    def _report(self, cell: Cell, run: Callable[[PreparedCell], Ran | Flaky]) -> CellReport:
        began, packages = time.monotonic(), dict[str, str]()
        result: CellResult

        def work(prepared: PreparedCell) -> Ran | Flaky:
            packages.update(prepared.packages)
            return self._keeping_pass_if_met(prepared, run)

        try:
            if cell.excluded:
                raise cell.excluded
            result = self.with_prepared(cell, work)
        except (HarnessError, OSError) as error:
            result = NotRun(
                key=cell.key,
                status=status_of(error),
                reason=printable(str(error)),
                broken_install=isinstance(error, BrokenInstall),
                version=cell.target.env.release,
                host=this_host(cell.target.device),
                fingerprint=cell.case.fingerprint,
            )
        root = self.rerun_root(cell)  # a stored result is read later, from any folder
        seconds, rerun = round(time.monotonic() - began, 3), self.command(cell, start=root)
        result = replace(result, note=cell.note, finished=now(), seconds=seconds, rerun=rerun)
        case = CaseInfo.of(cell.case, paths.reported_root(self._options.reports_folder))
        return CellReport(result=result, case=case, packages=packages)


def _verify(prepared: PreparedCell, expectation: Expectation, record: Record | None) -> Ran | Flaky:
    attempt = prepared.attempt(prepared.proven(record))
    if attempt.was_forked and not expectation.is_met_by(attempt.outcome):
        attempt = prepared.attempt()
    met = expectation.is_met_by(attempt.outcome)
    attempts = [attempt] if met else prepared.confirm(attempt)
    # The check at the install is enough for what only repeats its record.
    if not (met and record and prepared.is_own(record)):
        prepared.check()
    return replace(prepared.result(attempts), expectation=expectation)


def _fastest_alike(prepared: PreparedCell, fresh: Attempt, name: VariantName) -> Shortcut | None:
    alike = (way for way in get_args(Shortcut) if _ends_alike(prepared, fresh, name, way))
    return next(alike, None)


def _ends_alike(
    prepared: PreparedCell, fresh: Attempt, name: VariantName, shortcut: Shortcut
) -> bool:
    forked, original = prepared.observe(name, shortcut), fresh.runs[name]
    endings = {(run.exit_code, run.signal, run.stopped) for run in (forked, original)}
    same_verdict = prepared.judged(fresh.runs | {name: forked}).outcome == fresh.outcome
    return forked.start == "forked" and not forked.edited and len(endings) == 1 and same_verdict
