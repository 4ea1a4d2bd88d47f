"""What `repro compare` found, as text and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from harness.common.messages import Language, translate
from harness.knowledge.matching.fix import absent_after
from harness.presentation.case_text import CaseText
from harness.presentation.wrapping import wrapped
from harness.project.case import Prose
from harness.verdicts.results.compare import Pair, Standing
from harness.verdicts.results.model import CellResult

_INDENT = " " * 6


def comparison_json(pairs: Sequence[Pair], language: Language) -> dict[str, Any]:
    return {
        name: [_entry(pair, language) for pair in group] for name, group in _groups(pairs).items()
    }


def comparison_lines(pairs: Sequence[Pair], a: str, b: str, language: Language) -> Iterator[str]:
    """List the problems that moving from `a` to `b` gains, loses and keeps, with their fixes."""
    has_devices = len(set(map(_device, pairs))) > 1
    for name, group in _shown_groups(pairs).items():
        yield f"{translate(f'compare.{name}', language, a=a, b=b)} ({len(group)})"
        for pair in group:
            label = f"{pair.case} [{_device(pair)}]" if has_devices else pair.case
            text = _text(pair, label, language)
            silent = translate("compare.silent", language) if pair.is_silent else ""
            yield f"  {text.heading()}{silent}"
            if pair.standing is Standing.UNKNOWN:
                before, after = _state(pair.before, language), _state(pair.after, language)
                sides = translate("compare.sides", language, a=a, b=b, before=before, after=after)
                yield from wrapped(sides, _INDENT)
            if name != "unknown":
                yield from text.lines(text.remedy(), _INDENT)
        yield ""


def _groups(pairs: Sequence[Pair]) -> dict[str, list[Pair]]:
    shown = (group for group in Standing if group is not Standing.NEITHER)
    return {group.value: [pair for pair in pairs if pair.standing is group] for group in shown}


def _shown_groups(pairs: Sequence[Pair]) -> dict[str, list[Pair]]:
    """Set apart the unknown cases that reproduce after the move, since the reader may meet them."""
    groups = _groups(pairs)
    appeared = [pair for pair in groups["unknown"] if pair.reproduces_after]
    groups["unknown"] = [pair for pair in groups["unknown"] if not pair.reproduces_after]
    first = {"gained": groups.pop("gained")} | ({"appeared": appeared} if appeared else {})
    return first | groups


def _text(pair: Pair, label: str, language: Language) -> CaseText:
    """Return the case's text as it applies to the side that has the problem."""
    texts = pair.info.spec.prose(language) if pair.info else Prose()
    cell = pair.affected
    if not (cell and cell.outcome):
        return CaseText(label, texts, language, env=str(cell.env) if cell else None)
    known = [*pair.history, *filter(None, [pair.after])]
    absent = absent_after(known, cell) if cell.outcome.error == "reproduced" else None
    absent_from = str(absent.env) if absent else None
    return CaseText(label, texts, language, cell.outcome.fix, str(cell.env), absent_from)


def _entry(pair: Pair, language: Language) -> dict[str, Any]:
    text, spec = _text(pair, pair.case, language), pair.info.spec if pair.info else None
    outcome = pair.affected.outcome if pair.affected else None
    return {
        "case": pair.case,
        "device": _device(pair),
        "title": text.prose.title,
        "fix": text.prose.fix,
        "kind": spec.kind if spec else None,
        "tags": spec.tags if spec else [],
        "silent": pair.is_silent,
        "on": text.env,
        "verified": bool(outcome and outcome.verified),
        "workaround": text.fix,
        "absent_from": text.absent_from,
        "before": _state(pair.before, "en"),
        "after": _state(pair.after, "en"),
        "changes": pair.changes,
    }


def _device(pair: Pair) -> str:
    return next(cell.device for cell in (pair.before, pair.after) if cell)


def _state(cell: CellResult | None, language: Language) -> str:
    outcome = cell.outcome if cell else None
    state = outcome.error if outcome else cell.status if cell else "none"
    failure = f" ({outcome.broken_failure})" if outcome and outcome.broken_failure else ""
    return translate(f"state.{state}", language) + failure
