"""Run cases on development builds, and report only what earlier builds did not show."""

from collections.abc import Sequence
from contextlib import closing

from harness.api.nightly.behaviour import NightlyExamples
from harness.api.nightly.last_builds import LastBuilds
from harness.api.nightly.night import NightlyRun
from harness.api.temporary import TemporaryEnvironments
from harness.common.errors import HarnessError
from harness.common.keys import Target
from harness.execution.envs.environments import Environments
from harness.execution.releases.builds import DevelopmentBuild, named_by_hash
from harness.verdicts.results.changes import Change
from harness.verdicts.results.model import CellResult
from harness.verdicts.results.nightly_run import TriedBuild
from harness.verdicts.results.stored import CellReport


def run_builds(
    night: NightlyRun,
    builds: Sequence[DevelopmentBuild],
    last: LastBuilds,
    examples: NightlyExamples,
) -> None:
    """Run each build, and remove it before the next, since it is large and not needed again."""
    home = night.catalog.matrix
    newest = {(build.framework, build.device): build for build in builds}
    with closing(TemporaryEnvironments()) as temporary:
        for build in builds:
            is_newest = bool(build.wheel) or build is newest[build.framework, build.device]
            try:
                with temporary.of(home) as bare:
                    named = named_by_hash(build, bare) if build.wheel else build
                    tried = bare.for_matrix(named.added_to(home))
                    working = _run_build(night, tried, named.target, last, is_newest)
                    examples.compare(tried, working)
            except HarnessError as error:
                night.note(error, f"{build.target.env}: {error}")


def _run_build(
    night: NightlyRun, environments: Environments, target: Target, last: LastBuilds, is_newest: bool
) -> list[Target]:
    """Run the cases on a build, and return its target if it works."""
    env, previous, first_finding = str(target.env), last.previous(target), len(night.findings)
    follows = str(previous.env) if previous else None
    night.builds.append(TriedBuild(env=env, device=target.device, follows=follows))
    # The earlier result that a finding would repeat, by case. None stands for the whole install.
    known: dict[str | None, CellResult | None] = {None: last.broken_beside(target)}

    def remember(report: CellReport) -> None:
        result = report.result
        # A baseline that was asked for may be another than on earlier nights.
        if not (result.outcome and night.baseline.covers(result.case, result.device)):
            known[result.case] = last.already_reported(result)
        last.add(report)

    options = night.options.model_copy(update={"env": (env,), "device": (target.device,)})
    working = night.run(environments, options, last.before, remember)
    night.findings, findings = night.findings[:first_finding], night.findings[first_finding:]
    for finding in findings:
        if (same := known.get(finding.case)) is None:
            night.findings.append(finding)
        elif finding.case is None:
            # This is not news. But while the newest build is broken, no case is checked.
            notes = night.could_not_run if is_newest else night.not_compared
            notes.append(f"{env} cannot be used, as {same.env} could not: {finding.after}")
        elif finding.change is Change.FLAKY:
            night.cells_not_compared += 1
            night.not_compared.append(f"{finding.case} is flaky on {env}, as on {same.env}")
    return working
