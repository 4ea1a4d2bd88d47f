"""Many scripts run on many targets, and one that cannot run stops no other."""

from contextlib import closing
from dataclasses import replace

from workspace import target

from harness import Options
from harness.common.errors import Skipped
from harness.execution.executor.pool import observe_all
from harness.execution.running.job import Job


def test_each_job_is_observed_on_its_own_target_forked_or_fresh(space, tool):
    fresh = Job("a.py", {"a.py": b"import toy; print(toy.__version__)"}, 60)
    forked = replace(fresh, preload=frozenset())
    gear = Job("a.py", {"a.py": b"import gear; gear.turn(1)"}, 60)
    runs = [(target(version), job) for version in ("1.0", "2.0") for job in (fresh, forked)]
    runs += [(target(device="gpu"), fresh), (replace(target(), packages=("gear==2.0",)), gear)]
    with closing(space.environments()) as environments:
        ended = list(observe_all(environments, Options(workers=2), runs))
    *versions, on_gpu, with_gear = (
        run for *_, run in sorted(ended, key=lambda e: runs.index(e[:2]))
    )
    assert [(run.stdout, run.start) for run in versions] == [
        (f"{version}\n", start) for version in ("1.0", "2.0") for start in ("fresh", "forked")
    ]
    assert isinstance(on_gpu, Skipped)
    assert with_gear.failure == "SystemError"
