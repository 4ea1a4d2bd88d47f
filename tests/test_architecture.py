"""Data flows one way, and so do imports."""

import ast
import sys

import harness
from harness import paths

STAGES = """
    errors options digest keys text encoding logs paths privacy host disk memo layout launcher
    supervised files devices language scripts selection shards plan envs running judging results
    matching names scanning present pipeline indexing reducing upstream trying authoring api
    __init__ pytest_run plugin cli __main__
""".split()  # noqa: SIM905


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_a_stage_imports_only_earlier_stages():
    for path in paths.PACKAGE.rglob("*.py"):
        stage = path.relative_to(paths.PACKAGE).parts[0].removesuffix(".py")
        for name in imports(path):
            if name.startswith("harness."):
                imported = name.split(".")[1]
                imported = "__init__" if imported in harness.__all__ else imported
                assert STAGES.index(imported) <= STAGES.index(stage), (path, name)


def test_the_launcher_needs_only_the_standard_library():
    for path in paths.PACKAGE.glob("launcher/*.py"):
        outside = {each for each in imports(path) if not each.startswith("harness.launcher.")}
        assert {each.partition(".")[0] for each in outside} <= sys.stdlib_module_names, path
