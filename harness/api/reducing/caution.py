"""Where failing in the same way proves too little, and what may be deleted there.

Delete the step that computes a result, and its assert fails as before. Delete the step that saves
a file, and it is still missing. In such scripts, nothing that can reach the failure is changed.
"""

import ast
import re
from collections.abc import Iterator, Sequence

from harness.api.reducing.failure import Failure
from harness.api.reducing.removing import holds, is_remark, remarks, unused
from harness.project.source.names import defined
from harness.project.source.tree import (
    DEFINITIONS,
    IMPORTS,
    Edit,
    bound_by,
    calls_any,
    names,
    own_names,
    own_nodes,
    statements,
)

_SHARING = (ast.Global, ast.Nonlocal)
_ABSENCE = re.compile(
    r"(FileNotFound|Key|Name|UnboundLocal|ZeroDivision|EOF)Error|StopIteration|exit \d"
    r"|.*(NoneType|\bNone\b|(list|tuple) index out of|not exist|[Nn]o such file|\bempty\b)",
    re.DOTALL,
)


def needs_caution(failure: Failure, tree: ast.Module, path: Sequence[int]) -> bool:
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


def safe_deletions(tree: ast.Module, path: Sequence[int]) -> Iterator[tuple[ast.AST, Edit]]:
    every = list(statements(tree))
    own, idle = own_names(tree), set(remarks(tree, harmless=True))
    for (_, name), node in unused(tree).items():
        # A layer counts though it is never called, and the script's own functions may do anything.
        acts = getattr(node, "decorator_list", None) or calls_any(node, own)
        if not name.startswith(".") and not acts:
            yield node, {node: []}
    idle |= {it for it in every if isinstance(it, ast.Assert) and not calls_any(it, own)}
    idle -= {each for each in every if each.lineno in path}
    needed = _reaching(tree, path, idle)
    for statement in reversed(every):
        hollow = hasattr(statement, "body") and not isinstance(statement, DEFINITIONS)
        hollow = hollow and all(isinstance(each, ast.Pass) for each in statements(statement))
        if statement in idle or hollow or statement not in needed:
            yield statement, {statement: []}
        match statement:
            case ast.If(ast.Compare(ast.Name("__name__")), body):
                yield statement, {statement: body}


def _reaching(tree: ast.Module, path: Sequence[int], idle: set[ast.stmt]) -> set[ast.stmt]:
    """The statements that share a variable with the failure, however indirectly, and settings."""
    every = list(statements(tree))
    fixed = {bound_by(it) for each in every if isinstance(each, IMPORTS) for it in each.names}
    touched = _variables(tree, fixed)
    needed = {each for each in every if each.lineno in path or _is_setting(each, fixed)}
    named = {stem for each in every if each.lineno in path[-1:] for stem in _stems(each)}
    needed |= {each for each in every if _stems(each) & named} - idle
    if not path:
        return set(every)
    while True:
        live = {name for each in needed for name in touched[each]}
        more = {each for each in every if touched[each] & live} - idle
        more |= {it for each in needed if isinstance(each, DEFINITIONS) for it in statements(each)}
        more |= {each for each in every if holds(each, {it.lineno for it in needed})}
        if more <= needed:
            return needed
        needed |= more


def _variables(tree: ast.Module, modules: set[str]) -> dict[ast.stmt, set[str]]:
    """The script's own names in each statement. Those local to a function are told apart."""
    own = defined(tree) - modules
    found = {it: {*names(own_nodes(it)), getattr(it, "name", "")} & own for it in statements(tree)}
    for function in statements(tree):
        if isinstance(function, ast.FunctionDef):
            shared = (it.names for it in statements(function) if isinstance(it, _SHARING))
            local = defined(function).difference({function.name}, *shared)
            for each in statements(function):
                found[each] = {f"{function.name}.{n}" if n in local else n for n in found[each]}
    return found


def _is_setting(statement: ast.stmt, modules: set[str]) -> bool:
    """A seed, a mode, a saved file or a jump, which act without a variable."""
    match statement:
        case ast.Expr(ast.Call(subject)) | ast.Assign([subject]) | ast.With([subject, *_]):
            found = names(ast.walk(subject))
            return bool(found & {*modules, "open"}) and not is_remark(statement)
    return isinstance(statement, (*IMPORTS, ast.Break, ast.Continue))


def _stems(statement: ast.stmt) -> set[str]:
    """The first word of each string, by which `out/net` and `out/net.json` are related."""
    texts = (it.value for it in own_nodes(statement) if isinstance(it, ast.Constant))
    return {word for it in texts if isinstance(it, str) for word in re.findall(r"\w+", it)[:1]}
