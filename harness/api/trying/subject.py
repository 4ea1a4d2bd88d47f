"""A user's script, with the files and environments that it is to run in."""

import ast
import logging
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from harness.api.reducing.failure import SCRIPT
from harness.api.reducing.reduction import Reduced, reduce_script
from harness.common import paths
from harness.common.disk import check_output
from harness.common.errors import HarnessError
from harness.common.keys import Target
from harness.execution.envs.environment import Installation
from harness.execution.envs.environments import Environments
from harness.execution.executor.confinement import (
    Denied,
    check_options,
    require_confinement,
    warn_if_unconfined,
)
from harness.execution.executor.runner import ScriptRunner
from harness.execution.plan import Planner
from harness.execution.releases.candidates import select_releases
from harness.execution.running.job import Job, Observation
from harness.execution.running.sandbox import Denial
from harness.project import folder
from harness.project.fields import requirement
from harness.project.matrix import Matrix
from harness.project.options import Options
from harness.project.posts.completing import with_usual_imports
from harness.project.posts.reading import Script
from harness.project.selection import UnknownEnvironment, select_envs
from harness.project.source.names import frameworks_of, imports

log = logging.getLogger(__name__)


class Subject:
    """Releases that the matrix does not list are locked in the cache. Close it when done."""

    def __init__(
        self,
        script: Script,
        matrix: Matrix,
        options: Options,
        *,
        framework: str | None = None,
        packages: Sequence[str] = (),
        timeout: float = 60,
    ) -> None:
        script = with_usual_imports(script, framework and matrix.framework_name(framework))
        if script.is_post:
            log.info("%s counts as a post, so its code is treated as a stranger's", script.name)
            options = options.model_copy(update={"untrusted": True})
        check_options(options)
        warn_if_unconfined(options)
        self.script, self.options, self.timeout = script, options, timeout
        for note in script.notes:
            log.info("%s: %s", script.name, note)
        try:
            self.packages = tuple(map(requirement, packages))
        except ValueError as error:
            raise HarnessError(f"--with: {error}") from None
        self.framework = _framework(script, matrix, options, framework)
        modules, companions = imports(script.code), matrix.frameworks[self.framework].companions
        self.needs = [n for n, module in companions.items() if module.partition(".")[0] in modules]
        patterns = options.patterns or ["latest"]
        matrix = matrix.with_fallback(self.framework)
        self.matrix, envs = select_releases(matrix, self.framework, patterns, needs=self.needs)
        self.devices = Planner(matrix, Options(device=options.device)).devices
        self.targets = [Target(env, device) for device in self.devices for env in envs]
        # A stranger's code could otherwise name any file beside it, and print it.
        is_stranger = options.untrusted and not options.no_sandbox
        neighbours = dict(_named_files(script, modules))
        self.files, self._withheld = ({}, neighbours) if is_stranger else (neighbours, {})
        fate = "is withheld from a post" if is_stranger else "travels with the script"
        for name in neighbours:
            if os.path.dirname(name) not in neighbours:
                log.info("%s %s", name, fate)
        locks = paths.cache_root() / "locks"
        self.environments = Environments(self.matrix, options.python, temporary_locks=locks)

    @property
    def only_target(self) -> Target:
        if len(self.targets) != 1:
            raise HarnessError("name one environment with --env, and one device with --device")
        return self.targets[0]

    def check_output(self, output: Path, option: str) -> None:
        """Refuse an output that is the script, a file that travels with it, or the matrix."""
        inputs = (self.script.piped or self.script.name, *self.files.values(), self.matrix.path)
        check_output(output, inputs, option)

    def check_withheld(self, seen: Observation) -> None:
        """Raise Denied if a post failed for want of a file that lies beside it."""
        words = set(re.findall(r"[\w./-]+", seen.raised.text)) if seen.raised else set()
        missed = {os.path.normpath(word.rstrip(".")) for word in words}
        for name, path in self._withheld.items():
            if {name, name.removesuffix(".py")} & missed:
                raise Denied(SCRIPT, Denial("read", str(path)))

    def runner(self) -> ScriptRunner:
        return ScriptRunner(self.matrix, self.options, self.environments.cache.root)

    def install(self, target: Target) -> Installation:
        return self.environments.get(target).install_with(self.packages)

    def job(self, runner: ScriptRunner, watch_for: tuple[str, ...] = ()) -> Job:
        files: dict[str, Path | bytes] = {**self.files, SCRIPT: self.script.code.encode()}
        return Job(SCRIPT, files, self.timeout, runner.memory_limit(), watch_for)

    def reduced(self, budget: float | None) -> Reduced:
        require_confinement(self.options, "a script that `reduce` has changed")
        target = self.only_target
        self.environments.prepare([target])
        environment = self.environments.get(target)

        def work() -> Reduced:
            runner.healthy_version(environment)
            return reduce_script(
                runner,
                self.install(target),
                self.script.code,
                fork=runner.can_fork(environment),
                timeout=self.timeout,
                budget=budget,
                files=self.files,
            )

        # A changed script could destroy anything that it may write to.
        nowhere = {"allow_write": ()}
        matrix = replace(self.matrix, spec=self.matrix.spec.model_copy(update=nowhere))
        options = self.options.model_copy(update=nowhere)
        with closing(ScriptRunner(matrix, options, self.environments.cache.root)) as runner:
            try:
                return runner.repairing(self.environments, work)
            except Denied as error:
                if error.denial.kind != "write":
                    raise
                raise HarnessError(
                    f"the script writes to {error.denial.path}, which `reduce` never allows, since "
                    "a changed script could destroy other files there; give it a relative path"
                ) from None

    def close(self) -> None:
        self.environments.close()


def _framework(script: Script, matrix: Matrix, options: Options, named: str | None) -> str:
    if named:
        return matrix.framework_name(named)
    found = frameworks_of(script.code, matrix) or list(matrix.frameworks)
    for pattern in options.patterns if len(found) > 1 else ():
        with suppress(HarnessError):
            found = [matrix.framework_name(pattern.partition("-")[0])]
        with suppress(UnknownEnvironment):
            found = (
                list({env.framework for env in select_envs(matrix, [pattern])} & set(found))
                or found
            )
    if len(found) != 1:
        raise HarnessError(
            f"{script.name} could be for {' or '.join(sorted(found))}; name one with --framework"
        )
    return found[0]


def _named_files(script: Script, modules: set[str]) -> Iterator[tuple[str, Path]]:
    """What lies beside the script and is imported or named by it. Nothing else there is copied."""
    source = Path(script.name)
    if not source.is_file():
        return
    constants = (
        node.value for node in ast.walk(ast.parse(script.code)) if isinstance(node, ast.Constant)
    )
    names = {os.path.normpath(each) for each in constants if isinstance(each, str)}
    names |= {f"{module}.py" for module in modules}
    names |= {each for each in modules if any((source.parent / each).glob("*.py"))}
    for name in sorted(names):
        path = source.parent / name
        if name.startswith(("/", "..")) or name in (".", source.name) or not os.path.exists(path):
            continue
        yield name, path
        if path.is_dir():
            yield from ((f"{name}/{each}", it) for each, it in folder.travelling(path).items())
