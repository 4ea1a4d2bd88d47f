"""Interpreters and native libraries, installed from a local conda channel."""

import shutil
import sys
from pathlib import Path

import pytest
import toy
from toy_channel import PYTHON
from workspace import edit

LOADED = "\nprint(open('/proc/self/maps').read())"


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
