"""A user's script with its files and targets, as `try`, `reduce`, `bisect` and `new` run it."""

import logging
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from harness.common import paths
from harness.common.disk import check_output
from harness.common.errors import HarnessError
from harness.common.keys import Target
from harness.execution.devices.detect import detect
from harness.execution.envs.environments import Environments
from harness.execution.executor.confinement import Denied, check_options, warn_if_unconfined
from harness.execution.running.job import Job, Observation
from harness.execution.running.sandbox import Denial
from harness.execution.targets import builds_within, resolve_devices, resolve_envs
from harness.project import folder
from harness.project.fields import requirement
from harness.project.matrix import Matrix, find_matrix
from harness.project.options import Options
from harness.project.posts.completing import with_usual_imports
from harness.project.posts.reading import Script
from harness.project.selection import UnknownEnvironment, framework_in, in_order, select_envs
from harness.project.source.names import frameworks_of, imports, package_of, packages_in
from harness.project.source.syntax import parse
from harness.project.source.tree import strings

log = logging.getLogger(__name__)
SCRIPT = "script.py"


class Experiment:
    """Releases that the matrix does not list are locked in the cache. Close it when done."""

    def __init__(
        self,
        script: Script,
        options: Options,
        framework: str | None,
        packages: Sequence[str],
        timeout: float,
        matrix: Matrix | None = None,
    ) -> None:
        self.project_matrix = matrix = matrix or find_matrix(options.matrix, Path(script.name))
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
        self.needs = [n for n, module in companions.items() if package_of(module) in modules]
        matrix, patterns = matrix.with_fallback(self.framework), options.patterns or ["latest"]
        matrix, envs = resolve_envs(matrix, self.framework, patterns, needs=self.needs)
        devices = resolve_devices(matrix, options.device)
        self.targets = [Target(env, device, self.packages) for device in devices for env in envs]
        # A stranger's code could otherwise name any file beside it, and print it.
        is_stranger = options.untrusted and not options.no_sandbox
        beside = dict(neighbours(script))
        self.files, self._withheld = ({}, beside) if is_stranger else (beside, {})
        fate = "is withheld from a post" if is_stranger else "is copied with the script"
        for name in beside:
            if os.path.dirname(name) not in beside:
                log.info("%s %s", name, fate)
        locks = paths.cache_root() / "locks"
        self.environments = Environments(matrix, options.python, temporary_locks=locks)

    @property
    def matrix(self) -> Matrix:
        """The project's matrix, with any unlisted releases that were asked for."""
        return self.environments.matrix

    @property
    def only_target(self) -> Target:
        if len(self.targets) != 1:
            raise HarnessError("name one environment with --env, and one device with --device")
        return self.targets[0]

    def add_builds(self) -> None:
        """Add the listed builds that --env's patterns cover, as far as they can be installed.

        Nobody named them, so a host without a network answers from its releases alone.
        """
        wanted = builds_within(self.project_matrix, self.framework, self.options.patterns)
        devices = list(dict.fromkeys(target.device for target in self.targets))
        usable = [device for device in devices if device != "ascend" and not detect(device).problem]
        added = [
            target
            for device in usable
            for env in in_order(self.matrix, wanted)
            if (target := Target(env, device, self.packages)) not in self.targets
        ]
        self.environments.prepare(added)
        for target in added:
            try:
                self.environments.locked(target).install()
            except HarnessError as error:
                log.warning("The build %s is left out: %s", target.env, error)
            else:
                self.targets.append(target)
        self.targets.sort(key=lambda target: (devices.index(target.device), target.env.order))

    def job(self, watch_for: tuple[str, ...] = ()) -> Job:
        files: dict[str, Path | bytes] = {**self.files, SCRIPT: self.script.code.encode()}
        return Job(SCRIPT, files, self.timeout, watch_for=watch_for)

    def check_output(self, output: Path, option: str) -> None:
        """Refuse an output that is the script, a file that is copied with it, or the matrix."""
        inputs = (self.script.piped or self.script.name, *self.files.values(), self.matrix.path)
        check_output(output, inputs, option)

    def withheld_from(self, observation: Observation) -> Denied | None:
        """Return the error for a post that failed for want of a file that lies beside it."""
        words = re.findall(r"[\w./-]+", observation.raised.text) if observation.raised else []
        missed = {os.path.normpath(word.rstrip(".")) for word in words}
        for name, path in self._withheld.items():
            if {name, name.removesuffix(".py")} & missed:
                return Denied(SCRIPT, Denial("read", str(path)))
        return None

    def close(self) -> None:
        self.environments.close()


def _framework(script: Script, matrix: Matrix, options: Options, named: str | None) -> str:
    """Choose the framework by --framework, else by the script's imports, else by --env."""
    if named:
        return matrix.framework_name(named)
    names = frameworks_of(script.code, matrix) or list(matrix.frameworks)
    for pattern in options.patterns if len(names) > 1 else ():
        if spelled_out := framework_in(matrix, pattern):
            names = [spelled_out]
        with suppress(UnknownEnvironment):
            of_pattern = {env.framework for env in select_envs(matrix, [pattern])}
            names = list(of_pattern & set(names)) or names
    if len(names) != 1:
        raise HarnessError(
            f"{script.name} could be for {' or '.join(sorted(names))}; name one with --framework"
        )
    return names[0]


def neighbours(script: Script) -> Iterator[tuple[str, Path]]:
    """Yield the files beside the script that it, or a module among them, imports or names."""
    source = Path(script.name)
    if not source.is_file():
        return
    seen, pending = {".", source.name}, [parse(script.code)]
    for tree in pending:
        modules = packages_in(tree) - {""}
        names = set(map(os.path.normpath, strings(tree)))
        names |= {f"{module}.py" for module in modules}
        names |= {module for module in modules if any((source.parent / module).glob("*.py"))}
        for name in sorted(names - seen):
            seen.add(name)
            path = source.parent / name
            if name.startswith(("/", "..")) or not os.path.exists(path):
                continue
            inside = folder.listing(path).items() if path.is_dir() else ()
            files = {name: path} | {f"{name}/{inner}": file for inner, file in inside}
            yield from files.items()
            is_imported = name.removesuffix(".py") in modules
            for module in (f for f in files.values() if is_imported and f.suffix == ".py"):
                with suppress(SyntaxError, ValueError, OSError):  # Its own import will say so.
                    pending.append(parse(module.read_bytes()))
