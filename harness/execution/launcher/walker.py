"""Import every module of some packages, and write down their names in the form of facts.py."""

from __future__ import annotations

import dis
import gc
import importlib
import json
import os
import pkgutil
import sys
from types import FunctionType, MethodType, ModuleType
from typing import Any, Callable, Iterator

from harness.execution.launcher import facts
from harness.execution.launcher.offline import go_offline
from harness.execution.launcher.signatures import (
    class_signature,
    constructor,
    method_signature,
    parameters,
    signature,
)

_PROGRAMS = ("__main__", "setup", "conftest", "test", "tests")
_BUNDLED = {"third_party", "_vendor"}  # copies of other libraries
_LARGEST_PRIVATE_PACKAGE = 100  # files; larger ones are kernel tables and bundled compilers
_STORE_ATTR = dis.opmap["STORE_ATTR"]
_MISSING = object()


class Walker:
    def __init__(self, packages: list[str], skipped: list[str], progress: str) -> None:
        self.nodes: dict[str, dict[str, str]] = {}
        self._packages, self._skipped, self._progress = packages, skipped, progress
        self._modules: dict[str, Any] = {}
        self._named: dict[int, tuple[str, Any]] = {}  # holds each object, so that no id is reused
        self._queue: list[tuple[str, Any]] = []
        self._early: set[str] = set()
        self._methods: list[tuple[str, str, Any]] = []  # a class's node, a name and its function

    def walk(self) -> None:
        importlib.import_module(self._packages[0])
        for package in self._packages:
            self._import(package)
            self._early.update(name for name in self._modules if name.split(".")[0] == package)
        waiting = list(self._packages)
        for name in waiting:
            if self._import(name):
                below = (name + "." + child for child in self._submodules(name))
                waiting += (child for child in below if self._is_wanted(child))
        self._finish()

    def _import(self, name: str) -> bool:
        """Import a module, and describe what it loaded before a later import can patch that."""
        if name not in self._modules and name not in self._skipped:
            with open(self._progress, "w") as file:
                file.write(name)
            try:
                importlib.import_module(name)
            except BaseException:
                return False
            self._describe_new_modules()
        return name in self._modules

    def _describe_new_modules(self) -> None:
        loaded = {
            name: module
            for name, module in list(sys.modules.items())
            if name not in self._modules and self._is_ours(name) and module is not None
        }
        self._modules.update(loaded)
        # A module that is registered under several names is filed under its own.
        for name in sorted(loaded, key=lambda n: (getattr(loaded[n], "__name__", n) != n, n)):
            self._register(name, loaded[name])
        while self._queue:
            name, value = self._queue.pop()
            self.nodes[name].update(self._describe(value))

    def _is_ours(self, module: object) -> bool:
        parts = str(module).split(".")
        return parts[0] in self._packages and _BUNDLED.isdisjoint(parts)

    def _submodules(self, name: str) -> list[str]:
        folders = [folder for folder in _path(self._modules[name]) if os.path.isdir(folder)]
        found = {module.name for module in pkgutil.iter_modules(folders)}
        # Any folder imports, as a namespace package.
        found.update(entry.name for f in folders for entry in os.scandir(f) if entry.is_dir())
        found.update(n.rpartition(".")[2] for n in self._modules if n.rpartition(".")[0] == name)
        return sorted(child for child in found if child.isidentifier() and child != "__pycache__")

    def _is_wanted(self, name: str) -> bool:
        parent, _, last = name.rpartition(".")
        if last in _PROGRAMS or not self._is_ours(name):
            return False
        folders = (os.path.join(folder, last) for folder in _path(self._modules[parent]))
        files = [f for folder in folders for _, _, names in os.walk(folder) for f in names]
        count = sum(file.endswith(".py") for file in files)
        if files and not count:  # headers and data
            return False
        return count <= _LARGEST_PRIVATE_PACKAGE or not last.startswith("_")

    def _register(self, name: str, value: Any) -> str:
        if id(value) not in self._named:
            name = "".join(name.replace(",", ";").split())
            while name in self.nodes:
                name += "'"
            self._named[id(value)], self.nodes[name] = (name, value), {}
            self._queue.append((name, value))
        return self._named[id(value)][0]

    def _refer(self, value: Any, as_name: str) -> str:
        kind = type(value)  # isinstance would ask a proxy
        if id(value) in self._named and not issubclass(kind, type):
            return self._named[id(value)][0]
        if issubclass(kind, ModuleType):
            name = vars(value).get("__name__")
            return self._register(f"{name}:", value) if self._is_ours(name) else facts.OPAQUE
        if issubclass(kind, type):
            # A class from C may not name its package.
            home = _home(value)
            is_held = _get(sys.modules.get(home), value.__name__) is value
            return facts.OPAQUE if is_held and not self._is_ours(home) else self._class_name(value)
        if kind in (FunctionType, MethodType) and self._is_ours(value.__module__):
            return self._register(f"{value.__module__}:{as_name}", value)
        return facts.OPAQUE

    def _class_name(self, cls: type) -> str:
        return self._register(f"{_home(cls)}:{cls.__name__}", cls)

    def _describe(self, value: Any) -> dict[str, str]:
        if isinstance(value, type):
            return self._class(value)
        if isinstance(value, (FunctionType, MethodType)):
            node = {facts.KIND: facts.FUNCTION, facts.TAKES: parameters(value) or "(*,**)"}
            return {**node, **self._signature(facts.SIGNATURE, signature, value)}
        node = {facts.KIND: facts.MODULE}
        listed = getattr(value, "__dict__", {}).get("__all__")
        if isinstance(listed, (list, tuple)):
            exported = {name for name in listed if isinstance(name, str) and name.isidentifier()}
            node[facts.EXPORTS] = "(" + ",".join(sorted(exported)) + ")"
        if type(value) is not ModuleType or "__getattr__" in vars(value):
            node[facts.DYNAMIC] = facts.OPAQUE
        for name in _attribute_names(value):
            member = _get(value, name)
            if member is not _MISSING:
                node[name] = self._refer(member, name)
        return node

    def _class(self, cls: type) -> dict[str, str]:
        node = dict.fromkeys(_assigned_by_methods(cls), facts.UNSURE)
        for name, member in sorted(vars(cls).items(), key=lambda pair: str(pair[0])):
            if str(name).isidentifier():
                node[name] = self._class_member(member, name)
                if node[name].startswith("("):
                    key = f"{facts.SIGNATURE}:{name}"
                    node.update(self._signature(key, method_signature, member))
                    self._methods.append((self._named[id(cls)][0], name, member))
        node.update(self._signature(facts.SIGNATURE, class_signature, cls))
        node[facts.KIND] = facts.CLASS
        node[facts.METACLASS] = self._class_name(type(cls))
        if cls.__mro__[1:]:
            node[facts.BASES] = ",".join(map(self._class_name, cls.__mro__[1:]))
        takes = constructor(cls)
        if takes:
            node[facts.TAKES] = takes
        if isinstance(vars(cls).get("__getattr__"), FunctionType):
            node[facts.DYNAMIC] = facts.OPAQUE
        return node

    def _signature(
        self, key: str, describe: Callable[[Any, str], str | None], value: Any
    ) -> dict[str, str]:
        try:
            text = describe(value, self._packages[0])
        except (ValueError, TypeError):  # generated code can have names that `inspect` refuses
            return {}
        return {key: text} if text else {}

    def _class_member(self, member: Any, name: str) -> str:
        if issubclass(type(member), type):
            return self._refer(member, name)
        is_wrapped = type(member) in (staticmethod, classmethod)
        function = member.__func__ if is_wrapped else member
        if type(function) is not FunctionType or name.startswith("_"):
            return facts.OPAQUE
        return parameters(function, bound=type(member) is not staticmethod) or facts.OPAQUE

    def _finish(self) -> None:
        for owner, name, method in self._methods:
            if id(method) in self._named:
                self.nodes[owner][facts.SAME_AS + name] = self._named[id(method)][0]
        for name, module in self._modules.items():
            own = self._named[id(module)][0]
            node = self.nodes[own]
            if own == name and name not in self._early:
                node[facts.LATE] = facts.OPAQUE
            for child in self._submodules(name):
                loaded = self._named.get(id(self._modules.get(name + "." + child, _MISSING)))
                if own == name:
                    node[facts.SUBMODULE + child] = loaded[0] if loaded else facts.UNSURE
                else:  # it would be imported a second time, under the alias
                    node.setdefault(facts.SUBMODULE + child, facts.UNSURE)
        for name, value in self._named.values():
            node = self.nodes[name]
            if node[facts.KIND] != facts.FUNCTION:
                for added in map(str, getattr(value, "__dict__", ())):  # by a later import
                    if added.isidentifier() and facts.SUBMODULE + added not in node:
                        node.setdefault(added, facts.UNSURE)


def _get(value: Any, name: str) -> Any:
    try:
        return getattr(value, name)
    except BaseException:
        return _MISSING


def _home(cls: type) -> str:
    name = _get(cls, "__module__")
    return name if isinstance(name, str) else ""


def _path(module: Any) -> list[str]:
    found = _get(module, "__path__")
    return [] if found is _MISSING or found is None else list(found)


def _attribute_names(module: Any) -> list[str]:
    """List a module's attributes, including those that a lazy module only mentions."""
    names = [*dir(module), *getattr(module, "__dict__", ())]
    listed, lazy = _get(module, "__all__"), getattr(module, "__dict__", {}).get("__getattr__")
    names += listed if isinstance(listed, (list, tuple)) else ()
    names += lazy.__code__.co_consts if isinstance(lazy, FunctionType) else ()
    return sorted({name for name in names if isinstance(name, str) and name.isidentifier()})


def _assigned_by_methods(cls: type) -> Iterator[str]:
    """Yield the attributes that an instance may have although its class has not."""
    for method in list(vars(cls).values()):
        for _ in range(20):
            if type(method) is not FunctionType:
                break
            if _STORE_ATTR in method.__code__.co_code[::2]:
                steps = dis.get_instructions(method.__code__)
                yield from (step.argval for step in steps if step.opcode == _STORE_ATTR)
            method = vars(method).get("__wrapped__")


def main(settings: dict[str, Any]) -> None:
    go_offline()
    gc.disable()  # parsing sources would make it search the whole framework again and again
    walker = Walker(settings["packages"], settings["skipped"], settings["progress"])
    walker.walk()
    with open(settings["output"], "w") as file:
        json.dump(walker.nodes, file)
    os._exit(0)  # some module may have left a thread running
