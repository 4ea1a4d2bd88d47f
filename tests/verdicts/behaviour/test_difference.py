import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.verdicts.behaviour.difference import agree, first_difference
from harness.verdicts.behaviour.trace import ExampleFailure, Step, Tensor, Trace


def trace(*steps, dtype="float32", failure=None):
    tensors = (Tensor("tensor", "{}", [len(numbers)], dtype, numbers) for numbers in steps)
    return Trace({f"{n}.1": Step(f"f{n}", (t,)) for n, t in enumerate(tensors)}, failure)


@settings(derandomize=True)
@given(st.lists(st.floats(), max_size=8), st.sampled_from(["float16", "float64", "int64"]))
def test_equal_numbers_never_differ(numbers, dtype):
    copied = [float(repr(number)) for number in numbers]
    assert first_difference(trace(numbers, dtype=dtype), trace(copied, dtype=dtype)) is None


@pytest.mark.parametrize(
    ("dtype", "old", "new", "differs"),
    [
        ("float16", [1.0], [1.002], False),
        ("float32", [1.0], [1.002], True),
        ("float32", [1.0], [1.00001], False),
        ("float64", [1.0], [1.00001], True),
        ("float32", [100.0, 0.0], [100.0, 1e-5], False),
        ("float32", [math.inf, 1.0], [math.inf, 2.0], True),
        ("float32", [1.0], [math.nan], True),
        ("int64", [10**17], [10**17 + 1], True),
    ],
)
def test_the_tolerance_depends_on_the_dtype(dtype, old, new, differs):
    assert bool(first_difference(trace(old, dtype=dtype), trace(new, dtype=dtype))) == differs


def test_the_first_call_that_differs_is_named_and_not_what_it_feeds():
    new = trace([1.0], [5.0], failure=ExampleFailure("raises", "ValueError", name="f2"))
    difference = first_difference(trace([1.0], [2.0], [3.0]), new)
    assert (difference.effect, difference.name, difference.after) == ("value", "f1", "[5]")


def test_after_a_random_call_only_dtypes_and_the_ending_count():
    old, new = trace([1.0], [2.0]), trace([3.0], [4.0, 5.0])
    assert first_difference(old, new, "0.1") is None
    failing = trace([3.0], failure=ExampleFailure("crashes", "SIGSEGV"))
    assert first_difference(old, failing, "0.1").effect == "crashes"


def test_the_excerpt_shows_the_number_that_differs():
    difference = first_difference(trace([0.0] * 20), trace([0.0] * 9 + [7.0] + [0.0] * 10))
    assert difference.after == "[..., 7, 0, 0, 0, ...]"


def test_a_run_that_never_reached_the_call_does_not_agree():
    old = trace([1.0])
    assert not agree(old, trace(), first_difference(old, trace([2.0])))
