"""Nothing is damaged, leaked or left running."""

import base64
import gzip
import http.server
import json
import os
import re
import signal
import subprocess
import sys
import threading

import psutil
import pytest
import toy
from workspace import edit, eventually, is_running


def test_results_go_through_a_link_and_into_a_pipe(space):
    space.case()
    (space.root / "link.json").symlink_to("real.json")
    space.repro("record", "--results=link.json")
    assert (space.root / "link.json").is_symlink()
    assert json.loads((space.root / "real.json").read_bytes()) == space.latest_run()
    os.mkfifo("pipe")
    with subprocess.Popen(["cat", "pipe"], stdout=subprocess.PIPE) as reader:
        space.repro("record", "--results=pipe")
        assert json.loads(reader.stdout.read()) == space.latest_run()
    assert (space.root / "pipe").is_fifo()


@pytest.mark.parametrize("number", ["NaN", "Infinity", "1e999"])
def test_a_number_that_json_lacks_is_damage(space, number):
    cell = '"case": "toy/a", "env": "toy-1", "device": "cpu", "status": "skipped", "reason": ""'
    (space.root / "run.json").write_text(
        f'{{"format": 1, "cells": [{{{cell}, "seconds": {number}}}]}}'
    )
    assert "cells.0.seconds" in space.repro("report", "run.json", code=2).output


@pytest.mark.parametrize(
    ("setting", "address"),
    [
        ("PIP_INDEX_URL", "http://me:hunter2@{host}/t/hunter2/simple/"),
        ("REPRO_CONDA_FORGE", "http://{host}/t/hunter2/conda-forge"),
        ("WHEEL", "http://{host}/toy-1.0-py3-none-any.whl?Expires=1&Signature=hunter2"),
    ],
)
def test_no_secret_of_an_address_is_shown_or_stored(
    space, own_cache, monkeypatch, dead_url, setting, address
):
    host = dead_url.split("/")[2]
    monkeypatch.setenv(setting, address.format(host=host))
    entry = {"WHEEL": "{wheel: '${WHEEL}'}", "REPRO_CONDA_FORGE": "{python: 3.9.1}"}.get(
        setting, ""
    )
    edit(space.matrix, "1.0:  #", f"1.0: {entry} #")
    space.case()
    shown = space.repro("record", "--env=all", code=1).output + space.repro("doctor").output
    if setting == "PIP_INDEX_URL":
        shown += space.repro("nightly", code=2).output
    stored = "".join(path.read_text() for path in space.root.glob("reports/**/*.json"))
    assert host in stored
    assert "hunter2" not in shown + stored


@pytest.mark.parametrize("sent", [signal.SIGTERM, signal.SIGKILL])
def test_the_installer_ends_with_the_command(space, own_cache, monkeypatch, sent):
    asked, done = threading.Event(), threading.Event()

    class Stalling(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.set()
            done.wait(120)

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Stalling) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("UV_HTTP_TIMEOUT", "600")
        with subprocess.Popen([sys.executable, "-m", "harness", "env", "build"]) as command:
            assert asked.wait(60)
            started = psutil.Process(command.pid).children(recursive=True)
            assert "uv" in [process.name() for process in started]
            command.send_signal(sent)
        ended = eventually(lambda: not any(is_running(process.pid) for process in started))
        done.set()
        server.shutdown()
    assert ended


@pytest.mark.parametrize("generation", [1, 2], ids=["inner", "outer"])
def test_a_detached_child_ends_whichever_supervisor_is_killed(space, tmp_path, scratch, generation):
    script = f"""
import os, subprocess, time
child = subprocess.Popen(['sleep', '600'], start_new_session=True, cwd='/', env={{}})
open({str(tmp_path / "pid")!r}, 'w').write(str(child.pid))
inner = os.getppid()
outer = int(open('/proc/%d/stat' % inner).read().rpartition(')')[2].split()[1])
os.kill([inner, outer][{generation} - 1], 9)
time.sleep(600)
"""
    assert space.verify(space.case(broken=script), no_sandbox=True).status == "blocked"
    assert eventually(lambda: not is_running(int((tmp_path / "pid").read_text())))
    assert eventually(lambda: not list(scratch.iterdir()))


def page_text(path):
    """Return the page's data, with all that is compressed in it."""

    def unpacked(text):
        inner = (
            gzip.decompress(base64.b64decode(packed))
            for packed in re.findall(r"H4sI[\w+/=]+", text)
        )
        return text + "".join(unpacked(data.decode()) for data in inner)

    return unpacked(path.read_text())


def test_a_secret_that_a_script_prints_reaches_no_shared_file(space, monkeypatch):
    monkeypatch.setenv("LAB_LICENCE", "k7_41-hunter2")
    space.matrix.write_text(re.sub("pass_env.*", "pass_env: [LAB_*]", toy.MATRIX))
    script = (
        "import os, toy\nsaid = 'licence ' + os.environ['LAB_LICENCE']\n"
        "print(said, toy.__file__)\nraise ValueError(said)\n"
    )
    folder = space.case(broken=script)
    space.pytest("repros", "--junitxml=junit.xml", "-o", "junit_logging=all", code=1)
    answer = space.repro("try", folder / "broken.py", "--markdown", "-").stdout
    shared = [
        (space.root / "junit.xml").read_text(),
        json.dumps(space.latest_run()),
        page_text(space.root / "reports/index.html"),
        answer,
    ]
    for text in shared:
        assert "licence ..." in text
        assert "hunter2" not in text
    assert "licence ... .../site-packages/toy/__init__.py" in answer


def test_a_token_in_an_older_results_file_does_not_reach_the_page(space):
    reason = "Failed to fetch: `https://pkgs.example/hunter2/toy/`"
    cell = {"case": "toy/total", "env": "toy-1.0", "device": "cpu", "status": "blocked"}
    run = {"cells": [cell | {"reason": reason}], "problems": ["https://me:hunter2@pkgs.example"]}
    space.case()
    (space.root / "old.json").write_text(json.dumps({"format": 1, **run}))
    space.repro("report", "old.json")
    page = page_text(space.root / "reports/index.html")
    assert "https://pkgs.example/.../.../" in page
    assert "hunter2" not in page


def test_a_token_in_a_case_s_own_script_does_not_reach_the_results(space):
    space.case(broken=toy.BROKEN + "# https://me:hunter2@data.example/a\n")
    space.repro("record")
    assert space.latest_run()["cases"]["toy/total"]["broken"].endswith("# https://data.example/a\n")


def test_a_public_answer_names_no_mirror(space, own_cache, monkeypatch, dead_url):
    space.repro("env", "lock")
    monkeypatch.setenv("PIP_INDEX_URL", f"{dead_url}hunter2/")
    answer = space.repro("try", "-", "--markdown", "-", input="import toy", code=2).stdout
    assert "[mirror]" in answer
    assert not any(private in answer for private in ("hunter2", dead_url, str(space.root)))
    assert f"{dead_url}.../" in space.repro("doctor").output
