"""Deeply nested input gets a result or a plain message, and never a traceback."""

import pytest
import toy
from click.testing import CliRunner

import harness
from harness.frontends.cli import repro

# The first runs, but is too deep to walk. The others overflow the parser, each in its own way.
DEEP = {
    "walk": "x = 1" + " + 1" * 400,
    "recursion": "x = 1" + " + 1" * 20_000,
    "memory": "x = " + "-" * 20_000 + "1",
    "brackets": "x = " + "[" * 500 + "]" * 500,
}
NESTED_JSON = '{"cells": ' + "[" * 100_000


def said_by(*arguments):
    """An exception other than an exit leaves the runner, and fails the test."""
    return CliRunner().invoke(repro, list(map(str, arguments)), catch_exceptions=False).output


@pytest.mark.parametrize("shape", DEEP)
@pytest.mark.parametrize("command", ["try", "reduce"])
def test_a_deep_script_runs_or_is_refused(space, command, shape):
    (space.root / "a.py").write_text(f"import toy\n{DEEP[shape]}\ntoy.total({{1}})\n")
    said = said_by(command, "a.py", "--env", "toy-1.0")
    assert "nested" in said or "cannot total a set" in said


@pytest.mark.parametrize("shape", DEEP)
@pytest.mark.parametrize("wrap", ["```python\nimport toy\n{}\n```\n", ">>> import toy\n>>> {}\n"])
def test_the_api_raises_only_its_own_error(space, shape, wrap):
    post = wrap.format(f"{DEEP[shape]}; toy.total({{x}})").encode()
    with pytest.raises(harness.HarnessError, match="nested"):
        harness.reduce(post, harness.Options(env="toy-1.0"))


@pytest.mark.parametrize("code", [*list(DEEP.values())[1:], "x = 1" + " + 1" * 1500], ids=range(4))
def test_a_deep_case_hides_no_other(space, code):
    deep = space.case("deep", broken=f"{code}\n{toy.BROKEN}")
    space.case("empty", fixed="import toy\n")
    said = said_by("check")
    assert f"{deep.name}/broken.py:1: " in said
    assert "it checks nothing" in said
    assert "toy/empty" in said_by("match", "toy cannot total a set")


def test_audit_names_the_deep_case(space):
    space.record(space.case(broken=f"{DEEP['walk']}\n{toy.BROKEN}"))
    (audited,) = harness.audit()
    assert "nested too deeply" in audited.problems[0]


def test_scan_names_deep_files_and_reads_the_others(space):
    for shape, code in DEEP.items():
        (space.root / f"{shape}.py").write_text(f"import toy\n{code}\n")
    (space.root / "deep.ipynb").write_text(NESTED_JSON)
    (space.root / "plain.py").write_text("import toy\n")
    scan = harness.scan(space.root, to="toy-1.0")
    assert scan.files + len(scan.unreadable) == len(DEEP) + 2
    assert scan.files >= 1
    assert all("nested" in problem for problem in scan.unreadable)


@pytest.mark.parametrize(
    ("command", "name"),
    [("try", "a.ipynb"), ("compare a.json", "a.json"), ("search --matrix", "a.yaml")],
)
def test_deep_data_is_refused_by_its_name(space, command, name):
    (space.root / name).write_text(NESTED_JSON)
    assert name in space.repro(*command.split(), name, code=2).output
