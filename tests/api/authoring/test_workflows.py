"""repro new, check and export."""

import os
import shutil
import subprocess
import sys

import pytest
import toy
from workspace import edit

import harness
from harness.api.authoring.propose import propose_symptom
from harness.api.authoring.script_checks import check_scripts
from harness.execution.running.job import Observation, Raised


def test_from_a_failing_script_to_a_checked_case(space):
    space.case("known")
    (space.root / "bug.py").write_text(f"import toy_plot\n{toy.BROKEN}")
    output = space.repro("new", "repros/sets", "--script=bug.py", "--env=toy-1.0").output
    assert "raises TypeError with toy cannot total a set" in output
    assert "toy/known already matches" in output
    folder = space.root / "repros/sets"
    assert space.cell(folder).case.spec.needs == ("toy-plot",)
    problems = space.repro("check", folder, code=1).output
    assert "still says TODO" in problems
    assert "no recorded cell" in problems
    edit(folder / "case.yaml", "TODO ", "")
    edit(folder / "fixed.py", "{1, 2}", "[1, 2]")
    space.repro("record", folder, "--env=toy-1.0")
    space.repro("check", folder)
    edit(folder / "case.yaml", "toy cannot", "cannot")
    assert "record is older than the scripts" in space.repro("check", folder, code=1).output


@pytest.mark.parametrize(
    ("failing", "twin"),
    [
        (toy.BROKEN, "raising"),
        ("import toy\nprint('Error: the shard ' + 'file is unreadable')\n", "printing"),
        ("import toy\nraise OSError('the shard ' + 'file is unreadable')\n", "printing"),
    ],
)
def test_new_does_not_take_a_warning_on_the_way_for_the_error(space, failing, twin):
    space.case("raising")
    space.case("printing", symptom="prints: shard file is unreadable")
    space.case("on-the-way", symptom="prints: no compiler cache was found")
    (space.root / "bug.py").write_text(f"print('no compiler ' + 'cache was found')\n{failing}")
    draft = harness.new("repros/draft", harness.Options(env="toy-1.0"), script="bug.py")
    assert [case.id for case in draft.alike] == [f"toy/{twin}"]


def test_new_works_without_a_script_and_overwrites_nothing(space):
    space.repro("new", "repros/blank", "--title", "a: b # c")
    assert space.cell(space.root / "repros/blank").case.spec.title == "a: b # c"
    assert "already exists" in space.repro("new", "repros/blank", code=2).output


def test_new_takes_the_matrix_above_its_folder_and_not_a_neighbour_s(space):
    other = space.root / "another-project"
    shutil.copytree(space.case(), other / "case")
    (other / "matrix.yaml").write_text("frameworks: {numpy: {releases: [1.26.4]}}")
    space.repro("new", "my-cases/blank")
    assert "framework: toy" in (space.root / "my-cases/blank/case.yaml").read_text()


def test_new_refuses_a_script_that_does_not_fail(space):
    (space.root / "fine.py").write_text(toy.FIXED)
    assert "shows no error" in space.repro("new", "repros/x", "--script=fine.py", code=2).output
    assert not (space.root / "repros/x").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cannot open the shard file /tmp/x1/a.bin at 0x7f00ab", "cannot open the shard file"),
        (
            "\n----\n- Kernel build failed:\n----\nshape [2, 3] does not fit the kernel",
            "does not fit the kernel",
        ),
        ("(InvalidArgument) The shape is not divisible.", "The shape is not divisible"),
        ("Unsupported op kernel found on GPU", "Unsupported op kernel found on"),
    ],
)
def test_the_proposed_symptom_is_the_stable_part(text, message):
    seen = Observation("fresh", exit_code=1, raised=Raised(("builtins.OSError",), text))
    assert propose_symptom(seen, "").message == message


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ({"symptom": "raises: Exception"}, "case.yaml:7: `raises Exception` is so loose"),
        ({"symptom": "{raises: TypeError, pattern: '.*'}"}, "so loose"),
        ({"symptom": "prints: error"}, "so loose"),
        (
            {"broken": "raise TypeError('toy cannot total a set')"},
            "broken.py:1: the script produces",
        ),
        ({"broken": "m = 'it went badly'\nprint(m)", "symptom": "prints: went badly"}, "produces"),
        ({"broken": "import os\nos.abort()", "symptom": "signal: SIGABRT"}, "produces"),
        ({"broken": f"# a comment\n{toy.FIXED}"}, "differ in nothing"),
        ({"fixed": "import toy\ntoy.total([1])\nassert True"}, "checks nothing"),
        ({"broken": "toy.set_device('gpu')"}, "names a device"),
        ({"broken": "set_context(device_target='Ascend')"}, "names a device"),
        ({"broken": "import harness.execution.plan"}, "imports the harness"),
        ({"broken": "pass\nif (x := 1): pass"}, "broken.py:2: syntax too new for Python 3.7"),
        ({"broken": "print(f'{x=}')"}, "syntax too new"),
        ({"broken": "def ("}, "broken.py:1: "),
    ],
)
def test_check_finds_what_makes_a_case_worthless(space, case, words):
    (problem,) = check_scripts(space.cell(space.case(**case)).case, (3, 7))
    assert words in str(problem)


@pytest.mark.parametrize(
    "case",
    [
        {},
        {"broken": toy.FIXED, "extra": "fixed: {env: {FLAG: 0}}\n"},
        {
            "broken": "assert x == 1, 'wrong sum'",
            "symptom": "{raises: AssertionError, message: wrong sum}",
        },
        {"broken": "print(f'{x == 1} {y!r}')"},
    ],
)
def test_check_accepts_sound_cases(space, case):
    assert not list(check_scripts(space.cell(space.case(**case)).case, (3, 7)))


def test_an_unconfirmed_case_needs_no_record_until_it_is_confirmed(space):
    folder = space.case(extra="unconfirmed: never seen\n")
    space.repro("check")
    space.record(folder)
    assert "remove `unconfirmed`" in space.repro("check", code=1).output


def test_an_export_runs_in_an_empty_virtual_environment(space):
    fixed = f"import os\nassert os.environ['FLAG'] == '$(a b)'\n{toy.FIXED}"
    folder = space.case(fixed=fixed, extra="fixed: {env: {FLAG: $(a b)}}\n")
    space.repro("record", "--env", "all")
    space.repro("export", folder, "-o", "out")
    assert "toy==1.0" in (space.root / "out/requirements.txt").read_text()
    assert "`toy-2.0` on cpu" in (space.root / "out/README.md").read_text()
    variables = os.environ | {"PYTHON": sys.executable}
    done = subprocess.run(["sh", "out/run.sh"], env=variables, capture_output=True, text=True)
    assert "broken.py exited with 1\nfixed.py exited with 0" in done.stdout, done.stderr
    assert "toy cannot total a set" in done.stderr


def test_only_a_shipped_case_needs_its_kind_and_chinese(space, monkeypatch):
    space.case(extra="unconfirmed: Never seen.\nzh: {title: 标题, cause: 原因, fix: 修复}\n")
    assert "shipped" not in str(harness.check().problems)
    monkeypatch.setattr(harness.common.paths, "SHIPPED", space.root)
    assert "needs `kind`, `zh.unconfirmed`" in str(harness.check().problems)
