"""What a version says about a development build."""

import datetime

from packaging.version import Version


def build_day(version: str) -> datetime.date | None:
    """The date in 3.0.0.dev20240722 or 3.4.0.post20260828+7328b32. A time may follow it."""
    parsed = Version(version)
    digits = str(parsed.dev or parsed.post)[:8]
    try:
        return datetime.datetime.strptime(digits, "%Y%m%d").date() if digits[7:] else None
    except ValueError:
        return None


def is_build(version: str) -> bool:
    """By PEP 440 a dated .post is a final release. Its makers do not mean it so."""
    return Version(version).is_devrelease or build_day(version) is not None


def is_final(version: str) -> bool:
    return not (Version(version).is_prerelease or is_build(version))


def branch(version: str) -> str:
    """Builds of two branches share an index, and one says nothing about the other."""
    parsed = Version(version)
    if parsed.is_devrelease:
        return "develop"
    return f"release {parsed.major}.{parsed.minor}" if is_build(version) else "undated"


def build_order(version: str) -> tuple[datetime.date, bool, Version]:
    """By day, since PEP 440 puts last month's .post above today's .dev. Undated wheels tie."""
    parsed = Version(Version(version).public if is_build(version) else "0")
    return build_day(version) or datetime.date.min, parsed.is_devrelease, parsed


def is_unreleased(version: str) -> bool:
    """Builds from a development branch call themselves 0.0.0."""
    return not any(Version(version).release)
