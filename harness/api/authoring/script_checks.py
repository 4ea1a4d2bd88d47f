"""What, in a case's scripts and symptoms, would make its verdicts worthless."""

import ast
import re
from collections.abc import Iterator

from harness.common.errors import FileError
from harness.common.layout import CASE_FILE
from harness.project import patterns
from harness.project.case import VARIANTS, Symptom
from harness.project.corpus import Case, source_text
from harness.project.reader import read_yaml
from harness.project.source.syntax import TOO_DEEP, parse

_COMMON_TYPES = re.compile(
    r"(Base)?Exception|(Runtime|Value|Type|Attribute|Import|OS|Key|Index)Error"
)
_UNRELATED_FAILURES = (
    "Traceback (most recent call last):",
    "ModuleNotFoundError: No module named 'qzx'",
    "AttributeError: 'Qzx' object has no attribute 'qzx'",
    "RuntimeError: Exception: an error occurred, the call failed. [ERROR] [WARNING] [CRITICAL]",
    "TypeError: ValueError: For 'Qzx', the input must be invalid, but got qzx.",
    "(InvalidArgument) - C++ Call Stack: (For framework developers) mindspore paddle",
)
_SHORTEST_TEXT = 4
_SPEAKS = re.compile(r"print|write|warn|warning|error|critical|info|exception|exit")
_KILLS = re.compile(r"kill|killpg|abort|raise_signal|pthread_kill")
_PICKS_DEVICE = re.compile(r"set_device|(CPU|CUDA|NPU|XPU|Custom)Place|cuda")
_DEVICE_NAME = re.compile(r"(cpu|gpu|cuda|npu|ascend)(:\d+)?", re.IGNORECASE)


def check_scripts(case: Case, oldest_python: tuple[int, int] | None) -> Iterator[FileError]:
    yield from _loose_symptoms(case)
    trees, dumps = {}, {}
    for name, path in case.files.items():
        if path.suffix == ".py" and path.is_file():
            try:
                tree = parse(path.read_bytes())
                problems = [*_too_new(path.read_bytes(), tree, oldest_python), *_unportable(tree)]
                problems += _faked_symptoms(tree, case.spec.symptoms)
                dumps[name] = ast.dump(tree)
                trees[name] = tree
            except (SyntaxError, ValueError) as error:
                problems = [(getattr(error, "lineno", None) or 1, f"{error.args[0]}; mend it")]
            except RecursionError:
                problems = [(1, f"{TOO_DEEP}; mend it")]
            yield from (FileError(path, line, problem) for line, problem in problems)
    broken, fixed = (dumps.get(f"{name}.py") for name in VARIANTS)
    if broken and broken == fixed and case.spec.broken == case.spec.fixed:
        problem = "the variants differ in nothing; put the fix here, or under `fixed:` in case.yaml"
        yield FileError(case.script("fixed"), 1, problem)
    if fixed and not any(map(_checks_a_value, ast.walk(trees["fixed.py"]))):
        yield FileError(
            case.script("fixed"), 1, "it checks nothing; assert that the result is right"
        )


def is_loose(symptom: Symptom) -> bool:
    if symptom.pattern:
        return any(patterns.search(symptom.pattern, each) for each in ("", *_UNRELATED_FAILURES))
    if text := symptom.message or symptom.prints:
        unrelated = any(text.lower() in each.lower() for each in _UNRELATED_FAILURES)
        return unrelated or len(text.encode()) < _SHORTEST_TEXT
    return bool(_COMMON_TYPES.fullmatch(symptom.raises or ""))


def _loose_symptoms(case: Case) -> Iterator[FileError]:
    for index, symptom in enumerate(case.spec.symptoms):
        if is_loose(symptom):
            problem = f"`{symptom.label}` is so loose that unrelated failures match"
            remedy = "quote words that only this error has"
            yield read_yaml(case.folder / CASE_FILE).error(
                ("symptoms", index), f"{problem}; {remedy}"
            )


def _too_new(
    source: bytes, tree: ast.AST, python: tuple[int, int] | None
) -> Iterator[tuple[int, str]]:
    if python is None:
        return
    remedy = "syntax too new for Python {}.{}; rewrite it, or limit the case with `only`".format(
        *python
    )
    try:
        ast.parse(source, feature_version=python)
    except SyntaxError as error:
        yield error.lineno or 1, remedy
        return
    for node in ast.walk(tree) if python < (3, 8) else ():
        # The parser lets f"{x=}" through, whatever the version.
        if isinstance(node, ast.JoinedStr):
            written = ast.get_source_segment(source_text(source), node) or ""
            if re.search(r"\{[^{}:]*[^=!<>{]=\s*[}:!]", written):
                yield node.lineno, remedy


def _unportable(tree: ast.AST) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            named = [
                each.value
                for each in node.keywords
                if each.arg in ("device", "device_target", "place")
            ]
            named += node.args if _called(node) in ("to", "move_to") else []
            in_words = any(
                _DEVICE_NAME.fullmatch(text) for each in named for text in _strings(each)
            )
            if in_words or _PICKS_DEVICE.fullmatch(_called(node)):
                yield node.lineno, "it names a device; remove that, since the harness selects one"
        elif isinstance(node, ast.Import | ast.ImportFrom):
            modules = (
                [node.module or ""]
                if isinstance(node, ast.ImportFrom)
                else [a.name for a in node.names]
            )
            if any(each.partition(".")[0] == "harness" for each in modules):
                yield node.lineno, "it imports the harness; a script must stand alone"


def _faked_symptoms(tree: ast.AST, symptoms: tuple[Symptom, ...]) -> Iterator[tuple[int, str]]:
    assigned = {
        target.id: node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign)
        for target in node.targets
        if isinstance(target, ast.Name)
    }
    for node in ast.walk(tree):
        if not isinstance(node, ast.Raise | ast.Assert | ast.Call):
            continue
        spoken = node.msg if isinstance(node, ast.Assert) else node
        if spoken is None or (isinstance(node, ast.Call) and not _SPEAKS.fullmatch(_called(node))):
            words = ""
        else:
            names = [each.id for each in ast.walk(spoken) if isinstance(each, ast.Name)]
            parts = [spoken, *(assigned[name] for name in names if name in assigned)]
            words = "".join(text for part in parts for text in _strings(part))
        if any(_produces(node, words, symptom) for symptom in symptoms):
            yield node.lineno, "the script produces the symptom itself; let the framework do that"


def _produces(node: ast.AST, words: str, symptom: Symptom) -> bool:
    if symptom.signal:
        return isinstance(node, ast.Call) and bool(_KILLS.fullmatch(_called(node)))
    if symptom.raises == "AssertionError":
        return False  # a wrong result can only be noticed by the script's own check
    if symptom.pattern:
        return bool(words and patterns.search(symptom.pattern, words))
    if text := symptom.message or symptom.prints:
        return text in words
    raised = ast.unparse(node.exc) if isinstance(node, ast.Raise) and node.exc else None
    return raised is not None and raised.partition("(")[0] == symptom.raises


def is_check(node: ast.AST) -> bool:
    """Whether it is an `assert`, a call such as `assert_allclose`, or an `if` that raises."""
    match node:
        case ast.Assert():
            return True
        case ast.If():
            return any(map(_raises, (*node.body, *node.orelse)))
        case ast.Expr(ast.Call() as call) | (ast.Call() as call):
            return _called(call).startswith("assert")
    return False


def _raises(node: ast.AST) -> bool:
    """Whether it holds a `raise` that no `if` of its own guards."""
    if isinstance(node, ast.If):
        return False
    return isinstance(node, ast.Raise) or any(map(_raises, ast.iter_child_nodes(node)))


def _checks_a_value(node: ast.AST) -> bool:
    """`assert True` is a check in form only."""
    if isinstance(node, ast.Assert):
        return any(isinstance(each, ast.Name) for each in ast.walk(node.test))
    return is_check(node)


def _called(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", None) or getattr(call.func, "id", ""))


def _strings(tree: ast.AST) -> Iterator[str]:
    if isinstance(tree, ast.Constant) and isinstance(tree.value, str):
        yield tree.value
    for child in ast.iter_child_nodes(tree):
        yield from _strings(child)
