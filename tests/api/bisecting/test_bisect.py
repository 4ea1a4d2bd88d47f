"""bisect, against the toy framework's history."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.api.bisecting.search import conclusion, next_release


@pytest.fixture
def recorded(space):
    folder = space.case()
    space.repro("record", "--env", "all")
    return folder


def test_bisect_takes_no_failure_for_a_boundary_and_frees_what_it_built(space, own_cache, recorded):
    before = sorted(own_cache.glob("[de]*/*"))
    found = json.loads(space.repro("bisect", recorded, "--json").stdout)
    assert [(each["version"], each["error"] or each["status"]) for each in found["releases"]] == [
        ("0.9", "absent"),
        ("1.0", "reproduced"),
        ("1.1", "reproduced"),
        ("1.2", "blocked"),
        ("1.3", "different"),
        ("2.0", "absent"),
        ("2.0.1", "absent"),
        ("2.10", "reproduced"),
    ]
    assert "is gone in 2.0 (last seen on 1.1; 1.2 and 1.3 gave no answer)" in found["conclusion"]
    assert (
        "appears in 2.10 (absent on 2.0.1; no installable release between)" in found["conclusion"]
    )
    assert sorted(own_cache.glob("[de]*/*")) == before


def test_a_sweep_runs_what_the_search_leaves_out(space, recorded):
    narrow = (recorded, "--versions", ">=1,<=2.10,!=1.2,!=1.3,!=2.0,!=2.0.1")
    assert "Not run: 1.1." in space.repro("bisect", *narrow).stdout
    assert "reproduces on 1.0, 1.1 and 2.10." in space.repro("bisect", *narrow, "--sweep").stdout


@settings(derandomize=True, deadline=None, database=None)
@given(st.data())
def test_the_search_finds_both_ends_whatever_the_hints_say(data):
    versions = [str(n) for n in range(data.draw(st.integers(1, 30)))]
    first, last = sorted(data.draw(st.integers(0, len(versions) - 1)) for _ in range(2))
    silent = data.draw(st.sets(st.sampled_from(versions)))
    truth = {v: None if v in silent else first <= int(v) <= last for v in versions}
    hints = data.draw(st.dictionaries(st.sampled_from(versions), st.booleans(), max_size=3))
    answers = {}
    while version := next_release(versions, answers, hints):
        assert version not in answers
        answers[version] = truth[version]
    affected, found = ([v for v in versions if each.get(v)] for each in (truth, answers))
    assert (found[:1], found[-1:]) == (affected[:1], affected[-1:])
    assert ("did not reproduce" in conclusion("It", versions, answers)) == (not affected)


def test_a_release_that_the_range_leaves_out_is_not_said_to_be_missing(space):
    answer = space.repro("bisect", space.case(), "--versions=>=2,!=2.0.1").stdout
    assert "appears in 2.10 (absent on 2.0; 2.0.1 gave no answer)" in answer
