"""Choose the edits to try. A run costs far more than a look at the tree, so few are run."""

import ast
import builtins
import symtable
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from harness.api.reducing import inlining
from harness.api.reducing.caution import safe_deletions
from harness.api.reducing.removing import deletions, holds, remarks, unreached, unused, unwrappings
from harness.api.reducing.simplifying import simplifications
from harness.project.source.syntax import fault_in
from harness.project.source.tree import Edit, edited, original_lines, render, size, statements

Step = Callable[[ast.Module], Iterable[tuple[ast.AST, Edit]]]
"""Proposes edits, each with the node that it is about."""


@dataclass(frozen=True)
class Version:
    """A script that fails in the wanted way."""

    tree: ast.Module
    code: str
    path: tuple[int, ...]
    """The statements in its traceback, outermost first."""


class Search:
    """`fails` gives the lines in a script's traceback, or None unless it fails as wanted."""

    def __init__(
        self, start: Version, fails: Callable[[str], list[int] | None], *, cautious: bool
    ) -> None:
        self.versions = [start]
        """Each is smaller than the one before."""
        self._fails, self._cautious = fails, cautious
        self._ran: set[str] = set()
        self._refused: set[object] = set()
        self._sweeping = True

    @property
    def best(self) -> Version:
        return self.versions[-1]

    def run(self) -> None:
        """Until no edit is left. An edit that failed is tried again only in the last round."""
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
        """Each of these usually goes as a whole."""
        path = self.best.path
        groups: list[Iterable[ast.AST]] = [
            unreached(tree, path),
            remarks(tree, harmless=self._cautious),
            () if self._cautious else unused(tree).values(),
        ]
        for group in groups:
            spare = [it for it in group if not (isinstance(it, ast.stmt) and holds(it, path))]
            if spare:
                yield spare[0], {each: [] for each in spare}

    def _apply(self, step: Step) -> None:
        seen: set[object] = set()
        while True:
            for node, edit in step(self.best.tree):
                key = _key(node, edit)
                if key not in seen and key not in self._refused:
                    seen.add(key)
                    if self._accepts(edit, key):
                        break
            else:
                return

    def _accepts(self, edit: Edit, key: object) -> bool:
        best = self.best
        tree = edited(best.tree, edit)
        if self._sweeping and not self._cautious:
            tree = self._swept(tree)
        anchor = best.path[-1:]
        if not {*anchor} <= {it.lineno for it in statements(tree)} or size(tree) >= size(best.tree):
            return False
        code = render(tree)
        if code in self._ran or fault_in(code) or _missing(code) - _missing(best.code):
            return False
        self._ran.add(code)
        lines, known = self._fails(code), original_lines(tree, code)
        path = tuple(known.get(line, 0) for line in lines or ())
        # The same words from another statement have another cause.
        if lines is None or not {*anchor} <= {*path}:
            self._refused.add(key)
            return False
        self.versions.append(Version(tree, code, path))
        return True

    def _swept(self, tree: ast.Module) -> ast.Module:
        """Without what only the deleted code needed."""
        kept = set(unused(self.best.tree))
        while spare := [
            node
            for (line, name), node in unused(tree).items()
            if (line, name) not in kept and line not in self.best.path
        ]:
            tree = edited(tree, {each: [] for each in spare})
        return tree


def _key(node: ast.AST, edit: Edit) -> object:
    """The same for an edit that is proposed again, after others have changed the script."""

    def shown(part: ast.AST | Sequence[ast.AST]) -> object:
        if isinstance(part, ast.stmt):
            return part.lineno, type(part) if hasattr(part, "body") else ast.dump(part)
        return ast.dump(part) if isinstance(part, ast.AST) else tuple(map(shown, part))

    changes = [(shown(old), shown(new)) for old, new in edit.items()]
    return getattr(node, "lineno", 0), tuple(changes)


def _missing(code: str) -> set[str]:
    """The global names that the code reads and never sets."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tables = [symtable.symtable(code, "<script>", "exec")]
    for table in tables:
        tables += table.get_children()
    found = [
        it for table in tables for it in table.get_symbols() if table is tables[0] or it.is_global()
    ]
    given = {it.get_name() for it in found if it.is_assigned() or it.is_imported()}
    return {it.get_name() for it in found if it.is_referenced()} - given - set(dir(builtins))
