"""No file is overwritten unseen, and no draft is left for good."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from harness import HarnessError
from harness.common.disk import check_output, replacing, write_atomically


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "issue.md"
    path.write_text("mine")
    return path


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_an_input_is_known_by_any_name(file, link):
    link(file, other := file.with_name("other"))
    for output, source in ((file, other), (other, file), (file, b"mine")):
        with pytest.raises(HarnessError, match=r"is an input.*another --markdown"):
            check_output(output, ["absent", source], "--markdown")
    check_output(file, [b"else", file.parent])


def test_standard_input_is_an_input(file):
    code = f"import harness.common.disk as d; d.check_output(d.Path({str(file)!r}), ['-'])"
    with file.open() as stdin:
        done = subprocess.run([sys.executable, "-c", code], stdin=stdin, capture_output=True)
    assert b"is an input" in done.stderr


def test_an_output_that_cannot_be_written_is_refused_before_the_work(file):
    for output, problem in ((file.parent, "is a folder"), (file / "a", "not a writable folder")):
        with pytest.raises(HarnessError, match=problem):
            check_output(output, [])


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_link_is_written_through(file, link):
    link(file, other := file.with_name("other"))
    with replacing(other) as draft:
        draft.write_text("new")
    assert (file.read_text(), other.samefile(file)) == ("new", True)
    assert sorted(os.listdir(file.parent)) == ["issue.md", "other"]


def test_a_killed_run_s_draft_is_removed_and_a_living_one_s_is_not(file):
    code = (
        "import os, harness.common.disk as d\n"
        f"with d.replacing(d.Path({str(file)!r})): os.kill(os.getpid(), 9)"
    )
    subprocess.run([sys.executable, "-c", code], check=False)
    (abandoned,) = file.parent.glob(".*")
    (users := file.with_name(".notes.tmp")).touch()
    with replacing(file.with_name("a")) as living, replacing(file.with_name("b")):
        assert (abandoned.exists(), living.exists(), users.exists()) == (False, True, True)
    assert file.read_text() == "mine"


def test_writers_do_not_sweep_each_other_s_drafts(tmp_path):
    def write(number):
        with replacing(tmp_path / str(number % 5)) as draft:
            draft.write_text("whole")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, range(400)))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["whole"] * 5


def test_a_long_name_can_be_written(tmp_path):
    write_atomically(path := tmp_path / ("错" * 80), "text")
    assert path.read_text() == "text"


@pytest.mark.parametrize("victim", ["matrix.yaml", "repros/total/broken.py"])
@pytest.mark.parametrize("command", ["env pack --output", "report -o", "record --results"])
def test_no_command_replaces_a_file_of_the_project(space, command, victim):
    space.case()
    before = Path(victim).read_bytes()
    assert victim in space.repro(*command.split(), victim, code=2).output
    assert Path(victim).read_bytes() == before


def test_results_replace_only_results(space):
    space.case()
    assert "not a results file" in space.pytest("--repro-results=matrix.yaml", "repros", code=4)
    for _ in range(2):
        space.repro("record", "--results=last")
    assert "is an input" in space.repro("report", "last", "-o", "last", code=2).output
