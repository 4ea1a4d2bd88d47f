"""The host's trouble is `blocked`, and never a finding."""

import os
import subprocess
import sys

import pytest
import toy
from workspace import PYTEST

from harness.common import host
from harness.execution.executor import interpreters

HUNGRY = "import time\nheld = b'x' * 300_000_000\ntime.sleep(60)\n"
FILLS = "open('model.bin', 'wb').write(b'0' * 3_000_000)\n"


@pytest.mark.parametrize(
    "script",
    [
        FILLS,
        "import tempfile, time\nwith tempfile.TemporaryFile() as f: f.write(b'0' * 3_000_000)\n",
    ],
    ids=["left", "cleaned up"],
)
def test_a_full_temporary_folder_overwrites_no_record(space, tmp_path, script):
    folder = space.case(fixed=script + toy.FIXED)
    space.record(folder)
    recorded = (folder / "recorded.yaml").read_text()
    (small := tmp_path / "small").mkdir()
    inside = (
        'mount -t tmpfs -o size=1m none "$TMPDIR" || exit 77; "$0" -m harness record --env toy-1.0'
    )
    done = subprocess.run(
        ["unshare", "-rm", "sh", "-c", f"echo entered; {inside}", sys.executable],
        env=os.environ | {"TMPDIR": str(small)},
        capture_output=True,
        text=True,
    )
    if done.returncode == 77 or "entered" not in done.stdout:
        pytest.skip("this host allows no mount namespace")
    assert (done.returncode, "temporary folder is full" in done.stdout) == (1, True), done.stdout
    assert (folder / "recorded.yaml").read_text() == recorded


def test_a_case_about_a_full_disk_keeps_its_verdict(space):
    script = "open('/dev/full', 'wb', 0).write(b'0')"
    symptom = "{raises: OSError, message: No space left on device}"
    assert space.verify(space.case(broken=script, symptom=symptom)).passed


def test_pages_that_forked_workers_share_count_once(space):
    space.matrix.write_text(f"{toy.MATRIX}memory_gb: 0.3\n")
    pool = (
        "import multiprocessing, time\ndata = b'x' * 100_000_000\n"
        "with multiprocessing.get_context('fork').Pool(6) as pool: pool.map(time.sleep, [1] * 6)\n"
    )
    assert space.verify(space.case(fixed=pool + toy.FIXED)).passed


def test_only_the_matrix_s_memory_limit_gives_a_finding(space, monkeypatch):
    folder = space.case(fixed=HUNGRY)
    space.matrix.write_text(f"{toy.MATRIX}memory_gb: 0.2\n")
    assert space.verify(folder).fixed_failure == "memory limit"
    monkeypatch.setattr(interpreters, "usable_memory", lambda: 200_000_000)
    assert "needs more than this host's 180 MB" in space.verify(folder).reason


@pytest.mark.parametrize(
    ("membership", "files"),
    [
        (
            "0::/jobs/mine",
            {
                "jobs/cpu.max": "50000 100000",
                "jobs/mine/cpu.max": "max 100000",
                "jobs/memory.max": "max",
                "jobs/mine/memory.max": "1000",
            },
        ),
        (
            "4:memory:/docker/1\n2:cpu,cpuacct:/docker/1",
            {
                "cpu,cpuacct/cpu.cfs_quota_us": "100000",
                "cpu,cpuacct/cpu.cfs_period_us": "100000",
                "memory/memory.limit_in_bytes": "1000",
            },
        ),
    ],
    ids=["v2", "v1 in a container"],
)
def test_the_limits_of_control_groups_count(tmp_path, monkeypatch, membership, files):
    for name, text in {"membership": membership, **files}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    monkeypatch.setattr(host, "MEMBERSHIP", tmp_path / "membership")
    monkeypatch.setattr(host, "GROUPS", tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64))
    assert (host.usable_cores(), host.usable_memory()) == (1, 1000)


def test_n_auto_keeps_to_the_cores_that_the_run_may_use(space):
    space.case()
    one_core = ["taskset", "-c", str(min(os.sched_getaffinity(0)))]
    command = [*one_core, *PYTEST, "repros", "--repro-env=toy-1.0", "-n", "logical"]
    assert "1 worker [1 item]" in subprocess.run(command, capture_output=True, text=True).stdout
