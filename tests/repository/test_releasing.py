"""How the project itself is versioned, and how its pull requests are checked."""

import json
import shutil
import subprocess
import sys

import pytest
from checkout import CHECKOUT
from packaging.version import Version

import harness


def output(*command, folder):
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


@pytest.mark.slow
def test_each_commit_has_a_higher_version_and_every_kind_of_tree_has_one(tmp_path):
    def version(folder):
        return Version(output(sys.executable, "-m", "hatchling", "version", folder=folder))

    def git(*arguments):
        output("git", "-c", "user.name=t", "-c", "user.email=t@invalid", *arguments, folder=tree)

    tree = tmp_path / "tree"
    tree.mkdir()
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(CHECKOUT / name, tree)
    versions = [Version("0.1.0"), version(tree)]
    git("init")
    git("add", "--all")
    for _ in range(2):
        git("commit", "--allow-empty", "--no-gpg-sign", "-m", "Change")
        versions.append(version(tree))
    public = [Version(number.public) for number in versions]
    assert public == sorted(set(public))
    git("worktree", "add", tmp_path / "worktree")
    assert version(tmp_path / "worktree") == versions[-1]
    git("clone", "--depth=1", tree.as_uri(), tmp_path / "shallow")
    assert version(tmp_path / "shallow") > versions[0]


def test_the_jobs_of_a_pull_request_audit_each_case_where_one_whole_audit_would(space):
    space.case("old")
    space.case("always", broken="raise TypeError('toy cannot total a set')\n")
    space.repro("record", "--env=all")
    space.case("unrecorded")
    jobs = json.loads(output(sys.executable, CHECKOUT / "tools/ci_jobs.py", folder=space.root))
    split = {job["env"]: job["audit"] for job in jobs}
    assert split == {"toy-1.0": "repros/old", "toy-2.0": "repros/always"}
    whole = (entry for entry in harness.audit() if entry.target)
    assert split == {str(entry.target.env): entry.case.replace("toy", "repros") for entry in whole}
