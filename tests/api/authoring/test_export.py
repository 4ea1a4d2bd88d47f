"""repro export."""

import os
import subprocess
import sys

import toy


def test_an_export_runs_in_an_empty_virtual_environment(space):
    fixed = f"import os\nassert os.environ['FLAG'] == '$(a b)'\n{toy.FIXED}"
    folder = space.case(fixed=fixed, extra="fixed: {env: {FLAG: $(a b)}}\n")
    space.repro("record", "--env", "all")
    space.repro("export", folder, "-o", "out")
    assert "toy==1.0" in (space.root / "out/requirements.txt").read_text()
    assert "`toy-2.0` on cpu" in (space.root / "out/README.md").read_text()
    variables = os.environ | {"PYTHON": sys.executable}
    done = subprocess.run(["sh", "out/run.sh"], env=variables, capture_output=True, text=True)
    assert "broken.py exited with 1\nfixed.py exited with 0" in done.stdout, done.stderr
    assert "toy cannot total a set" in done.stderr
