"""`import harness`, as a program uses it."""

import dataclasses
import logging
import re
import subprocess
import sys

import pytest
from checkout import CHECKOUT

import harness
from harness import EnvKey, Options


def test_importing_is_cheap_and_matching_loads_no_builder(space):
    space.case()
    code = (
        "import sys, harness\n"
        "assert not {'pydantic', 'yaml', 'click'} & set(sys.modules)\n"
        "assert harness.match('TypeError: toy cannot total a set')[0].case == 'toy/total'\n"
        "heavy = {'harness.execution.envs.cache', 'harness.verdicts.pipeline', 'click'}\n"
        "assert not heavy & set(sys.modules)\n"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_every_public_name_exists_and_is_documented():
    page = (CHECKOUT / "docs/api.md").read_text("utf-8")
    for name in harness.__all__:
        assert getattr(harness, name).__name__ == name
        assert re.search(rf"`{name}\b", page), name


def test_from_recording_to_bisecting_nothing_is_printed(space, own_cache, capfd, caplog):
    folder = space.case()
    space.case("bad", extra="timout: 3\n")
    with caplog.at_level(logging.INFO, "harness"):
        recorded = harness.record(folder, Options(env="all"))
    assert "building toy-1.0" in caplog.text
    assert [cell.outcome.error for cell in recorded.cells] == ["reproduced", "absent"]
    assert [case.id for case in harness.cases()] == ["toy/total"]
    run = harness.verify(options=Options(env="toy-1.0"))
    (cell,) = run.cells
    assert (type(cell), cell.env, cell.passed) == (harness.Ran, EnvKey("toy", "1.0"), True)
    assert "timout" in run.problems[0]
    assert [pair.standing for pair in harness.compare("toy-1.0", "toy-2.0")] == ["lost"]
    assert harness.match("cannot total a set")[0].releases[0].verified == ("1.0",)
    assert "appears in 1.0" in harness.bisect(folder, versions="<=1.0").conclusion
    assert capfd.readouterr() == ("", "")
    with pytest.raises(dataclasses.FrozenInstanceError):
        cell.seconds = 0


def test_bad_input_raises_harness_error(space):
    space.case()
    with pytest.raises(harness.HarnessError, match="unknown environment"):
        harness.verify(options=Options(env="toy-7"))
    with pytest.raises(harness.HarnessError, match="does not exist"):
        harness.cases("missing")


@pytest.mark.parametrize(
    "key",
    [EnvKey("my-net", "2.10.0"), EnvKey("my-net"), EnvKey("paddle", "3.0.0rc1", "3.12")],
    ids=str,
)
def test_an_environment_s_name_gives_its_key_back(key):
    assert EnvKey.parse(str(key)) == key
