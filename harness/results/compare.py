"""Pair up two sides' cells, to say what moving from one to the other gains and loses."""

from collections.abc import Iterable
from dataclasses import dataclass

from harness.keys import EnvKey
from harness.results.changes import Standing, standing
from harness.results.model import CaseInfo, CellResult
from harness.results.stored import Run


@dataclass(frozen=True)
class Pair:
    case: str
    info: CaseInfo | None
    before: CellResult | None
    after: CellResult | None

    @property
    def standing(self) -> Standing:
        return standing(self.before, self.after)


def pairs(before: Run, after: Run) -> list[Pair]:
    """Like with like where both sides ran the same environments; else each side's newest."""
    old, new = _grouped(before.cells), _grouped(after.cells)
    infos, found = before.cases | after.cases, []
    for key in sorted({*old, *new}):
        left, right = old.get(key, {}), new.get(key, {})
        if left.keys() == right.keys():
            found += [Pair(key[0], infos.get(key[0]), left[env], right[env]) for env in left]
        else:
            newest = (next(reversed(side.values()), None) for side in (left, right))
            found.append(Pair(key[0], infos.get(key[0]), *newest))
    return found


def _grouped(cells: Iterable[CellResult]) -> dict[tuple[str, str], dict[EnvKey, CellResult]]:
    groups: dict[tuple[str, str], dict[EnvKey, CellResult]] = {}
    for cell in sorted(cells, key=lambda cell: cell.env.order):
        groups.setdefault((cell.case, cell.device), {})[cell.env] = cell
    return groups
