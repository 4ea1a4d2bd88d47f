"""Interpreters and native libraries, installed from a local conda channel."""

import hashlib
import io
import json
import re
import shutil
import sys
import sysconfig
import tarfile
from pathlib import Path

import pytest
import toy
from workspace import edit

from harness.envs import platform

PYTHON = f"3.{sys.version_info.minor}.0"  # no shipped lock has this name
LOADED = "\nprint(open('/proc/self/maps').read())"


def loaded(pattern):
    return Path(re.search(rf"/\S*/{pattern}\S*", Path("/proc/self/maps").read_text())[0])


def package(folder, name, version, files):
    """Returns the package's entry in the channel's index."""
    about = {"name": name, "version": version, "build": "0", "build_number": 0, "depends": []}
    paths = [{"_path": each, "path_type": "hardlink"} for each in files]
    contents = {
        "info/index.json": json.dumps(about).encode(),
        "info/paths.json": json.dumps({"paths": paths, "paths_version": 1}).encode(),
        **{each: source.read_bytes() for each, source in files.items()},
    }
    path = folder / f"{name}-{version}-0.tar.bz2"
    with tarfile.open(path, "w:bz2", compresslevel=1) as archive:
        for each, content in contents.items():
            member = tarfile.TarInfo(each)
            member.size, member.mode = len(content), 0o755
            archive.addfile(member, io.BytesIO(content))
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    return path.name, about | {"sha256": digest, "size": path.stat().st_size, "subdir": folder.name}


@pytest.fixture(scope="session")
def channel(index_folder, index_url):
    """This host's own interpreter, loader and libm, packaged as conda-forge would."""
    native = index_folder / "conda-forge" / platform.conda_subdir()
    native.mkdir(parents=True)
    python = {"bin/python": Path(sys.executable).resolve()}
    shared = Path(sysconfig.get_config_var("LIBDIR"), sysconfig.get_config_var("INSTSONAME"))
    if shared.is_file() and ".so" in shared.name:
        python[f"lib/{shared.name}"] = shared
    loader, patchelf = loaded("ld-linux"), shutil.which("patchelf")
    packages = [
        ("python", PYTHON, python),
        (f"sysroot_{native.name}", "2.28", {f"host/sysroot/lib64/{loader.name}": loader}),
        ("patchelf", "1", {"bin/patchelf": Path(patchelf)} if patchelf else {}),
        ("toymath", "1", {"lib/libtoymath.so.1": loaded(r"libm\b")}),
        *((name, "1", {}) for name in ("libstdcxx-ng", "libgomp", "zlib")),
    ]
    listed = dict(package(native, *each) for each in packages)
    for folder, entries in ((native, listed), (native.with_name("noarch"), {})):
        folder.mkdir(exist_ok=True)
        index = {"info": {"subdir": folder.name}, "packages": entries}
        (folder / "repodata.json").write_text(json.dumps(index))
    return f"{index_url}conda-forge"


@pytest.fixture(autouse=True)
def mirror(space, own_cache, channel, monkeypatch):
    monkeypatch.setenv("REPRO_CONDA_FORGE", channel)


def test_scripts_run_on_the_interpreter_that_was_installed(space, own_cache):
    edit(space.matrix, "python: host", f"python: '{PYTHON}'")
    result = space.verify(space.case(fixed=toy.FIXED + LOADED))
    assert result.passed, result.reason
    (layer,) = own_cache.glob("envs/python-*")
    assert f"{layer}/bin/python" in result.fixed.stdout
    assert "127.0.0.1" not in next(space.root.glob("locks/python-*")).read_text()


def test_a_library_layer_is_on_the_path_and_serves_every_release(space, own_cache):
    edit(space.matrix, "    python: host\n", "    python: host\n    libraries: [math]\n")
    with space.matrix.open("a") as file:
        file.write("libraries: {math: {conda: [toymath], env: {MATH_HOME: '{root}'}}}\n")
    uses_it = "import ctypes, os\nctypes.CDLL('libtoymath.so')\nprint(os.environ['MATH_HOME'])"
    results = [space.verify(space.case(fixed=uses_it), each) for each in ("1.0", "2.0")]
    (layer,) = own_cache.glob("envs/math-*")
    assert [(each.fix, each.fixed.stdout) for each in results] == [("holds", f"{layer}\n")] * 2


@pytest.mark.skipif(not shutil.which("patchelf"), reason="it needs patchelf on PATH")
def test_a_bundled_glibc_is_used_by_children_too_and_spares_the_download(space, own_cache):
    edit(space.matrix, "python: host", f"python: '{PYTHON}'\n    glibc: '2.28'")
    in_a_child = f"import subprocess, sys\nsubprocess.run([sys.executable, '-c', {LOADED!r}])"
    result = space.verify(space.case(fixed=in_a_child))
    assert result.passed, result.reason
    assert "/sysroot/lib64/ld-linux" in result.fixed.stdout
    (download,) = own_cache.glob("downloads/*/conda/python-*/bin/python")
    assert download.read_bytes() == Path(sys.executable).read_bytes()
