"""Split an environment into the layers that are locked, built and shared separately."""

import datetime
from dataclasses import dataclass, replace

from harness.common.digest import digest
from harness.common.keys import Target
from harness.execution.envs import platform
from harness.project.fields import requirement_name
from harness.project.framework import HOST_PYTHON, Build, python_series
from harness.project.locks import Lock
from harness.project.matrix import Library, Matrix

_WHEELS_FOR_ANY_PYTHON = "3.11"


@dataclass(frozen=True)
class LockRequest:
    """What one lock is asked to hold."""

    name: str
    conda: tuple[str, ...] = ()
    wheels: tuple[str, ...] = ()
    """Requirements; a release's own distribution comes first."""
    python: str = _WHEELS_FOR_ANY_PYTHON
    with_dependencies: bool = True
    without: tuple[str, ...] = ()
    as_of: datetime.date | None = None
    index: str | None = None
    wheel_url: str | None = None

    @property
    def key(self) -> str:
        """Return a digest of the request, without addresses: hashes say what the files are."""
        asked = (self.conda, self.wheels, self.python, self.with_dependencies, self.without)
        return digest(*asked, self.as_of)

    @property
    def distribution(self) -> str:
        return requirement_name(self.wheels[0])

    def for_pins(self, pins: Lock) -> "LockRequest":
        """Return the request by which pins are installed on top of this release."""
        return replace(self, wheel_url=None, as_of=pins.as_of)


@dataclass(frozen=True)
class Recipe:
    interpreter: LockRequest | None
    """None where the harness's own interpreter is used."""
    glibc: str | None
    packages: LockRequest
    libraries: tuple[tuple[LockRequest, Library], ...]

    @property
    def requests(self) -> list[LockRequest]:
        shared = (self.interpreter, *(request for request, _ in self.libraries))
        return [*filter(None, shared), self.packages]


def recipe_for(matrix: Matrix, target: Target) -> Recipe:
    build = matrix.build(target.env, target.device)
    packages = _packages(matrix, target, build)
    on_cpu = _packages(matrix, target, matrix.build(target.env))
    if packages.name == on_cpu.name and packages.key != on_cpu.key:
        packages = replace(packages, name=f"{packages.name}-{target.device}")
    libraries = [(name, matrix.spec.libraries[name]) for name in build.libraries or ()]
    return Recipe(
        interpreter=_interpreter(build),
        glibc=build.glibc,
        packages=packages,
        libraries=tuple(
            (LockRequest(name, library.conda, library.wheels, with_dependencies=False), library)
            for name, library in libraries
        ),
    )


def _packages(matrix: Matrix, target: Target, build: Build) -> LockRequest:
    env, python = target.env, str(build.python)
    on_host, series = python == HOST_PYTHON, python_series(python)
    named = on_host or (env.python and matrix.on_python(env, env.python).python)
    companions = matrix.frameworks[env.framework].companions
    return LockRequest(
        name=f"{build.distribution}-{env.release}" + (f"-py{series}" if named else ""),
        wheels=(f"{build.distribution}=={env.release}", *companions, *(build.packages or ())),
        python=series if on_host else python,
        without=build.without or (),
        as_of=build.as_of,
        index=build.index or None,
        wheel_url=build.wheel,
    )


def _interpreter(build: Build) -> LockRequest | None:
    if build.python == HOST_PYTHON:
        return None
    name, specs = f"python-{build.python}", (f"python={build.python}",)
    if not build.glibc:
        return LockRequest(name, specs)
    sysroot = f"sysroot_{platform.conda_subdir()}={build.glibc}"
    # The host's own libraries need the host's glibc, so these must come along.
    runtime = (sysroot, "libstdcxx-ng", "libgomp", "zlib", "patchelf")
    return LockRequest(f"{name}-glibc-{build.glibc}", (*specs, *runtime))
