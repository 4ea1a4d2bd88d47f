"""Compare each new release or build with the release before it, by that release's examples."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

from packaging.version import InvalidVersion, Version
from pydantic import Field, ValidationError

from harness.api.examples.comparing import measure_whole
from harness.api.examples.trials import TrialRunner
from harness.api.nightly.night import NightlyRun
from harness.common.disk import read_file, write_atomically
from harness.common.errors import FileError, HarnessError
from harness.common.keys import EnvKey, Target
from harness.execution.envs.environments import Environments
from harness.execution.executor.confinement import NO_LANDLOCK
from harness.execution.executor.runner import ScriptRunner
from harness.execution.releases.builds import comes_before
from harness.execution.releases.versions import branch, is_build, is_unreleased
from harness.execution.running.sandbox import can_confine
from harness.project.formats import Versioned
from harness.project.matrix import Matrix
from harness.verdicts.behaviour.measurement import Coverage, Measurement
from harness.verdicts.results.model import Entry
from harness.verdicts.results.nightly_run import NightlyChange, NightlyReordering


class ReportedChanges(Entry, Versioned):
    """What was reported for builds and for `current`, which no night adopts."""

    changes: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """The changes that the last one showed, by framework, device and branch."""


class NightlyExamples:
    """Adds changes in behaviour to a night. `measurements` keeps those of the new releases."""

    def __init__(self, night: NightlyRun, reports: Path) -> None:
        self._night, self._path = night, reports / "last-behaviour.json"
        self._reported = dict(_read(self._path).changes)
        self.measurements: dict[Target, Measurement] = {}

    def compare(self, environments: Environments, targets: Iterable[Target]) -> None:
        """Compare each target that the matrix does not list, oldest first."""
        night = self._night
        if not night.has_examples:
            return
        # A new release that works is what the next one is compared with.
        earlier = list[Target]()
        for target in sorted(targets, key=lambda target: target.order):
            try:
                self._compare(environments, target, earlier)
            except HarnessError as error:
                night.note(error, f"the examples on {target.env}: {error}")
            earlier.append(target)

    def save(self) -> None:
        if self._reported:
            stored = ReportedChanges(changes=self._reported)
            write_atomically(self._path, stored.model_dump_json(indent=1))

    def _compare(self, environments: Environments, new: Target, earlier: Sequence[Target]) -> None:
        night, home = self._night, self._night.catalog.matrix
        version = new.env.release or _version_in(environments, new, night)
        if version in home.frameworks[new.env.framework].releases:
            return
        if not (night.options.no_sandbox or can_confine()):
            night.not_compared.append(f"no examples ran on {new.env}, since {NO_LANDLOCK}")
            return
        if (old := release_before(home, new, version, earlier)) is None:
            night.not_compared.append(f"{new.env} has no earlier release whose examples could run")
            return
        if home.offers(old.env):  # A build's own environments are removed, and this one is kept.
            with closing(Environments(home, temporary_locks=environments.locks.temporary)) as kept:
                kept.prepare([old])
        forking = night.options.model_copy(update={"fresh": False})
        answer = measure_whole(TrialRunner(environments, forking), old, new)
        (measurement,) = answer.measurements
        if measurement.counts and not measurement.judged:
            night.could_not_run.append(f"no example could be judged on {new.env}")
        night.examples.append(Coverage(**measurement.model_dump(exclude={"changes"})))
        place = {"env": str(new.env), "device": new.device, "compared_with": str(old.env)}
        changes = {
            f"{change.name} {change.change.value} {change.parameter or ''}".strip(): NightlyChange(
                **change.model_dump(), **place
            )
            for change in answer.changes
        }
        moves = {
            f"{moved.name} order": NightlyReordering(**vars(moved), **place)
            for moved in answer.moved
        }
        known: tuple[str, ...] = ()
        is_wheel = Version(version).local is not None
        if new.env.release and not (is_build(version) or is_unreleased(version) or is_wheel):
            self.measurements[new] = measurement
        else:
            series = f"{new.env.framework} {new.device} {branch(version)}"
            known, self._reported[series] = self._reported.get(series, ()), (*changes, *moves)
        night.behaviour += (change for key, change in changes.items() if key not in known)
        night.parameter_order += (moved for key, moved in moves.items() if key not in known)


def _read(path: Path) -> ReportedChanges:
    try:
        return ReportedChanges.model_validate_json(read_file(path) if path.exists() else "{}")
    except ValidationError as error:
        problem = f"must be deleted or restored: {error.errors()[0]['msg']}"
        raise FileError(path, None, problem) from None


def _version_in(environments: Environments, current: Target, night: NightlyRun) -> str:
    with closing(ScriptRunner(environments, night.options)) as runner:
        reported = runner.healthy_version(environments.get(current))
    try:
        return str(Version(reported))
    except InvalidVersion:
        return "0.0.0"  # as a build from a development branch calls itself


def release_before(
    matrix: Matrix, new: Target, version: str, earlier: Sequence[Target]
) -> Target | None:
    """Return the newest release that precedes a version: a listed one, or one of tonight's."""
    name = new.env.framework
    listed = matrix.frameworks[name].versions
    if is_build(version) or is_unreleased(version):
        before = [v for v in listed if not comes_before(matrix, EnvKey(name, version), v)]
        # A build of a maintenance branch follows its own series, whatever has come out since.
        parsed = Version(version)
        if parsed.micro or parsed.is_postrelease:
            before = [v for v in before if Version(v) <= Version(parsed.base_version)]
    else:
        tonight = (t.env for t in earlier if (t.env.framework, t.device) == (name, new.device))
        known = [*listed, *(env.release for env in tonight if env.release)]
        before = [v for v in known if Version(v) < Version(version) and not is_build(v)]
    return Target(EnvKey(name, max(before, key=Version)), new.device) if before else None
