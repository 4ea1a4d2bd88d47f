"""Resolve and install Python packages with uv."""

import logging
import os
import re
import select
import sys
import tempfile
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomli

from harness.envs import mirrors, platform
from harness.envs.recipes import Request
from harness.errors import Blocked, BrokenInstall
from harness.files.locks import Wheel
from harness.supervised import Supervised
from harness.text import shorten

log = logging.getLogger(__name__)
# Every other UV_ variable could change what is installed, or where.
_KEPT_SETTINGS = ("UV_HTTP_", "UV_CONCURRENT_", "UV_OFFLINE", "UV_NATIVE_TLS", "UV_SYSTEM_CERTS")


class NoSolution(BrokenInstall):
    """The index was read, and no set of its packages meets the requirements."""


@dataclass(frozen=True)
class Uv:
    downloads: Path
    keeps_open: tuple[int, ...] = ()
    """Locks that must outlive the harness for as long as uv still writes."""

    def resolve(
        self,
        request: Request,
        *,
        keep: Mapping[str, str] | None = None,
        prefer: Mapping[str, str] | None = None,
        wheels_only: Collection[str] = (),
    ) -> tuple[Wheel, ...]:
        """`keep` must stay as it is, and `prefer` may move. Without either, it is for a release."""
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
            wanted, output = (
                _write(Path(scratch, "in.txt"), requirements),
                Path(scratch, "pylock.toml"),
            )
            if prefer:  # uv keeps to the versions in an earlier output where it can
                _write(output, _as_pylock(prefer))
            self._run(["pip", "compile", wanted, "-o", str(output), *options], request)
            resolved = tomli.loads(output.read_text("utf-8"))
        return tuple(map(_wheel, resolved.get("packages", ())))

    def create_venv(self, folder: Path, python: Path) -> None:
        self._run(["venv", "--allow-existing", "--python", str(python), str(folder)])

    def install(
        self, wheels: Sequence[Wheel], request: Request, python: Path, *options: str
    ) -> None:
        lines = []
        for wheel in wheels:
            from_url = request.wheel_url and wheel.name == request.distribution
            pin = self._from_url(request) if from_url else f"{wheel.name}=={wheel.version}"
            lines.append(" ".join([pin, *(f"--hash=sha256:{each}" for each in wheel.sha256)]))
        if not lines:
            return
        with tempfile.TemporaryDirectory() as scratch:
            listed = _write(Path(scratch, "requirements.txt"), lines)
            exact = ["--no-deps", "--require-hashes", "--compile-bytecode", "--link-mode=hardlink"]
            if any(each.source for each in wheels):  # for their build tools
                exact += _as_of(request, [each.name for each in wheels])
            self._run(
                ["pip", "install", "-r", listed, "-p", str(python), *exact, *options], request
            )

    def install_pip(self, folder: Path, python: Path) -> None:
        self._run(["pip", "install", "pip", "--no-index", "-f", str(folder), "-p", str(python)])

    def uninstall(self, names: Sequence[str], python: Path) -> None:
        if names:
            self._run(["pip", "uninstall", "--python", str(python), *names])

    def _from_url(self, request: Request) -> str:
        return f"{request.distribution} @ {mirrors.expand(str(request.wheel_url), request.name)}"

    def _run(self, arguments: list[str], request: Request | None = None) -> None:
        try:
            from uv import find_uv_bin
        except ImportError:
            raise Blocked(f"uv is not installed. {platform.alternatives()}") from None
        variables = {
            name: value
            for name, value in os.environ.items()
            if name.startswith(_KEPT_SETTINGS) or not name.startswith(("UV_", "PYTHON"))
        }
        variables |= {
            "UV_CACHE_DIR": str(self.downloads / "uv"),
            "UV_PYTHON_DOWNLOADS": "never",
            "UV_NO_WRAP": "1",
        }
        if request:
            indexes = mirrors.package_indexes()
            variables |= _index_variables(indexes, request)
            arguments = arguments if indexes.main else [*arguments, "--no-index"]
        command = [find_uv_bin(), "--no-config", "--color=never", *arguments]
        code, said = _supervise(command, variables, self.keeps_open)
        if code != "0":
            raise _failure(mirrors.without_secrets(said).strip(), code)


def _supervise(
    command: list[str], variables: dict[str, str], holds: Sequence[int]
) -> tuple[str, str]:
    """The exit code, and stderr without the progress, which is logged."""
    said = []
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
                        log.info("    %s", mirrors.without_secrets(line.strip()))
                    elif not line.startswith("warning:"):
                        said.append(line)
            return process.ending.read().decode().partition(" ")[0] or "unknown", "".join(said)


def _as_of(request: Request, exempt: Iterable[str]) -> list[str]:
    if not request.as_of:
        return []
    exemptions = (f"--exclude-newer-package={name}=false" for name in exempt)
    return [f"--exclude-newer={request.as_of}T23:59:59Z", *exemptions]


def _as_pylock(versions: Mapping[str, str]) -> list[str]:
    packages = (f'[[packages]]\nname = "{name}"\nversion = "{v}"' for name, v in versions.items())
    return ['lock-version = "1.0"', 'created-by = "uv"', *packages]


def _failure(said: str, code: str) -> Blocked:
    flat = " ".join(said.split())
    # A project that is missing altogether points to a typo or a bad index, not to the release.
    if "No solution found" in flat and "was not found in" not in flat:
        return NoSolution(shorten(flat, 600))
    is_hosts = re.search("No space left|quota exceeded|Failed to fetch", flat)
    kind = BrokenInstall if "Failed to build" in flat and not is_hosts else Blocked
    return kind(f"uv failed (exit {code}):\n{shorten(said, 2000)}")


def _index_variables(indexes: mirrors.Indexes, request: Request) -> dict[str, str]:
    """Variables, not options, since a URL can hold a password."""
    own = [mirrors.expand(request.index, request.name)] if request.index else []
    extra = [*indexes.extra, *own]
    variables = {
        "UV_DEFAULT_INDEX": indexes.main or "",
        # uv asks its default index last, and pip's rule is that no index hides another.
        "UV_INDEX": " ".join([indexes.main, *extra]) if extra and indexes.main else "",
        "UV_INDEX_STRATEGY": "unsafe-best-match",
        "UV_FIND_LINKS": ",".join(each for each in indexes.find_links if _exists(each)),
        "UV_INSECURE_HOST": " ".join(indexes.trusted_hosts),
        "SSL_CERT_FILE": indexes.certificates or "",
    }
    return {name: value for name, value in variables.items() if value}


def _exists(link: str) -> bool:
    return "://" in link or Path(link).exists()


def _wheel(package: dict[str, Any]) -> Wheel:
    files = package.get("wheels") or [package.get("archive") or package["sdist"]]
    hashes = sorted({each.get("hashes", {}).get("sha256") or "" for each in files} - {""})
    if not hashes:
        raise Blocked(f"the index gives no SHA-256 for {package['name']}, so it cannot be locked")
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
