"""A renamed case answers to its former name."""

import pytest

import harness
from harness import Options
from harness.project.records import RecordStore

RENAMED = "formerly: [sum]\n"


@pytest.mark.parametrize("typed", ["toy/sum", "repros/sum", "repros/sum/case.yaml"])
def test_commands_take_the_former_id_and_path(space, typed):
    space.case(extra=RENAMED)
    space.case("other")
    assert [case.id for case in harness.cases(typed)] == ["toy/total"]


@pytest.mark.parametrize("typed", ["toy/sum", "sum"])
def test_show_takes_the_former_id(space, typed):
    space.case(extra=RENAMED)
    assert harness.show(typed).case == "toy/total"


@pytest.mark.parametrize(
    "typed", [["repros/sum/case.yaml::sum[toy-1.0-cpu]"], ["toy/sum"], ["repros", "-k", "toy/sum"]]
)
def test_pytest_takes_the_former_node_id(space, typed):
    space.case(extra=RENAMED)
    space.case("other")
    listed = space.pytest(*typed, "--repro-env=toy-1.0", "--collect-only", "-q")
    assert [line for line in listed.splitlines() if "::" in line] == [
        "repros/total/case.yaml::total[toy-1.0-cpu]"
    ]


def test_a_case_that_has_the_name_now_comes_first(space):
    space.case(extra=RENAMED)
    space.case("sum")
    assert harness.show("toy/sum").case == harness.cases("toy/sum")[0].id == "toy/sum"


def test_a_sites_records_follow_the_case(space):
    site = space.root / "site"
    harness.record(space.case("sum"), Options(env="toy-1.0", records=site))
    (case,) = harness.cases(space.case(extra=RENAMED))
    assert [record.is_of(case) for record in RecordStore(site).read(case)] == [True]


def test_a_former_name_is_no_path(space):
    space.case(extra="formerly: [toy/sum]\n")
    assert "leave out the framework" in space.repro("check", code=1).output
