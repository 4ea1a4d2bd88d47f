"""The index says what real imports say, and "unknown" where it has not looked."""

import json
from contextlib import closing

import pytest
from workspace import edit

import harness
from harness.api.reporting import refresh_index
from harness.common import paths
from harness.common.keys import EnvKey, Target
from harness.execution.envs.environments import Environments
from harness.knowledge.indexing.build import refresh_names
from harness.knowledge.indexing.stale import stale_names
from harness.knowledge.names.index import read_releases
from harness.knowledge.names.table import encode
from harness.project.matrix import load_matrix

ROWS = {
    "kit.ops.total": "++",
    "kit.F.total": "++",
    "kit.F.gone": "+-",
    "kit.ops.fresh": "-+",
    "kit.fluid.layers.fc": "+-",
    "kit.batch": "++",
    "kit.batch.SIZE": "++",
    "kit.extra.late": "++",
    "kit._private.Checker": "++",
    "kit.nn.Dense.load": "++",
    "kit.Tensor.tolist": "-+",
    "kit.Tensor.mro": "++",
    "kit.lazy.made": "++",
    "toy_plot.IMPORTED_BY": "++",
    "kit.nn.Module": "--",
    "kit.lazy.other": "??",
    "kit.needs_more.thing": "??",
    "kit.patcher.kit.extra": "??",
    "kit.extra.nothing": "--",
    "kit._private.Mode.A": "++",
    "kit._private.Mode.name": "??",
    "kit.crashes": "??",
    "kit.__main__": "??",
    "kit.os.nothing": "??",
    "kit.Tensor.grad": "??",
    "kit.Tensor.patched": "??",
    "kit.nn.Drop(keep)": "+-",
    "kit.Tensor.item(index)": "++",
    "kit.mean(axis)": "++",
    "kit.mean(dim)": "??",
    "kit.mean(keepdim)": "--",
    "kit.anything(else_)": "??",
}


def row(name):
    found = harness.lookup(name)
    marks = {"+": found.present, "-": found.absent, "?": found.unknown}
    return "".join(m for v in ("1.0", "2.0") for m, versions in marks.items() if v in versions)


def stale(space):
    return [str(each) for each in stale_names(space.environments())]


def test_each_kind_of_name_is_present_absent_or_unknown(project):
    assert {name: row(name) for name in ROWS} == ROWS


def test_api_says_where_a_name_went_in_json_english_and_chinese(project, monkeypatch):
    found = json.loads(project.repro("api", "kit.ops.resize", "--json").stdout)
    assert (found["name"], found["present"], found["absent"]) == (
        "kit.ops.resize",
        ["1.0"],
        ["2.0"],
    )
    assert found["elsewhere"] == [{"name": "kit.nn.resize", "releases": ["2.0"]}]
    text = project.repro("api", "kit.ops.resize").stdout
    assert "removed between 1.0 and 2.0; it may have moved to kit.nn.resize" in text
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    assert "在 1.0 与 2.0 之间被移除" in project.repro("api", "kit.ops.resize").stdout


def test_a_method_is_not_said_to_have_moved_to_a_function_of_its_name(project):
    assert harness.lookup("kit.Tensor.total").elsewhere == ()


@pytest.mark.parametrize(
    ("typed", "said"),
    [("kit..x", "is not a name"), ("torch.sum", "kit, toy_plot"), ("Dense", "kit.nn.Dense?")],
)
def test_api_explains_a_name_that_it_cannot_look_up(project, typed, said):
    assert said in project.repro("api", typed, code=2).stderr


def test_verify_agrees_with_real_imports_and_catches_a_wrong_index(project):
    (done,) = harness.index(harness.Options(env="kit-2.0"), verify=True, count=60)
    assert [each for each in done.tried if each.disagrees] == []
    kinds = {("(" in each.name, each.real.value) for each in done.tried}
    assert kinds >= {(False, "present"), (False, "absent"), (True, "present"), (True, "absent")}
    path = project.root / "names/kit.xz"
    old, new = read_releases(path)
    path.write_bytes(encode({each.origin: old.table.nodes(0) for each in (old, new)}))
    said = project.repro("index", "kit-2.0", "--verify", "--count", 60, code=1).stdout
    assert "indexed as present, really absent" in said


def test_a_changed_lock_makes_the_index_stale_until_it_is_walked_again(project):
    assert stale(project) == []
    edit(project.matrix, "      2.0:", "      2.0: {packages: [gear<2]}")
    project.repro("env", "lock")
    (problem,) = stale(project)
    assert "for kit-2.0; run `repro index`" in problem
    page = project.root / "reports/index.html"
    refresh_index(harness.Options(reports=page.parent))
    page.write_text(page.read_text("utf-8").replace('id="names/kit"', ""), "utf-8")
    assert project.repro("index").stdout == "kit-1.0: up to date\nkit-2.0: indexed\n"
    assert 'id="names/kit"' in page.read_text("utf-8")
    assert stale(project) == []


def test_an_adopted_release_joins_the_index(project):
    edit(project.matrix, "      1.0:", "      0.1:\n      1.0:")
    assert "kit-0.1" in stale(project)[0]
    with closing(project.environments()) as environments:
        assert refresh_names(environments, [Target(EnvKey("kit", "0.1"))], harness.Options()) == []
    found = harness.lookup("kit.ops")
    assert (found.absent, found.present) == (("0.1",), ("1.0", "2.0"))


def test_a_project_without_an_index_is_left_alone(space):
    with closing(space.environments()) as environments:
        assert refresh_names(environments, [Target(EnvKey("toy", "1.0"))], harness.Options()) == []
    assert (stale(space), (space.root / "names").exists()) == ([], False)
    assert "run `repro index`" in space.repro("api", "toy.add", code=2).stderr


def test_the_shipped_index_lies_behind_a_user_s_matrix(space):
    space.matrix.write_text("frameworks: {paddle: {releases: [2.5.2]}}")
    assert stale(space) == []
    assert harness.lookup("paddle.fluid").present == ("2.3.0", "2.4.2", "2.5.2")


def test_a_release_that_does_not_import_is_a_problem_and_not_empty(space):
    edit(space.matrix, "      2.0:", "      1.2:")
    assert "SyntaxError" in space.repro("index", code=2).stderr
    found = harness.lookup("toy.add")
    assert (found.present, found.absent) == (("1.0",), ())


def test_a_damaged_index_is_named(project):
    path = project.root / "names/kit.xz"
    path.write_bytes(path.read_bytes()[:200])
    assert "kit.xz: is not an index of names" in project.repro("api", "kit.F", code=2).stderr
    assert "is not an index of names" in stale(project)[0]


def test_the_shipped_index_is_current_and_small():
    matrix = load_matrix(paths.SHIPPED / "matrix.yaml")
    assert not list(stale_names(Environments(matrix)))
    sizes = {each.stem: each.stat().st_size for each in (paths.SHIPPED / "names").glob("*.xz")}
    assert sizes.keys() == {*matrix.frameworks, *matrix.toolkits}
    assert sum(map(sizes.get, matrix.frameworks)) < 3e6
    assert sum(map(sizes.get, matrix.toolkits)) < 1e6
