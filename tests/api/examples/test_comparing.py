"""`compare --run`, on a toy framework whose second release has one change of every kind."""

import json
import subprocess

import calc
import pytest
import toy
from workspace import edit

import harness
from harness import EnvKey
from harness.api.examples import judging, trials
from harness.common.keys import Target


@pytest.fixture
def project(space, index_folder):
    calc.publish(index_folder, "2.0")
    space.matrix.write_text(calc.MATRIX + "      2.0:\n")
    return space


def run(space, *arguments):
    return json.loads(space.repro("compare", *arguments, "--run", "--json", "-n", "2").stdout)


def test_each_cause_is_one_finding_and_noise_is_set_aside(project):
    answer = run(project, "calc-1.0", "calc-2.0")
    found = calc.by_name(answer["behaviour"])
    assert found.pop(("calc.shift", "value"))[2] == "calc"
    assert found == calc.CHANGES
    changes = {change["name"]: change for change in answer["behaviour"]}
    assert changes["calc.arange"]["examples"] == ["calc.arange", "calc.copy", "calc.strict"]
    assert changes["calc.double"]["also"] == ["calc.quadruple"]
    assert changes["calc.load"]["also"] == ["calc.load_all"]
    assert {name: c["modes"] for name, c in changes.items() if c["modes"]} == {
        "calc.compiled": ["graph"]
    }
    assert [name for name, change in changes.items() if change["removed"]] == ["calc.gone"]
    assert [moved["name"] for moved in answer["parameter_order"]] == ["calc.where"]
    assert answer["examples"][0]["counts"] == {
        "same": 4,
        "changed": 17,
        "random": 3,  # rand, clock and fork_only
        "fails-on-both": 1,
        "incomplete": 1,
        "needs-device": 1,
        "needs-data": 1,
    }
    assert "no case" in answer["no_cases"]

    environments = project.environments()
    old, new = (environments.get(Target(EnvKey("calc", v))).install() for v in ("1.0", "2.0"))
    for change in (change for change in answer["behaviour"] if change["examples"]):
        passes = [
            subprocess.run([side.python, change["script"]], capture_output=True).returncode == 0
            for side in (old, new)
        ]
        assert passes == ([False, True] if change["change"] == "mended" else [True, False]), change
    environments.close()
    script = project.root / changes["calc.fill"]["script"]
    project.repro("new", "repros/fill", "--script", script, "--env", "calc-2.0")
    assert "there are" in next(project.root.rglob("case.yaml")).read_text()


def test_a_release_compared_with_itself_gives_nothing(project):
    answer = run(project, "calc-2.0", "calc-2.0")
    assert answer["behaviour"] == answer["parameter_order"] == []
    assert answer["examples"][0]["counts"]["random"] == 1  # The clock did differ.


def test_the_text_is_in_the_reader_s_language_and_current_can_be_a_side(project):
    environments = project.environments()
    python = environments.get(Target(EnvKey("calc", "2.0"))).install().python
    arguments = ("calc-1.0", "current", "--run", "--python", python, "--lang", "zh", "-n", "2")
    text = project.repro("compare", *arguments).stdout
    environments.close()
    assert "calc.double: [2, 2] -> [3, 3]\n      同一原因还影响 calc.quadruple。" in text
    assert "calc.clip: most=2.0 -> 0.5" in text
    assert "无法单独验证，它们也可能是某些变化的真正原因：cog" in text.replace("\n", "")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("to_numpy: tensor", "to_numpy: tensor.nothing", "no tensor can be read on calc-"),
        (
            "to_numpy:",
            "wait: assert not calc.NEW\n      to_numpy:",
            "no example can run on calc-2.0",
        ),
    ],
)
def test_settings_that_fail_on_a_side_are_an_error_and_no_all_clear(project, old, new, cause):
    edit(project.matrix, old, new)
    assert cause in project.repro("compare", "calc-1.0", "calc-2.0", "--run", code=2).output


def publish_one_function(index, example, old, new):
    for version, body in (("1.0", old), ("2.0", new)):
        docstring = "".join(f">>> {line}\n" for line in ("import tiny", *example))
        toy.wheel(index, "tiny", version, f"import time\ndef f():\n    {docstring!r}\n    {body}\n")
    return "frameworks:\n  tiny: {python: host, releases: [1.0, 2.0]}\n"


@pytest.mark.parametrize(("seconds", "expected"), [(2, []), (3600, ["hangs"])])
def test_a_hang_is_a_finding_and_mere_slowness_is_not(
    space, index_folder, monkeypatch, seconds, expected
):
    monkeypatch.setattr(judging, "SECONDS", 1)
    monkeypatch.setattr(trials, "PATIENT_SECONDS", 4)
    matrix = publish_one_function(index_folder, ["tiny.f()"], "pass", f"time.sleep({seconds})")
    space.matrix.write_text(matrix)
    answer = harness.compare_behaviour("tiny-1.0", "tiny-2.0", run=True)
    assert [change.change for change in answer.changes] == expected


def test_examples_reach_neither_the_user_s_files_nor_a_server(space, index_folder, index_url):
    secret = space.root / "secret.txt"
    secret.write_text("mine")
    example = [
        "import contextlib, urllib.request",
        "reached = []",
        f"with contextlib.suppress(OSError): reached.append(open({str(secret)!r}, 'w'))",
        f"with contextlib.suppress(OSError): reached.append(urllib.request.urlopen({index_url!r}))",
        "assert not reached",
    ]
    space.matrix.write_text(publish_one_function(index_folder, example, "pass", "pass"))
    answer = run(space, "tiny-1.0", "tiny-2.0", "--allow-network", "--allow-write", space.root)
    assert answer["examples"][0]["counts"] == {"same": 1}
    assert secret.read_text() == "mine"


def test_a_card_is_compared_with_the_cpu(space, index_folder, tool):
    source = toy.FRAMEWORK.format(version="5.0", total="pass") + (
        "def half():\n    '>>> import toy; x = toy.half()'\n"
        "    return 0.5 if state['device'] == 'cpu' else 0.25\n"
    )
    toy.wheel(index_folder, "toy", "5.0", source, requires=["gear"])
    edit(space.matrix, "      2.0:\n", "      5.0:\n")
    tool("nvidia-smi", "echo '0, GPU-1, Card, 550.1, 16000'")
    answer = run(space, "toy-5.0", "toy-5.0/gpu")
    assert calc.by_name(answer["behaviour"]) == {("toy.half", "value"): ("0.5", "0.25", "toy")}
    assert answer["examples"][0]["after"] == "toy-5.0/gpu"


@pytest.mark.fast
@pytest.mark.parametrize(
    ("sides", "cause"),
    [
        (("toy-1.0", "toy-2.0/tpu"), "unknown device 'tpu'"),
        (("toy-*", "toy-2.0"), "must name one environment"),
        (("toy-1.0", "results.json"), "cannot run a results file"),
    ],
)
def test_a_side_that_cannot_be_run_is_refused(space, sides, cause):
    assert cause in space.repro("compare", *sides, "--run", code=2).output
