import functools
import http.server
import os
import shutil
import signal
import socket
import tempfile
import threading
from pathlib import Path

import pytest
import toy
import toy_channel
from workspace import Workspace

from harness.common import privacy
from harness.execution.devices.detect import detect

collect_ignore = ["formats"]  # stored samples, whose case would run a real framework


def pytest_itemcollected(item):
    """Here and not in pyproject.toml, which would make warnings fail `pytest repros/` too."""
    item.add_marker(pytest.mark.filterwarnings("error"))


@pytest.fixture(scope="session", autouse=True)
def heed_ctrl_c():
    """A shell's background job ignores Ctrl-C, and the commands under test would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture(autouse=True)
def forget_secrets():
    """What one test configures must not be hidden in the next one's output."""
    privacy._addresses.clear()
    privacy._values.clear()


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def index_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("index")
    toy.publish(folder)
    return folder


@pytest.fixture(scope="session")
def index_url(index_folder):
    handler = functools.partial(QuietHandler, directory=index_folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def channel(index_folder, index_url):
    toy_channel.publish(index_folder / "conda-forge")
    return f"{index_url}conda-forge"


@pytest.fixture
def dead_url():
    """A port that this test owns, and on which nothing listens."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{reserved.getsockname()[1]}/"


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def space(tmp_path, monkeypatch, index_url, shared_cache):
    """A project with the toy matrix, apart from the settings of whoever runs the tests."""
    for name in list(os.environ):
        if name.startswith(("PIP_", "UV_", "PYTEST_", "CONDA", "ASCEND_", "CUDA_", "REPRO_")):
            monkeypatch.delenv(name)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    # Only built layers are shared. A lock that `repro try` left would stand in for the project's.
    for left in ("locks", "packed", "passed"):
        shutil.rmtree(shared_cache / left, ignore_errors=True)
    settings = {
        "PIP_INDEX_URL": index_url,
        "PIP_CONFIG_FILE": os.devnull,
        "UV_NO_CONFIG": "1",
        "UV_HTTP_RETRIES": "0",
        "NO_PROXY": "127.0.0.1",
        "REPRO_CACHE": str(shared_cache),
    }
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    root = tmp_path / "my 项目"
    root.mkdir()
    monkeypatch.chdir(root)
    detect.cache_clear()
    yield Workspace(root)
    detect.cache_clear()


@pytest.fixture
def own_cache(space, tmp_path, monkeypatch):
    monkeypatch.setenv("REPRO_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """The temporary folder that the harness uses, to see what it leaves there."""
    folder = tmp_path / "scratch"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


@pytest.fixture
def tool(tmp_path, monkeypatch):
    """Put a shell script on PATH in place of a vendor's tool."""
    folder = tmp_path / "tools"
    folder.mkdir()
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")

    def install(name, script):
        Path(folder, name).write_text(f"#!/bin/sh\n{script}\n")
        Path(folder, name).chmod(0o755)
        detect.cache_clear()

    for name in ("nvidia-smi", "npu-smi"):
        install(name, "echo 'No devices were found'; exit 6")
    return install
