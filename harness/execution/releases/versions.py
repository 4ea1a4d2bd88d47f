"""Compare versions, and read what one says about a development build."""

import datetime
from collections.abc import Iterable

from packaging.version import InvalidVersion, Version


def build_day(version: str) -> datetime.date | None:
    """Return the date in 3.0.0.dev20240722 or 3.4.0.post20260828+7328b32. A time may follow it."""
    parsed = Version(version)
    digits = str(parsed.dev or parsed.post)[:8]
    try:
        return datetime.datetime.strptime(digits, "%Y%m%d").date() if digits[7:] else None
    except ValueError:
        return None


def is_build(version: str) -> bool:
    """Tell whether this is a development build. A dated .post is one, whatever PEP 440 says."""
    return Version(version).is_devrelease or build_day(version) is not None


def names_a_build(text: str) -> bool:
    """Tell whether text that need not be a version at all is that of a development build."""
    try:
        return is_build(text)
    except InvalidVersion:
        return False


def is_final(version: str) -> bool:
    return not (Version(version).is_prerelease or is_build(version))


def branch(version: str) -> str:
    """Name a build's branch. Two branches share an index, and one says nothing of the other."""
    parsed = Version(version)
    if parsed.is_devrelease:
        return "develop"
    return f"release {parsed.major}.{parsed.minor}" if is_build(version) else "undated"


def build_order(version: str) -> tuple[datetime.date, bool, Version]:
    """Sort by day, since PEP 440 puts last month's .post above today's .dev."""
    parsed = Version(Version(version).public if is_build(version) else "0")
    return build_day(version) or datetime.date.min, parsed.is_devrelease, parsed


def is_unreleased(version: str) -> bool:
    """Tell whether this is 0.0.0, which builds from a development branch call themselves."""
    return not any(Version(version).release)


def nearest(versions: Iterable[str], version: str) -> str:
    """Return the closest release, in the same series if it can, else of the same major version."""
    wanted = Version(version)

    def distance(candidate: str) -> tuple[int, ...]:
        other = Version(candidate)
        inward = 1 if other > wanted else -1
        if other.major != wanted.major:
            return abs(other.major - wanted.major), inward * other.minor, inward * other.micro
        if other.minor != wanted.minor:
            return 0, abs(other.minor - wanted.minor), inward, inward * other.micro
        return 0, 0, abs(other.micro - wanted.micro), other != wanted

    return min(versions, key=distance)
