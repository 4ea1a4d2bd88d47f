"""List a package's public functions, classes and methods, with their docstrings."""

from __future__ import annotations

import importlib
import json
import os
import sys
from contextlib import suppress
from types import ModuleType
from typing import Any, Iterator


def documented(package: str, more_modules: list[str]) -> list[dict[str, Any]]:
    """List each public function, class and method with its docstring and its names, best first."""
    for name in (package, *more_modules):
        with suppress(Exception):  # Not every release has every module.
            importlib.import_module(name)
    found: dict[int, dict[str, Any]] = {}
    kept = []  # An object's id could be reused once the object is freed.
    for name, value in _public_members(package):
        function = getattr(value, "__func__", value)
        kept.append(function)
        text = getattr(value, "__doc__", None)
        entry = {"names": [], "docstring": text if isinstance(text, str) else ""}
        found.setdefault(id(function), entry)["names"].append(name)
    return list(found.values())


def _public_members(package: str) -> Iterator[tuple[str, Any]]:
    """Yield what the modules export, the nearest module first, and then the classes' members."""
    classes: dict[type, str] = {}
    modules = [(package, sys.modules[package])]
    for path, module in modules:
        exported = vars(module).get("__all__")
        for name, value in sorted(vars(module).items()):
            if name.startswith("_"):
                continue
            if isinstance(value, ModuleType):
                if value.__name__ == f"{module.__name__}.{name}":
                    modules.append((f"{path}.{name}", value))
                continue
            is_listed = hasattr(module, "__path__") if exported is None else name in exported
            if (is_listed or path == package) and callable(value) and _is_of(value, package):
                yield f"{path}.{name}", value
                if isinstance(value, type):
                    classes.setdefault(value, f"{path}.{name}")
    for cls, path in classes.items():
        # A member of a public base class is named after that class.
        for base in (base for base in cls.__mro__ if base is cls or base not in classes):
            for name, member in vars(base).items() if _is_of(base, package) else ():
                is_member = callable(member) or hasattr(type(member), "__get__")
                if is_member and not name.startswith("_"):
                    yield f"{path}.{name}", member


def _is_of(value: Any, package: str) -> bool:
    """Tell the package's own objects from those it imported. Native ones may name no module."""
    home = str(getattr(value, "__module__", None)).partition(".")[0]
    return home == package.partition(".")[0] or home not in sys.modules


def main(settings: dict[str, Any]) -> None:
    with open(settings["output"], "w") as file:
        json.dump(documented(settings["package"], settings["modules"]), file)
    os._exit(0)  # Some module may have left a thread running.
