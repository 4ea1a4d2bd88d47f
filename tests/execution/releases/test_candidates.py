"""Releases that are on the index but not in the matrix."""

import json
from contextlib import closing

import pytest
import toy
from workspace import edit

from harness import EnvKey, HarnessError
from harness.api.temporary import TemporaryEnvironments, why_broken
from harness.common import paths
from harness.common.keys import Target
from harness.execution.envs.index import Published
from harness.execution.envs.recipes import recipe_for
from harness.execution.releases import candidates
from harness.execution.releases.candidates import entry_for, with_release
from harness.execution.targets import resolve_envs
from harness.project.matrix import load_matrix
from harness.project.options import Options

FINAL = ["0.9", "1.0", "1.1", "1.2", "1.3", "2.0", "2.0.1", "2.10"]


def labels(space, *patterns, **options):
    _, envs = resolve_envs(load_matrix(space.matrix), "toy", patterns, **options)
    return [env.label for env in envs]


def add_ranges(space, ranges):
    edit(space.matrix, "    releases:\n", f"    ranges: {ranges}\n    releases:\n")


@pytest.mark.parametrize(
    ("patterns", "listed", "published"),
    [
        (["toy-1.1", "Toy-v0.9"], ["0.9", "1.1"], ["0.9", "1.1"]),
        (["1.1", "current", "toy-2.0"], ["1.1", "2.0", "current"], ["1.1", "2.0", "current"]),
        (["toy-0"], ["0.9"], ["0.9"]),
        (["toy-1"], ["1.0"], ["1.3"]),
        (["toy-1.[23]"], ["1.2", "1.3"], ["1.2", "1.3"]),
        (["toy-2.*"], ["2.0"], ["2.0", "2.0.1", "2.10"]),
        (["toy-2.10", "latest"], ["2.0", "2.10"], ["2.10"]),
        (["all"], ["1.0", "2.0"], FINAL),
        (["*"], ["1.0", "2.0"], FINAL),
        (["toy-3.0rc1"], ["3.0rc1"], ["3.0rc1"]),
        (["toy-1.1-py3.9"], ["1.1-py3.9"], ["1.1-py3.9"]),
    ],
)
def test_what_patterns_name(space, patterns, listed, published):
    assert labels(space, *patterns) == listed
    assert labels(space, *patterns, published=True) == published


def test_the_index_is_asked_only_for_what_is_not_listed(space, monkeypatch, dead_url):
    monkeypatch.setenv("PIP_INDEX_URL", dead_url)
    assert labels(space, "all", "toy-1", "toy-2.0-py3.9") == ["1.0", "2.0", "2.0-py3.9"]
    with pytest.raises(HarnessError, match="index cannot be read"):
        labels(space, "toy-1.1")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("toy-1.7", f"toy-1.7 has no wheel for .*these releases have one: {', '.join(FINAL)}$"),
        ("toy-2.11", "toy-2.11 has no wheel"),
        ("toy-3.*", "has no wheel"),
        ("paddle-3.0.0", "unknown environment"),
        ("reported", "names no environment of toy"),
    ],
)
def test_a_release_that_cannot_be_had_says_why(space, typed, words):
    with pytest.raises(HarnessError, match=words):
        labels(space, typed)


def test_a_python_without_a_wheel_is_refused_by_name_and_left_out_of_a_wildcard(space, monkeypatch):
    wheels = {"4.0": ("3.8", "3.9"), "4.1": ("3.7", "3.9")}
    found = [Published("toy", version, pythons, None) for version, pythons in wheels.items()]
    monkeypatch.setattr(candidates, "published", lambda *_: found)
    assert labels(space, "toy-4.*-py3.8", "toy-4.1-py3.9") == ["4.0-py3.8", "4.1"]
    with pytest.raises(HarnessError, match=r"no wheel for Python 3.12, only for 3.8, 3.9"):
        labels(space, "toy-4.0-py3.12")


@pytest.mark.parametrize("needs", [(), ("toy-plot",)])
def test_an_added_release_runs_with_the_companions_asked_for(space, needs):
    home, listed = load_matrix(space.matrix), Target(EnvKey("toy", "1.0"))
    matrix, (env,) = resolve_envs(home, "toy", ["toy-1.1"], needs=needs)
    assert recipe_for(matrix, listed) == recipe_for(home, listed)
    with closing(TemporaryEnvironments()) as temporary, temporary.of(matrix) as environments:
        assert why_broken(environments, Target(env), Options()) is None
        assert set(environments.get(Target(env)).install().packages) == {"toy", "gear", *needs}


@pytest.fixture
def changed_dependency(space, tmp_path, monkeypatch):
    """Release 1.1 no longer accepts the gear that 1.0 is pinned to."""
    index = tmp_path / "index"
    for version, needed in (("1.0", "gear"), ("1.1", "gear>=1.5")):
        source = toy.FRAMEWORK.format(version=version, total=toy.BUG)
        toy.wheel(index, "toy", version, source, requires=[needed])
    for version, result in (("1.0", "x"), ("1.5", "x"), ("2.0", "None")):
        toy.wheel(index, "gear", version, f"def turn(x): return {result}")
    for version in ("1.0", "2.0"):
        toy.wheel(index, "toy-plot", version, "")
    monkeypatch.setenv("PIP_INDEX_URL", index.as_uri())
    edit(space.matrix, "      2.0:\n", "")
    edit(space.matrix, "1.0:  #", "1.0: {packages: [gear==1.0, toy-plot==1.0]}  #")
    return space.case()


def test_a_neighbour_s_pin_is_dropped_when_it_conflicts(space, own_cache, changed_dependency):
    result = space.repro("bisect", changed_dependency, "--sweep", "--json")
    assert [each["error"] for each in json.loads(result.stdout)["releases"]] == ["reproduced"] * 2
    assert "dropped its neighbour's gear==1.0" in result.stderr


def test_only_the_pins_that_fit_are_adopted(space, own_cache, changed_dependency):
    space.repro("record")
    space.repro("nightly", "--adopt", "--no-plain")
    adopted = load_matrix(space.matrix).build(EnvKey("toy", "1.1"))
    assert adopted.packages == ("gear<2", "toy-plot==1.0")
    space.repro("check")


def test_ranges_replace_the_neighbour_and_leave_listed_releases_alone(space):
    edit(space.matrix, "1.0:  #", "1.0: {without: [toy-plot]}  #")
    add_ranges(space, "{'>=1,<2': {python: 3.8, glibc: 2.28}, '1.3.*': {python: [3.9, 3.10, 3.7]}}")
    matrix = load_matrix(space.matrix)

    def entry(version):
        release = Published("toy", version, ("3.8", "3.9", "3.10"), None)
        found = entry_for(matrix, "toy", release)
        return found.model_dump(exclude_none=True, exclude={"as_of"}, mode="json")

    assert entry("1.1") == entry("1.0rc1") == {"python": "3.8", "glibc": "2.28"}
    assert entry("1.3") == {"python": ["3.9", "3.10"], "glibc": "2.28"}
    assert entry("0.9")["without"] == ["toy-plot"]
    assert matrix.build(EnvKey("toy", "1.0")).python == "host"


def test_an_adopted_release_keeps_what_its_range_said(space):
    add_ranges(space, "{'>2': {packages: [gear==1.0]}}")
    space.case()
    space.repro("record", "--env", "all")
    space.repro("nightly", "--adopt", "--no-plain", code=1)
    assert load_matrix(space.matrix).build(EnvKey("toy", "2.10")).packages == ("gear==1.0",)
    space.repro("check")


@pytest.mark.parametrize(
    ("ranges", "words"),
    [
        ("{'from 2 on': {}}", "is not a version range"),
        ("{'>=1, <2': {libraries: [cuda]}}", "unknown library 'cuda'"),
        ("{'<2': {gpu: {libraries: [cuda]}}}", "unknown library 'cuda'"),
        ("{'<2': {wheel: toy.whl}}", "is of one release"),
        ("{'<2': {pyhton: 3.8}}", "did you mean `python`"),
        ("{'>=1,<2': {}, '<2, >=1': {}}", "are the same range"),
    ],
)
def test_a_bad_range_is_refused_with_its_line(space, ranges, words):
    add_ranges(space, ranges)
    with pytest.raises(HarnessError, match=f"matrix.yaml:13: .*{words}"):
        load_matrix(space.matrix)


@pytest.mark.parametrize("version", ["2.2.2", "2.4.2", "2.6.1"])
def test_no_unlisted_paddle_inherits_the_pins_of_2_3_0(space, version):
    release = Published("paddlepaddle-gpu", version, ("3.8", "3.10"), None)
    matrix = with_release(load_matrix(paths.SHIPPED / "matrix.yaml"), "paddle", release)
    build = matrix.build(EnvKey("paddle", version))
    assert (build.distribution, build.python) == ("paddlepaddle-gpu", "3.8")
    assert not [each for each in build.packages if "==" in each]
