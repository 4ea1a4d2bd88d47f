"""Look into syntax trees, and make changed copies of them.

A statement keeps its line in the user's script through every change, and is known by it.
"""

import ast
import copy
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from harness.project.source.syntax import parse

Edit = Mapping[Any, ast.AST | Sequence[ast.AST]]
"""What replaces each node. Only a node in a list can be replaced by several, or by none."""

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


def edited(tree: ast.Module, edit: Edit) -> ast.Module:
    def copies(node: Any, done: tuple[ast.AST, ...] = ()) -> list[Any]:
        if not isinstance(node, ast.AST):
            return [node]
        if node in edit and node not in done:
            new = edit[node]
            several = [new] if isinstance(new, ast.AST) else new
            return [made for each in several for made in copies(each, (*done, node))]
        twin = copy.copy(node)
        for field, value in ast.iter_fields(node):
            if isinstance(value, list):
                setattr(twin, field, [made for each in value for made in copies(each)])
            else:
                setattr(twin, field, *copies(value))
        return [] if isinstance(twin, IMPORTS) and not twin.names else [_whole(twin)]

    result: ast.Module = copies(tree)[0]
    return result


def _whole(node: Any) -> ast.AST:
    if isinstance(getattr(node, "body", None), list):
        node.body = [each for each in node.body if not isinstance(each, ast.Pass)]
        if not node.body and not isinstance(node, ast.Module):
            node.body = [ast.Pass(lineno=0, col_offset=0)]
    made: ast.AST = node
    return made


def render(tree: ast.Module) -> str:
    pieces: list[str] = []
    for before, statement in zip([None, *tree.body], tree.body, strict=False):
        apart = isinstance(before, DEFINITIONS) or isinstance(statement, DEFINITIONS)
        apart |= isinstance(before, IMPORTS) and not isinstance(statement, IMPORTS)
        pieces += [""] * (apart and before is not None) + [ast.unparse(statement).strip("\n")]
    return re.sub(r"(?m)^(class .*:\n)\n", r"\1", "\n".join(pieces)) + "\n"


def original_lines(tree: ast.Module, code: str) -> dict[int, int]:
    """For each line of the tree's code, the line by which its innermost statement is known."""
    lines: dict[int, int] = {}
    for known, written in zip(statements(tree), statements(parse(code)), strict=True):
        first = min(each.lineno for each in (written, *getattr(written, "decorator_list", ())))
        lines |= dict.fromkeys(range(first, (written.end_lineno or first) + 1), known.lineno)
    return lines


def size(tree: ast.Module) -> tuple[int, ...]:
    """Nesting counts most, so that a function may give way to a few more statements."""
    every = list(statements(tree))
    nested, packed = sum(hasattr(it, "body") for it in every), sum(map(_assigns_several, every))
    return nested, packed, len(every), len(list(ast.walk(tree)))


def _assigns_several(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign) and all(
        isinstance(each, ast.Tuple) for each in (statement.value, *statement.targets)
    )


def blocks(node: ast.AST) -> Iterator[list[ast.stmt]]:
    """The lists of statements right inside a node."""
    for part in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
        for field in ("body", "orelse", "finalbody"):
            if block := getattr(part, field, None):
                yield block


def statements(node: ast.AST) -> Iterator[ast.stmt]:
    """All below a node, each before those inside it."""
    for block in blocks(node):
        for statement in block:
            yield statement
            yield from statements(statement)


def own_nodes(statement: ast.AST) -> Iterator[ast.AST]:
    """The parts of a statement, without the statements inside it."""
    for child in ast.iter_child_nodes(statement):
        if not isinstance(child, ast.stmt):
            yield child
            yield from own_nodes(child)


def names(nodes: Iterable[ast.AST], context: type[ast.expr_context] = ast.expr_context) -> set[str]:
    return {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, context)}


def reads(node: ast.AST) -> Counter[str]:
    """How often each name, and each `.attribute`, is read."""
    found: Counter[str] = Counter()
    for each in ast.walk(node):
        match each:
            case ast.Name(name, ast.Load() | ast.Del()) | ast.AugAssign(ast.Name(name)):
                found[name] += 1
            case ast.Attribute(_, name, ast.Load()):
                found[f".{name}"] += 1
    return found


def own_names(tree: ast.Module) -> set[str]:
    return {each.name for each in statements(tree) if isinstance(each, DEFINITIONS)}


def called(statement: ast.AST) -> list[str]:
    return [ast.unparse(it.func) for it in own_nodes(statement) if isinstance(it, ast.Call)]


def calls_any(statement: ast.AST, functions: set[str]) -> bool:
    return any(name.rpartition(".")[2] in functions for name in called(statement))


def bound_by(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def assignment(target: ast.expr | str, value: ast.expr, place: ast.stmt) -> ast.stmt:
    target = ast.Name(target, ast.Store()) if isinstance(target, str) else target
    # What cannot fail is known by no line, so that it is not taken for the statement that does.
    inert = isinstance(target, ast.Name) and isinstance(value, ast.Constant | ast.Name)
    return ast.Assign([target], value, lineno=0 if inert else place.lineno, col_offset=0)
