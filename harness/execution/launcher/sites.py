"""Rewrite a script so that it reports each of its calls and operators to a tracer.

A site is one call or operator in the source. Sites are numbered alike on every Python.
"""

from __future__ import annotations

import ast
from collections import Counter
from typing import Any, Iterator

TRACER = "_repro_tracer"
"""The name, among the builtins, under which the rewritten script finds its tracer."""

# These look at their caller's frame, which must stay the script's own.
_NEED_OWN_FRAME = {"super", "locals", "globals", "vars", "dir", "eval", "exec", "type"}
_NEED_OWN_MODULE = {"namedtuple", "NamedTuple", "Enum", "IntEnum", "TypeVar", "make_dataclass"}
_METHODS = {
    "Mult": "mul",
    "MatMult": "matmul",
    "Div": "truediv",
    "BitAnd": "and",
    "BitOr": "or",
    "BitXor": "xor",
    "USub": "neg",
    "NotEq": "ne",
    "LtE": "le",
    "GtE": "ge",
}


def sites(tree: ast.Module) -> list[ast.expr]:
    """List the calls and operators that Python itself runs. A site's number is its index.

    A framework may compile a class's methods, or a function that is decorated or passed on. Only
    functions that the script does nothing with but call are therefore looked into.
    """
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    called = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    passed_on = Counter(name.id for name in names if name not in called)

    def below(node: ast.AST) -> Iterator[ast.expr]:
        if isinstance(node, ast.FunctionDef):
            is_plain = not (node.decorator_list or passed_on[node.name])
            children: Any = node.body if is_plain else ()
        else:
            is_pattern = type(node).__name__ in ("MatchValue", "MatchMapping")
            is_closed = isinstance(node, (ast.ClassDef, ast.Lambda, ast.AsyncFunctionDef))
            children = () if is_closed or is_pattern else ast.iter_child_nodes(node)
        for child in children:
            yield from below(child)
        if isinstance(node, ast.expr) and _is_site(node):
            yield node

    return list(below(tree))


def traced(tree: ast.Module) -> ast.Module:
    """Turn `f(x)` into `tracer.call(7, "f", f)(x)` and `a + b` into `tracer.operator(8, ...)`."""
    rewritten: ast.Module = _Rewriter(tree).visit(tree)
    return ast.fix_missing_locations(rewritten)


class _Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        self._numbers: dict[ast.AST, int] = {site: n for n, site in enumerate(sites(tree))}
        self._imported = dict(_imported_names(tree))

    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        if node not in self._numbers:
            return node
        number = self._numbers[node]
        if isinstance(node, ast.Call):
            node.func = _to_tracer("call", number, self._dotted(node.func), node.func)
            return node
        return _to_tracer("operator", number, _method_of(node), node)

    def _dotted(self, node: ast.AST) -> str:
        """Return the full name of something that the script imported, or the empty name."""
        if isinstance(node, ast.Attribute):
            owner = self._dotted(node.value)
            return owner and f"{owner}.{node.attr}"
        return self._imported.get(node.id, "") if isinstance(node, ast.Name) else ""


def _is_site(node: ast.expr) -> bool:
    if isinstance(node, ast.Call):
        name = getattr(node.func, "id", "")
        last = getattr(node.func, "attr", name)
        return name not in _NEED_OWN_FRAME and last not in _NEED_OWN_MODULE
    if isinstance(node, ast.Subscript):
        return isinstance(node.ctx, ast.Load)
    return isinstance(node, (ast.BinOp, ast.UnaryOp, ast.Compare))


def _method_of(node: Any) -> str:
    if isinstance(node, ast.Subscript):
        return "__getitem__"
    operator = type(node.ops[0] if isinstance(node, ast.Compare) else node.op).__name__
    return f"__{_METHODS.get(operator, operator.lower())}__"


def _to_tracer(method: str, number: int, name: str, value: Any) -> ast.expr:
    function = ast.Attribute(ast.Name(TRACER, ast.Load()), method, ast.Load())
    arguments = [ast.Constant(number), ast.Constant(name), value]
    return ast.copy_location(ast.Call(function, arguments, []), value)


def _imported_names(tree: ast.Module) -> Iterator[tuple[str, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                package = alias.name.partition(".")[0]
                yield (alias.asname, alias.name) if alias.asname else (package, package)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield alias.asname or alias.name, f"{node.module}.{alias.name}"
