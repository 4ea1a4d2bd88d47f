"""Walk syntax trees."""

import ast
from collections.abc import Collection, Iterator
from typing import TypeVar

NodeT = TypeVar("NodeT", bound=ast.AST)

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


def walk(root: ast.AST, *kinds: type[NodeT]) -> Iterator[NodeT]:
    """Yield the nodes of these kinds, each before those inside it. The root may be one of them."""
    pending = [root]
    while pending:
        node = pending.pop()
        pending += reversed(list(ast.iter_child_nodes(node)))
        if isinstance(node, kinds):
            yield node


def blocks(node: ast.AST) -> Iterator[list[ast.stmt]]:
    """Yield the lists of statements that lie directly inside a node."""
    for part in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
        for field in ("body", "orelse", "finalbody"):
            if block := getattr(part, field, None):
                yield block


def statements(node: ast.AST) -> Iterator[ast.stmt]:
    """Yield all statements below a module or a statement, each before those inside it."""
    for block in blocks(node):
        for statement in block:
            yield statement
            yield from statements(statement)


def own_nodes(statement: ast.AST) -> Iterator[ast.AST]:
    """Yield the parts of a statement, without the statements inside it."""
    for child in ast.iter_child_nodes(statement):
        if not isinstance(child, ast.stmt):
            yield child
            yield from own_nodes(child)


def holds(statement: ast.stmt, lines: Collection[int]) -> bool:
    """Tell whether the statement, or one inside it, starts on one of the lines."""
    return any(inner.lineno in lines for inner in (statement, *statements(statement)))


def strings(node: ast.AST) -> list[str]:
    """Return the string literals in a node, with the fixed parts of its f-strings."""
    return [literal.value for literal in walk(node, ast.Constant) if isinstance(literal.value, str)]
