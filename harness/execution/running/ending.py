"""Say how a script ended."""

from harness.common.privacy import without_secrets
from harness.execution.running.job import Observation


def failure(seen: Observation) -> str | None:
    """A short, stable name for how a script failed; None if it did not."""
    if seen.raised and seen.raised.name != "SystemExit":
        return seen.raised.name
    return seen.stopped or seen.signal or (f"exit {seen.exit_code}" if seen.exit_code else None)


def telling_lines(seen: Observation, count: int = 6) -> str:
    """The best account of a failure that matched no symptom."""
    if not failure(seen):
        return ""
    if seen.raised:
        lines = without_secrets(seen.raised.text).splitlines()
        worded = [line for line in lines if any(map(str.isalnum, line))]
        return f"{seen.raised.name}: " + "\n".join(line[:400] for line in worded[:count])
    lines = without_secrets(seen.stderr or seen.stdout).splitlines()
    output = [line[:400] for line in lines if line.strip()]
    return "\n".join(
        [f"{'died of' if seen.signal else 'ended by'} {failure(seen)}", *output[-count:]]
    )
