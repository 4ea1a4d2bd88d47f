"""Locks: names, versions and hashes, and no URL, so that they work on any mirror."""

import datetime

from harness.common.digest import digest
from harness.project.fields import Model, Several
from harness.project.formats import Versioned


class Wheel(Model):
    name: str
    version: str
    sha256: Several[str]
    size: int = 0
    """Bytes to download; 0 where the index does not say."""
    source: bool = False
    """It has no wheel, and is built on installing."""


class CondaPackage(Model):
    file: str
    """The subdirectory and file name within the channel."""
    sha256: str
    size: int = 0


class Lock(Model, Versioned):
    request: str
    """A digest of what was asked for, to notice when the lock is out of date."""
    conda: tuple[CondaPackage, ...] = ()
    wheels: tuple[Wheel, ...] = ()
    excluded: str | None = None
    """Why a variant's pins cannot be installed in this environment."""
    as_of: datetime.date | None = None
    """The day whose build tools build the sources."""

    @property
    def content(self) -> str:
        return digest(
            [package.sha256 for package in self.conda],
            [(wheel.name, wheel.version, wheel.sha256) for wheel in self.wheels],
        )

    @property
    def versions(self) -> dict[str, str]:
        return {wheel.name: wheel.version for wheel in self.wheels}

    @property
    def downloads(self) -> dict[str, int]:
        """Return the bytes per file, keyed so that a file in several locks counts once."""
        conda = {package.sha256: package.size for package in self.conda}
        return conda | {wheel.sha256[0]: wheel.size for wheel in self.wheels}


class PinsFile(Model, Versioned):
    """A case's packages.lock: what its variants add to each release's lock."""

    locks: dict[str, Lock] = {}
