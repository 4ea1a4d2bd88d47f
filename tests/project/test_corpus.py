"""A case folder works as it does in place, and no case is left out in silence."""

import os
import shlex
import shutil
import subprocess

import pytest
import toy
from checkout import FORMATS
from workspace import PYTEST, edit

import harness
from harness.project.corpus import load_cases
from harness.project.matrix import load_matrix
from harness.project.records import RecordStore


def is_fresh(folder):
    (case,) = harness.cases(folder)
    return all(record.is_of(case) for record in RecordStore().read(case))


def test_the_whole_folder_travels_and_is_exported(space):
    uses = "import subprocess\nopen('.toyrc'), open('out/a', 'w'), open('data/a')\n"
    folder = space.case(fixed=f"{uses}subprocess.run(['./tool'], check=True)\n{toy.FIXED}")
    (folder / ".toyrc").touch()
    (folder / "out").mkdir()
    (space.root / "shared").mkdir()
    (space.root / "shared/a").touch()
    (folder / "data").symlink_to("../../shared")
    shutil.copy(shutil.which("true"), folder / "tool")
    assert space.record(folder).fix == "holds"
    assert space.verify(folder).fixed.start == "forked"
    space.repro("export", folder, "-o", "exported")
    subprocess.run([space.python(), "fixed.py"], cwd="exported", check=True)


@pytest.mark.parametrize("written_by", ["this version", "format 1"])
def test_litter_notes_and_line_endings_void_no_record(space, written_by):
    folder = shutil.copytree(FORMATS / "1/toy/repros/with-files", space.root / "repros/with-files")
    if written_by == "this version":
        (folder / "recorded.yaml").unlink()
        space.record(folder)
        (folder / "NOTES.md").write_text("Changed.")
        (folder / "README.txt").write_text("New.")
    for name in ("broken.py~", ".fixed.py.swp", "#fixed.py#", "fixed.py.bak", ".DS_Store"):
        (folder / name).write_text("litter")
    (folder / ".#fixed.py").symlink_to("someone@somewhere")
    (folder / "in.csv").write_bytes(b"a,b\n1,2\n")
    assert is_fresh(folder)
    (folder / "in.csv").write_bytes(b"a,b\n1,3\n")
    assert not is_fresh(folder)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("case.yaml", "timeout: 30", "timeout: 31"), (".toyrc", "x", "y"), ("notes.md", "x", "y")],
)
def test_what_can_change_a_verdict_voids_the_record(space, name, old, new):
    folder = space.case(fixed=f"open('notes.md')\n{toy.FIXED}", extra="timeout: 30\n")
    for each in (".toyrc", "notes.md"):
        (folder / each).write_text("x")
    space.record(folder)
    edit(folder / name, old, new)
    assert not is_fresh(folder)
    assert "Recorded 1 of 1" in space.repro("record", "--env=toy-1.0", "--stale").output


def test_every_case_is_run_or_named_by_pytest_and_the_commands(space):
    space.case("good")
    (space.case("yml") / "case.yaml").rename(space.root / "repros/yml/case.yml")
    space.case("linked").rename(space.root / "elsewhere")
    (space.root / "repros/linked").symlink_to("../elsewhere")
    (space.case("loop") / "again").symlink_to("..")
    (space.case("dangling") / "data").symlink_to("gone")
    for script in space.case("empty").glob("*.py"):
        script.unlink()
    space.case("two\nlines")
    outputs = (
        space.repro("record", "--env=toy-1.0", code=1).output,
        space.pytest("repros", "--repro-env=toy-1.0", "-v", code=1),
    )
    for output in outputs:
        for words in (
            *("elsewhere", "rename it to case.yaml", "links to a folder that holds it"),
            *("is a broken link", "has no broken.py", "control character"),
        ):
            assert words in output
    assert "Cases checked: 7. Problems: 5." in space.repro("check", code=1).output


def test_an_unreadable_file_is_named_without_a_traceback(space):
    space.case("good")
    (space.case("closed") / "data").touch(0)
    powerless = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.geteuid() == 0)
    command = [*powerless, *PYTEST, "repros", "--repro-env=toy-1.0"]
    output = subprocess.run(command, capture_output=True, text=True).stdout
    assert "1 passed, 1 error" in output
    assert "closed/data: cannot be read" in space.latest_run()["problems"][0]


@pytest.mark.parametrize("name", ["shape[0]", "a::b", "-k it's $(x)", "50% #1&2"])
def test_an_odd_folder_name_can_be_recorded_and_rerun(space, name):
    space.case("other")
    result = space.record(space.case(name))
    assert "1 passed in" in space.pytest(*shlex.split(result.rerun)[-2:])
    assert space.latest_run()["cells"][0]["case"] == f"toy/{name}"


def test_a_script_in_another_encoding_is_read_as_python_reads_it(space):
    folder = space.case()
    (folder / "broken.py").write_bytes(f"# coding: gbk\n# 求和\n{toy.BROKEN}".encode("gbk"))
    space.repro("record", "--env=toy-1.0")
    assert "# 求和" in space.latest_run()["cases"]["toy/total"]["broken"]
    assert "-# 求和" in space.repro("match", "-", input="cannot total a set").output
    space.repro("check")


def test_a_duplicate_id_is_an_error_that_spares_the_first(space):
    space.case("a/total")
    space.case("b/total")
    cases, problems = load_cases([space.root], load_matrix(space.matrix))
    assert [case.id for case in cases] == ["toy/total"]
    assert "duplicate id toy/total" in str(problems[0])
