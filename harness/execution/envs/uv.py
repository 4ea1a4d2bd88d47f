"""Run uv with the user's indexes and none of their other settings, and explain its failures."""

import logging
import os
import re
import select
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from packaging.utils import canonicalize_name

from harness.common.cancelling import raise_if_cancelled
from harness.common.errors import Blocked, BrokenInstall
from harness.common.privacy import without_secrets
from harness.common.text import shorten
from harness.execution.envs import network, platform, uv_settings
from harness.execution.envs.mirrors import Indexes
from harness.execution.envs.progress import BuildMeter
from harness.execution.running.supervised import Supervised

log = logging.getLogger(__name__)
# Every other UV_ variable could change what is installed, or where.
_KEPT_SETTINGS = ("UV_HTTP_", "UV_CONCURRENT_", "UV_OFFLINE", "UV_NATIVE_TLS", "UV_SYSTEM_CERTS")
_CREDENTIALS = re.compile(r"UV_(INDEX_\w+_(USERNAME|PASSWORD)|KEYRING_PROVIDER|CREDENTIALS_DIR)")
_UNDATED_FILE = re.compile(r"warning: `(\S+?)-\d\S*` is missing an upload date")


class NoSolution(BrokenInstall):
    """The index was read, and no set of its packages meets the requirements."""


class HashMismatch(Blocked):
    """The first source that has a locked version has another file than the locked one."""


class Undated(Blocked):
    """`as_of` found no packages, because the index does not say when they were uploaded."""


def run_uv(
    arguments: list[str],
    downloads: Path,
    sources: Indexes | None,
    locks: Sequence[int] = (),
    meter: BuildMeter | None = None,
) -> None:
    """Run a command of uv. `sources` is None for one that needs no index.

    `locks` are descriptors that stay open for as long as uv runs, even if the harness is killed.
    """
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
    variables.update(
        UV_CACHE_DIR=str(downloads / "uv"), UV_PYTHON_DOWNLOADS="never", UV_NO_WRAP="1"
    )
    with ExitStack() as stack:
        settings = ["--no-config"]
        if sources:
            # In a private file, not in options, since a URL can hold a password.
            file = Path(stack.enter_context(tempfile.TemporaryDirectory()), "uv.toml")
            settings = ["--config-file", write_lines(file, uv_settings.as_uv_toml(sources))]
            variables |= {f"{scheme}_proxy": url for scheme, url in network.pip_proxies().items()}
            variables["SSL_CERT_FILE"] = stack.enter_context(network.certificates())
        _supervise([find_uv_bin(), *settings, "--color=never", *arguments], variables, locks, meter)


def unbuilt_package(problem: str) -> str | None:
    """Return the package whose source failed to build, if that is what uv said."""
    unbuilt = re.search(r"Failed to build `([\w.-]+)", problem)
    return unbuilt[1] if unbuilt else None


def write_lines(path: Path, lines: Iterable[str]) -> str:
    """Write an input file for uv, and return its path as an argument."""
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return str(path)


def _supervise(
    command: list[str], variables: dict[str, str], locks: Sequence[int], meter: BuildMeter | None
) -> None:
    """Run the command, log its progress, and raise if it fails."""
    errors, undated = [], set[str]()
    with tempfile.TemporaryDirectory(prefix="repro-", ignore_cleanup_errors=True) as scratch:
        stderr = write_lines(Path(scratch, "stderr"), [])
        job = {"command": command, "variables": variables, "cwd": ".", "scratch": scratch}
        job |= {"stdout": os.devnull, "stderr": stderr, "events": os.devnull}
        with (
            closing(Supervised(job, locks)) as process,
            open(stderr, encoding="utf-8", errors="replace") as lines,
        ):
            if meter:
                meter.follow(process.bytes_written)
            has_ended = False
            while not has_ended:
                raise_if_cancelled()
                has_ended = bool(select.select([process.ending], [], [], 0.5)[0])
                for line in lines.readlines():
                    if line.lstrip().startswith(("Downloading", "Prepared", "Bytecode")):
                        log.info("    %s", without_secrets(line.strip(), from_installer=True))
                    elif match := _UNDATED_FILE.match(line):
                        undated.add(canonicalize_name(match[1]))
                    elif not line.startswith("warning:"):
                        errors.append(line)
            code = process.ending.read().decode().partition(" ")[0] or "unknown"
    if code != "0":
        raise _failure(without_secrets("".join(errors), from_installer=True).strip(), code, undated)


def _failure(stderr: str, code: str, undated: set[str]) -> Blocked:
    """Return the error that says who is at fault: the release, the index or the host."""
    flat = " ".join(stderr.split())
    if "No solution found" in flat and (names := undated & set(re.findall(r"[\w-]+", flat))):
        return Undated(f"the package index or its mirror gives no upload dates for {min(names)}")
    # A project that is missing altogether points to a typo or a bad index, not to the release.
    if "No solution found" in flat and "was not found in" not in flat:
        return NoSolution(shorten(flat, 600))
    said = shorten(stderr, 2000)
    if (unbuilt := unbuilt_package(stderr)) and not unbuilt_package(said):
        said = f"Failed to build `{unbuilt}`\n{said}"  # The shortening took that line.
    problem = f"uv failed (exit {code}):\n{said}"
    if "Hash mismatch" in flat:
        return HashMismatch(problem)
    host_failed = re.search("No space left|quota exceeded|Failed to fetch", flat)
    return (BrokenInstall if "Failed to build" in flat and not host_failed else Blocked)(problem)
