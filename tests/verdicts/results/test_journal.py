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
        assert (len(stored["cells"]), len(stored["cases"]), stored["partial"]) == (
            count,
            count,
            True,
        )
        assert stored["cells"][-1]["packages"] in stored["packages"]
    journal.add_problem("a worker died")
    assert read_run(tmp_path / "copy.json").problems == ("a worker died",)
    assert journal.finish(expected=39) == read_run(journal.path)
    assert not read_run(journal.path).partial


def test_what_is_written_is_proportional_to_the_file(tmp_path):
    journal, before = Journal(tmp_path), bytes_written()
    for number in range(1000):
        journal.add(report(number))
    journal.finish(expected=1000)
    assert bytes_written() - before < 15 * journal.path.stat().st_size


@pytest.mark.parametrize("kept", [1, 2, 50, -2])
def test_a_kill_in_the_middle_of_a_write_loses_only_that_cell(tmp_path, kept):
    journal = Journal(tmp_path)
    for number in range(3):
        journal.add(report(number))
    whole = journal.path.read_bytes()
    last = whole[whole.rindex(b"\n\t") : whole.rindex(b"\t") + 1]
    journal.path.write_bytes(whole.replace(last, last[:kept].ljust(len(last))))
    assert [cell.case for cell in read_run(journal.path).cells] == ["toy/0", "toy/1"]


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
