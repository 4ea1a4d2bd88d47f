"""What may be said of a cell, from its runs and its records."""

import pytest
from report_samples import cell, recorded, run

from harness.verdicts.results.merge import merge
from harness.verdicts.results.overlay import overlay

HOLDS = {"error": "reproduced", "fix": "holds"}
BOTH_ORDERS = pytest.mark.parametrize("order", [1, -1])


def state(*cells, over=None):
    """After one run per cell, a day apart."""
    runs = [run(day, each) for day, each in enumerate(cells, start=1)]
    (case,) = overlay(merge(runs), [over] if over else [])
    (found,) = case.cells
    return found


def on_record(arch="x86_64", **fields):
    return cell(host={"arch": arch}, **fields)


@BOTH_ORDERS
def test_a_disagreement_vouches_for_nothing_and_is_no_change(order):
    failed = cell(fix="fails", host="a", passed=False, expected=HOLDS)
    found = state(*[failed, cell(host="b")][::order])
    assert found.is_conflict
    assert (found.known, found.changes, found.unmet.cell) == (None, [], failed)
    assert {each.cell.host.name for each in found.comparable} == {"a", "b"}


def test_a_disagreement_lasts_until_its_host_agrees():
    cells = [cell(error="absent", host="a"), *[cell(host="b")] * 20]
    assert state(*cells).is_conflict
    assert not state(*cells, cell(host="a")).is_conflict


@pytest.mark.parametrize("field", ["fingerprint", "version", "lock"])
def test_hosts_that_ran_different_things_make_a_change_that_names_the_host(field):
    found = state(cell(host="a", **{field: "1"}), cell(fix="fails", host="b", **{field: "2"}))
    assert not found.is_conflict
    assert (found.changes, found.changed_host) == (["fix stopped working"], True)


def test_a_change_is_measured_against_the_same_host():
    here, there = cell(host="a"), cell(error="absent", host="b")
    assert not state(here, there, here).changes
    found = state(here, there, cell(error="absent", host="a"))
    assert (found.changes, found.changed_host) == (["fixed upstream"], False)


@BOTH_ORDERS
def test_a_blocked_host_is_named_beside_the_verdict_of_another(order):
    blocked, ran = cell(status="blocked", host="a"), cell(host="b")
    found = state(*[blocked, ran][::order])
    assert (found.shown.cell, [each.cell for each in found.blocked]) == (ran, [blocked])
    assert not found.is_conflict
    assert not found.changes


def test_a_host_without_the_device_does_not_hide_a_result():
    found = state(cell(host="a"), cell(status="skipped", host="b"))
    assert (found.known.run, found.skip.run) == ("run-01", "run-02")
    assert not found.changes


def test_a_broken_install_is_news_but_hides_no_change_across_it():
    cells = [cell(error="absent"), cell(status="blocked", broken_install=True), cell()]
    assert state(*cells[:2]).changes == ["install is broken"]
    assert state(*cells).changes == ["came back"]


def test_trouble_with_the_host_is_not_called_a_broken_install():
    assert state(cell(), cell(status="blocked")).changes == ["blocked"]


def test_a_first_result_changes_against_its_expectation_only_if_it_failed():
    assert state(cell(error="absent", passed=False, expected=HOLDS)).changes == ["fixed upstream"]
    assert not state(cell(error="absent", expected=HOLDS)).changes


def test_a_failure_lasts_through_reruns_until_it_is_recorded():
    failed = cell(fix="fails", host="a", passed=False, expected=HOLDS)
    assert state(failed, failed, over=recorded(on_record())).unmet
    assert not state(failed, failed, over=recorded(on_record(fix="fails"))).unmet


def test_a_run_lies_over_its_record_but_not_over_that_of_another_architecture():
    ran = cell(fix="fails", host="a")
    assert state(ran, over=recorded(on_record())).known.cell == ran
    assert state(ran, over=recorded(on_record(), on_record("aarch64"))).is_conflict


def test_a_record_shows_through_a_skip_and_stays_known_under_a_blocked_run():
    record = on_record()
    skipped = state(cell(status="skipped"), over=recorded(record))
    assert (skipped.shown.cell, skipped.skip.run) == (record, "run-01")
    blocked = state(cell(status="blocked"), over=recorded(record))
    assert (blocked.shown.cell.status, blocked.known.cell) == ("blocked", record)


def test_a_result_of_other_scripts_is_stale_unless_a_record_of_these_replaces_it():
    old, record = cell(fingerprint="old", passed=False), on_record(error="absent")
    for found in (state(old, over=recorded()), state(over=recorded(stale=[record]))):
        assert (found.is_stale, found.known, found.unmet) == (True, None, None)
    assert state(old, over=recorded(record)).known.cell == record


def test_without_a_folder_the_newest_run_says_which_scripts_count():
    first = run(1, cell(fingerprint="old"), cell("paddle-3.1.1", fingerprint="old"))
    (case,) = overlay(merge([first, run(2, cell(fingerprint="new"))]), [])
    assert [each.is_stale for each in case.cells] == [False, True]


def test_an_error_that_was_never_on_record_appears_and_does_not_come_back():
    absent = {"error": "absent", "fix": "holds"}
    failed = cell(host="a", passed=False, expected=absent)

    def said(*earlier):
        over = recorded(*earlier, on_record(error="absent"))
        (case,) = overlay(merge([run(1, failed), run(2, failed)]), [over])
        return case.cells[-1].unmet_changes

    assert (said(), said(on_record(env="paddle-2.0.0"))) == (["appeared"], ["came back"])
