"""Edits that put a function, an object or a constant in the place where it is used."""

import ast
import copy
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from harness.project.source.names import defined
from harness.project.source.tree import (
    Edit,
    assignment,
    blocks,
    names,
    own_nodes,
    reads,
    statements,
)

_CALLED = ("__call__", "forward", "construct")
_SHORT_LITERAL, _SHORT_LINE = 30, 72
_Changes = dict[ast.AST, ast.AST | Sequence[ast.AST]]


def functions(tree: ast.Module) -> Iterator[tuple[ast.AST, Edit]]:
    """A function that is called once gives way to its body."""
    for function, user, call in _used_once(tree):
        if not isinstance(function, ast.FunctionDef) or function.decorator_list:
            continue
        *body, last = function.body
        result = last.value if isinstance(last, ast.Return) else None
        body += [] if isinstance(last, ast.Return) else [last]
        exits = (ast.Return, ast.Yield, ast.YieldFrom)
        if any(isinstance(node, exits) for each in body for node in ast.walk(each)):
            continue
        if (given := _arguments(function.args, call)) is None:
            continue
        edit: _Changes = {function: [], **{it: [] for it in body if isinstance(it, ast.Global)}}
        outside = names(_outside(tree, function)) - names(ast.walk(call))
        shared = {name for it in body if isinstance(it, ast.Global) for name in it.names}
        local = names(ast.walk(function), ast.Store) | {it.arg for it in function.args.args}
        if isinstance(user, ast.Assign):
            shared |= names(own_nodes(user), ast.Store)
        same = {name for name, value in given.items() if ast.unparse(value) == name}
        renamed = {name: _free(name, tree) for name in local & outside - shared - same}
        for node in ast.walk(function):
            if isinstance(node, ast.Name) and node.id in renamed:
                edit[node] = ast.Name(renamed[node.id], node.ctx)
        start = [
            assignment(renamed.get(n, n), it, user) for n, it in given.items() if n not in same
        ]
        rest: list[ast.stmt] = [user]
        if isinstance(user, ast.Expr) and user.value is call:
            rest = [ast.copy_location(ast.Expr(result), last)] if result else []
        elif result and not isinstance(result, ast.Name | ast.Tuple):
            # The statement that fails must stay the same one.
            if isinstance(user, ast.Assign) and user.value is call and len(user.targets) == 1:
                rest = [assignment(user.targets[0], result, last)]
            else:
                edit[call] = ast.Name(name := _free("result", tree), ast.Load())
                rest = [assignment(name, result, last), user]
        else:
            edit[call] = result or ast.Constant(None)
        yield function, {**edit, user: [*start, *body, *rest]}


def objects(tree: ast.Module) -> Iterator[tuple[ast.AST, Edit]]:
    """A class with one instance gives way to variables and functions."""
    for kind, user, call in _used_once(tree):
        match kind, user:
            case ast.ClassDef() as kind, ast.Assign([ast.Name(instance)], value) if value is call:
                pass
            case _:
                continue
        methods = {it.name: it for it in kind.body if isinstance(it, ast.FunctionDef)}
        start, fields = methods.pop("__init__", None), [it for it in kind.body if _is_field(it)]
        given = _arguments(start.args, call, skip=1) if start else {}
        if given is None:
            continue
        members = {*methods, *(name for each in fields for name in defined(each))}
        members |= {it.attr for it in _members(kind, "self") if isinstance(it.ctx, ast.Store)}
        taken = names(_outside(tree, kind))
        new = {name: _free(name, tree) if name in taken else name for name in members}
        new |= dict.fromkeys(_CALLED, instance)
        used = [*_members(kind, "self"), *_members(tree, instance)]
        if any(each.attr not in new for each in used):
            continue  # it is inherited
        edit: _Changes = {each: ast.Name(new[each.attr], each.ctx) for each in used}
        for node in (node for each in fields for node in own_nodes(each)):
            if isinstance(node, ast.Name) and node.id in new:
                edit[node] = ast.Name(new[node.id], node.ctx)
        body = [assignment(name, value, user) for name, value in given.items()] + fields
        body += [it for it in (start.body if start else ()) if "super" not in reads(it)]
        for name, method in methods.items():
            function = copy.copy(method)
            function.name = new[name]
            body.append(function)
            edit |= {each: [] for each in method.args.args[:1]}
        yield kind, {**edit, kind: [], user: body}


def constants(tree: ast.Module) -> Iterator[tuple[ast.AST, Edit]]:
    """A name for a short literal, for another name, or for settings gives way to its value."""
    stores = Counter(it.id for it in ast.walk(tree) if isinstance(it, ast.Name) and _is_store(it))
    stores.update(it.arg for it in ast.walk(tree) if isinstance(it, ast.arg))
    for statement in statements(tree):
        match statement:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
                pairs = zip(targets, values, strict=True)
                apart = [assignment(target, value, statement) for target, value in pairs]
                yield statement, {statement: apart}
            case ast.Assign([ast.Name(name)], ast.Name(other)) if name == other:
                yield statement, {statement: []}
            case ast.Assign([ast.Name(name)], value) if stores[name] == 1:
                if _is_plain(value) and stores[ast.unparse(value)] < 2:
                    yield statement, {statement: [], **dict.fromkeys(_loads(tree, name), value)}
                elif settings := _settings(tree, name, value):
                    yield statement, settings
    yield from _handovers(tree)


def temporaries(tree: ast.Module) -> Iterator[tuple[ast.AST, Edit]]:
    """A variable that is read once gives way to its value, where the line stays easy to read."""
    for block in (block for node in (tree, *statements(tree)) for block in blocks(node)):
        for position, statement in enumerate(block):
            match statement:
                case ast.Assign([ast.Name(name)], value):
                    uses = list(_readers(name, block[position + 1 :]))
                    if len(uses) != 1 or hasattr(user := uses[0][0], "body"):
                        continue
                    if len(ast.unparse(user)) - len(name) + len(ast.unparse(value)) <= _SHORT_LINE:
                        yield statement, {statement: [], uses[0][1]: value}


def _readers(name: str, later: list[ast.stmt]) -> Iterator[tuple[ast.stmt, ast.AST]]:
    """Each use of a variable, until it is set again."""
    for statement in later:
        yield from ((statement, node) for node in _loads(statement, name))
        if name in names(own_nodes(statement), ast.Store):
            return


def _handovers(tree: ast.Module) -> Iterator[tuple[ast.AST, Edit]]:
    """`a = f()`, followed by `b = a` or `return a`."""
    for block in (block for node in (tree, *statements(tree)) for block in blocks(node)):
        for first, second in pairwise(block):
            match first, second:
                case ast.Assign([ast.Name(name)], value), ast.Return(ast.Name(same)) if (
                    name == same
                ):
                    yield first, {first: ast.copy_location(ast.Return(value), first), second: []}
                case ast.Assign([old], value), ast.Assign([new], same) if ast.unparse(
                    old
                ) == ast.unparse(same):
                    yield first, {first: assignment(new, value, first), second: []}


def _settings(tree: ast.Module, name: str, value: ast.expr) -> Edit:
    """The values that are looked up in a dict of literals, or in argparse's defaults."""
    known: dict[str, ast.expr] = {}
    match value:
        case ast.Dict(keys, values):
            pairs = zip(keys, values, strict=True)
            known = {f"{name}[{ast.unparse(key)}]": each for key, each in pairs if key}
        case ast.Call(ast.Attribute(attr="parse_args")):
            for node in ast.walk(tree):
                match node:
                    case ast.Call(
                        ast.Attribute(attr="add_argument"), [*_, ast.Constant(str(flag))], options
                    ):
                        option = f"{name}.{flag.lstrip('-').replace('-', '_')}"
                        known.update((option, it.value) for it in options if it.arg == "default")
    lookups = (it for it in ast.walk(tree) if isinstance(it, ast.Subscript | ast.Attribute))
    found = {it: known.get(ast.unparse(it)) for it in lookups if known and not _is_store(it)}
    return {lookup: each for lookup, each in found.items() if each and _is_plain(each)}


def _used_once(tree: ast.Module) -> Iterator[tuple[ast.stmt, ast.stmt, ast.Call]]:
    """Each definition that is read only to be called, with the statement and the call."""
    read = reads(tree)
    for definition in statements(tree):
        if not isinstance(definition, ast.FunctionDef | ast.ClassDef):
            continue
        if read[definition.name] - reads(definition)[definition.name] != 1:
            continue
        inside = set(statements(definition))
        for user in (each for each in statements(tree) if each not in inside):
            for node in own_nodes(user):
                match node:
                    case ast.Call(ast.Name(definition.name)):
                        yield definition, user, node


def _arguments(wanted: ast.arguments, call: ast.Call, skip: int = 0) -> dict[str, ast.expr] | None:
    """Each parameter's value; None where that takes more than pairing them up."""
    parameters = [each.arg for each in (*wanted.posonlyargs, *wanted.args)][skip:]
    given = dict(zip(reversed(parameters), reversed(wanted.defaults), strict=False))
    given |= dict(zip(parameters, call.args, strict=False))
    given |= {each.arg or "**": each.value for each in call.keywords}
    starred = any(isinstance(each, ast.Starred) for each in call.args)
    if starred or wanted.vararg or wanted.kwonlyargs or set(given) != set(parameters):
        return None
    return {name: given[name] for name in parameters}


def _outside(tree: ast.Module, definition: ast.stmt) -> Iterator[ast.AST]:
    inside = set(ast.walk(definition))
    return (node for node in ast.walk(tree) if node not in inside)


def _members(node: ast.AST, owner: str) -> list[ast.Attribute]:
    found = (each for each in ast.walk(node) if isinstance(each, ast.Attribute))
    return [each for each in found if isinstance(each.value, ast.Name) and each.value.id == owner]


def _loads(tree: ast.AST, name: str) -> list[ast.AST]:
    found = (each for each in ast.walk(tree) if isinstance(each, ast.Name))
    return [each for each in found if each.id == name and not _is_store(each)]


def _free(name: str, tree: ast.Module) -> str:
    taken = defined(tree) | set(reads(tree))
    return next(it for it in (name, *(f"{name}{n}" for n in range(2, 999))) if it not in taken)


def _is_store(node: ast.Name | ast.Subscript | ast.Attribute) -> bool:
    return not isinstance(node.ctx, ast.Load)


def _is_field(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign | ast.AnnAssign)


def _is_plain(value: ast.expr) -> bool:
    plain = (ast.Constant, ast.Name, ast.Tuple, ast.List, ast.UnaryOp, ast.unaryop, ast.Load)
    if isinstance(value, ast.List) and not value.elts:
        return False  # it is there to be filled
    short = len(ast.unparse(value)) <= _SHORT_LITERAL
    return short and all(isinstance(each, plain) for each in ast.walk(value))
