"""Python as an axis of the matrix, and the other ways to spell an environment."""

import json
import logging
import os
import re
import sys
from dataclasses import replace

import pytest
import toy
from workspace import edit

from harness import EnvKey, HarnessError, Options
from harness.common import paths
from harness.common.keys import Target
from harness.execution.envs.recipes import recipe_for
from harness.execution.plan import Planner
from harness.project.matrix import load_matrix
from harness.project.records import RecordStore
from harness.project.selection import framework_in, select_envs, usual_spelling
from harness.verdicts.judging.expectation import nearest_record

SHIPPED = load_matrix(paths.SHIPPED / "matrix.yaml")
HOST = f"3.{sys.version_info.minor}"
ON_HOST = f"toy-1.0-py{HOST}"


@pytest.fixture
def two_pythons(space):
    """Only the second is ever built, since that needs no download."""
    edit(space.matrix, "1.0:  #", "1.0: {python: [3.9, host]}  #")
    return load_matrix(space.matrix)


def names(matrix, *patterns):
    return list(map(str, select_envs(matrix, patterns)))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("paddle-3.0.0-py3.12", "paddle-3.0.0-py3.12"),
        ("PaddlePaddle-v3.0.0-PY312", "paddle-3.0.0-py3.12"),
        ("ｐａｄｄｌｅ-3.0.0-python3.10 ", "paddle-3.0.0-py3.10"),
        ("paddle-3.0.0-py3.11", "paddle-3.0.0"),
        ("paddle-2.3.0-py3.11", "paddle-2.3.0-py3.11"),
        ("paddle-3.1", "paddle-3.1.1"),
        ("paddle-2", "paddle-2.6.2"),
        ("paddle-3.1-py3.12", "paddle-3.1.1-py3.12"),
        ("mindspore-2.10", "mindspore-2.10.0"),
    ],
)
def test_spellings_of_one_environment(typed, expected):
    assert names(SHIPPED, typed) == [expected] == [usual_spelling(SHIPPED, typed)]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("paddle-3.0.0-py2.7", "end it like -py3.12"),
        ("paddle-3.0.0-py3.12.1", "end it like -py3.12"),
        ("paddle-3.0.0-py3.6", "3.7 is the oldest"),
        ("paddle-current-py3.12", "use --python"),
        ("reported-py3.12", "cannot take a Python"),
        ("paddle-3.1.0", "unknown environment"),
        ("mindspore-2.1", "unknown environment"),
    ],
)
def test_a_bad_name_says_why(typed, words):
    with pytest.raises(HarnessError, match=words):
        select_envs(SHIPPED, [typed])


def test_a_series_means_its_newest_final_release_and_says_which(space, caplog):
    edit(space.matrix, "      2.0:\n", "      2.0:\n      2.0.1:\n      2.1.9:\n      2.1.10:\n")
    edit(space.matrix, "      2.0:\n", "      2.0:\n      2.1.11rc1:\n")
    with caplog.at_level(logging.INFO):
        assert names(load_matrix(space.matrix), "toy-2.1", "toy-2.0") == ["toy-2.0", "toy-2.1.10"]
    assert caplog.messages == ["toy-2.1 is toy-2.1.10, the newest 2.1.x known"]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("all", ["toy-1.0", ON_HOST, "toy-2.0"]),
        ("toy-1.0", ["toy-1.0"]),
        ("toy-1.*", ["toy-1.0", ON_HOST]),
        ("toy-1.0-py*", ["toy-1.0", ON_HOST]),
        (f"toy-*-py{HOST}", [ON_HOST, "toy-2.0"]),
        ("latest-py3.8", ["toy-2.0-py3.8"]),
    ],
)
def test_the_first_listed_python_is_the_plain_name_s(two_pythons, typed, expected):
    assert names(two_pythons, typed) == expected
    assert two_pythons.build(EnvKey("toy", "1.0")).python == "3.9"


@pytest.mark.parametrize("typed", ["[]", "[3.9, 3.9]", "[3.9, three]", "{a: b}", "2.7"])
def test_a_bad_list_of_pythons_is_refused_with_its_line(space, typed):
    edit(space.matrix, "python: host", f"python: {typed}")
    with pytest.raises(HarnessError, match=r"matrix.yaml:4: `python`: .*3\.11"):
        load_matrix(space.matrix)


def test_another_python_has_locks_of_its_own_and_the_default_shares_the_plain_ones():
    def recipe(python, device="cpu"):
        return recipe_for(SHIPPED, Target(EnvKey("paddle", "3.0.0", python), device))

    assert recipe("3.11") == recipe(None)
    assert [(each.name, each.python) for each in recipe("3.12").requests[1:]] == [
        ("paddlepaddle-3.0.0-py3.12", "3.12")
    ]
    assert recipe("3.12").interpreter.conda == ("python=3.12",)
    assert recipe("3.12", "gpu").packages.name == "paddlepaddle-gpu-3.0.0-py3.12"


def test_a_second_python_works_wherever_an_environment_is_named(space, two_pythons):
    folder = space.case()
    space.repro("record", "--env", ON_HOST, "--env", "toy-2")
    space.repro("check")
    output = space.pytest(folder, "-v", "--repro-env=all", "--repro-shard=2/3")
    assert re.findall(r"total\[(\S+)\] PASSED", output) == [f"{ON_HOST}-cpu"]
    assert space.latest_run()["cells"][0]["expected_from"] == "its record"
    compared = space.repro("compare", ON_HOST.replace("py3.", "py3"), "toy-2", "--json")
    assert [each["case"] for each in json.loads(compared.stdout)["lost"]] == ["toy/total"]
    assert "toy-2 is toy-2.0" in compared.stderr
    space.repro("export", folder, "--env", ON_HOST, "--output", "out")
    assert f"python{HOST}" in (space.root / "out/run.sh").read_text()


def test_pruning_a_release_spares_its_other_pythons(space, two_pythons, own_cache):
    space.repro("env", "build", ON_HOST)
    (built,) = (own_cache / "envs").iterdir()
    space.repro("env", "prune", "toy-1.0")
    space.repro("env", "prune")
    assert built.exists()
    space.repro("env", "prune", ON_HOST)
    assert not built.exists()


def test_an_unlisted_python_is_locked_on_request_and_kept_up_to_date(space, monkeypatch, tmp_path):
    """Both interpreters have shipped locks, so only the packages are resolved."""
    monkeypatch.setenv("REPRO_CONDA_FORGE", tmp_path.as_uri())
    space.matrix.write_text(toy.MATRIX.replace("python: host", "python: '3.9'"))
    if not list(paths.SHIPPED.glob(f"locks/python-3.8-linux-{os.uname().machine}.yaml")):
        pytest.skip("no interpreter is locked for this platform")
    space.repro("env", "lock", "toy-1.0-py3.8")
    (lock,) = space.root.glob("locks/toy-1.0-py3.8-*")
    before = lock.read_text()
    edit(space.matrix, "gear<2", "gear==2.0")
    assert "toy-1.0-py3.8 on cpu: locked" in space.repro("env", "lock").stdout
    assert lock.read_text() != before
    assert re.search(r"toy-1.0-py3.8 +cpu +3.8 .* locked", space.repro("env", "list").stdout)


def test_records_of_one_release_are_told_apart_by_python(space, two_pythons):
    folder = space.case()
    space.repro("record", "--env", ON_HOST)
    case = space.cell(folder).case
    (cell,) = Planner(two_pythons, Options(env="reported")).cells(case)
    assert str(cell.target.env) == ON_HOST
    (record,) = RecordStore().read(case)
    plain = record.model_copy(update={"env": EnvKey("toy", "1.0")})
    for records in ([record, plain], [plain, record]):
        for python, expected in ((None, plain), (HOST, record), ("3.8", plain)):
            target = Target(EnvKey("toy", "2.0", python))
            assert nearest_record(records, target, "2.0", record.arch) == expected


@pytest.mark.parametrize(
    ("typed", "framework"),
    [
        ("PaddlePaddle-9.9-py312", "paddle"),
        ("paddle-lite-2.*", "paddle-lite"),
        ("paddle-current", "paddle"),
        ("torch-2.0", None),
        ("latest", None),
    ],
)
def test_a_name_tells_its_framework_even_if_the_release_is_not_listed(typed, framework):
    frameworks = SHIPPED.frameworks | {"paddle-lite": SHIPPED.frameworks["paddle"]}
    matrix = replace(SHIPPED, spec=SHIPPED.spec.model_copy(update={"frameworks": frameworks}))
    assert framework_in(matrix, typed) == framework
