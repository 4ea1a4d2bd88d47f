"""Whether text is Python, and why not."""

import ast
import re
import sys
import warnings
from dataclasses import dataclass

_NEWER = (
    ((3, 11), r"\s*except\s*\*"),
    ((3, 12), r"\s*(type\s+\w+(\[.*\])?\s*=|(async\s+)?(def|class)\s+\w+\[)"),
    # An f-string with its own quote, or a backslash, between braces.
    ((3, 12), r""".*\b[rR]?[fF][rR]?(["'])(?:(?!\1).)*\{(?:(?!\1)[^{}])*(\1[^{}]*\1|\\).*\}"""),
    ((3, 14), r""".*[\s(=,]t(["']).*\{.*\}.*\1"""),
)


@dataclass(frozen=True)
class Fault:
    line: int
    cause: str


def parse(code: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # they are about the user's script, which will give them
        return ast.parse(code)


def fault_in(code: str) -> Fault | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(code, "<script>", "exec", dont_inherit=True)
    except SyntaxError as error:
        lines = code.split("\n")
        number = min(error.lineno or 1, len(lines))
        return Fault(number, _cause(error.msg, lines[number - 1]))
    except (ValueError, RecursionError, MemoryError) as error:
        return Fault(1, str(error) or "it is nested too deeply")
    return None


def does_something(code: str) -> bool:
    """A word, a list of numbers, JSON and `Version: 2.6` all parse, and none is a script."""
    acts = (ast.Import, ast.ImportFrom, ast.Call, ast.Assign, ast.AugAssign, ast.Raise, ast.Assert)
    return any(
        isinstance(node, (*acts, ast.FunctionDef, ast.ClassDef, ast.While, ast.Subscript))
        for statement in parse(code).body
        if not isinstance(statement, ast.AnnAssign) or statement.value
        for node in ast.walk(statement)
    )


def _cause(message: str, line: str) -> str:
    for version, pattern in _NEWER:
        if sys.version_info < version and re.match(pattern, line[:500]):
            needed, own = ("{}.{}".format(*each) for each in (version, sys.version_info))
            return f"it has syntax of Python {needed}, and repro itself runs on Python {own}"
    return message
