"""Files as people type them give the clean file's result, or a message with the line."""

import pytest
import toy
from workspace import Workspace

from harness.common import paths
from harness.common.errors import HarnessError
from harness.project.corpus import Corpus
from harness.project.matrix import load_matrix

CLEAN = toy.CASE.replace("toy", "paddle") + 'reported: {version: "3.10", device: [gpu, ascend]}\n'


@pytest.fixture
def project(tmp_path):
    return Workspace(tmp_path)


def load(project, content):
    folder = project.case()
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
def test_spellings_of_a_case(project, typed):
    assert load(project, typed) == load(project, CLEAN)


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
def test_a_mistake_names_the_file_line_and_remedy(project, content, line, words):
    with pytest.raises(HarnessError) as caught:
        load(project, content)
    assert f"case.yaml:{line}: " in str(caught.value)
    assert words in str(caught.value)


def test_a_damaged_character_is_refused_and_not_replaced(project):
    with pytest.raises(HarnessError, match=r"case\.yaml: is not UTF-8, GBK or UTF-16"):
        load(project, f"{CLEAN}tags: [错误".encode() + b"\xff]")


def test_size_limits(project):
    with pytest.raises(HarnessError, match="limit of 1,000,000 bytes"):
        load(project, CLEAN + "#" * 1_000_000)
    doubling = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    with pytest.raises(HarnessError, match="limit of 100,000 values"):
        load(project, doubling)
