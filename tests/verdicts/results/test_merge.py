import string
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from report_samples import cell, info, run

from harness.verdicts.results.merge import KEPT_RESULTS, merge
from harness.verdicts.results.model import Host


def only_history(*runs):
    (history,) = merge(runs).histories
    return history


def merged_in_steps(earlier, later):
    """As the report's cache does it."""
    return merge(later, merge(earlier), again=[*earlier, *later])


def test_a_run_of_one_cell_erases_no_other():
    merged = merge([run(1, cell(), cell("paddle-3.1.1")), run(2, cell(error="absent"))])
    assert [each.latest.outcome.error for each in merged.histories] == ["absent", "reproduced"]


def test_history_is_bounded_but_keeps_rare_hardware():
    arm = replace(cell(), host=Host(name="board", arch="aarch64"))
    nights = [run(day, cell(host=f"ci-{day}")) for day in range(2, 30)]
    history = only_history(run(1, arm), *nights)
    assert len(history.results) == KEPT_RESULTS + 1
    assert history.results[-1].cell == arm


@pytest.mark.parametrize("later", ["b", "ci-{}"])
def test_no_number_of_runs_elsewhere_drops_a_host_that_disagrees(later):
    failed = cell(fix="fails", host="a", fixed={"stderr": "why"})
    nights = [run(day, cell(host=later.format(day))) for day in range(2, 30)]
    history = only_history(run(1, failed), *nights)
    assert history.per_host[-1].cell == failed
    assert len(history.results) == KEPT_RESULTS + 1


def test_what_a_host_took_back_does_not_return_as_its_last_word():
    nights = [run(day, cell(host=f"ci-{day}")) for day in range(3, 30)]
    history = only_history(run(1, cell(fix="fails", host="a")), run(2, cell(host="a")), *nights)
    assert {each.cell.outcome.fix for each in history.per_host} == {"holds"}


def test_a_blocked_host_is_forgotten_only_after_many_other_hosts():
    def remembered(later):
        nights = [run(day, cell(host=later.format(day))) for day in range(2, 30)]
        history = only_history(run(1, cell(status="blocked", host="a")), *nights)
        return "blocked" in [each.cell.status for each in history.per_host]

    assert (remembered("b"), remembered("ci-{}")) == (True, False)


def test_a_partial_run_is_doubtful_until_its_cells_are_replaced():
    cut = run(1, cell(), partial=True)
    assert [each.id for each in merge([cut, run(2, cell("paddle-3.1.1"))]).doubtful_runs] == [
        cut.id
    ]
    assert not merge([cut, run(2, cell())]).doubtful_runs


def test_the_newest_description_of_a_case_wins():
    old, new = (run(day, cases={"paddle/x": info(title=f"day {day}")}) for day in (1, 2))
    assert merge([new, old]).cases["paddle/x"][1].spec.title == "day 2"


def nights(hosts, least=0):
    cells = st.builds(
        cell,
        env=st.sampled_from(["paddle-3.0.0", "paddle-3.0.0", "paddle-3.1.1"]),
        error=st.sampled_from(["reproduced", "reproduced", "absent"]),
        status=st.sampled_from(["ran", "ran", "skipped", "blocked"]),
        host=st.sampled_from(hosts),
        broken=st.just({"start": "fresh", "stderr": "output"}),
    )
    return st.lists(st.lists(cells, min_size=1, max_size=2), min_size=least, max_size=28).map(
        lambda found: [run(day, *each, cases={}) for day, each in enumerate(found, start=1)]
    )


RUNS = nights("abc")
CROWDED_RUNS = nights(string.ascii_lowercase, 24)


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(RUNS, st.randoms(), st.integers(0, 28))
def test_order_repeats_and_merging_in_steps_make_no_difference(runs, random, split):
    whole = merge(runs)
    random.shuffle(runs)
    assert merge(runs * 2) == whole
    assert merged_in_steps(runs[:split], runs[split:]) == whole
    assert merged_in_steps(runs, runs) == whole


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(CROWDED_RUNS, st.randoms(), st.integers(0, 28))
def test_with_more_hosts_than_are_kept_order_and_steps_make_no_difference(runs, random, split):
    whole = merge(runs)
    assert merge(runs[::-1]) == merged_in_steps(runs[:split], runs[split:]) == whole
    assert merged_in_steps(runs[1:], runs[:1]) == whole
    random.shuffle(runs)
    assert merge(runs * 2) == merged_in_steps(runs[:split], runs[split:]) == whole


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(RUNS | CROWDED_RUNS)
def test_blocked_and_skipped_runs_push_out_no_verdict(runs):
    def verdicts(runs):
        kept = [result for history in merge(runs).histories for result in history.results]
        return [result for result in kept if result.cell.outcome]

    only_verdicts = [
        each.model_copy(update={"cells": [one for one in each.cells if one.outcome]})
        for each in runs
    ]
    assert verdicts(runs) == verdicts(only_verdicts)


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
