"""Write a case in a form that upstream maintainers can run without the harness."""

import shlex
from pathlib import Path

from harness.disk import write_atomically
from harness.envs import mirrors
from harness.envs.environments import Environments
from harness.envs.locking import Locks
from harness.envs.recipes import Recipe
from harness.errors import HarnessError
from harness.files.case import VARIANTS, VariantName
from harness.files.corpus import Case
from harness.files.folder import copy
from harness.files.matrix import Matrix
from harness.files.records import Record
from harness.keys import Target
from harness.present.markdown import block, code, prose, source

_OWN_FILES = {
    "README.md",
    "run.sh",
    "requirements.txt",
    "requirements-broken.txt",
    "requirements-fixed.txt",
}


def best_target(case: Case, records: list[Record], matrix: Matrix) -> Target:
    """The newest release on which the error was seen, preferring one where the fix held."""
    seen = [r for r in records if r.error == "reproduced" and r.env in matrix.envs()]
    if not seen:
        raise HarnessError(f"{case.id} has no record of reproducing; name a release with --env")
    return max(reversed(seen), key=lambda each: (each.verified, each.device == "cpu")).target


def export_case(
    case: Case, records: list[Record], environments: Environments, target: Target, folder: Path
) -> None:
    if clash := _OWN_FILES & set(case.files):
        raise HarnessError(f"the export would overwrite the case's own {min(clash)}; rename that")
    recipe = environments.locked(target).recipe
    pins = {name: _requirements(environments.locks, case, name, recipe) for name in VARIANTS}
    shared = pins["broken"] == pins["fixed"]
    commands = [f'PYTHON="${{PYTHON:-python{recipe.packages.python}}}"']
    texts = {}
    for name in VARIANTS:
        suffix, variant = "" if shared else f"-{name}", case.spec.variant(name)
        python = f"venv{suffix}/bin/python"
        if (listing := f"requirements{suffix}.txt") not in texts:
            texts[listing] = "".join(f"{line}\n" for line in pins[name])
            commands.append(f'"$PYTHON" -m venv venv{suffix} || exit')
            commands.append(f"{python} -m pip install --no-deps -r {listing} || exit")
            if variant.without:
                commands.append(
                    f"{python} -m pip uninstall -y {shlex.join(variant.without)} || exit"
                )
        settings = "".join(f"{key}={shlex.quote(value)} " for key, value in variant.env.items())
        commands.append(f'{settings}{python} {name}.py; echo "{name}.py exited with $?"')
    texts["run.sh"] = "\n".join(["#!/bin/sh", 'cd "$(dirname "$0")" || exit', *commands, ""])
    texts["README.md"] = _report(case, target, recipe, commands, records)
    for file_name, text in texts.items():
        write_atomically(folder / file_name, text)
    (folder / "run.sh").chmod(0o755)
    copy(case.files, folder)


def _requirements(locks: Locks, case: Case, name: VariantName, recipe: Recipe) -> list[str]:
    request = recipe.packages
    pins = locks.get_pins(case, name, request)
    if pins.excluded:
        raise HarnessError(f"{pins.excluded}; name another release with --env")
    versions = locks.get(request).versions | pins.versions
    lines = {
        n: f"{n}=={v}"
        for n, v in sorted(versions.items())
        if n not in case.spec.variant(name).without
    }
    if request.wheel_url:
        lines[request.distribution] = (
            f"{request.distribution} @ {mirrors.without_secrets(request.wheel_url)}"
        )
    index = [f"--extra-index-url {mirrors.without_secrets(request.index)}"] if request.index else []
    return [*index, *lines.values()]


def _report(
    case: Case, target: Target, recipe: Recipe, commands: list[str], records: list[Record]
) -> str:
    spec = case.spec
    parts = [f"# {prose(spec.title)}", f"Source: {source(spec.source)}"]
    facts = {
        "Cause": spec.cause,
        "Fix": spec.fix,
        "Simulated": spec.simulated,
        "Unconfirmed": spec.unconfirmed,
    }
    parts += [f"**{label}.** {prose(text)}" for label, text in facts.items() if text]
    parts.append("## Run it")
    parts.append(
        f"`sh run.sh` runs these commands. They need Linux and Python {recipe.packages.python}, "
        f"and install {code(str(target.env))}. The scripts use the framework's default device."
    )
    parts.append(block("\n".join(commands), "sh"))
    native = [each for _, library in recipe.libraries for each in (*library.wheels, *library.conda)]
    if native:
        parts.append(
            f"The library path must also offer what these hold: {', '.join(map(code, native))}."
        )
    if recipe.glibc:
        parts.append(f"This release needs an older glibc; it was run on {recipe.glibc}.")
    parts.append("## Observed releases")
    parts.append("\n".join(map(_observed, records)) or "None is recorded.")
    if not all(record.is_of(case) for record in records):
        parts.append("The scripts have changed since some of these were recorded.")
    for name in VARIANTS:
        parts += [f"## {name}.py", block(case.source_code(name), "python")]
    return "\n\n".join(parts) + "\n"


def _observed(record: Record) -> str:
    fix = "fix verified" if record.verified else f"fix {record.fix}"
    verdict = (
        "no error, so no fix is needed"
        if record.error == "absent"
        else f"error {record.error}, {fix}"
    )
    said = f": {code(record.says)}" if record.says else ""
    return f"- {code(str(record.env))} on {record.device}, {code(record.arch)}: {verdict}{said}"
