"""Start, check and export cases."""

import re
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from harness import paths
from harness.api.arguments import DEFAULTS, PathLike, Paths, catalog_at, one_case, public
from harness.authoring.check import check_case, check_locks
from harness.authoring.export import best_target, export_case
from harness.authoring.propose import propose_symptom
from harness.authoring.scaffold import empty_script, write_case
from harness.envs.environments import Environments
from harness.errors import HarnessError
from harness.files.case import Symptom
from harness.files.catalog import matrix_for
from harness.files.corpus import Case, load_cases
from harness.files.matrix import Matrix
from harness.files.reader import read_text
from harness.judging.verdict import find_symptom, telling_lines
from harness.keys import EnvKey, Target
from harness.pipeline.runner import ScriptRunner
from harness.plan import Options, Planner
from harness.running.job import Job


@dataclass(frozen=True)
class Checked:
    cases: int
    problems: tuple[str, ...]
    unreadable: tuple[str, ...]


@dataclass(frozen=True)
class Draft:
    env: EnvKey
    symptom: Symptom | None = None
    lines: str = ""
    """How the script failed."""
    alike: tuple[Case, ...] = ()
    """Cases that already match the failure."""


@public
def check(paths: Paths = (), options: Options = DEFAULTS) -> Checked:
    """Validate cases, records and the matrix without running anything."""
    catalog = catalog_at(paths, options)
    environments = Environments(catalog.matrix)
    problems = [*check_locks(environments)]
    problems += [p for it in catalog.cases for p in check_case(it, catalog.records, environments)]
    count = len(catalog.cases) + len(catalog.problems)
    return Checked(count, tuple(map(str, problems)), catalog.problems)


@public
def export(
    path: PathLike, options: Options = DEFAULTS, *, output: PathLike | None = None
) -> tuple[Path, EnvKey]:
    """Write a case to run without the harness. Returns the folder and the release chosen."""
    catalog, case = one_case(path, options)
    folder = _unused(Path(output or f"export-{case.folder.name}"), "--output")
    records = catalog.records.read(case)
    named = [cell.target for cell in Planner(catalog.matrix, options).cells(case)]
    targets = named if options.env else [best_target(case, records, catalog.matrix)]
    if len(targets) != 1 or not targets[0].env.release:
        raise HarnessError(f"--env must name one release of {case.spec.framework} in the matrix")
    export_case(case, records, Environments(catalog.matrix), targets[0], folder)
    return folder, targets[0].env


@public
def new(
    path: PathLike,
    options: Options = DEFAULTS,
    *,
    script: PathLike | None = None,
    framework: str | None = None,
    title: str | None = None,
    source: str | None = None,
    timeout: int | None = None,
) -> Draft:
    """Start a case in a new folder, with a symptom proposed from a real run of the script."""
    folder = _unused(Path(path), "name")
    matrix = matrix_for([folder], options.matrix)
    code = read_text(Path(script)) if script else None
    target = _target(matrix, options, framework, code or "", folder)
    name = target.env.framework
    companions = matrix.frameworks[name].companions
    needs = [each for each, module in companions.items() if _imports(code or "", module)]
    if code is None:
        code, draft = empty_script(matrix.module(name)), Draft(target.env)
    else:
        draft = _draft(matrix, options, target, code, timeout or 60, folder)
    given = {"title": title, "source": source, "needs": needs, "timeout": timeout}
    write_case(folder, name, code, draft.symptom, dict(given))
    return draft


def _unused(folder: Path, what: str) -> Path:
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise HarnessError(f"{folder} already exists; choose another {what}")
    return folder


def _draft(
    matrix: Matrix, options: Options, target: Target, code: str, timeout: int, folder: Path
) -> Draft:
    known = [each for each in (paths.default_cases(), folder.parent) if each.is_dir()]
    cases = [c for c in load_cases(known, matrix)[0] if c.spec.framework == target.env.framework]
    watched = tuple(text for case in cases for text in case.spec.printed_texts)
    with (
        closing(Environments(matrix, options.python)) as environments,
        closing(ScriptRunner(matrix, options, environments.cache.root)) as runner,
    ):
        environments.prepare([target])
        runner.healthy_version(environments.get(target))
        job = Job(
            "broken.py", {"broken.py": code.encode()}, timeout, runner.memory_limit(), watched
        )
        seen = runner.run(environments.get(target).install(), job, {})
    if (symptom := propose_symptom(seen, code)) is None:
        raise HarnessError(
            f"the script shows no error on {target.env}, so nothing was written; "
            "try another --env, or assert the result that you expect"
        )
    sightings = ((case, find_symptom(case.spec.symptoms, seen)) for case in cases)
    vague = ("raises AssertionError", "hangs")
    alike = tuple(case for case, found in sightings if found and found.symptom.label not in vague)
    return Draft(target.env, symptom, telling_lines(seen) or "exit 0", alike)


def _target(
    matrix: Matrix, options: Options, framework: str | None, code: str, path: Path
) -> Target:
    planner = Planner(matrix, options)
    imported = [name for name in matrix.frameworks if _imports(code, matrix.module(name))]
    by_folder = [name for name in matrix.frameworks if name == path.absolute().parent.name]
    names = [matrix.framework_name(framework)] if framework else imported or by_folder
    envs = [env for env in planner.envs if not names or env.framework in names]
    if len(envs) != 1 or len(planner.devices) != 1:
        raise HarnessError("name one environment with --env, or the framework with --framework")
    return Target(envs[0], *planner.devices)


def _imports(code: str, module: str) -> bool:
    package = re.escape(module.partition(".")[0])
    return bool(re.search(rf"(?m)^\s*(import|from)\s+([\w. ]+,\s*)*{package}\b", code))
