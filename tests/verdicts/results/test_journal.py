"""Results on disk: whole after every cell, and readable by later versions."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
import toy
import yaml
from pydantic import ValidationError
from workspace import target

from harness import HarnessError, NotRun, Ran
from harness.common.keys import CellKey
from harness.project.formats import Versioned
from harness.project.records import Outcome
from harness.verdicts.results.journal import Journal, read_run, read_runs
from harness.verdicts.results.model import CaseInfo
from harness.verdicts.results.stored import CellReport

INFO = CaseInfo(spec=yaml.safe_load(toy.CASE), broken="# 错" * 100, fixed="", path="here")
VERIFIED = Outcome(error="reproduced", fix="holds")


def report(number):
    result = Ran(key=CellKey(f"toy/{number}", target()), outcome=VERIFIED, packages=str(number % 3))
    return CellReport(result=result, case=INFO, packages={"toy": "1.0"})


def bytes_written():
    return int(Path("/proc/thread-self/io").read_text().split("wchar:")[1].split()[0])


def test_the_file_is_json_with_every_finished_cell_and_its_case(tmp_path):
    journal = Journal(tmp_path, copy=tmp_path / "copy.json")
    for count in range(1, 40):
        journal.add(report(count))
        stored = json.loads(journal.path.read_bytes())
        assert (len(stored["cells"]), stored["partial"]) == (count, True)
        copy = read_run(tmp_path / "copy.json")
        assert list(copy.cases) == [cell.case for cell in copy.cells]
        assert set(copy.packages) == {cell.packages for cell in copy.cells}
    journal.add_problems("a worker died")
    assert read_run(tmp_path / "copy.json").problems == ("a worker died",)
    assert journal.finish(expected=39) == read_run(journal.path)
    assert not read_run(journal.path).partial


def test_what_is_written_is_proportional_to_the_file(tmp_path):
    journal, before = Journal(tmp_path), bytes_written()
    for number in range(1000):
        journal.add(report(number))
    journal.finish(expected=1000)
    assert bytes_written() - before < 3 * journal.path.stat().st_size


@pytest.mark.slow
def test_a_kill_at_any_byte_of_a_write_loses_only_that_cell(tmp_path):
    journal = Journal(tmp_path)
    journal.add(report(0))
    journal.add(report(1))
    before, kept = journal.path.read_bytes(), read_run(journal.path)
    journal.add(report(2))
    after = journal.path.read_bytes()
    for written in range(len(before) - 10, len(after) - 1):
        journal.path.write_bytes(after[:written] + before[written:])
        assert read_run(journal.path) == kept, written


def test_a_file_that_was_removed_during_the_run_is_written_again(tmp_path):
    journal = Journal(tmp_path)
    journal.add(report(0))
    journal.path.unlink()
    journal.add(report(1))
    assert len(read_run(journal.path).cells) == 2


def test_a_finished_file_that_was_cut_is_not_taken_for_a_killed_run(tmp_path):
    journal = Journal(tmp_path)
    journal.add(report(0))
    journal.add(report(1))
    journal.finish(expected=2)
    journal.path.write_bytes(journal.path.read_bytes()[:-20])
    with pytest.raises(HarnessError, match="Invalid JSON"):
        read_run(journal.path)


@pytest.mark.parametrize(("device", "held_to"), [("gpu", "cpu"), ("cpu", None)])
def test_the_expected_device_is_recovered_from_a_file_that_has_it_in_words(
    tmp_path, device, held_to
):
    cell = {"case": "toy/a", "env": "toy-1.0", "device": device, "status": "ran", "passed": False}
    cell |= {**dict(VERIFIED), "expected_from": "the record of toy-1.0 on cpu, the nearest"}
    (tmp_path / "run.json").write_text(json.dumps({"format": 1, "cells": [cell]}))
    assert read_run(tmp_path / "run.json").cells[0].expectation.device == held_to


def test_unknown_keys_are_ignored_at_every_depth(tmp_path):
    journal = Journal(tmp_path)
    journal.add(report(0))
    clean = journal.finish(expected=1)
    stored = json.loads(journal.path.read_bytes())
    cell, spec = stored["cells"][0], stored["cases"]["toy/0"]["spec"]
    for each in (stored, cell, cell["host"], cell["broken"], spec, spec["symptoms"][0]):
        each["of a later version"] = 1
    journal.path.write_text(json.dumps(stored))
    assert read_run(journal.path) == clean


def test_damaged_and_future_results_are_named_and_the_others_read(tmp_path):
    files = {
        "good": '{"format": 1, "cells": []}',
        "cut": '{"format": 1, "ce',
        "new": '{"format": 2, "cells": []}',
    }
    for name, text in files.items():
        (tmp_path / f"{name}.json").write_text(text)
    runs, problems = read_runs([tmp_path])
    assert len(runs) == 1
    assert "cut.json" in problems[0]
    assert "upgrade" in problems[1]


@pytest.mark.parametrize(
    "state",
    [
        {"status": "skipped", "reason": "no card", "error": "reproduced"},
        {"status": "ran"},
        {"status": "ran", "error": "absent", "fix": "holds", "symptom": "hangs"},
    ],
)
def test_an_impossible_state_cannot_be_read(tmp_path, state):
    cell = {"case": "toy/a", "env": "toy-1.0", "device": "cpu", **state}
    (tmp_path / "run.json").write_text(json.dumps({"format": 1, "cells": [cell]}))
    with pytest.raises(HarnessError, match=r"cells\.0"):
        read_run(tmp_path / "run.json")


def test_an_impossible_state_cannot_be_written():
    ran = report(0).result
    with pytest.raises(TypeError):
        NotRun(key=ran.key, status="skipped", reason="no card", outcome=VERIFIED)
    with pytest.raises(TypeError):
        replace(ran, passed=True)


def test_migrations_are_chained_from_the_file_s_own_format():
    class Stored(Versioned):
        MIGRATIONS = (lambda data: {"b": data["a"] + 1}, lambda data: {"c": data["b"] * 10})
        c: int

    files = ({"a": 1}, {"format": "1", "a": 1}, {"format": 2, "b": 2}, {"format": 3, "c": 20})
    assert {(each.format, each.c) for each in map(Stored.model_validate, files)} == {(3, 20)}
    for number in (0, 4):
        with pytest.raises(ValidationError, match="reads format 3"):
            Stored.model_validate({"format": number, "c": 20})
