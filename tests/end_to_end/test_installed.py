"""The wheel, installed apart from this checkout and used from an empty folder."""

import json
import subprocess
import sys
import sysconfig

import toy
from checkout import CHECKOUT
from uv import find_uv_bin


def run(*command, code=0, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert done.returncode == code, done.stdout + done.stderr
    return done.stdout


def install_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=CHECKOUT)
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    python, wheel = folder / "venv/bin/python", next(folder.glob("*.whl"))
    run(find_uv_bin(), "pip", "install", "--no-deps", "--no-cache", "--python", python, wheel)
    site = next(folder.glob("venv/lib/*/site-packages"))
    # The dependencies are borrowed, so that the test needs no index.
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "venv/bin", site / "harness"


def files_of(package):
    found = (path for path in package.rglob("*") if "__pycache__" not in path.parts)
    return {path: path.read_bytes() for path in found if path.is_file()}


def test_the_wheel_works_anywhere_and_is_never_written_to(space, tmp_path):
    scripts, package = install_wheel(tmp_path)
    assert not list(package.parent.glob("*.yaml"))
    before = files_of(package)
    space.matrix.unlink()
    repro, pytest = scripts / "repro", (scripts / "python", "-m", "pytest")

    error = "TypeError: 'odict_values' object is not subscriptable"
    (best, *_) = json.loads(run(repro, "match", "-", "--json", input=error))
    assert (package / "shipped/repros" / best["case"]).is_dir()
    assert (package / "shipped/schemas/case.json").is_file()
    run(repro, "report", "--output", "page.html")
    assert best["case"] in (space.root / "page.html").read_text("utf-8")
    assert "Problems: 0" in run(repro, "check")
    assert "not locked" not in run(repro, "env", "list")
    assert "No cell ran" in run(repro, "run", "--repro-env=paddle-current", "-k", "zlib", code=5)
    run(repro, "record", code=2)

    own = space.case()
    (own / "case.yaml").write_text(toy.CASE.replace("framework: toy", "framework: Paddle"))
    assert "total[paddle-2.6.2-cpu]" in run(*pytest, own, "--repro-env=all", "--collect-only")
    assert files_of(package) == before
