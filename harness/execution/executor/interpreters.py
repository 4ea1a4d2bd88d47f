"""Work out the variables, sandbox and memory limit that a script starts with."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from harness.common.host import usable_cores, usable_memory
from harness.execution.devices import compiled
from harness.execution.envs import native
from harness.execution.envs.environment import Installation
from harness.execution.executor.confinement import Policy
from harness.execution.running.job import Interpreter, Job
from harness.execution.running.scratch import base_variables
from harness.project.matrix import Matrix

_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


class Interpreters:
    """Sets up interpreters for one of several workers. `cache` is the cache's folder."""

    def __init__(self, matrix: Matrix, policy: Policy, workers: int, cache: Path) -> None:
        self._matrix, self._policy, self._workers, self._cache = matrix, policy, workers, cache

    def of(self, installation: Installation) -> Interpreter:
        name, device = installation.target.env.framework, installation.target.device
        framework = self._matrix.frameworks[name]
        backend = framework.backends[device]
        passed = () if self._policy.is_for_strangers else self._matrix.spec.pass_env
        variables = self._thread_limits | base_variables(installation.python, passed)
        variables |= {**installation.variables, **backend.no_fallback, **backend.env}
        if device == "gpu":
            variables = compiled.cache_variables(self._cache / "kernels") | variables
            folders = [*variables.get("LD_LIBRARY_PATH", "").split(":"), *self._driver_folders]
            if path := ":".join(dict.fromkeys(filter(None, folders))):
                variables["LD_LIBRARY_PATH"] = path
        module, sandbox = self._matrix.module(name), self._policy.sandbox(installation, variables)
        return Interpreter(
            installation.python, variables, module, backend.select, framework.read_device, sandbox
        )

    def limited(self, job: Job) -> Job:
        """Give a job that has no memory limit the matrix's, or else the host's."""
        chosen = int((self._matrix.spec.memory_gb or 0) * 1e9) or self.host_memory
        return replace(job, memory=job.memory or min(chosen, self.host_memory))

    @cached_property
    def host_memory(self) -> int:
        """The most that this host gives a script. Reaching it says nothing about the script."""
        total = usable_memory()
        most, share = total * 9 // 10, max(total // 2 // self._workers, 4 * 10**9)
        return most if self._matrix.spec.memory_gb else min(share, most)

    @cached_property
    def _driver_folders(self) -> list[str]:
        # Some hosts have the driver only on the library path, which scripts do not inherit.
        return list(map(str, native.host_library("libcuda.so.1") or ()))

    @cached_property
    def _thread_limits(self) -> dict[str, str]:
        share = str(max(usable_cores() // self._workers, 1))
        return dict.fromkeys(_THREAD_COUNTS, share) if self._workers > 1 else {}
