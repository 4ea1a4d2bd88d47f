"""Find the names by which users reach a package's functions and classes."""

from __future__ import annotations

import sys
from typing import Any


def public_name(value: Any) -> str | None:
    """Return the shortest dotted name of a function or class along the path of its module."""
    parts = str(getattr(value, "__module__", None)).split(".")
    last = getattr(value, "__name__", None)
    for count in range(1, len(parts) + 1):
        module = ".".join(parts[:count])
        if last and getattr(sys.modules.get(module), "__dict__", {}).get(last) is value:
            return f"{module}.{last}"
    return None


def class_name(cls: type, package: str) -> str | None:
    """Return the name of a class if the package defines it."""
    name = public_name(cls) or f"{cls.__module__}.{cls.__name__}"
    return name if name.startswith(package + ".") else None


def is_private(name: str) -> bool:
    """Tell whether a dotted name has a private part. A method such as `__add__` is public."""
    return any(part.startswith("_") and not part.endswith("__") for part in name.split("."))
