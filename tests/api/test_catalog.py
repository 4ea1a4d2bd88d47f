"""search, show, match and compare, as a user types them."""

import json
import re
from pathlib import Path

import pytest
import toy
from wcwidth import width
from workspace import edit

import harness
from harness.project.records import Outcome
from harness.verdicts.results.changes import outcome_changes

CHINESE = f"zh: {{title: 集合无法求和, cause: {'它会检查类型，' * 20}, fix: 改传列表。}}\n"
WRONG = "{raises: AssertionError, message: the mean is off}"


def record(folder, **errors):
    """`v1_0="reproduced holds"` records toy-1.0."""
    (case,) = harness.cases(folder)
    cells = []
    for name, verdicts in errors.items():
        version, (error, fix) = name[1:].replace("_", "."), verdicts.split()
        place = {"env": f"toy-{version}", "version": version, "device": "cpu", "arch": "x86_64"}
        symptom = case.spec.symptoms[0].label if error == "reproduced" else None
        outcome = {"error": error, "fix": fix, "symptom": symptom, "case": case.fingerprint}
        cells.append(place | outcome)
    (folder / "recorded.yaml").write_text(json.dumps({"cells": cells}))


@pytest.fixture
def folder(space):
    folder = space.case(extra=f"kind: limitation\ntags: [operator]\nuses: toy.total\n{CHINESE}")
    record(folder, v0_9="reproduced holds", v1_0="absent holds", v2_0="reproduced fails")
    wrong = space.case("wrong", symptom=WRONG, extra="kind: bug\ntags: [operator, wrong-result]\n")
    edit(wrong / "case.yaml", "total rejects a set", "The mean is below the total")
    record(wrong, v0_9="absent holds", v1_0="absent holds", v2_0="reproduced holds")
    return folder


def answer(space, *arguments):
    return json.loads(space.repro(*arguments, "--json").stdout)


@pytest.mark.parametrize(
    ("arguments", "names"),
    [
        ([], ["total", "wrong"]),
        (["toy.total", "set"], ["total"]),
        (["集合求和报错"], ["total"]),
        (["--kind=bug"], ["wrong"]),
        (["--kind=功能限制", "--framework=Toy"], ["total"]),
        (["--tag=operator", "--tag=结果错误"], ["wrong"]),
        (["--env=toy-1.0"], []),
        (["mean", "--env=toy-2.*"], ["wrong"]),
        (["--env=toy-2.0", "--device=gpu"], []),
        (["zebra"], []),
    ],
)
def test_search_ranks_and_filters(space, folder, arguments, names):
    assert [each["case"] for each in answer(space, "search", *arguments)] == [
        f"toy/{name}" for name in names
    ]


def test_a_record_of_older_scripts_does_not_say_that_a_case_reproduces(space, folder):
    (folder / "broken.py").write_text("pass\n")
    assert [each["case"] for each in answer(space, "search", "--env=toy-2.0")] == ["toy/wrong"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["search", "--kind=bugs"], "known kinds: api-change, bug"),
        (["search", "--tag=wrong"], "known tags: operator, wrong-result"),
        (["search", "--framework=torch"], "known frameworks: toy"),
        (["search", "--env=reported"], "name an environment"),
        (["show", "toy/totl"], "did you mean toy/total?"),
        (["show", "repros"], "one valid case"),
        (["show", ""], "give a case"),
        (["match", "logs/train"], "No such file"),
        (["match", "my train.log"], "No such file"),
        (["match", "matrix.yaml", "matrix.yaml"], "give one file"),
    ],
)
def test_bad_input_is_named(space, folder, arguments, cause):
    assert cause in space.repro(*arguments, code=2).stderr


@pytest.mark.parametrize("name", ["toy/total", "Total", "repros/total", "repros/total/broken.py"])
def test_show_takes_an_id_a_name_or_a_path(space, folder, name):
    shown = answer(space, "show", name)
    assert answer(space, "search", "set")[0].items() <= shown.items()
    assert (shown["case"], shown["kind"]) == ("toy/total", "limitation")
    assert [(on["verified"], on["fix_fails"]) for on in shown["releases"]] == [(["0.9"], ["2.0"])]


def test_match_reads_words_as_the_message_or_else_as_a_search(space, folder):
    assert answer(space, "match", "toy", "cannot", "total", "a", "set")[0]["case"] == "toy/total"
    assert answer(space, "match", "TypeError: cannot total a set. " * 50)[0]["case"] == "toy/total"
    assert answer(space, "match", "mean") == []
    said = space.repro("match", "mean").stdout.splitlines()
    assert said[0].startswith("No match")
    assert said[2:] == ["  toy/wrong: The mean is below the total"]
    Path("mean").write_text("TypeError: toy cannot total a set")
    assert answer(space, "match", "mean")[0]["case"] == "toy/total"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["search", "set"], "toy/total: 集合无法求和"),
        (["show", "total"], "类型         功能限制"),
        (["match", "toy cannot total a set"], "修复无效     2.0 (cpu)"),
        (["compare", "toy-1.0", "toy-2.0"], "修复（在 toy-2.0 上无效）：改传列表。"),
    ],
)
def test_a_chinese_locale_changes_only_the_prose(space, folder, monkeypatch, arguments, said):
    english = space.repro(*arguments, "--json").stdout
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    text = space.repro(*arguments).stdout
    assert said in text
    assert max(map(width, text.splitlines())) <= 100
    chinese = space.repro(*arguments, "--json").stdout
    changed = set(chinese.splitlines()) - set(english.splitlines())
    assert {"title", "fix"} <= {line.split('"')[1] for line in changed} <= {"title", "cause", "fix"}


def test_compare_leads_with_silent_results_and_tells_a_regression_from_a_return(space, folder):
    gained = answer(space, "compare", "toy-1.0", "toy-2.0")["gained"]
    assert [(each["case"], each["silent"], each["kind"], each["changes"]) for each in gained] == [
        ("toy/wrong", True, "bug", ["appeared"]),
        ("toy/total", False, "limitation", ["came back", "fix stopped working"]),
    ]
    assert gained[0]["tags"] == ["operator", "wrong-result"]
    text = space.repro("compare", "toy-1.0", "toy-2.0").stdout
    assert text.count("[silent wrong result]") == 1


def test_a_wrong_result_is_not_silent_where_it_raises(space, folder):
    edit(folder / "case.yaml", "[operator]", "[wrong-result]")
    gained = answer(space, "compare", "toy-1.0", "toy-2.0")["gained"]
    assert [each["case"] for each in gained if each["silent"]] == ["toy/wrong"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["show", "total"],
        ["match", "TypeError: cannot total a set"],
        ["compare", "toy-0.9", "toy-1.0"],
    ],
)
def test_no_workaround_is_never_a_fix_that_fails_or_is_verified(space, arguments):
    folder = space.case()
    (folder / "fixed.py").unlink()
    early = {"v0_9": "absent none", "v1_0": "reproduced none", "v1_3": "different none"}
    record(folder, **early, v2_0="absent none", v2_10="absent none")
    text = " ".join(space.repro(*arguments).stdout.split())
    assert re.search(
        r"No workaround. The first later release without the error is (toy-)?2.0", text
    )
    assert not re.search("(?i)verified|fails|not work|import toy", text)
    assert "没有规避办法" in space.repro(*arguments, "--lang=zh").stdout
    record(folder, **early)
    assert "No later release is known" in space.repro(*arguments).stdout
    shown = answer(space, "show", "total")
    assert (shown["has_fix"], shown["diff"]) == (False, "")
    assert [(on["no_workaround"], on["fix_fails"]) for on in shown["releases"]] == [(["1.0"], [])]


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [("holds", "none", []), ("fails", "none", []), ("none", "holds", ["fix started working"])],
)
def test_a_fix_that_was_withdrawn_did_not_start_working(old, new, found):
    before, after = (Outcome(error="reproduced", fix=fix) for fix in (old, new))
    assert outcome_changes(before, after) == found


def test_a_fix_that_is_only_another_python_or_export_shows_in_the_diff(space):
    extra = "broken: {python: '3.12'}\nfixed: {prepare: {script: export.py, env: toy-1.0}}\n"
    (space.case(fixed=toy.BROKEN, extra=extra) / "export.py").write_text("pass\n")
    assert answer(space, "show", "total")["diff"].splitlines()[:2] == [
        "-$ # on Python 3.12",
        "+$ python export.py  # on toy-1.0",
    ]
