"""What a script imports, binds and needs."""

import ast

import pytest

from harness.common import paths
from harness.project.matrix import load_matrix
from harness.project.source.names import defined, frameworks_of, imports, undefined


def test_imports_are_found_in_code_and_not_in_text():
    code = (
        "import a.b as c, d\nfrom e.f import g\nfrom . import h\n'import i'\n# import j\n"
        "def k():\n    import l; importlib.import_module('m.n')\n"
    )
    assert imports(code) == {"a", "d", "e", "l", "m"}


def test_a_companion_names_the_framework_only_where_none_is_imported():
    matrix = load_matrix(paths.SHIPPED / "matrix.yaml")
    matrix = matrix.with_framework("paddle", companions={"paddle-extra": "extra.tools"})
    assert frameworks_of("import extra", matrix) == ["paddle"]
    assert frameworks_of("import extra, mindspore.nn", matrix) == ["mindspore"]
    assert sorted(frameworks_of("import paddle, mindspore", matrix)) == ["mindspore", "paddle"]
    assert frameworks_of("import numpy", matrix) == []


def test_every_way_to_bind_a_name_counts():
    tree = ast.parse(
        "import a.b, c as d\nclass E:\n    def f(g): h = 1\ntry: pass\nexcept OSError as i: j.k = 1"
    )
    assert defined(tree) == {"a", "d", "E", "f", "g", "h", "i"}
    assert defined(tree, ast.alias) == {"a", "d"}


@pytest.mark.parametrize(
    ("code", "needed"),
    [
        ("import a.b\nprint(a, b, __file__)", {"b"}),
        ("def f(): return late\nlate = 1", set()),
        ("def f(np): return np\nnp.ones(1)", {"np"}),
        ("def f():\n    global n\n    n = 1\nprint(n)", set()),
        ("class C:\n    size = 1\n    def f(self): return [size * n for n in ns]", {"size", "ns"}),
    ],
)
def test_a_name_is_needed_unless_a_scope_that_sees_it_binds_it(code, needed):
    assert undefined(code) == needed
