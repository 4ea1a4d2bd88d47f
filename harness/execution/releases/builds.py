"""Development builds: those on a nightly index, and single wheels."""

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
from harness.execution.releases.candidates import unset_variable, with_release
from harness.execution.releases.versions import build_day, build_order, is_build
from harness.project.matrix import Matrix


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
        usual = matrix.build(matrix.envs(self.framework)[-1]).distribution
        source = {"distribution": self.release.distribution, "wheel": self.wheel}
        return with_release(
            matrix,
            self.framework,
            replace(self.release, distribution=str(usual)),
            source | {"index": self.index or ""},
        )


def nightly_index(matrix: Matrix, name: str, device: str) -> str | None:
    """Return the index of nightly builds, if any. Raise Skipped if it cannot be used here."""
    newest = matrix.envs(name)[-1]
    on_cpu, build = matrix.build(newest), matrix.build(newest, device)
    if build.nightly is None:
        return None
    gpu = matrix.frameworks[name].gpu
    is_inherited = device == "gpu" and not (gpu and gpu.nightly)
    if is_inherited and (build.distribution, build.index) != (on_cpu.distribution, on_cpu.index):
        raise Skipped(f"{name} has other wheels for a GPU, and its `gpu` map has no `nightly`")
    if variable := unset_variable(build.nightly.index):
        raise Skipped(f"{name}'s nightly builds for {device} are followed once {variable} is set")
    return build.nightly.index


def indexed_builds(matrix: Matrix, name: str, device: str, index: str) -> list[DevelopmentBuild]:
    """List an index's builds, oldest first. Having none is an error, or a typo would pass."""
    distribution = str(matrix.build(matrix.envs(name)[-1], device).distribution)
    if found := builds_among(published(distribution, index), name, device, index):
        return found
    raise HarnessError(
        f"{without_secrets(index)} lists no development build of {distribution} for "
        f"{platform.tag()}; such a version ends like .dev20260131 or .post20260131"
    )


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
    owners = {
        str(owned): name
        for name, framework in matrix.frameworks.items()
        for owned in (
            *framework.earlier_distributions,
            *(matrix.build(matrix.envs(name)[-1], d).distribution for d in ("cpu", "gpu")),
        )
    }
    if distribution not in owners:
        raise HarnessError(f"{file} is of no framework in the matrix: {', '.join(owners)}")
    release = published_as(file)
    if not release.pythons:
        raise HarnessError(f"{file} is for no Python that can run on {platform.tag()}")
    return DevelopmentBuild(owners[distribution], "cpu", release, wheel=url)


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
