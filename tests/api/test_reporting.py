"""What the report shows, and what it refuses to overwrite."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from report_project import (
    add_recorded_case,
    enter_empty_project,
    index,
    report,
    shown_after_refresh,
)
from report_samples import (
    CASE,
    cell,
    embedded,
    embedded_cells,
    embedded_evidence,
    info,
    run,
    save,
)

from harness import Options
from harness.api import reporting
from harness.common import paths
from harness.presentation.page import document
from harness.verdicts.results.journal import read_runs

PAGE = Path(document.__file__).parent


@pytest.fixture(autouse=True)
def empty_project(tmp_path, monkeypatch):
    enter_empty_project(tmp_path, monkeypatch)


@pytest.fixture
def project():
    return add_recorded_case()


def test_with_no_runs_the_records_are_shown_and_called_so(project):
    result = report()
    assert "the records" in result.output
    assert embedded(index())["isRecords"]
    assert [each["env"] for each in embedded_cells(index())] == ["paddle-3.0.0", "paddle-3.1.1"]


def test_runs_come_before_records_unless_records_are_asked_for(project):
    save(Path("reports/runs"), run(1, cell()))
    report()
    assert not embedded(index())["isRecords"]
    report("--records-only")
    assert embedded(index())["isRecords"]


def test_a_damaged_file_is_named_and_the_others_merge(project):
    save(Path("in"), run(1, cell()))
    Path("in/torn.json").write_text('{"format": 1, "cel')
    result = report("in", "--output", "page.html")
    page = Path("page.html").read_text("utf-8")
    assert result.exit_code == 0
    assert "torn.json" in result.stderr
    assert "torn.json" in embedded(page)["problems"][0]
    assert [each.get("recorded") for each in embedded_cells(page)] == [None, True]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.json"], "no usable results"),
        (["--output", "repros"], "is a folder"),
        (["--output", "run.json"], "looks like a results file"),
        (["--output", str(PAGE / "out.html")], "installed package"),
        (["a.json", "--records-only"], "not both"),
    ],
)
def test_bad_arguments_get_a_clear_error(project, arguments, message):
    result = report(*arguments)
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
@pytest.mark.parametrize("name", ["in/run-01.json", "matrix.yaml", f"repros/{CASE}/recorded.yaml"])
def test_the_page_never_overwrites_a_file_that_it_is_made_from(project, name, link):
    save(Path("in"), run(1, cell()))
    before = Path(name).read_bytes()
    link(Path("page.html"), name)
    result = report("in", "--output", "page.html")
    assert (result.exit_code, Path(name).read_bytes()) == (2, before)
    assert "is an input" in result.stderr


def test_a_results_file_of_any_name_is_not_its_own_output(project):
    Path("results.txt").write_text(run(1, cell()).model_dump_json())
    assert "is an input" in report("results.txt", "--output", "./results.txt").stderr
    assert report("results.txt", "--output", "page.html").exit_code == 0


def test_a_short_run_lies_over_the_records_of_every_release(project):
    save(Path("reports/runs"), run(1, cell(error="absent", fingerprint=project)))
    assert shown_after_refresh() == [("ran", False), ("ran", True)]
    (releases,) = embedded(index())["cases"][0]["releases"]
    assert (releases["not_needed"], releases["verified"]) == (["3.0.0"], ["3.1.1"])
    Path("site", CASE).mkdir(parents=True)
    Path("repros", CASE, "recorded.yaml").rename(Path("site", CASE, "recorded.yaml"))
    assert shown_after_refresh() == [("ran", False)]
    assert shown_after_refresh(records="site") == [("ran", False), ("ran", True)]
    Path("site", CASE, "recorded.yaml").unlink()
    assert shown_after_refresh(records="site") == [("ran", False)]


def test_a_run_of_another_case_leaves_every_case_on_the_page(project):
    save(Path("in"), run(1, cell(case="paddle/other")))
    report("in")
    assert [each["case"] for each in embedded(index())["profiles"]] == [CASE, "paddle/other"]


def test_editing_a_script_makes_its_runs_and_records_stale(project):
    save(Path("reports/runs"), run(1, cell(fingerprint=project)))
    shown_after_refresh()
    Path("repros", CASE, "fixed.py").write_text("raise SystemExit(1)\n")
    assert shown_after_refresh() == [("stale", False), ("stale", True)]
    report("--records-only")
    (case,) = embedded(index())["cases"]
    assert ([each["status"] for each in case["cells"]], case["releases"]) == (["stale"] * 2, [])


def test_a_case_that_ran_outside_the_project_is_shown_as_its_own_folder_has_it(project):
    folder = Path(shutil.copytree(Path("repros", CASE), "mine/bad-shape"))
    (folder / "fixed.py").write_text("mine = 1\n")
    save(Path("reports/runs"), run(1, cases={CASE: info(path=str(folder))}))
    shown_after_refresh()
    assert "+mine = 1" in embedded(index())["cases"][0]["diff"]


def test_a_record_names_its_companion_as_the_lock_has_it(tmp_path):
    folder = paths.SHIPPED / "repros/paddle/logwriter-mode-removed"
    report("--cases", str(folder), "--output", "index.html")
    by_env = {each["env"]: each.get("companions") for each in embedded_cells(index(tmp_path))}
    assert by_env["paddle-2.3.0"] == "visualdl 2.3.0"
    assert by_env["paddle-3.3.1"] not in (None, "visualdl 2.3.0")


def test_reporting_and_matching_need_no_build_tools_or_locks(project):
    code = (
        "import sys; sys.modules.update(fcntl=None, uv=None, rattler=None)\n"
        "from harness.frontends.cli import repro\n"
        "repro(['report'], standalone_mode=False); repro(['match', '-'])"
    )
    text = "ValueError: the shape attribute is invalid"
    done = subprocess.run([sys.executable, "-c", code], input=text, capture_output=True, text=True)
    assert CASE in done.stdout, done.stderr


def both_pages():
    """The data of a refresh and of `repro report`, after checking that they are the same."""
    shown_after_refresh()
    refreshed = embedded(index())
    report()
    assert embedded(index()) == refreshed
    return refreshed


@pytest.mark.parametrize(
    ("path", "host", "stays"),
    [
        ("repros/paddle/gone", "lab", True),
        ("repros/paddle/gone", platform.node(), False),
        ("scratch/gone", platform.node(), False),
        ("/elsewhere/gone", platform.node(), False),
        ("/elsewhere/gone", "lab", True),
    ],
)
def test_a_deleted_case_leaves_the_page_but_another_machines_stays(project, path, host, stays):
    gone = cell(case="paddle/gone", host=host)
    save(Path("reports/runs"), run(1, gone, cases={gone.case: info(path=path)}))
    assert [case["id"] for case in both_pages()["cases"]] == [CASE, *[gone.case] * stays]
    report("reports/runs")
    assert len(embedded(index())["cases"]) == 2


def test_a_case_that_another_host_ran_earlier_stays(project):
    for number, host in enumerate(["lab", platform.node()], start=1):
        gone = cell(case="paddle/gone", host=host)
        save(Path("reports/runs"), run(number, gone, cases={gone.case: info(path="repros/gone")}))
    assert [case["id"] for case in both_pages()["cases"]] == [CASE, "paddle/gone"]


@pytest.mark.parametrize("path", ["other", ".", "../other", "moved/other"])
def test_a_case_stays_if_it_is_anywhere_in_the_project(project, path):
    shutil.copytree(Path("repros", CASE), "mine/other")
    other = cell(case="paddle/other", host=platform.node())
    save(Path("reports/runs"), run(1, other, cases={other.case: info(path=path)}))
    assert [case["id"] for case in both_pages()["cases"]] == [CASE, other.case]


@pytest.mark.parametrize("passed", [True, False])
def test_a_deleted_case_is_named_if_it_had_failed(project, passed):
    fix = "holds" if passed else "fails"
    gone = cell(case="paddle/gone", host=platform.node(), fix=fix, passed=passed)
    save(Path("reports/runs"), run(1, gone, cases={gone.case: info(path="repros/gone")}))
    page = both_pages()
    assert [case["id"] for case in page["cases"]] == [CASE]
    named = [problem.partition(" when")[0] for problem in page["problems"]]
    assert named == ([] if passed else ["paddle/gone did not pass"])
    save(Path("reports/runs"), run(2, cell()))
    assert both_pages()["problems"] == []


@pytest.mark.parametrize(
    "name", ["names/paddle.xz", "behaviour/paddle/1_2.json", "toolkits/kit/compat.json"]
)
def test_the_page_never_overwrites_an_index_or_a_measurement(project, name):
    Path(name).parent.mkdir(parents=True)
    Path(name).write_text("kept")
    Path("link.html").symlink_to(name)
    for output in (name, "link.html"):
        assert report("--records-only", "-o", output).exit_code == 2
    assert Path(name).read_text() == "kept"


def test_only_a_page_that_exists_is_refreshed_and_its_fault_is_a_warning(
    project, monkeypatch, caplog
):
    reporting.refresh_if_present(Options())
    assert not Path("reports").exists()
    report()
    monkeypatch.setattr(reporting, "assemble", lambda *_: 1 / 0)
    reporting.refresh_if_present(Options())
    assert "the report was not refreshed" in caplog.text


def test_a_page_of_chosen_results_is_not_replaced_by_the_usual_one(project):
    save(Path("lab"), run(1, cell(device="gpu")))
    for choice in ("lab", "--records-only"):
        report(choice)
        chosen = Path("reports/index.html").read_bytes()
        reporting.refresh_if_present(Options())
        assert Path("reports/index.html").read_bytes() == chosen


def test_a_case_that_is_deleted_after_a_refresh_leaves_the_cache_too(project):
    here = cell(host=platform.node())
    save(Path("reports/runs"), run(1, here, cases={CASE: info(path=f"repros/{CASE}")}))
    assert len(both_pages()["cases"]) == 1
    shutil.rmtree(Path("repros", CASE))
    assert both_pages()["cases"] == []


@pytest.mark.parametrize("cells", [[], [cell()]])
@pytest.mark.parametrize("mend", ["edit", "delete"])
def test_a_malformed_case_is_named_until_it_is_mended(project, cells, mend):
    file = Path(shutil.copytree(Path("repros", CASE), "repros/paddle/b"), "case.yaml").resolve()
    text = file.read_text()
    file.write_text("[")
    save(Path("reports/runs"), run(1, *cells, problems=[f"{file}:1: is not YAML", "a worker died"]))
    assert str(file) in both_pages()["problems"][0]
    file.write_text(text) if mend == "edit" else shutil.rmtree(file.parent)
    page = both_pages()
    assert page["problems"] == []
    assert [each["problems"] for each in page["doubtfulRuns"]] == [["a worker died"]]


def test_another_machines_malformed_case_is_named_until_it_has_run(project):
    save(Path("reports/runs"), run(1, problems=["/ci/cases/b/case.yaml:1: is not YAML"]))
    save(Path("reports/runs"), run(2, cell()))
    assert len(both_pages()["doubtfulRuns"]) == 1
    save(Path("reports/runs"), run(3, cases={"paddle/b": info(path="cases/b")}))
    assert both_pages()["doubtfulRuns"] == []


def test_a_second_folder_with_one_id_is_named(project):
    save(Path("reports/runs"), run(1, cell()))
    both_pages()
    shutil.copytree(Path("repros", CASE), "repros/zoo/bad-shape")
    for _ in range(2):
        (problem,) = both_pages()["problems"]
        assert f"duplicate id {CASE}" in problem


@pytest.mark.parametrize("order", [1, -1])
def test_two_results_files_with_one_id_both_count(project, order):
    whole = run(1, cell(host="a"), cell("paddle-3.1.1", host="a"))
    other = run(2, cell(fix="fails", host="b"), partial=True).model_copy(update={"id": whole.id})
    early = run(1, whole.cells[0], partial=True)
    for name, each in zip("abc", [whole, other, early][::order], strict=True):
        save(Path("reports/runs", name), each)
    page = both_pages()
    assert page["cases"][0]["cells"][0]["status"] == "conflict"
    assert [each["started"] for each in page["doubtfulRuns"]] == [other.started]
    assert read_runs([Path("reports/runs")]) == ([whole, other], [])


def test_a_records_rerun_command_is_for_the_projects_root(project, monkeypatch):
    root = Path.cwd()
    monkeypatch.chdir("repros/paddle")
    report()
    (result,), _ = embedded_evidence(index(root / "reports"))
    assert result["rerun"].endswith(f" repros/{CASE} --repro-env=paddle-3.0.0")
