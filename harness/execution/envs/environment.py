"""What the later stages know about an environment, whether it is locked or the user's own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from harness.common.errors import Damaged
from harness.common.keys import Target
from harness.execution.envs.snapshots import Snapshot
from harness.project.case import VARIANTS, VariantName
from harness.project.corpus import Case


@dataclass(frozen=True, eq=False)
class Installation:
    """An interpreter and its packages, ready to run."""

    target: Target
    python: Path
    python_version: str
    packages: Mapping[str, str]
    variables: Mapping[str, str]
    protect: tuple[Path, ...] = ()
    """The folders that scripts must not change."""
    prefixes: tuple[Path, ...] = ()
    """Where the interpreter's own files are, if they lie outside those folders."""
    layers: tuple[Snapshot, ...] = ()

    def check(self) -> None:
        for layer in self.layers:
            if not layer.is_intact():
                raise Damaged(f"{layer.folder.name} was changed while it was in use")


class Environment(Protocol):
    """An environment. Its install methods raise Blocked, Skipped or Inapplicable if they fail."""

    target: Target
    can_fork: bool

    def install(self) -> Installation: ...

    def install_variant(self, case: Case, name: VariantName) -> Installation: ...

    def install_with(self, packages: tuple[str, ...]) -> Installation:
        """Install with more requirements, for a script that has no case."""

    def lock_digest(self, case: Case, variants: Sequence[VariantName] = VARIANTS) -> str | None:
        """Return a digest of all that is installed for a cell, or None if a part has no lock."""

    def version(self, reported: str | None) -> str:
        """Return the framework's version, given the `__version__` that it reported."""
