import json
import random
import re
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
from harness.cli import repro
from harness.files.corpus import load_cases
from harness.files.matrix import find_matrix
from harness.present.page import cache, document, packing
from harness.results.merge import merge

PAGE = Path(document.__file__).parent
MANY = cache.FEW_RUNS + 2


@pytest.fixture
def project(tmp_path, monkeypatch):
    """One case, recorded on two releases. Returns its fingerprint."""
    monkeypatch.chdir(tmp_path)
    Path("matrix.yaml").write_text("frameworks: {paddle: {releases: {3.0.0: {}, 3.1.1: {}}}}")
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
    assert len(embedded_cells(page)) == 1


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


def test_a_short_run_knows_the_recorded_releases_of_the_same_scripts(project):
    def verified(fingerprint, site=None):
        ran = cell(error="absent", fingerprint=fingerprint)
        save(Path("reports/runs"), run(1, ran))
        reporting.refresh_index(Options(records=site))
        (case,) = embedded(index())["cases"]
        return case["releases"][0]["verified"]

    assert verified(project) == ["3.1.1"]
    assert verified("edited since") == []
    Path("site", CASE).mkdir(parents=True)
    Path("repros", CASE, "recorded.yaml").rename(Path("site", CASE, "recorded.yaml"))
    assert (verified(project), verified(project, "site")) == ([], ["3.1.1"])


def test_reporting_and_matching_need_no_build_tools_or_locks(project):
    code = (
        "import sys; sys.modules.update(fcntl=None, uv=None, rattler=None)\n"
        "from harness.cli import repro\n"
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
    read, original = [], cache.read_runs
    monkeypatch.setattr(cache, "read_runs", lambda files: read.extend(files) or original(files))
    refresh_index(tmp_path)
    assert [path.name for path in read] == ["run-15.json"]
    assert index(tmp_path) == document.render(merge(runs))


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


def test_a_damaged_cache_is_rebuilt(tmp_path):
    save(tmp_path / "runs", *(run(day, cell()) for day in range(1, MANY)))
    refresh_index(tmp_path)
    before = index(tmp_path)
    (stored,) = tmp_path.glob(".*.cache")
    stored.write_text("[1")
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


def test_both_languages_have_the_same_strings_and_placeholders():
    def placeholders(language):
        strings = json.loads((PAGE / "strings" / f"{language}.json").read_text("utf-8"))
        return {key: sorted(re.findall(r"\{\d\}", text)) for key, text in strings.items()}

    assert placeholders("zh") == placeholders("en")
