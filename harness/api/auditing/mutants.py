"""Copies of a case's scripts with the fix, or the blamed call, taken out."""

import ast
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from harness.api.authoring.script_checks import is_check
from harness.common.errors import HarnessError
from harness.project.case import VariantName
from harness.project.corpus import Case
from harness.project.source.syntax import parse
from harness.project.source.tree import IMPORTS, Edit, edited, statements

_CHECK_MORE = "make it check what the fix achieves"
_SEPARATE_FIX = "the scripts differ only in their checks, so give the fix a statement of its own"
_NAME_CAUSE = (
    "name the real cause under `blames`, or put the wrong value in the assertion's message"
)


@dataclass(frozen=True)
class Mutant:
    script: VariantName
    """The script that it is a copy of."""
    variant: VariantName
    """Whose variables and pins it runs with."""
    code: str
    change: str
    remedy: str
    borrows_from: str | None = None
    """The script whose checks it has, and which defines the names that those need."""


def without_fix(case: Case) -> Iterator[Mutant]:
    """Each of these must fail. They keep fixed.py's checks, which is what they test."""
    if not case.has_fix:
        return
    broken, fixed = (_lines(case.source_code(name)) for name in case.variants)
    undone, deleted = [], []
    for old, new in _hunks(broken, fixed):
        if old == new:
            undone += new
            deleted += new
        else:
            undone += [*(each for each in old if not _is_check(each)), *filter(_is_check, new)]
            deleted += [_emptied(each) if _is_work(each) else each for each in new]
    if undone != broken and _parse("\n".join(undone)):
        remedy = _SEPARATE_FIX if undone == fixed else _CHECK_MORE
        yield Mutant(
            "fixed", "broken", "\n".join(undone), "the fix undone", remedy, "\n".join(fixed)
        )
    if deleted != fixed:
        change = "the lines of the fix deleted"
        yield Mutant("fixed", "fixed", "\n".join(deleted), change, _CHECK_MORE)


def without_blamed(case: Case, module: str) -> Mutant:
    """It must not show the symptom. `module` is the framework's."""
    tree = parse(ast.unparse(parse(case.source_code("broken"))))
    for typed in case.spec.blames:
        if not _blamed(tree, typed):
            raise HarnessError(f"`blames` names {typed}, which broken.py does not have")
    used = [each.partition("(")[0].rpartition(".")[2] for each in case.spec.uses]
    called = [name for name in used if _calls(tree, name)]
    edit: Edit
    if names := list(dict.fromkeys(case.spec.blames or called)):
        edit = {old: new for name in names for old, new in _blamed(tree, name).items()}
        what = ", ".join(names)
    elif edit := _replaced_by_fix(case, tree):
        what = "what the fix replaces"
    elif edit := {each: [] for each in ast.walk(tree) if _imports(each, module)}:
        what = f"the import of {module}"
    else:
        raise HarnessError("nothing says which call is at fault; name it under `blames`")
    code = ast.unparse(edited(tree, edit))
    return Mutant("broken", "broken", code, f"{what} taken out", _NAME_CAUSE)


def _blamed(tree: ast.Module, text: str) -> Edit:
    """A call gives way to its input, so that the rest of the script still runs."""
    imported = {
        (alias.asname or alias.name).partition(".")[0]
        for each in ast.walk(tree)
        if isinstance(each, IMPORTS)
        for alias in each.names
    }
    if calls := _calls(tree, text):
        return {call: _input(call, imported) for call in calls}
    statements = (each for each in ast.walk(tree) if isinstance(each, ast.stmt))
    wanted = text.replace('"', "'")  # as ast.unparse quotes
    return {each: [] for each in statements if wanted in _heading(each).replace('"', "'")}


def _heading(statement: ast.stmt) -> str:
    """A simple statement, or the decorators and first line of a compound one."""
    return ast.unparse(statement).strip().partition(":\n")[0] + ":" * hasattr(statement, "body")


def _calls(tree: ast.Module, name: str) -> list[ast.Call]:
    calls = (each for each in ast.walk(tree) if isinstance(each, ast.Call))
    return [each for each in calls if f".{ast.unparse(each.func)}".endswith(f".{name}")]


def _input(call: ast.Call, imported: set[str]) -> ast.expr:
    root = ast.unparse(call.func).partition(".")[0]
    if isinstance(call.func, ast.Attribute) and root not in {*imported, "self"}:
        return call.func.value
    given = [*call.args, *(each.value for each in call.keywords)]
    return next((each for each in given if not isinstance(each, ast.Starred)), ast.Constant(None))


def _replaced_by_fix(case: Case, tree: ast.Module) -> dict[ast.AST, list[ast.AST]]:
    if not case.has_fix:
        return {}
    kept = {each.strip() for each in _lines(case.source_code("fixed"))}
    in_checks = {it for each in statements(tree) if is_check(each) for it in ast.walk(each)}
    written = {each: ast.unparse(each) for each in statements(tree) if each not in in_checks}
    return {node: [] for node, line in written.items() if "\n" not in line and line not in kept}


def _imports(node: ast.AST, module: str) -> bool:
    if not isinstance(node, IMPORTS):
        return False
    names = (
        [node.module or ""] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
    )
    return any(f"{each}.".startswith(f"{module}.") for each in names)


def _lines(code: str) -> list[str]:
    """Put one statement on a line, so that neither layout nor comments count as the fix.

    An `if` that raises stays in one piece, like any other check.
    """
    written = ast.unparse(parse(code))
    lines = dict(enumerate(written.split("\n"), 1))
    for check in filter(is_check, statements(parse(written))):
        numbers = range(check.lineno, (check.end_lineno or check.lineno) + 1)
        if check.lineno in lines:  # or else it is inside an earlier check
            lines[check.lineno] = "\n".join(lines.pop(number) for number in numbers)
    return [lines[number] for number in sorted(lines)]


def _hunks(old: list[str], new: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    for _, start, end, since, until in SequenceMatcher(None, old, new, False).get_opcodes():
        yield old[start:end], new[since:until]


def _parse(code: str) -> list[ast.stmt]:
    try:
        return parse(code).body
    except SyntaxError:
        return []


def _is_check(line: str) -> bool:
    # An `elif` parses once it is an `if`.
    return any(map(is_check, _parse(re.sub(r"^el(?=if )", "", textwrap.dedent(line)))))


def _is_work(line: str) -> bool:
    """A whole statement that is neither a check nor an import."""
    found = _parse(line.strip())
    return bool(found) and not isinstance(found[0], IMPORTS) and not _is_check(line)


def _emptied(line: str) -> str:
    return line[: len(line) - len(line.lstrip())] + "pass"
