"""Fold any number of runs, from any number of hosts, into each cell's history.

The result does not depend on the order of the runs, or on merging one twice, and its size does not
grow with their number. So new runs can be folded into an earlier result that `can_take` them.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace

from harness.results.model import CaseInfo, CellResult, Evidence, NotRun
from harness.results.stored import Run, Storable

KEPT_RESULTS = 10
KEPT_HOSTS = 10
KEPT_RUNS = 20


@dataclass(frozen=True)
class RunNote:
    started: str
    id: str
    cells: int
    partial: bool
    problems: tuple[str, ...]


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

    @property
    def per_host(self) -> list[Result]:
        """Each host's latest result, newest first."""
        return _newest_by(self.results, machine)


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

    def can_take(self, *runs: Run) -> bool:
        """Not if they reach back to dropped hosts, whose later results would supersede theirs."""
        full = (each for each in self.histories if len(each.per_host) >= KEPT_HOSTS)
        horizon = {each.latest.key: each.per_host[KEPT_HOSTS - 1].when for each in full}
        late = (
            (cell.finished or run.started) <= horizon[cell.key]
            for run in runs
            for cell in run.cells
            if cell.key in horizon
        )
        return not any(late)


def merge(runs: Iterable[Run], onto: Merged | None = None) -> Merged:
    onto = onto or Merged((), {}, {}, ())
    notes, cases, packages = list(onto.runs), dict(onto.cases), dict(onto.packages)
    places = {
        history.latest.key: [*history.results, *filter(None, [history.later_skip])]
        for history in onto.histories
    }
    for run in runs:
        notes.append(RunNote(run.started, run.id, len(run.cells), run.partial, run.problems))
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
    latest = {machine(result.cell): result for result in _newest_by(real, machine)}
    # CI hosts get a new name every night. However many, they must not outvote one that disagrees.
    unlike = _newest_by((each for each in real if each.cell.status != "blocked"), _kind)
    hosts = [*list(latest)[:KEPT_HOSTS], *(machine(result.cell) for result in unlike)]
    with_output = {id(latest[host]) for host in hosts}
    wanted = with_output | set(map(id, [*real[:KEPT_RESULTS], *unlike]))
    kept = (r if id(r) in with_output else _without_output(r) for r in real if id(r) in wanted)
    return History(tuple(kept), None if newest_first[0] is real[0] else newest_first[0])


def _newest_by(
    newest_first: Iterable[Result], key: Callable[[CellResult], Hashable]
) -> list[Result]:
    found: dict[Hashable, Result] = {}
    for result in newest_first:
        found.setdefault(key(result.cell), result)
    return list(found.values())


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
    return result.when, result.run, host.name, host.arch, host.card or "", verdict(result.cell)


def _kind(cell: CellResult) -> Hashable:
    return cell.host.arch, cell.host.card, verdict(cell)


def verdict(cell: CellResult) -> str:
    return str(cell.outcome or cell.status)


def machine(cell: CellResult) -> tuple[str, str]:
    """A new kernel or driver makes a change on one host, not a second host."""
    return cell.host.name, cell.host.arch
