"""pytest, run as a user runs it."""

import json
import re
import socket
import subprocess
import sys
from xml.etree import ElementTree

import pytest
import toy
from pseudo_terminal import on_terminal, screen
from wcwidth import wcswidth
from workspace import PYTEST, edit


def test_a_recorded_matrix_passes_and_ends_with_a_table(space):
    space.case("求和 total")
    space.repro("record", "--env", "all")
    output = space.pytest("repros", "--repro-env", "all", "--repro-results", "out.json")
    assert re.search(r"toy on cpu +1\.0 +2\.0\n求和 total +R\+ +A\+\n", output)
    run = json.loads((space.root / "out.json").read_bytes())
    assert run == space.latest_run()
    assert (run["format"], run["partial"]) == (1, False)
    first = run["cells"][0]
    assert (first["case"], first["error"], first["fix"]) == (
        "toy/求和 total",
        "reproduced",
        "holds",
    )
    assert run["packages"][first["packages"]]["gear"] == "1.0"
    assert (space.root / "reports/index.html").exists()


def test_three_kinds_of_damage_give_three_messages(space, own_cache):
    symptom, fix = space.case("symptom"), space.case("fix")
    space.repro("record", "--env", "toy-1.0")
    edit(symptom / "case.yaml", "cannot total", "will not total")
    edit(fix / "fixed.py", "== 3", "== 4")
    output = space.pytest("repros", "--repro-env=toy-1.0", code=1)
    assert "broken.py fails, but no symptom matches: toy/symptom" in output
    assert "| TypeError: toy cannot total a set" in output
    assert "the fix stopped working: toy/fix" in output
    assert "repro record repros/fix --env=toy-1.0" in output
    edit(space.matrix, "== 3", "== 4")
    damaged = space.pytest("repros", "--repro-env=toy-1.0", code=1)
    assert "toy-1.0 failed its health check" in damaged
    assert "2 errors" in damaged
    assert not re.search(r"harness/\w+.*\.py", output + damaged)


def test_one_bad_case_does_not_stop_the_others(space):
    space.case("bad", extra="timout: 3\n")
    space.case("good")
    output = space.pytest("repros", "--repro-env=toy-1.0", code=1)
    assert "bad/case.yaml:9: unknown key `timout`" in output
    assert "1 passed, 1 error" in output


def test_a_bad_matrix_or_option_is_said_once(space):
    space.case("a"), space.case("b")
    assert "known environments: toy-1.0" in space.pytest("repros", "--repro-env=x", "-n2", code=4)
    edit(space.matrix, "releases", "release")
    output = space.pytest("repros", code=2)
    assert "did you mean `releases`" in output
    assert "1 error" in output


def test_a_run_in_which_no_cell_ran_is_not_green(space):
    space.case(extra="only: {versions: '<2', reason: removed in 2}\n")
    output = space.pytest("repros", "-rs", code=5)
    assert "No cell ran" in output
    assert "case.yaml:1: inapplicable: removed in 2" in output


def test_selecting_stopping_and_rerunning(space):
    hostile = "print('\\x1b[2J<b>&\\x00')\nraise ValueError('\\x1b]0;title\\x07<i>\\x08')"
    space.case("a-bad", fixed=hostile)
    space.case("b-good", extra="tags: [sums]\n")
    run = ("repros", "--repro-env=toy-1.0")
    output = space.pytest(*run, "-x", "--junitxml=junit.xml", code=1)
    assert "Partial run: 1 of 2" in output
    assert "\x1b" not in output
    assert "<i>\\x08" in ElementTree.parse(space.root / "junit.xml").find(".//failure").text
    assert "collected 1 item" in space.pytest(*run, "--lf", code=1)
    assert "1 passed, 1 deselected" in space.pytest(*run, "-k", "sums")
    assert "1 passed" in space.pytest("repros/b-good/case.yaml::b-good[toy-1.0-cpu]", run[1])


def test_collecting_builds_and_writes_nothing(space, own_cache):
    space.case()
    output = space.pytest("repros", "--repro-env=all", "--collect-only", "-q")
    assert "repros/total/case.yaml::total[toy-1.0-cpu]" in output
    assert not own_cache.exists()
    assert not (space.root / "reports").exists()


def test_workers_run_the_same_ids_and_the_controller_announces_builds(space, own_cache):
    for name in "abc":
        space.case(name)
    space.repro("record", "--env", "all", "-n", "2")
    space.repro("env", "prune", "all")
    output = space.pytest("repros", "--repro-env=all", "-n2", "-v")
    passed = re.findall(r"PASSED (\S+)", output)
    ids = [f"repros/{n}/case.yaml::{n}[toy-{v}-cpu]" for n in "abc" for v in ("1.0", "2.0")]
    assert sorted(passed) == ids
    assert "EnvironmentScheduling" in output
    assert "downloading up to" in output
    assert len(space.latest_run()["cells"]) == 6


def test_a_remote_worker_returns_its_results(space):
    space.case()
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    serve = [sys.executable, "-u", "-m", "execnet.script.socketserver", address]
    with subprocess.Popen(serve, stdout=subprocess.PIPE) as server:
        try:
            server.stdout.readline()
            space.pytest(
                "repros", "--repro-env=toy-1.0", "-d", f"--tx=socket={address}//chdir={space.root}"
            )
        finally:
            server.kill()
    assert [cell["error"] for cell in space.latest_run()["cells"]] == ["reproduced"]


def test_a_local_worker_in_a_folder_of_its_own_returns_its_results(space):
    space.case()
    space.pytest("repros", "--repro-env=toy-1.0", "-d", f"--tx=popen//chdir={space.root}")
    assert [cell["error"] for cell in space.latest_run()["cells"]] == ["reproduced"]


def test_a_c_locale_changes_nothing(space, monkeypatch):
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    space.case("求和", broken="print('出错了')", symptom="prints: 出错了")
    done = subprocess.run([sys.executable, "-m", "harness", "record"], capture_output=True)
    assert done.returncode == 0, done.stderr
    space.pytest("repros")
    cell = space.latest_run()["cells"][0]
    assert (cell["case"], cell["error"], cell["broken"]["start"]) == (
        "toy/求和",
        "reproduced",
        "forked",
    )


def test_the_plugin_does_nothing_in_a_project_without_cases(space):
    (space.root / "case.yaml").write_text("someone: else's")
    (space.root / "test_it.py").write_text(
        "import sys\n"
        "def test_it():\n"
        "    assert not {'pydantic', 'yaml', 'harness.execution.plan'} & set(sys.modules)\n"
    )
    assert "results of the cases" not in space.pytest() + space.pytest("-n1")
    assert not (space.root / "reports").exists()


def test_a_hang_is_a_symptom(space):
    folder = space.case(
        "hang", "import toy, time\ntime.sleep(600)", toy.FIXED, "timeout: 3\n", "hangs: true"
    )
    assert space.verify(folder).symptom == "hangs"


def test_a_folder_named_like_a_node_id_is_collected_without_its_neighbours(space):
    space.case("batch[0]/wanted")
    space.case("other")
    collected = space.pytest("--co", "-q", "repros/batch[0]/wanted")
    assert re.findall(r"case\.yaml::(\S+)", collected) == ["wanted[toy-2.0-cpu]"]


@pytest.mark.parametrize("workers", ["0", "2"])
def test_a_green_run_of_many_cases_fits_one_screen(space, workers):
    for number in range(11):
        space.case(f"case-{number}")
    output = space.pytest("repros", "--repro-env=toy-1.0", "-n", workers)
    assert len(output.splitlines()) <= 24
    assert "case.yaml" not in output
    assert re.search(r"toy-1\.0 +11 +11 +0\n", output)


def test_the_answer_stands_right_under_its_heading(space):
    space.case()
    output = space.pytest("repros", "--repro-env=toy-1.0")
    assert re.search("\n=+ results of the cases =+\nEvery cell that ran passed", output)


def test_the_summary_follows_the_locale_and_pytests_colours(space, monkeypatch):
    space.case(fixed="raise KeyError")
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.setenv("COLUMNS", "80")
    output = space.pytest("repros", "--repro-env=toy-1.0", "--color=yes", "-n1", code=1)
    assert "\x1b[31m  toy/total（1.0）：修复方法无效" in output
    assert wcswidth(re.search("=+ 案例的运行结果 =+", output)[0]) == 80


def test_workers_give_a_bad_matrix_the_same_exit_code(space):
    space.case("a"), space.case("b")
    edit(space.matrix, "releases", "release")
    assert "did you mean `releases`" in space.pytest("repros", "-n2", code=2)


def test_a_first_run_with_workers_leaves_no_bar_on_a_terminal(space, own_cache):
    space.case()
    code, written = on_terminal([*PYTEST, "repros", "--repro-env=toy-1.0", "-n", "auto"])
    assert code == 0
    assert "Every cell that ran passed (1)." in screen(written)
    assert not [line for line in screen(written) if "so far" in line]
    assert [line for line in screen(written) if line.startswith("To build in")]


def test_an_option_without_its_prefix_gets_a_hint_unless_the_project_has_it(space):
    space.case()
    output = space.pytest("repros", "--env", "all", "--device=cpu", code=4)
    assert "repro-harness: write --repro-device for --device, and --repro-env for --env" in output
    (space.root / "conftest.py").write_text(
        "def pytest_addoption(parser):\n    parser.addoption('--env')"
    )
    (space.root / "test_it.py").write_text(
        "def test_it(pytestconfig):\n    assert pytestconfig.getoption('env') == 'staging'"
    )
    assert "1 passed" in space.pytest("test_it.py", "--env", "staging")
    assert "--repro-env" not in space.pytest("test_it.py", "--env=staging", "--typo", code=4)
