"""One cell, ready to run, and the result that its attempts become."""

import platform as host
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from harness.common.digest import digest
from harness.common.errors import Blocked, Inapplicable
from harness.common.messages import message
from harness.common.privacy import without_secrets
from harness.common.text import printable, shorten
from harness.execution.devices.detect import Card, detect
from harness.execution.envs import platform
from harness.execution.envs.environment import Environment, Installation
from harness.execution.envs.uv import NoSolution
from harness.execution.executor.runner import ScriptRunner
from harness.execution.plan import Cell
from harness.execution.releases.versions import is_unreleased
from harness.execution.running.job import Job, Observation
from harness.project.case import VariantName
from harness.project.records import Outcome, Record, Shortcut
from harness.verdicts.judging.verdict import find_symptom, judge
from harness.verdicts.results.model import Evidence, Executed, Flaky, Host, Ran

RUNS_TO_AGREE = 3
_KEPT_EXCEPTION_TEXT = 4000


@dataclass(frozen=True)
class Attempt:
    """One run of both scripts."""

    runs: dict[VariantName, Observation]
    outcome: Outcome

    @property
    def was_forked(self) -> bool:
        return any(run.start == "forked" for run in self.runs.values())


class PreparedCell:
    """Creating one raises Blocked, Skipped or Inapplicable if the cell cannot run."""

    def __init__(self, cell: Cell, runner: ScriptRunner) -> None:
        self.cell, self._runner, environments = cell, runner, runner.environments
        case, target = cell.case, cell.target
        own = {name: environments.for_variant(case, name, target) for name in case.variants}
        versions = [self._healthy_version(env) for env in own.values()]
        self.version = versions[0]
        if (
            case.spec.only
            and not is_unreleased(self.version)
            and not case.spec.allows(self.version)
        ):
            raise Inapplicable(case.spec.only.reason)
        self._environment = own["broken"]
        self._base = self._environment.install()
        self._variants = {name: env.install_variant(case, name) for name, env in own.items()}
        self._used = {used.python: used for used in self._variants.values()}
        self._prepared: dict[tuple[Path, str], Mapping[str, bytes]] = {}
        self._files: dict[VariantName, dict[str, Path | bytes]] = {
            name: {**case.files, **self._prepare(name)} for name in case.variants
        }
        self.lock = environments.lock_digest(case, target)
        self.packages = _installed(self._base)

    @property
    def may_fork(self) -> list[VariantName]:
        """The scripts that the case and environment allow to fork. A record must still prove it."""
        spec = self.cell.case.spec
        if spec.fresh or not self._runner.can_fork(self._environment):
            return []
        return [name for name in self._variants if spec.variant(name).is_default]

    def proven(self, record: Record | None) -> dict[VariantName, Shortcut]:
        """Return the shortcuts that were seen to agree for this very case and lock."""
        shortcuts = record.shortcuts if record and self.is_own(record) else {}
        return {name: shortcuts[name] for name in self.may_fork if name in shortcuts}

    def is_own(self, record: Record) -> bool:
        here = record.place == (self.cell.target, platform.arch())
        return here and record.is_of(self.cell.case) and record.lock == self.lock

    def observe(
        self, name: VariantName, shortcut: Shortcut | None = None, code: str | None = None
    ) -> Observation:
        """Run a variant's script, or `code` in its place."""
        spec, runner = self.cell.case.spec, self._runner
        # Once the first symptom shows, nothing that follows can change what is said of the error.
        stop_at = spec.symptoms[0].prints if name == "broken" else None
        files = self._files[name] | ({} if code is None else {f"{name}.py": code.encode()})
        companions = runner.matrix.frameworks[spec.framework].companions
        job = Job(
            f"{name}.py",
            files,
            spec.timeout,
            watch_for=spec.printed_texts,
            stop_at=stop_at,
            variables=spec.variant(name).env,
            preload=frozenset(companions[need] for need in spec.needs) if shortcut else None,
            skip_shutdown=shortcut == "exit early",
        )
        return runner.run(self._variants[name], job)

    def judged(self, runs: dict[VariantName, Observation]) -> Attempt:
        return Attempt(runs, judge(self.cell.case.spec, runs["broken"], runs.get("fixed")))

    def attempt(self, shortcuts: Mapping[VariantName, Shortcut] | None = None) -> Attempt:
        how = shortcuts or {}
        return self.judged({name: self.observe(name, how.get(name)) for name in self._variants})

    def confirm(self, first: Attempt) -> list[Attempt]:
        """Repeat a fresh attempt that is about to be reported as news."""
        return [first, *(self.attempt() for _ in range(RUNS_TO_AGREE - 1))]

    def check(self) -> None:
        """Raise Damaged if what the scripts ran on is not what the locks say."""
        for installation in self._used.values():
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
            attempts=tuple(attempt.outcome for attempt in attempts) if len(attempts) > 1 else (),
            packages=digest(self.packages),
            lock=self.lock,
        )
        if any(attempt.outcome != first.outcome for attempt in attempts):
            return Flaky(**vars(executed))
        related = case.spec.is_related(first.outcome.symptom)
        return Ran(**vars(executed), outcome=first.outcome, related=related)

    def _healthy_version(self, environment: Environment) -> str:
        try:
            return self._runner.healthy_version(environment)
        except NoSolution:
            if environment.target == self.cell.target:
                raise
            raise Inapplicable(message("reason.no-wheel", env=environment.target.env)) from None

    def _prepare(self, name: VariantName) -> Mapping[str, bytes]:
        case, runner = self.cell.case, self._runner
        if not (prepare := case.spec.variant(name).prepare):
            return {}
        installation = self._variants[name]
        if named := runner.environments.for_preparing(case, name):
            runner.healthy_version(named)
            installation = self._used.setdefault(named.install().python, named.install())
        if (key := (installation.python, prepare.script)) not in self._prepared:
            job = Job(prepare.script, case.files, case.spec.timeout, collect=True)
            run = runner.run(installation, job)
            if run.failure:
                installation.check()
                where = f"{prepare.script} failed on {installation.target.env}"
                raise Blocked(f"{where}:\n{run.error_lines()}")
            self._prepared[key] = run.written
        return self._prepared[key]

    def _evidence(self, attempt: Attempt, name: VariantName) -> Evidence:
        if name not in attempt.runs:
            return Evidence()
        case, run = self.cell.case, attempt.runs[name]
        shown = find_symptom(case.spec.symptoms, run)
        base, own = self.packages, _installed(self._variants[name])
        changed = {n: own.get(n) for n in sorted({*base, *own}) if own.get(n) != base.get(n)}
        return Evidence(
            start=run.start,
            lines=printable(shown.lines if shown else run.error_lines()),
            exit_code=run.exit_code,
            signal=run.signal,
            stopped=run.stopped,
            exception=run.raised.name if run.raised else None,
            exception_text=run.raised
            and printable(shorten(without_secrets(run.raised.text), _KEPT_EXCEPTION_TEXT)),
            stdout=printable(run.stdout),
            stderr=printable(run.stderr),
            seconds=round(run.seconds, 3),
            import_seconds=round(run.import_seconds, 3),
            sha256=case.hashes[f"{name}.py"],
            packages=changed,
            moved={package: base[package] for package in changed if package in base},
        )


def _installed(installation: Installation) -> dict[str, str]:
    return {"python": installation.python_version, **installation.packages}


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
