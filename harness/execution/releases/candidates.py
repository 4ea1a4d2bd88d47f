"""Turn published releases into entries of a matrix."""

import datetime
import os
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from packaging.version import Version

from harness.common.errors import HarnessError
from harness.common.keys import EnvKey, Target
from harness.execution.envs import platform
from harness.execution.envs.index import Published, published
from harness.execution.envs.recipes import recipe_for
from harness.execution.releases.hints import fitting_pins
from harness.execution.releases.versions import is_final, is_unreleased, nearest
from harness.project.framework import Build, Release, python_series
from harness.project.matrix import Matrix
from harness.project.selection import (
    is_wildcard,
    matching_versions,
)

SETTLING_TIME = datetime.timedelta(days=7)
"""How long after its upload a release's `as_of` is."""


def current_releases(matrix: Matrix, name: str) -> list[Published]:
    """List what is published under the name that the framework's newest release has."""
    build = matrix.build(matrix.envs(name)[-1])
    found = published(str(build.distribution), build.index)
    if not found:
        raise HarnessError(f"the package index lists no release of {build.distribution} at all")
    return found


def all_releases(matrix: Matrix, name: str, *, prereleases: bool) -> list[Published]:
    """List every release that has a wheel, and the matrix's own, oldest first."""
    framework = matrix.frameworks[name]
    found = {
        v: Published(str(matrix.build(EnvKey(name, v)).distribution), v, (), None)
        for v in framework.versions
    }
    # Under the earlier names, a post-release is the same code built for another CUDA.
    earlier = (release for other in framework.earlier_distributions for release in published(other))
    rebuilt = [release for release in earlier if not Version(release.version).is_postrelease]
    listed = set(map(Version, found))
    for candidate in (
        *rebuilt,
        *current_releases(matrix, name),
        *_on_indexes_of_ranges(matrix, name),
    ):
        version = Version(candidate.version)
        wanted = (framework.from_ranges(candidate.version) or Release()).distribution
        usable = candidate.pythons and wanted in (None, candidate.distribution)
        if usable and version not in listed and (prereleases or is_final(candidate.version)):
            found[candidate.version] = candidate
    return sorted(found.values(), key=lambda release: Version(release.version))


def unset_variable(address: str) -> str | None:
    """Name a variable in the address that is unset, or empty as CI systems leave it."""
    names: list[str] = re.findall(r"\$\{(\w+)\}", address)
    return next((name for name in names if not os.environ.get(name)), None)


def is_new(release: Published, listed: list[str], *, prereleases: bool) -> bool:
    """Tell whether a release is newer than all listed ones of its series, or else of any."""
    version, known = Version(release.version), [Version(text) for text in listed]
    series = [other for other in known if other.release[:2] == version.release[:2]]
    return version > max(series or known) and (prereleases or is_final(release.version))


def entry_for(matrix: Matrix, name: str, release: Published) -> Release:
    """Make a release's matrix entry from its range or its neighbour, with a Python that fits."""
    framework = matrix.frameworks[name]
    like = (
        replace(release, version=framework.versions[-1])
        if is_unreleased(release.version)
        else release
    )
    model = framework.from_ranges(like.version) or _neighbour(matrix, name, like)
    draft, env = with_entry(matrix, name, release.version, model), EnvKey(name, release.version)
    changes: dict[str, object] = {}
    if unset_variable(model.index or ""):
        changes["index"] = None  # it was found without that index
    if not model.as_of:
        # Without an upload date, asking for today's is what shows that a mirror gives no dates.
        today = datetime.date.today()
        changes["as_of"] = min((release.uploaded or today) + SETTLING_TIME, today)
    if draft.build(env).distribution != release.distribution:
        changes["distribution"] = release.distribution
    wished = draft.pythons(env)
    if (pythons := _possible_pythons(wished, release)) != wished:
        changes["python"] = pythons if pythons[1:] else pythons[0]
    return model.model_copy(update=changes)


def with_release(
    matrix: Matrix, name: str, release: Published, source: Mapping[str, str | None] | None = None
) -> Matrix:
    """Return the matrix with a release added. Pins that it inherits are resolved now.

    `source` holds the keys that say where it comes from, on any device.
    """
    framework, entry = matrix.frameworks[name], entry_for(matrix, name, release)
    if source:
        gpu = (entry.gpu or Build()).model_copy(update=source)
        entry = entry.model_copy(update={**source, "gpu": gpu})
    usual, pins = framework.packages or (), entry.packages or ()
    if set(pins) - set(usual) and not framework.from_ranges(release.version):
        draft = with_entry(matrix, name, release.version, entry)
        request = recipe_for(draft, Target(EnvKey(name, release.version))).packages
        entry = entry.model_copy(update={"packages": fitting_pins(request, pins, usual)})
    return with_entry(matrix, name, release.version, entry)


def _on_indexes_of_ranges(matrix: Matrix, name: str) -> Iterator[Published]:
    """Yield the releases that only their makers' index has, if its address is set."""
    framework = matrix.frameworks[name]
    usual = str(matrix.build(matrix.envs(name)[-1]).distribution)
    for entry in framework.ranges.values():
        if entry.index and not unset_variable(entry.index):
            for release in published(entry.distribution or usual, entry.index):
                if (framework.from_ranges(release.version) or Release()).index == entry.index:
                    yield release


def with_entry(matrix: Matrix, name: str, version: str, entry: Release) -> Matrix:
    return matrix.with_framework(name, releases=matrix.frameworks[name].releases | {version: entry})


def _neighbour(matrix: Matrix, name: str, release: Published) -> Release:
    framework = matrix.frameworks[name]
    alike = [
        v
        for v in framework.versions
        if matrix.build(EnvKey(name, v)).distribution == release.distribution
    ]
    model = framework.releases[nearest(alike or framework.versions, release.version)]
    gpu = model.gpu and model.gpu.model_copy(update={"wheel": None})
    return model.model_copy(update={"wheel": None, "as_of": None, "gpu": gpu})


def _possible_pythons(wished: tuple[str, ...], release: Published) -> tuple[str, ...]:
    if possible := tuple(python for python in wished if python_series(python) in release.pythons):
        return possible
    minor = Version(python_series(wished[0])).minor
    return (min(release.pythons, key=lambda python: abs(Version(python).minor - minor)),)


def entry_for_trying(
    matrix: Matrix, name: str, release: Published, needs: Collection[str]
) -> Release:
    companions = matrix.frameworks[name].companions
    needed = {need: module for need, module in companions.items() if need in needs}
    widened = with_release(matrix.with_framework(name, companions=needed), name, release)
    # Left out of this release alone, or the locks of the listed ones would no longer fit.
    without = widened.build(EnvKey(name, release.version)).without or ()
    without += tuple(need for need in companions if need not in needs)
    return (
        widened.frameworks[name].releases[release.version].model_copy(update={"without": without})
    )


def _more_with(matrix: Matrix, name: str) -> str:
    return "".join(
        f". For {versions}, set {variable} to the index that has them"
        for versions, entry in matrix.frameworks[name].ranges.items()
        if (variable := unset_variable(entry.index or ""))
    )


def _listed_builds(matrix: Matrix, name: str) -> str:
    builds = ", ".join(map(str, matrix.builds_for_gaps(name)))
    return f". The matrix also lists these development builds: {builds}" if builds else ""


def with_a_wheel(
    matrix: Matrix, releases: list[Published], name: str, pattern: str, python: str | None
) -> list[Published]:
    """List the releases that fit a pattern and a Python. A pre-release must be spelled out."""
    by_version = {release.version: release for release in releases}
    finals = [version for version in by_version if is_final(version)]
    if pattern == "latest":
        versions = finals[-1:]
    else:
        versions = matching_versions(name, finals if is_wildcard(pattern) else by_version, pattern)
    if not versions:
        raise HarnessError(
            f"{pattern} has no wheel for {platform.tag()} on the package index; "
            f"these releases have one: {', '.join(finals)}{_more_with(matrix, name)}"
            f"{_listed_builds(matrix, name)}"
        )
    found = [by_version[version] for version in versions]
    if python is None or is_wildcard(python):
        return found
    if fitting := [
        release for release in found if not release.pythons or python in release.pythons
    ]:
        return fitting
    others = sorted({series for release in found for series in release.pythons}, key=Version)
    raise HarnessError(f"{pattern} has no wheel for Python {python}, only for {', '.join(others)}")
