"""Lay runs over the records, and decide what may be said of each cell now."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property

from harness.common.keys import Target
from harness.project.records import Outcome
from harness.verdicts.results.changes import Change, changes, never_reproduced, outcome_changes
from harness.verdicts.results.merge import History, Merged, Result, machine, verdict
from harness.verdicts.results.model import CaseInfo, CellResult, Executed


@dataclass(frozen=True)
class Recorded:
    """A case as its folder has it now, with its records."""

    name: str
    info: CaseInfo
    fingerprints: Set[str]
    """Those that a result of these scripts can have."""
    current: Sequence[CellResult] = ()
    stale: Sequence[CellResult] = ()
    companions: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By a record's `lock`, the versions of the packages that the case needs."""


def is_record(result: Result) -> bool:
    return not result.run


@dataclass(frozen=True)
class CellState:
    witnesses: Sequence[Result]
    """The results of runs that still count, newest first, and then the records."""
    history: History | None
    is_stale: bool
    """All that is known comes from other scripts than the case has now."""
    records: Sequence[Result]
    relatives: Sequence[Result]
    """Every record and kept result of the case."""

    @cached_property
    def shown(self) -> Result:
        """Choose the result to show. A verdict wins over a blocked run, and that over a record."""
        runs = [each for each in self.witnesses if not is_record(each)]
        ran = (each for each in runs if each.cell.status != "blocked")
        return next(ran, self.witnesses[0])

    @cached_property
    def voices(self) -> list[Result]:
        """The witnesses with a verdict on the same experiment as the newest that has one."""
        ran = [each for each in self.witnesses if isinstance(each.cell, Executed)]
        return [each for each in ran if _is_same_experiment(ran[0].cell, each.cell)]

    @cached_property
    def is_conflict(self) -> bool:
        return not self.is_stale and len({verdict(each.cell) for each in self.voices}) > 1

    @property
    def known(self) -> Result | None:
        """The result that vouches for the cell, if any does."""
        vouches = self.voices and not self.is_stale and not self.is_conflict
        return self.voices[0] if vouches and self.voices[0].cell.outcome else None

    @property
    def blocked(self) -> list[Result]:
        return [each for each in self.witnesses if each.cell.status == "blocked"]

    @property
    def is_only_blocked(self) -> bool:
        """Tell whether every host with a verdict was blocked since, and none had bad news."""
        blocked_hosts = {machine(result.cell) for result in self.blocked}
        verdicts = [result.cell for result in self.voices if not is_record(result)]
        if not blocked_hosts or not blocked_hosts.issuperset(map(machine, verdicts)):
            return False
        return not (self.is_conflict or self.unmet or any(map(self._is_news, verdicts)))

    def _is_news(self, cell: CellResult) -> bool:
        """Tell whether a verdict differs from the record or, without one, is worth a look."""
        if self.records:
            return all(record.cell.outcome != cell.outcome for record in self.records)
        return not cell.outcome or cell.outcome.fix == "fails" or bool(self.changes)

    @property
    def skip(self) -> Result | None:
        """A skip that came after what is shown."""
        if self.history and self.history.latest.status == "skipped":
            return self.history.results[0] if is_record(self.shown) else None
        return self.history.later_skip if self.history else None

    @cached_property
    def previous(self) -> CellResult | None:
        """The result to compare with: this host's. Another's only if it is no rival."""
        shown = self.shown
        if not self.history or is_record(shown) or self.is_stale:
            return None
        results = self.history.results
        older = results[[each is shown for each in results].index(True) + 1 :]
        # A night on which the install was broken must not hide a change across it.
        wanted = ("ran",) if shown.cell.status == "ran" else ("ran", "flaky", "blocked")
        earlier = [r.cell for r in older if r.run != shown.run and r.cell.status in wanted]
        own = [each for each in earlier if machine(each) == machine(shown.cell)]
        # What another host has since taken back is no baseline either.
        last_words = [r.cell for r in self.history.standing if not self.is_conflict]
        others = (each for each in earlier if any(each is word for word in last_words))
        return next(iter(own or others), None)

    @property
    def changed_host(self) -> bool:
        return bool(self.previous and machine(self.previous) != machine(self.shown.cell))

    @cached_property
    def unmet(self) -> Result | None:
        """The newest last word that failed, unless its outcome has been recorded since."""
        accepted = {(each.cell.host.arch, each.cell.outcome) for each in self.records}
        failed = (each for each in self.voices if each.cell.passed is False and not self.is_stale)
        return next((r for r in failed if (r.cell.host.arch, r.cell.outcome) not in accepted), None)

    @property
    def expected(self) -> Outcome | None:
        cell = self.unmet.cell if self.unmet else None
        return cell.expectation.outcome if isinstance(cell, Executed) and cell.expectation else None

    @property
    def other_device(self) -> str | None:
        """Where a cell has no record of its own, the device of the one that it differs from."""
        cell = self.unmet.cell if self.unmet else None
        if not (isinstance(cell, Executed) and cell.expectation and cell.outcome):
            return None
        in_words = cell.device != "cpu" and " on cpu, " in cell.expectation.basis  # older results
        return cell.expectation.device or ("cpu" if in_words else None)

    @cached_property
    def changes(self) -> list[Change]:
        """Since the previous result; for a first result that failed, since its record."""
        if self.is_stale or is_record(self.shown):
            return []
        if not self.previous and (self.is_conflict or self.other_device):
            return []
        if not self.previous and self.expected and self.unmet is self.shown:
            return self.unmet_changes
        found = changes(self.previous, self.shown.cell)
        return self._with_appeared(found, lambda other: other is not self.shown)

    @property
    def unmet_changes(self) -> list[Change]:
        """How the failing result differs from its record."""
        cell = self.unmet.cell if self.unmet else None
        if not (cell and cell.outcome and self.expected) or self.other_device:
            return []
        found = outcome_changes(self.expected, cell.outcome)
        return self._with_appeared(found, lambda r: is_record(r) or r.cell.key != cell.key)

    def _with_appeared(self, found: list[Change], counts: Callable[[Result], bool]) -> list[Change]:
        """An error that the case's records and runs have never shown has not come back."""
        if Change.CAME_BACK not in found or not any(map(is_record, self.relatives)):
            return found
        first = never_reproduced((r.cell for r in self.relatives if counts(r)), self.shown.cell)
        return [Change.APPEARED if first and each is Change.CAME_BACK else each for each in found]


@dataclass(frozen=True)
class CaseState:
    name: str
    info: CaseInfo | None
    fingerprints: Set[str]
    cells: Sequence[CellState]
    companions: Mapping[str, Mapping[str, str]]

    def is_stale(self, result: CellResult) -> bool:
        return _is_stale(result, self.fingerprints)


def overlay(
    merged: Merged, recorded: Iterable[Recorded], without: Set[str] = frozenset()
) -> Iterator[CaseState]:
    """Every case of either, by name."""
    by_name = {case.name: case for case in recorded}
    runs: dict[str, dict[Target, History]] = {}
    for each in merged.histories:
        runs.setdefault(each.latest.case, {})[each.latest.key.target] = each
    for name in sorted({*runs, *merged.cases, *by_name} - without):
        histories, case = runs.get(name, {}), by_name.get(name)
        info = case.info if case else merged.cases[name][1] if name in merged.cases else None
        fingerprints = case.fingerprints if case else _described(merged, name, histories)
        current, stale = (case.current, case.stale) if case else ((), ())
        targets = {*histories, *(cell.key.target for cell in (*current, *stale))}
        relatives = [Result("", "", cell) for cell in (*current, *stale)]
        relatives += [result for each in histories.values() for result in each.results]
        cells = [
            _cell(histories.get(at), _at(current, at), _at(stale, at), fingerprints, relatives)
            for at in sorted(targets, key=lambda target: target.order)
        ]
        yield CaseState(name, info, fingerprints, cells, case.companions if case else {})


def _described(merged: Merged, name: str, histories: Mapping[Target, History]) -> Set[str]:
    """Without the case's folder, the scripts that count are those of the run that describes it."""
    age = merged.cases[name][0] if name in merged.cases else ""
    results = [r for each in histories.values() for r in (*each.results, each.later_skip) if r]
    telling = [result for result in results if result.cell.fingerprint]
    telling.sort(key=lambda result: (age.endswith(f" {result.run}"), result.when, result.run))
    return {str(result.cell.fingerprint) for result in telling[-1:]}


def _at(cells: Sequence[CellResult], target: Target) -> list[Result]:
    return [Result("", "", cell) for cell in cells if cell.key.target == target]


def _cell(
    history: History | None,
    records: list[Result],
    stale: list[Result],
    fingerprints: Set[str],
    relatives: Sequence[Result],
) -> CellState:
    """Decide a cell's state. A blocked run may replace a pass, but no failure or conflict."""

    def state_from(results: list[Result]) -> CellState:
        witnesses, is_stale = _witnesses(results, records, stale, fingerprints)
        return CellState(witnesses, history, is_stale, records, relatives)

    state = state_from(history.standing if history else [])
    if history and state.is_only_blocked:
        return state_from([r for r in history.per_host if not isinstance(r.cell, Executed)])
    return state


def _witnesses(
    last_words: list[Result], records: list[Result], stale: list[Result], fingerprints: Set[str]
) -> tuple[list[Result], bool]:
    """Return the results that speak for a cell, and whether its scripts have changed since."""
    runs = [each for each in last_words if not _is_stale(each.cell, fingerprints)]
    if ruled_out := [each for each in records if each.cell.status == "inapplicable"]:
        return runs or ruled_out, False
    if records:  # which say more than a skip
        runs = [each for each in runs if each.cell.status not in ("skipped", "inapplicable")]
    covered = {each.cell.host.arch for each in runs if isinstance(each.cell, Executed)}
    beneath = [each for each in records if not covered & {each.cell.host.arch, ""}]
    if runs or beneath:
        return [*runs, *beneath], False
    last = (last_words or stale)[0]
    return [last], isinstance(last.cell, Executed)


def _is_stale(result: CellResult, fingerprints: Set[str]) -> bool:
    return bool(result.fingerprint and fingerprints and result.fingerprint not in fingerprints)


def _is_same_experiment(one: CellResult, other: CellResult) -> bool:
    """Each architecture has its own locks, so only on the same one is another lock a newer one."""
    locks = (getattr(cell, "lock", None) for cell in (one, other))
    relocked = one.host.arch == other.host.arch and _differ(*locks)
    return not (relocked or _differ(one.version, other.version))


def _differ(one: str | None, other: str | None) -> bool:
    return bool(one and other and one != other)
