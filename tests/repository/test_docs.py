"""The manual agrees with the commands, and its links lead somewhere."""

import re
import runpy
from functools import cache
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from checkout import CHECKOUT
from markdown_it import MarkdownIt

PAGES = sorted([*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/*.md")])
MARKDOWN = MarkdownIt().enable("table")


@cache
def tokens(page):
    return tuple(MARKDOWN.parse(page.read_text("utf-8")))


def links(page):
    for token in tokens(page.resolve()):
        for child in token.children or ():
            if address := child.attrs.get("href") or child.attrs.get("src"):
                yield unquote(address)


def anchors(page):
    """Yield each heading's anchor, as GitHub spells it."""
    for opening, heading in pairwise(tokens(page.resolve())):
        if opening.type == "heading_open":
            yield re.sub(r"[^\w -]", "", heading.content.lower()).replace(" ", "-")


def broken_links(page):
    for link in links(page):
        address = urlsplit(link)
        if address.scheme:
            continue
        target = page.parent / (address.path or page.name)
        if not target.exists() or (address.fragment and address.fragment not in anchors(target)):
            yield link


def test_the_reference_is_up_to_date():
    tool = runpy.run_path(str(CHECKOUT / "tools/reference.py"))
    page = tool["PAGE"].read_text("utf-8")
    assert page == tool["updated"](page), "run `python tools/reference.py`"


def test_the_map_of_the_modules_is_up_to_date():
    tool = runpy.run_path(str(CHECKOUT / "tools/module_map.py"))
    assert tool["PAGE"].read_text("utf-8") == tool["page"](), "run `python tools/module_map.py`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_and_anchor_resolves(page):
    assert list(broken_links(page)) == []


def test_a_missing_file_or_heading_is_a_broken_link(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `a.b` key\n\n[a](#the-ab-key) [b](page.md#gone) ![c](gone.png)\n\n"
        "| Column |\n|---|\n| [d](#gone) |\n\n```sh\n# gone\n```\n"
    )
    assert list(broken_links(page)) == ["page.md#gone", "gone.png", "#gone"]


def test_the_readme_leads_to_every_page():
    linked = {Path(link) for link in links(CHECKOUT / "README.md")} | {Path("README.md")}
    assert {page.relative_to(CHECKOUT) for page in PAGES} <= linked
