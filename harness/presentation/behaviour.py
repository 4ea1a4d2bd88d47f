"""Changes in how functions behave, as text and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby
from typing import Any

from harness.common.messages import Language, translate
from harness.knowledge.behaviour.answer import BehaviourAnswer
from harness.knowledge.names.signature_changes import REQUIRED
from harness.knowledge.scanning.wording import subject_text
from harness.presentation.wrapping import wrapped
from harness.verdicts.behaviour.change import BehaviourChange, Effect
from harness.verdicts.behaviour.measurement import Coverage

_INDENT = " " * 6
_MOST_NAMES = 5


def behaviour_json(answer: BehaviourAnswer) -> dict[str, Any]:
    fields = set(Coverage.model_fields)
    return {
        "behaviour": [change.model_dump(mode="json") for change in answer.changes],
        "parameter_order": list(map(asdict, answer.moved)),
        "examples": [run.model_dump(mode="json", include=fields) for run in answer.measurements],
        "gaps": answer.not_measured if answer.measurements else [],
    }


def behaviour_lines(answer: BehaviourAnswer, b: str, language: Language) -> Iterator[str]:
    """List the changed functions by kind of change, and then say what the list rests on."""
    changes = (change for change in answer.changes if not change.removed)
    for effect, group in groupby(changes, lambda change: change.change):
        listed = list(group)
        yield f"{translate(f'behaviour.{effect.value}', language, b=b)} ({len(listed)})"
        if effect is Effect.MENDED:  # These need no action, so their names are enough.
            yield from (*wrapped(", ".join(change.name for change in listed), "  "), "")
            continue
        for change in listed:
            yield f"  {change.name}: {sides_text(change, language)}"
            for note in notes(change, answer.framework, language):
                yield from wrapped(note, _INDENT)
        yield ""
    if removed := [change.name for change in answer.changes if change.removed]:
        yield f"{translate('behaviour.removed', language, b=b)} ({len(removed)})"
        yield from (*wrapped(", ".join(removed), "  "), "")
    if answer.moved:
        yield f"{translate('behaviour.moved', language, b=b)} ({len(answer.moved)})"
        for moved in answer.moved:
            yield f"  {moved.name}: ({', '.join(moved.before)}) -> ({', '.join(moved.after)})"
        yield ""
    if answer.measurements and not (answer.changes or answer.moved):
        yield translate("behaviour.none", language)
    for measurement in answer.measurements:
        for sentence in coverage(measurement, language):
            yield from wrapped(sentence)
        for script, reason in measurement.scripts_set_aside.items():
            yield translate("behaviour.script-aside", language, script=script, reason=reason)
    for old, new in answer.not_measured:
        yield from wrapped(translate("behaviour.not-measured", language, a=old, b=new))


def sides_text(change: BehaviourChange, language: Language) -> str:
    """Say what a function did before and does now. An example that runs well is not described."""
    if change.change is Effect.DEFAULT:
        is_required = change.after == REQUIRED
        after = translate("behaviour.required", language) if is_required else change.after
        return f"{change.parameter}={change.before} -> {after}"
    if change.change is Effect.HANGS:
        return translate("behaviour.never-ends", language)
    if change.change in (Effect.RAISES, Effect.CRASHES):
        return change.after
    return change.before if change.change is Effect.MENDED else f"{change.before} -> {change.after}"


def notes(change: BehaviourChange, framework: str, language: Language) -> Iterator[str]:
    if change.blame != framework:
        yield translate("behaviour.blame", language, blame=change.blame)
    if change.subject:
        yield subject_text(change.subject, language)
    if change.modes:
        yield translate("behaviour.modes", language, modes=", ".join(change.modes))
    if change.also:
        yield translate("behaviour.also", language, names=_few(change.also))
    if change.examples and change.name not in change.examples:
        yield translate("behaviour.seen-in", language, names=_few(change.examples))
    if change.script:
        yield translate("behaviour.script", language, path=change.script)


def coverage(measurement: Coverage, language: Language) -> Iterator[str]:
    """Say how many examples were judged, and what became of the others."""
    aside = [
        translate(f"behaviour.aside.{fate.value}", language, count=count)
        for fate, count in measurement.counts.items()
        if not fate.is_judged
    ]
    a, b = measurement.before, measurement.after
    total = sum(measurement.counts.values())
    judged = translate(
        "behaviour.judged", language, a=a, b=b, count=measurement.judged, total=total
    )
    reasons = translate("behaviour.comma", language).join(aside)
    yield judged + (translate("behaviour.aside", language, reasons=reasons) if aside else "")
    if measurement.untried:
        yield translate("behaviour.untried", language, names=", ".join(measurement.untried))


def _few(names: tuple[str, ...]) -> str:
    """List a few names, but all of a team's own scripts."""
    shown = [name for n, name in enumerate(names) if n < _MOST_NAMES or name.endswith(".py")]
    return ", ".join(shown) + (f" (+{more})" if (more := len(names) - len(shown)) else "")
