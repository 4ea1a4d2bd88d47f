"""Variants differ only by the fix."""

import pytest
import toy
from workspace import edit

BUILDS = """
import shutil, maker
assert maker.VERSION == 1, "today's build tool cannot build this"
def build_wheel(folder, *_, **__):
    return shutil.copy({wheel!r}, folder).rpartition("/")[2]
"""


@pytest.fixture
def add_ons(index_folder, tmp_path_factory):
    for version, day in (("1.0", "2023-01-01"), ("2.0", "2025-01-01"), ("3.0", "2026-01-01")):
        for name in ("arrow", "maker"):
            toy.wheel(index_folder, name, version, f"VERSION = {version[0]}", day=day)
    toy.wheel(index_folder, "nlp", "1.0", "", ["arrow", "gear"], day="2023-06-01")
    toy.wheel(index_folder, "nlp", "2.0", "", ["arrow", "gear"], day="2025-06-01")
    toy.wheel(index_folder, "web", "1.0", "", ["gear>=2", "toy-plot"])
    toy.wheel(index_folder, "web", "2.0", "", ["gear"])
    toy.wheel(index_folder, "toy-plot", "0.5", "")
    built = toy.wheel(tmp_path_factory.mktemp("built"), "util", "1.0", "BUILT = True")
    toy.sdist(index_folder, "util", "1.0", BUILDS.format(wheel=str(built)), ["maker"])


@pytest.fixture(autouse=True)
def dated(space, add_ons):
    edit(space.matrix, "    python: host\n", "    python: host\n    as_of: 2024-02-01\n")


def packages(space, broken, fixed):
    folder = space.case(extra=f"broken: {{packages: {broken}}}\nfixed: {{packages: {fixed}}}\n")
    result = space.record(folder)
    assert result.status == "ran", result.reason
    return result.broken.packages, result.fixed.packages


def test_pins_get_the_dependencies_of_the_release_s_day(space):
    assert packages(space, [], ["nlp"]) == ({}, {"nlp": "1.0", "arrow": "1.0"})


def test_a_later_pin_moves_both_variants_to_the_first_day_on_which_it_exists(space):
    broken, fixed = packages(space, ["nlp==1.0"], ["nlp==2.0"])
    assert (broken, fixed) == ({"nlp": "1.0", "arrow": "2.0"}, {"nlp": "2.0", "arrow": "2.0"})


def test_what_one_variant_must_move_moves_in_both_and_is_named(space):
    broken, fixed = packages(space, ["web==1.0"], ["web==2.0"])
    assert (broken, fixed) == ({"web": "1.0", "gear": "2.0"}, {"web": "2.0", "gear": "2.0"})
    output = space.repro("record", "--env=toy-1.0").output
    assert "fixed.py moves gear 1.0 -> 2.0\n    fixed.py adds web 2.0" in output


def test_a_source_only_pin_is_built_with_the_tools_of_its_day(space):
    assert packages(space, [], ["util"])[1] == {"util": "1.0"}


def test_an_inapplicable_cell_says_why_wherever_it_is_shown(space):
    space.case(extra="fixed: {packages: [gear==9]}\n")
    assert "gear==9 cannot be installed" in space.repro("record", code=1).output
    assert "n/a total: gear==9 cannot be installed" in space.pytest("repros", code=5)
