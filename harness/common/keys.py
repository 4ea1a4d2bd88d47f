"""What names an environment and a cell. Names are parsed here, and nowhere else."""

import re
from dataclasses import dataclass

from packaging.version import Version

CURRENT = "current"
_NAME = re.compile(rf"(.+?)-(?:{CURRENT}|(\d[^-]*)(?:-py(3\.\d+))?)")


@dataclass(frozen=True)
class EnvKey:
    framework: str
    release: str | None = None
    """None for the existing environment, whose release is known only once it has been imported."""
    python: str | None = None
    """None for the release's default Python."""

    @classmethod
    def parse(cls, name: str) -> "EnvKey":
        if not (match := _NAME.fullmatch(name)):
            raise ValueError(f"{name!r} is not an environment; write it like paddle-3.3.1")
        return cls(match[1], match[2] and str(Version(match[2])), match[3])

    @property
    def label(self) -> str:
        """The name without its framework."""
        return (self.release or CURRENT) + (f"-py{self.python}" if self.python else "")

    @property
    def order(self) -> tuple[str, bool, Version, Version]:
        """A key that sorts by version, so that 2.10.0 follows 2.9.0 and `current` is last."""
        release, python = Version(self.release or "0"), Version(self.python or "0")
        return self.framework, self.release is None, release, python

    def __str__(self) -> str:
        return f"{self.framework}-{self.label}"


@dataclass(frozen=True)
class Target:
    """Where a script runs: an environment on a device, with any extra packages."""

    env: EnvKey
    device: str = "cpu"
    packages: tuple[str, ...] = ()
    """Requirements to install on top of the environment, such as `numpy<2`."""

    @property
    def order(self) -> tuple[object, ...]:
        device = self.device != "cpu", self.device != "gpu", self.device
        return self.env.framework, device, self.env.order

    def __str__(self) -> str:
        return f"{self.env}-{self.device}"


@dataclass(frozen=True)
class CellKey:
    case: str
    target: Target
