"""Say why an environment failed its health check."""

import re

from harness.common.errors import Blocked, BrokenInstall
from harness.common.keys import Target
from harness.common.privacy import without_secrets
from harness.execution.running.ending import telling_lines
from harness.execution.running.job import IMPORT_SECONDS, Job, Observation
from harness.project.framework import Backend


def health_failure(
    target: Target, backend: Backend, job: Job, seen: Observation, card: str | None
) -> Blocked:
    account = f"{telling_lines(seen)}\nExpected {_expected(job, seen)}."
    said = "\n".join((seen.raised.text if seen.raised else "", *seen.printed.values()))
    for line in without_secrets(said).splitlines():
        if any(text in line for text in backend.no_code):
            # The build may be sound on another card, so this is no broken install.
            return Blocked(
                f"{target.env} has no code for this host's {card or target.device}; "
                f"it needs another build or another card. It says:\n{line.strip()[:400]}\n{account}"
            )
    if target.device != "cpu":
        account += "\nIf the card or its driver may be the cause, see `repro doctor`."
    return BrokenInstall(f"{target.env} failed its health check on {target.device}:\n{account}")


def _expected(job: Job, seen: Observation) -> str:
    if seen.stopped == "timeout":
        return f"it to end within {job.timeout:.0f} s"
    if seen.stopped == "import timeout":
        return f"the import to end within {IMPORT_SECONDS} s"
    lines = job.source_code.splitlines()
    numbers = re.findall(rf'File "(?:[^"]*/)?{re.escape(job.script)}", line (\d+)', seen.stderr)
    if seen.raised and numbers and 0 < int(numbers[-1]) <= len(lines):
        return f"`{lines[int(numbers[-1]) - 1].strip()}` to succeed"
    return "it to exit 0"
