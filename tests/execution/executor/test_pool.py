"""Many scripts run on many targets, and one that cannot run stops no other."""

import threading
import time
from contextlib import closing
from dataclasses import replace

import psutil
import pytest
from workspace import target

from harness import Options
from harness.common.errors import Skipped
from harness.execution.executor.pool import observe_all, run_pooled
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


@pytest.mark.parametrize("preload", [None, frozenset()])
def test_leaving_early_ends_the_scripts_under_way_and_their_threads(space, tmp_path, preload):
    (folder := tmp_path / "out").mkdir()
    note = folder / "pid"
    script = f"import os, time; open({str(note)!r}, 'w').write(str(os.getpid())); time.sleep(600)"
    endless = Job("a.py", {"a.py": script.encode()}, 600, preload=preload, outputs=(folder,))
    threads = []

    def work(runner, where, job):
        threads.append(threading.current_thread())
        if job:
            return runner.observe(where, job)
        while not (note.exists() and note.read_text()):
            time.sleep(0.05)
        raise LookupError

    items = [(target(), endless), (target(), None)]
    with closing(space.environments()) as environments, pytest.raises(LookupError):
        list(run_pooled(environments, Options(workers=2), items, work))
    assert [thread.is_alive() for thread in threads] == [False, False]
    assert not psutil.pid_exists(int(note.read_text()))
