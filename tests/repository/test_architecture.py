"""The shape of the code: which way imports go, and how classes and test files are named."""

import ast
import sys
from collections import defaultdict
from functools import cache

from checkout import CHECKOUT

import harness
from harness.common import paths

LAYERS = [
    *("common", "project", "execution", "verdicts", "knowledge", "presentation", "api"),
    *("__init__", "frontends", "__main__"),
]


@cache
def definitions(path):
    nodes = ast.walk(ast.parse(path.read_bytes()))
    return tuple(n for n in nodes if isinstance(n, ast.Import | ast.ImportFrom | ast.ClassDef))


def imports(path):
    for node in definitions(path):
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


def test_every_class_name_is_used_once():
    places = defaultdict(list)
    for path in paths.PACKAGE.rglob("*.py"):
        for node in definitions(path):
            if isinstance(node, ast.ClassDef):
                places[node.name].append(str(path.relative_to(paths.PACKAGE)))
    repeated = [f"{name}: {files}" for name, files in places.items() if len(files) > 1]
    assert not repeated, "\n".join(repeated)


def test_every_test_file_is_named_after_a_module():
    tests = CHECKOUT / "tests"
    files = {path.relative_to(tests) for path in tests.rglob("test_*.py")}
    mirrored = {file for file in files if file.parts[0] not in ("end_to_end", "repository")}
    assert mirrored
    strays = sorted(str(file) for file in mirrored if not has_module(file))
    assert not strays, "\n".join(strays)


def has_module(test_file):
    module = paths.PACKAGE / test_file.with_name(test_file.stem.removeprefix("test_"))
    return module.with_suffix(".py").is_file() or (module / "__init__.py").is_file()
