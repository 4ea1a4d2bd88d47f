import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from workspace import target

from harness.common.errors import HarnessError
from harness.execution.running.job import Observation, Raised
from harness.execution.running.output import Capture, without_source_lines
from harness.project import patterns
from harness.project.case import CaseSpec
from harness.project.records import Record
from harness.verdicts.judging.expectation import nearest_record
from harness.verdicts.judging.verdict import judge

seeded = settings(derandomize=True, deadline=None, database=None)
CLEAN = Observation("fresh", exit_code=0, seconds=0.1)
HUNG = Observation("fresh", stopped="timeout", seconds=60)


def case(*symptoms):
    prose = dict.fromkeys(("title", "framework", "source", "cause", "fix"), "x")
    return CaseSpec.model_validate(prose | {"symptoms": symptoms})


def raised(text, *types, **rest):
    names = tuple(f"builtins.{each}" for each in (*types, "Exception"))
    return Observation("fresh", **{"exit_code": 1} | rest, raised=Raised(names, text))


@pytest.mark.parametrize(
    ("symptom", "seen", "error"),
    [
        ({"raises": "KeyError", "message": "b c"}, raised("a b c", "KeyError"), "reproduced"),
        ({"raises": "LookupError"}, raised("", "KeyError", "LookupError"), "reproduced"),
        ({"raises": "Error"}, raised("", "KeyError"), "different"),
        ({"raises": "KeyError", "message": "b"}, raised("b", "TypeError"), "different"),
        ({"raises": "KeyError", "message": "b"}, raised("a", "KeyError", stderr="b"), "different"),
        (
            {"raises": "KeyError", "pattern": r"got \d+"},
            raised("\ngot 12", "KeyError"),
            "reproduced",
        ),
        (
            {"raises": "KeyError"},
            raised("", "KeyError", exit_code=None, signal="SIGSEGV"),
            "reproduced",
        ),
        ({"prints": "oops"}, Observation("fresh", 0, printed={"oops": "oops"}), "reproduced"),
        ({"prints": "oops"}, CLEAN, "absent"),
        ({"signal": "segv"}, Observation("fresh", signal="SIGSEGV"), "reproduced"),
        ({"signal": "SIGSEGV"}, Observation("fresh", signal="SIGABRT"), "different"),
        ({"signal": "SIGKILL"}, HUNG, "different"),
        ({"hangs": True}, HUNG, "reproduced"),
        ({"hangs": True}, Observation("fresh", stopped="import timeout"), "different"),
    ],
)
def test_symptoms(symptom, seen, error):
    assert judge(case(symptom), seen, CLEAN).error == error


def test_a_hang_does_not_count_when_the_fix_is_slow_too():
    outcome = judge(case({"hangs": True}), HUNG, Observation("fresh", exit_code=0, seconds=13))
    assert (outcome.error, outcome.broken_failure) == ("different", "timeout")


def test_the_first_matching_symptom_is_recorded():
    spec = case(*({"raises": "KeyError", "message": text} for text in ("z", "b", "a")))
    assert judge(spec, raised("a b", "KeyError"), CLEAN).symptom == "raises KeyError with b"


def test_a_fix_that_exits_0_with_the_symptom_fails():
    noisy = Observation("fresh", exit_code=0, printed={"oops": "oops"})
    assert judge(case({"prints": "oops"}), noisy, noisy).fix == "fails"


observations = st.one_of(
    st.just(CLEAN),
    st.just(HUNG),
    st.builds(raised, st.text("ab ", max_size=4), st.sampled_from(["KeyError", "OSError"])),
    st.builds(Observation, st.just("fresh"), signal=st.sampled_from(["SIGSEGV", "SIGBUS"])),
    st.builds(Observation, st.just("fresh"), exit_code=st.integers(1, 255)),
)


@seeded
@given(observations, observations)
def test_only_a_clean_exit_is_absent_or_holds(broken, fixed):
    outcome = judge(case({"raises": "KeyError", "message": "ab"}, {"signal": "BUS"}), broken, fixed)
    assert (outcome.error == "absent") == (broken == CLEAN)
    assert (outcome.fix == "holds") == (fixed == CLEAN)
    assert (outcome.symptom is not None) == (outcome.error == "reproduced")
    assert (outcome.broken_failure is not None) == (outcome.error == "different")


def captured(data, text, size, source=""):
    capture = Capture((text,), source)
    for start in range(0, len(data), size):
        capture.feed(data[start : start + size])
    capture.finish()
    return text in capture.printed


FRAME = '  File "x.py", line 3, in f'
LINES = [FRAME, f"{FRAME}\n    log('错 here')", "noise", "", "\x1b[31m错\x1b[0m here"]


@seeded
@given(st.lists(st.sampled_from(LINES), max_size=8), st.integers(1, 40))
def test_how_output_arrives_does_not_change_what_is_found(lines, size):
    data = "\n".join(lines).encode()
    expected = LINES[-1] in lines
    assert captured(data, "错 here", size, source="log('错 here')") == expected


def test_a_text_is_found_across_lines_and_inside_an_endless_one():
    assert captured(b"x\none\ntwo\n", "one\ntwo", 3)
    assert captured(b"x" * 1_048_570 + b"the needle" + b"x" * 2_000_000, "the needle", 65536)


def test_quoted_source_lines_do_not_count():
    traceback = 'Traceback:\n  File "lib.py", line 1, in f\n    fail("needle")\nValueError: other\n'
    assert not captured(traceback.encode(), "needle", 7)
    assert captured(traceback.encode(), "ValueError: other", 7)
    assert "needle" not in without_source_lines("In file x:3\n   y = needle()", "  y = needle()\n")


def test_a_pattern_that_runs_away_unforeseen_is_stopped(monkeypatch):
    monkeypatch.setattr(patterns, "SEARCH_SECONDS", 0.05)
    with pytest.raises(HarnessError, match="ran away"):
        patterns.search(r"(a|aa)+\1\1\d", "a" * 5000)


def record(version, device="cpu", arch="x86_64"):
    place = {"env": f"toy-{version}", "device": device, "arch": arch, "version": version}
    return Record(**place, error="absent", fix="holds", case="x")


RECORDS = [
    record("2.9"),
    record("2.10"),
    record("3.0"),
    record("1.0", "gpu"),
    record("3.0", arch="aarch64"),
]


@pytest.mark.parametrize(
    ("version", "device", "arch", "expected"),
    [
        ("2.10", "cpu", "x86_64", ("toy-2.10", "cpu", "x86_64")),
        ("2.11", "cpu", "x86_64", ("toy-2.10", "cpu", "x86_64")),
        ("3.0", "cpu", "aarch64", ("toy-3.0", "cpu", "aarch64")),
        ("2.10", "gpu", "x86_64", ("toy-1.0", "gpu", "x86_64")),
        ("2.10", "ascend", "aarch64", ("toy-2.10", "cpu", "x86_64")),
        ("0.0.0", "cpu", "x86_64", ("toy-3.0", "cpu", "x86_64")),
        ("2.0", "cpu", "x86_64", None),
    ],
)
def test_what_a_cell_is_compared_with(version, device, arch, expected):
    found = nearest_record(RECORDS, target(version, device), version, arch)
    assert (found and (str(found.env), found.device, found.arch)) == expected
