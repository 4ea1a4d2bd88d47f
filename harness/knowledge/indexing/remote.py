"""Run the walker or the probe in an environment, isolated like any script."""

import json
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from harness.common import paths
from harness.common.errors import Blocked
from harness.common.keys import EnvKey, Target
from harness.execution.executor.runner import ScriptRunner
from harness.execution.running.job import Job
from harness.knowledge.names.release import Presence
from harness.knowledge.names.table import Nodes

_SECONDS = 900
_MOST_CRASHES = 20


def walk(runner: ScriptRunner, env: EnvKey, packages: Iterable[str]) -> Nodes:
    """Describe the packages' names. A module whose import ends the process is left out."""
    skipped: list[str] = []
    with TemporaryDirectory() as folder:
        progress = Path(folder, "progress")
        settings = {"packages": list(packages), "skipped": skipped, "progress": str(progress)}
        while True:
            progress.write_text("")
            try:
                nodes: Nodes = _call(runner, env, "walker", settings, Path(folder))
                return nodes
            except Blocked:
                last = progress.read_text()
                if "." not in last or last in skipped or len(skipped) == _MOST_CRASHES:
                    raise
                skipped.append(last)


def probe(runner: ScriptRunner, env: EnvKey, names: Iterable[str]) -> dict[str, Presence]:
    """Really import each name, or pass each `name(keyword)`."""
    framework = env.framework
    modules = [
        runner.matrix.module(framework),
        *runner.matrix.frameworks[framework].companions.values(),
    ]
    settings = {"modules": modules, "names": list(names)}
    with TemporaryDirectory() as folder:
        answers = _call(runner, env, "probe", settings, Path(folder))
    return {name: Presence(answer) for name, answer in answers.items()}


def _call(runner: ScriptRunner, env: EnvKey, program: str, settings: Any, folder: Path) -> Any:
    """Run one of the launcher's programs, which may write to the folder, and return its answer."""
    sources = paths.LAUNCHER.glob("*.py")
    files = {f"harness/execution/launcher/{file.name}": file.read_bytes() for file in sources}
    output = folder / "output.json"
    settings = settings | {"output": str(output)}
    script = f"from harness.execution.launcher.{program} import main\nmain({settings!a})\n"
    files |= {"harness/__init__.py": b"", "main.py": script.encode()}
    job = Job("main.py", files, _SECONDS, outputs=(folder,), ignores_denials=True)
    run = runner.observe(Target(env), job)
    if run.failure or not output.exists():
        raise Blocked(f"the {program} failed in {env}:\n{run.error_lines()}".strip())
    return json.loads(output.read_bytes())
