"""Run cases on what is new, and sort what changed."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import product

from harness.api.nightly.baseline import Baseline, Before
from harness.api.nightly.last_builds import LastBuilds
from harness.api.nightly.plain_install import try_plain_install
from harness.api.temporary import TemporaryEnvironments, why_broken
from harness.common.errors import HarnessError, Skipped
from harness.common.keys import EnvKey, Target
from harness.execution.envs import platform
from harness.execution.envs.environments import Environments
from harness.execution.envs.index import Published
from harness.execution.plan import Cell, Planner
from harness.execution.releases.builds import (
    DevelopmentBuild,
    builds_among,
    indexed_builds,
    named_by_hash,
    nightly_index,
)
from harness.execution.releases.candidates import current_releases, is_new, with_release
from harness.execution.releases.versions import is_build, is_final
from harness.execution.targets import resolve_devices
from harness.project.catalog import Catalog
from harness.project.matrix import Matrix
from harness.project.options import Options
from harness.verdicts.pipeline.batch import run_cells
from harness.verdicts.pipeline.worker import Worker
from harness.verdicts.results.changes import Change, changes, differences
from harness.verdicts.results.journal import Journal
from harness.verdicts.results.model import CellResult, NotRun
from harness.verdicts.results.nightly_run import (
    NightlyFinding,
    NightlyReport,
    PlainInstall,
    TriedBuild,
)
from harness.verdicts.results.stored import CellReport, Run


class NightlyRun:
    """Its public attributes, but for `cells`, become the NightlyReport."""

    def __init__(
        self, catalog: Catalog, options: Options, baseline: list[Run], journal: Journal
    ) -> None:
        self._catalog, self._options, self._journal = catalog, options, journal
        self._baseline = Baseline(catalog, baseline)
        self._frameworks = list(dict.fromkeys(case.spec.framework for case in catalog.cases))
        self._planned = self.cells_run = self.cells_not_compared = 0
        self._has_tried = False
        self._pre_builds: dict[str, list[Published]] = {}
        self.cells: list[CellResult] = []
        self.builds: list[TriedBuild] = []
        self.looked_up: list[str] = []
        self.new_releases: list[str] = []
        self.findings: list[NightlyFinding] = []
        self.plain_installs: list[PlainInstall] = []
        self.broken_plain_installs: list[str] = []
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
                if is_build(release.version):
                    self._pre_builds.setdefault(name, []).append(release)
                elif release.pythons:
                    self.new_releases.append(str(env))
                    matrix = with_release(matrix, name, release)
                else:
                    self.not_compared.append(f"{env} has no wheel for {platform.tag()}")
        return matrix

    def newest_builds(self, count: int) -> list[DevelopmentBuild]:
        """Per framework and device, oldest first. Call it after discover()."""
        matrix, found = self._catalog.matrix, []
        for name, device in product(self._frameworks, self._build_devices() if count else ()):
            if device not in matrix.frameworks[name].backends:
                continue
            try:
                if index := nightly_index(matrix, name, device):
                    found += indexed_builds(matrix, name, device, index)[-count:]
                    continue
            except HarnessError as error:
                self._note(error, str(error))
            usual = matrix.build(matrix.envs(name)[-1], device)
            among = self._pre_builds.get(name, [])
            among = [replace(each, distribution=str(usual.distribution)) for each in among]
            found += builds_among(among, name, device, usual.index)[-count:]
        return found

    def on_each_device(self, wheel: DevelopmentBuild) -> list[DevelopmentBuild]:
        if wheel.framework not in self._frameworks:
            raise HarnessError(f"no case was chosen for {wheel.framework}, whose wheel this is")
        if not (devices := self._build_devices()):
            raise HarnessError("for Ascend, install the wheel beside CANN and use --env current")
        return [replace(wheel, device=device) for device in devices]

    def run_builds(self, builds: Sequence[DevelopmentBuild], last: LastBuilds) -> None:
        """One at a time, each removed before the next, since builds are large and never return."""
        home = self._catalog.matrix
        newest = {(build.framework, build.device): build for build in builds}
        with closing(TemporaryEnvironments()) as temporary:
            for build in builds:
                is_newest = bool(build.wheel) or build is newest[build.framework, build.device]
                try:
                    with temporary.of(home) as bare:
                        named = named_by_hash(build, bare) if build.wheel else build
                        locks, matrix = bare.locks.temporary, named.added_to(home)
                        tried = Environments(matrix, temporary_locks=locks, cache=bare.cache)
                        self._run_build(tried, named.target, last, is_newest=is_newest)
                except HarnessError as error:
                    self._note(error, f"{build.target.env}: {error}")

    def run(self, environments: Environments, patterns: Sequence[str]) -> list[Target]:
        """Returns the environments that work."""
        options = self._options.model_copy(update={"env": tuple(patterns)})
        return self._run(environments, options, self._baseline.before)

    def check_that_something_ran(self) -> None:
        if self._has_tried and not (self.cells_run or self.findings or self.could_not_run):
            self.could_not_run.append("no cell ran, so nothing was verified")

    def _build_devices(self) -> list[str]:
        """Ascend has only the existing environment."""
        devices = resolve_devices(self._catalog.matrix, self._options.device)
        return [name for name, problem in devices.items() if not problem and name != "ascend"]

    def _run_build(
        self, environments: Environments, target: Target, last: LastBuilds, *, is_newest: bool
    ) -> None:
        previous, first_finding = last.previous(target), len(self.findings)
        follows = str(previous.env) if previous else None
        self.builds.append(TriedBuild(env=str(target.env), device=target.device, follows=follows))
        only = {"env": (str(target.env),), "device": (target.device,)}

        def before(cell: Cell, version: str) -> Before:
            return self._baseline.before(cell, version, last.before(cell))

        # What a finding would repeat, by case. None stands for the whole install.
        known: dict[str | None, CellResult | None] = {None: last.broken_beside(target)}

        def remember(report: CellReport) -> None:
            result = report.result
            # A baseline that was asked for may be another than on earlier nights.
            if not (result.outcome and self._baseline.covers(result.case, result.device)):
                known[result.case] = last.already_reported(result)
            last.add(report)

        self._run(environments, self._options.model_copy(update=only), before, remember)
        found = self.findings[first_finding:]
        del self.findings[first_finding:]
        for finding in found:
            same = known.get(finding.case)
            if same is None:
                self.findings.append(finding)
            elif finding.case is None:
                # This is not news. But while the newest build is broken, no case is checked.
                notes = self.could_not_run if is_newest else self.not_compared
                notes.append(
                    f"{target.env} cannot be used, as {same.env} could not: {finding.after}"
                )
            elif finding.change is Change.FLAKY:
                self.cells_not_compared += 1
                self.not_compared.append(
                    f"{finding.case} is flaky on {target.env}, as on {same.env}"
                )

    def _run(
        self,
        environments: Environments,
        options: Options,
        before: Callable[[Cell, str], Before],
        remember: Callable[[CellReport], None] = lambda _: None,
    ) -> list[Target]:
        self._has_tried = True
        cells = Planner(environments.matrix, options).cells(*self._catalog.cases)
        targets = list(dict.fromkeys(cell.target for cell in cells if not cell.excluded))
        environments.prepare(targets)
        failed = [target for target in targets if not self._works(environments, target)]
        self._planned += len(cells)
        by_key = {cell.key: cell for cell in cells}

        def verify(worker: Worker, cell: Cell) -> CellReport:
            return worker.verify(cell, lambda v: before(cell, v).expectation)

        for report in run_cells(environments, options, cells, verify):
            self._journal.add(report)
            self.cells.append(result := report.result)
            if result.key.target not in failed:
                self._classify(by_key[result.key], report, before)
            # A case's own pins can fail to install on a build that works.
            if (result.key.target in failed) == isinstance(result, NotRun):
                remember(report)
        return [target for target in targets if target not in failed]

    def try_plain_installs(self, matrix: Matrix) -> None:
        with closing(TemporaryEnvironments()) as temporary:
            for name in self._frameworks:
                versions = matrix.frameworks[name].versions
                final = [each for each in versions if is_final(each)]
                env = EnvKey(name, (final or versions)[-1])
                try:
                    with temporary.of(matrix) as environments:
                        problem, cause = try_plain_install(environments, env, self._options)
                except HarnessError as error:
                    self.could_not_run.append(f"a plain install of {env}: {error}")
                    continue
                known = set(self.broken_plain_installs)
                is_news = bool(problem) and str(env) not in known
                known = known | {str(env)} if problem else known - {str(env)}
                self.broken_plain_installs = sorted(known)
                self.plain_installs.append(
                    PlainInstall(env=str(env), problem=problem, cause=cause, is_news=is_news)
                )

    def finish(self) -> None:
        for problem in self.could_not_run:
            self._journal.add_problem(problem)
        for each in (each for each in self.plain_installs if each.problem):
            why = each.cause or each.problem
            self._journal.add_problem(f"A plain install of {each.env} is broken: {why}")
        self._journal.finish(expected=self._planned)

    def report(self) -> NightlyReport:
        return NightlyReport.model_validate(self, from_attributes=True)

    def _note(self, error: HarnessError, text: str) -> None:
        (self.not_compared if isinstance(error, Skipped) else self.could_not_run).append(text)

    def _works(self, environments: Environments, target: Target) -> bool:
        try:
            reason = why_broken(environments, target, self._options)
        except HarnessError as error:
            self._note(error, f"{target.env}: {error}")
            return False
        if reason:
            env, device = str(target.env), target.device
            self.findings.append(
                NightlyFinding(change=Change.BROKEN_INSTALL, env=env, device=device, after=reason)
            )
        return reason is None

    def _classify(
        self, cell: Cell, report: CellReport, find: Callable[[Cell, str], Before]
    ) -> None:
        result, where = report.result, f"{cell.case.id} on {cell.target.env}"
        if isinstance(result, NotRun):
            if result.status == "blocked":
                self.could_not_run.append(f"{where}: {result.reason}")
            return
        self.cells_run += 1
        before = find(cell, str(result.version))
        can_rerun = not result.env.release or self._catalog.matrix.offers(result.env)
        if before.cell is None:
            self.cells_not_compared += 1
            found = result.outcome or result.status
            self.not_compared.append(f"{where} has nothing earlier to compare with: {found}")
        packages = {
            n: v for n, v in report.packages.items() if n != "python" or n in before.packages
        }
        other = differences(before.cell, result, before.packages, packages) if before.cell else []
        for change in changes(before.cell, result, first=not before.has_reproduced):
            of_fix = change in (Change.FIX_STARTED, Change.FIX_STOPPED)
            self.findings.append(
                NightlyFinding(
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
                    rerun=result.rerun if can_rerun else None,
                )
            )
