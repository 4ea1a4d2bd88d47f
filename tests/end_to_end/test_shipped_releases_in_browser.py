"""On the shipped data, the views of releases and toolkits answer as the commands do."""

import pytest
from report_samples import texts

import harness
from harness.common import paths
from harness.knowledge.compat.table import CompatTable
from harness.presentation.behaviour import behaviour_lines
from harness.presentation.compat import checked, compat_lines
from harness.project.matrix import load_matrix

CASES = paths.SHIPPED / "repros"
IDS = "rows => rows.map((row) => row.dataset.case)"
PAIRS = CompatTable(load_matrix(paths.SHIPPED / "matrix.yaml"), CASES / "no-reports").pairs()


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shipped")
    options = harness.Options(reports=folder)
    page = harness.report((), options, output=folder / "page.html", cases=CASES, records_only=True)
    return page.path.as_uri()


@pytest.fixture
def visit(chromium, report):
    errors = []

    def note(error):
        errors.append(error)

    def opened(at, width=1280):
        chromium.set_viewport_size({"width": width, "height": 800})
        chromium.goto("about:blank")
        chromium.goto(f"{report}#{at}")
        chromium.wait_for_selector("main > *")
        return chromium

    chromium.on("pageerror", note)
    yield opened
    chromium.remove_listener("pageerror", note)
    assert not errors


def open_all(page, within):
    page.wait_for_selector("[aria-busy]", state="detached")
    page.locator(f"{within} details").evaluate_all("all => all.forEach((one) => one.open = true)")
    page.wait_for_selector(f"{within} details[open] > div:empty", state="detached")


def cases_in(page, name):
    return page.locator(f"[data-fold='{name}'] li").evaluate_all(IDS)


def squeezed(lines):
    return "".join("".join(lines).split()).replace("`", "")


def answer_to(page, typed):
    page.evaluate("location.hash = 'view=release'")
    page.wait_for_selector("main > .picker")
    page.fill("#your-release", typed)
    page.keyboard.press("Enter")
    return texts(page, ".release :is(h1, .notice)")[0]


def test_a_release_is_found_as_people_type_it(visit):
    expected = {
        "2.6.2": "Paddle 2.6.2",
        "paddle 2.6": "Paddle 2.6.2",
        "paddle 2.6.x": "Paddle 2.6.2",
        "我用的是飞桨 PaddlePaddle 2.6.2 GPU 版": "Paddle 2.6.2",
        "python -m pip install paddlepaddle==3.0.0 -i https://example.org/3/": "Paddle 3.0.0",
        "paddle 3.0.0-beta2": "Paddle 3.0.0b2",
        "3.0.0-rc1": "Paddle 3.0.0rc1",
        "3.0.0 RC1": "Paddle 3.0.0rc1",
        "3.3.0": "Paddle 3.3.0",
        "3.3.1": "Paddle 3.3.1",
        "2.7.0": "MindSpore 2.7.0",
        "飞桨 2.6.2": "Paddle 2.6.2",
        "飞桨２。６。２版本": "Paddle 2.6.2",
        "paddlepaddle-gpu==2.6.2.post120": "Paddle 2.6.2",
        "pip install paddlepaddle==3.0.0": "Paddle 3.0.0",
        "Python 3.11, CUDA 11.8, PaddlePaddle v3.1.1": "Paddle 3.1.1",
        'pip install mindspore==2.0.0 "numpy<2" pillow==9.5.0': "MindSpore 2.0.0",
        "paddlepaddle-gpu==2.6.2 setuptools paddleocr==2.7.3 numpy==1.24.3": "Paddle 2.6.2",
        "3.3.1 and paddlex": "Paddle 3.3.1",
        "3.3.1 和 paddlex": "Paddle 3.3.1",
        "ms 2.9": "MindSpore 2.9.0",
        "昇思2.10": "MindSpore 2.10.0",
        "ms v2.0": "MindSpore 2.0.0",
        "paddle 3": "Several releases fit 3. Which is yours?",
    }
    page = visit("")
    assert {typed: answer_to(page, typed) for typed in expected} == expected
    assert "release=mindspore-2.9.0&" in (answer_to(page, "ms 2.9") and page.url)
    assert "has only 2.9.0" in texts(page, ".guess")[0]
    assert answer_to(page, "paddleocr 2.6.2").startswith("paddleocr is a toolkit")


def test_a_text_about_something_else_gets_no_releases_answer(visit):
    page = visit("")
    others = ["torch 2.6.2", "paddle lite 2.6", "paddle-serving 2.6", "paddle2onnx 2.6.2"]
    ranges = ["paddle<3.0.0", "paddle>=3.0.0", "paddle!=3.0.0", "paddle 2.6.2 3.0.0", "3.0.0 以下"]
    others += ["paddle-serving==2.6.2 numpy", "paddlepaddle==2.6.2 mindspore==2.0.0"]
    for typed in others + ranges:
        assert answer_to(page, typed).startswith("Could not read"), typed
    assert answer_to(page, "9.9").startswith("No framework on this page")


def test_a_number_that_fits_both_frameworks_asks_which(visit):
    page = visit("view=release&release=2.3.0")
    assert texts(page, ".choices a") == ["Paddle 2.3.0", "MindSpore 2.3.0"]
    assert "MindSpore" not in texts(visit("view=release&release=3.3.1"), ".release")[0]


@pytest.mark.parametrize(
    ("typed", "device"),
    [("-GPU", "GPU"), ("-XPU", "XPU"), (" cuda 12.6", "GPU"), (" CANN 8.0", "Ascend")],
)
def test_a_devices_build_has_its_note_beside_the_first_command(visit, typed, device):
    page = visit(f"view=release&release=paddlepaddle{typed} 3.0.0")
    assert f"no verdicts on {device}" in texts(page, ".notice")[0]
    assert device in texts(page, ".alone .for-device:has(+ .command)")[0]


def test_a_typed_toolkit_is_answered_first_and_a_failure_has_a_way_out(visit):
    page = visit("view=release&release=paddleocr==3.7.0 paddlepaddle==3.3.1")
    page.reload()
    assert texts(page, ".answer b")[0].startswith("paddleocr 3.7.0 on paddle-3.3.1")
    lines = texts(page, ".answer.pair .command code")
    assert "paddleocr==3.7.0" in lines[0]
    assert "paddlepaddle==3.3.1" in lines[1]
    assert set(lines) <= {pair.line for pair in PAIRS}
    for at, within in {
        "view=toolkits&pair=paddleocr/3.7.0/paddle-3.3.1": "tr.pair",
        "view=release&release=paddle-3.3.1": "[data-toolkit=paddleocr]",
    }.items():
        page = visit(at)
        assert texts(page, f"{within} .instead a")[0] == "paddleocr 3.7.0 + Paddle 3.2.2"
        case = page.get_attribute(f"{within} .same-error a", "href")
        assert case == "#case=paddle/onednn-predictor-rejects-upsample"
    assert texts(page, f"{within} summary")[0].startswith("Other versions")
    page = visit("view=release&release=paddleocr 2.10.0 paddle 2.6.1")
    assert "no measurement of paddleocr 2.10.0 + Paddle 2.6.1" in texts(page, ".pair b")[0]
    assert texts(page, ".pair a")[0] == "paddleocr 2.10.0 + Paddle 2.6.2"
    assert "paddleocr 2.10.0 (needs pins)" in texts(page, ".never a")


def test_a_typed_series_of_a_toolkit_gets_each_version_and_the_working_one_first(visit):
    titles = texts(visit("view=release&release=paddleocr 2.7 paddle 2.6.2"), ".pair b")
    assert [(title.split()[1], title.rpartition(": ")[2]) for title in titles] == [
        ("2.7.3", "needs pins"),
        ("2.7.5", "fails"),
    ]


def test_a_toolkit_without_a_version_is_told_of_its_other_versions_and_its_cases(visit):
    page = visit("view=release&release=paddle 3.3.1 paddleocr")
    assert "fails: 3.7.0" in texts(page, ".pair .others")[0]
    assert texts(page, ".pair .instead a") == ["paddleocr 3.7.0 + Paddle 3.2.2"]
    page = visit("view=release&release=ms 2.7.2 mindnlp")
    assert "not measured: 0.5.1" in texts(page, ".pair .others")[0]
    page = visit("view=release&release=paddle 3.0.0 paddleocr&open=of-paddleocr")
    assert "paddle/newer-export-rejected-by-3-0" in cases_in(page, "of-paddleocr")
    page = visit("view=release&release=飞桨2.6，PaddleDetection")
    assert texts(page, ".pair b")[0].startswith("paddledet 2.6.0 on paddle-2.6.2")


def test_a_link_to_a_neighbour_keeps_the_device_and_the_toolkit(visit):
    page = visit("view=release&release=paddlepaddle-gpu 3.2.0 paddleocr 3.7.0")
    page.click(".never .choices a:text('Paddle 3.2.2')")
    page.click("[data-fold=of-device] > summary")
    page.wait_for_selector("[data-fold=of-device] li")
    assert "paddle/loader-worker-cannot-use-cuda" in cases_in(page, "of-device")
    assert texts(page, ".pair b")[0].startswith("paddleocr 3.7.0 on paddle-3.2.2")
    assert not page.locator(".guess").count()


def test_a_text_with_an_unknown_word_is_offered_the_release_that_it_names(visit):
    page = visit("view=release&release=mindspore 2.7.2 mindformers")
    assert texts(page, ".release > .choices a") == ["MindSpore 2.7.2"]


def test_a_search_for_a_toolkit_offers_its_grid(visit):
    assert visit("q=mindnlp").get_attribute(".offer a", "href") == "#view=toolkits&toolkit=mindnlp"


def test_compare_shows_a_toolkit_that_the_move_costs(visit):
    page = visit("view=compare&from=paddle-2.6.2&to=paddle-3.3.1")
    before, after = texts(page, ".toolkits-compared tr:has-text('paddleseg') td")
    assert (before.split()[0], after) == ("2.8.0", "no version is known to work")


def test_the_line_of_a_release_holds_back_a_package_whose_newer_version_breaks_it(visit):
    for typed, line in {
        "ms 2.0.0": 'pip install mindspore==2.0.0 "numpy<2" pillow==9.5.0',
        "paddle 2.6.2": "pip install paddlepaddle==2.6.2 setuptools numpy==2.1.1",
        "ms 2.10.0": 'pip install mindspore==2.10.0 "numpy<2"',
        "paddlepaddle-gpu==2.3.0": (
            "pip install paddlepaddle-gpu==2.3.0 setuptools protobuf==3.20.1 numpy==1.23.0"
        ),
    }.items():
        assert texts(visit(f"view=release&release={typed}"), ".alone .command code") == [line]


def test_the_upgrade_has_the_counts_of_the_comparison(visit):
    pairs = harness.compare("paddle-2.6.2", "paddle-3.3.1", CASES)
    standings = [pair.standing for pair in pairs]
    appeared = [pair for pair in pairs if pair.standing == "unknown" and pair.reproduces_after]
    shown = texts(visit("view=release&release=paddle-2.6.2"), ".upgrade button")
    counts = [standings.count("lost"), standings.count("gained"), len(appeared)]
    assert [int(text.split()[0]) for text in shown] == counts


def test_a_release_alone_names_the_errors_that_other_packages_bring(visit):
    page = visit("view=release&release=paddle-3.3.1")
    numpy = ".dependencies [data-case='paddle/float-of-tensor-fails-with-numpy-2-4']"
    assert texts(page, f"{numpy} .fate span") == ["fails with numpy>=2.4"]  # its fix is no pin
    assert "setuptools<82" in texts(page, ".dependencies .pins code")
    page = visit("view=release&release=paddle-2.5.2")
    assert not page.locator(".alone .command").count()
    assert (
        "on the CPU with the packages of pip install paddlepaddle-gpu==2.5.2"
        in texts(page, ".alone")[0]
    )


def test_an_error_with_no_verdict_before_stands_beside_those_gained(visit):
    case = "mindspore/plain-install-gets-numpy-2"
    page = visit("view=release&release=mindspore-2.9.0&open=untried")
    assert case in cases_in(page, "untried")
    assert case in cases_in(visit("view=release&release=ms 2.10&open=appeared"), "appeared")
    page = visit("view=compare&from=mindspore-2.9.0&to=mindspore-2.10.0")
    assert page.locator(f"[data-standing=gained] + * th a[title='{case}']").count() == 1


@pytest.mark.parametrize(("release", "before"), [("2.6.2", "2.6.2"), ("3.3.1", "3.2.2")])
def test_the_tabs_carry_the_chosen_release(visit, release, before):
    page = visit(f"view=release&release=paddle {release}")
    page.click("nav a:text('Compare')")
    page.wait_for_selector(".compare")
    assert f"from=paddle-{before}/cpu&to=paddle-3.3.1/cpu" in page.url
    page.click("nav a:text('Your release')")
    assert texts(page, ".release h1") == [f"Paddle {release}"]


def test_what_a_check_ran_is_said_in_chinese():
    assert [
        pair.model for pair in PAIRS if " a " in f" {checked(pair, 'zh')}".replace("（", " ")
    ] == []


def test_a_release_that_never_ran_claims_nothing_and_offers_its_neighbours(visit):
    page = visit("")
    for typed, near in {
        "paddle 2.6.1": ["Paddle 2.5.2", "Paddle 2.6.2"],
        "paddle 3.0.0rc1": ["Paddle 2.6.2", "Paddle 3.0.0"],
        "ms 2.1": ["MindSpore 2.0.0", "MindSpore 2.7.2"],
        "mindspore 2.7.0": ["MindSpore 2.0.0", "MindSpore 2.7.2"],  # only a toolkit ran on it
        "3.4.0": ["Paddle 3.3.1"],
    }.items():
        answer_to(page, typed)
        assert texts(page, ".never .choices a") == near
        assert "never run" in texts(page, ".never b")[0]
        assert not page.locator(".tile, .changes").count()


@pytest.mark.parametrize(
    ("before", "env"), [("paddle-2.6.2", "paddle-3.0.0"), ("mindspore-1.9.0", "mindspore-2.0.0")]
)
def test_each_count_opens_the_cases_that_the_command_finds(visit, before, env):
    page, pairs = visit(f"view=release&release={env}"), harness.compare(before, env, CASES)
    for button in page.locator(".tiles button, .upgrade button").all():
        count = int(button.inner_text().split()[0])
        button.click()
        page.wait_for_selector("details:has(> summary:focus) li")
        assert page.locator("details:has(> summary:focus) li").count() == count
    open_all(page, ".columns section:not(.install) >")
    present = [p for p in pairs if p.after.outcome and p.after.outcome.error == "reproduced"]
    groups = ("wrong", "bug", "limitation", "api-change", "setup", "imitated", "misuse")
    shown = [case for name in groups for case in cases_in(page, name)]
    assert sorted(shown) == sorted(pair.case for pair in present)
    silent = {p.case for p in present if p.after.outcome and p.standing != "lost" and p.is_silent}
    apart = {*cases_in(page, "misuse"), *cases_in(page, "imitated")}
    assert set(cases_in(page, "wrong")) == silent - apart
    for name in ("gained", "lost"):
        assert set(cases_in(page, name)) == {p.case for p in pairs if p.standing == name}


def test_a_case_is_a_wrong_result_only_where_it_is_silent(visit):
    case = "paddle/predictor-shared-between-requests"
    for release, is_silent in {"2.6.2": False, "3.0.0": True}.items():
        page = visit(f"view=release&release=paddle-{release}&open=wrong,misuse")
        assert case not in cases_in(page, "wrong")
        badges = page.locator(f"[data-fold=misuse] [data-case='{case}'] .badge").all_inner_texts()
        assert any("wrong result" in badge for badge in badges) == is_silent


def test_a_release_offers_the_newest_line_that_works_of_each_toolkit(visit):
    page = visit("view=release&release=paddle-2.6.2")
    rows = [pair for pair in PAIRS if str(pair.env) == "paddle-2.6.2"]
    newest = {pair.toolkit: pair.line for pair in rows if pair.is_usable}
    assert texts(page, ".advice-list > li > .command code") == list(newest.values())
    assert "no version is known to work" in texts(page, "[data-toolkit=paddlex] h3")[0]
    open_all(page, ".install")
    shown = texts(page, ".advice-list .command code")
    assert sorted(shown) == sorted(pair.line for pair in rows if pair.line)
    assert "not measured: 3.4.1" in texts(page, "[data-toolkit=paddleocr]")[0]
    page.click("[data-toolkit=paddleocr] > .command button")
    assert page.evaluate("getSelection().toString()").strip() == newest["paddleocr"]


def test_back_returns_to_the_open_fix(visit):
    page = visit("view=release&release=paddle-2.6.2")
    page.click(".tile.bug")
    page.click("[data-fold=bug] li summary")
    page.click("[data-fold=bug] .links a")
    page.wait_for_selector("article.case")
    page.go_back()
    page.wait_for_selector("[data-fold=bug] .links a:focus")


@pytest.mark.parametrize(
    ("a", "b", "language"),
    [
        ("paddle-2.6.2", "paddle-3.0.0", "en"),
        ("paddle-2.3.0", "paddle-3.3.1", "zh"),
        ("mindspore-2.10.0", "mindspore-1.5.0", "en"),
        ("mindspore-2.9.0", "mindspore-2.10.0", "zh"),
    ],
)
def test_compare_has_the_changes_in_behaviour_that_the_command_prints(visit, a, b, language):
    page = visit(f"view=compare&from={a}&to={b}&lang={language}")
    open_all(page, ".behaviour")
    shown = texts(page, ".behaviour :is(summary:not([data-fold=examples] *), code:not(p *), p)")
    printed = behaviour_lines(harness.compare_behaviour(a, b, CASES), b, language)
    # The terminal puts commas between the names that the page lists.
    assert squeezed(shown).replace(",", "") == squeezed(printed).replace(",", "")


def test_compare_takes_a_release_without_its_device_and_moves_the_focus(visit):
    page = visit("view=compare&from=paddle-2.6.2")
    assert "from=paddle-2.6.2/cpu&to=paddle-3.3.1/cpu" in page.url
    page.click(".legend button:has-text('Problems kept')")
    page.keyboard.press("Tab")
    assert page.locator("[data-standing=kept] a:focus").count() == 1


def test_every_cell_of_the_grid_tells_what_the_command_tells(visit):
    page = visit("view=toolkits")
    told = page.locator(".grids td > button").evaluate_all(
        """all => Object.fromEntries(all.map((button) => {
          button.click();
          return [button.id, document.querySelector("tr.pair").textContent];
        }))"""
    )
    assert len(told) == len(PAIRS)
    for pair in PAIRS:
        shown = squeezed(told[f"{pair.toolkit}/{pair.version}/{pair.env}"])
        *lines, _limits = compat_lines([pair], "en")
        assert [line for line in lines if squeezed(line) not in shown] == []


def test_a_link_opens_one_cell_of_the_grid(visit):
    page = visit("view=toolkits&pair=paddleocr/2.10.0/paddle-2.6.2")
    assert texts(page, "tr.pair b")[0].startswith("paddleocr 2.10.0 on paddle-2.6.2")
    page = visit("view=toolkits&pair=paddleocr/0.1/paddle-2.6.2")
    assert "no measurement" in texts(page, ".notice")[0]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_phone_has_the_answer_on_its_first_screen(visit, language):
    fits = "document.documentElement.scrollWidth <= innerWidth"
    page = visit(f"view=release&release=paddle-2.6.2&lang={language}", width=390)
    box = page.locator(".answer").bounding_box()
    assert box["y"] + box["height"] < 800
    open_all(page, ".release")
    open_all(page, "[data-fold=wrong]")
    assert page.evaluate(fits)
    page = visit(f"view=toolkits&pair=paddleocr/3.7.0/paddle-3.3.1&lang={language}", width=390)
    assert page.evaluate(fits)
