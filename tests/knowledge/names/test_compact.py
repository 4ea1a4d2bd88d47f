from harness.knowledge.names.compact import name_tables
from harness.knowledge.names.index import Index
from harness.project.matrix import load_matrix


def test_the_page_s_tables_say_what_the_index_says(project):
    tables = name_tables(Index(load_matrix(project.matrix)).releases("kit"))
    assert tables["releases"] == ["1.0", "2.0"]
    assert tables["modules"]["+-"] == "kit.fluid kit.fluid.layers"
    assert tables["owners"]["kit.ops"] == {
        "-+": "fresh",
        "+-": "gone resize",
        "++": "total",
        "": "--",
    }
    assert tables["classes"]["Tensor"][0]["members"]["-+"] == "tolist"
    assert tables["owners"]["kit.lazy"][""] == "??"
    assert "kit.extra" in tables["late"]
    assert tables["keywords"] == {
        "Drop(keep)": {"kit.nn.Drop(keep)": "+-"},
        "Drop(p)": {"kit.nn.Drop(p)": "-+"},
    }
