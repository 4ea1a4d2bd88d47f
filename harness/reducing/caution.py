"""Where failing in the same way proves too little, and what may be deleted there.

Delete the step that computes a result, and its assert fails as before. Delete the step that saves
a file, and it is still missing. In such scripts, nothing that can reach the failure is changed.
"""

import ast
import re
from collections.abc import Collection, Iterator

from harness.reducing.failure import Failure
from harness.reducing.removing import holds, is_remark, unused
from harness.reducing.tree import (
    DEFINITIONS,
    IMPORTS,
    Edit,
    bound_by,
    names,
    own_nodes,
    statements,
)

_ABSENCE = re.compile(
    r"(FileNotFound|Key|Name|UnboundLocal|ZeroDivision|EOF)Error|StopIteration|exit \d"
    r"|.*(NoneType|\bNone\b|(list|tuple) index out of|not exist|[Nn]o such file|\bempty\b)",
    re.DOTALL,
)
_DESTRUCTIVE = re.compile(
    r"(.*\.)?(rmtree|unlink|rmdir|removedirs|system|popen|Popen|kill|killpg)"
    r"|os\.(remove|rename|replace)|shutil\.move|subprocess\.\w+"
)


def needs_caution(failure: Failure, tree: ast.Module, path: Collection[int]) -> bool:
    """Whether deleting code could itself bring this failure about."""
    every = list(statements(tree))
    checks = any(isinstance(it, ast.Assert | ast.Raise) and it.lineno in path for it in every)
    compares = bool(re.search(r"\b(testing|unittest)/", failure.raiser or ""))
    own = (it.name for it in every if isinstance(it, ast.ClassDef))
    unset = failure.ending == "AttributeError" and any(
        re.search(rf"\b{name}\b", failure.message) for name in own
    )
    missing = bool(_ABSENCE.match(f"{failure.ending}: {failure.message}"))
    return checks or compares or unset or missing


def destructive(tree: ast.Module) -> list[ast.stmt]:
    """Statements that a changed argument could aim at the wrong folder or process."""
    return [each for each in statements(tree) if any(map(_DESTRUCTIVE.fullmatch, _called(each)))]


def safe_deletions(tree: ast.Module, path: Collection[int]) -> Iterator[tuple[ast.AST, Edit]]:
    every = list(statements(tree))
    own = {each.name for each in every if isinstance(each, DEFINITIONS)}
    for (_, name), node in unused(tree).items():
        # A layer counts though it is never called, and the script's own functions may do anything.
        acts = isinstance(node, ast.stmt) and (
            getattr(node, "decorator_list", None) or own & set(_called(node))
        )
        if not name.startswith(".") and not acts:
            yield node, {node: []}
    needed = _reaching(tree, path)
    for statement in reversed(every):
        idle = hasattr(statement, "body") and not isinstance(statement, DEFINITIONS)
        idle = idle and all(isinstance(each, ast.Pass) for each in statements(statement))
        passed = isinstance(statement, ast.Assert) and statement.lineno not in path
        if is_remark(statement) or passed or idle or statement not in needed:
            yield statement, {statement: []}
        match statement:
            case ast.If(ast.Compare(ast.Name("__name__")), body):
                yield statement, {statement: body}


def _reaching(tree: ast.Module, path: Collection[int]) -> set[ast.stmt]:
    """The statements that share a variable with the failure, however indirectly, and settings."""
    every = list(statements(tree))
    fixed = {bound_by(it) for each in every if isinstance(each, IMPORTS) for it in each.names}
    variables = names(ast.walk(tree), ast.Store) | {getattr(it, "name", "") for it in every}
    variables |= {it.arg for it in ast.walk(tree) if isinstance(it, ast.arg)}
    touched = {it: (names(own_nodes(it)) | {getattr(it, "name", "")}) & variables for it in every}
    touched = {each: found - fixed - {""} for each, found in touched.items()}
    needed = {each for each in every if each.lineno in path or _is_setting(each, fixed)}
    if not path:
        return set(every)
    while True:
        live = {name for each in needed for name in touched[each]}
        more = {each for each in every if touched[each] & live and not is_remark(each)}
        more |= {it for each in needed if isinstance(each, DEFINITIONS) for it in statements(each)}
        more |= {each for each in every if holds(each, {it.lineno for it in needed})}
        if more <= needed:
            return needed
        needed |= more


def _is_setting(statement: ast.stmt, modules: set[str]) -> bool:
    """A seed, a mode, a saved file or a jump, which act without a variable."""
    match statement:
        case ast.Expr(ast.Call(subject)) | ast.Assign([subject]) | ast.With([subject, *_]):
            found = names(ast.walk(subject))
            return bool(found & {*modules, "open"}) and not is_remark(statement)
    return isinstance(statement, (*IMPORTS, ast.Break, ast.Continue, ast.Return))


def _called(statement: ast.stmt) -> list[str]:
    return [ast.unparse(it.func) for it in own_nodes(statement) if isinstance(it, ast.Call)]
