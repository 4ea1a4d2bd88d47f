"""A team's own repository: `extends: shipped`, case ids, `repro run` and CI."""

import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import toy
from checkout import CHECKOUT

import harness
from harness import EnvKey, HarnessError, Options
from harness.common import paths
from harness.project.editing import with_releases
from harness.project.matrix import load_matrix

SHIPPED = load_matrix(paths.SHIPPED / "matrix.yaml")
FLUID = "paddle/fluid-module-removed"
SCRIPTS = CHECKOUT / ".github"


def collected(*arguments, code=0):
    command = [sys.executable, "-m", "harness", "run", "--collect-only", "-q", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == code, done.stdout + done.stderr
    return re.findall(r"::(.+)\[(.+)\]", done.stdout), done.stderr


def test_extending_adds_to_the_shipped_matrix_and_cases(space):
    paddle = "  PaddlePaddle:\n    releases: {3.3.1.0: {python: '3.12'}, 3.1.0: }\n"
    space.matrix.write_text(f"extends: Shipped\n{toy.MATRIX}{paddle}")
    space.case()
    matrix = load_matrix(space.matrix)
    assert set(matrix.frameworks["paddle"].versions) == {
        *SHIPPED.frameworks["paddle"].versions,
        "3.1.0",
    }
    newest = EnvKey("paddle", "3.3.1")
    assert matrix.build(newest) == SHIPPED.build(newest).model_copy(update={"python": "3.12"})
    assert matrix.frameworks["mindspore"] == SHIPPED.frameworks["mindspore"]
    assert set(matrix.spec.pass_env) == {"TOY_*", *SHIPPED.spec.pass_env}
    assert {"toy/total", FLUID} <= {case.id for case in harness.cases()}
    assert [case.id for case in harness.cases("repros")] == ["toy/total"]
    cells = dict(collected()[0])
    assert (cells["total"], cells["fluid-module-removed"]) == ("toy-2.0-cpu", "paddle-3.3.1-cpu")


def test_one_line_is_a_whole_matrix_and_can_adopt_a_release(space):
    space.matrix.write_text("extends: shipped  # ours\n")
    matrix = load_matrix(space.matrix)
    releases = matrix.frameworks["paddle"].releases
    grown = matrix.with_framework("paddle", releases=releases | {"9.0": releases["3.3.1"]})
    space.matrix.write_text(with_releases(grown, [EnvKey("paddle", "9.0")]))
    assert load_matrix(space.matrix).frameworks == grown.frameworks
    assert "# ours" in space.matrix.read_text()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("extends: other.yaml\n", r":1: `extends`.*shipped"),
        ("extends: shipped\nframeworks:\n  paddle:\n    nightly: {indx: x}\n", r":4: .*`index`"),
        ("extends: shipped\nframeworks:\n  paddle:\n    releases: [x]\n", r":4: .*not a version"),
    ],
)
def test_a_mistake_in_an_extending_matrix_has_its_own_line(space, text, words):
    space.matrix.write_text(text)
    with pytest.raises(HarnessError, match=words):
        load_matrix(space.matrix)


def test_records_and_locks_for_shipped_cases_stay_in_the_project(space, tmp_path, monkeypatch):
    shipped = tmp_path / "shipped"
    space.case(extra="fixed: {packages: [toy-plot==1.0, gear==1.0]}\n")
    (shipped / "repros").mkdir(parents=True)
    (space.root / "repros").rename(shipped / "repros/toy")
    space.matrix.rename(shipped / "matrix.yaml")
    space.matrix.write_text("extends: shipped\nframeworks: {toy: {releases: ['1.1']}}\n")
    monkeypatch.setattr(paths, "SHIPPED", shipped)
    before = sorted(shipped.rglob("*"))
    space.repro("record", "toy/total", "--env", "toy-1.1")
    assert sorted(shipped.rglob("*")) == before
    kept = sorted(each.name for each in (space.root / "records/toy/total").iterdir())
    assert kept == ["packages.lock", "recorded.yaml"]
    assert list(space.root.glob("locks/toy-1.1-*"))
    (cell,) = harness.verify(options=Options(env="toy-1.1")).cells
    assert (cell.passed, cell.expectation.basis) == (True, "its record")


def test_an_id_works_where_a_path_does(space):
    folder = space.case()
    assert [case.folder for case in harness.cases("toy/total")] == [folder]
    assert [case.id for case in harness.cases("PaddlePaddle/fluid-module-removed")] == [FLUID]
    assert "nearest case is named total" in space.repro("check", "toy/totl", code=2).output
    assert "is no case's id" in space.repro("check", "paddle/total", code=2).output
    assert "toy-2.0" in space.repro("env", "lock", "--cases", "toy/total").output


def test_pytest_takes_ids_and_its_junit_rows_say_what_happened(space, tmp_path):
    space.case(), space.case("other")
    junit = f"--junitxml={tmp_path / 'j.xml'}", "-o", "junit_logging=system-out"
    space.pytest("toy/total::total[toy-1.0-cpu]", "--repro-env=all", "-n1", *junit)
    (row,) = ElementTree.parse(tmp_path / "j.xml").iter("testcase")
    said = {each.get("name"): each.get("value") for each in row.iter("property")}
    assert said == {"error": "reproduced", "fix": "holds"}
    assert "error reproduced" in row.findtext("system-out")
    space.matrix.write_text("extends: shipped\nframeworks: {paddle: {releases: ['9.0']}}\n")
    assert "fluid-module-removed[paddle-9.0-cpu]" in space.pytest(FLUID, "--collect-only")


def test_run_uses_the_projects_matrix_and_leaves_out_what_it_lacks(space):
    assert "add `extends: shipped`" in collected(code=2)[1]
    space.matrix.write_text("frameworks: {paddle: {releases: [3.0.0]}}\n")
    cells, said = collected()
    assert {target for _, target in cells} == {"paddle-3.0.0-cpu"}
    assert "shipped cases are left out" in said
    assert collected(FLUID)[0] == [("fluid-module-removed", "paddle-3.0.0-cpu")]


def test_the_results_branch_carries_one_night_to_the_next(space, tmp_path):
    variables = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}

    def shell(folder, command):
        return subprocess.run(["bash", "-ec", command], cwd=folder, env=variables).returncode

    commit = "git -c user.name=a -c user.email=a@invalid commit -q --allow-empty -m a"
    assert shell(tmp_path, f"git init -q origin; cd origin; {commit}") == 0
    space.case()
    space.repro("record", "--reports", tmp_path / "incoming")
    (tmp_path / "incoming/last-builds.json").write_text("kept")
    recall, keep = SCRIPTS / "recall-results.sh", SCRIPTS / "keep-results.sh"
    for night in ("first", "second"):
        clone = f"git clone -q origin {night}; cd {night}"
        assert shell(tmp_path, f"{clone}; '{recall}' reports; '{keep}' ../incoming page.html") == 0
    assert os.listdir(tmp_path / "first/reports") == []
    assert (tmp_path / "second/reports/last-builds.json").read_text() == "kept"
    assert shell(tmp_path / "second", f"rm -rf ../origin; '{recall}' reports") != 0


@pytest.mark.parametrize(
    ("existing", "attention", "done"),
    [
        ("", "false", []),
        ("", "true", ["create"]),
        ("7", "true", ["edit", "reopen"]),
        ("7", "false", ["edit", "close"]),
    ],
)
def test_one_issue_is_open_while_a_night_needs_attention(tmp_path, existing, attention, done):
    (tmp_path / "gh").write_text(
        '#!/bin/bash\necho "$1 $2" >> calls\n'
        f'if [ "$2" = list ]; then echo {existing}; fi\n'
        'if [[ "$*" = *--body-file* ]]; then cat "${@: -1}"; fi\n'
    )
    (tmp_path / "gh").chmod(0o755)
    summary = "出错了 $(touch ran) `touch ran`"
    (tmp_path / "nightly.md").write_text(summary, "utf-8")
    links = ("REPORT_URL", "GITHUB_SERVER_URL", "GITHUB_REPOSITORY", "GITHUB_RUN_ID", "JOBS")
    variables = dict.fromkeys(links, "x") | {"NEEDS_ATTENTION": attention}
    body = subprocess.check_output(
        [SCRIPTS / "update-issue.sh", "nightly.md"],
        cwd=tmp_path,
        env=variables | {"PATH": f"{tmp_path}:{os.environ['PATH']}"},
        encoding="utf-8",
    )
    assert re.findall(r"issue (\w+)", (tmp_path / "calls").read_text()) == ["list", *done]
    assert (summary in body) == bool(done)
