"""The data in the page. The scripts are checked against types that are generated from this."""

from collections.abc import Mapping, Sequence
from typing import Literal

from typing_extensions import TypedDict  # pydantic cannot read typing's before Python 3.12

from harness.common.messages import Coded
from harness.knowledge.compat.pairing import CompatStatus
from harness.knowledge.matching.clues import Profile
from harness.knowledge.matching.fix import Releases
from harness.knowledge.matching.index import SearchEntry, SearchIndex
from harness.knowledge.matching.rules import Rules
from harness.knowledge.matching.versions import VersionRules
from harness.presentation.page.lookups import PageLookups
from harness.project.case import CaseSpec
from harness.project.records import ErrorVerdict, FixVerdict
from harness.verdicts.results.changes import Change
from harness.verdicts.results.compare import Standing
from harness.verdicts.results.merge import RunNote
from harness.verdicts.results.model import Status

Mark = Literal["drift", "device", "changed", "aside", "related"]
Text = str | Coded
"""Text that is shown as it is, or a message that the page translates."""
Wordings = list[str]
"""One text in English and in Chinese."""


class PageVerdict(TypedDict):
    status: Status | Literal["conflict", "stale"]
    error: ErrorVerdict | None
    fix: FixVerdict | None


class HostVerdict(PageVerdict):
    """What one host, or a record, says."""

    host: str
    recorded: bool
    reason: Text
    brokenInstall: bool


class PastResult(PageVerdict):
    when: str
    host: str
    says: Text
    stale: bool


class PageScript(TypedDict):
    name: str
    lines: str
    ending: str | None
    start: str | None
    packages: str
    output: dict[str, str]


class PageEvidence(HostVerdict):
    """One result in full, as an open cell shows it."""

    when: str
    seconds: float
    version: str | None
    packages: str
    rerun: str
    symptom: str | None
    related: bool
    failure: str | None
    fixFailure: str | None
    note: Text
    attempts: list[PageVerdict]
    expected: PageVerdict | None
    expectedDetail: str | None
    expectedFrom: Text
    scripts: list[PageScript]


class News(TypedDict):
    changes: list[Change]
    before: PageVerdict | None
    otherHost: bool
    """What it changed from was seen on another host."""
    differences: list[Text]


class CellExtras(TypedDict, total=False):
    """The keys that few cells have. They are left out where they would be empty."""

    marks: list[Mark]
    recorded: bool
    wording: str
    silent: bool
    """It gives a wrong result, and no error."""
    reason: Text
    companions: str
    news: News
    unmet: list[Change]
    """How it differs from its record."""
    sides: list[HostVerdict]
    """In a conflict, each side. In a stale cell, what the other scripts did."""
    blocked: list[HostVerdict]
    record: PageVerdict
    """What is on record for a cell that is blocked."""
    laterSkip: Text
    setAside: list[PastResult]
    """Results of runs that do not count for the verdict, and that no later run has answered."""
    past: list[PastResult]
    """Every result that is kept, newest first, where there is more to see than the one shown."""


class PageCell(PageVerdict, CellExtras):
    case: str
    env: str
    device: str


class PageCase(TypedDict):
    id: str
    framework: str
    title: str
    spec: CaseSpec | None
    symptoms: list[tuple[str, bool]]
    """Each symptom's label, and whether it is only related to the reported form."""
    hasFix: bool
    diff: list[str]
    releases: list[Releases]
    cells: list[PageCell]


class PagePart(TypedDict):
    """All that one case adds to the page."""

    case: PageCase
    evidence: str
    """Each cell's list of PageEvidence, packed. The page unpacks it when a cell is opened."""
    profile: Profile | None
    searched: SearchEntry | None


class Column(TypedDict):
    framework: str
    env: str
    device: str
    release: str
    version: str
    """The release without its Python: 3.0.0 for 3.0.0-py3.12."""
    isDated: bool


class PageFinding(TypedDict):
    env: str
    device: str
    state: str
    what: str


class PagePost(TypedDict):
    post: str
    """The issue's URL, or the file's name."""
    title: str
    verdict: str
    reason: Wordings | None
    fixedIn: str | None
    findings: list[PageFinding]
    case: str | None
    date: str


class PagePosts(TypedDict):
    verdicts: dict[str, Wordings]
    """The name of every verdict, in the order of the posts."""
    findings: dict[str, Wordings]
    posts: list[PagePost]


class PageMetError(TypedDict):
    text: str
    pins: list[str]
    raised_in: str | None
    mended_by: str | None


class PagePairing(TypedDict):
    """A row of the table of toolkits: the fields of a Pairing, and what follows from them."""

    toolkit: str
    version: str
    env: str
    python: str
    status: CompatStatus
    date: str
    requirements: list[str]
    pins: list[str]
    imported: bool
    model: str | None
    reason: str | None
    errors: list[PageMetError]
    framework: str
    release: str
    line: str | None
    """The command that installs the pair, if it works."""
    checked: Wordings


class PageInstall(TypedDict):
    """How the matrix installs a release on a device."""

    env: str
    device: str
    line: str | None
    """None unless the cases' build is from pip's own index."""
    standIn: str | None
    """The build for another device that the cases ran instead."""
    python: str | None
    asOf: str | None
    libraries: list[str]
    locked: dict[str, str]
    """The version of each package with which the cases ran."""


class PageData(TypedDict):
    isRecords: bool
    newest: str
    problems: list[str]
    doubtfulRuns: list[RunNote]
    columns: list[Column]
    cases: list[PageCase]
    packages: Mapping[str, Mapping[str, str]]
    changes: Sequence[Change]
    standings: dict[str, Standing]
    rules: Rules
    versionRules: VersionRules
    packageNames: dict[str, str]
    """A pattern for the names of Python, and of each framework."""
    profiles: list[Profile]
    index: SearchIndex
    lookups: PageLookups
    installs: list[PageInstall]
    toolkits: list[PagePairing]
    """By toolkit, then from the oldest version and the oldest release."""
    triaged: PagePosts | None
    messages: dict[str, list[str]]
