"""Fixtures of a project that has an index of names."""

import shutil

import drift
import kit
import pytest
import toy
from workspace import Workspace, edit, isolate, serving


@pytest.fixture(scope="session")
def indexed_project(tmp_path_factory):
    """Make a project on kit, with its index, and a case that is recorded on both releases."""
    index, cache, root = map(tmp_path_factory.mktemp, ("index", "cache", "project"))
    toy.publish(index)
    kit.publish(index)
    space = Workspace(root)
    space.matrix.write_text(kit.MATRIX)
    folder = space.case(
        broken="import kit\nassert kit.total([1, 2], skip=7) == 3\n",
        fixed="import kit\nassert kit.total([1, 2]) == 3\n",
        symptom="raises: AssertionError",
        extra="tags: [wrong-result]\nuses: ['kit.ops.total(skip)']\nzh: {fix: 改传列表。}\n",
    )
    edit(folder / "case.yaml", "framework: toy", "framework: kit")
    with pytest.MonkeyPatch.context() as monkeypatch, serving(index) as url:
        isolate(monkeypatch, url, cache)
        monkeypatch.chdir(root)
        space.repro("record", "--env", "all")
        space.repro("index")
    return root


@pytest.fixture
def project(space, indexed_project, index_folder, monkeypatch):
    """Enter a copy of the indexed project."""
    return _enter_copy(kit, indexed_project, space, index_folder, monkeypatch)


@pytest.fixture(scope="session")
def indexed_drift(tmp_path_factory):
    """Make a project on drift, with its index."""
    index, cache, root = map(tmp_path_factory.mktemp, ("index", "cache", "project"))
    drift.publish(index)
    space = Workspace(root)
    space.matrix.write_text(drift.MATRIX)
    with pytest.MonkeyPatch.context() as monkeypatch, serving(index) as url:
        isolate(monkeypatch, url, cache)
        monkeypatch.chdir(root)
        space.repro("index")
    return root


@pytest.fixture
def drifting(space, indexed_drift, index_folder, monkeypatch):
    """Enter a copy of the project on drift."""
    return _enter_copy(drift, indexed_drift, space, index_folder, monkeypatch)


def _enter_copy(framework, root, space, index_folder, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    framework.publish(index_folder)
    shutil.copytree(root, space.root, dirs_exist_ok=True)
    return space
