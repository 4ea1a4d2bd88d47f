"""Nightly is never green for nothing."""

import json
import signal
import subprocess
import sys

import toy
from workspace import edit, eventually

EVERY_RELEASE = f"{toy.MATRIX}      2.0.1:\n      2.10:\n"


def test_with_no_new_release_it_says_that_nothing_ran_unless_asked_to_verify(space):
    space.matrix.write_text(EVERY_RELEASE)
    folder = space.case()
    space.repro("record")
    assert "# Nightly: nothing changed" in space.repro("nightly", "--no-plain", "--latest").stdout
    edit(folder / "fixed.py", "== 3", "== 4")
    assert "# Nightly: nothing ran" in space.repro("nightly", "--no-plain").stdout
    assert "Fix stopped working" in space.repro("nightly", "--no-plain", "--latest", code=1).stdout


def test_cells_with_nothing_to_compare_with_are_not_called_unchanged(space):
    space.case()
    summary = space.repro("nightly", "--no-plain").stdout
    assert "# Nightly: 2 of 2 cells had nothing to compare with" in summary


def test_an_installed_release_is_compared_with_records_that_the_matrix_does_not_list(space):
    folder = space.case()
    space.record(folder, "1.0")
    python = space.python("1.0")
    edit(space.matrix, "      1.0:  # the first with the bug\n", "")
    edit(folder / "fixed.py", "== 3", "== 4")
    summary = space.repro("nightly", "--python", python, code=1).stdout
    assert "the record of toy-1.0" in summary


def test_an_interrupted_adoption_has_reported_and_adopts_nothing(space, tmp_path):
    waits = (
        f"import os, time\nif os.path.exists({str(space.root / 'reports/nightly.md')!r}):\n"
        f"    open({str(tmp_path / 'adopting')!r}, 'w'); time.sleep(600)\n"
    )
    folder = space.case(fixed=waits + toy.FIXED, extra="timeout: 600\n")
    space.record(folder, "2.0")
    files = {each: each.read_bytes() for each in (space.matrix, folder / "recorded.yaml")}
    locks = sorted(space.root.glob("locks/*"))
    with subprocess.Popen(
        [sys.executable, "-m", "harness", "nightly", "--adopt", "--no-plain"]
    ) as run:
        assert eventually((tmp_path / "adopting").exists)
        run.send_signal(signal.SIGTERM)
    report = json.loads((space.root / "reports/nightly.json").read_bytes())
    assert [(each["env"], each["case"]) for each in report["findings"]] == [
        ("toy-2.10", "toy/total")
    ]
    assert files == {each: each.read_bytes() for each in files}
    assert sorted(space.root.glob("locks/*")) == locks
