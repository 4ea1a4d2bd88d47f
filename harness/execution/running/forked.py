"""Run scripts in children of a process that has already imported the framework."""

import os
import shutil
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from harness.execution.launcher.cleanup import remove_tree
from harness.execution.running.fresh import launcher_settings
from harness.execution.running.job import IMPORT_SECONDS, Interpreter, Job, Observation
from harness.execution.running.monitor import Monitor, ProcessLost
from harness.execution.running.scratch import FOLDERS, Scratch
from harness.execution.running.supervised import Supervised, launcher_command
from harness.project import folder


class ForkServer:
    """Raises ProcessLost from any method once the process is dead."""

    def __init__(self, interpreter: Interpreter) -> None:
        self.interpreter = interpreter
        self.preloaded: frozenset[str] | None = None
        self._scratch = Scratch()
        # Outside the server's folder, where its scripts cannot change it.
        self._after_import = Path(tempfile.mkdtemp(prefix="repro-")).resolve()
        self._scratch.pipe("requests")
        setup = {"module": interpreter.module, "select": interpreter.select}
        setup |= {
            "requests": str(self._scratch.root / "requests"),
            "scratch": str(self._scratch.root),
        }
        command = [*launcher_command(interpreter.python, "fork_server"), ascii(setup)]
        leftovers = {"leftovers": [str(self._after_import)]}
        self._process = Supervised(
            self._scratch.supervisor_settings(command, interpreter) | leftovers
        )
        self._covered = self._watched = False

    def run(self, job: Job, preload: frozenset[str]) -> Observation:
        try:
            if preload != self.preloaded:
                self._preload(preload, job.memory)
            with closing(Scratch(inside=self._scratch.root)) as scratch:
                _copy_folders(self._after_import, scratch.root)
                folder.copy(job.files, scratch.work)
                own = {"forked": True, "variables": scratch.variables}
                own["skip_shutdown"] = job.skip_shutdown
                self._send(launcher_settings(self.interpreter, job, scratch) | own)
                monitor = Monitor(job, scratch, self._process, "forked", self._scratch)
                observation = monitor.until_ended()
            # Frameworks remember HOME as it was at import, so a child can write to the server's.
            _copy_folders(self._after_import, self._scratch.root)
        except OSError as error:
            raise ProcessLost(f"the server's folder is unusable: {error}") from None
        denied = self._scratch.denials()
        return replace(observation, covered=self._covered, watched=self._watched, denied=denied)

    def close(self) -> None:
        self._process.close()
        self._scratch.close()
        remove_tree(str(self._after_import))

    def _preload(self, modules: frozenset[str], memory: int) -> None:
        self._send({"preload": sorted(modules), **self._scratch.places})
        importing = Job("the import", {"the import": b""}, IMPORT_SECONDS, memory)
        ended = Monitor(importing, self._scratch, self._process, "forked").until_ended()
        self._covered |= ended.covered
        self._watched |= ended.watched
        self.preloaded = modules
        _copy_folders(self._scratch.root, self._after_import)

    def _send(self, request: dict[str, object]) -> None:
        os.write(self._scratch.pipe("requests"), f"{request!a}\n".encode())


def _copy_folders(source: Path, target: Path) -> None:
    for name in FOLDERS:
        remove_tree(str(target / name))
        shutil.copytree(source / name, target / name, symlinks=True)


class ForkRunner:
    """Keeps one fork server alive: the one that the latest script needed."""

    def __init__(self) -> None:
        self._server: ForkServer | None = None
        self._failed_to_import: list[tuple[Interpreter, frozenset[str]]] = []

    def run(
        self, interpreter: Interpreter, job: Job, preload: frozenset[str]
    ) -> Observation | None:
        """Run a job in a child. Return None if the server died, which is no verdict."""
        if (interpreter, preload) in self._failed_to_import:
            return None
        server = self._server
        if not server or server.interpreter != interpreter or (server.preloaded or set()) - preload:
            self.close()
            server = self._server = ForkServer(interpreter)
        try:
            ended = server.run(job, preload)
        except ProcessLost:
            if server.preloaded != preload:
                self._failed_to_import.append((interpreter, preload))
            self.close()
            return None
        if ended.edited:
            self.close()  # its overlay holds the edit
        return ended

    def close(self) -> None:
        if self._server:
            self._server.close()
            self._server = None
