"""The data in the page. The scripts are checked against types that are generated from this."""

from collections.abc import Mapping, Sequence

from typing_extensions import TypedDict  # pydantic cannot read typing's before Python 3.12

from harness.files.case import CaseSpec
from harness.files.records import ErrorVerdict, FixVerdict
from harness.matching.clues import Profile
from harness.matching.fix import Releases
from harness.matching.rules import Rules
from harness.results.changes import Change, Standing
from harness.results.merge import RunNote
from harness.results.model import Status


class Verdict(TypedDict):
    status: Status
    error: ErrorVerdict | None
    fix: FixVerdict | None


class Past(Verdict):
    when: str
    host: str
    says: str
    conflicts: bool


class Script(TypedDict):
    env: str
    device: str
    name: str
    lines: str
    ending: str | None
    start: str | None
    packages: str
    output: dict[str, str]


class Cell(Verdict):
    case: str
    env: str
    device: str
    version: str | None
    packages: str
    host: str
    when: str
    seconds: float
    rerun: str
    symptom: str | None
    related: bool
    wording: str
    failure: str | None
    fixFailure: str | None
    reason: str
    note: str | None
    attempts: list[str]
    drift: bool
    expected: str | None
    expectedFrom: str | None
    changes: list[Change]
    before: Verdict | None
    differences: list[str]
    past: list[Past]
    conflict: bool
    laterSkip: str


class SymptomLabel(TypedDict):
    label: str
    related: bool


class Case(TypedDict):
    id: str
    framework: str
    title: str
    spec: CaseSpec | None
    symptoms: list[SymptomLabel]
    diff: list[str]
    releases: list[Releases]
    cells: list[Cell]
    scripts: str
    """A list of Script, packed again: unpacking every case's would slow the first screen."""


class Column(TypedDict):
    framework: str
    env: str
    device: str
    release: str


class PageData(TypedDict):
    isRecords: bool
    newest: str
    problems: list[str]
    doubtfulRuns: list[RunNote]
    columns: list[Column]
    cases: list[Case]
    packages: Mapping[str, Mapping[str, str]]
    changes: Sequence[Change]
    standings: dict[str, Standing]
    rules: Rules
    profiles: list[Profile]
    strings: dict[str, dict[str, str]]
