import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from harness.frontends.cli import repro
from harness.project.corpus import load_cases
from harness.project.matrix import find_matrix

CASE = """
title: Reshape rejects the shape
framework: paddle
source: A post
cause: "The sizes \\e[31mdiffer."
fix: Let -1 take the rest.
symptoms: [{raises: ValueError, message: the shape attribute is invalid}]
fixed: {env: {FLAG: "0"}}
"""
LOG = "训练失败\nValueError: The 'shape' attribute is invalid."


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("matrix.yaml").write_text("frameworks: {paddle: {releases: {3.0.0: {}}}}")
    folder = Path("repros/paddle/bad-shape")
    folder.mkdir(parents=True)
    (folder / "case.yaml").write_text(CASE)
    (folder / "broken.py").write_text("reshape(x, [3])\n")
    (folder / "fixed.py").write_text("reshape(x, [-1])\n")
    (case,), _ = load_cases([folder], find_matrix(None, folder))
    outcomes = {
        "2.9.0": {"error": "reproduced", "fix": "holds"},
        "2.10.0": {"error": "reproduced", "fix": "holds"},
        "3.0.0": {"error": "reproduced", "fix": "fails"},
        "3.1.0": {"error": "absent", "fix": "holds"},
    }
    same = {"device": "cpu", "arch": "x86_64", "case": case.fingerprint}
    cells = [same | {"env": f"paddle-{v}", "version": v} | each for v, each in outcomes.items()]
    (folder / "recorded.yaml").write_text(json.dumps({"cells": cells}))
    return folder


def match(*arguments, text=None):
    return CliRunner().invoke(repro, ["match", *arguments], input=text, color=True)


def test_the_answer_has_the_fix_its_diff_and_only_verified_releases(folder):
    lines = [" ".join(line.split()) for line in match("-", text=LOG).stdout.splitlines()]
    assert "Verified on 2.9.0, 2.10.0 (cpu)" in lines
    assert "Fix fails on 3.0.0 (cpu)" in lines
    assert "Not needed 3.1.0 (cpu)" in lines
    assert "Cause The sizes differ." in lines
    assert lines[-3:] == ["-reshape(x, [3])", "+$ export FLAG=0", "+reshape(x, [-1])"]


def test_a_utf16_file_gives_json(folder):
    Path("log.txt").write_text(LOG, "utf-16")
    (answer,) = json.loads(match("log.txt", "--json").stdout)
    assert answer["case"] == "paddle/bad-shape"
    assert answer["matched"] == LOG.splitlines()[1]


def test_an_edited_fix_is_no_longer_called_verified(folder):
    (folder / "fixed.py").write_text("something_else()\n")
    assert "Verified on  no release" in match(text=LOG).stdout


def test_damaged_records_are_named_and_the_fix_is_still_shown(folder):
    (folder / "recorded.yaml").write_text("cells: 3")
    result = match("--json", text=LOG)
    assert "recorded.yaml" in result.stderr
    assert json.loads(result.stdout)[0]["releases"] == []


def test_an_unknown_error_is_no_match(folder):
    assert json.loads(match("--json", text="ValueError: other").stdout) == []
    assert match(text="ValueError: other").stdout.startswith("No match")


def test_a_missing_file_is_an_error(folder):
    result = match("missing.txt")
    assert result.exit_code == 2
    assert "missing.txt" in result.stderr


@pytest.mark.parametrize("padding", ["", "step done\n" * 3000], ids=["short", "long"])
def test_only_a_text_that_shows_just_other_frameworks_rules_a_case_out(folder, padding):
    def found(shown):
        return len(json.loads(match("--json", text=f"{LOG}\n{padding}{shown}").stdout))

    assert [found(""), found("torch"), found("torch and paddle")] == [1, 0, 1]
