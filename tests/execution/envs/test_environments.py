import os
import subprocess
import sys
from contextlib import closing

import pytest
import toy
from workspace import edit, target

from harness.common.disk import disk_use, share_duplicates
from harness.common.errors import Blocked
from harness.execution.envs import mirrors, native, platform
from harness.execution.envs.cache import Cache
from harness.execution.envs.condarc import conda_settings
from harness.project.matrix import Library


def test_only_what_is_selected_is_built_and_it_is_announced(space, own_cache):
    output = space.repro("env", "build", "toy-1.0").output
    assert output.index("downloading up to") < output.index("building toy-1.0")
    (built,) = (own_cache / "envs").iterdir()
    assert list(built.glob("lib/*/site-packages/toy/__pycache__/*.pyc"))


def test_locks_hold_hashes_and_no_address(space):
    space.repro("env", "lock")
    text = next((space.root / "locks").glob("toy-1.0-*")).read_text()
    assert "sha256" in text
    assert "127.0.0.1" not in text


def test_a_full_cache_needs_neither_index_nor_installer(space, monkeypatch, dead_url):
    folder = space.case(extra="broken: {packages: [gear==2.0]}\n")
    space.record(folder)
    monkeypatch.setenv("PIP_INDEX_URL", dead_url)
    monkeypatch.setitem(sys.modules, "uv", None)
    assert space.verify(folder).passed


def test_a_wrong_hash_blocks(space, own_cache):
    space.repro("env", "lock")
    lock = next((space.root / "locks").glob("toy-1.0-*"))
    edit(lock, lock.read_text().split()[-1], "a" * 64)
    assert "hash mismatch" in space.verify(space.case()).reason.lower()


def test_an_outdated_lock_is_not_replaced_unasked(space):
    space.python()
    edit(space.matrix, "gear<2", "gear<1.5")
    assert "run `repro env lock`" in space.verify(space.case()).reason
    space.repro("env", "lock")
    assert space.verify(space.case()).passed


def test_a_lost_network_blocks_and_the_next_run_recovers(space, own_cache, monkeypatch, dead_url):
    space.repro("env", "lock")
    space.repro("env", "prune")
    with monkeypatch.context() as offline:
        offline.setenv("PIP_INDEX_URL", dead_url)
        result = space.verify(space.case())
    assert (result.status, result.error) == ("blocked", None)
    assert not list((own_cache / "envs").iterdir())
    assert space.verify(space.case()).passed


def test_a_build_that_cannot_write_blocks_and_the_next_run_recovers(space, own_cache, tmp_path):
    big = toy.wheel(
        tmp_path, "toy", "5.0", toy.FRAMEWORK.format(version="5.0", total=toy.BUG) + "#" * 10**6
    )
    space.matrix.write_text(
        toy.MATRIX + f"      5.0: {{wheel: '{big.as_uri()}', packages: [gear<2]}}\n"
    )
    space.repro("env", "lock", "toy-5.0")
    space.repro("env", "prune")
    # A limit on file size fails writes as a full disk does, and needs no privileges.
    command = ["sh", "-c", 'ulimit -f 200; exec "$0" -m harness env build toy-5.0', sys.executable]
    assert subprocess.run(command, capture_output=True).returncode == 1
    assert not list((own_cache / "envs").iterdir())
    assert space.verify(space.case(), "5.0").passed


def test_a_killed_build_is_not_taken_for_complete(tmp_path):
    dying = (
        "import os, sys, pathlib; from harness.execution.envs.cache import Cache\n"
        "def build(folder, lock): (folder / 'half').touch(); os.kill(os.getpid(), 9)\n"
        "Cache(pathlib.Path(sys.argv[1])).provide('layer', build)"
    )
    assert subprocess.run([sys.executable, "-c", dying, tmp_path]).returncode == -9
    with closing(Cache(tmp_path)) as cache:
        assert (cache.folder("layer") / "half").exists()
        folder = cache.provide("layer", lambda folder, _: (folder / "whole").touch()).folder
    assert [each.name for each in folder.glob("[a-z]*")] == ["whole"]


def test_two_runs_build_a_shared_environment_once(space, own_cache):
    space.repro("env", "lock")
    command = [sys.executable, "-m", "harness", "env", "build"]
    runs = [subprocess.Popen(command, stderr=subprocess.PIPE, text=True) for _ in range(2)]
    said = "".join(run.communicate()[1] for run in runs)
    assert [run.returncode for run in runs] == [0, 0]
    assert said.count("building toy-2.0") == 1


def test_prune_spares_what_is_in_use_or_still_listed(space, own_cache):
    old, new = space.python("1.0"), space.python("2.0")
    with closing(space.environments()) as running:
        running.get(target("2.0")).install()
        edit(space.matrix, "      1.0:  # the first with the bug\n", "")
        space.repro("env", "prune")
        assert (old.exists(), new.exists()) == (False, True)
        assert "in use, left" in space.repro("env", "prune", "all").output
        assert new.exists()
    space.repro("env", "prune", "toy-2.0")
    assert not new.exists()


def test_a_moved_cache_is_rebuilt(space, own_cache, monkeypatch):
    space.python()
    monkeypatch.setenv("REPRO_CACHE", str(own_cache.rename(own_cache.with_name("moved"))))
    assert "building" in space.repro("env", "build", "toy-1.0").output


def test_a_pin_is_a_fix_like_any_other_and_copies_nothing(space, own_cache):
    script = "import toy\nassert toy.add(1, 1) == 2\n"
    symptom = "{raises: SystemError, message: gear 2}"
    folder = space.case("pin", script, script, "broken: {packages: [gear>=2]}\n", symptom)
    result = space.verify(folder)
    assert (result.passed, result.broken.packages) == (True, {"gear": "2.0"})
    assert "gear" in (folder / "packages.lock").read_text()
    base, variant = sorted(own_cache.glob("envs/*/lib/*/site-packages/toy/__init__.py"))
    assert base.samefile(variant)


def test_without_removes_a_package_for_one_variant(space):
    script, symptom = "import gear\n", "{raises: ModuleNotFoundError, message: gear}"
    result = space.verify(
        space.case("gone", script, script, "broken: {without: [Gear]}\n", symptom)
    )
    assert (result.passed, result.broken.packages) == (True, {"gear": None})


@pytest.mark.parametrize(("pin", "status"), [("gear==9", "inapplicable"), ("gaer==1", "blocked")])
def test_an_impossible_pin_excludes_the_cell_but_a_misspelt_one_blocks_it(space, pin, status):
    assert space.verify(space.case(extra=f"fixed: {{packages: [{pin}]}}\n")).status == status


def test_a_release_from_an_extra_index(space, tmp_path, monkeypatch):
    source = toy.FRAMEWORK.format(version="4.0", total=toy.BUG)
    toy.wheel(tmp_path / "own", "toy", "4.0", source, requires=["gear"])
    space.matrix.write_text(toy.MATRIX + "      4.0: {index: '${MAKERS}', as_of: 2024-02-01}\n")
    assert "set MAKERS" in space.verify(space.case(), "4.0").reason
    monkeypatch.setenv("MAKERS", (tmp_path / "own").as_uri())
    assert space.verify(space.case(), "4.0").passed


def test_current_runs_what_is_installed_and_installs_nothing(space, tmp_path, monkeypatch):
    python = str(space.python())
    monkeypatch.setenv("REPRO_CACHE", str(tmp_path / "unused"))
    monkeypatch.setenv("PYTHONPATH", "extras")
    (space.root / "extras").mkdir()
    (space.root / "extras/local.py").touch()
    result = space.verify(space.case(fixed=f"import local\n{toy.FIXED}"), "current", python=python)
    assert (str(result.env), result.version, result.passed) == ("toy-current", "1.0", True)
    pinned = space.case(extra="fixed: {packages: [gear>=2]}\n")
    assert space.verify(pinned, "current", python=python).status == "skipped"
    newer = space.case(extra="only: {versions: '>=2', reason: new}\n")
    assert space.verify(newer, "current", python=python).status == "inapplicable"
    assert "not installed" in space.verify(space.case(), "current").reason
    assert not (tmp_path / "unused").exists()


@pytest.mark.parametrize(("system", "words"), [("darwin", "--repro-env current"), ("win32", "WSL")])
def test_other_platforms_are_told_what_works_there(space, monkeypatch, system, words):
    monkeypatch.setattr(platform, "sys", type("sys", (), {"platform": system}))
    reason = space.verify(space.case()).reason
    assert words in reason
    assert "repro match" in reason


def test_a_release_with_no_wheel_says_what_works(space):
    space.matrix.write_text(toy.MATRIX + "      7.0:\n")
    assert "--repro-env current" in space.verify(space.case(), "7.0").reason


def test_a_real_driver_wins_over_the_stand_in(space, tmp_path, monkeypatch):
    edit(space.matrix, "    python: host\n", "    python: host\n    libraries: [driver]\n")
    with space.matrix.open("a") as file:
        file.write("libraries: {driver: {wheels: [gear==1.0], stands_in_for: libtoy.so.1}}\n")
    for folder, supplied in (("stubs", True), ("real", False)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "libtoy.so.1").touch()
        monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path / folder))
        environment = space.environments().locked(target())
        assert any(layer.name.startswith("driver") for layer in environment.layers) == supplied
    assert environment.install().variables["LD_LIBRARY_PATH"] == str(tmp_path / "real")


def test_libraries_are_gathered_under_the_names_that_are_loaded(tmp_path):
    for root in ("a", "b", "c"):
        (tmp_path / root / "x/stubs").mkdir(parents=True)
        (tmp_path / root / "x/libdnn.so.8").touch()
        (tmp_path / root / "x/stubs/libcuda.so").touch()
    native.gather(tmp_path / "a", Library(files={"bin/nvcc": "#!/bin/sh"}))
    native.gather(tmp_path / "b", Library(stands_in_for="libcuda.so.1"))
    assert sorted(os.listdir(tmp_path / "a/lib")) == ["libdnn.so", "libdnn.so.8"]
    assert os.access(tmp_path / "a/bin/nvcc", os.X_OK)
    assert os.listdir(tmp_path / "b/lib") == ["libcuda.so.1"]
    with pytest.raises(Blocked, match="outside"):
        native.gather(tmp_path / "c", Library(files={"../escape": ""}))


def test_only_equal_files_are_shared(tmp_path):
    for name, content in (("a", b"1"), ("b", b"1"), ("c", b"2")):
        (tmp_path / name).mkdir()
        (tmp_path / name / "lib.so").write_bytes(content * 65536)
    before = disk_use(tmp_path)
    share_duplicates([tmp_path], smallest=100, spare=tmp_path)
    assert disk_use(tmp_path) * 3 == before * 2
    assert [(tmp_path / name / "lib.so").read_bytes()[:1] for name in "abc"] == [b"1", b"1", b"2"]


def test_a_temporary_build_does_not_part_an_environment_from_its_download(tmp_path):
    def build(cache, name):
        download = cache.downloads / "uv/archive-v0/lib.so"

        def unpack(folder, _):
            download.parent.mkdir(parents=True)
            download.write_bytes(b"1" * 3_000_000)
            (folder / "lib.so").hardlink_to(download)

        with closing(cache):
            cache.provide(name, unpack)

    build(Cache(tmp_path), "toy-2.0-a")
    build(Cache(tmp_path, downloads="temporary"), "toy-1.0-a")
    assert len({each.stat().st_ino for each in tmp_path.rglob("lib.so")}) == 1


def test_mirrors_come_from_pip_s_and_uv_s_settings(space, tmp_path, monkeypatch):
    monkeypatch.delenv("PIP_INDEX_URL")
    (tmp_path / "pip.conf").write_text("[global]\nindex-url = https://pip.example/%7e\n")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    assert mirrors.package_indexes().main == "https://pip.example/%7e"
    monkeypatch.delenv("UV_NO_CONFIG")
    (space.root / "uv.toml").write_text('[[index]]\nurl = "https://uv.example"\ndefault = true\n')
    assert mirrors.package_indexes().main == "https://uv.example"
    monkeypatch.setenv("UV_DEFAULT_INDEX", "named=https://variable.example")
    assert mirrors.package_indexes().main == "https://variable.example"


@pytest.mark.parametrize(
    "condarc",
    [
        "custom_channels: {conda-forge: https://m.example/cloud}",
        "channel_alias: https://m.example/cloud/",
        "channels: [defaults, https://m.example/cloud/conda-forge]",
    ],
)
def test_the_conda_forge_mirror_comes_from_condarc(space, tmp_path, monkeypatch, condarc):
    (tmp_path / "rc").write_text(condarc)
    monkeypatch.setenv("CONDARC", str(tmp_path / "rc"))
    assert conda_settings().channel == "https://m.example/cloud/conda-forge"


def test_the_interpreter_is_asked_of_the_chosen_mirror(space, monkeypatch, index_url):
    monkeypatch.setenv("REPRO_CONDA_FORGE", f"{index_url}no-such-channel")
    edit(space.matrix, "python: host", "python: 3.6")
    assert f"{index_url}.../noarch/repodata.json" in space.verify(space.case()).reason
