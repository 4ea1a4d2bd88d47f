"""Data flows one way, and so do imports."""

import ast
import sys

import harness
from harness.common import paths

LAYERS = [
    *("common", "project", "execution", "verdicts", "knowledge", "presentation", "api"),
    *("__init__", "frontends", "__main__"),
]


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_a_package_imports_only_the_packages_before_it():
    for path in paths.PACKAGE.rglob("*.py"):
        layer = path.relative_to(paths.PACKAGE).parts[0].removesuffix(".py")
        for name in imports(path):
            if name.startswith("harness."):
                imported = name.split(".")[1]
                imported = "__init__" if imported in harness.__all__ else imported
                assert LAYERS.index(imported) <= LAYERS.index(layer), (path, name)


def test_the_launcher_needs_only_the_standard_library():
    names = {name for path in paths.LAUNCHER.rglob("*.py") for name in imports(path)}
    outside = {name for name in names if not name.startswith("harness.execution.launcher.")}
    assert "os" in outside
    assert {name.partition(".")[0] for name in outside} <= sys.stdlib_module_names
