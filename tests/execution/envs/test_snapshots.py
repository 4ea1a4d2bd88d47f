"""An environment is what its lock says, or it gives no verdict."""

import os
import shutil
import subprocess
import sys
from contextlib import closing

import pytest
import toy

from harness import Options
from harness.execution.executor.runner import ScriptRunner
from harness.verdicts.pipeline.worker import Worker

PATCH = "text = open(toy.__file__).read().replace('isinstance(values, set)', 'False')\n"
CHECK = "import runpy\nassert runpy.run_path(toy.__file__)['total']({1, 2}) == 3\n"
EDITS = {
    "in place": f"import toy\n{PATCH}open(toy.__file__, 'w').write(text)\n{CHECK}",
    "by a program": "import subprocess, toy\n"
    f"subprocess.run(['sed', '-i', 's/isinstance(values, set)/False/', toy.__file__])\n{CHECK}",
    "removal": "import gear, os\nos.remove(gear.__file__)\n" + toy.FIXED,
}


def installed(cache, name="toy"):
    return next(cache.glob(f"envs/toy-1.0-*/lib/*/site-packages/{name}/__init__.py"))


def mend_the_bug(cache):
    """Keeps the size, so that only the time tells."""
    with installed(cache).open("r+") as file:
        text = file.read().replace("(values, set)", "(values, int)")
        file.seek(0)
        file.write(text)


@pytest.fixture(params=["overlay", "no overlay"])
def protection(request, space, monkeypatch):
    if request.param == "no overlay":
        monkeypatch.setenv("REPRO_NO_OVERLAY", "1")
    elif subprocess.run(["unshare", "-rm", "mount", "-t", "tmpfs", "x", space.root]).returncode:
        pytest.skip("this host allows no mount namespace")
    return request.param


@pytest.mark.parametrize("fixed", EDITS.values(), ids=EDITS)
def test_a_fix_that_edits_its_packages_is_verified_and_harms_nothing(
    space, own_cache, protection, fixed, caplog
):
    patch, innocent = space.case("patch", fixed=fixed), space.case("z-innocent")
    output = space.repro("record", "--env=toy-1.0").output
    assert [(each["error"], each["fix"]) for each in space.latest_run()["cells"]] == [
        ("reproduced", "holds")
    ] * 2
    assert "built again" not in output
    assert [space.verify(each).passed for each in (patch, patch, innocent)] == [True] * 3
    assert "built again" not in caplog.text
    assert all(
        "isinstance(values, set)" in f.read_text() for f in own_cache.rglob("toy/__init__.py")
    )


@pytest.mark.parametrize("protection", ["overlay"], indirect=True)
def test_the_user_s_own_environment_is_not_edited(space, own_cache, protection):
    folder = space.case(fixed=EDITS["in place"])
    assert space.verify(folder, "current", python=str(space.python())).passed
    assert "isinstance(values, set)" in installed(own_cache).read_text()


@pytest.mark.parametrize(
    "damage",
    [
        mend_the_bug,
        lambda cache: installed(cache, "toy_plot").unlink(),
        lambda cache: (installed(cache).parents[1] / "sitecustomize.py").write_text("exit(3)"),
        lambda cache: (mend_the_bug(cache), shutil.rmtree(cache / "envs")),
    ],
    ids=["edited", "missing", "added", "through the downloads"],
)
def test_damage_is_repaired_before_anything_is_recorded(space, own_cache, damage):
    space.python()
    damage(own_cache)
    result = space.record(space.case(fixed=f"import toy_plot\n{toy.FIXED}"))
    assert (result.error, result.fix) == ("reproduced", "holds")


def test_damage_in_the_middle_of_a_run_is_not_news(space, own_cache):
    cell = space.cell(space.case())
    space.record(cell.case.folder)
    with closing(space.environments()) as envs, closing(ScriptRunner(envs, Options())) as runner:
        worker = Worker(runner)
        assert worker.verify(cell).result.passed
        mend_the_bug(own_cache)
        runner.close()  # as when the worker comes back to this environment
        assert worker.verify(cell).result.passed


def test_damage_that_cannot_be_repaired_blocks(space, own_cache, monkeypatch, dead_url):
    folder = space.case()
    space.record(folder)
    recorded = (folder / "recorded.yaml").read_text()
    mend_the_bug(own_cache)
    monkeypatch.setenv("PIP_INDEX_URL", dead_url)
    assert space.record(folder).status == "blocked"
    assert (folder / "recorded.yaml").read_text() == recorded


def test_using_an_environment_by_hand_is_no_damage(space, own_cache):
    variables = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    subprocess.run([space.python(), "-O", "-c", "import toy"], check=True, env=variables)
    assert "building" not in space.repro("env", "build", "toy-1.0").output


@pytest.mark.skipif(sys.base_prefix == "/usr", reason="a system Python bundles no pip")
def test_pip_is_importable_unless_a_variant_removes_it(space):
    symptom, script = "{raises: ModuleNotFoundError, message: pip}", "import pip"
    assert space.verify(space.case("a", script, script, "broken: {without: [pip]}", symptom)).passed
