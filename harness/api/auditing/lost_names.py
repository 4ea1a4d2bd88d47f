"""Repair a copy of a script that lost the definition of a name along with some lines.

Such a copy dies of a NameError, which says nothing about the case.
"""

import ast
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from harness.api.auditing.mutants import Mutant
from harness.project.source.analysis import Analysis
from harness.project.source.editing import Edit, edited
from harness.project.source.names import defined, variables
from harness.project.source.syntax import parse
from harness.project.source.tree import DEFINITIONS, blocks, own_nodes, statements


def repaired(mutant: Mutant, name: str) -> Mutant | None:
    """Return the copy with the name's definition borrowed, or else without what needs the name.

    Returns None if that would take from fixed.py a check, or work that a check may depend on.
    """
    tree = parse(mutant.code)
    readers = list(_readers(Analysis(tree), tree, name))
    edit: Edit
    if mutant.borrows_from:
        borrowed = [node for node in statements(parse(mutant.borrows_from)) if _defines(node, name)]
        edit = {first: [*borrowed, first] for first in readers[:1]}
    elif mutant.script == "fixed" and not all(map(_only_passes_on, readers)):
        return None
    else:
        edit = {reader: [] for reader in readers}
    return replace(mutant, code=ast.unparse(edited(tree, edit)))


def _readers(analysis: Analysis, node: ast.AST, name: str) -> Iterator[ast.stmt]:
    """Yield the statements that read the name, outside functions that take it as a parameter."""
    for statement in chain.from_iterable(blocks(node)):
        parts = list(ast.walk(statement) if analysis.is_check(statement) else own_nodes(statement))
        is_updated = isinstance(statement, ast.AugAssign) and name in variables([statement.target])
        if is_updated or name in variables(parts, ast.Load) | variables(parts, ast.Del):
            yield statement
        elif not any(isinstance(part, ast.arg) and part.arg == name for part in parts):
            yield from _readers(analysis, statement, name)


def _only_passes_on(statement: ast.stmt) -> bool:
    """Tell whether it just prints a value or names one, so that it has no effect of its own."""
    match statement:
        case ast.Expr(ast.Call(ast.Name("print"))) | ast.Assign([ast.Name()]):
            return True
    return False


def _defines(statement: ast.stmt, name: str) -> bool:
    if isinstance(statement, DEFINITIONS):
        return statement.name == name
    if any(blocks(statement)):  # such as `for name in ...`
        return name in variables(own_nodes(statement), ast.Store)
    return name in defined(statement)
