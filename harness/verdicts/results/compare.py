"""Pair up two sides' cells, to say what moving from one to the other gains and loses."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from harness.common.keys import EnvKey
from harness.project.case import CaseSpec
from harness.verdicts.results.changes import Change, Standing, changes, never_reproduced, standing
from harness.verdicts.results.model import CaseInfo, CellResult
from harness.verdicts.results.stored import Run


@dataclass(frozen=True)
class Pair:
    case: str
    info: CaseInfo | None
    before: CellResult | None
    after: CellResult | None
    history: tuple[CellResult, ...] = field(default=(), repr=False)
    """The case's other known results, which tell a first regression from a return."""

    @property
    def standing(self) -> Standing:
        return standing(self.before, self.after)

    @property
    def changes(self) -> list[Change]:
        first = bool(self.before and never_reproduced(self.history, self.before))
        return changes(self.before, self.after, first=first) if self.after else []

    @property
    def is_silent(self) -> bool:
        """It gives a wrong result, and no error, on the side that has the problem."""
        cell = self.affected
        if not (self.info and cell and cell.outcome and cell.outcome.error == "reproduced"):
            return False
        return is_silent(self.info.spec, cell.outcome.symptom)

    @property
    def affected(self) -> CellResult | None:
        return self.before if self.standing is Standing.LOST else self.after


def pairs(before: Run, after: Run, records: Iterable[CellResult] = ()) -> list[Pair]:
    """Like with like where both sides ran the same environments; else each side's newest.

    Silent wrong results come first, since nothing else would tell of them.
    """
    old, new = _grouped(before.cells), _grouped(after.cells)
    recorded, infos, found = _grouped(records), before.cases | after.cases, []
    for key in sorted({*old, *new}):
        left, right = old.get(key, {}), new.get(key, {})
        history = (*left.values(), *recorded.get(key, {}).values())
        sides: list[tuple[CellResult | None, CellResult | None]]
        if left.keys() == right.keys():
            sides = [(left[env], right[env]) for env in left]
        else:
            sides = [(next(reversed(left.values()), None), next(reversed(right.values()), None))]
        found += [Pair(key[0], infos.get(key[0]), *each, history) for each in sides]
    return sorted(found, key=lambda pair: not pair.is_silent)


def is_silent(spec: CaseSpec, symptom: str | None) -> bool:
    """A wrong-result case may raise a real error on some releases; only its own check is silent."""
    shown = [each for each in spec.symptoms if each.label == symptom]
    loud = any(each.raises != "AssertionError" and not each.prints for each in shown)
    return "wrong-result" in spec.tags and not loud


def _grouped(cells: Iterable[CellResult]) -> dict[tuple[str, str], dict[EnvKey, CellResult]]:
    groups: dict[tuple[str, str], dict[EnvKey, CellResult]] = {}
    for cell in sorted(cells, key=lambda cell: cell.env.order):
        groups.setdefault((cell.case, cell.device), {})[cell.env] = cell
    return groups
