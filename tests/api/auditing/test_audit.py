"""`repro audit`: a case must need its fix, and its symptom the call that it blames."""

import pytest
import toy
from workspace import edit

import harness

SET = "import toy\nvalues = {1, 2}\n"
CHECKED = "total = toy.total(values)\nassert total == 3\n"
BROKEN, FIXED = SET + CHECKED, f"{SET}values = list(values)\n{CHECKED}"
WRONG_RESULT = "{raises: AssertionError, message: wrong sum}"


def problems(space, broken=BROKEN, fixed=FIXED, **case):
    folder = space.case(broken=broken, fixed=fixed, **case)
    recorded = space.record(folder)
    assert (recorded.error, recorded.fix) == ("reproduced", "holds")
    (audited,) = harness.audit(folder)
    return "\n".join(audited.problems)


def test_an_honest_case_passes_on_the_newest_release_that_confirms_it(space):
    folder = space.case(broken=BROKEN, fixed=FIXED, extra="uses: [toy.total]\n")
    space.case("unrecorded")
    space.repro("record", folder, "--env", "all")
    said = space.repro("audit").output
    assert "toy/unrecorded: left out" in said
    assert "Audited 1 of 2 cases. Problems: 0." in said
    assert str(harness.audit(folder)[0].target) == "toy-1.0-cpu"


def test_nothing_audited_is_no_success(space):
    assert "Audited 0 of 1" in space.repro("audit", space.case(), code=1).output


def test_a_fix_that_only_avoids_the_call_is_found(space):
    avoiding = f"{SET}if not values:\n    toy.total(values)\nassert len(values) == 2\n"
    assert "still passes with the lines of the fix deleted" in problems(space, fixed=avoiding)
    assert "Problems: 1." in space.repro("audit", code=1).output


def test_a_fix_that_only_weakens_the_check_is_found(space):
    work = "import toy\ntotal = toy.add(1, 2)\n"
    broken, fixed = f"{work}assert total == 4, f'wrong sum {{total}}'\n", f"{work}assert total\n"
    found = problems(space, broken, fixed, symptom=WRONG_RESULT)
    assert "still passes with the fix undone" in found


def test_a_fix_inside_the_assertion_is_told_to_move_out(space):
    assert "give the fix a statement of its own" in problems(space, toy.BROKEN, toy.FIXED)


def test_a_variable_that_fixed_py_does_not_need_is_found(space):
    extra = "fixed: {env: {TOY_MENDS: '1'}}\n"
    assert "with the fix undone" in problems(space, toy.BROKEN, toy.FIXED, extra=extra)


@pytest.mark.parametrize(("blames", "is_found"), [("copy.deepcopy", True), ("toy.total", False)])
def test_a_call_that_is_blamed_wrongly_is_found(space, blames, is_found):
    copied = "import copy\n" + BROKEN.replace("(values)", "(copy.deepcopy(values))")
    found = problems(space, copied, extra=f"blames: {blames}\n")
    assert (f"fails in the same way with {blames} taken out" in found) == is_found


@pytest.mark.parametrize(
    ("call", "extra", "is_found"),
    [
        ("total = toy.add(1, 2)", "", False),
        ("toy.add(1, 2)", "", True),
        ("toy.add(1, 2)", "no_effect: true\n", False),
    ],
)
def test_a_wrong_result_must_depend_on_the_call(space, call, extra, is_found):
    script = "import toy\ntotal = 0\n{}\nassert total == 4, f'wrong sum {{total}}'\n".format
    extra += "uses: [toy.add]\n"
    found = problems(
        space, script(call), script("total = toy.add(2, 2)"), extra=extra, symptom=WRONG_RESULT
    )
    assert bool(found) == is_found


def test_a_compound_statement_can_be_blamed_in_either_quotes(space):
    looped = f"{SET}for _ in 'a':\n    toy.total(values)\n"
    assert problems(space, looped, extra="blames: 'for _ in \"a\":'\n") == ""


def test_blaming_what_the_script_lacks_is_named_and_voids_no_record(space):
    assert problems(space, extra="blames: toy.total\n") == ""
    edit(space.root / "repros/total/case.yaml", "toy.total", "toy.mean")
    assert "toy.mean, which broken.py does not have" in space.repro("audit", code=1).output


@pytest.mark.parametrize(
    "check",
    [
        "if total != 3:\n    raise ValueError(total)\n",
        "if total == 3:\n    print('right')\nelse:\n    raise ValueError(total)\n",
        "for _ in 'a':\n    if total != 3:\n        raise ValueError(total)\n",
    ],
)
def test_an_if_that_raises_is_a_check_to_audit_as_it_is_to_check(space, check):
    work = "total = toy.total(values)\n"
    assert problems(space, SET + work, f"{SET}values = list(values)\n{work}{check}") == ""
    space.repro("check")


def test_an_if_that_raises_is_kept_when_the_fix_is_deleted(space):
    work = "import toy\nvalues = [1, 2]\n"
    fixed = f"{work}values.append(3)\nif len(values) != 3:\n    raise ValueError(values)\n"
    broken = f"{work}toy.total(set(values))\n"
    assert problems(space, broken, fixed) == ""
    assert "lines of the fix deleted" in problems(space, broken, fixed.replace("!= 3", "< 2"))


def test_a_name_error_does_not_hide_a_fix_that_nothing_checks(space):
    rest = "twice = 2 * total\nprint(twice)\nassert len(values) == 2\n"
    broken, unchecked = f"{SET}total = toy.total(values)\n{rest}", f"{SET}total = 0\n{rest}"
    assert "still passes with the lines of the fix deleted" in problems(space, broken, unchecked)


def test_a_name_error_does_not_hide_a_weakened_check(space):
    work = "import toy\ntotal = toy.add(1, 2)\n"
    broken = f"{work}assert total == 4, f'wrong sum {{total}}'\n"
    fixed = f"{work}least = 1\nexpected = least + 2\nassert total == expected\n"
    assert "with the fix undone" in problems(space, broken, fixed, symptom=WRONG_RESULT)


def test_a_name_error_does_not_hide_a_statement_that_is_blamed_wrongly(space):
    broken = f"{SET}label = 'a'\nprint(label)\n{CHECKED}"
    assert "fails in the same way" in problems(space, broken, extra="blames: label = 'a'\n")


def test_a_check_may_read_a_name_that_only_the_fix_defines(space):
    assert problems(space, fixed=f"{SET}total = toy.total(list(values))\nassert total == 3\n") == ""


def test_a_fix_may_reach_its_check_through_a_side_effect(space):
    script = "import toy\nboxes = [[1, 2]]\nlast = {}\nboxes.append(last)\n".format
    check = "assert toy.total(boxes[-1]) == 3\n"
    assert problems(space, script("{1, 2}") + check, script("[1, 2]") + check) == ""


def test_a_copy_that_cannot_be_repaired_is_no_evidence(space):
    fixed = f"{SET}total = toy.total(list(values))\nassert eval('total') == 3\n"
    assert "dies of a NameError for `total`" in problems(space, fixed=fixed)
