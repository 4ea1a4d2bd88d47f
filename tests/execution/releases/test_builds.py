"""Development builds: a nightly index, single wheels, and bisecting by day."""

import json
from xml.etree import ElementTree

import pytest
import toy
from workspace import edit

import harness
from harness import EnvKey
from harness.common import paths
from harness.common.errors import Skipped
from harness.execution.releases.builds import build_source, comes_before, wheel_build
from harness.execution.releases.versions import build_order, is_final
from harness.project.matrix import load_matrix

EVERY_RELEASE = f"{toy.MATRIX}      2.0.1:\n      2.10:\n"
QUIET = "nightly", "--no-plain"


class NightlyIndex:
    """Like a maker's, it gives no upload dates."""

    def __init__(self, folder, url):
        self.folder, self.url = folder, url

    def publish(self, version, total=toy.MENDED):
        source = toy.FRAMEWORK.format(version=version, total=total)
        path = toy.wheel(self.folder, "toy", version, source, requires=["gear"])
        edit(path.with_name("index.html"), ' data-upload-time="2024-01-01T00:00:00Z"', "")
        return path


@pytest.fixture
def makers(space, index_folder, index_url, tmp_path):
    return NightlyIndex(index_folder / tmp_path.name, f"{index_url}{tmp_path.name}/")


@pytest.fixture
def followed(space, makers):
    """A case that is recorded as absent on 2.0, and a matrix that lists every newer release."""
    space.matrix.write_text(EVERY_RELEASE)
    edit(space.matrix, "    releases:", f"    nightly: {{index: '{makers.url}'}}\n    releases:")
    folder = space.case()
    space.record(folder, "2.0")
    return folder


def night(space):
    return json.loads((space.root / "reports/nightly.json").read_bytes())


def findings(space):
    return [(each["env"], each["change"]) for each in night(space)["findings"]]


def builds_in(cache):
    return [
        each.name for each in cache.glob("envs/toy-*") if ".dev" in each.name or "+" in each.name
    ]


def test_a_regression_on_the_fourth_day_is_reported_once_and_bisected_to_that_day(
    space, makers, followed, cache_folder
):
    reported = []
    for day in range(1, 7):
        makers.publish(f"3.0.dev2024020{day}", toy.BUG if day >= 4 else toy.MENDED)
        space.repro(*QUIET, code=int(day == 4))
        assert [each["env"] for each in night(space)["builds"]] == [f"toy-3.0.dev2024020{day}"]
        assert (night(space)["cells_run"], night(space)["cells_not_compared"]) == (1, 0)
        reported += night(space)["findings"]
    (finding,) = reported
    assert (finding["env"], finding["change"]) == ("toy-3.0.dev20240204", "appeared")
    assert finding["compared_with"] == "the build toy-3.0.dev20240203"
    assert finding["also_differs"] == ["toy: 3.0.dev20240203 -> 3.0.dev20240204"]

    found = json.loads(space.repro("bisect", "toy/total", "--builds", "--json").stdout)
    assert "appears in 3.0.dev20240204 (absent on 3.0.dev20240203; no" in found["conclusion"]
    assert found["not_run"]
    assert not builds_in(cache_folder)
    assert not list(cache_folder.glob("downloads/temporary-*"))
    assert not list(space.root.glob("locks/*dev*"))


def test_only_the_newest_build_runs_unless_asked_and_branches_are_kept_apart(
    space, makers, followed
):
    makers.publish("3.0.post20240201+7328b32", toy.BUG)
    makers.publish("3.0.dev20240202")
    makers.publish("3.0.dev20240203")
    assert "Build: `toy-3.0.dev20240203` on cpu." in space.repro(*QUIET).stdout
    assert (night(space)["cells_run"], night(space)["new_releases"]) == (1, [])
    space.repro(*QUIET, "--builds=3", code=1)
    assert findings(space) == [("toy-3.0.post20240201+7328b32", "appeared")]
    assert night(space)["cells_run"] == 3
    assert "nothing ran" in space.repro(*QUIET, "--builds=0").stdout


def test_dated_builds_on_an_ordinary_index_are_no_releases(space, makers):
    space.matrix.write_text(EVERY_RELEASE)
    edit(space.matrix, "    releases:", f"    index: '{makers.url}'\n    releases:")
    edit(space.matrix, "      2.10:\n", "      2.10:\n      3.0rc1:\n")
    space.case()
    for version in ("4.0.post20240201+7328b32", "4.0.dev20240202", "4.0.dev20240203"):
        makers.publish(version)
    assert harness.nightly(plain=False).new_releases == ()
    found = harness.nightly(plain=False, pre=True)
    assert (found.new_releases, [each.env for each in found.builds]) == (
        (),
        ["toy-4.0.dev20240203"],
    )


def test_a_broken_build_is_news_once_and_hides_no_later_change(space, makers, followed):
    makers.publish("3.0.dev20240201", "this does not even compile")
    space.repro(*QUIET, code=1)
    assert findings(space) == [("toy-3.0.dev20240201", "install is broken")]
    makers.publish("3.0.dev20240202", "this does not even compile")
    assert "as toy-3.0.dev20240201 could not" in space.repro(*QUIET, code=2).stdout
    assert findings(space) == []
    makers.publish("3.0.dev20240203", toy.BUG)
    space.repro(*QUIET, code=1)
    assert findings(space) == [("toy-3.0.dev20240203", "appeared")]


@pytest.mark.parametrize("counts", [(2, 2), (1, 2, 2)])
def test_running_earlier_builds_again_repeats_no_change(space, makers, followed, counts):
    for day in (1, 2):
        makers.publish(f"3.0.dev2024020{day}", toy.BUG)
    for number, count in enumerate(counts):
        space.repro(*QUIET, f"--builds={count}", code=int(number == 0))
        assert len(findings(space)) == int(number == 0)


def test_each_turn_in_a_window_of_builds_is_reported_once(space, makers, followed):
    for day, total in enumerate([toy.BUG, "this does not even compile", toy.MENDED, toy.BUG], 1):
        makers.publish(f"3.0.dev2024020{day}", total)
    space.repro(*QUIET, "--builds=4", code=1)
    turns = ["appeared", "install is broken", "fixed upstream", "came back"]
    assert [change for _, change in findings(space)] == turns
    assert "toy-3.0.dev20240202 cannot be used" in space.repro(*QUIET, "--builds=4").stdout


def test_a_nightly_index_without_builds_is_never_a_quiet_night(space, followed):
    assert "lists no development build of toy" in space.repro(*QUIET, code=2).stdout


def test_wheels_of_one_version_are_told_apart_by_their_hash(
    space, makers, followed, cache_folder, tmp_path
):
    space.repro("nightly", "--wheel", makers.publish("2.0"))
    (first,) = night(space)["builds"]
    assert first["env"].startswith("toy-2.0+sha")
    url = f"{makers.url}toy/{makers.publish('2.0', toy.BUG).name}"
    space.repro("nightly", "--wheel", url, "--junitxml", tmp_path / "night.xml", code=1)
    (finding,) = night(space)["findings"]
    assert finding["compared_with"] == f"the build {first['env']}"
    assert finding["env"] != first["env"]
    assert ElementTree.parse(tmp_path / "night.xml").find(".//failure").get("message") == "appeared"
    assert "the same as last time" in space.repro("nightly", "--wheel", url).stdout
    assert not builds_in(cache_folder)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("toy.whl", "is not named as a wheel is"),
        ("gear-1.0-py3-none-any.whl", "is of no framework in the matrix: toy"),
        ("toy-1.0-cp311-cp311-win_amd64.whl", "is for no Python that can run on"),
        (None, "is not a file"),
    ],
)
def test_a_wheel_that_cannot_be_used_is_named(space, name, words):
    space.case()
    if name:
        (space.root / name).touch()
    assert words in space.repro("nightly", "--wheel", name or "gone.whl", code=2).output


def test_a_script_is_bisected_over_builds(space, makers, followed, cache_folder):
    makers.publish("3.0.dev20240201")
    makers.publish("3.0.dev20240202", toy.OTHER_BUG)
    found = harness.bisect(toy.FIXED.encode(), builds=True)
    assert "appears in 3.0.dev20240202 (absent on 3.0.dev20240201" in found.conclusion
    assert not builds_in(cache_folder)


def test_keywords_choose_cases_and_junit_rows_say_what_happened(space, tmp_path):
    space.matrix.write_text(EVERY_RELEASE)
    space.case(extra="tags: [sets]\n")
    space.case("other")
    space.repro(*QUIET, "--latest", "-k", "SETS and not other", "--junitxml", tmp_path / "n.xml")
    (row,) = ElementTree.parse(tmp_path / "n.xml").iter("testcase")
    assert row.get("name") == "total[toy-2.10-cpu]"
    assert [each.tag for each in row] == ["properties", "system-out"]
    assert row.findtext("system-out").startswith("error reproduced")
    assert "matches no case" in space.repro(*QUIET, "-k", "typo", code=2).output
    assert "is not an expression" in space.repro(*QUIET, "-k", "a and", code=2).output


def test_releases_on_the_makers_index_are_one_variable_away(space, makers, monkeypatch):
    ranges = "    ranges: {'==1.5.*': {index: '${MAKERS}'}}\n"
    edit(space.matrix, "    releases:", f"{ranges}    releases:")
    makers.publish("1.5.2", toy.BUG)
    (space.root / "a.py").write_text(toy.BROKEN)
    assert "set MAKERS to" in space.repro("try", "a.py", "--env=toy-1.5", code=2).output
    monkeypatch.setenv("MAKERS", makers.url)
    (run,) = json.loads(space.repro("try", "a.py", "--env=toy-1.5", "--json").stdout)["runs"]
    assert (run["env"], run["ending"]) == ("toy-1.5.2", "TypeError")


def test_each_device_follows_its_own_index(monkeypatch):
    matrix = load_matrix(paths.SHIPPED / "matrix.yaml")
    monkeypatch.setenv("PADDLE_NIGHTLY_INDEX", "somewhere")
    monkeypatch.setenv("PADDLE_GPU_NIGHTLY_INDEX", "")
    assert build_source(matrix, "paddle", "cpu").index == "${PADDLE_NIGHTLY_INDEX}"
    with pytest.raises(Skipped, match="once PADDLE_GPU_NIGHTLY_INDEX is set"):
        build_source(matrix, "paddle", "gpu")
    gpu = matrix.frameworks["paddle"].gpu.model_copy(update={"nightly": None})
    with pytest.raises(Skipped, match="other wheels for a GPU"):
        build_source(matrix.with_framework("paddle", gpu=gpu), "paddle", "gpu")


def test_a_source_build_for_a_gpu_takes_after_the_newest_release(tmp_path):
    matrix = load_matrix(paths.SHIPPED / "matrix.yaml")
    (wheel := tmp_path / "paddlepaddle_gpu-0.0.0-py3-none-any.whl").touch()
    added = wheel_build(matrix, str(wheel)).added_to(matrix)
    build = added.build(EnvKey("paddle", "0.0.0"), "gpu")
    assert (build.distribution, build.wheel) == ("paddlepaddle-gpu", wheel.as_uri())
    assert (build.python, build.glibc, build.index) == ("3.11", None, "")


@pytest.mark.parametrize(
    ("build", "is_older"),
    [
        ("3.2.0.dev20250901", True),
        ("3.3.1.dev20260301", True),
        ("3.3.1.dev20260325", False),  # the day after the release
        ("3.0.0.dev20260601", False),  # a branch that kept its old number
        ("3.4.0.dev20260101", False),
        ("3.2.0.dev5", True),
        ("0.0.0.dev20200101", False),
    ],
)
def test_a_build_is_older_than_a_release_by_its_day_and_its_version(build, is_older):
    matrix = load_matrix(paths.SHIPPED / "matrix.yaml")
    assert comes_before(matrix, EnvKey("paddle", build), "3.3.1") is is_older


def test_builds_are_ordered_by_day():
    by_day = ["3.4.0.post20260828+7328b320bd3", "3.4.0.dev20260829", "3.0.0.dev202609011200"]
    by_pep_440 = [by_day[2], by_day[1], by_day[0]]
    assert sorted(by_pep_440, key=build_order) == by_day
    assert list(filter(is_final, [*by_day, "2.4.2.post117", "2.5+cpu"])) == [
        "2.4.2.post117",
        "2.5+cpu",
    ]
