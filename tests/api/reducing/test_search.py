"""The search for a smaller script, on plain Python in this process."""

import ast
import traceback

import pytest

from harness.api.reducing.search import Search, Version


def searched(code):
    def ending(code):
        try:
            exec(compile(code, "script", "exec"), {"__name__": "__main__"})
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            return repr(error), [frame.lineno for frame in frames if frame.filename == "script"]
        return None, []

    def fails(code):
        error, lines = ending(code)
        return lines if error == wanted else None

    wanted, path = ending(code)
    search = Search(Version(ast.parse(code), code, tuple(path)), fails, cautious=False)
    search.run()
    return search.best.code


@pytest.mark.parametrize(
    "code",
    [
        "import argparse\np = argparse.ArgumentParser()\np.add_argument('--a-b', default='x')\n"
        "args = p.parse_args([])\nint(args.a_b)",
        "config = {'a': 1, 'b': 'x'}\nint(config['b'])",
        "class C:\n    a = 1\n    b = 'x'\nc = C()\nint(c.b)",
        "def f(a, b='x', c=2):\n    return int(b) + a\nprint(f(1, c=3))",
        "for n, word in enumerate(['1', 'x']):\n    if n < 5:\n        int(word)",
        "import os\ntry:\n    with open(os.devnull) as f:\n        int('x')\nfinally:\n    a = 1",
        "a, b = 1, 'x'\nwhile a:\n    int(b, base=10)",
    ],
)
def test_what_surrounds_a_failure_is_dissolved(code):
    assert searched(code) == "int('x')\n"


def test_the_same_words_from_another_statement_do_not_count():
    # Without the third line, the fourth would fail just as the last does.
    code = "import math\nx = -1\nx = 1\ny = math.sqrt(x)\nmath.log(y - 1)\n"
    assert searched(code).endswith("math.log(math.sqrt(1) - 1)\n")
