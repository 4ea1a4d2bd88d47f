"""Propose edits within a statement. Literals stay, since they tell a reader what goes in."""

import ast
from collections.abc import Iterator, Sequence

from harness.project.source.editing import Edit
from harness.project.source.names import defined, last_name, reads, variables
from harness.project.source.tree import own_nodes, statements, walk

_ALWAYS_GIVEN = {"self", "cls", "ctx"}


def simplifications(tree: ast.Module) -> Iterator[tuple[ast.AST, Edit]]:
    """Propose to drop a target, decorator, parameter, argument or step from each statement."""
    modules = defined(tree, ast.alias)
    for statement in reversed(list(statements(tree))):
        yield from ((statement, edit) for edit in _of_statement(statement, tree))
        called = {node.func for node in own_nodes(statement) if isinstance(node, ast.Call)}
        for node in own_nodes(statement):
            parts = () if node in called else _parts(node, modules)
            yield from ((statement, {node: part}) for part in parts)
            yield from ((statement, {part: [] for part in group}) for group in _optional(node))


def _of_statement(statement: ast.stmt, tree: ast.Module) -> Iterator[Edit]:
    match statement:
        case ast.Assign(targets, value):
            stored = [node for target in targets for node in ast.walk(target)]
            if not variables(stored) & set(reads(tree)):
                yield {statement: ast.copy_location(ast.Expr(value), statement)}
        case ast.FunctionDef(decorator_list=decorators) | ast.ClassDef(decorator_list=decorators):
            yield from ({decorator: []} for decorator in decorators)
    if isinstance(statement, ast.FunctionDef):
        yield from _without_parameters(statement, tree)


def _without_parameters(function: ast.FunctionDef, tree: ast.Module) -> Iterator[Edit]:
    """Yield edits that each delete an unread parameter, and what the calls pass for it."""
    parameters = [arg for arg in function.args.args if arg.arg not in _ALWAYS_GIVEN]
    defaults = dict(zip(reversed(parameters), reversed(function.args.defaults), strict=False))
    owners = (owner.name for owner in walk(tree, ast.ClassDef) if function in owner.body)
    name = next(owners, function.name) if function.name == "__init__" else function.name
    calls = [call for call in walk(tree, ast.Call) if last_name(call.func) == name]
    for position, parameter in enumerate(parameters):
        if calls and not reads(function)[parameter.arg]:
            gone: list[ast.AST] = [parameter, *filter(None, [defaults.get(parameter)])]
            for call in calls:
                gone += call.args[position : position + 1]
                gone += [keyword for keyword in call.keywords if keyword.arg == parameter.arg]
            yield {node: [] for node in gone}


def _parts(node: ast.AST, modules: set[str]) -> list[ast.expr]:
    """Return what could replace an expression. That is mostly its input, which skips a step."""
    parts: list[ast.expr] = []
    match node:
        case ast.Call(ast.Name("super" | "range" | "len" | "iter" | "next")):
            pass
        case ast.Call(ast.Attribute(receiver), arguments):
            parts = [*arguments[:2], receiver]
        case ast.Call(_, arguments):
            parts = arguments[:2]
        case ast.IfExp(_, body, orelse):
            return [body, orelse]
        case ast.BinOp(left, _, right):
            parts = [left, right]
        case ast.BoolOp(_, values):
            parts = values
        case ast.Subscript(value, _, ast.Load()):
            parts = [value]
        case ast.JoinedStr(values):
            parts = [field.value for field in values if isinstance(field, ast.FormattedValue)]
    return [part for part in parts if _is_data(part, modules)]


def _is_data(node: ast.expr, modules: set[str]) -> bool:
    """Tell data from a literal, a module or `self`, which would only cost a run to try."""
    if isinstance(node, ast.Starred) or ast.unparse(node) in ("self", "super()"):
        return False
    return any(walk(node, ast.Call)) or bool(variables(ast.walk(node)) - modules)


def _optional(node: ast.AST) -> Iterator[Sequence[ast.AST]]:
    """Yield groups of a node's parts that it may do without."""
    items: list[ast.AST] = []
    match node:
        case ast.Call(_, arguments, keywords):
            layers = [argument for argument in arguments if isinstance(argument, ast.Call)]
            items = [*keywords, *(layers if len(layers) > 1 else ())]
        case ast.List(values, ast.Load()) | ast.Tuple(values, ast.Load()) if len(values) > 1:
            items = [value for value in values if isinstance(value, ast.Call)]
        case ast.Dict(keys, values):
            yield from ([key, value] for key, value in zip(keys, values, strict=True) if key)
    if len(items) > 1:
        yield items
    yield from ([item] for item in reversed(items))
