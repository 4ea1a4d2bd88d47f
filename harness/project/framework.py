"""What the matrix says about one framework and its releases."""

import datetime
import re
import sys
from collections.abc import Callable, Iterable
from typing import Annotated, Any

from packaging.specifiers import SpecifierSet
from packaging.version import Version
from pydantic import (
    AfterValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    field_validator,
    model_validator,
)

from harness.project.fields import (
    Device,
    Model,
    PackageName,
    RequirementText,
    Several,
    Text,
    Variables,
    VersionName,
    VersionRange,
    folded,
    version_name,
    version_range,
)

HOST_PYTHON = "host"
OLDEST_PYTHON = "3.7"  # the launcher needs it


def python_name(typed: object) -> str:
    name = folded(str(typed))
    if name != HOST_PYTHON and not re.fullmatch(r"3\.[0-9]+(\.[0-9]+)?", name):
        raise ValueError(f'{typed!r} is not a Python version; write it like "3.11", or host')
    return name


def python_series(python: str) -> str:
    """Return 3.11 for 3.11.4, as in the name of an environment."""
    if python == HOST_PYTHON:
        return f"{sys.version_info.major}.{sys.version_info.minor}"
    return ".".join(python.split(".")[:2])


def series(version: str) -> tuple[int, int]:
    """Return (2, 6) for 2.6.1, and for a build such as 2.6.0.dev20250323."""
    return Version(version).major, Version(version).minor


def _one_or_more_pythons(typed: object) -> str | tuple[str, ...]:
    if not isinstance(typed, list | tuple):
        return python_name(typed)
    names = tuple(map(python_name, typed))
    if not names or len(set(names)) < len(names):
        raise ValueError('list each Python once, like ["3.11", "3.12"]')
    return names


def _each_once(entries: Any, meaning: Callable[[str], object], kind: str) -> Any:
    spellings: dict[object, str] = {}
    for typed in entries if isinstance(entries, dict) else ():
        try:
            first = spellings.setdefault(meaning(typed), typed)
        except ValueError:
            continue  # reported with its own line when the key is validated
        if first != typed:
            raise ValueError(f"{first} and {typed} are the same {kind}; keep one")
    return entries


def _pattern(text: str) -> str:
    try:
        re.compile(text)
    except re.error as error:
        raise ValueError(f"{text!r} is not a regular expression: {error}") from None
    return text


_Pattern = Annotated[Text, AfterValidator(_pattern)]
PythonName = Annotated[str, AfterValidator(python_name)]
_Pythons = Annotated[
    str | tuple[str, ...],
    PlainValidator(_one_or_more_pythons, json_schema_input_type=tuple[str, ...] | str),
    PlainSerializer(lambda value: value),
]


class Nightly(Model):
    """Where a framework's development builds appear."""

    index: Text | None = None
    """A package index. ${VARIABLES} are expanded; while one is unset, no build is followed."""
    distribution: PackageName | None = None
    """The name that the builds go by, where it is not that of the releases."""

    @model_validator(mode="after")
    def _says_where(self) -> "Nightly":
        if not (self.index or self.distribution):
            raise ValueError("give the builds' `index`, their `distribution`, or both")
        return self


class _Settings(Model):
    glibc: VersionName | None = None
    """Run on this glibc instead of the host's."""
    distribution: PackageName | None = None
    packages: Several[RequirementText] | None = None
    """More requirements, or limits on the framework's own."""
    without: Several[PackageName] | None = None
    """Packages to leave out, even if something requires them."""
    as_of: datetime.date | None = None
    """Ignore packages that were uploaded after this day."""
    libraries: Several[Text] | None = None
    """Entries of the matrix's `libraries` to put on the library path."""
    index: str | None = None
    """An extra package index, or "" for none. ${VARIABLES} are expanded."""
    wheel: Text | None = None
    """The URL of the release's wheel. ${VARIABLES} are expanded."""


def overlaid(layers: Iterable[_Settings]) -> dict[str, Any]:
    """Return each key's value from the last layer that gives it."""
    return {name: value for layer in layers for name, value in layer if value is not None}


class Build(_Settings):
    """How to install a release. A key that is left out is inherited."""

    python: PythonName | None = None
    """A version to fetch from conda-forge, or `host` for the harness's own interpreter."""
    nightly: Nightly | None = None


class Release(_Settings):
    """A release, with what differs from its framework's settings."""

    python: _Pythons | None = None
    """A version from conda-forge, or `host`. Of a list, the first is the plain name's."""
    gpu: Build | None = None
    """What differs on a GPU."""

    @property
    def pythons(self) -> tuple[str, ...]:
        return (self.python,) if isinstance(self.python, str) else self.python or ()


class Backend(Model):
    """How a framework is pointed at one device, from outside the script."""

    select: str = ""
    """Python statements, run as soon as the script has imported the framework."""
    reads_as: Text | None = None
    """How the value of `read_device` starts on this device."""
    env: Variables = {}
    no_fallback: Variables = {}
    """More variables for cases, which keep an operator that has no kernel from using the CPU."""
    no_code: Several[Text] = ()
    """Texts by which a failed health check says that the build has no code for the card."""


class Examples(Model):
    """How to run the examples in a framework's docstrings, and read what they leave."""

    modules: Several[Text] = ()
    """Modules with examples that importing the framework does not load."""
    leave_out: Several[Text] = ()
    """Names that are not the framework's public API. * is a wildcard."""
    too_slow: Several[Text] = ()
    """Names whose examples take too much time or memory to run. * is a wildcard."""
    imports: Several[Text] = ()
    """Import statements that examples rely on without writing them."""
    seed: str = ""
    """Python statements that seed the framework with {seed}. Python and NumPy are always seeded."""
    modes: dict[Text, str] = {}
    """The modes that examples run in, each with the Python statements that choose it."""
    mode_code: Several[_Pattern] = (".",)
    """Patterns for the code that a mode can affect. Other examples run only in the first mode."""
    own_modes: dict[Text, _Pattern] = {}
    """Modes that a program enters by itself, each with a pattern for the names that show it."""
    reset: str = ""
    """Python statements that undo what an example did, before the next in its process runs."""
    wait: str = ""
    """Python statements that wait for queued operators, so that an error shows at its own call."""
    to_numpy: Text = "numpy.asarray(tensor)"
    """A Python expression for the array of `tensor`."""
    parameters: Text = "()"
    """A Python expression for the tensors that `layer` holds."""
    device_code: Several[_Pattern] = ()
    """Patterns for the code of examples that need other devices. Those are not run."""
    device_notes: Several[_Pattern] = ()
    """Patterns for a docstring that asks for another device. Its examples are still tried."""
    device_errors: Several[_Pattern] = ()
    """Patterns for an error that says that the device cannot do something."""


class Framework(Release):
    """A framework. harness/frameworks/ holds the defaults of the built-in ones."""

    module: Text | None = None
    """The import name, where it is not the framework's name."""
    aliases: Several[Text] = ()
    nightly: Nightly | None = None
    earlier_distributions: Several[PackageName] = ()
    """Other names under which the index holds releases."""
    companions: dict[PackageName, Text] = {}
    """Packages installed beside the framework, each with its import name."""
    backends: dict[Device, Backend] = Field(default_factory=lambda: {"cpu": Backend()})
    read_device: Text | None = None
    """A Python expression for the device in use."""
    health: str = ""
    """A script that exits 0 only if the install works. The import alone is always checked."""
    examples: Examples = Field(default_factory=Examples)
    watch: Several[Text] = ()
    """Your own scripts, relative to this file, to compare like the examples. * is a wildcard."""
    releases: dict[VersionName, Release] = Field(min_length=1)
    ranges: dict[VersionRange, Release] = {}
    """What releases need that are not listed. Where ranges overlap, the later one's keys win."""
    builds: dict[VersionName, Release] = {}
    """Development builds, by which `try` and the index of names cover series with no release."""

    @field_validator("ranges")
    @classmethod
    def _no_wheel_for_a_range(cls, ranges: dict[str, Release]) -> dict[str, Release]:
        if any(release.wheel or (release.gpu and release.gpu.wheel) for release in ranges.values()):
            raise ValueError("a `wheel` is of one release; list that under `releases`")
        return ranges

    @field_validator("builds")
    @classmethod
    def _only_builds(cls, builds: dict[str, Release]) -> dict[str, Release]:
        for version in map(Version, builds):
            if not (version.is_devrelease or len(str(version.post)) >= len("YYYYMMDD")):
                raise ValueError(f"{version} is no development build; list it under `releases`")
        return builds

    @field_validator("releases", "builds", mode="before")
    @classmethod
    def _each_release_once(cls, releases: Any) -> Any:
        if isinstance(releases, list) and all(isinstance(version, str) for version in releases):
            releases = dict.fromkeys(releases)
        return _each_once(releases, lambda typed: Version(version_name(typed)), "release")

    @field_validator("ranges", mode="before")
    @classmethod
    def _each_range_once(cls, ranges: Any) -> Any:
        return _each_once(ranges, version_range, "range")

    @property
    def versions(self) -> list[str]:
        """Return the listed versions, oldest first."""
        return sorted(self.releases, key=Version)

    @property
    def builds_for_gaps(self) -> list[str]:
        """Return the newest listed build of each series that has no release, oldest first."""
        released = set(map(series, self.releases))
        newest = {series(version): version for version in sorted(self.builds, key=Version)}
        return [newest[numbers] for numbers in sorted(newest) if numbers not in released]

    def entry(self, version: str) -> Release:
        """Return what is listed for a release or a build."""
        return self.releases[version] if version in self.releases else self.builds[version]

    def from_ranges(self, version: str) -> Release | None:
        """Return what the ranges say of a release. A pre- or post-release counts as its release."""
        base = Version(version).base_version
        matching = [release for text, release in self.ranges.items() if base in SpecifierSet(text)]
        return Release.model_construct(**overlaid(matching)) if matching else None
