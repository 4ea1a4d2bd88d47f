"""Resolve --env and --device into the targets that this host is to run."""

from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase
from functools import cache

from packaging.version import Version

from harness.common.errors import HarnessError
from harness.common.keys import EnvKey
from harness.execution.devices.detect import detect
from harness.execution.releases.versions import names_a_build
from harness.project.fields import folded
from harness.project.framework import python_series
from harness.project.matrix import Matrix
from harness.project.selection import (
    UnknownEnvironment,
    in_order,
    is_wildcard,
    matching_versions,
    select_devices,
    select_envs,
    split_name,
)


def resolve_devices(matrix: Matrix, typed: Collection[str]) -> dict[str, str | None]:
    """Return the named devices, each with the reason that this host cannot use it, or None.

    Only `all` may include a device that the host lacks. Naming such a device is an error.
    """
    known = matrix.spec.devices
    for device in select_devices(typed, every=()):
        if device not in known:
            raise HarnessError(f"{device} is not in the matrix; its devices: {', '.join(known)}")
        if reason := detect(device).problem:
            raise HarnessError(f"{device} was asked for, but {reason}. See `repro doctor`.")
    return {device: detect(device).problem for device in select_devices(typed, known)}


def resolve_envs(
    matrix: Matrix,
    name: str,
    patterns: Iterable[str],
    *,
    published: bool = False,
    needs: Collection[str] = (),
) -> tuple[Matrix, list[EnvKey]]:
    """Return a matrix that lists all the named environments of one framework, and those.

    The index is asked for a pattern that fits nothing listed; with `published`, for every one.
    A release that is added has only the companions in `needs`: the others may not have existed yet.
    A pattern that fits no release at all may name development builds.
    """
    from harness.execution.releases import candidates  # It is slow to import, and seldom needed.

    on_index = cache(lambda: candidates.all_releases(matrix, name, prereleases=True))
    widened, chosen = matrix, set[EnvKey]()
    for typed in patterns:
        pattern, python = _split(matrix, name, typed)
        suffix = f"-py{python}" if python else ""
        if not (published and _can_be_published(name, pattern)):
            try:
                chosen.update(_listed(matrix, name, pattern + suffix))
                continue
            except UnknownEnvironment:
                if not _can_be_published(name, pattern):
                    raise
        pattern = f"{name}-*" if pattern == "all" else pattern
        try:
            releases = candidates.with_a_wheel(matrix, on_index(), name, pattern, python)
        except HarnessError:
            widened, builds = _builds_instead(matrix, widened, name, pattern)
            if not builds:
                raise
            chosen.update(env for b in builds for env in _listed(widened, name, f"{b}{suffix}"))
            continue
        for release in releases:
            if not widened.offers(EnvKey(name, release.version)):
                entry = candidates.entry_for_trying(matrix, name, release, needs)
                widened = candidates.with_entry(widened, name, release.version, entry)
        pattern = pattern if is_wildcard(pattern) else f"{name}-{releases[0].version}"
        chosen.update(_listed(widened, name, pattern + suffix))
    return widened, in_order(matrix, chosen)


def builds_within(matrix: Matrix, name: str, patterns: Iterable[str]) -> set[EnvKey]:
    """Return the listed builds that fill the gaps in what `all` and wildcards name."""
    return {
        env
        for pattern, python in (_split(matrix, name, typed) for typed in patterns)
        for env in matrix.builds_for_gaps(name)
        if pattern == "all" or fnmatchcase(str(env), pattern)
        if fnmatchcase(python_series(matrix.pythons(env)[0]), python or "*")
    }


def _split(matrix: Matrix, name: str, typed: str) -> tuple[str, str | None]:
    is_bare = folded(typed).removeprefix("v")[:1].isdigit()
    return split_name(matrix, f"{name}-{typed}" if is_bare else typed)


def _builds_instead(
    matrix: Matrix, widened: Matrix, name: str, pattern: str
) -> tuple[Matrix, list[EnvKey]]:
    """Return the builds that a pattern names, and `widened` with any that it did not list.

    A series stands for its listed build. The name of a release, such as 2.6.0, never does.
    """
    from harness.execution.releases import builds, candidates

    if listed := matching_versions(name, matrix.frameworks[name].builds_for_gaps, pattern):
        return widened, [EnvKey(name, version) for version in listed]
    if not names_a_build(typed := pattern.removeprefix(f"{name}-")):
        return widened, []
    if not (entry := builds.entry_for_build(matrix, name, version := str(Version(typed)))):
        return widened, []
    return candidates.with_entry(widened, name, version, entry), [EnvKey(name, version)]


def _listed(matrix: Matrix, name: str, typed: str) -> list[EnvKey]:
    found = [env for env in select_envs(matrix, [typed]) if env.framework == name]
    if not found:
        raise UnknownEnvironment(f"{typed!r} names no environment of {name}")
    return found


def _can_be_published(name: str, pattern: str) -> bool:
    if pattern in ("all", "latest"):
        return True
    return pattern != str(EnvKey(name)) and fnmatchcase(name, pattern.rpartition("-")[0] or pattern)
