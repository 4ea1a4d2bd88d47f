"""Calls, checks and messages are recognised under any alias."""

import ast

import pytest

from harness.project.source.analysis import Analysis


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("import kit.ops as P\nP.total(1)", [2]),
        ("from kit.ops import total as add_up\nadd_up(1)", [2]),
        ("import kit\nadd_up = kit.ops.total\nadd_up(1)", [3]),
        ("from kit.ops import total as f\ndef g(f):\n    f(1)\nf(1)", [4]),
        ("import kit\nlayer = kit.ops.total()\nlayer(1)", [2]),
        ("from kit.ops import subtotal\nsubtotal(1)", []),
        ("unknown.ops.total(1)", [1]),
    ],
)
def test_a_call_is_found_under_any_alias_and_under_no_other_name(code, lines):
    assert [call.lineno for call in Analysis(ast.parse(code)).calls("ops.total")] == lines


@pytest.mark.parametrize(
    ("code", "is_check"),
    [
        ("assert x", True),
        ("self.assertEqual(x, 1)", True),
        ("from numpy.testing import assert_equal as same\nsame(x, 1)", True),
        ("from numpy import allclose as same\nsame(x, 1)", False),
        ("if x != 1: raise ValueError", True),
        ("if x == 1: pass\nelse: raise ValueError", True),
        ("if x:\n    if y: raise ValueError", False),
        ("raise ValueError", False),
    ],
)
def test_what_counts_as_a_check(code, is_check):
    tree = ast.parse(code)
    assert Analysis(tree).is_check(tree.body[-1]) == is_check


@pytest.mark.parametrize(
    "statement", ["assert x == 'a', f'bad {what}'", "raise E('bad ' + what)", "print('bad ', what)"]
)
def test_a_message_includes_the_text_of_its_variables(statement):
    tree = ast.parse(f"what = 'sum'\n{statement}")
    assert Analysis(tree).message(tree.body[-1]) == ["bad ", "sum"]
