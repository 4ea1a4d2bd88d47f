import json
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from click.testing import CliRunner
from report_samples import (
    CASE,
    HOSTILE,
    cell,
    embedded,
    embedded_cells,
    embedded_stderr,
    info,
    run,
    save,
)

from harness import Options
from harness.api import reporting
from harness.common import paths
from harness.frontends.cli import repro
from harness.presentation.page import cache, document, packing
from harness.presentation.page.checkout import Checkout
from harness.project.corpus import load_cases
from harness.project.matrix import find_matrix
from harness.verdicts.results import merge_files
from harness.verdicts.results.merge import merge

PAGE = Path(document.__file__).parent
MANY = cache.FEW_RUNS + 2


@pytest.fixture(autouse=True)
def empty_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("matrix.yaml").write_text("frameworks: {paddle: {releases: {3.0.0: {}, 3.1.1: {}}}}")


@pytest.fixture
def project():
    """One case, recorded on two releases. Returns its fingerprint."""
    folder = Path("repros", CASE)
    folder.mkdir(parents=True)
    (folder / "case.yaml").write_text(info().spec.model_dump_json(exclude_defaults=True))
    (folder / "broken.py").write_text(info().broken)
    (folder / "fixed.py").write_text(info().fixed)
    (case,), _ = load_cases([folder], find_matrix(None, folder))
    same = {"device": "cpu", "arch": "x86_64", "fix": "holds", "case": case.fingerprint}
    records = [
        same | {"env": f"paddle-{version}", "version": version, "error": "reproduced"}
        for version in ("3.0.0", "3.1.1")
    ]
    (folder / "recorded.yaml").write_text(json.dumps({"cells": records}))
    return case.fingerprint


def report(*arguments):
    return CliRunner().invoke(repro, ["report", *arguments])


def refresh_index(reports):
    """Returns the problems that the page names."""
    reporting.refresh_index(Options(reports=reports))
    return embedded(index(reports))["problems"]


def index(reports=Path("reports")):
    return (reports / "index.html").read_text("utf-8")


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


def shown_after_refresh(**options):
    reporting.refresh_index(Options(**options))
    return [(each["status"], each.get("recorded", False)) for each in embedded_cells(index())]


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


@pytest.mark.parametrize("name", ["case.yaml", "recorded.yaml"])
def test_a_damaged_case_or_record_is_named_on_every_refresh(project, name):
    save(Path("reports/runs"), run(1, cell()))
    Path("repros", CASE, name).write_text("[")
    for _ in range(2):
        (problem,) = refresh_index(Path("reports"))
        assert name in problem
        assert len(embedded_cells(index())) == 1


def test_a_refresh_builds_only_the_cases_that_changed_and_gives_the_same_page(project, monkeypatch):
    shutil.copytree(Path("repros", CASE), "repros/paddle/other")
    save(Path("reports/runs"), run(1, cell(), cell(case="paddle/other")))
    shown_after_refresh()
    save(Path("reports/runs"), run(2, cell(fix="fails")))
    loaded, original = [], Checkout.load
    monkeypatch.setattr(Checkout, "load", lambda *it: loaded.append(it[1].name) or original(*it))
    shown_after_refresh()
    assert loaded == ["bad-shape"]
    refreshed = index()
    report()
    assert index() == refreshed


def test_fingerprints_of_format_1_are_not_searched_for_current_results(project, monkeypatch):
    save(Path("reports/runs"), run(1, cell(fingerprint=project)))
    monkeypatch.delattr("harness.project.folder.format_1_hashes")
    assert shown_after_refresh() == [("ran", False), ("ran", True)]


def test_a_refresh_notices_a_rewritten_run_and_a_new_release(project):
    save(Path("reports/runs"), run(1, cell()))
    shown_after_refresh()
    save(Path("reports/runs"), run(1, cell(status="blocked")))
    assert shown_after_refresh()[0] == ("blocked", False)
    spec = info(only={"versions": "<4", "reason": "removed"}).spec
    Path("repros", CASE, "case.yaml").write_text(spec.model_dump_json(exclude_defaults=True))
    shown_after_refresh()
    Path("matrix.yaml").write_text("frameworks: {paddle: {releases: {3.1.1: {}, 4.0.0: {}}}}")
    assert shown_after_refresh()[-1] == ("inapplicable", True)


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


def test_a_refresh_reads_only_new_runs_and_gives_the_same_page(tmp_path, monkeypatch):
    runs = [
        run(day, cell(host=f"h{day % 3}", fix=("holds", "fails")[day % 2])) for day in range(1, 16)
    ]
    save(tmp_path / "runs", *runs[:-1])
    refresh_index(tmp_path)
    save(tmp_path / "runs", runs[-1])
    read, original = [], merge_files.read_runs
    monkeypatch.setattr(merge_files, "read_runs", lambda it: read.extend(it) or original(it))
    refresh_index(tmp_path)
    assert [path.name for path in read] == ["run-15.json"]
    assert index(tmp_path) == document.render(merge(runs), names=Checkout(Options()).names())


def test_a_refresh_notices_deleted_grown_and_damaged_files(tmp_path):
    folder = tmp_path / "runs"
    save(folder, *(run(day, cell(f"paddle-3.{day}")) for day in range(1, MANY + 1)))
    save(folder, run(20, cell("paddle-4.0"), partial=True))
    (folder / "torn.json").write_text("{")
    refresh_index(tmp_path)
    save(folder, run(20, cell("paddle-4.0"), cell("paddle-4.1")))
    (problem,) = refresh_index(tmp_path)
    assert "torn.json" in problem
    assert not embedded(index(tmp_path))["doubtfulRuns"]
    assert len(embedded_cells(index(tmp_path))) == MANY + 2
    (folder / "run-01.json").unlink()
    refresh_index(tmp_path)
    assert len(embedded_cells(index(tmp_path))) == MANY + 1


@pytest.mark.parametrize("damage", [b"[1", b"[1]", b'{"harness": 1}', b""])
@pytest.mark.parametrize("line", [0, 1])
def test_a_damaged_cache_is_rebuilt(tmp_path, line, damage):
    save(tmp_path / "runs", *(run(day, cell()) for day in range(1, MANY)))
    refresh_index(tmp_path)
    before = index(tmp_path)
    (file,) = tmp_path.glob(".*.cache")
    lines = file.read_bytes().split(b"\n")
    lines[line] = damage
    file.write_bytes(b"\n".join(lines))
    assert refresh_index(tmp_path) == []
    assert index(tmp_path) == before


def test_output_cannot_close_the_data_block():
    page = document.render(merge([run(1, cell(broken={"stderr": HOSTILE}))]))
    assert embedded_stderr(page) == [HOSTILE]
    assert "<img" not in page


def test_the_same_results_give_the_same_bytes_at_any_time(monkeypatch):
    merged = merge([run(1, cell())])
    first = document.render(merged)
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert document.render(merged) == first


def test_output_shrinks_to_the_budget_and_news_shrinks_last(monkeypatch):
    def page(texts):
        cells = [
            cell(
                f"paddle-3.{n:02}",
                fix="holds" if n else "fails",
                broken={"stderr": text},
                passed=n > 0,
            )
            for n, text in enumerate(texts)
        ]
        return document.render(merge([run(1, *cells)]))

    monkeypatch.setattr(packing, "OUTPUT_BUDGET", 30_000)
    texts = [random.Random(n).randbytes(4000).hex() for n in range(20)]
    failed, *others = embedded_stderr(page(texts))
    assert len(page(texts)) - len(page(["x"] * 20)) < 30_000
    assert failed == texts[0]
    assert all("left out" in text for text in others)
    assert others[0].endswith(texts[1][-200:])
    repeated = [texts[0]] * 20
    assert embedded_stderr(page(repeated)) == repeated


def test_a_result_that_arrives_late_is_not_taken_for_its_hosts_latest(tmp_path):
    nights = [run(day, cell(host=f"ci-{day}")) for day in range(3, 20)]
    runs = [run(1, cell(fix="fails", host="a")), run(2, cell(host="a")), *nights]
    save(tmp_path / "runs", *runs[1:])
    refresh_index(tmp_path)
    save(tmp_path / "runs", runs[0])
    refresh_index(tmp_path)
    assert embedded_cells(index(tmp_path))[0]["status"] == "ran"
    assert index(tmp_path) == document.render(merge(runs), names=Checkout(Options()).names())
