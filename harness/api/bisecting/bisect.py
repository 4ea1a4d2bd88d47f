"""Find the releases in which an error begins and ends."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from harness.api.arguments import DEFAULTS, PathLike, one_case, public
from harness.api.authoring.propose import find_failure
from harness.api.authoring.scaffold import write_case
from harness.api.bisecting.search import answer, conclusion, next_release
from harness.api.experiment import Experiment
from harness.api.temporary import TemporaryEnvironments
from harness.common.errors import Blocked, HarnessError
from harness.common.keys import EnvKey, Target
from harness.common.layout import CASE_FILE, case_folders
from harness.execution.envs.index import Published
from harness.execution.executor.runner import ScriptRunner
from harness.execution.plan import Cell
from harness.execution.releases.builds import DevelopmentBuild, build_source
from harness.execution.releases.candidates import all_releases, with_release
from harness.execution.releases.versions import branch, names_a_build, nearest
from harness.execution.targets import resolve_devices
from harness.presentation.terminal import one_line
from harness.project.catalog import Catalog
from harness.project.corpus import Case
from harness.project.matrix import Matrix
from harness.project.options import Options
from harness.project.posts.reading import read_script
from harness.project.selection import select_envs
from harness.verdicts.pipeline.worker import Worker
from harness.verdicts.results.model import CellResult

log = logging.getLogger(__name__)
_Candidates = Mapping[str, Published | DevelopmentBuild]
"""What a search may run, by version, oldest first."""


@dataclass(frozen=True)
class Bisection:
    releases: tuple[CellResult, ...]
    not_run: tuple[str, ...]
    conclusion: str

    @property
    def has_answer(self) -> bool:
        return any(answer(cell.outcome) is not None for cell in self.releases)


@public
def bisect(
    path: PathLike | bytes,
    options: Options = DEFAULTS,
    *,
    versions: str = "",
    sweep: bool = False,
    pre: bool = False,
    builds: bool = False,
    framework: str | None = None,
    packages: Sequence[str] = (),
    timeout: float = 60,
) -> Bisection:
    """Search every release that has a wheel, in the matrix or not. `sweep` runs them all.

    `path` is a case, or a script. A script's error is the one that it shows on `options.env`, by
    default on the newest listed release where it fails. With `builds`, the search is over the
    nightly index's builds, and a script is by default tried on the newest of those.
    """
    with ExitStack() as resources:
        if not isinstance(path, bytes) and _is_case(Path(path)):
            catalog, case = one_case(path, options)
        else:
            listed = options.model_copy(update={"env": options.env or ("all",)})
            experiment = Experiment(read_script(path), listed, framework, packages, timeout)
            resources.callback(experiment.close)
            matrix = experiment.project_matrix.with_fallback(experiment.framework)
            if builds and not options.env:
                device = experiment.targets[0].device
                *_, newest = _builds(matrix, experiment.framework, device, versions)
                temporary = resources.enter_context(closing(TemporaryEnvironments()))
                with_build = temporary.of(newest.added_to(matrix))
                experiment.environments = resources.enter_context(with_build)
                experiment.targets = [replace(newest.target, packages=experiment.packages)]
            folder = Path(resources.enter_context(TemporaryDirectory()), "script")
            _write_as_case(experiment, folder)
            options = experiment.options.model_copy(update={"env": (), "matrix": matrix.path})
            catalog, case = one_case(folder, options)
            catalog = replace(catalog, matrix=matrix)
        device = _device(catalog.matrix, options, case)
        releases, order = _candidates(catalog.matrix, case, device, versions, pre, builds)
        return _search(catalog, case, options, device, releases, order, sweep)


def _write_as_case(experiment: Experiment, folder: Path) -> None:
    """Write a case whose symptom is the script's error on the newest target where it has one."""
    for target in reversed(experiment.targets):
        try:
            run, symptom = find_failure(experiment, target)
        except Blocked as error:
            log.warning("%s", error)
            continue
        if symptom and (run.failure or symptom.raises):
            keys = {"title": symptom.label, "reported": {"version": target.env.release}}
            return write_case(folder, experiment, symptom, with_fix=False, **keys)
        log.info("%s: no error", target.env)
    names = ", ".join(str(target.env) for target in experiment.targets)
    raise HarnessError(
        f"the script shows no error on {names}; name a release where it does with --env"
    )


def _is_case(path: Path) -> bool:
    if path.is_file():
        return path.name in (CASE_FILE, "broken.py", "fixed.py") and any(case_folders([path]))
    return str(path) != "-"


def _candidates(
    matrix: Matrix, case: Case, device: str, versions: str, pre: bool, builds: bool
) -> tuple[_Candidates, list[str]]:
    """Return all that can be installed, and the versions among those that are to be searched."""
    name, wanted = case.spec.framework, _range(versions)
    offered: _Candidates
    if builds:
        offered = {
            build.release.version: build for build in _builds(matrix, name, device, versions)
        }
    else:
        offered = {
            release.version: release for release in all_releases(matrix, name, prereleases=pre)
        }
    if not (fitting := [v for v in offered if (builds or v in wanted) and case.spec.allows(v)]):
        raise HarnessError(f"no installable release fits both {versions!r} and the case's `only`")
    return offered, fitting


def _search(
    catalog: Catalog,
    case: Case,
    options: Options,
    device: str,
    releases: _Candidates,
    order: list[str],
    sweep: bool,
) -> Bisection:
    options = options.model_copy(update={"fresh": True})
    builds = isinstance(releases[order[0]], DevelopmentBuild)
    records = (r for r in catalog.records.read(case) if r.device == device and not r.env.python)
    hints = {record.version: answer(record) for record in records}
    if case.spec.reported.version and not (builds or any(hints.values())):
        hints[nearest(order, case.spec.reported.version)] = True
    ran: dict[str, CellResult] = {}
    answers: dict[str, bool | None] = {}
    with closing(TemporaryEnvironments()) as temporary:
        while version := (
            next((version for version in order if version not in ran), None)
            if sweep
            else next_release(order, answers, hints)
        ):
            cell = Cell(case, Target(EnvKey(case.spec.framework, version), device))
            with temporary.of(_including(catalog.matrix, case, releases[version])) as environments:
                environments.prepare([cell.target])
                with closing(ScriptRunner(environments, options)) as runner:
                    ran[version] = result = Worker(runner).observe(cell).result
            answers[version] = answer(result.outcome)
            log.info("%s: %s", result.env, one_line(result))
    topic = f'With {case.spec.framework} on {device}, "{case.spec.title}"'
    return Bisection(
        releases=tuple(ran[version] for version in order if version in ran),
        not_run=tuple(version for version in order if version not in ran),
        conclusion=conclusion(topic, list(releases), answers, "build" if builds else "release"),
    )


def _device(matrix: Matrix, options: Options, case: Case) -> str:
    select_envs(matrix, options.patterns)  # A case ignores --env, but a typo is still refused.
    device, *others = resolve_devices(matrix, options.device)
    if others:
        raise HarnessError("bisect runs on one device at a time; name it with --device")
    if case.spec.disruptive and not options.disruptive:
        raise HarnessError(f"{case.id} takes a whole device; ask for it with --disruptive")
    if case.spec.only and not case.spec.is_for(device):
        raise HarnessError(f"{case.id} does not apply to {device}: {case.spec.only.reason}")
    return device


def _range(versions: str) -> SpecifierSet:
    try:
        return SpecifierSet(versions, prereleases=True)
    except InvalidSpecifier:
        raise HarnessError(f"{versions!r} is not a version range; write it like '>=2,<3'") from None


def _builds(matrix: Matrix, name: str, device: str, versions: str) -> list[DevelopmentBuild]:
    """List the builds of the newest branch. Across two, an error would seem to come and go."""
    wanted = _range(versions)
    if not (source := build_source(matrix, name, device)):
        raise HarnessError(
            f"--builds needs `nightly: {{index: URL}}` or `nightly: {{distribution: NAME}}` "
            f"on {name} in {matrix.path}"
        )
    if not (fitting := [b for b in source.builds() if _fits(b.release.version, wanted)]):
        raise HarnessError(f"no nightly build of {name} fits {versions!r}")
    newest = branch(fitting[-1].release.version)
    chosen = [build for build in fitting if branch(build.release.version) == newest]
    if others := len(fitting) - len(chosen):
        log.info("%d builds of other branches are left out; --versions can choose them", others)
    return chosen


def _fits(build: str, wanted: SpecifierSet) -> bool:
    """Tell whether a build is in a range. Against a release, 2.6.0.dev20250323 counts as 2.6.0."""
    base = Version(build).base_version
    return all(
        clause.contains(build if names_a_build(clause.version) else base, prereleases=True)
        for clause in wanted
    )


def _including(matrix: Matrix, case: Case, release: Published | DevelopmentBuild) -> Matrix:
    name = case.spec.framework
    if isinstance(release, Published) and release.version in matrix.frameworks[name].releases:
        return matrix
    if isinstance(release, DevelopmentBuild) and release.is_listed_in(matrix):
        return matrix
    # A companion that the case does not need may not have existed yet.
    needed = {need: matrix.frameworks[name].companions[need] for need in case.spec.needs}
    matrix = matrix.with_framework(name, companions=needed)
    if isinstance(release, Published):
        return with_release(matrix, name, release)
    return release.added_to(matrix)
