"""Propose edits that delete statements, or the blocks around them."""

import ast
import re
from collections.abc import Collection, Iterator

from harness.project.source.editing import Edit, assignment
from harness.project.source.names import bound_by, defined, last_name, reads, variables
from harness.project.source.tree import DEFINITIONS, IMPORTS, blocks, holds, own_nodes, statements

_REMARK = re.compile(r"p?print|(log|logger|logging)\.(debug|info|warning|error)")
_LOOPS = (ast.For, ast.AsyncFor, ast.While)


def unreached(node: ast.AST, path: Collection[int]) -> Iterator[ast.stmt]:
    """Yield the statements after those that were running when the script failed."""
    for block in blocks(node):
        for position, statement in enumerate(block):
            if not isinstance(statement, _LOOPS):
                yield from unreached(statement, path)
            if not isinstance(statement, DEFINITIONS) and holds(statement, path):
                yield from block[position + 1 :]


def remarks(tree: ast.Module, *, harmless: bool) -> list[ast.stmt]:
    """Return the script's remarks. `harmless` leaves out those that call its own functions."""
    own = defined(tree, *DEFINITIONS) if harmless else set()
    return [node for node in statements(tree) if is_remark(node) and not calls_any(node, own)]


def is_remark(statement: ast.stmt) -> bool:
    """Tell whether the statement is a docstring, or prints or logs something."""
    match statement:
        case ast.Expr(ast.Constant()):
            return True
        case ast.Expr(ast.Call(function)):
            return bool(_REMARK.fullmatch(ast.unparse(function)))
    return False


def calls_any(statement: ast.AST, functions: set[str]) -> bool:
    """Tell whether the statement itself, and not one inside it, calls one of the functions."""
    calls = (node for node in own_nodes(statement) if isinstance(node, ast.Call))
    return any(last_name(call.func) in functions for call in calls)


def unused(tree: ast.Module) -> dict[tuple[int, str], ast.AST]:
    """Return the imports, definitions and assignments that nothing reads, by line and name."""
    read = reads(tree)
    classes = (node for node in statements(tree) if isinstance(node, ast.ClassDef))
    members = {member for definition in classes for member in definition.body}
    spare: dict[tuple[int, str], ast.AST] = {}
    for statement in statements(tree):
        if isinstance(statement, IMPORTS) and getattr(statement, "module", "") != "__future__":
            for alias in statement.names:
                if alias.name != "*" and not read[bound_by(alias)]:
                    spare[statement.lineno, bound_by(alias)] = alias
        elif statement not in members and (bound := _binds(statement)):
            own = reads(statement)
            if all(read[name] == own[name] for name in bound):
                spare[statement.lineno, min(bound)] = statement
    return spare


def _binds(statement: ast.stmt) -> set[str]:
    """Return the names that a statement sets, if setting them is its whole purpose."""
    match statement:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
            return {name}
        case ast.Assign([ast.Attribute(ast.Name("self"), name)]):
            return {f".{name}"}
        case ast.AugAssign(ast.Name(name)) | ast.AnnAssign(ast.Name(name)):
            return {name}
        case ast.Assign([ast.Tuple(parts)]) if all(isinstance(part, ast.Name) for part in parts):
            return variables(parts)
    return set()


def deletions(node: ast.AST) -> Iterator[tuple[ast.AST, Edit]]:
    """Propose to delete each statement. The last comes first, since it may need those before it."""
    for block in reversed(list(blocks(node))):
        for statement in reversed(block):
            yield statement, {statement: []}
            if isinstance(statement, IMPORTS) and len(statement.names) > 1:
                yield from ((statement, {alias: []}) for alias in statement.names)
            yield from deletions(statement)


def unwrappings(tree: ast.Module) -> Iterator[tuple[ast.AST, Edit]]:
    """Propose to replace each branch, loop, `try` and `with` by its body."""
    for statement in statements(tree):
        yield from ((statement, {statement: body}) for body in _bodies(statement))


def _bodies(statement: ast.stmt) -> Iterator[list[ast.stmt]]:
    match statement:
        case ast.If(_, body, orelse):
            yield from filter(None, (body, orelse))
        case ast.While(body=body) | ast.Try(body=body):
            yield body
        case ast.With(items, body):
            named = (
                (item.optional_vars, item.context_expr) for item in items if item.optional_vars
            )
            yield [*(assignment(target, value, statement) for target, value in named), *body]
        case ast.For(target, values, body):
            if not variables(ast.walk(target)) & {name for inner in body for name in reads(inner)}:
                yield body
            for firsts in _first_items(target, values):
                yield [*(assignment(name, value, statement) for name, value in firsts), *body]


def _first_items(target: ast.expr, values: ast.expr) -> Iterator[list[tuple[ast.expr, ast.expr]]]:
    """Yield lists of assignments, each of which stands for one turn of a loop."""
    match target, values:
        case _, ast.List(items) | ast.Tuple(items):
            yield from ([(target, item)] for item in items)
        case _, ast.Call(ast.Name("range"), limits):
            yield [(target, limits[0] if len(limits) > 1 else ast.Constant(0))]
        case ast.Tuple([count, item]), ast.Call(ast.Name("enumerate"), [inner, *_]):
            yield from ([(count, ast.Constant(0)), *rest] for rest in _first_items(item, inner))
        case _:
            iterator = ast.Call(ast.Name("iter", ast.Load()), [values], [])
            yield [(target, ast.Call(ast.Name("next", ast.Load()), [iterator], []))]
