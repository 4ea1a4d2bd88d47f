"""nightly and compare, against the toy framework's history."""

import json

import pytest
import toy
from workspace import edit

from harness import EnvKey
from harness.common import paths
from harness.execution.envs import index
from harness.execution.releases.candidates import entry_for, with_release
from harness.presentation import markdown
from harness.project.editing import with_releases
from harness.verdicts.results.changes import changes
from harness.verdicts.results.stored import StoredCell


@pytest.fixture
def recorded(space):
    folder = space.case()
    space.repro("record", "--env", "all")
    return folder


def night(space):
    return json.loads((space.root / "reports/nightly.json").read_bytes())


def test_nightly_reports_changes_and_a_broken_plain_install(space, recorded):
    files = {each: each.read_bytes() for each in (space.matrix, recorded / "recorded.yaml")}
    summary = space.repro("nightly", code=1).stdout
    found = night(space)
    assert found["new_releases"] == ["toy-2.0.1", "toy-2.10"]
    assert [(each["env"], each["change"]) for each in found["findings"]] == [
        ("toy-2.10", "came back")
    ]
    assert "toy: 2.0 -> 2.10" in found["findings"][0]["also_differs"]
    assert "it picks gear 2.0, and works once gear<2 is added" in summary
    assert summary.strip() == (space.root / "reports/nightly.md").read_text().strip()
    repeats = {cell["env"]: len(cell["attempts"]) for cell in space.latest_run()["cells"]}
    assert repeats == {"toy-2.0.1": 0, "toy-2.10": 3}
    assert files == {each: each.read_bytes() for each in files}
    assert not list(space.root.glob("locks/toy-2.10*"))


def test_after_adoption_nothing_has_changed(space, recorded):
    space.repro("nightly", "--adopt", code=1)
    assert space.matrix.read_text().startswith(toy.MATRIX)
    assert space.environments().matrix.frameworks["toy"].versions == ["1.0", "2.0", "2.0.1", "2.10"]
    assert list(space.root.glob("locks/toy-2.10*"))
    assert space.verify(recorded, "2.10").expected_from == "its record"
    space.repro("check")
    assert "as in the previous run" in space.repro("nightly").stdout


def test_each_kind_of_change_in_real_releases(space, recorded):
    edit(space.matrix, "      2.0:\n", "")
    space.repro("nightly", "--no-plain", "--pre", "-n", "2", code=1)
    assert sorted((each["env"], each["change"]) for each in night(space)["findings"]) == [
        ("toy-1.2", "install is broken"),
        ("toy-1.3", "fails differently"),
        ("toy-1.3", "fix stopped working"),
        ("toy-2.0", "fixed upstream"),
        ("toy-2.0.1", "fixed upstream"),
        ("toy-3.0rc1", "fixed upstream"),
    ]


@pytest.mark.parametrize("problem", ["unreachable", "empty"])
def test_a_useless_index_is_never_nothing_new(
    space, recorded, monkeypatch, dead_url, index_url, problem
):
    monkeypatch.setenv("PIP_INDEX_URL", dead_url if problem == "unreachable" else f"{index_url}x/")
    summary = space.repro("nightly", code=2).stdout
    assert "# Nightly: could not run" in summary
    assert "New releases" not in summary


def test_a_first_regression_has_appeared_and_only_a_later_one_came_back(space):
    space.case()
    space.repro("record", "--env=toy-2.0")
    assert "## Appeared (1)" in space.repro("nightly", "--no-plain", code=1).stdout
    assert [each["change"] for each in night(space)["findings"]] == ["appeared"]
    space.repro("record", "--env=toy-1.0")
    space.repro("nightly", "--no-plain", code=1)
    assert [each["change"] for each in night(space)["findings"]] == ["came back"]


def test_a_broken_plain_install_is_not_news_again_after_a_night_that_did_not_try_it(space):
    edit(space.matrix, "      2.0:\n", "      2.0:\n      2.0.1:\n      2.10:\n")
    space.case()
    space.repro("nightly", code=1)
    space.repro("nightly", "--no-plain")
    assert "as in the previous run" in space.repro("nightly").stdout


def test_a_source_build_is_compared_with_a_baseline_offline(space, monkeypatch, dead_url):
    space.case()
    old, new = space.python("2.0"), space.python("1.0")
    monkeypatch.setenv("PIP_INDEX_URL", dead_url)
    space.repro("nightly", "--env=current", "--python", old, "--results=before.json")
    space.repro("nightly", "--env=current", "--python", old, "--baseline=before.json")
    output = space.repro(
        "nightly", "--env=current", "--python", new, "--baseline=before.json", code=1
    )
    assert "## Appeared (1)" in output.stdout
    assert "no cell ran" in space.repro("nightly", "--env=current", code=2).stdout


def test_a_python_with_a_wheel_is_chosen(space):
    edit(space.matrix, "python: host", "python: '3.9'")
    release = index.Published("toy", "3.0", ("3.11", "3.12"), None)
    assert entry_for(space.environments().matrix, "toy", release).python == "3.11"


def test_wheels_of_other_platforms_do_not_count(space, tmp_path, monkeypatch):
    tags = ["cp39-none-any", "cp310-cp310-win_amd64"]
    tags += [f"cp311-cp311-manylinux1_{arch}" for arch in ("x86_64", "aarch64")]
    (tmp_path / "toy").mkdir()
    links = (f"<a href=x>toy-1.0-{tag}.whl</a>" for tag in tags)
    (tmp_path / "toy/index.html").write_text("".join(links))
    monkeypatch.setenv("PIP_INDEX_URL", tmp_path.as_uri())
    assert [each.pythons for each in index.published("toy")] == [("3.11",)]


def test_compare_gives_each_problem_s_fix_and_installs_nothing(
    space, recorded, tmp_path, monkeypatch
):
    space.case("unrecorded-on-2")
    space.repro("record", "--env=toy-1.0", "--results=old.json")
    space.repro("record", recorded, "--results=new.json")
    monkeypatch.setenv("REPRO_CACHE", str(tmp_path / "unused"))
    assert (
        "Fix (verified on toy-1.0): Pass a list."
        in space.repro("compare", "toy-1.0", "toy-2.0").stdout
    )
    for sides, group in ((("toy-2.0", "Toy-v1.0"), "gained"), (("old.json", "new.json"), "lost")):
        found = json.loads(space.repro("compare", *sides, "--json").stdout)
        cases = {
            name: [each["case"] for each in entries] for name, entries in found.items() if entries
        }
        assert cases == {group: ["toy/total"], "unknown": ["toy/unrecorded-on-2"]}
    back = space.repro("compare", "toy-2.0", "toy-1.0").stdout.split("\n\n")
    assert back[1].startswith("Reproduced on toy-1.0, with no verdict on toy-2.0 (1)\n  toy/unrec")
    assert back[1].endswith("Fix (verified on toy-1.0): Pass a list.")
    assert "recorded: toy-1.0, toy-2.0" in space.repro("compare", "toy-1.0", "toy-9", code=2).output
    assert not (tmp_path / "unused").exists()


def test_compare_takes_no_verdict_from_a_record_of_other_scripts(space):
    folder = space.case()
    space.repro("record", "--env=toy-2.0")
    edit(folder / "fixed.py", "== 3", "== 1 + 2")
    space.repro("record", "--env=toy-1.0")
    found = json.loads(space.repro("compare", "toy-1.0", "toy-2.0", "--json").stdout)
    assert [name for name, entries in found.items() if entries] == ["unknown"]


def test_a_flaky_cell_is_not_sorted_as_a_change_of_verdict():
    place = {"case": "toy/a", "env": "toy-1", "device": "cpu"}
    before = StoredCell(**place, status="ran", error="absent", fix="holds").result()
    assert changes(before, StoredCell(**place, status="flaky").result()) == ["flaky"]
    assert changes(before, StoredCell(**place, status="skipped", reason="no card").result()) == []


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_adding_a_release_keeps_the_rest_of_the_matrix_as_typed(space, ending):
    typed = (paths.SHIPPED / "matrix.yaml").read_text().replace("\n", ending)
    space.matrix.write_bytes(typed.encode())
    matrix = space.environments().matrix
    for name in matrix.frameworks:
        matrix = with_release(matrix, name, index.Published(name, "9.10", ("3.10",), None))
    lines = with_releases(matrix, [EnvKey(name, "9.10") for name in matrix.frameworks]).split(
        ending
    )
    added = [number for number, line in enumerate(lines) if "9.10:" in line]
    assert [lines[number + 1] for number in added] == ["", ""]
    assert ending.join(line for line in lines if "9.10:" not in line) == typed
    space.matrix.write_bytes(ending.join(lines).encode())
    assert space.environments().matrix.build(EnvKey("paddle", "9.10")).python == "3.10"


def test_foreign_text_stays_text_in_markdown():
    assert markdown.code("a `b`\n@c") == "`` a `b` @c ``"
    assert markdown.block("```\n# x") == "````\n```\n# x\n````"
    assert markdown.prose("<b> [x](y) @all") == r"\<b\> \[x\](y) `@all`"
    assert markdown.source("javascript://x") == "`javascript://x`"
