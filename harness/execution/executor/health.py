"""The health check, a script that shows that a framework works before any other is judged."""

import os
from pathlib import Path

from harness.common.errors import Blocked, BrokenInstall
from harness.common.keys import Target
from harness.common.marks import Mark
from harness.common.privacy import without_secrets
from harness.execution.envs.environment import Installation
from harness.execution.running.job import IMPORT_SECONDS, Job, Observation
from harness.project.matrix import Matrix

# On a GPU, compiling earns overtime. On Ascend there is no sign of compiling to go by.
_SECONDS = {"cpu": 300, "gpu": 300, "ascend": 1800}


def health_job(matrix: Matrix, target: Target) -> Job:
    framework = matrix.frameworks[target.env.framework]
    files = {
        "health.py": f"import {matrix.module(target.env.framework)}\n{framework.health}".encode()
    }
    no_code = framework.backends[target.device].no_code
    return Job("health.py", files, _SECONDS[target.device], watch_for=no_code, ignores_denials=True)


def health_mark(matrix: Matrix, installation: Installation, cache: Path) -> Mark:
    """Return the mark that says that these very files have passed the check on this host."""
    framework = matrix.frameworks[installation.target.env.framework]
    check = framework.health, framework.backends, installation.variables
    return Mark.of(
        cache / "healthy", check, [layer.state for layer in installation.layers], os.uname()
    )


def health_failure(target: Target, job: Job, run: Observation, card: str | None) -> Blocked:
    """Return the error that says why an environment failed its health check."""
    account = f"{run.error_lines()}\nExpected {_expected(job, run)}."
    output = "\n".join((run.raised.text if run.raised else "", *run.printed.values()))
    for line in without_secrets(output).splitlines():
        if any(text in line for text in job.watch_for):
            # The build may be sound on another card, so this is no broken install.
            return Blocked(
                f"{target.env} has no code for this host's {card or target.device}; "
                f"it needs another build or another card. It says:\n{line.strip()[:400]}\n{account}"
            )
    if target.device != "cpu":
        account += "\nIf the card or its driver may be the cause, see `repro doctor`."
    return BrokenInstall(f"{target.env} failed its health check on {target.device}:\n{account}")


def _expected(job: Job, run: Observation) -> str:
    if run.stopped == "timeout":
        return f"it to end within {job.timeout:.0f} s"
    if run.stopped == "import timeout":
        return f"the import to end within {IMPORT_SECONDS} s"
    if numbers := run.lines_in(job.script):
        return f"`{job.source_code.splitlines()[numbers[-1] - 1].strip()}` to succeed"
    return "it to exit 0"
