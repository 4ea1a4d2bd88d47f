"""times.yaml: how long the cells took in an earlier run. Shards are balanced by it."""

from collections.abc import Mapping
from pathlib import Path

from pydantic import Field, PositiveInt

from harness.common import paths
from harness.common.errors import FileError
from harness.common.keys import EnvKey
from harness.project.fields import EnvName, Model
from harness.project.formats import Versioned, write_generated
from harness.project.matrix import Matrix
from harness.project.reader import read_model

_FILE = "times.yaml"
_SLOW_MS = 500


class EnvTimes(Model):
    """Whole milliseconds, so that every machine's arithmetic gives the same split."""

    other_cases: PositiveInt
    """The total of the cases that are too quick to list."""
    slow_cases: dict[str, PositiveInt] = {}

    @classmethod
    def of(cls, seconds_by_case: Mapping[str, float]) -> "EnvTimes":
        durations = {case: round(seconds * 1000) for case, seconds in seconds_by_case.items()}
        slow = {case: ms for case, ms in sorted(durations.items()) if ms >= _SLOW_MS}
        return cls(other_cases=sum(durations.values()) - sum(slow.values()) or 1, slow_cases=slow)

    @property
    def total(self) -> int:
        return self.other_cases + sum(self.slow_cases.values())


class TimesFile(Model, Versioned):
    milliseconds: dict[EnvName, EnvTimes] = Field(default_factory=dict)


def read_times(matrix: Matrix) -> dict[EnvKey, EnvTimes]:
    """Return the project's times, over the shipped ones if it extends the shipped matrix."""
    shipped = _read(paths.SHIPPED / _FILE) if matrix.spec.extends else {}
    return shipped | _read(matrix.path.with_name(_FILE))


def write_times(matrix: Matrix, times: dict[EnvKey, EnvTimes]) -> Path:
    """Replace the times of these environments, keep those of others, and return the file."""
    path = matrix.path.with_name(_FILE)
    if paths.is_installed(path):
        raise FileError(path, None, "lies in the installed package; name a matrix with --matrix")
    merged = dict(sorted((_read(path) | times).items(), key=lambda item: item[0].order))
    write_generated(path, TimesFile(milliseconds=merged), "repro report --save-times")
    return path


def _read(path: Path) -> dict[EnvKey, EnvTimes]:
    return read_model(path, TimesFile).milliseconds if path.is_file() else {}
