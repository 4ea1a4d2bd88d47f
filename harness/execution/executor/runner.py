"""Run scripts in environments. A script needs no case."""

import logging
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from harness.common.digest import digest
from harness.common.disk import locked, write_atomically
from harness.common.errors import Blocked, Damaged, HarnessError, Skipped, remembered
from harness.common.host import usable_cores, usable_memory
from harness.common.keys import Target
from harness.common.text import size
from harness.execution.devices import cards, compiled
from harness.execution.devices.detect import Card, detect
from harness.execution.envs import native
from harness.execution.envs.environment import Environment, Installation
from harness.execution.envs.environments import Environments
from harness.execution.executor.confinement import NO_LANDLOCK, Denied, Policy
from harness.execution.executor.health import health_failure
from harness.execution.executor.private_copy import PrivateCopies
from harness.execution.launcher.folders import is_within
from harness.execution.running.ending import failure
from harness.execution.running.forked import ForkRunner
from harness.execution.running.fresh import run_fresh
from harness.execution.running.job import HANG_MARGIN, IMPORT_SECONDS, Interpreter, Job, Observation
from harness.execution.running.monitor import ProcessLost
from harness.execution.running.sandbox import Denial, real_paths
from harness.execution.running.scratch import base_variables
from harness.project.matrix import Matrix
from harness.project.options import Options

T = TypeVar("T")
log = logging.getLogger(__name__)
_REPAIRS = 3
_COMPILING_RUNS = 4
# On a GPU, compiling earns overtime. On Ascend there is no sign of it to go by.
_HEALTH_SECONDS = {"cpu": 300, "gpu": 300, "ascend": 1800}
_FORKED_HEALTH_SECONDS = 20
_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


class ScriptRunner:
    """One worker's means to run scripts, one at a time. `cache` is the cache's folder."""

    def __init__(self, matrix: Matrix, options: Options, cache: Path) -> None:
        self.matrix, self._options, self._cache = matrix, options, cache
        self._policy = Policy(matrix, options)
        self._harmless: dict[Path, set[Denial]] = {}
        self._forks = ForkRunner()
        self._copies = PrivateCopies(cache)
        self._health: dict[Target, Callable[[], str]] = {}
        self._slow_by_itself: set[tuple[Path, str]] = set()
        self.last_card: Card | None = None

    def can_fork(self, environment: Environment) -> bool:
        return environment.can_fork and not self._options.fresh

    def healthy_version(self, environment: Environment) -> str:
        """The framework's version, once the environment has passed its health check."""
        check = remembered(lambda: self._check_health(environment))
        return self._health.setdefault(environment.target, check)()

    def warm(self, environments: Environments, targets: Iterable[Target]) -> None:
        """Run the health checks that may compile kernels. Failures surface when a cell asks."""
        for target in dict.fromkeys(each for each in targets if each.device == "gpu"):
            with suppress(HarnessError, OSError):
                environment = environments.get(target)
                if not self._warm_mark(environment.install()).exists():
                    self.healthy_version(environment)

    def was_healthy(self, installation: Installation) -> bool:
        """Whether these very files have passed the health check on this host, in any run."""
        return bool(installation.layers) and self._health_mark(installation).exists()

    def repairing(self, environments: Environments, work: Callable[[], T]) -> T:
        """Do the work again, from its install, whenever it finds an environment damaged."""
        for _ in range(_REPAIRS):
            try:
                return work()
            except Damaged as damage:
                log.warning("%s", damage)
                self._forks.close()
                self._health.clear()
                environments.forget()
        return work()

    def run(
        self,
        installation: Installation,
        job: Job,
        variables: Mapping[str, str],
        preload: frozenset[str] | None = None,
    ) -> Observation:
        """Forked from a server that has imported `preload` too, if that is given; else fresh."""
        target = installation.target
        self._require_protection(installation)
        with self._copies.for_job(installation, job) as own:
            seen, denials = self._confined(own, job, variables, preload, installation)
        edits = [each for each in denials if _edits_packages(each, installation)]
        if edits and not installation.layers:
            raise Skipped(
                f"{job.script} writes to {edits[0].path}, and `current` is never changed; "
                "it needs an overlay, which cannot be mounted here"
            )
        if edits and own is installation:
            with self._copies.of(installation) as own:
                seen, denials = self._confined(own, job, variables, None, installation)
        if denials:
            raise Denied(job.script, denials[0])
        if seen.stopped == "memory limit" and job.memory == self._host_memory_limit():
            raise Blocked(
                f"{job.script} needs more than this host's {size(job.memory)} of memory per script"
            )
        wanted = self.matrix.frameworks[target.env.framework].backends[target.device].reads_as
        if wanted and seen.device and not seen.device.lower().startswith(wanted.lower()):
            raise Blocked(f"{job.script} ran on {seen.device}, not on {target.device}")
        return seen

    def interpreter(self, installation: Installation) -> Interpreter:
        python, name = installation.python, installation.target.env.framework
        framework = self.matrix.frameworks[name]
        backend = framework.backends[installation.target.device]
        passed = () if self._policy.is_for_strangers else self.matrix.spec.pass_env
        variables = self._thread_limits | base_variables(python, passed)
        variables |= {**installation.variables, **backend.no_fallback, **backend.env}
        if installation.target.device == "gpu":
            variables = compiled.cache_variables(self._cache / "kernels") | variables
            folders = [*variables.get("LD_LIBRARY_PATH", "").split(":"), *self._driver_folders]
            if path := ":".join(dict.fromkeys(filter(None, folders))):
                variables["LD_LIBRARY_PATH"] = path
        module = self.matrix.module(name)
        sandbox = self._policy.sandbox(installation, variables)
        return Interpreter(
            python, variables, module, backend.select, framework.read_device, sandbox
        )

    def memory_limit(self) -> int:
        chosen = self.matrix.spec.memory_gb
        return (
            min(int(chosen * 1e9), self._host_memory_limit())
            if chosen
            else self._host_memory_limit()
        )

    def close(self) -> None:
        self._forks.close()

    def _require_protection(self, installation: Installation) -> None:
        """Skip `current` where nothing could keep a script from changing it."""
        if installation.layers or self._policy.is_confined or self._options.no_sandbox:
            return
        if any(os.access(folder, os.W_OK) for folder in installation.protect):
            empty = Job("empty.py", {"empty.py": b""}, IMPORT_SECONDS, self.memory_limit())
            seen = run_fresh(self.interpreter(installation), empty)
            if not (seen.covered or seen.watched):
                raise Skipped(
                    f"a script could change `current`, since {NO_LANDLOCK}, and no overlay can "
                    "be mounted; make it read-only, or accept that with --no-sandbox"
                )

    def _confined(
        self,
        own: Installation,
        job: Job,
        variables: Mapping[str, str],
        preload: frozenset[str] | None,
        original: Installation,
    ) -> tuple[Observation, list[Denial]]:
        """Run a script in `own`, which is the original or a copy. List the denials that matter."""
        if own is not original:
            job, preload = replace(job, outputs=(*job.outputs, own.python.parents[1])), None
        try:
            if own.target.device == "gpu":
                seen = self._start_compiled(own, job, variables)
            else:
                seen = self._start(own, job, variables, preload)
        except ProcessLost:
            original.check()
            raise
        if seen.start == "fresh" and not (seen.covered or seen.watched or self._policy.is_confined):
            try:
                original.check()
            except Damaged:
                self._copies.suspect(job)
                raise
        if job.shrugs_off_denials and not failure(seen):
            return seen, []
        denials = self._policy.denials(seen, self.interpreter(own).sandbox)
        if denials and not job.shrugs_off_denials:
            harmless = self._harmless_denials(original)
            denials = [each for each in denials if _without_numbers(each) not in harmless]
        return seen, denials

    def _harmless_denials(self, installation: Installation) -> set[Denial]:
        """Return what the framework tries in any script and does without, such as a log."""
        if (python := installation.python) not in self._harmless:
            seen = self._start(installation, self._health_job(installation.target), {}, None)
            denied = () if failure(seen) else seen.denied
            self._harmless[python] = {_without_numbers(it) for it in denied if it.kind == "write"}
        return self._harmless[python]

    def _health_job(self, target: Target) -> Job:
        framework = self.matrix.frameworks[target.env.framework]
        source = f"import {self.matrix.module(target.env.framework)}\n{framework.health}".encode()
        limits = _HEALTH_SECONDS[target.device], self.memory_limit()
        no_code = framework.backends[target.device].no_code
        return Job("health.py", {"health.py": source}, *limits, no_code, shrugs_off_denials=True)

    def _health_mark(self, installation: Installation) -> Path:
        framework = self.matrix.frameworks[installation.target.env.framework]
        checked = framework.health, framework.backends, installation.variables
        seals = [layer.seal for layer in installation.layers]
        return self._cache / "healthy" / digest(checked, seals, os.uname())

    def _kernel_cache(self, installation: Installation) -> Path:
        return Path(self.interpreter(installation).variables["CUDA_CACHE_PATH"])

    def _warm_mark(self, installation: Installation) -> Path:
        """Among the kernels, so that it goes when they are deleted."""
        found = detect(installation.target.device)
        build = str(installation.python), dict(installation.packages), dict(installation.variables)
        models = sorted({card.name for card in found.cards})
        return self._kernel_cache(installation) / f"warm-{digest(build, models, found.driver)}"

    def _host_memory_limit(self) -> int:
        """Stopping there says nothing about the script, unlike the matrix's `memory_gb`."""
        most = self._memory * 9 // 10
        share = max(self._memory // 2 // self._options.workers, 4 * 10**9)
        return most if self.matrix.spec.memory_gb else min(share, most)

    def _start_compiled(
        self, installation: Installation, job: Job, variables: Mapping[str, str]
    ) -> Observation:
        """A run that compiling has slowed only warms the cache; the next one counts."""
        script = installation.python, digest(job.source_code, dict(variables), job.timeout)
        patient = replace(job, kernel_cache=self._kernel_cache(installation))
        for _ in range(_COMPILING_RUNS):
            if script in self._slow_by_itself:
                break
            seen = self._start(installation, patient, variables, None)
            late = seen.seconds > job.timeout or seen.import_seconds > IMPORT_SECONDS
            if not late and not (seen.compiled and seen.seconds > job.timeout / HANG_MARGIN):
                return seen
            if not seen.compiled:
                self._slow_by_itself.add(script)
        if script in self._slow_by_itself:
            return self._start(installation, job, variables, None)
        if late:
            raise Blocked(
                f"{job.script} has no verdict, since kernels were still being compiled into "
                f"{patient.kernel_cache} after {_COMPILING_RUNS} runs; run it again"
            )
        return seen

    def _start(
        self,
        installation: Installation,
        job: Job,
        variables: Mapping[str, str],
        preload: frozenset[str] | None,
    ) -> Observation:
        device = installation.target.device
        with cards.reserve(device, self._cache / "in-use") as card:
            self.last_card = card
            interpreter = self.interpreter(installation)
            own = {**interpreter.variables, **cards.selecting(device, card), **variables}
            writable = (*interpreter.sandbox.writable, *real_paths(job.outputs))
            sandbox = replace(interpreter.sandbox, writable=writable)
            interpreter = replace(interpreter, variables=own, sandbox=sandbox)
            seen = None if preload is None else self._forks.run(interpreter, job, preload)
            return seen or run_fresh(interpreter, job)

    @cached_property
    def _driver_folders(self) -> list[str]:
        """Some hosts have the driver only on the library path, which scripts do not inherit."""
        return list(map(str, native.host_library("libcuda.so.1") or ()))

    @cached_property
    def _memory(self) -> int:
        return usable_memory()

    @cached_property
    def _thread_limits(self) -> dict[str, str]:
        workers = self._options.workers
        share = str(max(usable_cores() // workers, 1))
        return dict.fromkeys(_THREAD_COUNTS, share) if workers > 1 else {}

    @contextmanager
    def _warming(self, installation: Installation) -> Iterator[None]:
        """One worker compiles a build's kernels, and the others wait for it."""
        env, device = installation.target.env, installation.target.device
        if device == "ascend":
            log.info("Checking %s on ascend. Compiling operators can take many minutes.", env)
        if device == "gpu" and not (mark := self._warm_mark(installation)).exists():
            turn = self._cache / "in-use" / mark.name
            turn.parent.mkdir(parents=True, exist_ok=True)
            with locked(turn, wait=False) as free:
                if not free:
                    log.info("  waiting for another worker or run to compile %s's kernels", env)
            with locked(turn):
                if not mark.exists():
                    log.info(
                        "Checking %s on gpu. The first time, compiling kernels can take many "
                        "minutes; they are kept in %s.",
                        env,
                        mark.parent,
                    )
                    yield
                    write_atomically(mark, "")
                    return
        yield

    def _check_health(self, environment: Environment) -> str:
        self._forks.close()  # its environment is no longer in use
        installation, target = environment.install(), environment.target
        env, framework = target.env, self.matrix.frameworks[target.env.framework]
        backend = framework.backends[target.device]
        job = self._health_job(target)
        seen = None
        if self.can_fork(environment):
            brief = replace(job, timeout=_FORKED_HEALTH_SECONDS)
            seen = self.run(installation, brief, {}, frozenset())
        with self._warming(installation):
            if seen is None or (failure(seen) and seen.start == "forked"):
                seen = self.run(installation, job, {})
            if failure(seen):
                installation.check()
                card = self.last_card.name if self.last_card else None
                raise health_failure(target, backend, job, seen, card)
        if backend.reads_as and framework.read_device and not seen.device:
            raise Blocked(f"{env} does not say which device it uses")
        if environment.can_fork:  # a card can fail from one run to the next
            with suppress(HarnessError):
                write_atomically(self._health_mark(installation), "")
        return environment.version(seen.version)


def _edits_packages(denial: Denial, installation: Installation) -> bool:
    folders = [each.folder for each in installation.layers[-1:]] or installation.protect
    return denial.kind == "write" and is_within(denial.path, real_paths(folders))


def _without_numbers(denial: Denial) -> Denial:
    """A log's name holds a process id or a time, which differs from run to run."""
    return replace(denial, path=re.sub(r"\d+", "#", denial.path))
