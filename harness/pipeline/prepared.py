"""One cell, ready to run, and the result that its attempts become."""

import platform as host
from collections.abc import Collection
from dataclasses import dataclass

from harness.devices.detect import Card, detect
from harness.digest import digest
from harness.envs import platform
from harness.envs.environment import Environment
from harness.errors import Inapplicable
from harness.files.case import VARIANTS, VariantName
from harness.files.records import Outcome
from harness.judging.expectation import is_unreleased
from harness.judging.verdict import find_symptom, judge, telling_lines
from harness.pipeline.runner import ScriptRunner
from harness.plan import Cell, allows
from harness.results.model import Evidence, Executed, Flaky, Host, Ran
from harness.running.job import Job, Observation
from harness.text import printable, shorten

RUNS_TO_AGREE = 3
_KEPT_EXCEPTION_TEXT = 4000


@dataclass(frozen=True)
class Attempt:
    """One run of both scripts."""

    seen: dict[VariantName, Observation]
    outcome: Outcome

    @property
    def was_forked(self) -> bool:
        return any(each.start == "forked" for each in self.seen.values())


class PreparedCell:
    """Creating one raises Blocked, Skipped or Inapplicable if the cell cannot run."""

    def __init__(self, cell: Cell, environment: Environment, runner: ScriptRunner) -> None:
        self.cell, self._environment, self._runner = cell, environment, runner
        case = cell.case
        self._base = environment.install()
        self.version = runner.healthy_version(environment)
        if case.spec.only and not is_unreleased(self.version) and not allows(case, self.version):
            raise Inapplicable(case.spec.only.reason)
        self._variants = {name: environment.install_variant(case, name) for name in VARIANTS}
        self.lock = environment.lock_digest(case)
        self.packages = {"python": self._base.python_version, **self._base.packages}

    @property
    def may_fork(self) -> list[VariantName]:
        """The scripts that the case and environment allow to fork. A record must still prove it."""
        spec = self.cell.case.spec
        if spec.fresh or not self._runner.can_fork(self._environment):
            return []
        return [name for name in VARIANTS if spec.variant(name).is_default]

    def observe(self, name: VariantName, *, fork: bool) -> Observation:
        spec, runner = self.cell.case.spec, self._runner
        # Once the first symptom shows, nothing that follows can change what is said of the error.
        stop_at = spec.symptoms[0].prints if name == "broken" else None
        limits = spec.timeout, runner.memory_limit()
        job = Job(f"{name}.py", self.cell.case.files, *limits, spec.printed_texts, stop_at)
        companions = runner.matrix.frameworks[spec.framework].companions
        preload = frozenset(companions[each] for each in spec.needs) if fork else None
        return runner.run(self._variants[name], job, spec.variant(name).env, preload)

    def judged(self, seen: dict[VariantName, Observation]) -> Attempt:
        return Attempt(seen, judge(self.cell.case.spec, seen["broken"], seen["fixed"]))

    def attempt(self, forks: Collection[VariantName] = ()) -> Attempt:
        return self.judged({name: self.observe(name, fork=name in forks) for name in VARIANTS})

    def confirm(self, first: Attempt) -> list[Attempt]:
        """Repeat a fresh attempt that is about to be reported as news."""
        return [first, *(self.attempt() for _ in range(RUNS_TO_AGREE - 1))]

    def check(self) -> None:
        """Raises Damaged if what the scripts ran on is not what the locks say."""
        for installation in {each.python: each for each in self._variants.values()}.values():
            installation.check()

    def result(self, attempts: list[Attempt]) -> Ran | Flaky:
        first, case = attempts[0], self.cell.case
        executed = Executed(
            key=self.cell.key,
            version=self.version,
            host=this_host(self.cell.target.device, self._runner.last_card),
            fingerprint=case.fingerprint,
            broken=self._evidence(first, "broken"),
            fixed=self._evidence(first, "fixed"),
            attempts=tuple(each.outcome for each in attempts) if len(attempts) > 1 else (),
            packages=digest(self.packages),
            lock=self.lock,
        )
        if any(each.outcome != first.outcome for each in attempts):
            return Flaky(**vars(executed))
        related = case.spec.is_related(first.outcome.symptom)
        return Ran(**vars(executed), outcome=first.outcome, related=related)

    def _evidence(self, attempt: Attempt, name: VariantName) -> Evidence:
        case, seen = self.cell.case, attempt.seen[name]
        shown = find_symptom(case.spec.symptoms, seen)
        base, own = self._base.packages, self._variants[name].packages
        return Evidence(
            start=seen.start,
            lines=printable(shown.lines if shown else telling_lines(seen)),
            exit_code=seen.exit_code,
            signal=seen.signal,
            stopped=seen.stopped,
            exception=seen.raised.name if seen.raised else None,
            exception_text=seen.raised
            and printable(shorten(seen.raised.text, _KEPT_EXCEPTION_TEXT)),
            stdout=printable(seen.stdout),
            stderr=printable(seen.stderr),
            seconds=round(seen.seconds, 3),
            import_seconds=round(seen.import_seconds, 3),
            sha256=case.hashes[f"{name}.py"],
            packages={n: own.get(n) for n in sorted({*base, *own}) if own.get(n) != base.get(n)},
        )


def this_host(device: str, card: Card | None = None) -> Host:
    hardware = detect(device)
    return Host(
        name=host.node(),
        system=f"{host.system()} {host.release()}",
        arch=platform.arch(),
        card=card.name if card else None,
        driver=hardware.driver,
        toolkit=hardware.toolkit,
    )
