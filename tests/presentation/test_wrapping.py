from hypothesis import given
from hypothesis import strategies as st

from harness.presentation.wrapping import aligned, wrapped


def test_chinese_wraps_by_width_and_keeps_names_and_punctuation_together():
    lines = wrapped("静态图模式，调用 paddle.jit.save（导出）失败", columns=10)
    assert lines == ["静态图模", "式，调用", "paddle.jit.save", "（导出）失", "败"]


def test_an_address_or_an_option_is_not_broken_in_either_language():
    whole = ["https://example.org/a-b/c?d=e", "--extra-index-url"]
    for word in ("see", "见"):
        assert wrapped(" ".join([word, *whole]), columns=8) == [word, *whole]


def test_texts_start_in_one_column_whatever_the_width_of_their_labels():
    facts = [("Cause", "a"), ("Empty", ""), ("原因", "b " * 44)]
    assert aligned(facts) == [
        "  Cause        a",
        "  原因         " + " ".join("b" * 43),
        "               b",
    ]


@given(st.text("ab/ 图，（）“”\n"))
def test_wrapping_loses_nothing(text):
    assert "".join("".join(wrapped(text, columns=6)).split()) == "".join(text.split())
