"""Add the imports that reports leave out because everyone knows them."""

import ast
from dataclasses import replace

from harness.common.frameworks import built_in
from harness.project.posts.reading import Script
from harness.project.source.names import defined, imports, undefined
from harness.project.source.syntax import parse

_GENERAL = ("import numpy as np", "import math", "import os", "import sys", "import time")


def with_usual_imports(script: Script, framework: str | None = None) -> Script:
    """Return the script with the usual import for each name that it reads and never sets."""
    if "*" in defined(parse(script.code), ast.alias):
        return script
    lacking, imported = undefined(script.code), imports(script.code)
    usual = {name: settings["matching"]["imports"] for name, settings in built_in().items()}
    # A framework's first import binds a name that gives it away, such as `ms`.
    signs = {name: {name, *defined(parse(lines[0]))} for name, lines in usual.items()}
    shown = [name for name in usual if name in imported or signs[name] & lacking]
    chosen = framework or next(iter(shown), "")
    added = [line for line in (*_GENERAL, *usual.get(chosen, ())) if defined(parse(line)) & lacking]
    if not added or "__future__" in script.code:
        return script
    notes = (*script.notes, *(f"added `{line}`" for line in added))
    return replace(script, code="".join(f"{line}\n" for line in added) + script.code, notes=notes)
