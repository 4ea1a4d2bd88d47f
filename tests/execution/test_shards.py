"""Shards hold each cell once, take about as long as each other, and need few environments."""

import re
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import harness
from harness import EnvKey, HarnessError, Options
from harness.common import paths
from harness.execution import shards
from harness.execution.plan import Planner
from harness.execution.shards import Shard, estimate
from harness.project.matrix import load_matrix
from harness.project.times import EnvTimes, read_times

SHIPPED = load_matrix(paths.SHIPPED / "matrix.yaml")
ENVS = [EnvKey(name, version) for name in ("a", "b") for version in ("1.0", "2.0", "10.0")]
CASES = [f"a/case-{number}" for number in range(12)]
SECONDS = st.dictionaries(st.sampled_from(CASES), st.floats(0, 1) | st.floats(0, 100))
TIMES = st.dictionaries(st.sampled_from(ENVS), SECONDS.map(EnvTimes.of))


def split(count, envs, matrix=SHIPPED):
    return [Shard(f"{number}/{count}", matrix, envs) for number in range(1, count + 1)]


@settings(
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(TIMES, st.lists(st.sampled_from(ENVS), unique=True), st.integers(1, 30))
def test_each_cell_is_in_one_shard_and_shards_share_few_environments(
    monkeypatch, times, envs, count
):
    monkeypatch.setattr(shards, "read_times", lambda matrix: times)
    cells = [(case, env) for case in (*CASES, "a/has-no-time") for env in envs]
    held = [[cell for cell in cells if shard.has(*cell)] for shard in split(count, envs)]
    assert Counter(cell for own in held for cell in own) == Counter(cells)
    assert sum(len({env for _, env in own}) for own in held) < len(envs) + count


@pytest.mark.parametrize("count", [2, 3, 4, 8, 24])
def test_the_shipped_shards_are_balanced_to_within_a_fifth(count):
    envs, times = SHIPPED.envs(), read_times(SHIPPED)
    case_ids = [f"{path.parts[-3]}/{path.parts[-2]}" for path in shipped_case_files()]
    durations = {}
    for env in envs:
        own = estimate(env, times)
        quick = [c for c in case_ids if c.startswith(env.framework) and c not in own.slow_cases]
        durations |= {(case, env): own.other_cases / len(quick) for case in quick}
        durations |= {(case, env): duration for case, duration in own.slow_cases.items()}
    totals = [
        sum(duration for cell, duration in durations.items() if shard.has(*cell))
        for shard in split(count, envs)
    ]
    assert max(totals) <= 1.2 * min(totals)


def shipped_case_files():
    return paths.shipped_cases().glob("*/*/case.yaml")


def test_without_times_shards_may_still_outnumber_the_environments(space):
    matrix = load_matrix(space.matrix)
    envs, case_ids = matrix.envs(), [f"toy/case-{number}" for number in range(1000)]
    held = [
        [env for env in envs for case in case_ids if shard.has(case, env)]
        for shard in split(4, envs, matrix)
    ]
    assert [set(own) for own in held] == [{envs[0]}, {envs[0]}, {envs[1]}, {envs[1]}]
    assert max(map(len, held)) <= 1.2 * min(map(len, held))


@pytest.mark.parametrize(
    ("name", "expected"),
    [("a-1.0", 10), ("a-1.0-py3.12", 10), ("a-11.0", 50), ("a-current", 50), ("b-1.0", 30)],
)
def test_an_environment_without_times_borrows_the_most_similar(name, expected):
    recorded = {ENVS[0]: EnvTimes(other_cases=10), ENVS[2]: EnvTimes(other_cases=50)}
    assert estimate(EnvKey.parse(name), recorded).total == expected


@pytest.mark.parametrize("env", ["all", "reported", "current"])
def test_the_split_is_the_same_whichever_cases_a_machine_loads(space, env):
    cases = [space.cell(space.case(f"case-{number}")).case for number in range(8)]
    matrix, names = load_matrix(space.matrix), []
    for number in range(1, 6):
        options = Options(env=env, shard=f"{number}/5")
        together = [cell.name for cell in Planner(matrix, options).cells(*cases)]
        alone = [cell.name for case in cases for cell in Planner(matrix, options).cells(case)]
        assert together == alone
        names += together
    whole = Planner(matrix, Options(env=env)).cells(*cases)
    assert sorted(names) == sorted(cell.name for cell in whole)


def test_saved_times_decide_what_a_shard_runs_and_builds(space):
    for name in ("one", "two"):
        space.case(name)
    space.repro("record", "--env", "all")
    assert "times.yaml" in space.repro("report", "--save-times").output
    saved = read_times(load_matrix(space.matrix))
    for env, times in saved.items():
        cells = [cell for cell in space.latest_run()["cells"] if cell["env"] == str(env)]
        assert times.total == pytest.approx(1000 * sum(cell["seconds"] for cell in cells), abs=2)
    assert list(map(str, saved)) == ["toy-1.0", "toy-2.0"]

    (space.root / "times.yaml").write_text(
        "milliseconds:\n"
        "  toy-1.0: {other_cases: 1, slow_cases: {toy/one: 9000, toy/two: 3000}}\n"
        "  toy-2.0: {other_cases: 1, slow_cases: {toy/one: 3000, toy/two: 3000}}\n"
    )
    collected = space.pytest("--co", "-q", "--repro-env=all", "--repro-shard=1/2")
    assert re.findall(r"::(\S+)", collected) == ["one[toy-1.0-cpu]"]
    for shard, needed in (("1/2", ["toy-1.0"]), ("2/2", ["toy-1.0", "toy-2.0"])):
        built = space.repro("env", "build", "all", "--shard", shard).stdout
        assert re.findall(r"(\S+) on cpu: healthy", built) == needed
    packed = space.repro("env", "pack", "all", "--shard", "1/2", "--output", "lab.pack").stdout
    assert re.findall(r"(\S+) on cpu: packed", packed) == ["toy-1.0"]
    with pytest.raises(HarnessError, match="shard 9/9 has no cell"):
        harness.pack_envs("lab.pack", options=Options(env="all", shard="9/9"))


def test_a_project_that_extends_the_shipped_matrix_overlays_its_times(space):
    space.matrix.write_text("extends: shipped\n")
    (space.root / "times.yaml").write_text("milliseconds: {paddle-3.3.1: {other_cases: 7}}\n")
    own = {EnvKey("paddle", "3.3.1"): EnvTimes(other_cases=7)}
    assert read_times(load_matrix(space.matrix)) == read_times(SHIPPED) | own


def test_results_without_times_leave_the_file_unwritten(space):
    (space.root / "reports/runs").mkdir(parents=True)
    with pytest.raises(HarnessError, match="no cell in these results has a time"):
        harness.save_times()
    assert not (space.root / "times.yaml").exists()
