"""On the shipped cases, the page answers as the commands do."""

import pytest
from report_samples import cell, run, save, texts

import harness
from harness.api.catalog import search
from harness.common import paths

CASES = paths.SHIPPED / "repros"
IDS = "links => links.map((link) => link.title)"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """After a run of one cell, of a case that is not among them."""
    folder = tmp_path_factory.mktemp("shipped")
    save(folder / "runs", run(1, cell("toy-1.0", case="toy/a"), cases={}))
    return harness.report(folder / "runs", output=folder / "page.html", cases=CASES).path.as_uri()


@pytest.fixture
def page(chromium):
    chromium.goto("about:blank")
    return chromium


@pytest.mark.parametrize(
    ("a", "b"), [("paddle-2.6.2", "paddle-3.3.1"), ("mindspore-2.10.0", "mindspore-1.5.0")]
)
def test_compare_has_the_groups_and_order_of_the_command(page, report, a, b):
    pairs = harness.compare(a, b, CASES)
    page.goto(f"{report}#view=compare&from={a}/cpu&to={b}/cpu")
    page.wait_for_selector("td")
    groups = {name: [] for name in ("gained", "lost", "kept", "unknown", "neither")}
    for pair in pairs:
        name = "appeared" if pair.standing == "unknown" and pair.reproduces_after else pair.standing
        groups.setdefault(name, []).append(pair.case)
    for name, expected in groups.items():
        assert texts(page, f"[data-standing={name}] :is(thead th, .idle)")[0].endswith(
            f"({len(expected)})"
        )
        shown = page.locator(f"[data-standing={name}] tbody th > a").evaluate_all(IDS)
        assert shown == expected[:100]


def test_search_gives_the_cases_of_the_command(page, report):
    page.goto(report)
    for words in ("静态图", "飞桨 交叉熵", "import error", "paddle.fluid", "卡死"):
        found = [each.case for each in search(words, CASES)]
        page.fill("#q", words)
        # The table of the best match comes first.
        by_table = sorted(found, key=lambda case: case.split("/")[0] != found[0].split("/")[0])
        assert found
        assert page.locator("tbody th a").evaluate_all(IDS) == by_table


def test_match_knows_the_cases_that_did_not_run(page, report):
    page.goto(f"{report}#view=match")
    page.fill("#paste", "ModuleNotFoundError: No module named 'paddle.fluid'")
    assert page.locator(".match").first.get_attribute("data-case") == "paddle/fluid-module-removed"


def test_a_case_words_its_symptoms_in_chinese_and_links_the_cases_that_it_names(page, report):
    page.goto(f"{report}#case=paddle/bce-input-outside-unit-interval&lang=zh")
    symptom = page.locator("dd div", has_text="抛出").first
    expected = harness.show("paddle/bce-input-outside-unit-interval", CASES).info.spec.symptoms[0]
    assert symptom.inner_text().endswith(expected.worded("zh"))
    page.locator("dd a", has_text="paddle/bce-input-is-nan-after-divergence").click()
    page.locator("h1", has_text="训练发散").wait_for()
