"""Environments go to a lab in a pack."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
import toy
import toy_channel
import toy_mirror
import yaml
from workspace import PYTEST, edit, target

import harness
from harness.execution.envs import platform

OTHER_ARCH = "aarch64" if platform.arch() == "x86_64" else "x86_64"
ADDS = "import toy\nassert toy.add(1, 1) == 2\n"
BUILDS = """
import maker, zipfile
def build_wheel(folder, *_, **__):
    with zipfile.ZipFile(f"{folder}/util-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("util.py", "")
        wheel.writestr("util-1.0.dist-info/METADATA", "Metadata-Version: 2.1\\nName: util\\nVersion: 1.0")
        wheel.writestr("util-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("util-1.0.dist-info/RECORD", "")
    return "util-1.0-py3-none-any.whl"
"""  # noqa: E501


def pinned_case(space):
    symptom = "{raises: SystemError, message: gear 2}"
    return space.case("pin", ADDS, ADDS, "broken: {packages: [gear>=2]}\n", symptom)


def records(folder):
    path = folder / "recorded.yaml"
    return yaml.safe_load(path.read_text("utf-8"))["cells"] if path.exists() else []


@pytest.fixture
def pack(space, own_cache, tmp_path):
    def make(*arguments):
        space.repro("env", "pack", "toy-1.0", "--output", tmp_path / "lab.pack", *arguments)
        return tmp_path / "lab.pack"

    return make


@pytest.fixture
def go_offline(space, tmp_path, monkeypatch, dead_url):
    """To a copy of the project that has no locks, with another cache and no index."""

    def go():
        lab = tmp_path / "lab"
        shutil.copytree(space.root, lab, ignore=shutil.ignore_patterns("locks", "packages.lock"))
        monkeypatch.chdir(lab)
        monkeypatch.setenv("REPRO_CACHE", str(tmp_path / "lab 缓存"))
        monkeypatch.setenv("PIP_INDEX_URL", dead_url)
        monkeypatch.setenv("REPRO_CONDA_FORGE", f"{dead_url}conda-forge")
        return tmp_path / "lab 缓存"

    return go


def test_the_round_trip_in_a_namespace_with_no_route(
    space, pack, go_offline, channel, tmp_path, monkeypatch
):
    isolated = ["unshare", "--map-root-user", "--net"]
    if not shutil.which("unshare") or subprocess.run([*isolated, "true"]).returncode:
        pytest.skip("this host allows no network namespace")
    monkeypatch.setenv("REPRO_CONDA_FORGE", channel)
    edit(space.matrix, "python: host", f"python: {toy_channel.PYTHON}\n    libraries: [math]")
    with space.matrix.open("a") as file:
        file.write("libraries: {math: {conda: [toymath]}}\n")
    folders, results = [space.case(), pinned_case(space)], tmp_path / "results.json"
    file = pack()
    go_offline()
    for command in (
        [sys.executable, "-m", "harness", "env", "unpack", file],
        [*PYTEST, "repros", "--repro-env=toy-1.0", f"--repro-results={results}"],
    ):
        done = subprocess.run([*isolated, *command], capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
    monkeypatch.chdir(space.root)
    monkeypatch.setenv("REPRO_CACHE", str(tmp_path / "cache"))
    assert "Recorded 2 of 2" in space.repro("record", "--from", results).output
    for folder in folders:
        assert [(r["env"], r["error"], r["fix"]) for r in records(folder)] == [
            ("toy-1.0", "reproduced", "holds")
        ]
    assert "Recorded 0 of 0" in space.repro("record", "--stale", "--env=toy-1.0").output


def test_a_damaged_layer_is_repaired_offline_even_after_pruning(space, pack, go_offline):
    file = pack()
    cache = go_offline()
    space.repro("env", "unpack", file)
    for name in ("edits", "healthy", "locks"):
        (cache / name).mkdir(exist_ok=True)
        (cache / name / "kept").touch()
    space.repro("env", "prune")
    assert len(list(cache.glob("*/kept"))) == 3
    next(cache.glob("envs/*/lib/*/site-packages/gear/__init__.py")).write_text("broken")
    assert "built again" in space.repro("env", "build", "toy-1.0").output
    space.repro("env", "prune", "all")
    assert not (cache / "packed").exists()


def test_a_pack_has_what_prepare_and_source_only_pins_need(
    space, pack, go_offline, tmp_path, monkeypatch
):
    toy.wheel(tmp_path / "own", "maker", "1.0", "")
    toy.sdist(tmp_path / "own", "util", "1.0", BUILDS, ["maker"])
    extra = "prepare: {script: make.py, env: toy-2.0}\nfixed: {packages: [util]}\n"
    (space.case(fixed=f"import util\n{toy.FIXED}", extra=extra) / "make.py").write_text(ADDS)
    with toy_mirror.serving(tmp_path / "own") as url:
        monkeypatch.setenv("PIP_EXTRA_INDEX_URL", url)
        file = pack()
    monkeypatch.delenv("PIP_EXTRA_INDEX_URL")
    go_offline()
    space.repro("env", "unpack", file)
    assert [cell.passed for cell in harness.verify((), harness.Options(env="toy-1.0")).cells] == [
        True
    ]


def test_lock_covers_what_prepare_needs(space, own_cache):
    folder = space.case(extra="prepare: {script: make.py, env: toy-2.0}\n")
    (folder / "make.py").write_text(ADDS)
    space.repro("env", "lock", "toy-1.0")
    assert sorted(each.name[:7] for each in space.root.glob("locks/*")) == ["toy-1.0", "toy-2.0"]


def test_lock_and_prune_cover_the_python_that_a_case_needs(space, own_cache, monkeypatch, dead_url):
    """Python 3.9 has a shipped lock, and nothing is built."""
    monkeypatch.setenv("REPRO_CONDA_FORGE", dead_url)
    space.case(extra="python: '3.9'\n")
    space.repro("env", "lock", "toy-1.0")
    assert list(space.root.glob("locks/toy-1.0-py3.9-*"))
    needed = [each.name for each in space.environments().locked(target("1.0-py3.9")).layers]
    for name in (*needed, "toy-0.9-0123456789ab"):
        (own_cache / "envs" / name).mkdir(parents=True)
    space.repro("env", "prune")
    assert sorted(os.listdir(own_cache / "envs")) == sorted(needed)


def test_a_pack_is_for_the_named_device_and_architecture(space, pack, tmp_path, monkeypatch):
    for arch in ("x86_64", "aarch64"):
        made = toy.wheel(tmp_path / "made", "toy-gpu", "1.0", f"ARCH = {arch!r}")
        (tmp_path / "own/toy-gpu").mkdir(parents=True, exist_ok=True)
        name = made.name.replace("any", f"manylinux2014_{arch}")
        toy.list_file(made.rename(tmp_path / "own/toy-gpu" / name), "2024-01-01")
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", (tmp_path / "own").as_uri())
    edit(space.matrix, "    python: host\n", "    python: host\n    gpu: {distribution: toy-gpu}\n")
    file = pack("--device=gpu", f"--arch={OTHER_ARCH}")
    with zipfile.ZipFile(file) as archive:
        held = [each.rpartition("/")[2] for each in archive.namelist() if "toy_gpu" in each]
    assert held == [f"toy_gpu-1.0-py3-none-manylinux2014_{OTHER_ARCH}.whl"]
    assert f"--arch {platform.arch()}" in space.repro("env", "unpack", file, code=2).output


def test_a_pack_for_ascend_says_what_it_lacks(space, tmp_path):
    output = space.repro("env", "pack", "--device=ascend", "--output", tmp_path / "p").output
    assert "no CANN" in output
    assert "toy-2.0 on cpu: packed" in output


def test_a_file_that_is_not_the_locked_one_is_not_packed(space, own_cache, tmp_path):
    space.repro("env", "lock", "toy-1.0")
    lock = next(space.root.glob("locks/*"))
    edit(lock, lock.read_text().split()[-1], "a" * 64)
    output = space.repro("env", "pack", "toy-1.0", "--output", tmp_path / "out/p", code=2).output
    assert "not the locked file" in output
    assert not list((tmp_path / "out").iterdir())


def rewrite(file, change):
    with zipfile.ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members["pack.json"])
    change(members, manifest)
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in (members | {"pack.json": json.dumps(manifest)}).items():
            archive.writestr(name, content)


def test_a_bad_pack_is_refused(space, pack, go_offline, tmp_path):
    file = pack()
    whole, cache = file.read_bytes(), go_offline()

    def other_content(members, manifest):
        members[next(iter(manifest["files"]))] = b"other"

    def file_outside(members, manifest):
        name, sha256 = next(iter(manifest["files"].items()))
        members["../../outside"], manifest["files"] = members[name], {"../../outside": sha256}

    def lock_outside(_, manifest):
        manifest["locks"] = {str(tmp_path / "outside.yaml"): {"request": ""}}

    for change, words in (
        (other_content, "wrong hash"),
        (file_outside, "may not hold"),
        (lock_outside, "may not hold"),
        (lambda _, manifest: manifest.update(format=2), "upgrade"),
    ):
        file.write_bytes(whole)
        rewrite(file, change)
        assert words in space.repro("env", "unpack", file, code=2).output
    file.write_bytes(whole[:-50])
    assert "copy it again" in space.repro("env", "unpack", file, code=2).output
    assert not list(tmp_path.glob("outside*"))
    assert not [each for each in cache.rglob("*") if each.is_file()]


def test_a_pack_from_another_matrix_says_so(space, pack, go_offline):
    file = pack()
    edit(space.matrix, "gear<2", "gear<1.5")
    go_offline()
    assert "differ from those that the pack" in space.repro("env", "unpack", file, code=1).output
