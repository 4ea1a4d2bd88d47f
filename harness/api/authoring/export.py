"""Write a case in a form that upstream maintainers can run without the harness."""

import re
import shlex
from pathlib import Path

from harness.api.arguments import DEFAULTS, PathLike, one_case, public, unused_folder
from harness.common.disk import write_atomically
from harness.common.errors import HarnessError
from harness.common.keys import EnvKey, Target
from harness.common.privacy import without_secrets
from harness.execution.envs.environments import Environments
from harness.execution.envs.locking import Locks
from harness.execution.envs.recipes import Recipe
from harness.execution.plan import Planner
from harness.presentation.exported import readme
from harness.project.case import VariantName
from harness.project.corpus import Case
from harness.project.folder import copy
from harness.project.locks import Lock
from harness.project.matrix import Matrix
from harness.project.options import Options
from harness.project.records import Record

_OWN_FILE = re.compile(r"README\.md|run\.sh|requirements(-broken|-fixed)?(-prepare)?\.txt")


@public
def export(
    path: PathLike, options: Options = DEFAULTS, *, output: PathLike | None = None
) -> tuple[Path, EnvKey]:
    """Write a case to run without the harness, and return the folder and the release chosen."""
    catalog, case = one_case(path, options)
    folder = unused_folder(Path(output or f"export-{case.folder.name}"), "--output")
    records = catalog.records.read(case)
    named = [cell.target for cell in Planner(catalog.matrix, options).cells(case)]
    targets = named if options.env else [_best_target(case, records, catalog.matrix)]
    if len(targets) != 1 or not targets[0].env.release:
        raise HarnessError(f"--env must name one release of {case.spec.framework} in the matrix")
    _write(case, records, Environments(catalog.matrix), targets[0], folder)
    return folder, targets[0].env


def _best_target(case: Case, records: list[Record], matrix: Matrix) -> Target:
    """Return the newest release that reproduces the error, preferring one where the fix held."""
    usable = [r for r in records if r.error == "reproduced" and matrix.offers(r.env)]
    if not usable:
        raise HarnessError(f"{case.id} has no record of reproducing; name a release with --env")
    return max(reversed(usable), key=lambda r: (r.confirmed, r.device == "cpu")).target


def _write(
    case: Case, records: list[Record], environments: Environments, target: Target, folder: Path
) -> None:
    if clash := set(filter(_OWN_FILE.fullmatch, case.files)):
        raise HarnessError(f"the export would overwrite the case's own {min(clash)}; rename that")
    texts: dict[str, str] = {}
    commands: list[str] = []
    venvs: dict[tuple[object, ...], str] = {}

    def python_for(own: Recipe, pins: list[str], without: tuple[str, ...], label: str) -> str:
        """Add the commands that make a venv, unless an equal one exists, and return its Python."""
        version = own.packages.python
        if (key := (version, *pins, *without)) not in venvs:
            venvs[key] = suffix = f"-{label}" if venvs or differ else ""
            variable = "PYTHON" if version == main_python else f"PYTHON{version.replace('.', '_')}"
            texts[f"requirements{suffix}.txt"] = "".join(f"{line}\n" for line in pins)
            pip = f"venv{suffix}/bin/python -m pip"
            commands.append(f'"${{{variable}:-python{version}}}" -m venv venv{suffix} || exit')
            commands.append(f"{pip} install --no-deps -r requirements{suffix}.txt || exit")
            if without:
                commands.append(f"{pip} uninstall -y {shlex.join(without)} || exit")
        return f"venv{venvs[key]}/bin/python"

    recipes = {
        name: environments.locked(environments.for_variant(case, name, target).target).recipe
        for name in case.variants
    }
    pins = {name: _requirements(environments.locks, case, name, recipes[name]) for name in recipes}
    recipe, differ = recipes["broken"], pins["broken"] != pins.get("fixed", pins["broken"])
    main_python = recipe.packages.python
    for name in case.variants:
        variant = case.spec.variant(name)
        python = preparing = python_for(recipes[name], pins[name], variant.without, name)
        if other := environments.for_preparing(case, name):
            own = environments.locked(other.target).recipe
            own_pins = _requirements(environments.locks, case, None, own)
            preparing = python_for(own, own_pins, (), f"{name}-prepare")
        if variant.prepare:
            commands.append(f"{preparing} {shlex.quote(f'./{variant.prepare.script}')} || exit")
        settings = "".join(f"{key}={shlex.quote(value)} " for key, value in variant.env.items())
        commands.append(f'{settings}{python} {name}.py; echo "{name}.py exited with $?"')
    texts["run.sh"] = "\n".join(["#!/bin/sh", 'cd "$(dirname "$0")" || exit', *commands, ""])
    texts["README.md"] = readme(case, target.env, recipe, commands, records)
    for file_name, text in texts.items():
        write_atomically(folder / file_name, text)
    (folder / "run.sh").chmod(0o755)
    copy(case.files, folder)


def _requirements(locks: Locks, case: Case, name: VariantName | None, recipe: Recipe) -> list[str]:
    """Return the lines of a variant's requirements file, or with no `name` of the release's own."""
    request = recipe.packages
    pins = locks.get_pins(case, name, request) if name else Lock(request="")
    if pins.excluded:
        raise HarnessError(f"{pins.excluded}; name another release with --env")
    versions = locks.get(request).versions | pins.versions
    without = case.spec.variant(name).without if name else ()
    lines = {n: f"{n}=={v}" for n, v in sorted(versions.items()) if n not in without}
    if request.wheel_url:
        url = without_secrets(request.wheel_url)
        lines[request.distribution] = f"{request.distribution} @ {url}"
    index = [f"--extra-index-url {without_secrets(request.index)}"] if request.index else []
    return [*index, *lines.values()]
