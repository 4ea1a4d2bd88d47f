"""Compare real paths."""

from __future__ import annotations

from collections.abc import Iterable


def is_within(path: str, folders: Iterable[str]) -> bool:
    """Tell whether the path is one of the folders, or lies below one."""
    return any(f"{path}/".startswith(f"{folder.rstrip('/')}/") for folder in folders)
