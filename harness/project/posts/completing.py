"""Add the imports that reports leave out because everyone knows them."""

import ast
from dataclasses import replace

from harness.project.matrix import built_in
from harness.project.posts.reading import Script
from harness.project.source.names import imports, undefined
from harness.project.source.syntax import parse

_GENERAL = ("import numpy as np", "import math", "import os", "import sys", "import time")


def with_usual_imports(script: Script, framework: str | None = None) -> Script:
    """Only a name that nothing defines gets one, so what ran before runs as before."""
    tree = parse(script.code)
    if any(isinstance(node, ast.alias) and node.name == "*" for node in ast.walk(tree)):
        return script
    lacking, usual = undefined(tree), {n: it["matching"]["imports"] for n, it in built_in().items()}
    # A framework's first import binds a name that gives it away, such as `ms`.
    shown = [
        n
        for n in usual
        if n in imports(script.code) or n in lacking or _binds(usual[n][0]) in lacking
    ]
    chosen = framework or next(iter(shown), "")
    added = [line for line in (*_GENERAL, *usual.get(chosen, ())) if _binds(line) in lacking]
    if not added or "__future__" in script.code:
        return script
    notes = (*script.notes, *(f"added `{line}`" for line in added))
    return replace(script, code="".join(f"{line}\n" for line in added) + script.code, notes=notes)


def _binds(statement: str) -> str:
    return statement.rpartition(" ")[2]
