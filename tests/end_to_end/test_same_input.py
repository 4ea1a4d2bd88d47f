"""Every command reads a file, and a device's name, in the same way."""

import json

import pytest

FAILS = "import toy\n{}\ntoy.total({{1, 2}})  # 集合无法求和\n".format


def notebook(*sources):
    cells = [{"cell_type": "code", "source": source} for source in sources]
    return json.dumps({"cells": cells}, ensure_ascii=False)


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
