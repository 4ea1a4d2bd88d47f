"""repro env run"""

import os
import pty
import shlex
import signal
import subprocess
import sys

import pytest
from workspace import edit

import harness

RUN = [sys.executable, "-m", "harness", "env", "run"]
WAITS = """
import signal, sys, time
signal.signal(signal.SIGTERM, lambda *_: sys.exit(7))
try:
    print("ready", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    print("interrupted", sys.stdin.isatty(), flush=True)
    sys.exit(int(input()))
"""


def run(name, *command, **options):
    return subprocess.run([*RUN, name, "--", *command], capture_output=True, text=True, **options)


def test_a_command_has_the_user_s_folder_input_variables_and_exit_code(space, monkeypatch):
    monkeypatch.setenv("MINE", "kept")
    monkeypatch.setenv("VIRTUAL_ENV", "/elsewhere")
    (space.root / "helper.py").write_text("")
    (space.root / "script.py").write_text(
        "import os, sys, helper, toy\n"
        "print(toy.__version__, input(), os.environ['MINE'], 'VIRTUAL_ENV' in os.environ)\n"
        "print(sys.argv[1:])\nsys.exit(5)"
    )
    done = run("toy-1", "python", "script.py", "--device", "a b", "--", input="typed\n")
    assert (done.returncode, done.stdout) == (
        5,
        "1.0 typed kept False\n['--device', 'a b', '--']\n",
    )
    assert not (space.root / "__pycache__").exists()


def test_the_environment_s_libraries_come_before_the_user_s(space, own_cache, monkeypatch):
    edit(space.matrix, "    python: host\n", "    python: host\n    libraries: [kit]\n")
    with space.matrix.open("a") as file:
        file.write("libraries: {kit: {wheels: [gear==1.0], env: {KIT: '{root}'}}}\n")
    monkeypatch.setenv("LD_LIBRARY_PATH", "/mine")
    done = run("toy-1.0", "sh", "-c", 'echo "$KIT $LD_LIBRARY_PATH"')
    (layer,) = own_cache.glob("envs/kit-*")
    assert done.stdout == f"{layer} {layer}/lib:/mine\n"


def test_an_unlisted_release_leaves_the_project_alone_and_can_be_pruned(space, own_cache):
    assert run("toy-1.1", "python", "-c", "import toy; print(toy.__version__)").stdout == "1.1\n"
    assert [each.name for each in space.root.iterdir()] == ["matrix.yaml"]
    space.repro("env", "prune", "toy-1.1")
    assert not list(own_cache.glob("envs/*"))


def test_the_command_that_build_suggests_works(space):
    suggested = space.repro("env", "build", "toy-1.0").stderr.rpartition(": repro ")[2]
    command = [sys.executable, "-m", "harness", *shlex.split(suggested)]
    done = subprocess.run(command, input=b"import toy; print(toy.__version__)", capture_output=True)
    assert done.stdout == b"1.0\n"


def test_the_api_returns_a_fatal_signal_as_a_shell_does(space):
    before = signal.getsignal(signal.SIGINT)
    assert harness.run_in_env("toy-1.0", ["sh", "-c", "kill -9 $$"]) == 137
    assert signal.getsignal(signal.SIGINT) is before


@pytest.mark.parametrize(
    ("name", "command", "words"),
    [
        ("toy-1.0", ["no-such-tool"], "no-such-tool cannot be run in toy-1.0"),
        ("toy-1.0", "python -V", "give a command and its arguments"),
        ("all", ["true"], "name one of toy-1.0, toy-2.0"),
        ("toy-7", ["true"], "has no wheel"),
        ("other-1", ["true"], "unknown environment"),
    ],
)
def test_what_cannot_be_run_says_why(space, name, command, words):
    with pytest.raises(harness.HarnessError, match=words):
        harness.run_in_env(name, command)


def test_a_running_command_is_safe_from_pruning_and_gets_the_signal_to_stop(space, own_cache):
    command = [*RUN, "toy-1.0", "--", "python", "-c", WAITS]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"ready\n"
        pruned = space.repro("env", "prune", "toy-1.0").output
        process.terminate()
    assert process.returncode == 7
    assert "in use, left" in pruned


def test_ctrl_c_on_the_terminal_reaches_the_command_once(space):
    ours, theirs = pty.openpty()
    command = ["setsid", "--ctty", *RUN, "toy-1.0", "--", "python", "-c", WAITS]
    with subprocess.Popen(command, stdin=theirs, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"ready\n"
        os.write(ours, b"\x03")
        assert process.stdout.readline() == b"interrupted True\n"
        os.write(ours, b"9\n")
    os.close(ours)
    os.close(theirs)
    assert process.returncode == 9


def test_the_device_is_selected_as_for_a_case_and_a_sitecustomize_still_runs(space, monkeypatch):
    (space.root / "sitecustomize.py").write_text("print('customized')")
    monkeypatch.setenv("PYTHONPATH", str(space.root))
    done = run("toy-1.0", "python", "-c", "import toy; print(toy.state['device'])")
    assert done.stdout.split()[-2:] == ["customized", "cpu"]
