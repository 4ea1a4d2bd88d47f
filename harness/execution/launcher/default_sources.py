"""Read from a function's source what the values of its defaults do not tell."""

from __future__ import annotations

import ast
import tokenize
import warnings
from functools import lru_cache
from types import CodeType
from typing import Iterator

from harness.execution.launcher import facts
from harness.execution.launcher.defaults import default_text

_PURE = {"bool", "dict", "float", "frozenset", "int", "list", "pow", "set", "str", "tuple"}


class DefaultSources:
    def __init__(self) -> None:
        self.computed: set[str] = set()
        """The parameters whose default is worked out on import, as `os.cpu_count()` is."""
        self.fallbacks: dict[str, set[str]] = {}
        """What the body puts in the place of None. It is UNSURE if the body only tests for None."""


def default_sources(code: CodeType) -> DefaultSources:
    """Return what the function's source says, which is nothing if there is no source."""
    return _read(code.co_filename).get((code.co_name, code.co_firstlineno)) or DefaultSources()


@lru_cache(maxsize=None)
def _read(path: str) -> dict[tuple[str, int], DefaultSources]:
    try:
        with tokenize.open(path) as file, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            text = file.read()
            waiting: list[ast.AST] = [ast.parse(text)]
    except (OSError, SyntaxError, ValueError):
        return {}
    found = {}
    for node in waiting:
        for part in ("body", "orelse", "handlers"):
            waiting += getattr(node, part, ())
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            first = min(part.lineno for part in (node, *node.decorator_list))
            found[node.name, first] = _of_function(node, text)
    return found


def _of_function(function: ast.FunctionDef | ast.AsyncFunctionDef, text: str) -> DefaultSources:
    given, sources, optional = function.args, DefaultSources(), set()
    positional = [*getattr(given, "posonlyargs", ()), *given.args]
    pairs = [
        *zip(positional[::-1], given.defaults[::-1]),
        *zip(given.kwonlyargs, given.kw_defaults),
    ]
    for parameter, default in pairs:
        if default and any(map(_is_computed, ast.walk(default))):
            sources.computed.add(parameter.arg)
        elif default and _is_none(default) and f"{parameter.arg} is " in text:
            optional.add(parameter.arg)
    for node in ast.walk(function) if optional else ():
        if isinstance(node, (ast.If, ast.IfExp)):
            for name, values in _replacements(node):
                if name in optional:
                    sources.fallbacks.setdefault(name, set()).update(
                        filter(None, map(_text, values))
                    )
    sources.fallbacks = {name: texts or {facts.UNSURE} for name, texts in sources.fallbacks.items()}
    return sources


def _is_computed(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", None) not in _PURE
    return isinstance(node, ast.Subscript)  # such as os.environ["HOME"]


def _is_none(node: ast.expr) -> bool:
    return getattr(node, "value", node) is None


def _replacements(choice: ast.If | ast.IfExp) -> Iterator[tuple[str, list[ast.expr]]]:
    """Yield the name in a test for None, with the values that it gets when it is None."""
    test = choice.test
    if not (isinstance(test, ast.Compare) and _is_none(test.comparators[0])):
        return
    name = _name(test.left)
    branch = choice.body if isinstance(test.ops[0], (ast.Is, ast.Eq)) else choice.orelse
    if not isinstance(branch, list):
        yield name, [branch]
        return
    assignments = (n for step in branch for n in ast.walk(step) if isinstance(n, ast.Assign))
    yield name, [step.value for step in assignments if name in map(_name, step.targets)]


def _name(node: ast.expr) -> str:
    """Return `x` for both `x` and `self.x`."""
    if isinstance(node, ast.Attribute) and _name(node.value) == "self":
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def _text(node: ast.expr) -> str | None:
    if isinstance(node, ast.Attribute) and not _name(node):
        return node.attr  # a constant, such as mstype.float32
    try:
        return default_text(ast.literal_eval(node), "")
    except (ValueError, TypeError):
        return None
