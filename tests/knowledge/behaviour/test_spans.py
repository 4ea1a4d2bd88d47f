from itertools import pairwise

import pytest
import toy
from hypothesis import given, settings
from hypothesis import strategies as st

from harness import EnvKey, HarnessError
from harness.common import paths
from harness.knowledge.behaviour.spans import between, joined
from harness.knowledge.behaviour.stored import StoredChange, StoredPair, write_pair
from harness.project.matrix import load_matrix


def change(effect, before, after, **more):
    return StoredChange(
        name="toy.f", change=effect, before=before, after=after, blame="toy", **more
    )


def pair(number, *changes, **more):
    return StoredPair(
        before=f"toy-{number}.0", after=f"toy-{number + 1}.0", changes=changes, **more
    )


def told(changes):
    return [(change.change, change.before, change.after) for change in changes]


@pytest.fixture
def matrix(tmp_path):
    (tmp_path / "matrix.yaml").write_text(toy.MATRIX)
    return load_matrix(tmp_path / "matrix.yaml")


@settings(derandomize=True, max_examples=300)
@given(
    st.lists(st.sampled_from(["int32", "int64", "float32"]), min_size=2, max_size=6), st.booleans()
)
def test_only_the_two_ends_decide_what_is_reported(dtypes, with_history):
    releases = [f"{number}.0" for number in range(len(dtypes))]
    pairs = []
    for number, (old, new) in enumerate(pairwise(dtypes)):
        known = list(zip(releases, dtypes, strict=True)) if with_history else []
        undone = [release for release, dtype in known[number + 2 :] if dtype == old]
        already = [release for release, dtype in known[:number] if dtype == new]
        changes = [change("dtype", old, new, undone_in=undone, already_in=already)] * (old != new)
        others = [release for release, _ in known[:number] + known[number + 2 :]]
        pairs.append(pair(number, *changes, also_run_on=others))
    found = joined(pairs, releases[0], releases[-1])
    assert told(found) == [("dtype", dtypes[0], dtypes[-1])] * (dtypes[0] != dtypes[-1])


def test_an_error_that_was_mended_is_not_reported_across_both():
    pairs = [pair(1, change("raises", "runs", "E")), pair(2, change("mended", "E", "runs"))]
    assert joined(pairs, "1.0", "3.0") == ()


def test_an_error_whose_own_example_still_fails_is_not_undone_by_another():
    broke = pair(1, change("raises", "runs", "E"), also_run_on=["3.0"])
    found = joined([broke, pair(2, change("mended", "F", "runs"))], "1.0", "3.0")
    assert told(found) == [("raises", "runs", "E")]


def test_going_back_reverses_the_changes(matrix):
    write_pair(matrix.path.parent, pair(1, change("mended", "SIGSEGV", "runs")))
    answer = between(matrix, EnvKey("toy", "2.0"), EnvKey("toy", "1.0"))
    assert told(answer.changes) == [("crashes", "runs", "SIGSEGV")]


def test_what_was_not_measured_is_named(matrix):
    write_pair(matrix.path.parent, pair(2))
    old, new = EnvKey("toy", "1.0"), EnvKey("toy", "4.0")
    assert between(matrix, old, new).not_measured == (
        ("toy-1.0", "toy-2.0"),
        ("toy-3.0", "toy-4.0"),
    )
    assert between(matrix, old, new, ["gpu"]).not_measured == (("toy-1.0", "toy-4.0"),)


def test_a_patch_release_does_not_hide_the_step_past_it(matrix):
    write_pair(matrix.path.parent, pair(1, change("value", "1", "2")))
    write_pair(matrix.path.parent, StoredPair(before="toy-1.0", after="toy-1.1"))
    answer = between(matrix, EnvKey("toy", "1.0"), EnvKey("toy", "2.0"))
    assert (told(answer.changes), answer.not_measured) == ([("value", "1", "2")], ())


def test_a_damaged_file_is_named(matrix):
    write_pair(matrix.path.parent, pair(1))
    next(matrix.path.parent.glob("behaviour/toy/*")).write_text("{")
    with pytest.raises(HarnessError, match=r"1\.0_2\.0\.json.*cannot be read"):
        between(matrix, EnvKey("toy", "1.0"), EnvKey("toy", "2.0"))


def test_every_shipped_release_is_measured_against_the_next_in_under_two_megabytes():
    shipped = load_matrix(paths.SHIPPED / "matrix.yaml")
    for name, framework in shipped.frameworks.items():
        first, last = (EnvKey(name, framework.versions[end]) for end in (0, -1))
        answer = between(shipped, first, last)
        assert answer.not_measured == ()
        assert len(answer.measurements) == len(framework.versions) - 1
    assert sum(file.stat().st_size for file in paths.SHIPPED.glob("behaviour/*/*")) < 2_000_000
