"""A pasted error about a missing name gets the name's history."""

import tracemalloc

import harness
from harness.files.matrix import load_matrix
from harness.names.compact import page_names
from harness.names.index import Index
from harness.names.missing import missing_names
from harness.names.wording import describe

FRAME = 'Traceback (most recent call last):\n  File "/env/kit/nn.py", line 3, in f\n'
ELSEWHERE = FRAME.replace("kit", "other")
OLD_INIT = "    x = f(nn.Drop(keep=g(1)))\nTypeError: __init__() got an unexpected keyword argument"
ANSWERS = {
    "AttributeError: module 'kit.ops' has no attribute 'fresh'": "kit.ops.fresh added 2.0",
    "module ‘kit.ops‘ has no attribute ‘gone‘": "kit.ops.gone removed 1.0",
    "module kit.ops has no\nattribute gone": "kit.ops.gone removed 1.0",
    "cannot import name 'resize' from 'kit.ops' (/a/b.py)": "kit.ops.resize moved 1.0",
    "No module named 'kit.fluid.layers'": "kit.fluid.layers removed 1.0",
    "cannot import name 'other' from 'kit.batch'": "kit.batch.other in-none None",
    "'kit.nn.Tensor' object has no attribute 'tolist'": "",
    "No module named 'kit.F'": "kit.F in-none None",
    "partially initialized module 'kit' has no attribute 'nn'": "kit.nn in-all None",
    "module 'kit' has no attribute 'extra'": "kit.extra not-imported None",
    "module 'kit.nn' has no attribute 'Module'": "kit.nn.Module in-none None",
    "module 'kit.lazy' has no attribute 'x'": "kit.lazy.x unknown None",
    "'Tensor' object has no attribute 'tolist'": "kit.Tensor.tolist added 2.0",
    FRAME + "'Tensor' object has no attribute 'cuda'": "kit.Tensor.cuda in-none None",
    FRAME + "'Dense' object has no attribute 'bias'": "kit.nn.Dense.bias unknown None",
    "Drop.__init__() got an unexpected keyword argument 'p'": "kit.nn.Drop(p) added 2.0",
    FRAME + OLD_INIT + " 'keep'": "kit.nn.Drop(keep) removed 1.0",
    "'Tensor' object has no attribute 'cuda'": "",
    "torch: 'Tensor' object has no attribute 'tolist'": "",
    ELSEWHERE + "'Tensor' object has no attribute 'tolist'": "",
    FRAME + "'NoneType' object has no attribute 'shape'": "",
    FRAME + "mean() got an unexpected keyword argument 'of_my_own'": "",
    "module 'numpy' has no attribute 'int'": "",
}


def said(text):
    return "; ".join(
        f"{it.name} {it.change.value} {it.release}" for it in harness.match_names(text)
    )


def test_each_message_gets_its_answer_and_other_libraries_get_none(project):
    assert {text: said(text) for text in ANSWERS} == ANSWERS


def test_a_typo_gets_the_right_spelling_and_is_never_called_a_verified_fix(project):
    (answer,) = harness.match_names("cannot import name 'dense' from 'kit.nn'")
    text = describe(answer, "en", of_error=True)
    for part in ("typo", "kit.nn.Dense", "not a verified fix"):
        assert part in text


def test_a_large_log_in_chunks_takes_little_memory(project):
    def log():
        for step in range(100):
            yield f"'Mine{step}' object has no attribute 'x'\n" + "loss 0.25 at some step\n" * 1500
        yield from "No module named 'kit.fluid'"

    index = Index(load_matrix(project.matrix))
    index.releases("kit")
    tracemalloc.start()
    try:
        assert [each.name for each in missing_names(log(), index)] == ["kit.fluid"]
        assert tracemalloc.get_traced_memory()[1] < 1.5e6  # of 3.5 MB
    finally:
        tracemalloc.stop()


def test_the_page_s_tables_say_what_the_index_says(project):
    tables = page_names(Index(load_matrix(project.matrix)))["frameworks"]["kit"]
    assert tables["releases"] == ["1.0", "2.0"]
    assert tables["modules"]["+-"] == "kit.fluid kit.fluid.layers"
    assert tables["owners"]["kit.ops"] == {
        "-+": "fresh",
        "+-": "gone resize",
        "++": "total",
        "": "--",
    }
    assert tables["owners"]["kit.Tensor"]["-+"] == "tolist"
    assert tables["owners"]["kit.lazy"][""] == "??"
    assert tables["keywords"] == {"+-": "kit.nn.Drop(keep)", "-+": "kit.nn.Drop(p)"}
