"""What users stored with an earlier version must open whole. Never regenerate a sample.

The samples are real output, with the host's name and folders taken out of the results.
"""

import datetime
import json
import re
import shutil

import pytest
import yaml
from checkout import FORMATS

import harness
from harness.execution.envs import platform
from harness.project.case import CaseSpec
from harness.project.locks import Lock, PinsFile
from harness.project.matrix import MatrixFile
from harness.project.reader import read_yaml
from harness.project.records import RecordsFile, RecordStore
from harness.verdicts.results.journal import Journal, read_run
from harness.verdicts.results.nightly_run import NightlyReport
from harness.verdicts.results.stored import CellReport

MODELS = {
    "matrix.yaml": MatrixFile,
    "locks/*": Lock,
    "repros/*/case.yaml": CaseSpec,
    "repros/*/recorded.yaml": RecordsFile,
    "repros/*/packages.lock": PinsFile,
}


PROJECTS = sorted(each.parent for each in FORMATS.glob("*/matrix.yaml"))


@pytest.fixture(params=PROJECTS, ids=lambda folder: f"format-{folder.name}")
def stored(request, space):
    return shutil.copytree(request.param, space.root, dirs_exist_ok=True)


def leaves(value, at=()):
    """Each value with its keys. Where a file may give one item or a list, the two are alike."""
    if isinstance(value, dict):
        return {leaf for key, each in value.items() for leaf in leaves(each, (*at, key))}
    if isinstance(value, list):
        numbered = enumerate(value)
        return {leaf for n, each in numbered for leaf in leaves(each, (*at, n) if n else at)}
    return {(at, str(value) if isinstance(value, datetime.date) else value)}


@pytest.mark.parametrize(("pattern", "model"), MODELS.items())
def test_every_stored_value_is_read(stored, pattern, model):
    files = list(stored.glob(pattern))
    assert files
    for file in files:
        read = read_yaml(file).validate(model).model_dump(mode="json")
        assert leaves(yaml.safe_load(file.read_bytes()) | {"format": None}) <= leaves(
            read | {"format": None}
        )


def test_stored_results_are_read_whole_and_shown(stored, space):
    file = stored / "results.json"
    assert leaves(json.loads(file.read_bytes())) <= leaves(read_run(file).model_dump(mode="json"))
    space.repro("report", file, "--output", "page.html")
    assert "paddle/float-of-tensor" in (stored / "page.html").read_text("utf-8")


@pytest.mark.skipif(platform.tag() != "linux-x86_64", reason="the samples are locked for x86-64")
def test_stored_digests_are_still_current(stored, space):
    assert "Problems: 0" in space.repro("check").output
    case = space.cell(stored / "repros/float-of-tensor").case
    (record,) = RecordStore().read(case)
    assert record.case == case.fingerprint
    assert record.lock == space.environments().get(record.target).lock_digest(case)


def test_records_of_format_3_are_read_whole_and_still_current():
    (case,) = harness.cases(FORMATS / "3", harness.Options(matrix=FORMATS / "2/matrix.yaml"))
    file = case.folder / "recorded.yaml"
    read = read_yaml(file).validate(RecordsFile)
    assert leaves(yaml.safe_load(file.read_bytes()) | {"format": None}) <= leaves(
        read.model_dump(mode="json") | {"format": None}
    )
    assert all(record.is_of(case) for record in read.cells)
    assert read.cells[-1].shortcuts == {"broken": "exit early", "fixed": "exit early"}


TOY = FORMATS / "1/toy"


@pytest.mark.parametrize("name", ["recorded", "verified"])
def test_every_state_of_a_cell_is_read_and_written_as_it_was(tmp_path, name):
    run, journal = read_run(TOY / f"{name}.json"), Journal(tmp_path)
    for problem in run.problems:
        journal.add_problem(problem)
    for cell in run.cells:
        packages = run.packages.get(cell.packages, {})
        journal.add(CellReport(result=cell, case=run.cases[cell.case], packages=packages))
    journal.finish(expected=len(run.cells))
    old, new = (json.loads(each.read_bytes()) for each in (TOY / f"{name}.json", journal.path))
    assert new | {"id": old["id"], "started": old["started"]} == old


def test_a_run_that_was_killed_in_the_middle_of_a_cell_keeps_the_others(tmp_path):
    whole = (TOY / "verified.json").read_bytes().replace(b'"partial":false', b'"partial":true')
    (tmp_path / "torn.json").write_bytes(whole[:-20])
    assert read_run(tmp_path / "torn.json").cells == read_run(TOY / "verified.json").cells[:-1]


def test_a_nightly_report_is_read_and_written_as_it_was():
    stored = json.loads((TOY / "nightly.json").read_bytes())
    assert leaves(stored) <= leaves(NightlyReport.model_validate(stored).model_dump(mode="json"))


def test_records_of_cases_with_other_files_are_still_current():
    records = [(r, case) for case in harness.cases(TOY) for r in RecordStore().read(case)]
    assert [record.is_of(case) for record, case in records] == [True] * 5


def test_every_released_command_still_takes_its_options(space):
    for command, options in json.loads((FORMATS / "1/commands.json").read_bytes()).items():
        words = re.findall(r"[\w-]+", space.repro(*command.split(), "--help").output)
        assert set(options) <= set(words), command
