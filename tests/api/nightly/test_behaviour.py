"""Examples and watched scripts in a nightly run, in a project that has no cases."""

import json
from xml.etree import ElementTree

import calc
import pytest

from harness.api.nightly.behaviour import release_before
from harness.common import paths
from harness.common.keys import EnvKey, Target
from harness.project.matrix import load_matrix

TRAIN = """\
import calc
from sizes import SIZE

def main():
    x = calc.ones(SIZE)
    for _ in range(5):
        x = calc.double(x)

if __name__ == "__main__":
    main()
"""
SCRIPTS = {
    "__init__": "",
    "train": TRAIN,
    "sizes": "from constants import SIZE",
    "constants": "SIZE = 2",
    "bad": "import calc, os\nraise KeyError(os.environ['MY_TOKEN'])",
    "half": "import calc\nif (",
    "hidden": "import calc\nclass T:\n    def fit(self): calc.double(calc.ones(1))\nT().fit()",
}


def night(space, *arguments, code):
    space.repro("nightly", "--no-plain", "-n", "2", *arguments, code=code)
    return json.loads((space.root / "reports/nightly.json").read_bytes())


def test_a_change_is_reported_on_the_release_that_made_it_and_is_kept(
    space, index_folder, monkeypatch
):
    calc.publish(index_folder, "2.0", "2.1")
    watch = "    watch: scripts/[_bht]*.py\n"
    space.matrix.write_text(f"pass_env: MY_TOKEN\n{calc.MATRIX}{watch}")
    monkeypatch.setenv("MY_TOKEN", "hf_9aBcDeFgHiJkLmNoPq")
    (space.root / "scripts").mkdir()
    for name, code in SCRIPTS.items():
        (space.root / f"scripts/{name}.py").write_text(code)
    found = night(space, "--adopt", "--junitxml", "junit.xml", code=1)
    assert {(c["env"], c["compared_with"]) for c in found["behaviour"]} == {
        ("calc-2.0", "calc-1.0")
    }
    assert [run["before"] for run in found["examples"]] == ["calc-1.0", "calc-2.0"]
    (double,) = (change for change in found["behaviour"] if change["name"] == "calc.double")
    assert "scripts/train.py" in double["examples"]
    assert (space.root / double["script"]).is_file()
    summary = (space.root / "reports/nightly.md").read_text()
    assert summary.startswith("# Nightly: changed")
    assert "`calc.double`, value: `[2, 2] -> [3, 3]`" in summary
    assert "`scripts/bad.py` was not judged: `fails-on-both: KeyError" in summary
    assert "aBcDeFgH" not in summary + json.dumps(found)
    aside = found["examples"][0]["scripts_set_aside"]
    assert sorted(aside) == ["scripts/bad.py", "scripts/half.py", "scripts/hidden.py"]
    failures = ElementTree.parse(space.root / "junit.xml").findall(".//failure")
    assert len(failures) == len(found["behaviour"]) + len(found["parameter_order"])

    (space.root / "app.py").write_text("import calc as c\nc.ones(1)\nc.quadruple(c.ones(1))\n")
    scan = space.repro("scan", "app.py", "--from", "calc-1.0", "--to", "calc-2.1", "--json", code=1)
    assert [(f["line"], f["problem"]) for f in json.loads(scan.stdout)] == [
        (3, "changed-behaviour")
    ]
    stored = json.loads(space.repro("compare", "calc-1.0", "calc-2.1", "--json").stdout)
    assert calc.by_name(stored["behaviour"])["calc.head", "shape"] == ("[1]", "[2]", "calc")


def test_a_build_reports_only_what_earlier_builds_did_not(space, index_folder):
    calc.publish(index_folder, "2.0.dev20260101")
    space.matrix.write_text(calc.MATRIX)
    assert ("calc.head", "shape") in calc.by_name(night(space, "--pre", code=1)["behaviour"])
    calc.publish(index_folder, "2.0.dev20260102")
    found = night(space, "--pre", code=0)
    assert found["behaviour"] == []
    assert [run["after"] for run in found["examples"]] == ["calc-2.0.dev20260102"]


@pytest.mark.parametrize("option", [["--no-examples"], ["-k", "total"]])
def test_examples_can_be_left_out(space, option):
    space.case()
    space.repro("record", "--env", "toy-2.0")
    found = night(space, *option, code=1)
    assert found["new_releases"]
    assert found["examples"] == []


def test_a_watch_that_fits_no_file_fails_the_night(space, index_folder):
    calc.publish(index_folder, "2.0")
    space.matrix.write_text(calc.MATRIX.replace("    rel", "    watch: [srcipts/*.py]\n    rel"))
    assert "no file fits 'srcipts/*.py'" in night(space, code=2)["could_not_run"][0]


@pytest.mark.parametrize(
    ("version", "expected"),
    [
        ("3.2.2.post20261201", "3.2.2"),
        ("3.2.3.dev20261201", "3.2.2"),
        ("3.0.0.dev20261201", "3.3.1"),
        ("3.2.3", "3.2.2"),
        ("0.0.0", "3.3.1"),
    ],
)
def test_a_version_is_compared_with_the_release_that_it_follows(version, expected):
    matrix = load_matrix(paths.SHIPPED / "matrix.yaml")
    new = Target(EnvKey("paddle", version))
    assert release_before(matrix, new, version, []).env.release == expected
