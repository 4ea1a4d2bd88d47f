"""Pair up two sides' cells, to say what moving from one to the other gains and loses."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum

from harness.common.keys import EnvKey
from harness.project.case import CaseSpec
from harness.project.records import Outcome
from harness.verdicts.results.changes import Change, changes, never_reproduced
from harness.verdicts.results.model import CaseInfo, CellResult
from harness.verdicts.results.stored import Run

WRONG_RESULT = "wrong-result"
"""The tag of a case that gives a wrong result, and no error, on at least one release."""


class Standing(str, Enum):
    """What moving from one release to another does to a case's problem."""

    GAINED = "gained"
    LOST = "lost"
    KEPT = "kept"
    UNKNOWN = "unknown"
    NEITHER = "neither"


STANDINGS = {
    "absent reproduced": Standing.GAINED,
    "reproduced absent": Standing.LOST,
    "reproduced reproduced": Standing.KEPT,
    "absent absent": Standing.NEITHER,
}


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
        """A script that failed some other way has not shown the error to be there, or gone."""
        sides = (self.before, self.after)
        old, new = (cell.outcome.error if cell and cell.outcome else None for cell in sides)
        return STANDINGS.get(f"{old} {new}", Standing.UNKNOWN)

    @property
    def reproduces_after(self) -> bool:
        outcome = self.after.outcome if self.after else None
        return bool(outcome and outcome.error == "reproduced")

    @property
    def changes(self) -> list[Change]:
        first = bool(self.before and never_reproduced(self.history, self.before))
        return changes(self.before, self.after, first=first) if self.after else []

    @property
    def is_silent(self) -> bool:
        """Tell whether the side with the problem gives a wrong result, and no error."""
        cell = self.affected
        return bool(self.info and cell and is_silent(self.info.spec, cell.outcome))

    @property
    def affected(self) -> CellResult | None:
        return self.before if self.standing is Standing.LOST else self.after


def pairs(before: Run, after: Run, records: Iterable[CellResult] = ()) -> list[Pair]:
    """Pair each environment with itself if both sides ran the same ones, or else their newest.

    Silent wrong results come first, since nothing else would warn of them.
    """
    old, new = _grouped(before.cells), _grouped(after.cells)
    recorded, infos, paired = _grouped(records), before.cases | after.cases, []
    for key in sorted({*old, *new}):
        left, right = old.get(key, {}), new.get(key, {})
        history = (*left.values(), *recorded.get(key, {}).values())
        sides: list[tuple[CellResult | None, CellResult | None]]
        if left.keys() == right.keys():
            sides = [(left[env], right[env]) for env in left]
        else:
            sides = [(next(reversed(left.values()), None), next(reversed(right.values()), None))]
        paired += [Pair(key[0], infos.get(key[0]), *side, history) for side in sides]
    return sorted(paired, key=lambda pair: not pair.is_silent)


def is_silent(spec: CaseSpec, outcome: Outcome | None) -> bool:
    """Tell whether the outcome is a wrong result. Such a case can raise on some releases."""
    if not outcome or outcome.error != "reproduced":
        return False
    symptoms = [known for known in spec.symptoms if known.label == outcome.symptom]
    loud = any(known.raises != "AssertionError" and not known.prints for known in symptoms)
    return WRONG_RESULT in spec.tags and not loud


def _grouped(cells: Iterable[CellResult]) -> dict[tuple[str, str], dict[EnvKey, CellResult]]:
    groups: dict[tuple[str, str], dict[EnvKey, CellResult]] = {}
    for cell in sorted(cells, key=lambda cell: cell.env.order):
        groups.setdefault((cell.case, cell.device), {})[cell.env] = cell
    return groups
