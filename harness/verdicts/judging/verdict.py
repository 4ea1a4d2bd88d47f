"""What two scripts' endings say about the error and its fix."""

from collections.abc import Iterable
from dataclasses import dataclass

from harness.execution.running.job import HANG_MARGIN, Observation, Raised
from harness.execution.running.output import lines_around
from harness.project import patterns
from harness.project.case import CaseSpec, Symptom
from harness.project.records import ErrorVerdict, Outcome


@dataclass(frozen=True)
class Sighting:
    """A symptom that a script showed, and the lines that show it."""

    symptom: Symptom
    lines: str


def judge(case: CaseSpec, broken: Observation, fixed: Observation | None) -> Outcome:
    # A hang counts only beside a quick fixed.py; otherwise the host may just be slow.
    quick_fix = fixed is None or fixed.seconds < case.timeout / HANG_MARGIN
    match = find_symptom(
        (symptom for symptom in case.symptoms if quick_fix or not symptom.hangs), broken
    )
    error: ErrorVerdict = "reproduced" if match else "different" if broken.failure else "absent"
    shows = fixed and find_symptom(case.symptoms, fixed)
    fixed_failure = (fixed.failure or ("shows the symptom" if shows else None)) if fixed else None
    return Outcome(
        error=error,
        symptom=match.symptom.label if match else None,
        broken_failure=None if match else broken.failure,
        fix="none" if fixed is None else "fails" if fixed_failure else "holds",
        fixed_failure=fixed_failure,
    )


def find_symptom(symptoms: Iterable[Symptom], run: Observation) -> Sighting | None:
    """Find a symptom in how the script ended, or else in its causes, threads and children."""
    symptoms = tuple(symptoms)
    others = (
        Sighting(symptom, lines)
        for symptom in symptoms
        for raised in run.also_raised
        if symptom.raises and (lines := _exception_lines(symptom, raised))
    )
    return _own_symptom(symptoms, run) or next(others, None)


def _own_symptom(symptoms: Iterable[Symptom], run: Observation) -> Sighting | None:
    for symptom in symptoms:
        lines = None
        if symptom.raises and run.raised:
            lines = _exception_lines(symptom, run.raised)
        elif symptom.prints:
            lines = run.printed.get(symptom.prints)
        elif symptom.signal and symptom.signal == run.signal:
            lines = f"died of {run.signal}"
        elif symptom.hangs and run.stopped == "timeout":
            lines = f"still running after {run.seconds:.0f} s"
        if lines is not None:
            return Sighting(symptom, lines)
    return None


def _exception_lines(symptom: Symptom, raised: Raised) -> str | None:
    wanted = str(symptom.raises)
    wanted = {"IOError": "OSError", "EnvironmentError": "OSError"}.get(wanted, wanted)
    if not any(name == wanted or name.endswith(f".{wanted}") for name in raised.types):
        return None
    if symptom.pattern:
        span = patterns.search(symptom.pattern, raised.text)
    else:
        start = raised.text.find(symptom.message or "")
        span = (start, start + len(symptom.message or "")) if start >= 0 else None
    return f"{raised.name}: {lines_around(raised.text, *span)}" if span else None
