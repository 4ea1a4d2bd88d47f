"""Recognise the shapes of code that is ready for a name to be missing."""

import ast
import sys
from collections.abc import Container, Iterator, Sequence
from enum import Enum

from harness.project.source.names import bound_by, last_name, packages_in
from harness.project.source.tree import DEFINITIONS, IMPORTS

_CATCH_ALL = {"Exception", "BaseException"}
_EXITS = ("exit", "quit", "_exit")


class Lookup(Enum):
    """A way to look for a name, with the exceptions that catch its failure."""

    MODULE = ("ModuleNotFoundError", "ImportError")
    IMPORTED_NAME = ("ImportError",)
    ATTRIBUTE = ("AttributeError",)


def survived_lookups(
    body: list[ast.stmt], handlers: Sequence[ast.ExceptHandler]
) -> dict[Lookup, ast.ExceptHandler]:
    """Return the lookups that may fail in a `try`, each with the handler that carries on."""
    survived = {}
    for lookup in Lookup:
        catching = (clause for clause in handlers if _caught(clause) & {*lookup.value, *_CATCH_ALL})
        handler = next(catching, None)
        if handler is None or _gives_up(handler.body):
            continue
        if _caught(handler) & set(lookup.value) or _is_probe(body, handler, lookup):
            survived[lookup] = handler
    return survived


def _caught(handler: ast.ExceptHandler) -> set[str]:
    if handler.type is None:
        return _CATCH_ALL
    return set(map(last_name, ast.walk(handler.type)))


def _is_probe(body: list[ast.stmt], handler: ast.ExceptHandler, lookup: Lookup) -> bool:
    """Tell whether a catch-all is there for a missing name, and not for a program's errors."""
    if all(map(_only_looks_up, body)):
        return True
    if lookup is Lookup.ATTRIBUTE:
        return len(body) == 1 and isinstance(body[0], ast.Assign | ast.AnnAssign | ast.Return)
    imports = [node for node in body if isinstance(node, IMPORTS)]
    return not assigned_names(imports).isdisjoint(assigned_names(handler.body))


def _only_looks_up(statement: ast.stmt) -> bool:
    if not isinstance(statement, ast.Assign | ast.AnnAssign | ast.Return | ast.Expr):
        return isinstance(statement, IMPORTS)
    value = statement.value
    while isinstance(value, ast.Attribute):
        value = value.value
    return isinstance(value, ast.Name | ast.Constant | None)


def _gives_up(block: list[ast.stmt]) -> bool:
    match block[-1]:
        case ast.Expr(ast.Call(called)):
            return last_name(called) in _EXITS
    return isinstance(block[-1], ast.Raise)


def assigned_names(block: Sequence[ast.stmt], *, but_none: bool = False) -> set[str]:
    """Return the variables that the statements set. `but_none` leaves out `x = None`."""

    def names(node: ast.AST) -> Iterator[str]:
        match node:
            case ast.Assign(value=ast.Constant(None)) if but_none:
                return
        yield bound_by(node)
        if not isinstance(node, (*DEFINITIONS, ast.Lambda)):
            for child in ast.iter_child_nodes(node):
                yield from names(child)

    return {name for statement in block for name in names(statement) if name}


def imports_other_packages(body: list[ast.stmt], packages: Container[str]) -> bool:
    """Tell whether the code imports anything but the framework and the standard library."""
    imported = {package for statement in body for package in packages_in(statement)}
    return any(package not in packages for package in imported - sys.stdlib_module_names)


def as_handler(item: ast.withitem) -> ast.ExceptHandler | None:
    """Rewrite `with suppress(Error)` as `except Error: pass`."""
    match item.context_expr:
        case ast.Call(called, errors) if last_name(called) == "suppress":
            return ast.ExceptHandler(ast.Tuple(errors), None, [ast.Pass()])
    return None


def attribute_in_call(node: ast.AST, function: str) -> tuple[ast.expr, str] | None:
    """Return the object and the name in a call such as `setattr(a, "b", c)`."""
    match node:
        case ast.Call(ast.Name(called), [owner, ast.Constant(str(name)), *_]) if called == function:
            return owner, name
    return None


def tested_attribute(node: ast.expr) -> tuple[ast.expr, str] | None:
    """Return the object and the name, if the expression is true only where that name exists."""
    match node:
        case ast.Call(args=[_, _, ast.Constant(default)]) if not default:
            return attribute_in_call(node, "getattr")
        case ast.Compare(
            ast.Constant(str(name)), [ast.In()], [ast.Call(ast.Name("dir" | "vars"), [owner])]
        ):
            return owner, name
    return attribute_in_call(node, "hasattr")


def tested_module(node: ast.expr) -> str | None:
    """Return the module in `find_spec("a.b")`."""
    match node:
        case ast.Call(called, [ast.Constant(str(module))]) if last_name(called) == "find_spec":
            return module
    return None


def unwrapped(test: ast.expr) -> tuple[ast.expr, bool]:
    """Strip `not`, `is None` and the like from a test, and tell whether they negate it."""
    match test:
        case ast.UnaryOp(ast.Not(), inner) | ast.Compare(
            inner, [ast.Is() | ast.Eq()], [ast.Constant(None | False)]
        ):
            core, is_negated = unwrapped(inner)
            return core, not is_negated
        case (
            ast.Compare(inner, [ast.IsNot() | ast.NotEq()], [ast.Constant(None | False)])
            | ast.Compare(inner, [ast.Is() | ast.Eq()], [ast.Constant(True)])
            | ast.Call(ast.Name("callable" | "bool"), [inner])
        ):
            return unwrapped(inner)
        case ast.Compare(left, [ast.NotIn()], right):
            return ast.Compare(left, [ast.In()], right), True
    return test, False
