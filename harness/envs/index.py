"""Ask the package index which releases exist, and for which Pythons."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import requests
from packaging.requirements import Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.tags import Tag
from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import Version
from pypi_simple import (
    DistributionPackage,
    NoSuchProjectError,
    ProjectPage,
    PyPISimple,
    UnsupportedContentTypeError,
)

from harness.envs import mirrors, platform
from harness.errors import HarnessError

_MINORS = range(7, 16)  # the launcher needs 3.7
_TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class Published:
    distribution: str
    version: str
    pythons: tuple[str, ...]
    """Those with a wheel for this platform; empty if there is none."""
    uploaded: datetime.date | None


def published(distribution: str, extra_index: str | None = None) -> list[Published]:
    """Oldest first, without yanked files. An index that cannot be read is an error."""
    files: dict[Version, list[tuple[DistributionPackage, frozenset[Tag]]]] = {}
    for file in _all_files(distribution, extra_index):
        try:
            _, version, _, tags = parse_wheel_filename(file.filename)
        except InvalidWheelFilename:
            continue
        if not file.is_yanked:
            files.setdefault(version, []).append((file, tags))
    return [_release(distribution, version, files[version]) for version in sorted(files)]


def published_as(filename: str) -> Published:
    """A wheel that is on no index."""
    name, version, _, tags = parse_wheel_filename(filename)
    file = DistributionPackage(filename, "", name, str(version), "wheel", {}, None, None)
    return _release(name, version, [(file, tags)])


def is_source_only(wanted: Requirement, extra_index: str | None) -> bool:
    files = _all_files(wanted.name, extra_index)
    fitting = list(wanted.specifier.filter({each.version for each in files if each.version}))
    return {each.package_type for each in files if each.version in fitting} == {"sdist"}


def _all_files(distribution: str, extra_index: str | None) -> list[DistributionPackage]:
    indexes = mirrors.package_indexes()
    if indexes.main is None:
        raise HarnessError("package indexes are turned off, so no release can be looked up")
    own = [mirrors.expand(extra_index, distribution)] if extra_index else []
    urls = indexes.main, *indexes.extra, *own
    return [file for url in urls for file in _files(url, distribution, indexes)]


def _files(url: str, distribution: str, indexes: mirrors.Indexes) -> list[DistributionPackage]:
    address = urlsplit(url)
    try:
        if address.scheme in ("file", ""):
            page = Path(url2pathname(address.path), distribution, "index.html")
            if not page.exists():
                return []
            return ProjectPage.from_html(distribution, page.read_text("utf-8")).packages
        with PyPISimple(url) as client:
            trusted = {address.hostname, address.netloc} & set(indexes.trusted_hosts)
            client.s.verify = False if trusted else indexes.certificates or True
            return client.get_project_page(distribution, timeout=_TIMEOUT_SECONDS).packages
    except NoSuchProjectError:
        return []
    except (requests.RequestException, UnsupportedContentTypeError, OSError, ValueError) as error:
        problem = f"the package index cannot be read for {distribution}: {error}"
        raise HarnessError(mirrors.without_secrets(problem)) from None


def _release(
    distribution: str, version: Version, files: list[tuple[DistributionPackage, frozenset[Tag]]]
) -> Published:
    usable = [(file, set(_pythons(file, tags))) for file, tags in files]
    minors = sorted({minor for _, each in usable for minor in each})
    days = [file.upload_time.date() for file, each in usable if each and file.upload_time]
    pythons = tuple(f"3.{minor}" for minor in minors)
    return Published(distribution, str(version), pythons, min(days, default=None))


def _pythons(file: DistributionPackage, tags: frozenset[Tag]) -> Iterator[int]:
    try:
        required = SpecifierSet(file.requires_python or "")
    except InvalidSpecifier:
        required = SpecifierSet()
    for tag in tags:
        linux = tag.platform.startswith(("manylinux", "linux"))
        native = linux and tag.platform.endswith(platform.arch())
        for minor in _MINORS:
            own = tag.interpreter == f"cp3{minor}" and not tag.abi.endswith("t")
            stable_abi = tag.abi == "abi3" and int(tag.interpreter[3:] or 0) <= minor
            # MindSpore tags its wheels for other systems cp39-none-any, so `any` needs py3.
            pure = tag.interpreter == "py3" and (native or tag.platform == "any")
            if (pure or (native and (own or stable_abi))) and required.contains(f"3.{minor}.99"):
                yield minor
