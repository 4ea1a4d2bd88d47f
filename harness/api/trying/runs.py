"""Run a subject on its targets, and group those that behaved alike."""

import logging
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby

from harness.api.trying.behaviour import Behaviour, missing_module
from harness.api.trying.subject import Subject
from harness.common.errors import HarnessError, Skipped
from harness.common.keys import Target
from harness.common.text import printable
from harness.execution.executor.runner import ScriptRunner
from harness.execution.running.ending import failure
from harness.execution.running.job import Observation
from harness.project.source.names import imports
from harness.verdicts.pipeline.batch import in_threads
from harness.verdicts.results.model import status_of
from harness.verdicts.results.tried import Group, ScriptRun

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Seen:
    observation: Observation
    behaviour: Behaviour


def observe(
    subject: Subject, runner: ScriptRunner, target: Target, watch_for: tuple[str, ...] = ()
) -> Observation:
    """In a new interpreter, in an environment that is intact and healthy."""

    def work() -> Observation:
        if reason := subject.devices[target.device]:
            raise Skipped(reason)
        environment = subject.environments.get(target)
        if not runner.was_healthy(environment.install()):
            runner.healthy_version(environment)
        installation = subject.install(target)
        seen = runner.run(installation, subject.job(runner, watch_for), {})
        if failure(seen) and not seen.version:  # in the import, which the health check also does
            runner.healthy_version(environment)
            installation.check()
        subject.check_withheld(seen)
        return seen

    return runner.repairing(subject.environments, work)


def run_everywhere(subject: Subject, repeat: int) -> tuple[list[ScriptRun], list[Group]]:
    """A run that no neighbouring release agrees with may be chance, so it is repeated."""
    targets = subject.targets
    subject.environments.prepare(each for each in targets if not subject.devices[each.device])
    seen: dict[Target, list[_Seen]] = {}
    stopped: dict[Target, HarnessError] = {}

    def run_once(target: Target) -> None:
        with closing(subject.runner()) as runner:
            try:
                found = observe(subject, runner, target)
            except HarnessError as error:
                stopped[target] = error
                return
        behaviour = Behaviour.of(found, subject.script.code, found.version)
        seen.setdefault(target, []).append(_Seen(found, behaviour))

    in_threads(run_once, targets * repeat, subject.options.workers)
    ran = [target for target in targets if target in seen]
    stretches = [list(each) for _, each in groupby(ran, key=lambda it: seen[it][0].behaviour)]
    alone = [first for first, *others in stretches if not others and len(seen[first]) == 1]
    if subject.options.allow_write or subject.matrix.spec.allow_write:
        alone = []  # A second run would meet the files that the first one left.
    in_threads(
        run_once, [t for t in alone if not seen[t][0].observation.stopped], subject.options.workers
    )
    return _grouped(subject, seen, stopped)


def _grouped(
    subject: Subject, seen: dict[Target, list[_Seen]], stopped: dict[Target, HarnessError]
) -> tuple[list[ScriptRun], list[Group]]:
    unsteady = {
        form
        for first, *others in seen.values()
        for again in others
        if again.behaviour.ending == first.behaviour.ending
        for form in first.behaviour.unsteady(again.behaviour)
    }
    modules, module = imports(subject.script.code), subject.matrix.module(subject.framework)
    runs, groups = [], dict[object, Group]()
    for target in subject.targets:
        if target not in seen:
            error = stopped[target]
            runs.append(ScriptRun(target, status_of(error), reason=printable(str(error))))
            continue
        first, endings = seen[target][0], sorted({each.behaviour.ending for each in seen[target]})
        shown, found = first.behaviour.without(unsteady), first.observation
        group = Group(
            number=len(groups) + 1,
            endings=tuple(endings),
            line=shown.line,
            output=shown.output,
            missing=missing_module(found, modules, module),
        )
        group = groups.setdefault(shown if len(endings) == 1 else tuple(endings), group)
        runs.append(
            ScriptRun(
                target,
                "ran" if len(endings) == 1 else "flaky",
                version=target.env.release or found.version,
                ending=shown.ending,
                line=first.behaviour.line,
                stdout=printable(found.stdout),
                stderr=printable(found.stderr),
                seconds=round(found.import_seconds + found.seconds, 2),
                peak_mb=round(found.peak_memory / 1e6),
                group=group.number,
                varies=any(each.behaviour != first.behaviour for each in seen[target]),
            )
        )
    return runs, list(groups.values())
