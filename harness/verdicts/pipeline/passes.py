"""Remember which cells passed on this host, and what they depended on at that time."""

from contextlib import suppress

from harness.common.digest import digest
from harness.common.errors import HarnessError
from harness.common.marks import Mark
from harness.execution.envs.environments import Environments
from harness.execution.plan import Cell
from harness.project.options import Options
from harness.verdicts.pipeline.inputs import Inputs


class Passes:
    """Keeps a mark for each cell that passed, which holds a digest of its inputs."""

    def __init__(self, environments: Environments, options: Options) -> None:
        self._folder = environments.cache.root / "passed"
        self._inputs = Inputs(environments, options)

    def is_unchanged(self, cell: Cell) -> bool:
        """Return whether the cell passed with the inputs that it has now."""
        stored = self.mark(cell).read()
        return stored is not None and stored == self.with_locks(cell, self.sources(cell))

    def sources(self, cell: Cell) -> str | None:
        """Return a digest of the cell's inputs but its locks, which a run may yet resolve."""
        with suppress(HarnessError, OSError):  # Running the cell will say what is wrong.
            return self._inputs.sources(cell)
        return None

    def with_locks(self, cell: Cell, sources: str | None) -> str | None:
        """Return a digest of all the cell's inputs, or None if some of them are unknown."""
        with suppress(HarnessError, OSError):
            if sources and (locks := self._inputs.locks(cell)):
                return digest(sources, locks)
        return None

    def mark(self, cell: Cell) -> Mark:
        return Mark.of(self._folder, cell.case.id, str(cell.target))
