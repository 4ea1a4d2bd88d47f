"""Choose the edits to try. A run costs far more than a look at the tree, so few are run."""

import ast
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from harness.api.reducing import inlining
from harness.api.reducing.caution import safe_deletions
from harness.api.reducing.removing import deletions, remarks, unreached, unused, unwrappings
from harness.api.reducing.simplifying import simplifications
from harness.project.source.editing import Edit, edited, original_lines, render
from harness.project.source.names import undefined
from harness.project.source.syntax import fault_in
from harness.project.source.tree import holds, statements

Step = Callable[[ast.Module], Iterable[tuple[ast.AST, Edit]]]
"""Proposes edits, each with the node that it is about."""


@dataclass(frozen=True)
class Version:
    """A script that fails in the wanted way."""

    tree: ast.Module
    code: str
    path: tuple[int, ...]
    """The original lines of the statements in its traceback, outermost first."""


class Search:
    """Shrinks a script for as long as it fails in the wanted way.

    `fails` runs a script. It returns the lines in the traceback, or None for any other ending.
    """

    def __init__(
        self, start: Version, fails: Callable[[str], list[int] | None], *, cautious: bool
    ) -> None:
        self.versions = [start]
        """The accepted scripts. Each is smaller than the one before."""
        self._fails, self._cautious = fails, cautious
        self._ran: set[str] = set()
        self._refused: set[object] = set()
        self._sweeping = True

    @property
    def best(self) -> Version:
        return self.versions[-1]

    def run(self) -> None:
        """Make edits until none is left. One that was refused is tried once more, at the end."""
        while self._round():
            pass
        self._sweeping = False
        self._refused.clear()
        while self._round():
            pass

    def _round(self) -> bool:
        before = self.best
        self._apply(self._in_bulk)
        if self._cautious:
            self._apply(lambda tree: safe_deletions(tree, self.best.path))
            return self.best is not before
        steps = (deletions, unwrappings, inlining.functions, inlining.objects, inlining.constants)
        for step in steps:
            self._apply(step)
        for step in (simplifications, inlining.temporaries):
            if self.best is before:
                self._apply(step)
        return self.best is not before

    def _in_bulk(self, tree: ast.Module) -> Iterator[tuple[ast.AST, Edit]]:
        """Propose to delete whole groups of statements that a failure seldom needs."""
        path = self.best.path
        groups: list[Iterable[ast.AST]] = [
            unreached(tree, path),
            remarks(tree, harmless=self._cautious),
            () if self._cautious else unused(tree).values(),
        ]
        for group in groups:
            spare = [
                node for node in group if not (isinstance(node, ast.stmt) and holds(node, path))
            ]
            if spare:
                yield spare[0], {node: [] for node in spare}

    def _apply(self, step: Step) -> None:
        proposed: set[object] = set()
        while True:
            for node, edit in step(self.best.tree):
                key = _key(node, edit)
                if key not in proposed and key not in self._refused:
                    proposed.add(key)
                    if self._accepts(edit, key):
                        break
            else:
                return

    def _accepts(self, edit: Edit, key: object) -> bool:
        best = self.best
        tree = edited(best.tree, edit)
        if self._sweeping and not self._cautious:
            tree = self._swept(tree)
        failing = set(best.path[-1:])
        if failing - {node.lineno for node in statements(tree)} or _size(tree) >= _size(best.tree):
            return False
        code = render(tree)
        if code in self._ran or fault_in(code) or undefined(code) - undefined(best.code):
            return False
        self._ran.add(code)
        lines, known = self._fails(code), original_lines(tree, code)
        path = tuple(known.get(line, 0) for line in lines or ())
        # The same words from another statement have another cause.
        if lines is None or failing - set(path):
            self._refused.add(key)
            return False
        self.versions.append(Version(tree, code, path))
        return True

    def _swept(self, tree: ast.Module) -> ast.Module:
        """Return the tree without the definitions that only the deleted code needed."""
        kept = set(unused(self.best.tree))
        while spare := [
            node
            for (line, name), node in unused(tree).items()
            if (line, name) not in kept and line not in self.best.path
        ]:
            tree = edited(tree, {node: [] for node in spare})
        return tree


def _key(node: ast.AST, edit: Edit) -> object:
    """Return a key for an edit that stays the same after others have changed the script."""

    def shown(part: ast.AST | Sequence[ast.AST]) -> object:
        if isinstance(part, ast.stmt):
            return part.lineno, type(part) if hasattr(part, "body") else ast.dump(part)
        return ast.dump(part) if isinstance(part, ast.AST) else tuple(map(shown, part))

    changes = [(shown(old), shown(new)) for old, new in edit.items()]
    return getattr(node, "lineno", 0), tuple(changes)


def _size(tree: ast.Module) -> tuple[int, ...]:
    """Measure a script. Nesting counts most, so that inlining may add a few statements."""
    every = list(statements(tree))
    nested = sum(hasattr(statement, "body") for statement in every)
    return nested, sum(map(_assigns_several, every)), len(every), len(list(ast.walk(tree)))


def _assigns_several(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign) and all(
        isinstance(side, ast.Tuple) for side in (statement.value, *statement.targets)
    )
