from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from report_samples import cell, info, run

from harness.results.merge import KEPT_RESULTS, merge
from harness.results.model import Host


def only_history(*runs):
    (history,) = merge(runs).histories
    return history


def test_a_run_of_one_cell_erases_no_other():
    merged = merge([run(1, cell(), cell("paddle-3.1.1")), run(2, cell(error="absent"))])
    assert [each.latest.outcome.error for each in merged.histories] == ["absent", "reproduced"]


def test_a_host_without_the_device_does_not_hide_a_result():
    history = only_history(run(1, cell(host="a")), run(2, cell(status="skipped", host="b")))
    assert history.latest.outcome.error == "reproduced"
    assert history.later_skip.run == "run-02"
    assert not history.conflicts
    assert not history.changes


def test_a_broken_install_is_news_but_hides_no_change_across_it():
    broken = cell(status="blocked", broken_install=True)
    runs = [run(1, cell(error="absent")), run(2, broken), run(3, cell())]
    assert only_history(*runs[:2]).changes == ["install is broken"]
    assert only_history(*runs).changes == ["came back"]


def test_trouble_with_the_host_is_not_called_a_broken_install():
    assert only_history(run(1, cell()), run(2, cell(status="blocked"))).changes == ["blocked"]


def test_hosts_that_disagree_conflict_until_they_agree():
    runs = [run(1, cell(host="a")), run(2, cell(error="absent", host="b"))]
    assert [each.cell.host.name for each in only_history(*runs).conflicts] == ["a"]
    assert not only_history(*runs, run(3, cell(error="absent", host="a"))).conflicts


@pytest.mark.parametrize("field", ["fingerprint", "version"])
def test_hosts_that_ran_different_things_do_not_conflict(field):
    one, other = cell(host="a", **{field: "1"}), cell(fix="fails", host="b", **{field: "2"})
    assert not only_history(run(1, one), run(2, other)).conflicts


def test_a_change_is_measured_against_the_same_host():
    here, there = cell(host="a"), cell(error="absent", host="b")
    assert not only_history(run(1, here), run(2, there), run(3, here)).changes


def test_a_first_result_changes_against_its_expectation_only_if_it_failed():
    expected = {"error": "reproduced", "fix": "holds"}
    failed = cell(error="absent", passed=False, expected=expected)
    assert only_history(run(1, failed)).changes == ["fixed upstream"]
    assert not only_history(run(1, cell(error="absent", expected=expected))).changes


def test_history_is_bounded_but_keeps_rare_hardware():
    arm = replace(cell(error="absent"), host=Host(name="board", arch="aarch64"))
    nights = [run(day, cell(host=f"ci-{day}")) for day in range(2, 30)]
    history = only_history(run(1, arm), *nights)
    assert len(history.results) == KEPT_RESULTS + 1
    assert [each.cell.host.arch for each in history.conflicts] == ["aarch64"]


def test_a_partial_run_is_doubtful_until_its_cells_are_replaced():
    cut = run(1, cell(), partial=True)
    assert [each.id for each in merge([cut, run(2, cell("paddle-3.1.1"))]).doubtful_runs] == [
        cut.id
    ]
    assert not merge([cut, run(2, cell())]).doubtful_runs


def test_the_newest_description_of_a_case_wins():
    old, new = (run(day, cases={"paddle/x": info(title=f"day {day}")}) for day in (1, 2))
    assert merge([new, old]).cases["paddle/x"][1].spec.title == "day 2"


CELLS = st.builds(
    cell,
    env=st.sampled_from(["paddle-3.0.0", "paddle-3.1.1"]),
    error=st.sampled_from(["reproduced", "absent"]),
    status=st.sampled_from(["ran", "ran", "skipped", "blocked"]),
    host=st.sampled_from("abc"),
    broken=st.just({"start": "fresh", "stderr": "output"}),
)
RUNS = st.lists(st.lists(CELLS, min_size=1, max_size=2), max_size=28).map(
    lambda nights: [run(day, *cells, cases={}) for day, cells in enumerate(nights, start=1)]
)


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(RUNS, st.randoms(), st.integers(0, 28))
def test_order_repeats_and_merging_in_steps_make_no_difference(runs, random, split):
    whole = merge(runs)
    random.shuffle(runs)
    assert merge(runs * 2) == whole
    assert merge(runs[split:], onto=merge(runs[:split])) == whole
    assert merge(runs, onto=whole) == whole


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(RUNS)
def test_the_latest_real_result_is_shown_with_its_output(runs):
    for history in merge(runs).histories:
        real = [
            (each.id, one)
            for each in runs
            for one in each.cells
            if one.key == history.latest.key and one.status != "skipped"
        ]
        if real:
            assert (real[-1][0], history.latest) in real
