"""The options that the commands, the pytest plugin and the API share."""

from pathlib import Path

from pydantic import Field

from harness.common import paths
from harness.common.keys import CURRENT
from harness.project.fields import Model, Several, folded


class Options(Model):
    """The options of the commands, under the same names. `workers` is -n."""

    env: Several[str] = ()
    device: Several[str] = ()
    python: str | None = None
    matrix: Path | None = None
    records: Path | None = None
    results: Path | None = None
    reports: Path | None = None
    shard: str | None = None
    fresh: bool = False
    changed: bool = False
    disruptive: bool = False
    allow_write: Several[Path] = ()
    allow_network: bool = False
    no_sandbox: bool = False
    untrusted: bool = False
    """Confine scripts as a stranger's. The harness does so by itself for code from a post."""
    workers: int = Field(default=1, ge=1)

    @property
    def reports_folder(self) -> Path:
        return self.reports or paths.default_reports()

    @property
    def patterns(self) -> tuple[str, ...]:
        """The environments asked for. Naming an interpreter asks for `current`."""
        return tuple(map(folded, self.env)) or ((CURRENT,) if self.python else ())
