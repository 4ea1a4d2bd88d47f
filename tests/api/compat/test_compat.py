"""`repro compat`, with real installations of a toy toolkit."""

import datetime
import json

import pytest
import toolkit
import toy
from report_samples import embedded
from workspace import edit


@pytest.fixture
def lens(space, index_folder):
    toolkit.publish(space, index_folder)


def rows(space, *arguments, code=0):
    return json.loads(space.repro("compat", *arguments, "--json", code=code).stdout)


def test_run_finds_the_fewest_pins_and_keeps_the_answer(
    space, lens, cache_folder, monkeypatch, dead_url
):
    built = set((cache_folder / "envs").iterdir())
    assert rows(space, code=1) == []
    old, new = measured = rows(space, "--run", "-n", "2")
    assert new["line"] == 'pip install toy==2.0 lens==1.0 "gear<2" glass==1.0 hinge==1.0'
    assert (new["status"], new["pins"]) == ("needs-pins", ["gear<2", "glass==1.0", "hinge==1.0"])
    assert new["checked"] == "imported it, and ran Sum with random weights"
    assert new["date"] == str(datetime.date.today())
    assert [(error["raised_in"], error["mended_by"]) for error in new["errors"]] == [
        ("glass", "glass==1.0"),
        ("lens", "hinge==1.0"),
        ("gear", "gear<2"),
    ]
    assert (old["status"], old["line"]) == ("fails", None)
    assert old["reason"] == "TypeError: toy cannot total a set"
    assert "failed in running Sum" in old["checked"]
    assert set((cache_folder / "envs").iterdir()) == built
    assert not list(cache_folder.glob("downloads/temporary-*"))
    assert str(cache_folder) not in (space.root / "toolkits/lens/compat.json").read_text()

    monkeypatch.setenv("PIP_INDEX_URL", dead_url)
    assert rows(space) == rows(space, "--run") == measured
    text = space.repro("compat", "lens==1.0", "--env=toy-2.0", "--lang=zh").stdout
    assert "需锁定依赖" in text
    assert "glass==1.0 可避免：RuntimeError: too thick" in text
    # A run that learns nothing leaves the verdict alone.
    assert {row["status"] for row in rows(space, "--run", "--force", code=2)} == {"not-judged"}
    assert rows(space) == measured


def test_a_version_and_a_release_that_are_not_listed_can_be_measured(space, lens, index_folder):
    toy.wheel(index_folder, "lens", "2.0", "def run(): return 3", ["gear<2"])
    (row,) = rows(space, "lens==2.0", "--env=2.0.1", "--run")
    assert (row["env"], row["status"], row["pins"]) == ("toy-2.0.1", "works", [])
    assert rows(space, "--env=toy-2.0.1") == [row]
    assert "has no lens==9" in space.repro("compat", "lens==9", "--run", code=2).output


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("import ctypes; ctypes.CDLL('libabsent.so.1')", "The host lacks libabsent.so.1."),
        ("", "The check does not fit this version."),
    ],
)
def test_what_says_nothing_of_the_versions_is_no_verdict(space, lens, index_folder, source, reason):
    toy.wheel(index_folder, "lens", "2.0", source)
    (row,) = rows(space, "lens==2.0", "--run", code=2)
    assert (row["status"], row["line"]) == ("not-judged", None)
    assert row["reason"].startswith(reason)


def test_a_check_reaches_no_server(space, lens, index_folder, index_url):
    source = f"import urllib.request\nurllib.request.urlopen({index_url!r})\ndef run(): return 3"
    toy.wheel(index_folder, "lens", "2.0", source)
    (row,) = rows(space, "lens==2.0", "--run")
    assert row["reason"].startswith("URLError")


def test_a_source_that_this_host_cannot_build_is_no_verdict(space, lens, index_folder):
    noisy = "def build_wheel(*_, **__): raise OSError('no compiler ' * 500)"
    toy.sdist(index_folder, "prism", "1.0", noisy, [])
    toy.wheel(index_folder, "lens", "2.0", "", ["prism"])
    (row,) = rows(space, "lens==2.0", "--run", code=2)
    assert (row["status"], row["reason"]) == (
        "not-judged",
        "prism has no wheel, and fails to build.",
    )


def test_a_toolkit_that_excludes_the_release_fails(space, lens, index_folder):
    toy.wheel(index_folder, "lens", "2.0", "", ["toy<2"])
    (row,) = rows(space, "lens==2.0", "--run")
    assert row["status"] == "fails"
    assert "toy<2" in row["reason"]


def test_nightly_reports_a_pair_once_when_a_dependency_breaks_it(space, lens, index_folder):
    edit(space.matrix, "      2.0:\n", "      2.0:\n      2.0.1:\n      2.10:\n")
    edit(space.matrix, "toolkits:\n", "toolkits:\n  unreadable: {framework: toy}\n")
    (index_folder / "unreadable").mkdir()
    (index_folder / "unreadable/index.html").write_text(
        '<meta name="pypi:repository-version" content="99.0">'
    )
    space.repro("compat", "lens", "--env=toy-2.0", "--run")
    stored = (space.root / "toolkits/lens/compat.json").read_bytes()
    night = ("nightly", "--no-plain")
    assert "measured for the first time" in space.repro(*night, code=1).stdout
    toy.wheel(index_folder, "rim", "3.0", "raise OSError('bent')", day=toolkit.NOW)
    assert "Toolkits" not in space.repro(*night, "--no-toolkits").stdout
    summary = space.repro(*night, "--junitxml=night.xml", code=1).stdout
    assert "## Toolkits (1)" in summary
    assert "unreadable: the package index cannot be read" in summary
    assert "rim==1.0" in summary
    assert "rim==1.0" in (space.root / "night.xml").read_text()
    assert "with no news: 2" in space.repro(*night).stdout
    assert "rim==1.0" in rows(space, "--env=toy-2.0")[0]["pins"]
    assert (space.root / "toolkits/lens/compat.json").read_bytes() == stored


def test_measuring_refreshes_a_page_that_exists(space, lens):
    page = space.root / "reports/index.html"
    space.case()
    space.repro("report")
    assert embedded(page.read_text("utf-8"))["toolkits"] == []
    rows(space, "--run", "--env=toy-2.0")
    assert [row["toolkit"] for row in embedded(page.read_text("utf-8"))["toolkits"]] == ["lens"]
