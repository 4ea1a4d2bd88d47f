"""A user's project folder, and the ways in which a user drives the harness in it."""

import functools
import http.server
import json
import os
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager, suppress

import psutil
import toy
from click.testing import CliRunner

from harness import EnvKey, Options
from harness.common.keys import Target
from harness.execution.envs.environments import Environments
from harness.execution.executor.runner import ScriptRunner
from harness.execution.plan import Cell
from harness.frontends.cli import repro
from harness.project.corpus import Corpus
from harness.project.matrix import load_matrix
from harness.verdicts.pipeline.worker import Worker
from harness.verdicts.results.stored import StoredCell

PYTEST = [sys.executable, "-m", "pytest", "-p", "no:hypothesispytest"]


class Workspace:
    def __init__(self, root):
        self.root = root
        self.matrix = root / "matrix.yaml"
        self.matrix.write_text(toy.MATRIX)

    def case(self, name="total", broken=toy.BROKEN, fixed=toy.FIXED, extra="", symptom=None):
        folder = self.root / "repros" / name
        folder.mkdir(parents=True, exist_ok=True)
        spec = toy.CASE if symptom is None else f"{toy.CASE.split('  - ')[0]}  - {symptom}\n"
        for file, text in (("case.yaml", spec + extra), ("broken.py", broken), ("fixed.py", fixed)):
            (folder / file).write_text(text, "utf-8")
        return folder

    def repro(self, *arguments, code=0, input=None):
        result = CliRunner().invoke(repro, list(map(str, arguments)), input, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    def pytest(self, *arguments, code=0):
        command = [*PYTEST, *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout + done.stderr

    def latest_run(self):
        newest = max((self.root / "reports/runs").glob("*.json"), key=os.path.getmtime)
        return json.loads(newest.read_bytes())

    def environments(self, python=None):
        return Environments(load_matrix(self.matrix), python)

    def python(self, version="1.0"):
        with closing(self.environments()) as environments:
            return environments.get(target(version)).install().python

    def cell(self, folder, version="1.0", device="cpu"):
        return Cell(Corpus(load_matrix(self.matrix)).load(folder), target(version, device))

    def verify(self, folder, version="1.0", device="cpu", **options):
        return self._run(Worker.verify, self.cell(folder, version, device), Options(**options))

    def record(self, folder, version="1.0"):
        return self._run(Worker.record, self.cell(folder, version), Options())

    def _run(self, action, cell, options):
        """The result, with the keys that it has in a results file."""
        with (
            closing(self.environments(options.python)) as environments,
            closing(ScriptRunner(environments, options)) as runner,
        ):
            return StoredCell.of(action(Worker(runner), cell).result)


def isolate(monkeypatch, index_url, cache):
    """Replace the settings of whoever runs the tests with one package index and one cache."""
    for name in list(os.environ):
        if name.startswith(("PIP_", "UV_", "PYTEST_", "CONDA", "ASCEND_", "CUDA_", "REPRO_")):
            monkeypatch.delenv(name)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    settings = {
        "PIP_INDEX_URL": index_url,
        "PIP_CONFIG_FILE": os.devnull,
        "UV_NO_CONFIG": "1",
        "UV_HTTP_RETRIES": "0",
        "NO_PROXY": "127.0.0.1",
        "REPRO_CACHE": str(cache),
    }
    for name, value in settings.items():
        monkeypatch.setenv(name, value)


class _QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """Serve a folder over HTTP, and yield its address."""
    handler = functools.partial(_QuietHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def target(version="1.0", device="cpu"):
    return Target(EnvKey.parse(f"toy-{version}"), device)


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def eventually(condition):
    """Waits generously: the limit only keeps a broken harness from hanging the suite."""
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def is_running(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def has_descendant(pid, name):
    with suppress(psutil.NoSuchProcess):
        return any(child.name() == name for child in psutil.Process(pid).children(recursive=True))
    return False
