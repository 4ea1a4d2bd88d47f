"""Run cases on what is new, and sort what changed."""

from collections.abc import Collection, Sequence
from contextlib import closing

from packaging.version import Version

from harness.envs import platform
from harness.envs.environments import Environments
from harness.errors import HarnessError, Skipped
from harness.files.catalog import Catalog
from harness.files.matrix import Matrix
from harness.keys import EnvKey, Target
from harness.pipeline.batch import run_cells
from harness.pipeline.worker import Worker
from harness.plan import Cell, Options, Planner
from harness.results.changes import Change, changes, differences
from harness.results.journal import Journal
from harness.results.model import NotRun
from harness.results.nightly import Finding, NightlyReport, PlainInstall
from harness.results.stored import CellReport, Run
from harness.upstream.baseline import Baseline
from harness.upstream.candidates import current_releases, is_new, with_release
from harness.upstream.plain_install import try_plain_install
from harness.upstream.temporary import TemporaryEnvironments, why_broken


class NightlyRun:
    """Its public attributes become the NightlyReport."""

    def __init__(
        self, catalog: Catalog, options: Options, baseline: list[Run], journal: Journal
    ) -> None:
        self._catalog, self._options, self._journal = catalog, options, journal
        self._baseline = Baseline(catalog, baseline)
        self._frameworks = list(dict.fromkeys(case.spec.framework for case in catalog.cases))
        self._planned = self.cells_run = self.cells_not_compared = 0
        self.looked_up: list[str] = []
        self.new_releases: list[str] = []
        self.findings: list[Finding] = []
        self.plain_installs: list[PlainInstall] = []
        self.not_compared: list[str] = []
        self.could_not_run = list(catalog.problems)
        self.adopted: list[str] = []

    def discover(self, *, prereleases: bool) -> Matrix:
        """The matrix with the new releases added."""
        home = matrix = self._catalog.matrix
        for name in self._frameworks:
            try:
                releases = current_releases(home, name)
            except HarnessError as error:
                self.could_not_run.append(str(error))
                continue
            self.looked_up.append(name)
            for release in releases:
                env = EnvKey(name, release.version)
                if not is_new(release, home.frameworks[name].versions, prereleases=prereleases):
                    continue
                if release.pythons:
                    self.new_releases.append(str(env))
                    matrix = with_release(matrix, name, release)
                else:
                    self.not_compared.append(f"{env} has no wheel for {platform.tag()}")
        return matrix

    def run(self, environments: Environments, patterns: Sequence[str]) -> list[Target]:
        """Returns the environments that work."""
        options = self._options.model_copy(update={"env": tuple(patterns)})
        cells = Planner(environments.matrix, options).cells(*self._catalog.cases)
        targets = list(dict.fromkeys(cell.target for cell in cells if not cell.excluded))
        environments.prepare(targets)
        failed = [target for target in targets if not self._works(environments, target)]
        self._planned += len(cells)
        by_key = {cell.key: cell for cell in cells}

        def verify(worker: Worker, cell: Cell) -> CellReport:
            return worker.verify(cell, lambda v: self._baseline.before(cell, v).expectation)

        for report in run_cells(environments, options, cells, verify):
            self._journal.add(report)
            if report.result.key.target not in failed:
                self._classify(by_key[report.result.key], report)
        if not (self.cells_run or self.findings or self.could_not_run):
            self.could_not_run.append("no cell ran, so nothing was verified")
        return [target for target in targets if target not in failed]

    def try_plain_installs(self, matrix: Matrix, known_broken: Collection[str]) -> None:
        with closing(TemporaryEnvironments()) as temporary:
            for name in self._frameworks:
                versions = matrix.frameworks[name].versions
                final = [each for each in versions if not Version(each).is_prerelease]
                env = EnvKey(name, (final or versions)[-1])
                try:
                    with temporary.of(matrix) as environments:
                        problem, cause = try_plain_install(environments, env)
                except HarnessError as error:
                    self.could_not_run.append(f"a plain install of {env}: {error}")
                    continue
                is_news = bool(problem) and str(env) not in known_broken
                self.plain_installs.append(
                    PlainInstall(env=str(env), problem=problem, cause=cause, is_news=is_news)
                )

    def finish(self) -> NightlyReport:
        for problem in self.could_not_run:
            self._journal.add_problem(problem)
        for each in (each for each in self.plain_installs if each.problem):
            why = each.cause or each.problem
            self._journal.add_problem(f"A plain install of {each.env} is broken: {why}")
        self._journal.finish(expected=self._planned)
        return self.report()

    def report(self) -> NightlyReport:
        return NightlyReport.model_validate(self, from_attributes=True)

    def _works(self, environments: Environments, target: Target) -> bool:
        try:
            reason = why_broken(environments, target)
        except HarnessError as error:
            notes = self.not_compared if isinstance(error, Skipped) else self.could_not_run
            notes.append(f"{target.env}: {error}")
            return False
        if reason:
            env, device = str(target.env), target.device
            self.findings.append(
                Finding(change=Change.BROKEN_INSTALL, env=env, device=device, after=reason)
            )
        return reason is None

    def _classify(self, cell: Cell, report: CellReport) -> None:
        result, where = report.result, f"{cell.case.id} on {cell.target.env}"
        if isinstance(result, NotRun):
            if result.status == "blocked":
                self.could_not_run.append(f"{where}: {result.reason}")
            return
        self.cells_run += 1
        before = self._baseline.before(cell, str(result.version))
        if before.cell is None:
            self.cells_not_compared += 1
            found = result.outcome or result.status
            self.not_compared.append(f"{where} has nothing earlier to compare with: {found}")
        packages = {
            n: v for n, v in report.packages.items() if n != "python" or n in before.packages
        }
        other = differences(before.cell, result, before.packages, packages) if before.cell else []
        first = bool(before.cell and self._baseline.is_first(cell, before.cell))
        for change in changes(before.cell, result, first=first):
            of_fix = change in (Change.FIX_STARTED, Change.FIX_STOPPED)
            self.findings.append(
                Finding(
                    change=change,
                    env=str(result.env),
                    device=result.device,
                    case=result.case,
                    before=str(before.cell.outcome) if before.cell else None,
                    compared_with=before.expectation.basis,
                    compared_device=None if change is Change.FLAKY else before.expectation.device,
                    after=str(result.outcome or " / ".join(map(str, result.attempts))),
                    lines=(result.fixed if of_fix else result.broken).lines,
                    also_differs=other,
                    rerun=None if str(result.env) in self.new_releases else result.rerun,
                )
            )
