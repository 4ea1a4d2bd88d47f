"""The page holds its data safely, and within its budget."""

import random
import time

from report_samples import (
    HOSTILE,
    cell,
    embedded_stderr,
    run,
)

from harness.presentation.page import document, packing
from harness.verdicts.results.merge import merge


def test_output_cannot_close_the_data_block():
    page = document.render(merge([run(1, cell(broken={"stderr": HOSTILE}))]))
    assert embedded_stderr(page) == [HOSTILE]
    assert "<img" not in page


def test_the_same_results_give_the_same_bytes_at_any_time(monkeypatch):
    merged = merge([run(1, cell())])
    first = document.render(merged)
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert document.render(merged) == first


def test_output_shrinks_to_the_budget_and_news_shrinks_last(monkeypatch):
    def page(texts):
        cells = [
            cell(
                f"paddle-3.{n:02}",
                fix="holds" if n else "fails",
                broken={"stderr": text},
                passed=n > 0,
            )
            for n, text in enumerate(texts)
        ]
        return document.render(merge([run(1, *cells)]))

    monkeypatch.setattr(packing, "OUTPUT_BUDGET", 30_000)
    texts = [random.Random(n).randbytes(4000).hex() for n in range(20)]
    failed, *others = embedded_stderr(page(texts))
    assert len(page(texts)) - len(page(["x"] * 20)) < 30_000
    assert failed == texts[0]
    assert all("left out" in text for text in others)
    assert others[0].endswith(texts[1][-200:])
    repeated = [texts[0]] * 20
    assert embedded_stderr(page(repeated)) == repeated
