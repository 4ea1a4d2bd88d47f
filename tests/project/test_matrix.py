"""A matrix as people type it gives the clean result, or a message with the line."""

import pytest
import toy
from workspace import Workspace

from harness import EnvKey
from harness.common.errors import HarnessError
from harness.project.matrix import load_matrix


@pytest.fixture
def project(tmp_path):
    return Workspace(tmp_path)


def test_spellings_of_a_matrix(project):
    project.matrix.write_text(
        "frameworks:\n  MindSpore:\n    python: 3.10\n    releases: [v2.10, 2.9]\n"
    )
    matrix = load_matrix(project.matrix)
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
def test_mistakes_in_a_matrix(project, addition, words):
    project.matrix.write_text(toy.MATRIX + addition)
    with pytest.raises(HarnessError, match=words):
        load_matrix(project.matrix)
