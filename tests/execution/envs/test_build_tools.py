"""A source archive's build tools are found wherever it declares them."""

import shutil

import pytest

from harness.common.errors import Blocked
from harness.execution.envs.build_tools import build_requirements

DEFAULT = ("setuptools>=40.8.0", "wheel")


def archive(tmp_path, files, kind="gztar"):
    (folder := tmp_path / "util-1.0").mkdir()
    for name, text in files.items():
        (folder / name).write_text(text)
    return tmp_path / shutil.make_archive(tmp_path / "util", kind, tmp_path, folder.name)


@pytest.mark.parametrize("kind", ["gztar", "zip"])
@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"setup.py": "setup(setup_requires=['scm', 'a>=1'])"}, (*DEFAULT, "scm", "a>=1")),
        ({"setup.py": "setup(setup_requires='scm')"}, (*DEFAULT, "scm")),
        ({"setup.py": "setup(setup_requires=computed())"}, DEFAULT),
        ({"setup.py": "print 'old'"}, DEFAULT),
        (
            {"setup.cfg": "[options]\nsetup_requires =\n  scm # why\n  b<2"},
            (*DEFAULT, "scm", "b<2"),
        ),
        (
            {
                "pyproject.toml": "[build-system]\nrequires = ['flit_core']",
                "setup.py": "setup(setup_requires=['unused'])",
            },
            ("flit_core",),
        ),
    ],
)
def test_declared_tools_are_found(tmp_path, kind, files, expected):
    assert build_requirements(archive(tmp_path, files, kind)) == expected


def test_a_damaged_declaration_names_its_archive(tmp_path):
    with pytest.raises(Blocked, match=r"what builds util\.tar\.gz"):
        build_requirements(archive(tmp_path, {"pyproject.toml": "["}))
