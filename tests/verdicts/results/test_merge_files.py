"""Results files are merged one at a time."""

import tracemalloc

import pytest
from report_samples import cell, run, save

from harness import Options
from harness.presentation.page import cache
from harness.presentation.page.checkout import Checkout
from harness.verdicts.results.journal import results_files
from harness.verdicts.results.merge import merge
from harness.verdicts.results.merge_files import merge_files


def merge_all(folder):
    return merge_files(results_files([folder]))


def refresh(folder):
    return cache.refresh(folder.parent, Checkout(Options()))


@pytest.mark.parametrize("merging", [merge_all, refresh])
@pytest.mark.parametrize("host", ["nightly", "ci-{}"])
@pytest.mark.slow
def test_ten_times_the_nights_need_less_than_twice_the_memory(tmp_path, monkeypatch, merging, host):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "matrix.yaml").write_text("frameworks: {paddle: {releases: {3.0.0: {}}}}")

    def peak(nights):
        folder = tmp_path / str(nights) / "runs"
        for night in range(nights):
            output = {"stderr": f"night {night}\n" * 5000}
            result = cell(host=host.format(night), finished=f"{night:03}", broken=output)
            save(folder, run(night, result))
        tracemalloc.start()
        try:
            merging(folder)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(10)  # The first merge builds the schemas.
    assert peak(300) < 2 * peak(30)


def test_files_in_any_order_merge_as_the_runs_do(tmp_path):
    others = [run(day, cell(host=f"ci-{day}")) for day in range(3, 25)]
    runs = [run(1, cell(fix="fails", host="a")), run(2, cell(host="a")), *others]
    save(tmp_path, *runs)
    files = results_files([tmp_path])
    for order in (files, files[::-1], [*files[1:], files[0]]):
        assert merge_files(order)[0] == merge(runs)


def test_two_files_with_one_id_both_count(tmp_path):
    save(tmp_path / "a", run(1, cell(fix="fails", host="a")))
    save(tmp_path / "b", run(1, cell(host="b")))
    merged, reading = merge_all(tmp_path)
    assert {result.cell.outcome.fix for result in merged.histories[0].current} == {
        "fails",
        "holds",
    }
    assert reading.run_ids == {"run-01"}
