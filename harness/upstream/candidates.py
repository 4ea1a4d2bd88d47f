"""Turn published releases into entries of a matrix."""

import datetime

from packaging.version import Version

from harness.envs.index import Published, published
from harness.envs.recipes import recipe_for
from harness.errors import HarnessError
from harness.files.framework import Release
from harness.files.matrix import Matrix
from harness.keys import EnvKey, Target
from harness.plan import nearest

_SETTLING_TIME = datetime.timedelta(days=7)


def current_releases(matrix: Matrix, name: str) -> list[Published]:
    """What is published under the name that the framework's newest release has."""
    build = matrix.build(matrix.envs(name)[-1])
    found = published(str(build.distribution), build.index)
    if not found:
        raise HarnessError(f"the package index lists no release of {build.distribution} at all")
    return found


def all_releases(matrix: Matrix, name: str, *, prereleases: bool) -> list[Published]:
    """Every release with a wheel, and the matrix's own, oldest first."""
    framework = matrix.frameworks[name]
    found = {
        v: Published(str(matrix.build(EnvKey(name, v)).distribution), v, (), None)
        for v in framework.versions
    }
    # Under the earlier names, a post-release is the same code built for another CUDA.
    earlier = (each for other in framework.earlier_distributions for each in published(other))
    rebuilt = [each for each in earlier if not Version(each.version).is_postrelease]
    listed = set(map(Version, found))
    for each in (*rebuilt, *current_releases(matrix, name)):
        version = Version(each.version)
        if each.pythons and version not in listed and (prereleases or not version.is_prerelease):
            found[each.version] = each
    return sorted(found.values(), key=lambda each: Version(each.version))


def is_new(release: Published, listed: list[str], *, prereleases: bool) -> bool:
    """Newer than the newest listed, or than the newest listed of its own series."""
    version, known = Version(release.version), [Version(each) for each in listed]
    series = [each for each in known if each.release[:2] == version.release[:2]]
    return version > max(series or known) and (prereleases or not version.is_prerelease)


def entry_for(matrix: Matrix, name: str, release: Published) -> Release:
    """The nearest release's constraints, with a Python that has a wheel and its own date."""
    framework = matrix.frameworks[name]
    alike = [
        v
        for v in framework.versions
        if matrix.build(EnvKey(name, v)).distribution == release.distribution
    ]
    model = nearest(alike or framework.versions, release.version)
    changes: dict[str, object] = {"wheel": None, "as_of": None}
    if release.uploaded:
        changes["as_of"] = min(release.uploaded + _SETTLING_TIME, datetime.date.today())
    if not alike:
        changes["distribution"] = release.distribution
    minor = int(recipe_for(matrix, Target(EnvKey(name, model))).packages.python.split(".")[1])
    if f"3.{minor}" not in release.pythons:
        changes["python"] = min(release.pythons, key=lambda each: abs(int(each[2:]) - minor))
    return framework.releases[model].model_copy(update=changes)


def with_release(matrix: Matrix, name: str, release: Published) -> Matrix:
    entries = matrix.frameworks[name].releases | {release.version: entry_for(matrix, name, release)}
    return matrix.with_framework(name, releases=entries)
