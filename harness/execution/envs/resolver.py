"""Resolve Python packages with uv, and find where the locked ones can be downloaded."""

import logging
import os
import sys
import tempfile
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

import tomli

from harness.common.errors import Blocked
from harness.execution.envs import network, platform, uv_settings
from harness.execution.envs.mirrors import Index, Indexes
from harness.execution.envs.recipes import LockRequest
from harness.execution.envs.uv import Undated, run_uv, write_lines
from harness.project.locks import Wheel

log = logging.getLogger(__name__)
_Package = dict[str, Any]
"""One of the `[[packages]]` of a pylock.toml."""


@dataclass(frozen=True)
class WheelResolver:
    downloads: Path

    def resolve(
        self,
        request: LockRequest,
        *,
        keep: Mapping[str, str] | None = None,
        prefer: Mapping[str, str] | None = None,
        wheels_only: Collection[str] = (),
    ) -> tuple[Wheel, ...]:
        """Return the packages that meet the request, which is for a release unless `keep` is given.

        The versions in `keep` must stay, and those in `prefer` stay where they can.
        """
        sources = uv_settings.all_sources(request, is_locked=False)
        # Makers publish other builds under one version, so the matrix's index decides if it can.
        own = uv_settings.own_index(request) if keep is None and not request.wheel_url else None
        if own and not self._offered(request.wheels[0], request, uv_settings.only(own, sources)):
            own = None
        return tuple(map(_wheel, self._compile(request, sources, keep, prefer, wheels_only, own)))

    def resolve_tools(self, request: LockRequest) -> tuple[Wheel, ...]:
        """Resolve the tools that build a source archive, as of the request's day if possible."""
        try:
            return self.resolve(request, keep={}) if request.wheels else ()
        except Undated as error:
            log.warning("  %s, so today's build tools are used", error)
            return self.resolve(replace(request, as_of=None), keep={})

    def locate(
        self, wheels: Sequence[Wheel], request: LockRequest
    ) -> list[tuple[Wheel, Indexes, dict[str, str]]]:
        """Return each wheel with the sources that have it, and its files' addresses by hash.

        All sources are asked together, and then one at a time where that gave another build.
        """
        together, located = uv_settings.all_sources(request, is_locked=True), []
        pins = [uv_settings.requirement(wheel, request) for wheel in wheels]
        listed = self._look_up(pins, request, together)
        for wheel, pin in zip(wheels, pins, strict=True):
            singly = (
                (source, self._offered(pin, request, source))
                for source in uv_settings.one_by_one(together)
            )
            for source, package in chain([(together, listed[wheel.name])], singly):
                urls = (
                    {_sha256(file): _address(file) for file in _files(package)} if package else {}
                )
                if locked := {sha256: urls[sha256] for sha256 in wheel.sha256 if sha256 in urls}:
                    located.append((wheel, source, locked))
                    break
            else:
                raise Blocked(
                    f"the index's {wheel.name} {wheel.version} is not the locked file: "
                    "there is a hash mismatch on every index that has it"
                )
        return located

    def _look_up(self, pins: list[str], base: LockRequest, sources: Indexes) -> dict[str, _Package]:
        """Return what the sources have for exact versions, by name."""
        request = LockRequest(base.name, (), tuple(pins), base.python, with_dependencies=False)
        packages = self._compile(request, sources) if pins else []
        return {package["name"]: package for package in packages}

    def _offered(self, pin: str, request: LockRequest, source: Indexes) -> _Package | None:
        """Return what one source has for a version. A source that cannot be read is an error."""
        try:
            return next(iter(self._look_up([pin], request, source).values()))
        except Blocked as error:
            if "No solution found" not in str(error):
                raise
            return None

    def _compile(
        self,
        request: LockRequest,
        sources: Indexes,
        keep: Mapping[str, str] | None = None,
        prefer: Mapping[str, str] | None = None,
        wheels_only: Collection[str] = (),
        release_from: Index | None = None,
    ) -> list[_Package]:
        requirements = list(request.wheels)
        if request.wheel_url:
            requirements[0] = uv_settings.from_url(request)
        options = ["--python", sys.executable, "--python-version", request.python]
        options += ["--python-platform", f"{platform.arch()}-manylinux_2_28"]
        options += [] if request.with_dependencies else ["--no-deps"]
        options += [f"--only-binary={name}" for name in sorted(wheels_only)]
        # A release itself is always wanted, and a maker's own index gives no upload dates.
        options += uv_settings.as_of(request, [request.distribution] if keep is None else [])
        constraints = [f"{name}=={version}" for name, version in (keep or {}).items()]
        with tempfile.TemporaryDirectory() as scratch:
            for name, lines in (("constraints", constraints), ("excludes", request.without)):
                if lines:
                    options += [f"--{name}", write_lines(Path(scratch, f"{name}.txt"), lines)]
            if release_from:
                project = uv_settings.as_pyproject(requirements, request.distribution, release_from)
                wanted = write_lines(Path(scratch, "pyproject.toml"), project)
            else:
                wanted = write_lines(Path(scratch, "in.txt"), requirements)
            output = Path(scratch, "pylock.toml")
            if prefer:  # uv keeps to the versions in an earlier output where it can
                write_lines(output, uv_settings.as_pylock(prefer))
            run_uv(["pip", "compile", wanted, "-o", str(output), *options], self.downloads, sources)
            packages = list(tomli.loads(output.read_text("utf-8")).get("packages", ()))
            for file in chain.from_iterable(map(_files, packages)):
                if "path" in file:
                    file["path"] = os.path.normpath(Path(scratch, file["path"]))
                else:  # uv leaves out the password, and the harness may have to fetch the file
                    file["url"] = sources.with_credentials(file["url"])
        return packages


def _files(package: _Package) -> list[dict[str, Any]]:
    return list(package.get("wheels") or [package.get("archive") or package["sdist"]])


def _address(file: dict[str, Any]) -> str:
    return str(file.get("url") or Path(file["path"]).as_uri())


def _sha256(file: dict[str, Any]) -> str:
    """Return the file's hash, by downloading it if the index gives only MD5, or nothing."""
    return file.get("hashes", {}).get("sha256") or network.sha256_of(_address(file))


def _wheel(package: _Package) -> Wheel:
    return Wheel(
        name=package["name"],
        version=package["version"],
        sha256=tuple(sorted(set(map(_sha256, _files(package))))),
        size=max(file.get("size", 0) for file in _files(package)),
        source="sdist" in package and not package.get("wheels"),
    )
