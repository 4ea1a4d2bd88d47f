"""What `repro try` found."""

from dataclasses import dataclass

from harness.common.keys import Target
from harness.verdicts.results.model import Status


@dataclass(frozen=True)
class ScriptRun:
    target: Target
    status: Status
    reason: str | None = None
    """Why it did not run."""
    version: str | None = None
    ending: str | None = None
    line: str = ""
    """The line that best explains the error."""
    stdout: str = ""
    stderr: str = ""
    seconds: float | None = None
    peak_mb: int | None = None
    group: int | None = None
    varies: bool = False
    """A rerun on the same release behaved differently."""


@dataclass(frozen=True)
class Group:
    """How the runs with this number behaved."""

    number: int
    endings: tuple[str, ...]
    """More than one where reruns ended differently."""
    line: str
    output: tuple[str, ...]
    missing: str | None
    """A third party's module that the script could not import."""

    @property
    def fails(self) -> bool:
        return self.endings != ("ok",)
