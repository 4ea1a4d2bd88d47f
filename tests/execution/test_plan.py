import pytest

from harness import Options
from harness.common import paths
from harness.common.errors import HarnessError
from harness.execution.plan import Planner
from harness.execution.releases.versions import nearest
from harness.project.matrix import load_matrix
from harness.project.selection import select_envs

MATRIX = load_matrix(paths.SHIPPED / "matrix.yaml")


@pytest.fixture(autouse=True)
def one_gpu(space, tool):
    tool("nvidia-smi", "echo '0, Tesla T4, 470.82.01, 15109'")


def plan(space, extra="", **options):
    case = space.cell(space.case(extra=extra)).case
    return Planner(load_matrix(space.matrix), Options(**options)).cells(case)


@pytest.mark.parametrize(
    ("patterns", "expected"),
    [
        (["paddle-3.[01].*"], ["3.0.0", "3.1.1"]),
        (["PaddlePaddle-v2.6.2", "paddle-2.3.0"], ["2.3.0", "2.6.2"]),
        (["current", "paddle-2.6.2"], ["2.6.2", "current"]),
        (["mindspore-*"], []),
    ],
)
def test_environment_names(patterns, expected):
    assert [e.label for e in select_envs(MATRIX, patterns) if e.framework == "paddle"] == expected


@pytest.mark.parametrize(
    ("selection", "words"),
    [
        ({"env": ("toy-7",)}, "known environments: toy-1.0, toy-2.0"),
        ({"device": ("tpu",)}, "known devices: cpu, gpu, ascend"),
        ({"device": ("NPU",)}, "ascend was asked for, but this host has no"),
        ({"shard": "3/2"}, "bad shard"),
    ],
)
def test_a_bad_selection_says_what_is_possible(space, selection, words):
    with pytest.raises(HarnessError, match=words):
        plan(space, **selection)


def test_the_default_is_the_newest_release_on_cpu(space):
    assert [cell.name for cell in plan(space)] == ["total[toy-2.0-cpu]"]


def test_exclusions_carry_their_reason(space):
    cells = plan(space, "only: {devices: [gpu, npu], reason: kernels}\n", device=("all",))
    assert [repr(cell.excluded) for cell in cells] == [
        "Inapplicable('kernels')",
        "None",
        "Skipped('this host has no usable ascend: npu-smi says: No devices were found')",
    ]


def test_a_disruptive_case_runs_only_when_asked_for(space):
    assert plan(space, "disruptive: true\n")[0].excluded
    assert not plan(space, "disruptive: true\n", disruptive=True)[0].excluded


@pytest.mark.parametrize(
    ("wanted", "found"),
    [("2.2.0", "2.0.0"), ("2.6", "2.7.2"), ("1.10", "1.9.0"), ("0.7", "1.5.0"), ("3", "2.10.0")],
)
def test_nearest_release(wanted, found):
    assert nearest(["1.5.0", "1.9.0", "2.0.0", "2.7.2", "2.10.0"], wanted) == found


def test_reported_says_which_release_it_chose(space):
    (cell,) = plan(space, "reported: {version: 1.4}\n", env=("reported",))
    assert (cell.target.env.label, cell.note) == (
        "1.0",
        "nearest to 1.4",
    )


def test_without_a_reported_release_the_oldest_reproduction_is_used(space):
    assert plan(space, env=("reported",))[0].target.env.label == "2.0"
    space.record(space.case(), "1.0")
    assert plan(space, env=("reported",))[0].target.env.label == "1.0"
