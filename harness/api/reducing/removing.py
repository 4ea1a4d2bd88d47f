"""Edits that delete statements, or the blocks around them."""

import ast
import re
from collections.abc import Collection, Iterator

from harness.project.source.tree import (
    DEFINITIONS,
    IMPORTS,
    Edit,
    assignment,
    blocks,
    bound_by,
    calls_any,
    names,
    own_names,
    reads,
    statements,
)

_REMARK = re.compile(r"p?print|(log|logger|logging)\.(debug|info|warning|error)")
_LOOPS = (ast.For, ast.AsyncFor, ast.While)


def unreached(tree: ast.Module, path: Collection[int]) -> Edit:
    """What follows the statements that were running when the script failed."""
    edit: dict[ast.AST, list[ast.AST]] = {}

    def visit(node: ast.AST) -> None:
        for block in blocks(node):
            for position, statement in enumerate(block):
                if not isinstance(statement, _LOOPS):
                    visit(statement)
                if not isinstance(statement, DEFINITIONS) and holds(statement, path):
                    edit.update({each: [] for each in block[position + 1 :]})

    visit(tree)
    return edit


def holds(statement: ast.stmt, lines: Collection[int]) -> bool:
    return any(each.lineno in lines for each in (statement, *statements(statement)))


def remarks(tree: ast.Module, *, harmless: bool) -> list[ast.stmt]:
    """With `harmless`, not `print(train())`: the script's own functions may do anything."""
    own = own_names(tree) if harmless else set()
    return [it for it in statements(tree) if is_remark(it) and not calls_any(it, own)]


def is_remark(statement: ast.stmt) -> bool:
    """A docstring, or a line of progress."""
    match statement:
        case ast.Expr(ast.Constant()):
            return True
        case ast.Expr(ast.Call(function)):
            return bool(_REMARK.fullmatch(ast.unparse(function)))
    return False


def unused(tree: ast.Module) -> dict[tuple[int, str], ast.AST]:
    """The imports, definitions and assignments that nothing reads, by line and name."""
    read = reads(tree)
    members = {
        it for each in statements(tree) if isinstance(each, ast.ClassDef) for it in each.body
    }
    found: dict[tuple[int, str], ast.AST] = {}
    for statement in statements(tree):
        if isinstance(statement, IMPORTS) and getattr(statement, "module", "") != "__future__":
            aliases = {bound_by(each): each for each in statement.names if each.name != "*"}
            found |= {(statement.lineno, n): each for n, each in aliases.items() if not read[n]}
        elif statement not in members and (bound := _binds(statement)):
            own = reads(statement)
            if all(read[name] == own[name] for name in bound):
                found[statement.lineno, min(bound)] = statement
    return found


def _binds(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.Assign([ast.Attribute(ast.Name("self"), name)]):
            return {f".{name}"}
        case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
            return {name}
        case ast.AugAssign(ast.Name(name)):
            return {name}
        case ast.Assign([ast.Tuple(parts)]) if all(isinstance(it, ast.Name) for it in parts):
            return names(parts)
    return set()


def deletions(node: ast.AST) -> Iterator[tuple[ast.AST, Edit]]:
    """Last first, since a statement is needed by those after it."""
    for block in reversed(list(blocks(node))):
        for statement in reversed(block):
            yield statement, {statement: []}
            if isinstance(statement, IMPORTS) and len(statement.names) > 1:
                yield from ((statement, {alias: []}) for alias in statement.names)
            yield from deletions(statement)


def unwrappings(tree: ast.Module) -> Iterator[tuple[ast.AST, Edit]]:
    for statement in statements(tree):
        yield from ((statement, {statement: body}) for body in _bodies(statement))


def _bodies(statement: ast.stmt) -> Iterator[list[ast.stmt]]:
    match statement:
        case ast.If(_, body, orelse):
            yield from filter(None, (body, orelse))
        case ast.While(body=body) | ast.Try(body=body):
            yield body
        case ast.With(items, body):
            named = ((it.optional_vars, it.context_expr) for it in items if it.optional_vars)
            yield [*(assignment(target, value, statement) for target, value in named), *body]
        case ast.For(target, values, body):
            if not names(ast.walk(target)) & {name for each in body for name in reads(each)}:
                yield body
            for firsts in _first_items(target, values):
                yield [*(assignment(name, value, statement) for name, value in firsts), *body]


def _first_items(target: ast.expr, values: ast.expr) -> Iterator[list[tuple[ast.expr, ast.expr]]]:
    """The assignments that stand for one turn of a loop."""
    match target, values:
        case _, ast.List(items) | ast.Tuple(items):
            yield from ([(target, item)] for item in items)
        case _, ast.Call(ast.Name("range"), limits):
            yield [(target, limits[0] if len(limits) > 1 else ast.Constant(0))]
        case ast.Tuple([count, item]), ast.Call(ast.Name("enumerate"), [inner, *_]):
            yield from ([(count, ast.Constant(0)), *each] for each in _first_items(item, inner))
        case _:
            iterator = ast.Call(ast.Name("iter", ast.Load()), [values], [])
            yield [(target, ast.Call(ast.Name("next", ast.Load()), [iterator], []))]
