"""Find the versions of a case's other packages that its records were made with."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from harness.common.errors import HarnessError
from harness.execution.envs.environments import Environments
from harness.project.corpus import Case
from harness.project.records import Record


def recorded_companions(
    case: Case, records: Iterable[Record], environments: Environments
) -> Iterator[tuple[Record, dict[str, str]]]:
    """Yield each record with those versions. They are known only while its lock is current."""
    for record in records:
        if record.env not in environments.matrix.envs() or not record.lock:
            continue
        with suppress(HarnessError):
            environment = environments.locked(record.target)
            if environment.lock_digest(case) == record.lock:
                request, locks = environment.recipe.packages, environments.locks
                both = locks.find(request), locks.find_pins(case, "broken", request)
                versions = {k: v for lock in both if lock for k, v in lock.versions.items()}
                yield record, {n: versions[n] for n in case.spec.companions if n in versions}
