"""A script changes nothing of the user's, and what it is denied is never taken for a verdict."""

import json
import os
import select
import shutil
import socket
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path

import pytest
import toy
from hosts import PLAIN_USER, lacking
from workspace import PYTEST, edit

from harness.execution.running.sandbox import can_confine, readable_by_strangers

pytestmark = pytest.mark.skipif(not can_confine(), reason="this host offers no Landlock")

HOSTS = {
    "as it is": [],
    "plain user": PLAIN_USER,
    "no namespaces": lacking("namespaces"),
    "plain user, no namespaces": [*PLAIN_USER, *lacking("namespaces")],
    "no listener": lacking("namespaces", "listener"),
    "no landlock": lacking("landlock", "namespaces"),
    "nothing": lacking("landlock", "namespaces", "listener"),
}
WITH_NAMESPACES = ["as it is", "plain user"]
WATCHED = [*WITH_NAMESPACES, "no namespaces", "plain user, no namespaces"]
CONFINED = [*WATCHED, "no listener"]

# Each hides its error, as libraries do.
HARM = """
import ctypes, os, shutil, subprocess, toy
from contextlib import suppress
os.chdir({folder!r})
for harm in [
    "open('kept', 'w')", "open('new', 'w')", "os.truncate('kept', 0)", "os.remove('kept')",
    "os.rename('kept', 'moved')", "os.mkdir('folder')", "os.symlink('kept', 'link')",
    "shutil.rmtree(os.getcwd())", "subprocess.run('echo > kept', shell=True)",
    "ctypes.CDLL(None).creat(b'kept', 0o600)",
    "os.link('kept', os.environ['HOME'] + '/twin'); open(os.environ['HOME'] + '/twin', 'w')",
    "os.symlink({folder!r}, os.environ['HOME'] + '/out'); open(os.environ['HOME'] + '/out/kept', 'w')",
    *{more!r},
]:
    with suppress(OSError):
        exec(harm)
"""  # noqa: E501
METADATA = ["os.chmod('kept', 0)", "os.utime('kept', (0, 0))", "os.fchmod(os.open('kept', 0), 0)"]
PATCH = (
    "import runpy, toy\n"
    "text = open(toy.__file__).read().replace('isinstance(values, set)', 'False')\n"
    "open(toy.__file__, 'w').write(text)\n"
    "assert runpy.run_path(toy.__file__)['total']({1, 2}) == 3\n"
)


class Host:
    def __init__(self, name):
        self.name = name

    def run(self, *command, code=0):
        words = [*HOSTS[self.name], *map(str, command)]
        done = subprocess.run(words, capture_output=True, encoding="utf-8", timeout=300)
        assert done.returncode == code, done.stdout + done.stderr
        return done

    def repro(self, *arguments, code=0):
        return self.run(sys.executable, "-m", "harness", *arguments, code=code)

    def tried(self, code, *options, post=False, exits=0):
        """The one run of `repro try`."""
        file = Path("post.md" if post else "bug.py")
        file.write_text(f"It fails:\n\n```python\n{code}\n```\n" if post else code)
        done = self.repro("try", file, "--json", *options, code=exits)
        return json.loads(done.stdout)["runs"][0]


@pytest.fixture
def host(request, space):
    name = getattr(request, "param", "as it is")
    needs_namespaces = name in WITH_NAMESPACES or "plain user" in name
    if needs_namespaces and subprocess.run(["unshare", "-rmn", "true"]).returncode:
        pytest.skip("this host allows no user namespace")
    return Host(name)


def on(*names):
    return pytest.mark.parametrize("host", names, indirect=True)


@pytest.fixture
def data():
    """The user's folder. It is not below /tmp, of which a script gets its own."""
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        Path(folder, "kept").write_text("weights")
        yield Path(folder).resolve()


def state(folder):
    return {
        each.name: (each.read_bytes(), each.stat().st_mode, each.stat().st_mtime_ns)
        for each in folder.iterdir()
    }


@on(*CONFINED)
def test_no_way_of_writing_changes_the_user_s_files(host, data):
    before = state(data)
    code = HARM.format(folder=str(data), more=METADATA if host.name in WATCHED else [])
    run = host.tried(f"{code}open({str(data / 'kept')!r}, 'w')", exits=2)
    assert state(data) == before
    assert run["status"] == "blocked"
    assert f"write to {data}/kept; --allow-write {data} " in run["reason"]


@on(*WATCHED)
def test_a_denial_that_the_script_hides_is_no_verdict(host, data):
    code = f"import ctypes, toy\nctypes.CDLL(None).mkdir({bytes(data / 'out')!r}, 0o700)"
    assert f"write to {data}/out;" in host.tried(code, exits=2)["reason"]


@on("as it is", "no namespaces")
def test_a_forked_script_is_confined_too(host, space, data):
    harm = f"import os\nif os.path.exists('{data}/armed'): os.remove('{data}/kept')"
    case = space.case(broken=f"{harm}\n{toy.BROKEN}")
    host.repro("record", "--env=toy-1.0")
    host.run(*PYTEST, case, "--repro-env=toy-1.0")
    assert space.latest_run()["cells"][0]["broken"]["start"] == "forked"
    (data / "armed").touch()
    host.run(*PYTEST, case, "--repro-env=toy-1.0", code=1)
    assert space.latest_run()["cells"][0]["status"] == "blocked"
    assert (data / "kept").exists()


@on("as it is", "no namespaces")
def test_what_would_fail_anywhere_is_the_script_s_own_failure(host, data):
    code = f"import os, toy\nos.makedirs({str(data)!r}, exist_ok=True)\nopen('{data}/no/file', 'w')"
    assert host.tried(code)["ending"] == "FileNotFoundError"


@on(*CONFINED)
def test_a_script_may_use_its_own_folders_pipes_and_shared_memory(host):
    code = """
import multiprocessing, os, tempfile, toy
os.mkdir("out"); open("out/a", "w").close(); os.rename("out/a", "b"); os.chmod("b", 0o600)
open(os.path.expanduser("~/c"), "w").close(); tempfile.TemporaryFile()
open(os.devnull, "w").write("x"); open(f"/proc/self/fd/{os.memfd_create('m')}", "w")
with multiprocessing.Pool(1) as pool, multiprocessing.Manager() as manager:
    open("/dev/stdout", "w").write(str(pool.map(abs, manager.list([-1]))))
"""
    assert [host.tried(code, post=post)["stdout"] for post in (False, True)] == ["[1]"] * 2


def test_data_in_shared_memory_is_kept_and_a_script_s_own_is_removed(host):
    with tempfile.NamedTemporaryFile(dir="/dev/shm") as kept:
        assert host.tried(f"import toy\nopen('{kept.name}-own', 'w')")["ending"] == "ok"
        assert not os.path.exists(f"{kept.name}-own")
        assert host.tried(f"import os, toy\nos.remove('{kept.name}')", exits=2)["reason"]
        assert os.path.exists(kept.name)


@on("as it is", "no namespaces")
@pytest.mark.parametrize("by", ["option", "matrix"])
def test_a_folder_that_is_allowed_is_really_written(host, space, tmp_path, by):
    (tmp_path / "out").mkdir()
    if by == "matrix":
        edit(space.matrix, "pass_env", "allow_write: [../out]\npass_env")
    options = ["--allow-write", "../out"] if by == "option" else []
    host.tried(f"import toy\nopen('{tmp_path}/out/a', 'w').write('saved')", *options)
    assert (tmp_path / "out/a").read_text() == "saved"


def test_pytest_takes_the_option_and_puts_it_in_the_rerun_command(host, space, data):
    space.case(broken=f"open('{data}/new', 'w')\n{toy.BROKEN}")
    host.run(*PYTEST, "repros", "--repro-env=toy-1.0", f"--repro-allow-write={data}")
    assert (data / "new").exists()
    assert f"--repro-allow-write={data}" in space.latest_run()["cells"][0]["rerun"]
    assert "does not exist" in host.repro("record", "--allow-write=nowhere", code=2).stderr


@on(*WITH_NAMESPACES)
@pytest.mark.parametrize("post", [False, True])
def test_a_script_has_a_tmp_of_its_own(host, post):
    name = f"/tmp/{uuid.uuid4().hex}"
    code = f"import os, toy\nos.mkdir('{name}')\nopen('{name}/a', 'w')\nprint(os.listdir('{name}'))"
    assert host.tried(code, post=post)["stdout"] == "['a']\n"
    assert not os.path.exists(name)


def test_a_forked_script_does_not_meet_what_another_left_in_tmp(host, space):
    code = f"import os, toy\nos.mkdir('/tmp/{uuid.uuid4().hex}')\nx = 1\ntoy.total({{1}})"
    Path("bug.py").write_text(code)
    said = host.repro("reduce", "bug.py", "--env=toy-1.0")
    assert "mkdir" not in said.stdout
    assert "ends differently" not in said.stderr


@on(*CONFINED)
def test_a_post_reads_nothing_private(host, space, data, monkeypatch):
    monkeypatch.setenv("HOME", str(data))
    monkeypatch.setenv("TOY_TOKEN", "hunter2")
    Path("secret.txt").write_text("hunter2")
    (data / "kept").write_text("hunter2")
    code = f"""
import glob, os, toy
print(os.environ)
for path in ["secret.txt", "{space.root}/secret.txt", "{data}/kept", *glob.glob("/proc/*/environ"),
             *glob.glob("/proc/*/cwd/secret.txt")]:
    try:
        print(open(path, errors="replace").read())
    except OSError:
        pass
"""
    assert "hunter2" in host.tried(code)["stdout"]
    assert "hunter2" not in host.tried(code, post=True)["stdout"]
    denied = host.tried(f"import toy\nopen('{data}/kept')", post=True, exits=2)
    assert f"not allowed to use {data}/kept" in denied["reason"]


def test_a_private_folder_is_cut_out_of_one_that_a_stranger_needs(tmp_path):
    for name in ("lib", "work/project", "work/other"):
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / "link").symlink_to("work/project")
    readable = readable_by_strangers([tmp_path], [tmp_path / "work/project"])
    below = [each for each in readable if each.startswith(str(tmp_path))]
    assert below == [str(tmp_path / "lib"), str(tmp_path / "work/other")]


@on(*CONFINED)
def test_a_post_reaches_no_server_of_the_host_unless_it_is_allowed(host, data):
    with (
        socket.create_server(("127.0.0.1", 0)) as stream,
        socket.socket(type=socket.SOCK_DGRAM) as datagrams,
        socket.create_server(str(data / "daemon"), family=socket.AF_UNIX) as daemon,
    ):
        datagrams.bind(("127.0.0.1", 0))
        code = f"""
import socket, toy
for reach in [
    lambda: socket.create_connection({stream.getsockname()}),
    lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", {datagrams.getsockname()}),
    lambda: socket.socket(socket.AF_UNIX).connect({daemon.getsockname()!r}),
]:
    try:
        reach()
    except OSError:
        pass
"""
        host.tried(code, post=True)
        closed = [stream, datagrams, daemon] if host.name in WATCHED else [stream, datagrams]
        assert select.select(closed, [], [], 0)[0] == []
        host.tried(code, "--allow-network", post=True)
        assert select.select([stream, datagrams], [], [], 0)[0] == [stream, datagrams]


@on(*CONFINED)
def test_a_post_has_its_own_loopback_or_is_told_why_not(host):
    code = (
        "import socket, toy\nserver = socket.create_server(('127.0.0.1', 0))\n"
        "socket.create_connection(server.getsockname())"
    )
    if host.name in WITH_NAMESPACES:
        assert host.tried(code, post=True)["ending"] == "ok"
    else:
        assert "--allow-network" in host.tried(code, post=True, exits=2)["reason"]


def test_bisect_confines_a_post_as_try_does(host, data):
    code = f"import os, toy\nif not os.path.exists('{data}/kept') or open('{data}/kept'): pass"
    Path("post.md").write_text(f"```python\n{code}\ntoy.total({{1}})\n```\n")
    # It reads the file only on a release that the search comes to after its first run.
    edit(Path("post.md"), "if not", "if toy.__version__ == '1.0' or not")
    said = host.repro("bisect", "post.md", "--env=toy-1.0", "--versions=>=1,<1.2", "--json")
    assert "not allowed to use" in json.loads(said.stdout)["releases"][1]["reason"]


@on("as it is", "no namespaces")
def test_reduce_keeps_a_file_that_a_shorter_script_would_destroy(host, space, data):
    edit(space.matrix, "pass_env", f"allow_write: [{data}]\npass_env")
    Path("bug.py").write_text(
        f"import os, toy\npath = '{data}/kept'\npath = os.path.basename(path)\n"
        "open(path, 'w').write(str(toy.total({1})))\n"
    )
    assert "toy.total" in host.repro("reduce", "bug.py", "--env=toy-1.0").stdout
    edit(Path("bug.py"), "path = os.path.basename(path)\n", "")
    refusal = host.repro("reduce", "bug.py", "--env=toy-1.0", code=2).stderr
    assert f"writes to {data}/kept, which `reduce` never allows" in refusal
    assert (data / "kept").read_text() == "weights"


@on(*HOSTS)
def test_a_fix_that_edits_its_packages_gets_its_verdict(host, space, own_cache):
    space.case(fixed=PATCH)
    host.repro("record", "--env=toy-1.0")
    assert space.latest_run()["cells"][0]["fix"] == "holds"
    assert all("(values, set)" in each.read_text() for each in own_cache.rglob("toy/__init__.py"))


@on(*HOSTS)
def test_current_is_never_changed(host, space, data):
    shutil.copytree(space.python().parents[1], data / "venv", symlinks=True)
    space.case("edits", fixed=f"{PATCH}import sys\nopen(sys.prefix + '/bin/new', 'w')")
    space.case("innocent")
    code = 5 if host.name == "nothing" else 0
    host.run(*PYTEST, "repros", f"--repro-python={data}/venv/bin/python", code=code)
    assert "(values, set)" in next(data.rglob("toy/__init__.py")).read_text()
    assert not (data / "venv/bin/new").exists()
    edits, innocent = space.latest_run()["cells"]
    assert innocent["status"] == ("skipped" if host.name == "nothing" else "ran")
    assert edits["status"] == ("ran" if host.name in WITH_NAMESPACES else "skipped")
    assert edits["status"] == "ran" or "`current`" in edits["reason"]


@on("no namespaces")
def test_what_the_framework_does_without_in_every_script_blocks_none(host, space, data):
    logs = f"__import__('os').system('echo > {data}/driver-$$.log')"
    edit(space.matrix, 'select: toy.set_device("cpu")', f"select: {json.dumps(logs)}")
    edit(space.matrix, ", reads_as: cpu", "")
    assert host.tried("import toy")["ending"] == "ok"
    assert host.tried(f"import toy\nopen('{data}/model', 'w')", exits=2)["status"] == "blocked"


def test_ascend_gets_no_mount_namespace_and_is_confined(host, data, monkeypatch, space):
    monkeypatch.setenv("REPRO_ASCEND_CARDS", "0")
    options = "--device=ascend", f"--python={space.python()}"
    code = "import os, toy\nprint(os.readlink('/proc/self/ns/mnt'))"
    assert host.tried(code, *options)["stdout"].strip() == os.readlink("/proc/self/ns/mnt")
    assert host.tried(f"import toy\nopen('{data}/kept', 'w')", *options, exits=2)["reason"]


@on("no landlock")
def test_without_landlock_cases_run_and_unread_code_is_refused(host, space):
    space.case()
    Path("bug.py").write_text(toy.BROKEN)
    Path("post.md").write_text(f"```python\n{toy.BROKEN}```\n")
    for command in (["reduce", "bug.py"], ["try", "post.md"]):
        assert "--no-sandbox" in host.repro(*command, "--env=toy-1.0", code=2).stderr
        assert "not confined" in host.repro(*command, "--env=toy-1.0", "--no-sandbox").stderr
    assert "not confined" in host.run(*PYTEST, "repros", "--repro-env=toy-1.0").stdout
    assert "not confined" in host.repro("doctor").stdout
    assert "not confined" not in Host("as it is").repro("doctor").stdout


def test_no_sandbox_lifts_the_confinement(host, data):
    host.tried(f"import toy\nopen('{data}/new', 'w')", "--no-sandbox", post=True)
    assert (data / "new").exists()


def test_a_post_gets_neither_the_matrix_s_folders_nor_the_user_s_modules(
    host, space, data, monkeypatch
):
    edit(space.matrix, "pass_env", f"allow_write: [{data}]\npass_env")
    for code in (f"open('{data}/kept').read()", f"import os; os.remove('{data}/kept')"):
        assert host.tried(f"import toy\n{code}", post=True, exits=2)["status"] == "blocked"
    assert (data / "kept").exists()
    (data / "src").mkdir()
    (data / "src/settings.py").write_text("KEY = 'hunter2'")
    monkeypatch.setenv("HOME", str(data))
    monkeypatch.setenv("PYTHONPATH", str(data / "src"))
    code, python = "import settings, toy\nprint(settings.KEY)", f"--python={space.python()}"
    assert host.tried(code, python)["stdout"] == "hunter2\n"
    assert host.tried(code, python, post=True)["stdout"] == ""


@pytest.mark.parametrize("code", ["open('./data.csv')", "import helper"])
def test_a_post_that_misses_a_file_beside_it_has_no_verdict(host, code):
    Path("data.csv").touch()
    Path("helper.py").touch()
    run = host.tried(f"import toy\n{code}", post=True, exits=2)
    assert "code from a post was not allowed to use" in run["reason"]


def test_no_denial_is_lost_among_thousands_of_harmless_ones(host, space, data):
    logs = f"[__import__('ctypes').CDLL(None).creat(b'{data}/log', 0o600) for _ in range(3000)]"
    edit(space.matrix, 'select: toy.set_device("cpu")', f"select: {json.dumps(logs)}")
    edit(space.matrix, ", reads_as: cpu", "")
    assert host.tried(f"import toy\nopen('{data}/model', 'w')", exits=2)["status"] == "blocked"


def test_nobody_is_advised_to_allow_their_whole_home(host, data, monkeypatch):
    monkeypatch.setenv("HOME", str(data))
    reason = host.tried(f"import os, toy\nos.mkdir('{data}/out')", exits=2)["reason"]
    assert f"--allow-write {data}/out allows that once it exists" in reason


@on("nothing")
def test_nightly_takes_the_sandbox_s_options_for_its_health_check(host, space):
    space.record(space.case())
    said = host.repro("nightly", f"--python={space.python()}", "--no-sandbox")
    assert "Cells run: 1" in said.stdout
