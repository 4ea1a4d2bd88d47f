"""The results format, and how results map to it. Readers ignore keys that they do not know."""

import dataclasses
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, PlainSerializer, PlainValidator

from harness.common.keys import CellKey, Target
from harness.common.messages import Coded, Message, restored
from harness.common.privacy import secret_remover, without_secrets
from harness.project.case import VARIANTS
from harness.project.fields import EnvName
from harness.project.formats import Versioned
from harness.project.records import ErrorVerdict, FixVerdict, Outcome
from harness.verdicts.judging.expectation import Expectation
from harness.verdicts.results.model import (
    NO_HOST,
    CaseInfo,
    CellResult,
    Entry,
    Evidence,
    Executed,
    Flaky,
    Host,
    NotRun,
    Ran,
    Status,
)


class StoredCell(Entry):
    """A result of any state, as one flat object. model.py says what the keys mean."""

    case: str
    env: EnvName
    device: str
    status: Status
    error: ErrorVerdict | None = None
    fix: FixVerdict | None = None
    symptom: str | None = None
    related: bool = False
    broken_failure: str | None = None
    fixed_failure: str | None = None
    reason: str | None = None
    note: str | None = None
    passed: bool | None = None
    expected: Outcome | None = None
    expected_from: str | None = None
    attempts: tuple[Outcome, ...] = ()
    version: str | None = None
    broken: Evidence | None = None
    fixed: Evidence | None = None
    host: Host = NO_HOST
    packages: str | None = None
    fingerprint: str | None = None
    lock: str | None = None
    finished: str = ""
    seconds: float = 0
    rerun: str | None = None
    expected_device: str | None = None
    broken_install: bool = False
    codes: dict[str, Coded] = {}
    """The catalogue's code and values for `reason`, `note` and `expected_from`, where known."""

    @classmethod
    def of(cls, result: CellResult) -> "StoredCell":
        values = {name: getattr(result, name) for name in cls.model_fields if hasattr(result, name)}
        if isinstance(result, Executed):
            expectation = result.expectation
            values["expected"] = expectation.outcome if expectation else result.replaced
            values["expected_from"] = expectation and expectation.basis
            values["expected_device"] = expectation and expectation.device
        codes = {name: text.coded for name, text in values.items() if isinstance(text, Message)}
        return cls(**values, **dict(result.outcome or ()), codes=codes)

    def result(self) -> CellResult:
        key = CellKey(self.case, Target(self.env, self.device))
        if (self.status == "ran") != bool(self.error or self.fix):
            raise ValueError("`error` and `fix` go with the status `ran`, and only with it")
        if self.status not in ("ran", "flaky"):
            if self.reason is None:
                raise ValueError(f"a cell that is {self.status} needs a `reason`")
            return NotRun(key=key, **self._values_for(NotRun))
        values = self._values_for(Executed)
        if self.passed is None:
            values["replaced"] = self.expected
        else:
            basis = self._value("expected_from") or ""
            values["expectation"] = Expectation(self.expected, basis, self.expected_device)
        if self.status == "flaky":
            return Flaky(key=key, **values)
        outcome = Outcome(**{name: getattr(self, name) for name in Outcome.model_fields})
        return Ran(key=key, **values, outcome=outcome, related=self.related)

    def _values_for(self, state: type) -> dict[str, Any]:
        values = {field.name: self._value(field.name) for field in dataclasses.fields(state)}
        return {name: value for name, value in values.items() if value is not None}

    def _value(self, name: str) -> Any:
        value = getattr(self, name, None)
        return restored(value, self.codes.get(name)) if isinstance(value, str) else value


def _as_result(value: object) -> CellResult:
    """Return a result without secrets, whether it is handed in or read from an older file."""
    if not isinstance(value, CellResult):
        value = StoredCell.model_validate(_with_expected_device(value), extra="ignore").result()
    return _result_without_secrets(value)


def _with_expected_device(cell: object) -> object:
    """Migrate a cell that says only in words that it was held to the CPU's record."""
    if not isinstance(cell, dict) or "expected_device" in cell or cell.get("device") == "cpu":
        return cell
    was_held_to_cpu = " on cpu, " in str(cell.get("expected_from"))
    return cell | {"expected_device": "cpu" if was_held_to_cpu else None}


def _result_without_secrets(result: CellResult) -> CellResult:
    clean = secret_remover()

    def changes(holder: object, *names: str, from_installer: bool = False) -> dict[str, Any]:
        texts = ((name, text) for name in names if (text := getattr(holder, name)))
        return {name: new for name, text in texts if (new := clean(text, from_installer)) != text}

    changed = changes(result, "note", "rerun")
    if isinstance(result, NotRun):
        changed |= changes(result, "reason", from_installer=result.status == "blocked")
    else:
        for name in VARIANTS:
            evidence = result.evidence(name)
            if texts := changes(evidence, "lines", "exception_text", "stdout", "stderr"):
                changed[name] = evidence.model_copy(update=texts)
    return dataclasses.replace(result, **changed) if changed else result


def case_without_secrets(case: CaseInfo) -> CaseInfo:
    """Return the case as it may be shared: its source link and scripts can hold a token."""
    clean = secret_remover()
    spec = case.spec.model_copy(update={"source": clean(case.spec.source, False)})
    scripts = {"broken": clean(case.broken, False), "fixed": clean(case.fixed, False)}
    return case.model_copy(update={"spec": spec, **scripts})


Storable = Annotated[CellResult, PlainValidator(_as_result), PlainSerializer(StoredCell.of)]
_StorableCase = Annotated[CaseInfo, AfterValidator(case_without_secrets)]
_Problem = Annotated[str, AfterValidator(lambda text: without_secrets(text))]


class Run(Entry, Versioned):
    id: str = ""
    source: Literal["run", "records"] = "run"
    started: str = ""
    partial: bool = False
    """The run was cut short. The cells that it holds are complete."""
    packages: dict[str, dict[str, str]] = {}
    """Each distinct set of installed packages, with Python's version under `python`."""
    problems: tuple[_Problem, ...] = ()
    """Cases that could not be read, and workers that died."""
    codes: dict[str, Coded] = {}
    """The catalogue's code and values for each of the problems that has them, by its text."""
    cases: dict[str, _StorableCase] = {}
    cells: tuple[Storable, ...]


class CellReport(Entry):
    """What a worker hands in for one cell: its result, and what that refers to."""

    result: Storable
    case: _StorableCase
    packages: dict[str, str] = {}
