"""Files as people type them give the clean file's result, or a message with the line."""

import pytest
import toy

from harness import EnvKey
from harness.common import paths
from harness.common.errors import HarnessError
from harness.project.corpus import Corpus, load_cases
from harness.project.matrix import load_matrix
from harness.project.records import RecordStore

CLEAN = toy.CASE.replace("toy", "paddle") + 'reported: {version: "3.10", device: [gpu, ascend]}\n'


def load(space, content):
    folder = space.case()
    (folder / "case.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return Corpus(load_matrix(paths.SHIPPED / "matrix.yaml")).load(folder).spec


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        f"# 这是一行注释\n{CLEAN}".encode("gbk"),
        f"---\n# 注释\n{CLEAN}tags:\nonly:\n",
        CLEAN.replace('"3.10"', "3.10"),
        CLEAN.replace('"3.10"', "v3.10"),
        CLEAN.replace("gpu, ascend", "GPU, Ascend"),
        CLEAN.replace("gpu, ascend", "ＧＰＵ, NPU"),
        CLEAN.replace("paddle\n", "PaddlePaddle\n"),
    ],
    ids=range(10),
)
def test_spellings_of_a_case(space, typed):
    assert load(space, typed) == load(space, CLEAN)


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (CLEAN + "title: again\n", 10, "already set on line 1"),
        (CLEAN + "timout: 5\n", 10, "did you mean `timeout`"),
        (CLEAN.replace("message", "mesage"), 8, "did you mean `message`"),
        (CLEAN.replace("    message", "\tmessage"), 8, "spaces, not tabs"),
        (CLEAN.replace("message: cannot", "pattern: (cannot"), 8, "bad regular expression"),
        (CLEAN.replace("message: cannot", "prints: cannot"), 7, "exactly one of"),
        (CLEAN.replace("It checks", "Error: it checks"), 4, "quotes"),
        (CLEAN.replace("It checks", "'It checks"), 4, "quotes"),
        (CLEAN.replace("cause: It checks the type.\n", ""), 1, "`cause` is missing"),
        (CLEAN.replace("ascend", "tpu"), 9, "known devices: cpu, gpu, ascend"),
        (CLEAN.replace("paddle\n", "torch\n"), 2, "known frameworks: mindspore, paddle"),
        (CLEAN + "needs: [nothing]\n", 10, "known ones: visualdl"),
        (CLEAN + "fixed: {packages: ['--index-url x']}\n", 10, "not a requirement"),
        (CLEAN + "only: {versions: newer, reason: x}\n", 10, "not a version range"),
        (CLEAN + "timeout: -1\n", 10, "greater than 0"),
        (CLEAN + "tags: " + "[" * 100_000, 10, "limit of 20 levels"),
        (CLEAN + "tags: [a\0]", 10, "control character"),
        ("", 1, "is empty"),
        ("- a list\n", 1, "key: value"),
    ],
    ids=lambda value: value if isinstance(value, str) and 0 < len(value) < 40 else "",
)
def test_a_mistake_names_the_file_line_and_remedy(space, content, line, words):
    with pytest.raises(HarnessError) as caught:
        load(space, content)
    assert f"case.yaml:{line}: " in str(caught.value)
    assert words in str(caught.value)


def test_a_damaged_character_is_refused_and_not_replaced(space):
    with pytest.raises(HarnessError, match=r"case\.yaml: is not UTF-8, GBK or UTF-16"):
        load(space, f"{CLEAN}tags: [错误".encode() + b"\xff]")


def test_size_limits(space):
    with pytest.raises(HarnessError, match="limit of 1,000,000 bytes"):
        load(space, CLEAN + "#" * 1_000_000)
    doubling = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    with pytest.raises(HarnessError, match="limit of 100,000 values"):
        load(space, doubling)


def test_spellings_of_a_matrix(space):
    space.matrix.write_text(
        "frameworks:\n  MindSpore:\n    python: 3.10\n    releases: [v2.10, 2.9]\n"
    )
    matrix = load_matrix(space.matrix)
    assert matrix.frameworks["mindspore"].versions == ["2.9", "2.10"]
    assert matrix.build(EnvKey("mindspore", "2.10")).python == "3.10"
    assert "ascend" in matrix.frameworks["mindspore"].backends


@pytest.mark.parametrize(
    ("addition", "words"),
    [
        ("      3.0: {pyton: 3.9}\n", "matrix.yaml:16: unknown key `pyton`; did you mean `python`"),
        ("      3.0: {libraries: [cuda]}\n", "matrix.yaml:16: unknown library 'cuda'"),
        ("      newest:\n", "matrix.yaml:16: .*not a version"),
        ("      v2.0.0:\n", "are the same release"),
        ("format: 2\n", "matrix.yaml:16: .*upgrade"),
    ],
)
def test_mistakes_in_a_matrix(space, addition, words):
    space.matrix.write_text(toy.MATRIX + addition)
    with pytest.raises(HarnessError, match=words):
        load_matrix(space.matrix)


def test_a_duplicate_id_is_an_error_that_spares_the_first(space):
    space.case("a/total")
    space.case("b/total")
    cases, problems = load_cases([space.root], load_matrix(space.matrix))
    assert [case.id for case in cases] == ["toy/total"]
    assert "duplicate id toy/total" in str(problems[0])


def test_line_endings_and_prose_do_not_age_a_record(space):
    before = space.cell(space.case()).case.fingerprint
    crlf = space.case(broken=toy.BROKEN.replace("\n", "\r\n"), extra="tags: [x]\n")
    assert space.cell(crlf).case.fingerprint == before
    assert space.cell(space.case(broken=toy.BROKEN + "pass\n")).case.fingerprint != before


def test_a_damaged_record_is_named_and_not_overwritten(space):
    folder = space.case()
    (folder / "recorded.yaml").write_text("<<<<<<< HEAD\ncells: []\n")
    assert "recorded.yaml:" in space.record(folder).reason
    assert (folder / "recorded.yaml").read_text().startswith("<<<<<<<")


def test_site_records_lie_over_the_shipped_ones(space, tmp_path):
    folder = space.case()
    space.record(folder, "1.0")
    beside = (folder / "recorded.yaml").read_text()
    space.repro("record", folder, "--records", tmp_path / "site")
    assert (folder / "recorded.yaml").read_text() == beside
    records = RecordStore(tmp_path / "site").read(space.cell(folder).case)
    assert [str(each.env) for each in records] == ["toy-1.0", "toy-2.0"]
