"""A signature is read back from an index as the walker saw it."""

import ast
import inspect
from inspect import Parameter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.execution.launcher import facts
from harness.execution.launcher.defaults import default_text
from harness.execution.launcher.signatures import method_signature, signature
from harness.knowledge.names.defaults import is_changed
from harness.knowledge.names.signatures import Default, Signature
from harness.knowledge.names.table import Origin, Table

TEXTS = st.text(st.sampled_from(" \t\n,=|%?*:()'\"\\a中"), max_size=4)
SCALARS = st.none() | st.booleans() | st.integers(-999, 999) | st.floats(-9, 9, width=16) | TEXTS
VALUES = st.one_of(
    SCALARS,
    st.lists(SCALARS, max_size=3),
    st.lists(SCALARS, max_size=3).map(tuple),
    st.dictionaries(TEXTS, SCALARS, max_size=2),
    st.sets(TEXTS, max_size=3),
)


def stored(text):
    table = Table.of({Origin("1", ("a",), "", facts.VERSION): {"a:f": {facts.SIGNATURE: text}}})
    return Signature.parse(table.node("a:f", 0)[facts.SIGNATURE])


@given(st.integers(0, 2), *[st.lists(VALUES, max_size=3)] * 2, st.booleans(), st.booleans())
def test_names_and_defaults_survive_the_index(required, optional, by_keyword, has_rest, has_more):
    positional = [f"p{number}" for number in range(required + len(optional))]
    keywords = {f"k{number}": value for number, value in enumerate(by_keyword)}
    parameters = [
        *(Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in positional),
        *[Parameter("rest", Parameter.VAR_POSITIONAL)] * has_rest,
        *(Parameter(name, Parameter.KEYWORD_ONLY) for name in keywords),
        *[Parameter("more", Parameter.VAR_KEYWORD)] * has_more,
    ]
    scope = {}
    exec(f"def f{inspect.Signature(parameters)}: pass", scope)
    scope["f"].__defaults__, scope["f"].__kwdefaults__ = tuple(optional), keywords
    read = stored(signature(scope["f"], "a"))
    assert (read.positional, read.keyword_only) == (tuple(positional), tuple(keywords))
    values = {name: ast.literal_eval(default.text) for name, default in read.defaults.items()}
    assert values == dict(zip(positional[required:], optional, strict=True)) | keywords


@given(VALUES, VALUES)
def test_a_change_is_one_in_both_directions_and_equal_values_are_none(one, other):
    first, second = (Default(default_text(value, "a")) for value in (one, other))
    assert is_changed(first, second) == is_changed(second, first)
    assert not is_changed(first, first)
    assert one != other or not is_changed(first, second)


@pytest.mark.parametrize(
    ("before", "after", "changed"),
    [
        ("'float32'", "VarType.FP32", False),
        ("'float32'", "paddle.float64", True),
        ("a.fluid.ReLU", "a.base.ReLU", False),
        ("(int, a.B)", "(int, a.B, a.C)", False),
        ("inf", "-inf", True),
        ("[1, 1]", "[1, 1, 1]", True),
        ("0", "None", True),
        ("True", "None", True),
    ],
)
def test_what_counts_as_another_default(before, after, changed):
    assert is_changed(Default(before), Default(after)) is changed


def test_none_for_a_seed_that_meant_no_seed_is_no_change():
    changed = [is_changed(Default(old), Default("None"), "seed") for old in ("0", "-1", "42")]
    assert changed == [False, False, True]


def test_only_a_plain_method_takes_its_instance_first():
    def function(first, second=1):
        pass

    members = (function, classmethod(function), staticmethod(function), property(function))
    assert [method_signature(member, "a") for member in members] == [
        "(:self,second=1)",
        "(second=1)",
        "(first,second=1)",
        None,
    ]
