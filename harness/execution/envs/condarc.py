"""Read how to reach conda-forge from the user's conda settings, which rattler ignores."""

import logging
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from harness.common import privacy
from harness.common.errors import HarnessError
from harness.project.reader import read_yaml

log = logging.getLogger(__name__)
_OFF = ("false", "no", "off", "0")
_SYSTEM_ROOTS = ("true", "yes", "on", "1", "truststore")


@dataclass(frozen=True)
class CondaSettings:
    channel: str
    """The URL of the user's conda-forge mirror, else the channel's name."""
    verify: bool
    certificates: str | None
    proxies: Mapping[str, str]
    """By scheme, or by `scheme://host`."""


def conda_settings() -> CondaSettings:
    files = list(_files())
    alias = {"channel_alias": os.environ.get("CONDA_CHANNEL_ALIAS")}
    channels = (os.environ.get("REPRO_CONDA_FORGE"), *map(_mirror, (alias, *files)))
    given = (os.environ.get("CONDA_SSL_VERIFY"), *(_ssl_verify(file) for file in files))
    verify = next((str(value) for value in given if value not in (None, "")), "true")
    settings = CondaSettings(
        channel=os.path.expandvars(next(filter(None, channels), "conda-forge")),
        verify=verify.lower() not in _OFF,
        certificates=None if verify.lower() in _OFF + _SYSTEM_ROOTS else os.path.expandvars(verify),
        proxies={
            str(scheme): os.path.expandvars(str(url))
            for file in reversed(files)
            for scheme, url in _table(file, "proxy_servers").items()
            if url
        },
    )
    privacy.remember_addresses([settings.channel, *settings.proxies.values()])
    return settings


def _places() -> Iterator[Path]:
    """Yield the files that conda would read, with the one that counts most first."""

    def inside(*folders: str | Path | None) -> Iterator[Path]:
        for folder in map(Path, filter(None, folders)):
            yield from sorted(folder.glob("condarc.d/*.y*ml"), reverse=True)
            yield from (folder / "condarc", folder / ".condarc")

    variable, home = os.environ.get, Path.home()
    # An activated shell has only CONDA_EXE, which is bin/conda in conda's own installation.
    root = variable("CONDA_ROOT") or os.path.dirname(os.path.dirname(variable("CONDA_EXE", "")))
    settings_folder = variable("XDG_CONFIG_HOME") and f"{variable('XDG_CONFIG_HOME')}/conda"
    yield Path(variable("CONDARC", ""))
    yield from inside(variable("CONDA_PREFIX"))
    yield from (home / ".mambarc", home / ".condarc")
    yield from inside(home / ".conda", home / ".config/conda", settings_folder)
    yield from inside(root, "/var/lib/conda", "/etc/conda")


def _files() -> Iterator[dict[str, Any]]:
    for path in filter(os.path.isfile, _places()):
        try:
            settings = read_yaml(path).data
        except HarnessError as error:
            _warn_once(str(error))
            continue
        if isinstance(settings, dict):
            yield settings


@cache
def _warn_once(problem: str) -> None:
    if "is empty" not in problem:
        log.warning("conda's settings are passed over: %s", problem)


def _ssl_verify(settings: dict[str, Any]) -> object:
    return settings.get("ssl_verify", settings.get("verify_ssl"))


def _table(settings: dict[str, Any], key: str) -> dict[str, Any]:
    return table if isinstance(table := settings.get(key), dict) else {}


def _mirror(settings: dict[str, Any]) -> str | None:
    for url in _table(settings, "mirrored_channels").get("conda-forge") or ():
        return str(url)
    for url in (os.path.expandvars(str(channel)) for channel in settings.get("channels") or ()):
        if "://" in url and url.rstrip("/").endswith("/conda-forge"):
            return url
    base = _table(settings, "custom_channels").get("conda-forge") or settings.get("channel_alias")
    return f"{base.rstrip('/')}/conda-forge" if base else None
