"""Changed defaults and moved parameters are reported once each, and nothing else is."""

from contextlib import closing

from harness.common import paths
from harness.common.keys import EnvKey, Target
from harness.execution.executor.runner import ScriptRunner
from harness.knowledge.indexing.build import walk_target
from harness.knowledge.names.index import Index
from harness.knowledge.names.signature_changes import (
    MovedParameters,
    changed_defaults,
    moved_parameters,
)
from harness.knowledge.names.signatures import Default, signature_of
from harness.project.matrix import load_matrix
from harness.project.options import Options
from harness.verdicts.behaviour.change import Effect

LASTING = [
    ("drift.export", "form", "'AIR'", "required"),
    ("drift.mean", "axis", "0", "-1"),
    ("drift.mean", "keep", "False", "True"),
    ("drift.nn.Dense", "bias", "True", "False"),
    ("drift.nn.Layer.load", "strict", "True", "False"),
    ("drift.nn.Layer.make", "fill", "0", "1"),
    ("drift.sunk", "axis", "0", "1"),
    ("drift.top", "axis", "0", "None"),
    ("drift.uniform", "low", "-1.0", "0"),
]
MOVED = [MovedParameters("drift.drop", ("x", "p", "axis"), ("x", "p", "inplace", "axis"))]


def rows(before, after):
    changes = changed_defaults("drift", before, after)
    assert {(change.change, change.blame) for change in changes} <= {(Effect.DEFAULT, "drift")}
    return [(change.name, change.parameter, change.before, change.after) for change in changes]


def releases(project):
    return Index(load_matrix(project.matrix)).releases("drift")


def test_each_real_change_is_listed_once_and_one_that_was_undone_is_not(drifting):
    first, second, third = releases(drifting)
    assert rows(first, second) == sorted([*LASTING, ("drift.undone", "k", "1", "2")])
    assert rows(second, third) == [("drift.undone", "k", "2", "1")]
    assert rows(first, third) == LASTING
    assert moved_parameters(first, third) == MOVED
    assert moved_parameters(second, third) == []


def test_a_downgrade_has_the_opposite_changes(drifting):
    first, _, third = releases(drifting)
    assert rows(third, first) == [(name, p, new, old) for name, p, old, new in LASTING[1:]]


def test_a_default_that_depends_on_the_run_or_the_machine_is_unknown(drifting):
    defaults = signature_of(releases(drifting)[0], "drift.unstable").defaults
    assert defaults == dict.fromkeys("abcde") | {"f": Default("{'a', 'b'}")}


def test_a_walk_that_is_not_stored_compares_like_an_indexed_one(drifting):
    first, _, third = releases(drifting)
    stored = (drifting.root / "names/drift.xz").read_bytes()
    with (
        closing(drifting.environments()) as environments,
        closing(ScriptRunner(environments, Options())) as runner,
    ):
        walked = walk_target(runner, Target(EnvKey("drift", "3.0")))
    assert (rows(first, walked), moved_parameters(first, walked)) == (LASTING, MOVED)
    assert walked.table.nodes(0) == third.table.nodes(third.position)
    assert (drifting.root / "names/drift.xz").read_bytes() == stored


def test_the_shipped_index_has_the_changes_of_real_releases():
    index = Index(load_matrix(paths.SHIPPED / "matrix.yaml"))
    old, new = (index.release("paddle", version) for version in ("3.2.2", "3.3.1"))
    assert [(c.name, c.before, c.after) for c in changed_defaults("paddle", old, new)] == [
        ("paddle.Tensor.uniform_", "-1.0", "0"),
        ("paddle.uniform", "-1.0", "0"),
    ]
    assert "paddle.nn.Dropout" in [moved.name for moved in moved_parameters(old, new)]
    old, new = (index.release("mindspore", version) for version in ("2.9.0", "2.10.0"))
    assert changed_defaults("mindspore", old, new) == []
