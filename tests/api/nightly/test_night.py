"""Nightly is never green for nothing."""

import toy
from workspace import edit

EVERY_RELEASE = f"{toy.MATRIX}      2.0.1:\n      2.10:\n"


def test_with_no_new_release_it_says_that_nothing_ran_unless_asked_to_verify(space):
    space.matrix.write_text(EVERY_RELEASE)
    folder = space.case()
    space.repro("record")
    assert "# Nightly: nothing changed" in space.repro("nightly", "--no-plain", "--latest").stdout
    edit(folder / "fixed.py", "== 3", "== 4")
    assert "# Nightly: nothing ran" in space.repro("nightly", "--no-plain").stdout
    assert "Fix stopped working" in space.repro("nightly", "--no-plain", "--latest", code=1).stdout


def test_cells_with_nothing_to_compare_with_are_not_called_unchanged(space):
    space.case()
    summary = space.repro("nightly", "--no-plain").stdout
    assert "# Nightly: 2 of 2 cells had nothing to compare with" in summary


def test_an_installed_release_is_compared_with_records_that_the_matrix_does_not_list(space):
    folder = space.case()
    space.record(folder, "1.0")
    python = space.python("1.0")
    edit(space.matrix, "      1.0:  # the first with the bug\n", "")
    edit(folder / "fixed.py", "== 3", "== 4")
    summary = space.repro("nightly", "--python", python, code=1).stdout
    assert "the record of toy-1.0" in summary


def test_nothing_private_reaches_the_nightly_files(space, monkeypatch):
    monkeypatch.setenv("TOY_TOKEN", "s3cr3t-t0k3n-9x")
    space.record(folder := space.case(), "2.0")
    said = "os.environ['TOY_TOKEN'] + ' in /home/someone/data/set.txt'"
    (folder / "fixed.py").write_text(f"import os\nraise KeyError({said})\n")
    space.repro("nightly", "--no-plain", "--junitxml=reports/nightly.xml", code=1)
    for kind in ("md", "json", "xml"):
        text = (space.root / f"reports/nightly.{kind}").read_text("utf-8")
        assert "set.txt" in text
        assert "s3cr3t" not in text
        assert ("/home/someone" in text) == (kind != "md")


def test_no_output_replaces_the_baseline_or_a_case(space):
    script = space.case() / "broken.py"
    space.repro("record", "--results=last.json")
    kept = (space.root / "last.json").read_bytes()
    for output in ("--results=last.json", "--junitxml=last.json", f"--junitxml={script}"):
        refusal = space.repro("nightly", "--env=toy-2.0", "--baseline=last.json", output, code=2)
        assert "is an input of this command" in refusal.output
    assert ((space.root / "last.json").read_bytes(), script.read_text()) == (kept, toy.BROKEN)


def test_results_do_not_replace_a_notebook(space):
    space.case()
    (notebook := space.root / "work.ipynb").write_text(text := '{"cells": [], "nbformat": 4}')
    assert "not a results file" in space.repro("record", "--results", notebook, code=2).output
    assert notebook.read_text() == text


def test_pytest_tells_a_first_regression_from_a_return(space):
    space.record(folder := space.case(), "2.0")
    edit(space.matrix, "      2.0:", "      2.10:\n      2.0:")
    assert "appeared" in space.pytest("repros", "--repro-env=toy-2.10", code=1)
    space.record(folder, "1.0")
    assert "came back" in space.pytest("repros", "--repro-env=toy-2.10", code=1)
