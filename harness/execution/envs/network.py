"""One set of certificates for uv, rattler and requests; and the harness's own downloads."""

import hashlib
import os
import re
import ssl
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit
from urllib.request import getproxies, url2pathname

from harness.common.cancelling import raise_if_cancelled
from harness.common.errors import Blocked
from harness.common.privacy import without_secrets
from harness.execution.envs import mirrors
from harness.execution.envs.condarc import conda_settings

if TYPE_CHECKING:
    import requests

TIMEOUT_SECONDS = 60
_CERTIFICATE = re.compile(rb"(?s)-----BEGIN CERTIFICATE-----.+?-----END CERTIFICATE-----")
_VARIABLES = ("SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")


@contextmanager
def certificates() -> Iterator[str]:
    """Yield a file of the public roots, the system's, and those that the user gave any tool."""
    import certifi

    named: list[str | None] = [certifi.where(), ssl.get_default_verify_paths().cafile]
    named += [mirrors.package_indexes().certificates, conda_settings().certificates]
    named += [value for name in _VARIABLES for value in os.environ.get(name, "").split(os.pathsep)]
    blocks: list[bytes] = []
    for path in dict.fromkeys(Path(os.path.expanduser(value)) for value in named if value):
        for file in path.iterdir() if path.is_dir() else [path]:
            with suppress(OSError):  # a setting that is left over must not stop the other tools
                blocks += _CERTIFICATE.findall(file.read_bytes())
    with tempfile.NamedTemporaryFile(prefix="repro-", suffix=".pem") as bundle:
        bundle.write(b"\n".join([*dict.fromkeys(blocks), b""]))
        bundle.flush()
        yield bundle.name


def is_trusted(url: str) -> bool:
    """Return whether the user has turned off the check of this host's certificate."""
    address, listed = urlsplit(url), mirrors.package_indexes().trusted_hosts
    hosts = {host.rpartition("://")[2].rstrip("/") for host in listed}
    return bool(hosts & {"*", address.hostname, address.netloc.rpartition("@")[2]})


def pip_proxies() -> dict[str, str]:
    """Return pip's `proxy` for each scheme for which no variable names a proxy."""
    proxy, named = mirrors.package_indexes().proxy, getproxies()
    schemes = {"http", "https"} - set(named)
    return dict.fromkeys(schemes, proxy) if proxy and "all" not in named else {}


@contextmanager
def session(url: str, *, conda: bool = False) -> Iterator["requests.Session"]:
    """Yield a session with the credentials, certificates and proxy that go with the address."""
    import requests  # slow to import, and seldom needed

    settings = conda_settings() if conda else None
    with requests.Session() as client, certificates() as bundle:
        client.auth = mirrors.package_indexes().credentials(url)
        client.auth = client.auth or requests.utils.get_netrc_auth(url)
        if not requests.utils.should_bypass_proxies(url, None):
            client.proxies = {**(settings.proxies if settings else pip_proxies()), **getproxies()}
        client.trust_env = False  # or REQUESTS_CA_BUNDLE would replace the next line
        client.verify = False if is_trusted(url) or (settings and not settings.verify) else bundle
        for scheme in ("http://", "https://"):
            client.mount(scheme, requests.adapters.HTTPAdapter(max_retries=2))
        yield client


def local_path(url: str) -> Path | None:
    address = urlsplit(url)
    if address.scheme == "file":
        return Path(url2pathname(address.path))
    return None if address.scheme else Path(url)


def chunks(url: str, *, conda: bool = False) -> Iterator[bytes]:
    """Yield the content of an address or a path."""
    try:
        if path := local_path(url):
            with path.open("rb") as file:
                yield from iter(lambda: file.read(2**20), b"")
            return
        with (
            session(url, conda=conda) as client,
            client.get(
                url, stream=True, timeout=TIMEOUT_SECONDS, headers={"Accept-Encoding": "identity"}
            ) as response,
        ):
            response.raise_for_status()
            for chunk in response.iter_content(2**20):
                raise_if_cancelled()
                yield chunk
    except OSError as error:  # requests' errors are among them
        problem = f"cannot fetch {url} ({error})"
        raise Blocked(without_secrets(problem, from_installer=True)) from None


def sha256_of(url: str) -> str:
    sha256 = hashlib.sha256()
    for chunk in chunks(url):
        sha256.update(chunk)
    return sha256.hexdigest()
