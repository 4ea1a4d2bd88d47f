"""recorded.yaml: the outcomes that were last accepted."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from packaging.version import Version
from pydantic import model_validator

from harness.common import paths
from harness.common.disk import locked
from harness.common.errors import FileError
from harness.common.keys import Target
from harness.common.layout import RECORDS_FILE
from harness.project.case import VariantName
from harness.project.corpus import Case
from harness.project.fields import Device, EnvName, Model, Several, VersionName
from harness.project.formats import Versioned, write_generated
from harness.project.reader import read_model

ErrorVerdict = Literal["reproduced", "absent", "different"]
FixVerdict = Literal["holds", "fails", "none"]
Shortcut = Literal["exit early", "fork"]
"""A faster way to run a script than in a new interpreter. Exiting early includes forking."""


class Outcome(Model):
    """All that must stay the same for a cell to pass."""

    error: ErrorVerdict
    fix: FixVerdict
    symptom: str | None = None
    broken_failure: str | None = None
    """The exception type or signal, where broken.py failed without a symptom."""
    fixed_failure: str | None = None

    @model_validator(mode="after")
    def _is_possible(self) -> "Outcome":
        details = (
            (self.symptom, self.error == "reproduced"),
            (self.broken_failure, self.error == "different"),
            (self.fixed_failure, self.fix == "fails"),
        )
        if any(detail and not fits for detail, fits in details):
            raise ValueError(f"{self} contradicts itself")
        return self

    @property
    def verified(self) -> bool:
        return self.error == "reproduced" and self.fix == "holds"

    @property
    def confirmed(self) -> bool:
        """Tell whether all that the case claims was seen: the error, and any fix."""
        return self.error == "reproduced" and self.fix != "fails"

    @property
    def error_text(self) -> str:
        detail = self.symptom or self.broken_failure
        return f"error {self.error}" + (f" ({detail})" if detail else "")

    def __str__(self) -> str:
        fix = "no workaround" if self.fix == "none" else f"fix {self.fix}"
        failure = f" ({self.fixed_failure})" if self.fixed_failure else ""
        return f"{self.error_text}, {fix}{failure}"


class Place(Model):
    env: EnvName
    device: Device
    arch: str


class Record(Outcome, Place):
    version: VersionName
    says: str | None = None
    """The line that best explains the error. It is shown to readers, and never compared."""
    fixed_says: str | None = None
    hardware: str | None = None
    """The card and driver, for an accelerator."""
    case: str
    """The case's fingerprint when this was recorded."""
    timeout: float | None = None
    """The case's, at that time. None in a record from format 1, which did not keep it."""
    lock: str | None = None
    forks: Several[VariantName] = ()
    """The scripts that ended the same way forked as in a new interpreter."""
    skips_shutdown: Several[VariantName] = ()
    """Those of them that did so without Python's shutdown."""

    @property
    def shortcuts(self) -> dict[VariantName, Shortcut]:
        return {
            name: "exit early" if name in self.skips_shutdown else "fork" for name in self.forks
        }

    @property
    def target(self) -> Target:
        return Target(self.env, self.device)

    @property
    def place(self) -> tuple[Target, str]:
        return self.target, self.arch

    def is_of(self, case: Case) -> bool:
        """Tell whether the record was made with the case as it is now."""
        if self.timeout is None:
            return case.has_fingerprint(self.case)
        return (self.case, self.timeout) == (case.fingerprint, case.spec.timeout)

    @property
    def outcome(self) -> Outcome:
        values = {name: getattr(self, name) for name in Outcome.model_fields}
        return Outcome.model_construct(**values)


class RecordsFile(Model, Versioned):
    # Format 2 only adds `timeout` and the fix `none`, and format 3 `skips_shutdown`. Their numbers
    # tell older readers to upgrade.
    MIGRATIONS = (dict, dict)

    cells: tuple[Record, ...] = ()


@dataclass(frozen=True)
class RecordStore:
    """Records beside their cases, under those of a site that keeps its own elsewhere."""

    site: Path | None = None

    def path(self, case: Case) -> Path:
        own = case.kept_in or case.folder
        return (case.folder_under(self.site) if self.site else own) / RECORDS_FILE

    def read(self, case: Case) -> list[Record]:
        own = self.site and case.folder_under(self.site)
        folders = [case.folder]
        for kept in filter(None, (case.kept_in, own)):
            folders += [*map(kept.with_name, case.spec.formerly), kept]
        return _latest([record for folder in folders for record in _read(folder / RECORDS_FILE)])

    def check_writable(self, case: Case) -> None:
        if paths.is_installed(self.path(case)):
            problem = "belongs to the installed package; keep your records in --records DIR"
            raise FileError(self.path(case), None, problem)

    def write(self, case: Case, record: Record) -> None:
        self._replace(case, record.place, record)

    def forget(self, case: Case, place: tuple[Target, str]) -> bool:
        """Remove a cell's record, and tell whether it had one."""
        if had_one := any(record.place == place for record in _read(self.path(case))):
            self._replace(case, place)
        return had_one

    def _replace(self, case: Case, place: tuple[Target, str], *added: Record) -> None:
        self.check_writable(case)
        path = self.path(case)
        path.parent.mkdir(parents=True, exist_ok=True)
        with locked(path.parent):
            kept = [record for record in _read(path) if record.place != place]
            cells = tuple(_latest([*kept, *added]))
            write_generated(path, RecordsFile(cells=cells), "repro record")


def _read(path: Path) -> tuple[Record, ...]:
    return read_model(path, RecordsFile).cells if path.exists() else ()


def _latest(records: list[Record]) -> list[Record]:
    latest = {record.place: record for record in records}.values()
    return sorted(latest, key=lambda kept: (Version(kept.version), str(kept.target), kept.arch))
