"""Where packages come from: the user's uv, pip and conda settings."""

import configparser
import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import platformdirs
import tomli

from harness.errors import Blocked, HarnessError
from harness.files.reader import read_yaml


@dataclass(frozen=True)
class Indexes:
    main: str | None
    """None where the user has turned indexes off."""
    extra: tuple[str, ...] = ()
    find_links: tuple[str, ...] = ()
    trusted_hosts: tuple[str, ...] = ()
    certificates: str | None = None


def package_indexes() -> Indexes:
    """Variables come before files, and uv's before pip's, since uv does the installing."""
    from pypi_simple import PYPI_SIMPLE_ENDPOINT

    sources = [_uv_variables(), _pip_variables(), *_uv_files(), _pip_files()]

    def setting(name: str) -> tuple[str, ...]:
        return next((tuple(each[name].split()) for each in sources if each.get(name)), ())

    turned_off = "".join(setting("no-index")).lower() in ("1", "true", "yes", "on")
    return Indexes(
        main=None if turned_off else (*setting("index-url"), PYPI_SIMPLE_ENDPOINT)[0],
        extra=() if turned_off else setting("extra-index-url"),
        find_links=setting("find-links"),
        trusted_hosts=setting("trusted-host"),
        certificates=" ".join(setting("cert")) or None,
    )


def conda_channel() -> str:
    """The URL of the user's conda-forge mirror, else the channel's name."""
    if chosen := os.environ.get("REPRO_CONDA_FORGE"):
        return chosen
    if alias := os.environ.get("CONDA_CHANNEL_ALIAS"):
        return f"{alias.rstrip('/')}/conda-forge"
    home = Path.home()
    places = (".mambarc", ".condarc", ".conda/.condarc", ".config/conda/.condarc")
    for path in (
        os.environ.get("CONDARC"),
        *(home / each for each in places),
        "/etc/conda/.condarc",
    ):
        try:
            settings = read_yaml(Path(path)).data if path else None
        except HarnessError:
            continue  # absent or empty, and not ours to complain about
        if isinstance(settings, dict) and (mirror := _conda_mirror(settings)):
            return mirror
    return "conda-forge"


def expand(url: str, subject: str) -> str:
    expanded = os.path.expandvars(url)
    if unset := re.search(r"\$\{(\w+)\}", expanded):
        raise Blocked(
            f"{subject} is not on the usual index; set {unset[1]} to where it is published"
        )
    return expanded


def without_secrets(text: str) -> str:
    """Without what an address can hold: a password, a signed query, or a conda token."""
    text = re.sub(r"(?<=://)\S+@", "", text)
    text = re.sub(r"(?<=[\w/])\?[\w.%-]+=[^\s`'\")]*", "", text)
    return re.sub(r"/t/[^/\s]+/", "/t/.../", text)


def _conda_mirror(settings: dict[str, Any]) -> str | None:
    for url in (settings.get("mirrored_channels") or {}).get("conda-forge") or ():
        return str(url)
    for url in settings.get("channels") or ():
        if "://" in url and url.rstrip("/").endswith("/conda-forge"):
            return str(url)
    custom = (settings.get("custom_channels") or {}).get("conda-forge")
    base = custom or settings.get("channel_alias")
    return f"{base.rstrip('/')}/conda-forge" if base else None


def _uv_variables() -> dict[str, str]:
    def value(*names: str) -> str:
        joined = " ".join(os.environ.get(f"UV_{name}", "") for name in names).strip()
        return re.sub(r"(?<!\S)[\w.-]+=(?=\w+://)", "", joined)  # uv allows name=URL

    return {
        "index-url": value("DEFAULT_INDEX", "INDEX_URL"),
        "extra-index-url": value("INDEX", "EXTRA_INDEX_URL"),
        "find-links": value("FIND_LINKS").replace(",", " "),
        "trusted-host": value("INSECURE_HOST"),
    }


def _pip_variables() -> dict[str, str]:
    return {
        name[4:].lower().replace("_", "-"): value
        for name, value in os.environ.items()
        if name.startswith("PIP_")
    }


def _uv_files() -> Iterator[dict[str, str]]:
    if os.environ.get("UV_NO_CONFIG"):
        return
    chosen = os.environ.get("UV_CONFIG_FILE")
    user = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "uv/uv.toml"
    usual = (Path("uv.toml"), Path("pyproject.toml"), user, Path("/etc/uv/uv.toml"))
    for path in filter(Path.is_file, (Path(chosen),) if chosen else usual):
        try:
            settings = tomli.loads(path.read_text("utf-8-sig"))
        except ValueError as error:
            raise Blocked(f"{path}: {error}") from None
        if path.name == "pyproject.toml":
            settings = settings.get("tool", {}).get("uv", {})
        settings |= settings.get("pip", {})
        listed = [each for each in settings.get("index", ()) if not each.get("explicit")]
        main = [each["url"] for each in listed if each.get("default")]
        extra = [each["url"] for each in listed if not each.get("default")]
        yield {
            "index-url": " ".join(main) or settings.get("index-url", ""),
            "extra-index-url": " ".join([*extra, *settings.get("extra-index-url", ())]),
            "find-links": " ".join(settings.get("find-links", ())),
            "trusted-host": " ".join(settings.get("allow-insecure-host", ())),
        }


def _pip_files() -> dict[str, str]:
    chosen = os.environ.get("PIP_CONFIG_FILE")
    if chosen == os.devnull:
        return {}
    folders: tuple[str | Path, ...] = (
        *platformdirs.site_config_dir("pip", multipath=True).split(os.pathsep),
        "/etc",
        Path.home() / ".pip",
        platformdirs.user_config_dir("pip"),
        sys.prefix,
    )
    parser = configparser.RawConfigParser(strict=False)
    try:
        parser.read([*(Path(each, "pip.conf") for each in folders), chosen or ""], "utf-8-sig")
    except (configparser.Error, UnicodeError) as error:
        raise Blocked(f"pip's configuration cannot be read: {error}") from None
    sections = filter(parser.has_section, ("global", "install"))
    return {key.replace("_", "-"): value for each in sections for key, value in parser.items(each)}
