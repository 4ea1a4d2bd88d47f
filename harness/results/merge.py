"""Fold any number of runs, from any number of hosts, into each cell's history.

The result does not depend on the order of the runs, or on merging one twice, and its size does not
grow with their number. So new runs can be folded into an earlier result.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from harness.files.records import Outcome
from harness.results.changes import Change, changes, outcome_changes
from harness.results.model import CaseInfo, CellResult, Evidence, NotRun, Ran
from harness.results.stored import Run, Storable

KEPT_RESULTS = 10
KEPT_RUNS = 20
_TRIED = ("ran", "flaky", "blocked")


@dataclass(frozen=True)
class RunNote:
    started: str
    id: str
    cells: int
    partial: bool
    problems: tuple[str, ...]
    is_records: bool


@dataclass(frozen=True)
class Result:
    when: str
    run: str
    cell: Storable


@dataclass(frozen=True)
class History:
    results: tuple[Result, ...]
    """Newest first, without skips, unless the cell has only ever been skipped."""
    later_skip: Result | None = None

    @property
    def latest(self) -> CellResult:
        return self.results[0].cell

    @cached_property
    def previous(self) -> CellResult | None:
        """The result to compare with: this host's, if it has one."""
        newest, cell = self.results[0], self.latest
        # A night on which the install was broken must not hide a change across it.
        wanted = ("ran",) if cell.status == "ran" else _TRIED
        earlier = [r.cell for r in self.results if r.run != newest.run and r.cell.status in wanted]
        same_host = [each for each in earlier if each.host.name == cell.host.name]
        return next(iter(same_host or earlier), None)

    @property
    def unmet(self) -> Outcome | None:
        """For a first result that failed, what was expected of it."""
        cell = self.latest
        failed = (
            not self.previous and isinstance(cell, Ran) and not cell.passed and cell.expectation
        )
        return failed.outcome if failed else None

    @property
    def changes(self) -> list[Change]:
        if self.unmet and self.latest.outcome:
            return outcome_changes(self.unmet, self.latest.outcome)
        return changes(self.previous, self.latest)

    @property
    def per_host(self) -> list[Result]:
        """Each host's latest result, newest first."""
        found: dict[tuple[str, str], Result] = {}
        for result in self.results:
            found.setdefault(_machine(result.cell), result)
        return list(found.values())

    @property
    def conflicts(self) -> list[Result]:
        """Other hosts' results, for the same scripts and version, that disagree."""
        cell = self.latest
        return [
            other
            for other in self.per_host[1:]
            if cell.status in _TRIED
            and other.cell.status in _TRIED
            and not _differ(cell.fingerprint, other.cell.fingerprint)
            and not _differ(cell.version, other.cell.version)
            and _verdict(cell) != _verdict(other.cell)
        ]


@dataclass(frozen=True)
class Merged:
    runs: tuple[RunNote, ...]
    """Newest first."""
    cases: dict[str, tuple[str, CaseInfo]]
    """The newest description of each case, after its run's start and id."""
    packages: dict[str, dict[str, str]]
    histories: tuple[History, ...]

    @property
    def doubtful_runs(self) -> list[RunNote]:
        """Runs that were cut short or had problems, until later runs replace all their cells."""
        shown = {result.run for history in self.histories for result in history.per_host}
        shown |= {history.later_skip.run for history in self.histories if history.later_skip}
        return [
            run
            for run in self.runs
            if (run.partial or run.problems) and (run.id in shown or not run.cells)
        ]


def merge(runs: Iterable[Run], onto: Merged | None = None) -> Merged:
    onto = onto or Merged((), {}, {}, ())
    notes, cases, packages = list(onto.runs), dict(onto.cases), dict(onto.packages)
    places = {
        history.latest.key: [*history.results, *filter(None, [history.later_skip])]
        for history in onto.histories
    }
    for run in runs:
        is_records = run.source == "records"
        notes.append(
            RunNote(run.started, run.id, len(run.cells), run.partial, run.problems, is_records)
        )
        packages |= run.packages
        age = f"{run.started} {run.id}"
        for name, info in run.cases.items():
            if name not in cases or cases[name][0] <= age:
                cases[name] = age, info
        for cell in run.cells:
            result = Result(cell.finished or run.started, run.id, cell)
            places.setdefault(cell.key, []).append(result)
    histories = tuple(_history(places[key]) for key in sorted(places, key=repr))
    kept = [r for history in histories for r in (*history.results, history.later_skip) if r]
    used = {result.cell.packages for result in kept}
    return Merged(
        runs=_kept_runs(notes, {result.run for result in kept}),
        cases=dict(sorted(cases.items())),
        packages={key: packages[key] for key in sorted(packages) if key in used},
        histories=histories,
    )


def _history(results: list[Result]) -> History:
    if len(results) == 1:
        return History(tuple(results))
    by_order = {_order(result): result for result in results}
    newest_first = [by_order[key] for key in sorted(by_order, reverse=True)]
    real = [result for result in newest_first if result.cell.status != "skipped"]
    if not real:
        return History((newest_first[0],))
    kept, hosts, kinds = [], set(), set()
    for number, result in enumerate(real):
        host = result.cell.host
        # CI hosts get a new name every night, so old results are kept per hardware.
        if number < KEPT_RESULTS or (host.arch, host.card) not in kinds:
            kept.append(_without_output(result) if _machine(result.cell) in hosts else result)
        hosts.add(_machine(result.cell))
        kinds.add((host.arch, host.card))
    return History(tuple(kept), None if newest_first[0] is real[0] else newest_first[0])


def _kept_runs(notes: list[RunNote], used: set[str]) -> tuple[RunNote, ...]:
    notes = sorted(notes, key=lambda note: (note.cells, not note.partial, note.problems))
    fullest = {note.id: note for note in notes}.values()
    newest_first = sorted(fullest, key=lambda note: (note.started, note.id), reverse=True)
    return tuple(run for n, run in enumerate(newest_first) if n < KEPT_RUNS or run.id in used)


def _without_output(result: Result) -> Result:
    cell = result.cell
    if isinstance(cell, NotRun):
        return result
    broken, fixed = Evidence(lines=cell.broken.lines), Evidence(lines=cell.fixed.lines)
    return replace(result, cell=replace(cell, broken=broken, fixed=fixed))


def _order(result: Result) -> tuple[str, ...]:
    host = result.cell.host
    return result.when, result.run, host.name, host.arch, host.card or "", _verdict(result.cell)


def _verdict(cell: CellResult) -> str:
    return str(cell.outcome or cell.status)


def _machine(cell: CellResult) -> tuple[str, str]:
    """A new kernel or driver makes a change on one host, not a second host."""
    return cell.host.name, cell.host.arch


def _differ(one: str | None, other: str | None) -> bool:
    return bool(one and other and one != other)
