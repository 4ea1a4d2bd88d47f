"""Resolve and install interpreters and C libraries from conda-forge, without conda."""

import asyncio
import json
import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from harness.common.errors import Blocked
from harness.common.privacy import without_secrets
from harness.execution.envs import network, platform
from harness.execution.envs.condarc import conda_settings
from harness.execution.envs.packed import PackedFiles
from harness.execution.envs.recipes import LockRequest
from harness.project.locks import CondaPackage

_OLDEST_GLIBC = "2.17"
_VARIABLE_LOCK = threading.Lock()


def resolve(request: LockRequest, downloads: Path) -> tuple[CondaPackage, ...]:
    with _rattler(f"resolve {', '.join(request.conda)}") as rattler:
        # Solved for an old host, not for this one, so that the lock works on any.
        host = [
            rattler.GenericVirtualPackage(
                rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
            )
            for name, version in (("__unix", "0"), ("__linux", "4.18"), ("__glibc", _OLDEST_GLIBC))
        ]
        solving = rattler.solve(
            [conda_settings().channel],
            request.conda,
            gateway=rattler.Gateway(cache_dir=downloads / "repodata", client=_client(rattler)),
            platforms=[platform.conda_subdir(), "noarch"],
            virtual_packages=host,
        )
        records = asyncio.run(solving)
        asked = {rattler.MatchSpec(spec).name.normalized for spec in request.conda}
    return tuple(
        CondaPackage(
            file=f"{record.subdir}/{record.file_name}", sha256=record.sha256.hex(), size=record.size
        )
        for record in sorted(records, key=lambda record: record.file_name)
        if request.with_dependencies or record.name.normalized in asked
    )


def address(package: CondaPackage) -> str:
    with _rattler("download packages") as rattler:
        return f"{_channel(rattler)}/{package.file}"


def install(
    packages: Sequence[CondaPackage], prefix: Path, downloads: Path, packed: PackedFiles
) -> None:
    with _rattler("download packages") as rattler:
        channel = _channel(rattler)
        records = []
        for package in packages:
            subdir, file_name = package.file.split("/")
            stem = file_name.removesuffix(".conda").removesuffix(".tar.bz2")
            name, version, build = stem.rsplit("-", 2)
            sha256 = bytes.fromhex(package.sha256)
            record = rattler.PackageRecord(
                name, version, rattler.BuildString(build), 0, subdir, sha256=sha256
            )
            local = packed.find(package.sha256)
            url = local[0].as_uri() if local else f"{channel}/{package.file}"
            records.append(rattler.RepoDataRecord(record, file_name, url, channel))
        options = {"cache_dir": downloads / "conda", "client": _client(rattler)}
        options |= {"show_progress": False, "execute_link_scripts": False}
        asyncio.run(rattler.install(records, prefix, **options))


def _channel(rattler: Any) -> str:
    return str(rattler.Channel(conda_settings().channel).base_url).rstrip("/")


def _client(rattler: Any) -> Any:
    settings, channel = conda_settings(), _channel(rattler)
    lines = [f"tls-no-verify = {json.dumps(not settings.verify or network.is_trusted(channel))}"]
    for scheme in ("http", "https"):
        for_host = settings.proxies.get(f"{scheme}://{urlsplit(channel).hostname}")
        if proxy := for_host or settings.proxies.get(scheme):
            lines.append(f"proxy-config.{scheme} = {json.dumps(proxy)}")
    with network.certificates() as bundle, _trusting(bundle):
        return rattler.Client.from_config(rattler.Config.from_toml("\n".join(lines)))


@contextmanager
def _trusting(bundle: str) -> Iterator[None]:
    """Set SSL_CERT_FILE for native code alone, since rattler takes certificates in no other way.

    `os.environ` stays as it is, so that other threads keep seeing the user's own value.
    """
    with _VARIABLE_LOCK:
        os.putenv("SSL_CERT_FILE", bundle)
        try:
            yield
        finally:
            if "SSL_CERT_FILE" in os.environ:
                os.putenv("SSL_CERT_FILE", os.environ["SSL_CERT_FILE"])
            else:
                os.unsetenv("SSL_CERT_FILE")


@contextmanager
def _rattler(job: str) -> Iterator[Any]:
    try:
        import rattler
    except ImportError:
        raise Blocked(f"py-rattler is not installed. {platform.alternatives()}") from None
    try:
        yield rattler
    except Exception as error:  # its errors share no base class
        cause = without_secrets(str(error), from_installer=True)
        hint = "Set REPRO_CONDA_FORGE to use a mirror."
        raise Blocked(f"cannot {job} from conda-forge: {cause}\n{hint}") from None
