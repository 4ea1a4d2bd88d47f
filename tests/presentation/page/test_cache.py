"""A refresh does only the work that is new, and gives the page that all the work would."""

import shutil
from pathlib import Path

import pytest
from report_project import (
    add_recorded_case,
    enter_empty_project,
    index,
    refresh_index,
    report,
    shown_after_refresh,
)
from report_samples import (
    CASE,
    cell,
    embedded,
    embedded_cells,
    info,
    run,
    save,
)

from harness import Options
from harness.presentation.page import cache, document
from harness.presentation.page.checkout import Checkout
from harness.verdicts.results import merge_files
from harness.verdicts.results.merge import merge

MANY = cache.FEW_RUNS + 2


def without_last_line(page):
    """Take off the comment that marks a page as one that any command may refresh."""
    return page.rpartition("<!--")[0]


@pytest.fixture(autouse=True)
def empty_project(tmp_path, monkeypatch):
    enter_empty_project(tmp_path, monkeypatch)


@pytest.fixture
def project():
    return add_recorded_case()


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
    assert without_last_line(index(tmp_path)) == document.render(
        merge(runs), project=Checkout(Options()).surroundings()
    )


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


def test_a_result_that_arrives_late_is_not_taken_for_its_hosts_latest(tmp_path):
    nights = [run(day, cell(host=f"ci-{day}")) for day in range(3, 20)]
    runs = [run(1, cell(fix="fails", host="a")), run(2, cell(host="a")), *nights]
    save(tmp_path / "runs", *runs[1:])
    refresh_index(tmp_path)
    save(tmp_path / "runs", runs[0])
    refresh_index(tmp_path)
    assert embedded_cells(index(tmp_path))[0]["status"] == "ran"
    assert without_last_line(index(tmp_path)) == document.render(
        merge(runs), project=Checkout(Options()).surroundings()
    )
