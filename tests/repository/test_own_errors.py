"""tools/own_errors.py, on the results of real runs."""

import subprocess
import sys

from checkout import CHECKOUT

TOOL = CHECKOUT / "tools/own_errors.py"


def check():
    done = subprocess.run([sys.executable, TOOL, "reports/runs"], capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def test_a_case_that_its_own_output_does_not_find_is_named(space):
    space.case()
    space.repro("record", "--env", "all")
    assert check() == (0, "1 of 1 cells find their own case.\n")
    far_apart = "{raises: TypeError, pattern: 'the first half.*the second half'}"
    said = "text = 'the first half ' + 'word ' * 50 + 'the second half'\nraise TypeError(text)"
    space.repro("record", space.case("long", broken=said, symptom=far_apart), "--env", "toy-1.0")
    code, output = check()
    assert code == 1
    assert "1 of 2 cells" in output
    assert "toy/long on toy-1.0-cpu" in output


def test_results_with_no_error_in_them_do_not_pass(space):
    space.case()
    space.repro("record", "--env", "toy-2.0")
    code, output = check()
    assert code == 1
    assert "no cell in these results reproduced its error" in output
