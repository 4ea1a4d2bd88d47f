"""Scripts end as they do under plain Python, and cannot harm the run, forked or fresh."""

import os
import re
import signal
import subprocess
import sys
import textwrap
import tracemalloc
from contextlib import closing
from pathlib import Path

import pytest
from workspace import eventually, is_running, target

from harness import Options
from harness.execution.executor.runner import ScriptRunner
from harness.execution.running.job import Job
from harness.execution.running.supervised import launcher_command


@pytest.fixture
def environment(space):
    with closing(space.environments()) as environments:
        yield environments.get(target()).install()


@pytest.fixture
def runner(space, environment, scratch):
    with closing(ScriptRunner(space.environments(), Options())) as runner:

        def run(source, start, timeout=60, memory=10**10, watch=(), preload=(), files=()):
            scripts = {"broken.py": textwrap.dedent(source).encode(), **dict(files)}
            modules = frozenset(preload) if start == "forked" else None
            job = Job("broken.py", scripts, timeout, memory, watch, preload=modules)
            return runner.run(environment, job)

        yield run
    assert not list(scratch.iterdir())


@pytest.fixture(params=["fresh", "forked"])
def run(request, runner):
    def run(source, **options):
        seen = runner(source, request.param, **options)
        assert seen.start == request.param
        return seen

    return run


def plain_python(environment, source, folder):
    (folder / "broken.py").write_text(source)
    command = [environment.python, "broken.py"]
    return subprocess.run(
        command,
        cwd=folder,
        env={"LANG": "C.UTF-8", "HOME": str(folder)},
        capture_output=True,
        text=True,
    )


def frames(traceback):
    return re.findall(r'^ +File "(?:.*/)?(.*)", line (\d+)', traceback, re.MULTILINE)


ENDINGS = {
    "success": "print('done')",
    "exit code": "sys.exit(3)",
    "exit text": "sys.exit('gave up')",
    "os._exit": "os._exit(7)",
    "exception": "def f(): raise ValueError('no')\nf()",
    "chained": "try: {}[1]\nexcept KeyError as e: raise RuntimeError('outer') from e",
    "syntax": "def (:",
    "interrupt": "raise KeyboardInterrupt",
    "segfault": "import ctypes; ctypes.string_at(0)",
    "abort": "os.abort()",
    "crash at exit": "import atexit; atexit.register(os.abort)",
    "late thread": "import threading; threading.Timer(0.1, print, ['late']).start()",
    "own hook": "sys.excepthook = lambda *a: print('hooked')\n1 / 0",
    "stdin": "print(repr(open(os.devnull).read()), sys.stdin.isatty())",
    "identity": "print(__name__, sys.argv, os.path.basename(__file__), sorted(globals()))",
    "pickle": "import pickle\nclass A: pass\nprint(type(pickle.loads(pickle.dumps(A()))))",
}


def test_every_ending_is_that_of_plain_python(run, environment, tmp_path):
    for name, body in ENDINGS.items():
        source = f"import os, sys, toy\n{body}\n"
        plain, seen = plain_python(environment, source, tmp_path), run(source)
        code = -signal.Signals[seen.signal] if seen.signal else seen.exit_code
        assert (code, seen.stdout) == (plain.returncode, plain.stdout), name
        assert seen.stderr.splitlines()[-1:] == plain.stderr.splitlines()[-1:], name
        if name != "interrupt":
            assert frames(seen.stderr) == frames(plain.stderr), name


def test_a_fresh_script_starts_with_the_modules_of_plain_python(runner, environment, tmp_path):
    source = "import sys\nprint(sorted(sys.modules), len(sys.path))"
    assert runner(source, "fresh").stdout == plain_python(environment, source, tmp_path).stdout


def test_the_launcher_imports_nothing_that_needs_the_harness_s_python():
    command = launcher_command(sys.executable, "fork_server", "-X", "importtime")
    imported = re.findall(
        r"\| +(harness\S*)", subprocess.run(command, capture_output=True, text=True).stderr
    )
    assert {".".join(name.split(".")[1:3]) for name in imported} == {
        "execution",
        "execution.launcher",
    }


def test_the_device_is_selected_when_the_script_imports_the_framework(run):
    seen = run("import toy\nprint(toy.state['device'])")
    assert (seen.stdout, seen.device, seen.version) == ("cpu\n", "cpu", "1.0")


def test_a_file_that_shadows_the_framework_gives_the_script_s_own_error(runner):
    seen = runner("import toy\ntoy.add(1, 2)", "fresh", files={"toy.py": b""})
    assert seen.raised.text == "module 'toy' has no attribute 'add'"


def test_reading_stdin_ends_at_once(run):
    assert run("input()").raised.name == "EOFError"


def test_a_script_sees_only_the_variables_that_it_needs(run, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "secret")
    monkeypatch.setenv("TOY_LEVEL", "3")
    seen = run("import os\nprint(dict(os.environ))")
    assert "secret" not in seen.stdout
    assert "'TOY_LEVEL': '3'" in seen.stdout


def test_nothing_reaches_the_next_script(run):
    source = """
        import os, tempfile, toy
        folders = [os.getcwd(), os.path.expanduser("~"), tempfile.gettempdir(), toy.HOME_AT_IMPORT]
        assert not any(os.path.exists(each + "/mark") for each in folders)
        assert "mark" not in toy.state and "MARK" not in os.environ
        assert os.getpgid(0) == os.getpid()
        toy.state["mark"] = os.environ["MARK"] = "1"
        for each in folders:
            open(each + "/mark", "w").close()
        print(*folders[:3], sep="\\n")
    """
    first, second = run(source), run(source)
    assert (first.exit_code, second.exit_code) == (0, 0), second.stderr
    assert len(set((first.stdout + second.stdout).splitlines())) == 6


def test_other_files_travel_with_the_script(run):
    files = {"helper.py": b"VALUE = 4", "data/x.txt": b"text"}
    seen = run("import helper\nprint(helper.VALUE, open('data/x.txt').read())", files=files)
    assert seen.stdout == "4 text\n"


def test_a_hang_that_ignores_sigterm_is_stopped_and_is_not_a_crash(run):
    source = (
        "import signal, time, toy\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)\ntime.sleep(600)"
    )
    seen = run(source, timeout=0.3)
    assert (seen.stopped, seen.signal, seen.exit_code) == ("timeout", None, None)


def test_a_script_s_own_sigkill_is_its_crash(run):
    seen = run("import os\nos.kill(os.getpid(), 9)")
    assert (seen.stopped, seen.signal) == (None, "SIGKILL")


def test_an_exception_is_kept_when_the_process_then_hangs(run):
    source = "import threading\nthreading.Timer(600, print).start()\nraise ValueError('first')"
    seen = run(source, timeout=1.5)
    assert (seen.raised.text, seen.stopped) == ("first", "timeout")


def test_the_limit_starts_when_the_import_ends(runner):
    slow_framework = {"toy.py": b"import time\ntime.sleep(1.6)\ndef set_device(name): pass"}
    seen = runner("import toy, os\nos._exit(0)", "fresh", timeout=1, files=slow_framework)
    assert (seen.exit_code, seen.stopped) == (0, None)


def test_a_detached_grandchild_with_the_pipes_open_is_killed(run):
    source = """
        import subprocess
        subprocess.run(["sh", "-c", "sleep 600 & echo $!"], start_new_session=True, env={})
    """
    seen = run(source)
    assert seen.exit_code == 0
    assert not is_running(int(seen.stdout))


def test_a_symptom_is_found_in_the_middle_of_gigabytes(run):
    source = """
        import os
        noise = (b"x" * 1023 + b"\\n") * 1024
        for n in range(2048):
            os.write(1, b"the " + b"needle\\n" if n == 100 else noise)
    """
    tracemalloc.start()
    seen = run(source, timeout=600, watch=("the needle",))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (seen.exit_code, seen.printed) == (0, {"the needle": "the needle"})
    assert "bytes left out" in seen.stdout
    assert peak < 30e6


def test_invalid_utf8_is_kept_readable(run):
    seen = run("import os\nos.write(2, b'\\xff\\xfe bad')\nraise ValueError('\\udcff 错')")
    assert "\ufffd bad" in seen.stderr
    assert seen.raised.text.endswith("错")


def test_unbounded_memory_is_stopped(run):
    source = """
        import time
        held = []
        for _ in range(100):
            held.append(b"x" * 10**7)
            time.sleep(0.02)
        time.sleep(600)
    """
    seen = run(source, memory=10**8)
    assert (seen.stopped, seen.signal) == ("memory limit", None)


def test_read_only_leftovers_are_removed(run):
    source = """
        import os
        os.makedirs("rank_0/om")
        open("rank_0/om/dump", "w").close()
        for each in ("rank_0/om/dump", "rank_0/om", "rank_0"):
            os.chmod(each, 0)
        print(os.getcwd())
    """
    assert not Path(run(source).stdout.strip()).exists()


def test_children_share_one_import_and_companions_are_preloaded(runner):
    source = "import os, sys, toy\nprint(toy.IMPORTED_BY, 'toy_plot' in sys.modules)"
    starts = [(), (), ("toy_plot",), ()]
    seen = [runner(source, "forked", preload=each).stdout.split() for each in starts]
    assert seen[0][0] == seen[1][0] == seen[2][0]
    assert [each[1] for each in seen] == ["False", "False", "True", "False"]
    assert not is_running(int(seen[0][0]))


def test_a_dead_fork_server_is_replaced_and_blames_no_script(runner):
    source = "import toy\nprint(toy.IMPORTED_BY)"
    parent = int(runner(source, "forked").stdout)
    os.kill(parent, signal.SIGKILL)
    assert eventually(lambda: not is_running(parent))
    during, after = runner(source, "forked"), runner(source, "forked")
    assert (during.exit_code, after.exit_code, after.start) == (0, 0, "forked")


def test_frames_arrive_as_data_even_if_no_traceback_is_printed(run):
    source = "import sys, toy\nsys.excepthook = lambda *_: None\ndef f():\n    toy.total({1})\nf()"
    observation = run(source)
    assert observation.stderr == ""
    assert [frame.function for frame in observation.raised.frames] == ["<module>", "f", "total"]
    assert observation.lines_in("broken.py") == [5, 4]
