"""Results from another host become records."""

import json
import os
import shutil

import pytest
import toy
import yaml
from checkout import FORMATS

import harness
from harness.execution.envs import platform

OTHER_ARCH = "aarch64" if platform.arch() == "x86_64" else "x86_64"


def records(folder):
    path = folder / "recorded.yaml"
    return yaml.safe_load(path.read_text("utf-8"))["cells"] if path.exists() else []


@pytest.fixture
def came_back(space, tmp_path):
    """A case without records, and a way to write its one result with some keys changed."""
    folder = space.case()
    harness.verify(folder, harness.Options(env="toy-1.0"))
    run = space.latest_run()

    def write(name="results", **changes):
        path, cell = tmp_path / f"{name}.json", run["cells"][0] | changes
        path.write_text(json.dumps(run | {"id": name, "cells": [cell]}), "utf-8")
        return path

    return folder, write


def test_a_record_names_the_lab_s_hardware(space, came_back, tmp_path):
    folder, write = came_back
    space.repro("env", "lock", "toy-1.0", f"--arch={OTHER_ARCH}")
    host = {"arch": OTHER_ARCH, "card": "A100", "driver": "535"}
    space.repro("record", "--from", write(device="gpu", host=host), "--records", tmp_path / "site")
    (record,) = records(next((tmp_path / "site").rglob("recorded.yaml")).parent)
    assert (record["device"], record["arch"]) == ("gpu", OTHER_ARCH)
    assert (record["hardware"], record["timeout"]) == ("A100, driver 535", 60)
    assert not records(folder)


def test_what_is_no_evidence_for_today_s_case_is_refused(space, came_back):
    folder, write = came_back
    unjudged = dict.fromkeys(("error", "fix", "symptom"))
    for changes, words in (
        ({"status": "flaky", **unjudged}, "flaky"),
        ({"status": "blocked", "reason": "no driver", **unjudged}, "blocked: no driver"),
        ({"lock": "0" * 12}, "other locks"),
        ({"host": {"arch": OTHER_ARCH}}, "no lock here"),
        ({"env": "toy-1.1"}, "does not list"),
        ({"case": "gone"}, "no such case"),
        ({"broken": {"start": "forked"}}, "--repro-fresh"),
    ):
        assert words in space.repro("record", "--from", write(**changes), code=1).output
    absent = write("other", error="absent", symptom=None)
    assert "flaky" in space.repro("record", "--from", write(), "--from", absent, code=1).output
    space.case(extra="timeout: 5\n")
    assert "timeout of 60 s" in space.repro("record", "--from", write(), code=1).output
    space.case(fixed=toy.FIXED + "print()\n")
    assert "other scripts" in space.repro("record", "--from", write(), code=1).output
    assert not records(folder)


def test_one_run_does_not_overturn_a_record_or_its_forks(space, came_back):
    folder, write = came_back
    space.record(folder)
    before = records(folder)
    space.repro("record", "--from", write())
    assert records(folder) == before
    assert before[0]["forks"]
    first, second = (write(name, error="absent", symptom=None) for name in "ab")
    assert "contradicts" in space.repro("record", "--from", first, code=1).output
    assert "was: error" in space.repro("record", "--from", first, "--from", second).output
    assert (records(folder)[0]["error"], records(folder)[0].get("forks")) == ("absent", None)


def test_options_choose_among_results_or_are_refused(space, came_back):
    _, write = came_back
    assert "0 of 0" in space.repro("record", "--from", write(), "--env=toy-2.0", code=1).output
    assert "--stale" in space.repro("record", "--from", write(), "--stale", code=2).output
    assert "not a usable" in space.repro("record", "--from", os.devnull, code=2).output


def test_results_of_the_first_release_are_accepted(space):
    shutil.copytree(FORMATS / "1", space.root, dirs_exist_ok=True)
    folder = space.root / "repros/float-of-tensor"
    (folder / "recorded.yaml").unlink()
    (cell,) = harness.record_from("results.json", folder).recorded
    assert [(each["env"], each["lock"]) for each in records(folder)] == [
        ("paddle-3.3.1", cell.lock)
    ]
    assert harness.record(folder, harness.Options(env="paddle-3.3.1"), stale=True).cells == ()
