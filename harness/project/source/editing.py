"""Make changed copies of syntax trees, and write them as code.

A statement keeps the number of its line in the user's script through every change. That number
identifies it in all copies.
"""

import ast
import copy
import re
from collections.abc import Mapping, Sequence
from typing import Any

from harness.project.source.syntax import parse
from harness.project.source.tree import DEFINITIONS, IMPORTS, statements

Edit = Mapping[Any, ast.AST | Sequence[ast.AST]]
"""What replaces each node. Only a node in a list can be replaced by several, or by none."""


def edited(tree: ast.Module, edit: Edit) -> ast.Module:
    """Return a copy of the tree with the edit made. A block that is left empty gets a `pass`."""

    def copies(node: Any, replaced: tuple[ast.AST, ...] = ()) -> list[Any]:
        if not isinstance(node, ast.AST):
            return [node]
        if node in edit and node not in replaced:
            new = edit[node]
            replacements = [new] if isinstance(new, ast.AST) else new
            return [made for part in replacements for made in copies(part, (*replaced, node))]
        twin: Any = copy.copy(node)
        for field, value in ast.iter_fields(node):
            if isinstance(value, list):
                setattr(twin, field, [made for child in value for made in copies(child)])
            else:
                setattr(twin, field, *copies(value))
        if isinstance(getattr(twin, "body", None), list):
            twin.body = [inner for inner in twin.body if not isinstance(inner, ast.Pass)]
            if not twin.body and node is not tree:
                twin.body = [ast.Pass(lineno=0, col_offset=0)]
        return [] if isinstance(twin, IMPORTS) and not twin.names else [twin]

    result: ast.Module = copies(tree)[0]
    return result


def assignment(target: ast.expr | str, value: ast.expr, place: ast.stmt) -> ast.stmt:
    """Make the statement `target = value`, with the line number of `place`."""
    target = ast.Name(target, ast.Store()) if isinstance(target, str) else target
    # One that cannot fail gets no line, so that it is not taken for the statement that does.
    cannot_fail = isinstance(target, ast.Name) and isinstance(value, ast.Constant | ast.Name)
    return ast.Assign([target], value, lineno=0 if cannot_fail else place.lineno, col_offset=0)


def render(tree: ast.Module) -> str:
    """Return the tree's code, with a blank line after the imports and around definitions."""
    pieces: list[str] = []
    for before, statement in zip([None, *tree.body], tree.body, strict=False):
        apart = isinstance(before, DEFINITIONS) or isinstance(statement, DEFINITIONS)
        apart |= isinstance(before, IMPORTS) and not isinstance(statement, IMPORTS)
        pieces += [""] * (apart and before is not None) + [ast.unparse(statement).strip("\n")]
    return re.sub(r"(?m)^(class .*:\n)\n", r"\1", "\n".join(pieces)) + "\n"


def original_lines(tree: ast.Module, code: str) -> dict[int, int]:
    """Map each line of the tree's code to the original line of its innermost statement."""
    lines: dict[int, int] = {}
    for original, written in zip(statements(tree), statements(parse(code)), strict=True):
        first = min(node.lineno for node in (written, *getattr(written, "decorator_list", ())))
        lines |= dict.fromkeys(range(first, (written.end_lineno or first) + 1), original.lineno)
    return lines
