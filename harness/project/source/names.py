"""What a script imports, defines and needs."""

import ast
import builtins

from harness.project.matrix import Matrix
from harness.project.source.syntax import parse

_ALWAYS_THERE = {*dir(builtins), "__file__"}


def imports(code: str) -> set[str]:
    """The top-level modules that the code imports anywhere, also by a literal name."""
    found = set()
    for node in ast.walk(parse(code)):
        match node:
            case ast.Import(names):
                found |= {alias.name for alias in names}
            case ast.ImportFrom(module=str(module), level=0):
                found.add(module)
            case ast.Call(
                ast.Name("__import__" | "import_module") | ast.Attribute(attr="import_module"),
                [ast.Constant(str(module)), *_],
            ):
                found.add(module)
    return {name.partition(".")[0] for name in found} - {""}


def frameworks_of(code: str, matrix: Matrix) -> list[str]:
    """The frameworks that the code imports, or else those whose companions it imports."""
    imported = imports(code)

    def uses(*modules: str) -> bool:
        return any(module.partition(".")[0] in imported for module in modules)

    direct = [name for name in matrix.frameworks if uses(matrix.module(name))]
    return direct or [n for n, each in matrix.frameworks.items() if uses(*each.companions.values())]


def defined(tree: ast.AST) -> set[str]:
    """The names that are bound in any scope."""
    found = set()
    for node in ast.walk(tree):
        match node:
            case ast.alias():
                found.add(node.asname or node.name.partition(".")[0])
            case ast.Name(name, ast.Store()) | ast.arg(name):
                found.add(name)
            case _ if isinstance(own := getattr(node, "name", None), str):
                found.add(own)  # a function, class, caught exception or pattern
    return found


def undefined(tree: ast.AST) -> set[str]:
    """The names that are used, and bound in no scope."""
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    return used - defined(tree) - _ALWAYS_THERE
