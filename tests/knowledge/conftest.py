import shutil

import kit
import pytest


@pytest.fixture(scope="session")
def built(index_folder, tmp_path_factory):
    """Where the first test that needs the indexed project leaves it for the others."""
    kit.publish(index_folder)
    return tmp_path_factory.mktemp("indexed") / "project"


@pytest.fixture
def project(space, built, monkeypatch):
    """A project on kit, with its index, and a case that is recorded on both releases."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    if built.exists():
        shutil.copytree(built, space.root, dirs_exist_ok=True)
        return space
    space.matrix.write_text(kit.MATRIX)
    folder = space.case(
        broken="import kit\nassert kit.total([1, 2], skip=7) == 3\n",
        fixed="import kit\nassert kit.total([1, 2]) == 3\n",
        symptom="raises: AssertionError",
        extra="tags: [wrong-result]\nuses: ['kit.ops.total(skip)']\nzh: {fix: 改传列表。}\n",
    )
    spec = folder / "case.yaml"
    spec.write_text(spec.read_text("utf-8").replace("framework: toy", "framework: kit"), "utf-8")
    space.repro("record", "--env", "all")
    space.repro("index")
    shutil.copytree(space.root, built)
    return space
