"""Edits within a statement. Literals keep their values, which tell a reader what goes in."""

import ast
from collections.abc import Iterator, Sequence

from harness.project.source.tree import IMPORTS, Edit, bound_by, names, own_nodes, reads, statements

_ALWAYS_GIVEN = {"self", "cls", "ctx"}


def simplifications(tree: ast.Module) -> Iterator[tuple[ast.AST, Edit]]:
    every = list(statements(tree))
    modules = {bound_by(it) for each in every if isinstance(each, IMPORTS) for it in each.names}
    for statement in reversed(every):
        yield from ((statement, edit) for edit in _of_statement(statement, tree))
        called = {it.func for it in own_nodes(statement) if isinstance(it, ast.Call)}
        for node in own_nodes(statement):
            parts = () if node in called else _parts(node, modules)
            yield from ((statement, {node: part}) for part in parts)
            yield from ((statement, {each: [] for each in some}) for some in _optional(node))


def _of_statement(statement: ast.stmt, tree: ast.Module) -> Iterator[Edit]:
    match statement:
        case ast.Assign(targets, value):
            stored = [node for each in targets for node in ast.walk(each)]
            if not names(stored) & set(reads(tree)):
                yield {statement: ast.copy_location(ast.Expr(value), statement)}
        case ast.FunctionDef(decorator_list=marks) | ast.ClassDef(decorator_list=marks):
            yield from ({each: []} for each in marks)
    if isinstance(statement, ast.FunctionDef):
        yield from _without_parameters(statement, tree)


def _without_parameters(function: ast.FunctionDef, tree: ast.Module) -> Iterator[Edit]:
    """A parameter that is not read goes, and so does what the calls pass for it."""
    parameters = [each for each in function.args.args if each.arg not in _ALWAYS_GIVEN]
    defaults = dict(zip(reversed(parameters), reversed(function.args.defaults), strict=False))
    owners = (it for it in statements(tree) if isinstance(it, ast.ClassDef) and function in it.body)
    name = next((it.name for it in owners if function.name == "__init__"), function.name)
    calls = [
        each
        for each in ast.walk(tree)
        if isinstance(each, ast.Call) and ast.unparse(each.func).rpartition(".")[2] == name
    ]
    for position, parameter in enumerate(parameters):
        if calls and not reads(function)[parameter.arg]:
            gone: list[ast.AST] = [parameter, *filter(None, [defaults.get(parameter)])]
            for call in calls:
                gone += call.args[position : position + 1]
                gone += [each for each in call.keywords if each.arg == parameter.arg]
            yield {each: [] for each in gone}


def _parts(node: ast.AST, modules: set[str]) -> list[ast.expr]:
    """What may do in an expression's place: mostly its input, so that a step is skipped."""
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
            parts = [each.value for each in values if isinstance(each, ast.FormattedValue)]
    return [each for each in parts if _is_data(each, modules)]


def _is_data(node: ast.expr, modules: set[str]) -> bool:
    """Not a literal, a module or `self`, which would only cost a run."""
    if isinstance(node, ast.Starred) or ast.unparse(node) in ("self", "super()"):
        return False
    computed = any(isinstance(each, ast.Call) for each in ast.walk(node))
    return computed or bool(names(ast.walk(node)) - modules)


def _optional(node: ast.AST) -> Iterator[Sequence[ast.AST]]:
    """Groups of a node's parts that it may do without."""
    items: list[ast.AST] = []
    match node:
        case ast.Call(_, arguments, keywords):
            layers = [each for each in arguments if isinstance(each, ast.Call)]
            items = [*keywords, *(layers if len(layers) > 1 else ())]
        case ast.List(values, ast.Load()) | ast.Tuple(values, ast.Load()) if len(values) > 1:
            items = [each for each in values if isinstance(each, ast.Call)]
        case ast.Dict(keys, values):
            yield from ([key, value] for key, value in zip(keys, values, strict=True) if key)
    if len(items) > 1:
        yield items
    yield from ([each] for each in reversed(items))
