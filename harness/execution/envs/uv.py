"""Resolve and install Python packages with uv."""

import logging
import os
import re
import select
import sys
import tempfile
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

import tomli
from packaging.utils import canonicalize_name

from harness.common.errors import Blocked, BrokenInstall
from harness.common.privacy import without_secrets
from harness.common.text import shorten
from harness.execution.envs import mirrors, network, platform, uv_settings
from harness.execution.envs.mirrors import Index, Indexes
from harness.execution.envs.packed import TOOLS, PackedFiles
from harness.execution.envs.recipes import Request
from harness.execution.running.supervised import Supervised
from harness.project.locks import Wheel

log = logging.getLogger(__name__)
# Every other UV_ variable could change what is installed, or where.
_KEPT_SETTINGS = ("UV_HTTP_", "UV_CONCURRENT_", "UV_OFFLINE", "UV_NATIVE_TLS", "UV_SYSTEM_CERTS")
_CREDENTIALS = re.compile(r"UV_(INDEX_\w+_(USERNAME|PASSWORD)|KEYRING_PROVIDER|CREDENTIALS_DIR)")
_UNDATED_FILE = re.compile(r"warning: `(\S+?)-\d\S*` is missing an upload date")
_Package = dict[str, Any]
"""One of the `[[packages]]` of a pylock.toml."""


class NoSolution(BrokenInstall):
    """The index was read, and no set of its packages meets the requirements."""


class _OtherBuild(Blocked):
    """The first source that has a locked version has another file than the locked one."""


class Undated(Blocked):
    """`as_of` found no packages, because the index does not say when they were uploaded."""


@dataclass(frozen=True)
class _Found:
    """Where a locked package can be had."""

    sources: Indexes
    files: dict[str, str]
    """The address of each file, by its hash."""


@dataclass(frozen=True)
class Uv:
    downloads: Path
    keeps_open: tuple[int, ...] = ()
    """Locks that must outlive the harness for as long as uv still writes."""
    packed: PackedFiles | None = None

    def resolve(
        self,
        request: Request,
        *,
        keep: Mapping[str, str] | None = None,
        prefer: Mapping[str, str] | None = None,
        wheels_only: Collection[str] = (),
    ) -> tuple[Wheel, ...]:
        """`keep` must stay as it is, and `prefer` may move. Without either, it is for a release."""
        sources = uv_settings.all_sources(request, is_locked=False)
        # Makers publish other builds under one version, so the matrix's index decides if it can.
        own = uv_settings.own_index(request) if keep is None and not request.wheel_url else None
        if own and not self._offered(request.wheels[0], request, uv_settings.only(own, sources)):
            own = None
        return tuple(map(_wheel, self._compile(request, sources, keep, prefer, wheels_only, own)))

    def resolve_tools(self, request: Request) -> tuple[Wheel, ...]:
        """Those that build a source archive: of the request's day, if the index can tell."""
        try:
            return self.resolve(request, keep={}) if request.wheels else ()
        except Undated as error:
            log.warning("  %s, so today's build tools are used", error)
            return self.resolve(replace(request, as_of=None), keep={})

    def locate(self, wheels: Sequence[Wheel], request: Request) -> list[tuple[Wheel, str, str]]:
        """The hash and address of each locked file that the indexes have; one at least of each."""
        found = self._find_locked(wheels, request)
        return [(wheel, *file) for wheel in wheels for file in found[wheel].files.items()]

    def _find_locked(self, wheels: Sequence[Wheel], request: Request) -> dict[Wheel, _Found]:
        """Ask all sources together, and then one at a time where that gave another build."""
        together, found = uv_settings.all_sources(request, is_locked=True), {}
        listed = self._list([self._pin(it, request) for it in wheels], request, together)
        for wheel in wheels:
            pin = self._pin(wheel, request)
            singly = (
                (source, self._offered(pin, request, source))
                for source in uv_settings.one_by_one(together)
            )
            for source, package in chain([(together, listed[wheel.name])], singly):
                files = {_sha256(it): _address(it) for it in _files(package)} if package else {}
                if locked := {it: files[it] for it in wheel.sha256 if it in files}:
                    found[wheel] = _Found(source, locked)
                    break
            else:
                raise Blocked(
                    f"the index's {wheel.name} {wheel.version} is not the locked file: "
                    "there is a hash mismatch on every index that has it"
                )
        return found

    def _list(self, pins: Sequence[str], request: Request, sources: Indexes) -> dict[str, _Package]:
        """Return what the sources have for exact versions, by name."""
        exact = replace(
            request,
            wheels=tuple(pins),
            with_dependencies=False,
            without=(),
            as_of=None,
            wheel_url=None,
        )
        return {it["name"]: it for it in self._compile(exact, sources)} if pins else {}

    def _offered(self, pin: str, request: Request, source: Indexes) -> _Package | None:
        """Return what one source has for a version. A source that cannot be read is an error."""
        try:
            return next(iter(self._list([pin], request, source).values()))
        except Blocked as error:
            if "No solution found" not in str(error):
                raise
            return None

    def _compile(
        self,
        request: Request,
        sources: Indexes,
        keep: Mapping[str, str] | None = None,
        prefer: Mapping[str, str] | None = None,
        wheels_only: Collection[str] = (),
        release_from: Index | None = None,
    ) -> list[_Package]:
        requirements = list(request.wheels)
        if request.wheel_url:
            requirements[0] = self._from_url(request)
        options = ["--python", sys.executable, "--python-version", request.python]
        options += ["--python-platform", f"{platform.arch()}-manylinux_2_28"]
        options += [] if request.with_dependencies else ["--no-deps"]
        for name in sorted(wheels_only):
            options += ["--only-binary", name]
        # A release itself is always wanted, and a maker's own index gives no upload dates.
        options += _as_of(request, [request.distribution] if keep is None else [])
        lists = {
            "--constraints": [f"{name}=={version}" for name, version in (keep or {}).items()],
            "--excludes": request.without,
        }
        with tempfile.TemporaryDirectory() as scratch:
            for option, lines in lists.items():
                if lines:
                    options += [option, _write(Path(scratch, f"{option[2:]}.txt"), lines)]
            if release_from:
                project = uv_settings.as_pyproject(requirements, request.distribution, release_from)
                wanted = _write(Path(scratch, "pyproject.toml"), project)
            else:
                wanted = _write(Path(scratch, "in.txt"), requirements)
            output = Path(scratch, "pylock.toml")
            if prefer:  # uv keeps to the versions in an earlier output where it can
                _write(output, _as_pylock(prefer))
            arguments = ["pip", "compile", wanted, "-o", str(output), *options]
            self._run(arguments, sources)
            packages = list(tomli.loads(output.read_text("utf-8")).get("packages", ()))
            for file in (file for each in packages for file in _files(each)):
                if "path" in file:
                    file["path"] = os.path.normpath(Path(scratch, file["path"]))
                else:  # uv leaves out the password, and the harness may have to fetch the file
                    file["url"] = sources.with_credentials(file["url"])
        return packages

    def create_venv(self, folder: Path, python: Path) -> None:
        self._run(["venv", "--allow-existing", "--python", str(python), str(folder)])

    def install(
        self, wheels: Sequence[Wheel], request: Request, python: Path, *options: str
    ) -> None:
        """From the files that a pack has brought, if it has brought them all."""
        if not wheels:
            return
        local = [self.packed.find(*each.sha256) if self.packed else [] for each in wheels]
        target = ["-p", str(python), *options]
        if all(local):
            folders = [file.parent for files in local for file in files]
            folders += [each / TOOLS for each in folders if (each / TOOLS).is_dir()]
            links = (f"--find-links={each.absolute().as_uri()}" for each in folders)
            offline = [*target, "--offline", "--no-index", *links]
            self._install(wheels, replace(request, wheel_url=None), offline, None)
            return
        together = uv_settings.all_sources(request, is_locked=True)
        try:
            self._install(wheels, request, target, together)
        except _OtherBuild:
            found, rest = self._find_locked(wheels, request), []
            for wheel in wheels:
                sources = found[wheel].sources
                if sources == together:
                    rest.append(wheel)
                    continue
                if wheel.source:  # its build tools may be on any index
                    sources = replace(sources, ordered=(*sources.ordered, *together.ordered))
                self._install([wheel], request, target, sources)
            self._install(rest, request, target, together)

    def _install(
        self, wheels: Sequence[Wheel], request: Request, options: list[str], sources: Indexes | None
    ) -> None:
        if not wheels:
            return
        exact = ["--no-deps", "--require-hashes", "--compile-bytecode", "--link-mode=hardlink"]
        lines = [
            " ".join([self._pin(wheel, request), *(f"--hash=sha256:{it}" for it in wheel.sha256)])
            for wheel in wheels
        ]
        needs_tools = sources and any(each.source for each in wheels)
        for_tools = _as_of(request, [each.name for each in wheels]) if needs_tools else []
        with tempfile.TemporaryDirectory() as scratch:
            listed = _write(Path(scratch, "requirements.txt"), lines)
            command = ["pip", "install", "-r", listed, *exact, *options]
            try:
                self._run([*command, *for_tools], sources)
            except Undated as error:
                log.warning("  %s, so today's build tools are used", error)
                self._run(command, sources)

    def install_pip(self, folder: Path, python: Path) -> None:
        self._run(["pip", "install", "pip", "--no-index", "-f", str(folder), "-p", str(python)])

    def uninstall(self, names: Sequence[str], python: Path) -> None:
        if names:
            self._run(["pip", "uninstall", "--python", str(python), *names])

    def _pin(self, wheel: Wheel, request: Request) -> str:
        from_url = request.wheel_url and wheel.name == request.distribution
        return self._from_url(request) if from_url else f"{wheel.name}=={wheel.version}"

    def _from_url(self, request: Request) -> str:
        return f"{request.distribution} @ {mirrors.expand(str(request.wheel_url), request.name)}"

    def _run(self, arguments: list[str], sources: Indexes | None = None) -> None:
        """Run uv. Without `sources`, the command needs no index."""
        try:
            from uv import find_uv_bin
        except ImportError:
            raise Blocked(f"uv is not installed. {platform.alternatives()}") from None
        variables = {
            name: value
            for name, value in os.environ.items()
            if name.startswith(_KEPT_SETTINGS)
            or _CREDENTIALS.fullmatch(name)
            or not name.startswith(("UV_", "PYTHON"))
        }
        variables |= {
            "UV_CACHE_DIR": str(self.downloads / "uv"),
            "UV_PYTHON_DOWNLOADS": "never",
            "UV_NO_WRAP": "1",
        }
        with ExitStack() as stack:
            settings = ["--no-config"]
            if sources:
                # In a private file, not in options, since a URL can hold a password.
                file = Path(stack.enter_context(tempfile.TemporaryDirectory()), "uv.toml")
                settings = ["--config-file", _write(file, uv_settings.as_uv_toml(sources))]
                variables |= {f"{it}_proxy": url for it, url in network.pip_proxies().items()}
                variables["SSL_CERT_FILE"] = stack.enter_context(network.certificates())
            command = [find_uv_bin(), *settings, "--color=never", *arguments]
            code, said, undated = _supervise(command, variables, self.keeps_open)
        if code != "0":
            raise _failure(without_secrets(said, from_installer=True).strip(), code, undated)


def _supervise(
    command: list[str], variables: dict[str, str], holds: Sequence[int]
) -> tuple[str, str, set[str]]:
    """The exit code; stderr without the progress, which is logged; and the undated projects."""
    said, undated = [], set[str]()
    with tempfile.TemporaryDirectory(prefix="repro-", ignore_cleanup_errors=True) as scratch:
        stderr = _write(Path(scratch, "stderr"), [])
        order = {"command": command, "variables": variables, "cwd": ".", "scratch": scratch}
        order |= {"stdout": os.devnull, "stderr": stderr, "events": os.devnull}
        with (
            closing(Supervised(order, holds)) as process,
            open(stderr, encoding="utf-8", errors="replace") as lines,
        ):
            has_ended = False
            while not has_ended:
                has_ended = bool(select.select([process.ending], [], [], 0.5)[0])
                for line in lines.readlines():
                    if line.lstrip().startswith(("Downloading", "Prepared", "Bytecode")):
                        log.info("    %s", without_secrets(line.strip(), from_installer=True))
                    elif found := _UNDATED_FILE.match(line):
                        undated.add(canonicalize_name(found[1]))
                    elif not line.startswith("warning:"):
                        said.append(line)
            code = process.ending.read().decode().partition(" ")[0] or "unknown"
            return code, "".join(said), undated


def _as_of(request: Request, exempt: Iterable[str]) -> list[str]:
    if not request.as_of:
        return []
    exemptions = (f"--exclude-newer-package={name}=false" for name in exempt)
    return [f"--exclude-newer={request.as_of}T23:59:59Z", *exemptions]


def _as_pylock(versions: Mapping[str, str]) -> list[str]:
    packages = (f'[[packages]]\nname = "{name}"\nversion = "{v}"' for name, v in versions.items())
    return ['lock-version = "1.0"', 'created-by = "uv"', *packages]


def _failure(said: str, code: str, undated: set[str]) -> Blocked:
    flat = " ".join(said.split())
    if "No solution found" in flat and (names := undated & set(re.findall(r"[\w-]+", flat))):
        return Undated(f"the package index or its mirror gives no upload dates for {min(names)}")
    # A project that is missing altogether points to a typo or a bad index, not to the release.
    if "No solution found" in flat and "was not found in" not in flat:
        return NoSolution(shorten(flat, 600))
    is_hosts = re.search("No space left|quota exceeded|Failed to fetch", flat)
    if "Hash mismatch" in flat:
        return _OtherBuild(f"uv failed (exit {code}):\n{shorten(said, 2000)}")
    kind = BrokenInstall if "Failed to build" in flat and not is_hosts else Blocked
    return kind(f"uv failed (exit {code}):\n{shorten(said, 2000)}")


def _files(package: _Package) -> list[dict[str, Any]]:
    return list(package.get("wheels") or [package.get("archive") or package["sdist"]])


def _address(file: dict[str, Any]) -> str:
    return str(file.get("url") or Path(file["path"]).as_uri())


def _sha256(file: dict[str, Any]) -> str:
    """Some indexes give only MD5, or nothing."""
    return file.get("hashes", {}).get("sha256") or network.sha256_of(_address(file))


def _wheel(package: _Package) -> Wheel:
    files = _files(package)
    hashes = sorted(set(map(_sha256, files)))
    size = max(each.get("size", 0) for each in files)
    source = "sdist" in package and not package.get("wheels")
    return Wheel(
        name=package["name"],
        version=package["version"],
        sha256=tuple(hashes),
        size=size,
        source=source,
    )


def _write(path: Path, lines: Iterable[str]) -> str:
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return str(path)
