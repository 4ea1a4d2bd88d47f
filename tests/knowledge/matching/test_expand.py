import pytest

from harness.knowledge.matching.expand import spellings


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        (r"(?i)^[Nn]ot\s+supports?$", ["not supports", "not support"]),
        (r"got \d+ of (a|bc)", ["got  ...  of a", "got  ...  of bc"]),
        (r"shape \[[\d, ]+\] is(?! not) bad", ["shape [ ... ] is bad"]),
        (r"(?x) no \s \u4e2d (?P<n>x){1} (?P=n)  # why (", ["no 中x ... "]),
        (r"a(?#note)?[]|)]b{", ["a b{", " b{"]),
    ],
)
def test_a_pattern_is_spelled_out(pattern, expected):
    assert spellings(pattern) == expected


def test_a_pattern_of_many_choices_stays_small():
    assert len(spellings("(ab|cd) " * 40)) <= 32
