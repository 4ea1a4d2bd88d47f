"""Nothing is damaged, leaked or left running."""

import http.server
import json
import os
import signal
import subprocess
import sys
import threading

import psutil
import pytest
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
    stored = "".join(each.read_text() for each in space.root.glob("reports/**/*.json"))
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
            assert "uv" in [each.name() for each in started]
            command.send_signal(sent)
        ended = eventually(lambda: not any(is_running(each.pid) for each in started))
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
    assert space.verify(space.case(broken=script)).status == "blocked"
    assert eventually(lambda: not is_running(int((tmp_path / "pid").read_text())))
    assert eventually(lambda: not list(scratch.iterdir()))
