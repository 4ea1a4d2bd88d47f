"""Where packages come from: the user's uv and pip settings."""

import configparser
import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import platformdirs
import tomli

from harness.common import privacy
from harness.common.encoding import decode
from harness.common.errors import Blocked

FIRST_INDEX, BEST_MATCH = "first-index", "unsafe-best-match"
_KEPT_INDEX_KEYS = ("name", "url", "format", "authenticate", "ignore-error-codes")
Index = dict[str, Any]
"""One of uv's `[[index]]` tables."""


@dataclass(frozen=True)
class Indexes:
    ordered: tuple[Index, ...]
    """In the order in which they are asked. Empty where the user has turned indexes off."""
    main: str | None
    strategy: str = BEST_MATCH
    find_links: tuple[str, ...] = ()
    trusted_hosts: tuple[str, ...] = ()
    certificates: str | None = None
    proxy: str | None = None
    """pip's proxy. Variables such as HTTPS_PROXY win over it."""

    def credentials(self, url: str) -> tuple[str, str] | None:
        """Return the login of an index on the same server, preferring one above the address."""
        alike = [index for index in self.ordered if _server(index["url"]) == _server(url)]
        alike.sort(key=lambda index: not urlsplit(url).path.startswith(urlsplit(index["url"]).path))
        return next(filter(None, map(_credentials, ({"url": url}, *alike))), None)

    def with_credentials(self, url: str) -> str:
        """Return the address with the user name and password of the index that serves it."""
        if not (login := self.credentials(url)):
            return url
        user_info = ":".join(quote(part, safe="") for part in login)
        return urlsplit(url)._replace(netloc=f"{user_info}@{_server(url)[1]}").geturl()


@dataclass(frozen=True)
class _ToolSettings:
    """One tool's variables, or one of its files."""

    is_uv: bool
    settings: dict[str, str]
    main: list[Index] = field(default_factory=list)
    extra: list[Index] = field(default_factory=list)
    named: dict[str, Index] = field(default_factory=dict)
    """Every index that has a name in one of uv's files, whether or not it is in use."""


def package_indexes() -> Indexes:
    """Return the user's indexes. Variables win over files, and uv's settings over pip's."""
    from pypi_simple import PYPI_SIMPLE_ENDPOINT

    files = list(_uv_files())
    named = {name: index for file in reversed(files) for name, index in file.named.items()}
    sources = [_uv_variables(named), _of_pip(_pip_variables()), *files, _of_pip(_pip_files())]

    def setting(name: str) -> str:
        return next(filter(None, (source.settings.get(name) for source in sources)), "")

    mains = (index for source in sources for index in source.main)
    main = next(mains, {"url": PYPI_SIMPLE_ENDPOINT})
    first = next((source for source in sources if source.extra), None)
    # Each tool's own rule. For uv, an extra index hides the later ones; for pip, none does.
    if first and first.is_uv:
        extra = [index for source in sources if source.is_uv for index in source.extra]
        extra = [index for index in extra if index != main]
        ordered, strategy = (*extra, main), setting("index-strategy") or FIRST_INDEX
    else:
        ordered, strategy = (main, *(first.extra if first else ())), BEST_MATCH
    proxy = setting("proxy").strip()
    proxy = f"http://{proxy}" if proxy and "://" not in proxy else proxy
    addresses = {proxy, setting("find-links"), *(index["url"] for index in ordered)}
    privacy.remember_addresses(addresses - {PYPI_SIMPLE_ENDPOINT})
    turned_off = setting("no-index").strip().lower() in ("1", "true", "yes", "on")
    return Indexes(
        ordered=() if turned_off else ordered,
        main=None if turned_off else main["url"],
        strategy=strategy,
        find_links=tuple(setting("find-links").split()),
        trusted_hosts=tuple(setting("trusted-host").split()),
        certificates=setting("cert").strip() or None,
        proxy=proxy or None,
    )


def expand(url: str, package: str) -> str:
    """Fill in an address of the matrix. An empty variable, which CI passes, counts as unset."""
    for name in re.findall(r"\$\{(\w+)\}", url):
        if not os.environ.get(name, "").strip():
            raise Blocked(
                f"{package} is not on the usual index; set {name} to where it is published"
            )
    privacy.remember_variables(re.findall(r"\$\{?(\w+)", url))
    return os.path.expandvars(url).strip()


def _server(url: str) -> tuple[str, str]:
    address = urlsplit(url)
    return address.scheme, address.netloc.rpartition("@")[2]


def _credentials(index: Index) -> tuple[str, str] | None:
    address, name = urlsplit(index["url"]), re.sub(r"\W", "_", index.get("name", "")).upper()
    user = os.environ.get(f"UV_INDEX_{name}_USERNAME") or unquote(address.username or "")
    password = os.environ.get(f"UV_INDEX_{name}_PASSWORD") or unquote(address.password or "")
    return (user, password) if user or password else None


def _listed(text: str) -> list[Index]:
    """Parse a list of addresses, each of which may be written name=URL."""
    entries = re.findall(r"(?:([\w.-]+)=)?(\S+)", text)
    return [{"url": url, "name": name} if name else {"url": url} for name, url in entries]


def _of_pip(settings: dict[str, str]) -> _ToolSettings:
    main, extra = (_listed(settings.get(name, "")) for name in ("index-url", "extra-index-url"))
    return _ToolSettings(False, settings, main, extra)


def _uv_variables(named: dict[str, Index]) -> _ToolSettings:
    """Read uv's variables, which may name an index of its files in place of an address."""

    def listed(text: str) -> list[Index]:
        return [named.get(index["url"], index) for index in _listed(text)]

    def value(*names: str) -> str:
        return " ".join(os.environ.get(f"UV_{name}", "") for name in names).strip()

    settings = {
        "find-links": value("FIND_LINKS").replace(",", " "),
        "trusted-host": value("INSECURE_HOST"),
        "index-strategy": value("INDEX_STRATEGY"),
    }
    main, extra = value("DEFAULT_INDEX", "INDEX_URL"), value("INDEX", "EXTRA_INDEX_URL")
    return _ToolSettings(True, settings, listed(main), listed(extra))


def _pip_variables() -> dict[str, str]:
    return {
        name[4:].lower().replace("_", "-"): value
        for name, value in os.environ.items()
        if name.startswith("PIP_")
    }


def _uv_files() -> Iterator[_ToolSettings]:
    """Yield the nearest project's, the user's and the system's settings, as uv finds them."""
    if chosen := os.environ.get("UV_CONFIG_FILE"):
        yield from filter(None, [_uv_file(Path(chosen).absolute())])
    elif os.environ.get("UV_NO_CONFIG", "").lower() in ("", "0", "false", "no", "off"):
        folders = (Path.cwd(), *Path.cwd().parents)
        project = (folder / name for folder in folders for name in ("uv.toml", "pyproject.toml"))
        user = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
        system = (*(os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":"), "/etc")
        shared = (Path(folder, "uv/uv.toml") for folder in system)
        for places in (project, [user / "uv/uv.toml"], shared):
            if source := next(filter(None, map(_uv_file, places)), None):
                yield source


def _uv_file(path: Path) -> _ToolSettings | None:
    """Read only where packages come from, since other settings would change what is locked."""
    if not os.path.isfile(path):
        return None

    def address(typed: str) -> str:
        return typed if "://" in typed else (path.parent / typed).as_uri()

    def index(table: Index) -> Index:
        kept = {key: table[key] for key in _KEPT_INDEX_KEYS if key in table}
        return kept | {"url": address(table["url"])}

    try:
        settings = tomli.loads(decode(path.read_bytes()))
        if path.name == "pyproject.toml" and not (settings := settings.get("tool", {}).get("uv")):
            return None
        settings |= settings.get("pip", {})
        tables = settings.get("index", ())
        listed = [table for table in tables if not table.get("explicit")]
        main = [table for table in listed if table.get("default")]
        main += [{"url": settings["index-url"]}] if settings.get("index-url") else []
        extra = [table for table in listed if not table.get("default")]
        extra += [{"url": url} for url in settings.get("extra-index-url", ())]
        plain = {
            "find-links": " ".join(map(address, settings.get("find-links", ()))),
            "trusted-host": " ".join(settings.get("allow-insecure-host", ())),
            "index-strategy": settings.get("index-strategy", ""),
            "no-index": "true" if settings.get("no-index") else "",
        }
        named = {table["name"]: index(table) for table in tables if "name" in table}
        return _ToolSettings(True, plain, list(map(index, main)), list(map(index, extra)), named)
    except ValueError as error:
        raise Blocked(f"{path}: {error}") from None
    except (KeyError, TypeError, AttributeError):
        raise Blocked(f"{path}: write each index as [[index]], with a `url`") from None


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
        parser.read([*(Path(folder, "pip.conf") for folder in folders), chosen or ""], "utf-8-sig")
    except (configparser.Error, UnicodeError) as error:
        raise Blocked(f"pip's configuration cannot be read: {error}") from None
    sections = filter(parser.has_section, ("global", "install"))
    return {key.replace("_", "-"): value for name in sections for key, value in parser.items(name)}
