import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.project.docstrings import code_blocks

PROGRAMS = st.lists(
    st.sampled_from(["x = f(1)", "for i in f(x):\n    g(i)", "g(1,\n  2)", "print(x)"]), min_size=1
).map(lambda statements: "\n".join(statements) + "\n")


def with_prompts(code, more, output):
    lines = code.splitlines()
    typed = (f"{more if line.startswith(' ') else '>>>'} {line}\n" for line in lines)
    return "".join(line + (output if "print" in line else "") for line in typed)


@settings(derandomize=True, max_examples=60)
@given(
    st.lists(PROGRAMS, min_size=1, max_size=3),
    st.sampled_from([None, "...", ">>>"]),
    st.sampled_from(["", "[1, 2]\n", "[[1]\n ...\n [2]]\n"]),
    st.integers(0, 8),
)
def test_each_block_gives_back_its_program(programs, more, output, indent):
    written = (with_prompts(code, more, output) if more else code for code in programs)
    blocks = (
        f".. code-block:: python\n    :name: a\n\n{textwrap.indent(text, '    ')}\nSee f(x).\n"
        for text in written
    )
    docstring = "Does f(x).\n\n" + textwrap.indent("".join(blocks), " " * indent)
    assert code_blocks(docstring) == programs


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.sampled_from([">>> ", "... ", ".. code-block:: python", "\n", " ", "f(", ")"])))
def test_any_text_is_read_without_an_error(pieces):
    assert all("(" in code for code in code_blocks("".join(pieces)))


def test_prompts_outside_a_block_are_one_example():
    docstring = "Examples:\n    >>> x = f()\n    3\n\n    Then:\n\n    >>> g(x)\n"
    assert code_blocks(docstring) == ["x = f()\ng(x)\n"]


@pytest.mark.parametrize("block", ["text\n\n    out = f(x)\n", "python\n\n    # f(x)\n"])
def test_formulas_and_comments_are_no_examples(block):
    assert code_blocks(f".. code-block:: {block}") == []


def test_a_statement_that_is_shown_to_raise_is_left_out():
    docstring = ">>> f(1)\n>>> f(\n...   2)\nTraceback (most recent call last):\nError\n>>> f(3)\n"
    assert code_blocks(docstring) == ["f(1)\nf(3)\n"]
