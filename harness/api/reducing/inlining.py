"""Propose edits that put a function, an object or a constant in the place where it is used."""

import ast
import copy
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from harness.common.frameworks import listed
from harness.project.source.editing import Edit, assignment
from harness.project.source.names import defined, last_name, reads, variables
from harness.project.source.tree import blocks, own_nodes, statements, walk

_CALLED = ("__call__", *listed("scripts", "forward_methods"))
_SHORT_LITERAL, _SHORT_LINE = 30, 72
_Changes = dict[ast.AST, ast.AST | Sequence[ast.AST]]


def functions(tree: ast.Module) -> Iterator[tuple[ast.AST, Edit]]:
    """Propose to replace the only call of a function by its body."""
    for function, user, call in _used_once(tree):
        if not isinstance(function, ast.FunctionDef) or function.decorator_list:
            continue
        *body, last = function.body
        result = last.value if isinstance(last, ast.Return) else None
        body += [] if isinstance(last, ast.Return) else [last]
        if any(any(walk(inner, ast.Return, ast.Yield, ast.YieldFrom)) for inner in body):
            continue
        if (given := _arguments(function.args, call)) is None:
            continue
        declarations = [inner for inner in body if isinstance(inner, ast.Global)]
        edit: _Changes = {node: [] for node in (function, *declarations)}
        outside = variables(_outside(tree, function)) - variables(ast.walk(call))
        shared = {name for declaration in declarations for name in declaration.names}
        local = variables(ast.walk(function), ast.Store) | {arg.arg for arg in function.args.args}
        if isinstance(user, ast.Assign):
            shared |= variables(own_nodes(user), ast.Store)
        same = {name for name, value in given.items() if ast.unparse(value) == name}
        renamed = {name: _free(name, tree) for name in local & outside - shared - same}
        edit |= _renaming(function, renamed)
        passed = {renamed.get(name, name): given[name] for name in given if name not in same}
        start = [assignment(name, value, user) for name, value in passed.items()]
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
    """Propose to replace a class that has one instance by variables and functions."""
    for kind, user, call in _used_once(tree):
        match kind, user:
            case ast.ClassDef() as kind, ast.Assign([ast.Name(instance)], value) if value is call:
                pass
            case _:
                continue
        methods = {node.name: node for node in kind.body if isinstance(node, ast.FunctionDef)}
        fields = [node for node in kind.body if isinstance(node, ast.Assign | ast.AnnAssign)]
        start = methods.pop("__init__", None)
        given = _arguments(start.args, call, skip=1) if start else {}
        if given is None:
            continue
        members = {*methods, *(name for field in fields for name in defined(field))}
        members |= {use.attr for use in _members(kind, "self") if isinstance(use.ctx, ast.Store)}
        taken = variables(_outside(tree, kind))
        new = {name: _free(name, tree) if name in taken else name for name in members}
        new |= dict.fromkeys(_CALLED, instance)
        used = [*_members(kind, "self"), *_members(tree, instance)]
        if any(use.attr not in new for use in used):
            continue  # it is inherited
        edit: _Changes = {use: ast.Name(new[use.attr], use.ctx) for use in used}
        for field in fields:
            edit |= _renaming(field, new)
        body = [assignment(name, value, user) for name, value in given.items()] + fields
        body += [node for node in (start.body if start else ()) if "super" not in reads(node)]
        for name, method in methods.items():
            function = copy.copy(method)
            function.name = new[name]
            body.append(function)
            edit |= {arg: [] for arg in method.args.args[:1]}
        yield kind, {**edit, kind: [], user: body}


def constants(tree: ast.Module) -> Iterator[tuple[ast.AST, Edit]]:
    """Propose to replace a name for a short literal, another name or settings by its value."""
    stores = Counter(name.id for name in walk(tree, ast.Name) if _is_store(name))
    stores.update(arg.arg for arg in walk(tree, ast.arg))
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
    """Propose to replace a variable that is read once by its value, if the line stays short."""
    for block in _all_blocks(tree):
        for position, statement in enumerate(block):
            match statement:
                case ast.Assign([ast.Name(name)], value):
                    uses = list(_readers(name, block[position + 1 :]))
                    if len(uses) != 1 or hasattr(user := uses[0][0], "body"):
                        continue
                    if len(ast.unparse(user)) - len(name) + len(ast.unparse(value)) <= _SHORT_LINE:
                        yield statement, {statement: [], uses[0][1]: value}


def _readers(name: str, later: list[ast.stmt]) -> Iterator[tuple[ast.stmt, ast.AST]]:
    """Yield each use of a variable, until it is set again."""
    for statement in later:
        yield from ((statement, node) for node in _loads(statement, name))
        if name in variables(own_nodes(statement), ast.Store):
            return


def _handovers(tree: ast.Module) -> Iterator[tuple[ast.AST, Edit]]:
    """Propose to merge `a = f()` with a following `b = a` or `return a`."""
    for block in _all_blocks(tree):
        for first, second in pairwise(block):
            if not isinstance(first, ast.Assign) or len(first.targets) > 1:
                continue
            (old,), value = first.targets, first.value
            match old, second:
                case ast.Name(name), ast.Return(ast.Name(same)) if name == same:
                    yield first, {first: ast.copy_location(ast.Return(value), first), second: []}
                case _, ast.Assign([new], given) if ast.unparse(old) == ast.unparse(given):
                    yield first, {first: assignment(new, value, first), second: []}


def _settings(tree: ast.Module, name: str, value: ast.expr) -> Edit:
    """Return the edit that replaces lookups in a literal dict, or in argparse's defaults."""
    known: dict[str, ast.expr] = {}
    match value:
        case ast.Dict(keys, values):
            pairs = zip(keys, values, strict=True)
            known = {f"{name}[{ast.unparse(key)}]": entry for key, entry in pairs if key}
        case ast.Call(ast.Attribute(attr="parse_args")):
            for call in walk(tree, ast.Call):
                match last_name(call.func), call.args, call.keywords:
                    case "add_argument", [*_, ast.Constant(str(flag))], options:
                        option = f"{name}.{flag.lstrip('-').replace('-', '_')}"
                        known.update((option, kw.value) for kw in options if kw.arg == "default")
    lookups = (node for node in ast.walk(tree) if isinstance(node, ast.Subscript | ast.Attribute))
    read = {node: known.get(ast.unparse(node)) for node in lookups if known and not _is_store(node)}
    return {lookup: setting for lookup, setting in read.items() if setting and _is_plain(setting)}


def _used_once(tree: ast.Module) -> Iterator[tuple[ast.stmt, ast.stmt, ast.Call]]:
    """Yield each definition that is read only to be called, with the statement and the call."""
    read = reads(tree)
    for definition in statements(tree):
        if not isinstance(definition, ast.FunctionDef | ast.ClassDef):
            continue
        if read[definition.name] - reads(definition)[definition.name] != 1:
            continue
        inside = set(statements(definition))
        for user in (statement for statement in statements(tree) if statement not in inside):
            for node in own_nodes(user):
                if isinstance(node, ast.Call) and definition.name in variables([node.func]):
                    yield definition, user, node


def _arguments(wanted: ast.arguments, call: ast.Call, skip: int = 0) -> dict[str, ast.expr] | None:
    """Return each parameter's value, or None where that takes more than pairing them up."""
    parameters = [arg.arg for arg in (*wanted.posonlyargs, *wanted.args)][skip:]
    given = dict(zip(reversed(parameters), reversed(wanted.defaults), strict=False))
    given |= dict(zip(parameters, call.args, strict=False))
    given |= {keyword.arg or "**": keyword.value for keyword in call.keywords}
    starred = any(isinstance(argument, ast.Starred) for argument in call.args)
    if starred or wanted.vararg or wanted.kwonlyargs or set(given) != set(parameters):
        return None
    return {name: given[name] for name in parameters}


def _renaming(root: ast.AST, new_names: dict[str, str]) -> _Changes:
    renamed = (name for name in walk(root, ast.Name) if name.id in new_names)
    return {name: ast.Name(new_names[name.id], name.ctx) for name in renamed}


def _all_blocks(tree: ast.Module) -> list[list[ast.stmt]]:
    return [block for node in (tree, *statements(tree)) for block in blocks(node)]


def _outside(tree: ast.Module, definition: ast.stmt) -> Iterator[ast.AST]:
    inside = set(ast.walk(definition))
    return (node for node in ast.walk(tree) if node not in inside)


def _members(node: ast.AST, owner: str) -> list[ast.Attribute]:
    return [use for use in walk(node, ast.Attribute) if owner in variables([use.value])]


def _loads(tree: ast.AST, name: str) -> list[ast.AST]:
    return [use for use in walk(tree, ast.Name) if use.id == name and not _is_store(use)]


def _free(name: str, tree: ast.Module) -> str:
    """Return the name, with a number after it if the script has it already."""
    taken = defined(tree) | set(reads(tree))
    return next(new for new in (name, *(f"{name}{n}" for n in range(2, 999))) if new not in taken)


def _is_store(node: ast.Name | ast.Subscript | ast.Attribute) -> bool:
    return not isinstance(node.ctx, ast.Load)


def _is_plain(value: ast.expr) -> bool:
    """Tell whether a value is short, and made only of literals and names."""
    plain = (ast.Constant, ast.Name, ast.Tuple, ast.List, ast.UnaryOp, ast.unaryop, ast.Load)
    if isinstance(value, ast.List) and not value.elts:
        return False  # it is there to be filled
    short = len(ast.unparse(value)) <= _SHORT_LITERAL
    return short and all(isinstance(node, plain) for node in ast.walk(value))
