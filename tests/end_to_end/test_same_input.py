"""Every command reads a file, an alias, a check and a device's name in the same way."""

import json

import pytest

import harness

FAILS = "import toy\n{}\ntoy.total({{1, 2}})  # 集合无法求和\n".format


def notebook(*sources):
    cells = [{"cell_type": "code", "source": source} for source in sources]
    return json.dumps({"cells": cells}, ensure_ascii=False)


TOY = harness.Options(env="toy-1.0")
ALIASES = {
    "module": ("import toy as t", "t.total"),
    "function": ("from toy import total as add_up", "add_up"),
    "variable": ("import toy\nadd_up = toy.total", "add_up"),
}
CHECKS = {
    "assert": "assert total == {}, f'the toy summed wrongly to {{total}}'",
    "if": "if total != {}:\n    raise AssertionError(f'the toy summed wrongly to {{total}}')",
    "alias": "same(TestCase(), total, {}, f'the toy summed wrongly to {{total}}')",
}
FILES = {
    "gbk.py": FAILS("").encode("gbk"),
    "utf16.py": FAILS("").encode("utf-16"),
    "declared.py": "# coding: cp936\r\nimport toy\r\ntoy.total({1})  # 求和\r\n".encode("gbk"),
    "exported.py": FAILS("!pip install toy").encode(),
    "gbk.ipynb": notebook(FAILS("")).encode("gbk"),
    "captured.ipynb": notebook(FAILS("files = !ls \\\n  -l\nlen(files)")).encode(),
    "nested.ipynb": notebook(FAILS("if toy:\n    here = %pwd\nn = %time len('a')")).encode(),
    "cells.ipynb": notebook("%%bash\nls (", "%%writefile a.py\n1 / 0", FAILS("")).encode(),
}


@pytest.fixture
def known(space):
    folder = space.case(extra="uses: [toy.total]\n")
    space.repro("record", folder, "--env", "toy-1.0")
    return folder


def test_try_and_scan_read_the_same_files(space, known):
    for name, raw in FILES.items():
        (space.root / name).write_bytes(raw)
        tried = space.repro("try", name, "--env", "toy-1.0", "--json").stdout
        assert "cannot total a set" in tried, name
        scanned = space.repro("scan", name, "--to", "toy-1.0", "--json", code=1).stdout
        assert [found["case"] for found in json.loads(scanned)] == ["toy/total"], name


@pytest.mark.parametrize("name", [name for name in FILES if name.endswith(".ipynb")])
def test_reduce_and_new_read_the_notebooks_that_try_reads(space, name):
    (space.root / name).write_bytes(FILES[name])
    code = harness.reduce(name, TOY).code
    assert code.partition("#")[0].strip() == "import toy\n\ntoy.total({1, 2})"
    assert harness.new("repros/draft", TOY, script=name).symptom.message == "toy cannot total a set"


@pytest.mark.parametrize("alias", ALIASES)
def test_commands_follow_the_same_aliases(space, alias):
    imports, call = ALIASES[alias]
    broken = f"{imports}\nvalues = {{1, 2}}\ntotal = {call}(values)\nassert total == 3\n"
    fixed = broken.replace("total = ", "values = list(values)\ntotal = ")
    folder = space.case(broken=broken, fixed=fixed, extra="uses: [toy.total]\nblames: toy.total\n")
    space.record(folder)
    script, line = folder / "broken.py", imports.count("\n") + 3
    assert line in [finding.line for finding in harness.scan(script, to="toy-1.0").findings]
    assert harness.audit(folder)[0].problems == ()
    assert "cannot total a set" in space.repro("try", script, "--env=toy-1.0").stdout
    assert harness.reduce(script, TOY).failure.endswith("toy cannot total a set")


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("from toy import set_device as use\nuse('gpu')", "names a device"),
        ("from warnings import warn as say\nsay('cannot total a set')", "produces the symptom"),
        ("import importlib\nimportlib.import_module('harness')", "imports the harness"),
    ],
)
def test_an_alias_hides_nothing_from_check(space, line, problem):
    assert problem in space.repro("check", space.case(broken=line), code=1).output


@pytest.mark.parametrize("form", CHECKS)
def test_commands_take_the_same_statements_for_checks(space, form):
    imports = "import toy\nfrom unittest import TestCase\nsame = TestCase.assertEqual\n"
    check = CHECKS[form].format
    broken = f"{imports}total = toy.add(1, 2)\n{check(4)}\n"
    folder = space.case(
        broken=broken,
        fixed=broken.replace("(1, 2)", "(2, 2)"),
        symptom="{raises: AssertionError, message: the toy summed wrongly to}",
    )
    space.record(folder)
    assert harness.check(folder).problems == ()
    assert harness.audit(folder)[0].problems == ()
    # The script's own message is in no other program's log.
    assert not harness.match("AssertionError: the toy summed wrongly to 3")
    # A check that passes is deleted, and all that the failing one looks at is kept.
    reduced = harness.reduce(broken.replace(check(4), f"{check(3)}\n{check(4)}").encode(), TOY)
    assert reduced.cautious
    assert reduced.code.endswith(f"total = toy.add(1, 2)\n{check(4)}\n")


@pytest.mark.parametrize(
    ("name", "raw", "said"),
    [
        ("a.ipynb", b'{"cells": [', "not a whole notebook"),
        ("a.ipynb", b'{"worksheets": []}', "not a notebook of format 4"),
        ("a.py", b"# coding: klingon\nprint('\xe9')\n", "unknown encoding klingon"),
        ("a.py", b"import toy\n\0\0\0\0", "not a text file"),
    ],
    ids=range(4),
)
def test_try_and_scan_refuse_in_the_same_words(space, name, raw, said):
    (space.root / name).write_bytes(raw)
    assert said in space.repro("try", name, code=2).output
    assert said in space.repro("scan", name, "--to", "toy-1.0", code=2).output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_a_case_and_a_log_match_however_they_were_saved(space, encoding):
    spec = space.case(extra="seen_as: [集合类型的输入无法求和]\n") / "case.yaml"
    spec.write_bytes(spec.read_text("utf-8").encode(encoding))
    log = "step 1\n" * 50_000 + "\x1b[31m报错：集合类型的输入无法求和\x1b[0m\n"
    (space.root / "log.txt").write_bytes(log.encode(encoding))
    assert "toy/total" in space.repro("match", "log.txt").stdout


@pytest.mark.parametrize(
    ("typed", "devices"),
    [
        ([], ["cpu"]),
        (["CUDA"], ["gpu"]),
        (["cpu", "ｇｐｕ", "gpu"], ["cpu", "gpu"]),
        (["all"], ["cpu", "gpu"]),
        (["ALL"], ["cpu", "gpu"]),
    ],
)
def test_commands_take_the_same_devices(space, known, typed, devices):
    fingerprint = space.cell(known).case.fingerprint
    cells = [
        {"env": f"toy-{version}", "version": version, "device": device, "arch": "x86_64"}
        | {"error": error, "fix": "holds", "case": fingerprint}
        for version, error in (("1.0", "reproduced"), ("2.0", "absent"))
        for device in ("cpu", "gpu")
    ]
    (known / "recorded.yaml").write_text(json.dumps({"cells": cells}))
    options = [f"--device={name}" for name in typed]
    compared = json.loads(space.repro("compare", "toy-1.0", "toy-2.0", "--json", *options).stdout)
    assert [pair["device"] for pair in compared["lost"]] == devices
    text = space.repro("compare", "toy-1.0", "toy-2.0", *options).stdout
    assert ("toy/total [gpu]" in text) == (len(devices) > 1)
    assert "toy/total" in space.repro("search", "--env=toy-1.0", *options).stdout
    listed = space.repro("env", "list", "--env=toy-1.0", *options).stdout.splitlines()
    assert [row.split()[1] for row in listed if row.startswith("toy-")] == devices


def test_scan_refuses_several_devices(space, known):
    said = space.repro("scan", known, "--to=toy-1.0", "--device=ALL", code=2).output
    assert "one device at a time" in said


@pytest.mark.parametrize("command", ["compare toy-1.0 toy-1.0", "search", "env list"])
def test_a_second_device_is_checked_too(space, known, command):
    said = space.repro(*command.split(), "--device=cpu", "--device=tpu", code=2).output
    assert "unknown device 'tpu'" in said


def test_compare_applies_the_device_to_a_results_file(space, known):
    space.repro("record", known, "--env", "toy-1.0", "--results", "a.json")
    assert "toy/total" in space.repro("compare", "a.json", "a.json", "--device=CPU").stdout
    said = space.repro("compare", "a.json", "a.json", "--device=gpu", code=2).output
    assert "no results on gpu" in said
