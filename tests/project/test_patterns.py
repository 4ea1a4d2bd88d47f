"""A symptom's pattern means what it means to Python's `re`."""

import re
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.knowledge.matching.expand import spellings
from harness.project.patterns import checked_pattern, search

PIECES = [*"abse{}[]()|*+?,1^:<=# ", "{s}", "{e<=1}", "{1,2}", "[:alpha:]", r"\{", r"\d", r"\\"]


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        ("bad {s} value", "bad {s} value"),
        ("got {e<=1}", "got {e<=1}"),
        (r"(\d+, )+\d+", "1, 22, 3"),
        (r"(.|\s)*", "a\nb"),
        ("[[:alpha:]]", ":]"),
        (r"\N{DIGIT ONE}{2}", "11"),
        ("(?x) a {d} # a [ and a \\p\n b]", "a{d}b]"),
    ],
)
def test_a_pattern_is_accepted_and_matches_its_text(pattern, text):
    assert search(checked_pattern(pattern), text) == (0, len(text))


@pytest.mark.parametrize(
    ("pattern", "said"),
    [
        ("(a", "bad regular expression"),
        ("[a", "bad regular expression"),
        ("a)", "bad regular expression"),
        (r"\p{L}", r"bad escape \\p"),
        (r"C:\models", r"bad escape \\m"),
        ("(" * 499 + ")" * 499, "nested too deeply"),
        ("((a{1000}){1000}){1000}", "limit of 100,000 repeats"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_pattern_is_refused_with_its_cause(pattern, said):
    with pytest.raises(ValueError, match=said):
        checked_pattern(pattern)


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=7).map("".join), st.text("abse{}[]:1, "))
def test_a_pattern_finds_what_re_finds(pattern, text):
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about `[[`
            compiled = re.compile(pattern)
    except re.error:
        return
    assert spellings(checked_pattern(pattern))
    for sample in (text, pattern):
        found = compiled.search(sample)
        assert search(pattern, sample) == (found and found.span())
