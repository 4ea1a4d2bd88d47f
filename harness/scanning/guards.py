"""Recognise code that is ready for a name to be missing."""

import ast

_SPECIFIC = {"ImportError", "ModuleNotFoundError", "AttributeError"}
_BROAD = {"Exception", "BaseException"}
_EXITS = ("exit", "quit", "_exit")


def is_fallback(handler: ast.ExceptHandler, body: list[ast.stmt]) -> bool:
    """Whether it carries on without the name. `except Exception` around much code is no plan."""
    caught = {"Exception"}
    if handler.type:
        caught = {each.id for each in ast.walk(handler.type) if isinstance(each, ast.Name)}
    is_narrow = len(body) == 1 and isinstance(body[0], ast.Assign | ast.Return)
    imports = any(isinstance(each, ast.Import | ast.ImportFrom) for each in body)
    fits = caught & _SPECIFIC or (caught & _BROAD and (is_narrow or imports))
    return bool(fits) and not _gives_up(handler.body[-1])


def _gives_up(last: ast.stmt) -> bool:
    if isinstance(last, ast.Expr) and isinstance(last.value, ast.Call):
        called = last.value.func
        return getattr(called, "id", getattr(called, "attr", None)) in _EXITS
    return isinstance(last, ast.Raise)


def attribute_in_call(node: ast.AST, function: str) -> tuple[ast.expr, str] | None:
    """The object and the name in `hasattr(a, "b")` or `setattr(a, "b", c)`."""
    match node:
        case ast.Call(ast.Name(called), [owner, ast.Constant(str(name)), *_]) if called == function:
            return owner, name
    return None


def is_for_type_checkers(test: ast.expr) -> bool:
    return getattr(test, "id", getattr(test, "attr", None)) == "TYPE_CHECKING"
