"""Run a script in a new interpreter."""

from contextlib import closing
from dataclasses import replace

from harness.common import paths
from harness.execution.running.job import Interpreter, Job, Observation
from harness.execution.running.monitor import Monitor
from harness.execution.running.scratch import Scratch
from harness.execution.running.supervised import Supervised
from harness.project import folder


def run_fresh(interpreter: Interpreter, job: Job) -> Observation:
    with closing(Scratch()) as scratch:
        folder.copy(job.files, scratch.work)
        launcher = paths.LAUNCHER / "script.py"
        command = [
            str(interpreter.python),
            str(launcher),
            ascii(launcher_settings(interpreter, job, scratch)),
        ]
        with closing(Supervised(scratch.supervisor_settings(command, interpreter))) as process:
            run = Monitor(job, scratch, process, "fresh").until_ended()
            files = folder.listing(scratch.work).items() if job.collect else ()
            new = {name: path for name, path in files if name not in job.files and path.is_file()}
            written = {name: path.read_bytes() for name, path in new.items()}
            return replace(run, written=written, denied=scratch.denials())


def launcher_settings(interpreter: Interpreter, job: Job, scratch: Scratch) -> dict[str, object]:
    """Return what the launcher needs to know about a job."""
    return {
        "script": job.script,
        "module": interpreter.module,
        "select": interpreter.select,
        "read_device": interpreter.read_device,
        **scratch.places,
    }
