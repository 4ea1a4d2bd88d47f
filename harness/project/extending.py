"""Lay a project's matrix over the shipped one, before either is validated."""

from contextlib import suppress
from typing import Any

from packaging.version import InvalidVersion, Version


def extended(shipped: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """Merge maps key by key, and add to `pass_env`. Any other value replaces the shipped one."""
    merged: dict[str, Any] = _merged(shipped, own)
    added = own.get("pass_env")
    if isinstance(added, str | list):  # the order keeps an error's line right
        added = [added] if isinstance(added, str) else added
        merged["pass_env"] = [*added, *shipped.get("pass_env", ())]
    return merged


def _merged(base: Any, over: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return base if over is None else over
    merged = dict(base)
    for key, value in over.items():
        inherited = base.get(key)
        if key == "nightly" and value is not None:
            inherited = None  # Another index need not use the shipped one's name for its builds.
        if key in ("releases", "builds") and isinstance(inherited, dict):
            value = _as_listed(value, inherited)
        merged[key] = _merged(inherited, value)
    return merged


def _as_listed(releases: Any, listed: dict[str, Any]) -> Any:
    """Return the releases as a map, spelled as they are in the list that they add to."""
    releases = [releases] if isinstance(releases, str) else releases
    if isinstance(releases, list) and all(isinstance(version, str) for version in releases):
        releases = dict.fromkeys(releases)
    if not isinstance(releases, dict):
        return releases
    spellings, renamed = {Version(version): version for version in listed}, {}
    for typed, settings in releases.items():
        usual = typed
        with suppress(InvalidVersion):  # validation names it, as it does one that is given twice
            usual = spellings.get(Version(typed), typed)
        renamed[typed if usual in releases else usual] = settings
    return renamed
