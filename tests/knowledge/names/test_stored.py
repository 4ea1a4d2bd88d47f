from pathlib import Path

import pytest

import harness
from harness.execution.envs.environments import Environments
from harness.knowledge.indexing.stale import stale_names
from harness.knowledge.names.index import Index
from harness.knowledge.names.stored import stored_tables
from harness.knowledge.names.table import encode
from harness.project.matrix import load_matrix


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_text("0 AAAA")])
def test_stale_tables_are_unused_and_come_back_without_a_walk(project, damage):
    index, file = Index(load_matrix(project.matrix)), project.root / "names/kit.page"
    good = stored_tables(index, "kit")
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert good
    assert stored_tables(index, "kit") == good
    damage(file)
    assert stored_tables(index, "kit") is None
    (problem,) = stale_names(Environments(load_matrix(project.matrix)))
    assert "report's part of the index" in str(problem)
    assert [entry.walked for entry in harness.index()] == [False, False]
    assert stored_tables(index, "kit") == good
    (project.root / "names/kit.xz").write_bytes(encode({}))
    assert stored_tables(index, "kit") is None
