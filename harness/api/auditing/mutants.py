"""Make copies of a case's scripts with the fix, or the blamed call, taken out."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from harness.common.errors import HarnessError
from harness.project.case import VariantName
from harness.project.corpus import Case
from harness.project.source.analysis import Analysis
from harness.project.source.editing import Edit, edited
from harness.project.source.names import defined, modules_imported_by
from harness.project.source.syntax import fault_in, parse
from harness.project.source.tree import IMPORTS, blocks, statements, walk

_CHECK_MORE = "make it check what the fix achieves"
_SEPARATE_FIX = "the scripts differ only in their checks, so give the fix a statement of its own"
_NAME_CAUSE = (
    "name the real cause under `blames`, or put the wrong value in the assertion's message"
)


@dataclass(frozen=True)
class Mutant:
    """A changed copy of a script. How it ends tells whether the case shows what it claims."""

    script: VariantName
    """The script that it is a copy of."""
    variant: VariantName
    """The variant whose variables and pins it runs with."""
    code: str
    change: str
    remedy: str
    borrows_from: str | None = None
    """The script whose checks it has, and which defines the names that those need."""


@dataclass(frozen=True)
class _Line:
    """A line of a script in standard layout, or all the lines of one check."""

    text: str
    is_check: bool = field(default=False, compare=False)
    is_work: bool = field(default=False, compare=False)
    """It is a whole statement, and neither a check nor an import."""


def without_fix(case: Case) -> Iterator[Mutant]:
    """Yield copies of fixed.py that lack the fix but keep the checks, and so must fail."""
    if not case.has_fix:
        return
    broken, fixed = (_lines(case.source_code(name)) for name in case.variants)
    undone, deleted = [], []
    for tag, start, end, since, until in SequenceMatcher(None, broken, fixed, False).get_opcodes():
        old, new = broken[start:end], fixed[since:until]
        if tag == "equal":
            undone += new
            deleted += new
        else:
            undone += [line for line in old if not line.is_check]
            undone += [line for line in new if line.is_check]
            deleted += [_emptied(line) if line.is_work else line for line in new]
    if undone and undone != broken and not fault_in(_code(undone)):
        remedy = _SEPARATE_FIX if undone == fixed else _CHECK_MORE
        yield Mutant("fixed", "broken", _code(undone), "the fix undone", remedy, _code(fixed))
    if deleted != fixed:
        yield Mutant("fixed", "fixed", _code(deleted), "the lines of the fix deleted", _CHECK_MORE)


def without_blamed(case: Case, module: str) -> Mutant:
    """Return broken.py without the code at fault, so that it must not show the symptom.

    The code at fault is what `blames` or `uses` names, or else what the fix replaces, or else the
    import of `module`, which is the framework's.
    """
    analysis = Analysis(parse(ast.unparse(parse(case.source_code("broken")))))
    for typed in case.spec.blames:
        if not _blamed(analysis, typed):
            raise HarnessError(f"`blames` names {typed}, which broken.py does not have")
    used = [name.partition("(")[0].rpartition(".")[2] for name in case.spec.uses]
    if names := list(dict.fromkeys(case.spec.blames or filter(analysis.calls, used))):
        edit = {old: new for name in names for old, new in _blamed(analysis, name).items()}
        what = ", ".join(names)
    elif edit := {statement: [] for statement in _replaced_by_fix(case, analysis)}:
        what = "what the fix replaces"
    elif edit := {node: [] for node in statements(analysis.tree) if _imports(node, module)}:
        what = f"the import of {module}"
    else:
        raise HarnessError("nothing says which call is at fault; name it under `blames`")
    code = ast.unparse(edited(analysis.tree, edit))
    return Mutant("broken", "broken", code, f"{what} taken out", _NAME_CAUSE)


def _blamed(analysis: Analysis, text: str) -> Edit:
    """Return the edit that takes out the calls of this name, or else the statements with this text.

    A call is replaced by its input, so that the rest of the script still runs.
    """
    if calls := analysis.calls(text):
        imported = defined(analysis.tree, ast.alias)
        return {call: _input(call, imported) for call in calls}
    wanted = text.replace('"', "'")  # as ast.unparse quotes
    headings = {node: _heading(node).replace('"', "'") for node in statements(analysis.tree)}
    return {node: [] for node, heading in headings.items() if wanted in heading}


def _heading(statement: ast.stmt) -> str:
    """Return a simple statement's code, or the decorators and first line of a compound one."""
    return ast.unparse(statement).strip().partition(":\n")[0] + ":" * hasattr(statement, "body")


def _input(call: ast.Call, imported: set[str]) -> ast.expr:
    """Return the object of a method call, or else the first argument."""
    root = ast.unparse(call.func).partition(".")[0]
    if isinstance(call.func, ast.Attribute) and root not in {*imported, "self"}:
        return call.func.value
    given = [*call.args, *(keyword.value for keyword in call.keywords)]
    return next((node for node in given if not isinstance(node, ast.Starred)), ast.Constant(None))


def _replaced_by_fix(case: Case, analysis: Analysis) -> list[ast.stmt]:
    """Return the simple statements of broken.py that fixed.py lacks, apart from checks."""
    if not case.has_fix:
        return []
    kept = {line.text.strip() for line in _lines(case.source_code("fixed"))}
    checks = filter(analysis.is_check, statements(analysis.tree))
    in_checks = {statement for check in checks for statement in walk(check, ast.stmt)}
    simple = (node for node in statements(analysis.tree) if not any(blocks(node)))
    return [node for node in simple if node not in in_checks and ast.unparse(node) not in kept]


def _imports(statement: ast.stmt, module: str) -> bool:
    return any(f"{name}.".startswith(f"{module}.") for name in modules_imported_by(statement))


def _lines(code: str) -> list[_Line]:
    """Put one statement on a line, so that neither layout nor comments count as the fix.

    An `if` that raises stays in one piece, like any other check.
    """
    written = ast.unparse(parse(code))
    analysis = Analysis(parse(written))
    lines = dict(enumerate(map(_Line, written.split("\n")), 1))
    for statement in statements(analysis.tree):
        first, last = statement.lineno, statement.end_lineno or statement.lineno
        if first not in lines:
            continue  # it is inside an earlier check
        if analysis.is_check(statement):
            text = _code([lines.pop(number) for number in range(first, last + 1)])
            lines[first] = _Line(text, is_check=True)
        elif first == last and not isinstance(statement, IMPORTS):
            lines[first] = _Line(lines[first].text, is_work=True)
    return [lines[number] for number in sorted(lines)]


def _code(lines: list[_Line]) -> str:
    return "\n".join(line.text for line in lines)


def _emptied(line: _Line) -> _Line:
    return _Line(line.text.removesuffix(line.text.lstrip()) + "pass")
