"""Find the names and messages that are a script's own, and so not in other people's logs."""

import ast
import re
import warnings
from collections.abc import Iterator

from harness.knowledge.matching.words import letters, words
from harness.project.case import Symptom

_OWN_NAME = re.compile(r"\b(?:class\s+(\w+)|(self\.\w+)\s*=|name=['\"](\w+))")
_COMMENT = re.compile(r'#.*|"""(?s:.*?)"""')
_MOSTLY = 0.6


class Script:
    def __init__(self, source: str) -> None:
        self._source = source
        self._code = _COMMENT.sub("", source)
        self.names = sorted({"".join(groups) for groups in _OWN_NAME.findall(self._code)})
        """Classes, attributes and parameters, which other people call something else."""

    def uses(self, name: str) -> bool:
        return " " not in name and name in self._code

    def says(self, text: str, symptom: Symptom) -> bool:
        """Whether the text comes from the script's own check, and so is in nobody's log."""
        # Values are formatted into an assertion's text, so not all of it is in the source.
        said = [word for word in words(text) if not word.isdecimal()]
        source = self._source.lower().replace("_", "")
        if sum(word in source for word in said) < len(said) * _MOSTLY:
            return False  # which saves parsing most scripts
        own = " ".join(self._messages(prints=symptom.prints is not None))
        if symptom.raises != "AssertionError":
            return letters(text) in letters(own)
        known = set(words(own))
        return sum(word in known for word in said) >= len(said) * _MOSTLY

    def _messages(self, *, prints: bool) -> Iterator[str]:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                steps = list(_steps(ast.parse(self._source)))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return
        for message in filter(None, (_message_of(node, prints=prints) for node in steps)):
            for part in ast.walk(message):
                if isinstance(part, ast.Constant) and isinstance(part.value, str):
                    yield part.value


def _steps(node: ast.AST) -> Iterator[ast.AST]:
    """The statements, and the parts of those that are a bare expression."""
    for field in ("body", "orelse", "handlers", "finalbody", "cases"):
        for step in getattr(node, field, ()):
            yield from ast.walk(step) if isinstance(step, ast.Expr) else (step, *_steps(step))


def _message_of(node: ast.AST, *, prints: bool) -> ast.AST | None:
    if isinstance(node, ast.Assert):
        return node.msg
    if isinstance(node, ast.Raise):
        return node.exc
    if isinstance(node, ast.Call):
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
        if name.startswith("assert") or (prints and name in ("print", "exit")):
            return node
    return None
