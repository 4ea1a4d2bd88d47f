"""Which environments and devices the values of --env and --device name."""

import logging
import re
from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase

from packaging.version import InvalidVersion, Version

from harness.common.errors import HarnessError
from harness.common.keys import CURRENT, EnvKey
from harness.project.fields import DEVICES, device_name, folded
from harness.project.framework import OLDEST_PYTHON, python_series
from harness.project.matrix import Matrix

log = logging.getLogger(__name__)
_PYTHON_SUFFIX = re.compile(r"(.+)-(?:python|py|cp)([0-9*?\[][^-]*)")


class UnknownEnvironment(HarnessError):
    """The matrix lists no such release."""


def select_envs(matrix: Matrix, patterns: Iterable[str]) -> list[EnvKey]:
    """List the environments that --env names, by framework, oldest first and `current` last."""
    return in_order(matrix, {env for typed in patterns for env in _named(matrix, typed)})


def select_devices(typed: Iterable[str], every: Iterable[str] = DEVICES) -> list[str]:
    """Return the devices that --device values name, each once. The default is the CPU.

    `every` is what `all` stands for, which differs from command to command.
    """
    all_devices = list(every)
    try:
        named = [all_devices if folded(name) == "all" else [device_name(name)] for name in typed]
    except ValueError as error:
        raise HarnessError(str(error)) from None
    return list(dict.fromkeys(device for group in named or [["cpu"]] for device in group))


def in_order(matrix: Matrix, envs: Iterable[EnvKey]) -> list[EnvKey]:
    return sorted(envs, key=lambda env: (list(matrix.frameworks).index(env.framework), env.order))


def usual_spelling(matrix: Matrix, typed: str) -> str:
    """Spell a name such as `PaddlePaddle-v3.3-py311` as the matrix does."""
    pattern, python = split_name(matrix, typed)
    if not is_wildcard(f"{pattern}{python}") and (envs := _releases(matrix, pattern)):
        return str(matrix.on_python(envs[0], python) if python else envs[0])
    return f"{pattern}-py{python}" if python else pattern


def split_name(matrix: Matrix, typed: str) -> tuple[str, str | None]:
    """Split a name into a pattern in the matrix's spelling, and its Python if it names one."""
    pattern, python = folded(typed), None
    if match := _PYTHON_SUFFIX.fullmatch(pattern):
        pattern, python = match[1], _python(typed, match[2])
    framework, _, rest = pattern.rpartition("-")
    try:
        return f"{matrix.framework_name(framework)}-{rest.removeprefix('v')}", python
    except HarnessError:
        return pattern, python


def framework_in(matrix: Matrix, typed: str) -> str | None:
    """Return the framework that a name spells out, whether or not its release is listed."""
    name = split_name(matrix, typed)[0].rpartition("-")[0]
    return name if name in matrix.frameworks else None


def is_wildcard(pattern: str) -> bool:
    return bool(set("*?[") & set(pattern))


def matching_versions(framework: str, versions: Collection[str], pattern: str) -> list[str]:
    """List the versions that fit a pattern, or else the newest of the series that it names."""
    fitting = [version for version in versions if fnmatchcase(f"{framework}-{version}", pattern)]
    name, _, typed = pattern.rpartition("-")
    if fitting or name != framework:
        return fitting
    try:
        wanted = Version(typed)
    except InvalidVersion:
        return []
    numbers = wanted.release
    is_series = len(numbers) < 3 and str(wanted) == wanted.base_version
    series = [v for v in versions if is_series and Version(v).release[: len(numbers)] == numbers]
    if not series:
        return [version for version in versions if Version(version) == wanted]
    newest = max(series, key=lambda version: (not Version(version).is_prerelease, Version(version)))
    log.info("%s is %s-%s, the newest %s.x known", pattern, framework, newest, typed)
    return [newest]


def _python(typed: str, suffix: str) -> str:
    if is_wildcard(suffix):
        return suffix
    if not (match := re.fullmatch(r"3\.?([0-9]{1,2})", suffix)):
        raise HarnessError(f"{typed!r} names no Python that can be used; end it like -py3.12")
    if (python := Version(f"3.{match[1]}")) < Version(OLDEST_PYTHON):
        raise HarnessError(f"{typed!r} cannot run: Python {OLDEST_PYTHON} is the oldest supported")
    return str(python)


def _named(matrix: Matrix, typed: str) -> list[EnvKey]:
    pattern, python = split_name(matrix, typed)
    existing = [EnvKey(name) for name in matrix.frameworks]
    latest = [EnvKey(name, framework.versions[-1]) for name, framework in matrix.frameworks.items()]
    groups = {"latest": latest, "reported": [], "all": matrix.envs(), CURRENT: existing}
    groups_and_existing = groups | {str(env): [env] for env in existing}
    if pattern in groups_and_existing and not python:
        return groups_and_existing[pattern]
    if pattern in groups_and_existing and pattern not in ("latest", "all"):
        remedy = "--python" if pattern.endswith(CURRENT) else "a release, as in NAME-1.0-py3.12"
        raise HarnessError(f"{pattern} cannot take a Python in its name; use {remedy}")
    envs = groups.get(pattern) or _releases(matrix, pattern) or _build_named(matrix, pattern)
    if python or is_wildcard(pattern):
        envs = [
            matrix.on_python(env, chosen)
            for env in envs
            for chosen in _matching_pythons(matrix.pythons(env), python or "*")
        ]
    if not envs:
        names = ", ".join(map(str, [*matrix.envs(), *matrix.builds_for_gaps(), *groups]))
        raise UnknownEnvironment(f"unknown environment {typed!r}; known environments: {names}")
    return envs


def _releases(matrix: Matrix, pattern: str) -> list[EnvKey]:
    return [
        EnvKey(name, version)
        for name, framework in matrix.frameworks.items()
        for version in matching_versions(name, framework.versions, pattern)
    ]


def _build_named(matrix: Matrix, pattern: str) -> list[EnvKey]:
    """Return the listed build of exactly this name. No pattern or series stands for one."""
    builds = (EnvKey(name, v) for name, listed in matrix.frameworks.items() for v in listed.builds)
    return [env for env in builds if str(env) == pattern]


def _matching_pythons(listed: Iterable[str], pattern: str) -> list[str]:
    """List the Pythons that a pattern names. One that is spelled out need not be listed."""
    if not is_wildcard(pattern):
        return [pattern]
    return [python for python in listed if fnmatchcase(python_series(python), pattern)]
