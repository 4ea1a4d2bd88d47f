"""Development builds: those on a nightly index, and single wheels."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import unquote, urlsplit

from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import Version

from harness.common.errors import FileError, HarnessError, Skipped
from harness.common.keys import EnvKey, Target
from harness.common.privacy import without_secrets
from harness.execution.envs import platform
from harness.execution.envs.environments import Environments
from harness.execution.envs.index import Published, published, published_as
from harness.execution.envs.recipes import LockRequest
from harness.execution.releases.candidates import SETTLING_TIME, unset_variable, with_release
from harness.execution.releases.versions import build_day, build_order, is_build, is_unreleased
from harness.project.framework import Build, Release
from harness.project.matrix import Matrix

_MOST_NAMED = 10


@dataclass(frozen=True)
class DevelopmentBuild:
    framework: str
    device: str
    release: Published
    index: str | None = None
    wheel: str | None = None

    @property
    def target(self) -> Target:
        return Target(EnvKey(self.framework, self.release.version), self.device)

    def added_to(self, matrix: Matrix) -> Matrix:
        """Return the matrix with this build, set up like the framework's usual releases."""
        if self.is_listed_in(matrix):
            return matrix
        usual = matrix.build(matrix.envs(self.framework)[-1]).distribution
        source = {"distribution": self.release.distribution, "wheel": self.wheel}
        return with_release(
            matrix,
            self.framework,
            replace(self.release, distribution=str(usual)),
            source | {"index": self.index or ""},
        )

    def is_listed_in(self, matrix: Matrix) -> bool:
        """Tell whether the matrix's `builds` has this very build, whose lock then applies."""
        if self.wheel or self.release.version not in matrix.frameworks[self.framework].builds:
            return False
        listed = matrix.build(self.target.env, self.device)
        source = listed.distribution, listed.index or None, listed.wheel
        return source == (self.release.distribution, self.index, None)


@dataclass(frozen=True)
class BuildSource:
    """Where a framework's nightly builds for one device are published."""

    framework: str
    device: str
    distribution: str
    index: str | None
    """None where the ordinary index has them."""

    def builds(self) -> list[DevelopmentBuild]:
        """List the builds, oldest first. Having none is an error, or a typo would pass."""
        releases = published(self.distribution, self.index)
        if found := builds_among(releases, self.framework, self.device, self.index):
            return found
        raise NoBuilds(
            f"{without_secrets(self.index or 'the package index')} lists no development build of "
            f"{self.distribution} for {platform.tag()}; such a version ends like .dev20260131 or "
            ".post20260131"
        )


class NoBuilds(HarnessError):
    """The index answered, and has no build that can be installed here."""


def build_source(matrix: Matrix, name: str, device: str) -> BuildSource | None:
    """Return where nightly builds appear, if anywhere. Raise Skipped if that is of no use here."""
    newest = matrix.envs(name)[-1]
    on_cpu, build = matrix.build(newest), matrix.build(newest, device)
    if (nightly := build.nightly) is None:
        return None
    gpu = matrix.frameworks[name].gpu
    is_inherited = device == "gpu" and not (gpu and gpu.nightly)
    if is_inherited and (build.distribution, build.index) != (on_cpu.distribution, on_cpu.index):
        raise Skipped(f"{name} has other wheels for a GPU, and its `gpu` map has no `nightly`")
    index = nightly.index or build.index or None
    if variable := unset_variable(index or ""):
        raise Skipped(f"{name}'s nightly builds for {device} are followed once {variable} is set")
    return BuildSource(name, device, str(nightly.distribution or build.distribution), index)


def comes_before(matrix: Matrix, build: EnvKey, release: str) -> bool:
    """Tell whether a build is older than a listed release.

    The version alone may not tell, since builds called 3.0.0.dev go on appearing after 3.0.0.
    """
    version = str(build.release)
    if is_unreleased(version) or not is_build(version):
        return False
    base, day = Version(Version(version).base_version), build_day(version)
    as_of = matrix.build(EnvKey(build.framework, release)).as_of
    if day and as_of and base <= Version(release):
        return day < as_of - SETTLING_TIME
    return base < Version(release)


def entry_for_build(matrix: Matrix, name: str, version: str) -> Release | None:
    """Make a matrix entry for a nightly build, or return None if the matrix follows none."""
    if not (source := build_source(matrix, name, "cpu")):
        return None
    builds = {Version(build.release.version): build for build in source.builds()}
    if not (build := builds.get(Version(version))):
        newest = ", ".join(map(str, list(builds)[-_MOST_NAMED:]))
        raise HarnessError(f"{name} has no nightly build {version}; the newest are {newest}")
    entry = build.added_to(matrix).frameworks[name].entry(build.release.version)
    with suppress(Skipped):  # The CPU's wheel then fails the health check on a GPU.
        on_gpu = build_source(matrix, name, "gpu") or source
        own = {"distribution": on_gpu.distribution, "index": on_gpu.index or ""}
        entry = entry.model_copy(update={"gpu": (entry.gpu or Build()).model_copy(update=own)})
    return entry


def builds_among(
    releases: list[Published], name: str, device: str, index: str | None
) -> list[DevelopmentBuild]:
    usable = (release for release in releases if release.pythons and is_build(release.version))
    dated = (
        replace(release, uploaded=release.uploaded or build_day(release.version))
        for release in usable
    )
    ordered = sorted(dated, key=lambda release: build_order(release.version))
    return [DevelopmentBuild(name, device, release, index) for release in ordered]


def wheel_build(matrix: Matrix, typed: str) -> DevelopmentBuild:
    """Describe a wheel from its file name alone, without downloading it."""
    if "://" in typed:
        url, file = typed, unquote(urlsplit(typed).path.rpartition("/")[2])
    else:
        path = Path(typed).expanduser().absolute()
        if not path.is_file():
            raise FileError(path, None, "is not a file; --wheel takes a wheel's path or URL")
        url, file = path.as_uri(), path.name
    try:
        distribution = parse_wheel_filename(file)[0]
    except InvalidWheelFilename:
        example = "NAME-1.0-cp311-cp311-linux_x86_64.whl"
        raise HarnessError(f"{file!r} is not named as a wheel is, like {example}") from None
    owners = {owned: name for name in matrix.frameworks for owned in _distributions(matrix, name)}
    if distribution not in owners:
        raise HarnessError(f"{file} is of no framework in the matrix: {', '.join(owners)}")
    release = published_as(file)
    if not release.pythons:
        raise HarnessError(f"{file} is for no Python that can run on {platform.tag()}")
    return DevelopmentBuild(owners[distribution], "cpu", release, wheel=url)


def _distributions(matrix: Matrix, name: str) -> Iterator[str]:
    """Yield every name under which a framework's releases and builds are published."""
    yield from matrix.frameworks[name].earlier_distributions
    for device in ("cpu", "gpu"):
        build = matrix.build(matrix.envs(name)[-1], device)
        yield str(build.distribution)
        if build.nightly and build.nightly.distribution:
            yield build.nightly.distribution


def named_by_hash(build: DevelopmentBuild, temporary: Environments) -> DevelopmentBuild:
    """Add the wheel's hash to its version, since daily wheels can all have the same one."""
    release = build.release
    alone = LockRequest(
        f"{release.distribution}-wheel",
        wheels=(release.distribution,),
        python=release.pythons[-1],
        with_dependencies=False,
        wheel_url=build.wheel,
    )
    (wheel,) = temporary.locks.resolve(alone).wheels
    joint = "." if Version(release.version).local else "+"
    version = Version(f"{release.version}{joint}sha{wheel.sha256[0][:10]}")
    return replace(build, release=replace(release, version=str(version)))
