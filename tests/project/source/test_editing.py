"""An edited copy is valid code, whose statements keep their original lines."""

import ast

from hypothesis import given, settings
from hypothesis import strategies as st

from harness.project.source.editing import edited, original_lines, render
from harness.project.source.tree import statements

CODE = """\
import a, b

@wrap
def f(x):
    for n in x:
        if n:
            first(n)
        else:
            second(n)
try:
    third()
except OSError:
    fourth()
"""


@settings(derandomize=True, database=None, deadline=None, max_examples=50)
@given(st.sets(st.integers(1, 13)))
def test_deleting_any_statements_leaves_code_that_knows_its_lines(deleted):
    tree = ast.parse(CODE)
    copy = edited(tree, {node: [] for node in statements(tree) if node.lineno in deleted})
    code = render(copy)
    lines = original_lines(copy, code)
    assert deleted.isdisjoint(set(lines.values()))
    for number, text in enumerate(code.split("\n"), 1):
        if text.endswith(")"):
            assert text == CODE.split("\n")[lines[number] - 1]
    assert ast.dump(tree) == ast.dump(ast.parse(CODE))
