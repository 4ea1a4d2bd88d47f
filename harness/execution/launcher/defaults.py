"""Write a function's defaults as text that is the same in every run and on every machine."""

from __future__ import annotations

import enum
import os
import re
import sys
from types import BuiltinFunctionType, FunctionType
from typing import Any

_LONGEST = 200  # characters of a default
_DEEPEST = 4
_ADDRESS_OR_PATH = re.compile(r"0x[0-9a-fA-F]{8}|(?:^|[\s=:])/[^/\s]+/|^/\w")


class _Unstable(Exception):
    pass


def default_text(value: Any, package: str) -> str | None:
    """Return a literal or a dotted name for the value, or None if there is no stable one.

    A constant that the package exports, such as a dtype, is written under its name there.
    """
    try:
        text = _text(value, package, _DEEPEST)
    except Exception:  # a framework's objects can raise anything when they are looked at
        return None
    return text if len(text) <= _LONGEST else None


def member_value(value: Any) -> list[str]:
    """Return what an enum's member stands for, which stays the same if the member is renamed."""
    if not _is_member(value) or type(getattr(value, "value", None)) not in (int, str):
        return []
    return list(filter(None, [default_text(value.value, "")]))


def _is_member(value: Any) -> bool:
    kind = type(value)
    return issubclass(kind, enum.Enum) or hasattr(kind, "__members__")  # the latter is pybind11's


def _text(value: Any, package: str, depth: int) -> str:
    kind = type(value)
    if not depth or (kind in (str, bytes) and _ADDRESS_OR_PATH.search(os.fsdecode(value))):
        raise _Unstable
    if value is None or value is ... or kind in (bool, int, float, complex, str, bytes):
        return ascii(value)
    if kind is dict:
        pairs = ([_text(part, package, depth - 1) for part in pair] for pair in value.items())
        return "{" + ", ".join(sorted(map(": ".join, pairs))) + "}"
    if kind not in (list, tuple, set, frozenset):
        return _name(value, package)
    items = [_text(item, package, depth - 1) for item in value]
    if kind is list:
        return "[" + ", ".join(items) + "]"
    if kind is tuple:
        return "(" + ", ".join(items) + ("," if len(items) == 1 else "") + ")"
    return "{" + ", ".join(sorted(items)) + "}" if items else "set()"


def _name(value: Any, package: str) -> str:
    kind = type(value)
    exported = getattr(sys.modules.get(package), "__dict__", {})
    names = [name for name, held in exported.items() if held is value and name[0] != "_"]
    if issubclass(kind, type) or kind in (FunctionType, BuiltinFunctionType):
        name = f"{value.__module__}.{value.__qualname__}".replace("builtins.", "", 1)
    elif names:  # float32 says more than its aliases float and single
        name = f"{package}.{min(names, key=lambda n: (not n[-1].isdigit(), -len(n), n))}"
    elif _is_member(value):
        name = f"{kind.__name__}.{value.name}"
    else:
        raise _Unstable
    if not all(part.isidentifier() for part in name.split(".")):  # a lambda, or a local class
        raise _Unstable
    return name
