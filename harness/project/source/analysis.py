"""Tell what a script calls, checks and says, whatever aliases it uses."""

import ast

from harness.project.source.names import last_name, packages_in
from harness.project.source.resolving.model import Defined, Piece
from harness.project.source.resolving.uses import UseFinder
from harness.project.source.tree import strings, walk

_PRINTING = {"print", "write", "exit", "info", "warn", "warning", "error", "critical", "exception"}


class Analysis:
    """Answers questions about the nodes of one tree. It follows names as `repro scan` does."""

    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        finder = UseFinder(packages_in(tree) - {""}, lambda name: False, Defined())
        finder.find([Piece(tree)])
        self._imported = {
            node: ref.name for node, ref in finder.refs.items() if ref.instance_at is None
        }
        self._values = {
            target.id: assignment.value
            for assignment in walk(tree, ast.Assign)
            for target in assignment.targets
            if isinstance(target, ast.Name)
        }

    def is_named(self, node: ast.expr, name: str) -> bool:
        """Tell whether an expression ends in a dotted name, as it is written or as imported."""
        spellings = ast.unparse(node), self._imported.get(node, "")
        return any(f".{spelling}".endswith(f".{name}") for spelling in spellings)

    def calls(self, name: str) -> list[ast.Call]:
        """Return the calls of a function, such as `total` or `ops.total`."""
        return [call for call in walk(self.tree, ast.Call) if self.is_named(call.func, name)]

    def called(self, call: ast.Call) -> str:
        """Return the called function's own name: `b` for `c()` after `from a import b as c`."""
        return self._imported.get(call.func, "").rpartition(".")[2] or last_name(call.func)

    def is_check(self, node: ast.AST) -> bool:
        """Tell whether it is an `assert`, a call like `assert_allclose`, or an `if` that raises."""
        match node:
            case ast.If():
                return any(map(_raises, (*node.body, *node.orelse)))
            case ast.Expr(ast.Call() as call) | (ast.Call() as call):
                names = last_name(call.func), self.called(call)
                return any(name.startswith("assert") for name in names)
        return isinstance(node, ast.Assert)

    def is_output(self, node: ast.AST) -> bool:
        """Tell whether it is a call that prints, logs or warns."""
        return isinstance(node, ast.Call) and self.called(node) in _PRINTING

    def message(self, node: ast.AST) -> list[str]:
        """Return the literal text that an `assert`, a `raise` or a call is given.

        That includes the text in the variables that it is given.
        """
        given = node.msg if isinstance(node, ast.Assert) else node
        if given is None:
            return []
        values = (self._values.get(name.id) for name in walk(given, ast.Name))
        return [text for part in (given, *filter(None, values)) for text in strings(part)]


def _raises(node: ast.AST) -> bool:
    """Tell whether the node holds a `raise` that no `if` of its own guards."""
    if isinstance(node, ast.If):
        return False
    return isinstance(node, ast.Raise) or any(map(_raises, ast.iter_child_nodes(node)))
