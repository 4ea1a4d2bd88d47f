"""Cases that are not simply two scripts on one release."""

import os
import subprocess
import sys

import pytest
import toy
from toy_channel import PYTHON
from workspace import edit

WRITES = "import toy\nopen('model', 'w').write(toy.__version__)\n"
READS = "import toy\nassert open('model').read() <= toy.__version__, 'written by a newer release'\n"


def run_export(space, folder):
    space.repro("export", folder, "-o", "out")
    variables = os.environ | {"PYTHON": sys.executable}
    return subprocess.run(
        ["sh", "out/run.sh"], env=variables, capture_output=True, text=True
    ).stdout


def test_a_case_without_a_workaround_is_confirmed_by_reproducing(space):
    folder = space.case()
    (folder / "fixed.py").unlink()
    assert space.verify(folder).passed
    assert "no recorded cell has the error reproduced;" in space.repro("check", code=1).output
    assert "no workaround" in space.repro("record", "--env=all").output
    assert [cell["fix"] for cell in space.latest_run()["cells"]] == ["none", "none"]
    space.repro("check")
    assert space.verify(folder).broken.start == "forked"
    assert run_export(space, folder).splitlines()[-1] == "broken.py exited with 1"
    assert "**Fix.** No workaround." in (space.root / "out/README.md").read_text()
    edit(folder / "case.yaml", "symptoms:", "fixed: {env: {A: b}}\nsymptoms:")
    assert "has no fixed.py" in space.repro("check", code=1).output


def test_packages_for_both_variants_are_built_once(space, own_cache):
    result = space.verify(space.case(extra="packages: [gear==2.0]\n"))
    assert result.broken.packages == result.fixed.packages == {"gear": "2.0"}
    assert len(list(own_cache.glob("envs/*-variant-*"))) == 1
    space.verify(space.case(extra="packages: [gear==2.0]\nbroken: {without: [toy-plot]}\n"))
    assert (
        len({each.stat().st_ino for each in own_cache.glob("envs/*-variant-*/**/gear/*/*.pyc")})
        == 1
    )
    own = space.verify(space.case(extra="packages: [gear==2.0]\nfixed: {packages: [gear<2]}\n"))
    assert (own.broken.packages, own.fixed.packages) == ({"gear": "2.0"}, {})


def test_a_file_is_written_by_one_release_and_read_by_another(space):
    extra = "prepare: {script: export.py}\nbroken: {prepare: {script: export.py, env: toy-2.0}}\n"
    folder = space.case(
        "a", READS, READS, extra, "{raises: AssertionError, message: newer release}"
    )
    assert "has no export.py" in space.repro("check", code=1).output
    (folder / "export.py").write_text(WRITES)
    space.repro("record", "--env=all")
    cells = space.latest_run()["cells"]
    assert [(each["error"], each["fix"]) for each in cells] == [
        ("reproduced", "holds"),
        ("absent", "holds"),
    ]
    space.repro("check")
    assert not (folder / "model").exists()
    assert [line[-1] for line in run_export(space, folder).splitlines() if "exited" in line] == [
        "1",
        "0",
    ]
    (folder / "export.py").write_text("raise OSError('cannot export')")
    assert "export.py failed on toy-2.0" in space.verify(folder).reason


@pytest.mark.parametrize(("cores", "status"), [("<9999", "ran"), (">9999", "skipped")])
def test_a_condition_on_the_host_s_cores(space, cores, status):
    space.case(extra=f"only: {{cores: '{cores}', reason: it counts them}}\n")
    space.repro("record", code=int(status != "ran"))
    assert space.latest_run()["cells"][0]["status"] == status


def test_a_variant_runs_on_the_python_that_it_needs(space, own_cache, channel, monkeypatch):
    monkeypatch.setenv("REPRO_CONDA_FORGE", channel)
    series = PYTHON.rpartition(".")[0]
    edit(space.matrix, "python: host", f"python: ['3.99', '{PYTHON}']")
    script = "import sys, toy\nprint(sys.executable)\n"
    folder = space.case(
        broken=script + toy.BROKEN, fixed=script + toy.FIXED, extra=f"python: {series}\n"
    )
    result = space.record(folder)
    assert result.status == "ran", result.reason
    assert f"toy-1.0-py{series}" in result.broken.stdout
    assert space.verify(folder).expected_from == "its record"
    assert space.verify(folder, "1.0-py3.98").status == "inapplicable"
    edit(folder / "case.yaml", f"python: {series}", "python: 3.98")
    assert (
        "needs Python 3.98"
        in space.verify(folder, "current", python=result.broken.stdout.strip()).reason
    )
