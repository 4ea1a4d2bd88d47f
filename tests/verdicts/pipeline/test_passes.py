"""--repro-changed runs only what could end differently from its last pass."""

import shutil
import sys
from contextlib import closing

import pytest
import toy
from workspace import edit

import harness
from harness import Options, Verifier
from harness.common import paths
from harness.verdicts.pipeline import inputs
from harness.verdicts.pipeline.prepared import PreparedCell

LEFT_OUT = "Cells left out as unchanged since their last pass here: {}."
ON_1 = Options(env="toy-1.0")


@pytest.fixture
def name(tmp_path):
    """Passes are kept by id in the cache, which the tests share."""
    return f"case-{abs(hash(tmp_path))}"


def ran(**options):
    run = harness.verify(options=Options(changed=True, **{"env": "toy-1.0"} | options))
    return sorted(cell.case for cell in run.cells)


@pytest.mark.parametrize("workers", ["0", "2"])
def test_pytest_says_how_many_it_left_out_and_succeeds_with_none_left(space, name, workers):
    space.record(space.case(name))
    space.case("elsewhere", extra="only: {versions: '>=2', reason: it is new}\n")
    command = "repros", "--repro-env=toy-1.0", "--repro-changed", "-n", workers
    first, second = space.pytest(*command), space.pytest(*command)
    assert LEFT_OUT.format(0) in first
    assert "1 passed" in first
    assert LEFT_OUT.format(1) in second
    assert "passed" not in second


def test_a_run_of_only_excluded_cells_still_says_that_nothing_ran(space):
    space.case(extra="only: {versions: '<2', reason: it is old}\n")
    assert "No cell ran" in space.pytest("repros", "--repro-changed", code=5)


def test_a_change_of_the_case_the_record_or_the_lock_brings_a_cell_back(space, name):
    folder, case = space.case(name), [f"toy/{name}"]
    assert [ran(), ran()] == [case, []]
    edit(folder / "case.yaml", "Pass a list.", "Give it a list.")
    assert ran() == []
    edit(folder / "fixed.py", "[1, 2]", "[2, 1]")
    assert [ran(), ran()] == [case, []]
    space.record(folder)
    assert [ran(), ran()] == [case, []]
    space.record(folder, "2.0")
    assert ran() == []
    edit(space.matrix, "    companions: {toy-plot: toy_plot}\n", "")
    space.repro("env", "lock")
    assert [ran(), ran()] == [case, []]


def is_unchanged(folder, options):
    with closing(Verifier(folder, options)) as verifier:
        (cell,) = verifier.cells(folder)
        return verifier.is_unchanged(cell)


@pytest.fixture
def passed(space, name):
    """A recorded case that has just passed on toy 1.0."""
    folder = space.case(name)
    (folder / "notes.md").write_bytes(b"two\nwords\n")
    space.record(folder)
    assert space.verify(folder).passed
    assert is_unchanged(folder, ON_1)
    return folder


def test_every_file_that_travels_counts_to_the_byte(passed):
    notes = passed / "notes.md"
    notes.write_bytes(b"two\r\nwords\r\n")
    assert not is_unchanged(passed, ON_1)
    notes.write_bytes(b"two\nwords\n")
    assert is_unchanged(passed, ON_1)
    notes.chmod(0o755)
    assert not is_unchanged(passed, ON_1)
    notes.chmod(0o644)
    (passed / "empty").mkdir()
    assert not is_unchanged(passed, ON_1)


def test_the_settings_of_the_matrix_count_but_not_those_of_other_releases(space, passed):
    for old, new, counts in [
        ("pass_env: [TOY_*]\n", "", True),
        ("frameworks:", "memory_gb: 3\nframeworks:", True),
        ("== 3", "== 4", True),
        ('toy.state["device"]', "'cpu'", True),
        ("reads_as: cpu", "reads_as: cpu, env: {A: b}", True),
        ("      2.0:", "      2.0: {without: [toy-plot]}\n      2.10:  # new", False),
    ]:
        edit(space.matrix, old, new)
        assert is_unchanged(passed, ON_1) != counts, new
        space.matrix.write_text(toy.MATRIX)


def test_variables_count_where_scripts_or_the_harness_see_them(passed, monkeypatch):
    for variable, counts in [("TOY_X", True), ("REPRO_NO_OVERLAY", True), ("BUILD_ID", False)]:
        with monkeypatch.context() as patch:
            patch.setenv(variable, "1")
            assert is_unchanged(passed, ON_1) != counts, variable


def test_options_count_unless_they_are_known_not_to(passed, tmp_path):
    class WithNewOption(Options):
        added: bool = True

    assert is_unchanged(passed, Options(env="toy-1.0", reports=tmp_path, changed=True))
    assert not is_unchanged(passed, Options(env="toy-1.0", fresh=True))
    assert not is_unchanged(passed, Options(env="toy-1.0", workers=2))
    assert not is_unchanged(passed, WithNewOption(env="toy-1.0"))


def test_the_harness_s_code_and_the_host_count(passed, tmp_path, monkeypatch):
    for place, is_edited in (("copy", False), ("edited", True)):
        copy = shutil.copytree(paths.PACKAGE, tmp_path / place)
        if is_edited:
            edit(copy / "verdicts/judging/verdict.py", "def judge(", "def judge( ")
        with monkeypatch.context() as patch:
            patch.setattr(paths, "PACKAGE", copy)
            assert is_unchanged(passed, ON_1) != is_edited
    monkeypatch.setattr(inputs, "usable_cores", lambda: 999)
    assert not is_unchanged(passed, ON_1)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (["nightly", "--env=toy-1.0"], 1),
        (["record", "--env=toy-1.0", "--records=elsewhere"], 0),
        (["bisect", "repros", "--versions", "==1.0"], 0),
    ],
)
def test_a_failure_under_any_command_voids_the_pass(space, name, tmp_path, command, code):
    outside = tmp_path / "outside"
    check = f"import os\nassert not os.path.exists({str(outside)!r})\n"
    folder = space.case(name, fixed=check + toy.FIXED)
    space.record(folder)
    assert space.verify(folder).passed
    space.repro(*command)
    assert is_unchanged(folder, ON_1)
    outside.touch()
    space.repro(*command, code=code)
    assert not is_unchanged(folder, ON_1)


def test_a_file_that_is_edited_while_its_cell_runs_has_not_passed(space, passed, monkeypatch):
    attempt = PreparedCell.attempt

    def attempt_and_edit(*arguments):
        found = attempt(*arguments)
        edit(passed / "fixed.py", "== 3", "== 4")
        return found

    monkeypatch.setattr(PreparedCell, "attempt", attempt_and_edit)
    assert space.verify(passed).passed
    assert not is_unchanged(passed, ON_1)


@pytest.mark.skipif(sys.platform != "linux", reason="it builds an environment")
def test_an_environment_without_a_lock_always_runs(space, name):
    folder, python = space.case(name), str(space.python())
    space.record(folder)
    assert ran(env="current", python=python) == ran(env="current", python=python) != []
