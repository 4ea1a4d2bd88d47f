"""Records, repeats, and when a script may fork."""

import re

import pytest
import toy
from workspace import edit

WHEN_FORKED = "import os, toy\nforked = toy.IMPORTED_BY != os.getpid()\n"


def starts(result):
    return result.broken.start, result.fixed.start


def test_scripts_fork_only_once_recorded_and_only_while_unchanged(space):
    folder = space.case()
    assert starts(space.verify(folder)) == ("fresh", "fresh")
    assert starts(space.record(folder)) == ("fresh", "fresh")
    assert starts(space.verify(folder)) == ("forked", "forked")
    assert starts(space.verify(folder, fresh=True)) == ("fresh", "fresh")
    edit(folder / "fixed.py", "[1, 2]", "[2, 1]")
    assert starts(space.verify(folder)) == ("fresh", "fresh")


def test_a_new_lock_ends_forking(space):
    folder = space.case()
    space.record(folder)
    edit(space.matrix, "    companions: {toy-plot: toy_plot}\n", "")
    space.repro("env", "lock")
    assert starts(space.verify(folder)) == ("fresh", "fresh")
    assert "older than the lock for toy-1.0" in space.repro("check", code=1).output


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        ({"extra": "fresh: true\n"}, ("fresh", "fresh")),
        ({"extra": "fixed: {env: {A: b}}\n"}, ("forked", "fresh")),
        ({"broken": f"{WHEN_FORKED}assert not forked\n{toy.BROKEN}"}, ("fresh", "forked")),
    ],
)
def test_what_must_start_fresh(space, case, expected):
    folder = space.case(**case)
    space.record(folder)
    result = space.verify(folder)
    assert (starts(result), result.passed) == (expected, True)


def test_a_crash_in_a_native_destructor_is_not_lost_to_forking(space):
    at_exit = "import ctypes, toy\nlibc = ctypes.CDLL(None)\nlibc.on_exit(libc.abort, None)\n"
    folder = space.case(broken=at_exit)
    space.record(folder)
    result = space.verify(folder)
    assert (starts(result), result.broken.signal) == (("fresh", "forked"), "SIGABRT")


def at_shutdown(action):
    return f"import os, toy\nclass Last:\n    def __del__(self, os=os): {action}\nlast = Last()\n"


def test_shutdown_is_skipped_where_recording_saw_the_same_ending_without_it(space):
    handler = "import atexit\natexit.register(print, 'handler')\n"
    folder = space.case(fixed=at_shutdown("os.write(1, b'freed')") + handler + toy.FIXED)
    assert space.record(folder).fixed.stdout == "handler\nfreed"
    result = space.verify(folder)
    assert (result.fixed.stdout, result.fixed.exit_code) == ("handler\n", 0)
    assert (result.broken.exit_code, result.passed) == (1, True)


@pytest.mark.parametrize(("leaving", "code"), [("3", 3), ("'why'", 1), ("None", 0), ("-1", 255)])
def test_a_script_keeps_its_exit_code_without_shutdown(space, leaving, code):
    folder = space.case(broken=f"{at_shutdown('os.write(1, bytes(1))')}raise SystemExit({leaving})")
    space.record(folder)
    broken = space.verify(folder).broken
    assert (broken.start, broken.exit_code, broken.stdout) == ("forked", code, "")


def test_a_crash_during_shutdown_keeps_the_shutdown_and_still_forks(space):
    folder = space.case(broken=at_shutdown("os.abort()"))
    space.record(folder)
    result = space.verify(folder)
    assert (starts(result), result.broken.signal) == (("forked", "forked"), "SIGABRT")


def test_a_forked_disagreement_is_rerun_before_it_is_reported(space, monkeypatch):
    folder = space.case(fixed=f"{WHEN_FORKED}assert not (forked and os.environ.get('TOY_X'))\n")
    space.record(folder)
    monkeypatch.setenv("TOY_X", "1")
    result = space.verify(folder)
    assert (starts(result), result.passed) == (("fresh", "fresh"), True)


def test_a_flaky_cell_is_called_flaky_and_never_recorded(space, tmp_path):
    counter = tmp_path / "count"
    every_other = (
        f"f = open({str(counter)!r}, 'a'); f.write('x'); f.flush()\nassert f.tell() % 2 == 0\n"
    )
    edit(space.matrix, "pass_env", f"allow_write: [{tmp_path}]\npass_env")
    folder = space.case(fixed=every_other)
    result = space.verify(folder)
    assert (result.status, result.error, result.passed, len(result.attempts)) == (
        "flaky",
        None,
        False,
        3,
    )
    assert space.record(folder).status == "flaky"
    assert not (folder / "recorded.yaml").exists()


def test_an_error_that_turns_silent_is_noticed(space, monkeypatch):
    script = "import os, toy\nassert not os.environ.get('TOY_SILENT'), 'wrong sum'\n" + toy.BROKEN
    folder = space.case(broken=script, extra="  - {raises: AssertionError, related: true}\n")
    space.record(folder)
    monkeypatch.setenv("TOY_SILENT", "1")
    result = space.verify(folder)
    assert (result.error, result.related, result.passed) == ("reproduced", True, False)


def test_with_no_record_only_a_verified_fix_passes(space):
    folder = space.case()
    assert [space.verify(folder, each).passed for each in ("1.0", "2.0")] == [True, False]


def test_recording_again_changes_nothing_and_holds_no_local_path(space):
    folder = space.case(broken="import os\nraise TypeError('cannot total a set in ' + os.getcwd())")
    space.record(folder)
    first = (folder / "recorded.yaml").read_text()
    space.record(folder)
    assert (folder / "recorded.yaml").read_text() == first
    assert "in .../work" in first


def test_a_release_that_becomes_inapplicable_loses_its_record(space):
    folder = space.case()
    space.repro("record", "--env", "all", "-n", "2")
    space.case(extra="only: {versions: '<2', reason: gone}\n")
    said = space.repro("record", "--env", "all").output
    assert re.search("Removed the record of toy/total toy-2.0.*inapplicable: gone", said)
    assert "toy-2.0" not in (folder / "recorded.yaml").read_text()
    said = space.repro("record", "--env", "all", "--stale").output
    assert said.strip().splitlines() == [
        "Recorded 0 of 1 cells.",
        "Cells that are inapplicable, and need no record: 1.",
    ]


def test_an_answer_gives_the_versions_of_the_companions_that_were_recorded(space):
    space.repro("record", space.case(extra="needs: [toy-plot]\n"), "--env", "all")
    assert "Run with     toy-plot 1.0 (1.0, 2.0)" in space.repro("show", "toy/total").output
