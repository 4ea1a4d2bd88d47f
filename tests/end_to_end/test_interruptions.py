"""A run that is cut short keeps its finished cells and leaves nothing running."""

import os
import signal
import subprocess
import sys

import psutil
import pytest
import toy
from workspace import PYTEST, edit, eventually, is_running


def start(space, tmp_path, command):
    """Returns the run, once it has finished one cell and is stuck in the next script."""
    marker = tmp_path / "pid"
    marker.touch()
    edit(space.matrix, "pass_env", f"allow_write: [{marker}]\npass_env")
    stuck = (
        "import os, subprocess, time\n"
        "child = subprocess.Popen(['sleep', '600'], start_new_session=True)\n"
        f"open({str(marker)!r}, 'w').write('%d %d' % (os.getpid(), child.pid))\n"
        "time.sleep(600)\n"
    )
    space.case("a-quick")
    space.case("b-stuck", broken=f"import toy\n{stuck}", extra="timeout: 600\n")
    run = subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True)
    assert eventually(lambda: marker.exists() and marker.read_text())
    assert eventually(lambda: list(space.root.glob("reports/runs/*.json")))
    return run, list(map(int, marker.read_text().split()))


def assert_clean_and_partial(space, scratch, pids):
    assert eventually(lambda: not any(map(is_running, pids)))
    assert eventually(lambda: not list(scratch.glob("repro-*")))
    run = space.latest_run()
    assert run["partial"]
    assert [cell["case"] for cell in run["cells"]] == ["toy/a-quick"]


@pytest.mark.parametrize(
    ("command", "sent"),
    [
        ([*PYTEST, "repros", "--repro-env=toy-1.0"], signal.SIGINT),
        ([*PYTEST, "repros", "--repro-env=toy-1.0"], signal.SIGTERM),
        ([*PYTEST, "repros", "--repro-env=toy-1.0"], signal.SIGKILL),
        ([*PYTEST, "repros", "--repro-env=toy-1.0", "-n1"], signal.SIGINT),
        ([sys.executable, "-m", "harness", "record", "--env=toy-1.0"], signal.SIGTERM),
    ],
    ids=["ctrl-c", "sigterm", "sigkill", "ctrl-c-xdist", "record"],
)
def test_a_signal_to_the_run(space, tmp_path, scratch, command, sent):
    run, pids = start(space, tmp_path, command)
    os.killpg(run.pid, sent)
    assert run.wait(60) != 0
    assert_clean_and_partial(space, scratch, pids)
    assert (space.root / "reports/index.html").exists() == (sent != signal.SIGKILL)


def test_the_death_of_a_worker(space, tmp_path, scratch):
    run, pids = start(space, tmp_path, [*PYTEST, "repros", "--repro-env=toy-1.0", "-n1"])
    (worker,) = psutil.Process(run.pid).children()
    worker.kill()
    assert run.wait(60) == 1
    assert_clean_and_partial(space, scratch, pids)
    assert "a worker died" in space.latest_run()["problems"][0]


def test_a_script_that_kills_its_supervisor_gets_no_verdict(space):
    folder = space.case(broken=f"import os\nos.kill(os.getppid(), 9)\n{toy.BROKEN}")
    result = space.verify(folder, no_sandbox=True)
    assert (result.status, result.error) == ("blocked", None)
