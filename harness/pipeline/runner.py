"""Run scripts in environments. A script needs no case."""

import logging
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from harness.devices import cards
from harness.devices.detect import Card
from harness.digest import digest
from harness.disk import write_atomically
from harness.envs.environment import Environment, Installation
from harness.envs.environments import Environments
from harness.errors import Blocked, BrokenInstall, Damaged, HarnessError, remembered
from harness.files.matrix import Matrix
from harness.host import usable_cores, usable_memory
from harness.judging.verdict import failure, telling_lines
from harness.keys import Target
from harness.pipeline.private_copy import PrivateCopies
from harness.plan import Options
from harness.running.forked import ForkRunner
from harness.running.fresh import run_fresh
from harness.running.job import Interpreter, Job, Observation
from harness.running.monitor import ProcessLost
from harness.running.scratch import base_variables
from harness.text import size

T = TypeVar("T")
log = logging.getLogger(__name__)
_REPAIRS = 3
_HEALTH_SECONDS = 300
_FORKED_HEALTH_SECONDS = 20
_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


class ScriptRunner:
    """One worker's means to run scripts, one at a time. `cache` is the cache's folder."""

    def __init__(self, matrix: Matrix, options: Options, cache: Path) -> None:
        self.matrix, self._options, self._cache = matrix, options, cache
        self._forks = ForkRunner()
        self._copies = PrivateCopies(cache)
        self._health: dict[Target, Callable[[], str]] = {}
        self.last_card: Card | None = None

    def can_fork(self, environment: Environment) -> bool:
        return environment.can_fork and not self._options.fresh

    def healthy_version(self, environment: Environment) -> str:
        """The framework's version, once the environment has passed its health check."""
        check = remembered(lambda: self._check_health(environment))
        return self._health.setdefault(environment.target, check)()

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
        try:
            with self._copies.for_job(installation, job) as own:
                seen = self._start(own, job, variables, preload if own is installation else None)
        except ProcessLost:
            installation.check()
            raise
        if seen.start == "fresh" and not seen.protected:
            try:
                installation.check()
            except Damaged:
                self._copies.suspect(job)
                raise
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
        variables = self._thread_limits | base_variables(python, self.matrix.spec.pass_env)
        variables |= {**installation.variables, **backend.env}
        module = self.matrix.module(name)
        protect = () if os.environ.get("REPRO_NO_OVERLAY") else installation.protect
        return Interpreter(
            python, variables, module, backend.select, framework.read_device, protect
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

    def _health_mark(self, installation: Installation) -> Path:
        framework = self.matrix.frameworks[installation.target.env.framework]
        checked = framework.health, framework.backends, installation.variables
        seals = [layer.seal for layer in installation.layers]
        return self._cache / "healthy" / digest(checked, seals, os.uname())

    def _host_memory_limit(self) -> int:
        """Stopping there says nothing about the script, unlike the matrix's `memory_gb`."""
        most = self._memory * 9 // 10
        share = max(self._memory // 2 // self._options.workers, 4 * 10**9)
        return most if self.matrix.spec.memory_gb else min(share, most)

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
            interpreter = replace(interpreter, variables=own)
            seen = None if preload is None else self._forks.run(interpreter, job, preload)
            return seen or run_fresh(interpreter, job)

    @cached_property
    def _memory(self) -> int:
        return usable_memory()

    @cached_property
    def _thread_limits(self) -> dict[str, str]:
        workers = self._options.workers
        share = str(max(usable_cores() // workers, 1))
        return dict.fromkeys(_THREAD_COUNTS, share) if workers > 1 else {}

    def _check_health(self, environment: Environment) -> str:
        self._forks.close()  # its environment is no longer in use
        installation = environment.install()
        env, device = environment.target.env, environment.target.device
        framework = self.matrix.frameworks[env.framework]
        source = f"import {self.matrix.module(env.framework)}\n{framework.health}".encode()
        job = Job("health.py", {"health.py": source}, _HEALTH_SECONDS, self.memory_limit())
        seen = None
        if self.can_fork(environment):
            brief = replace(job, timeout=_FORKED_HEALTH_SECONDS)
            seen = self.run(installation, brief, {}, frozenset())
        if seen is None or (failure(seen) and seen.start == "forked"):
            seen = self.run(installation, job, {})
        if failure(seen):
            installation.check()
            raise BrokenInstall(
                f"{env} failed its health check on {device}:\n{telling_lines(seen)}"
            )
        if framework.backends[device].reads_as and framework.read_device and not seen.device:
            raise Blocked(f"{env} does not say which device it uses")
        if environment.can_fork:  # a card can fail from one run to the next
            with suppress(HarnessError):
                write_atomically(self._health_mark(installation), "")
        return environment.version(seen.version)
