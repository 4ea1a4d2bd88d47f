"""One cell's history, as the page shows it."""

from collections.abc import Iterator

from harness.files.case import VARIANTS
from harness.files.records import Outcome
from harness.plan import Options, command
from harness.present.page.model import Cell, Past, Script, Verdict
from harness.results.changes import differences
from harness.results.merge import History, Merged, Result
from harness.results.model import CaseInfo, CellResult, NotRun, Ran
from harness.results.stored import StoredCell
from harness.text import printable, shorten, stable

_LONGEST_TEXT = 1200
_LONGEST_PAST_LINE = 200
_MOST_DIFFERENCES = 12


def page_cell(history: History, info: CaseInfo | None, merged: Merged) -> Cell:
    cell, skip, conflicts = StoredCell.of(history.latest), history.later_skip, history.conflicts
    changes, before = history.changes, history.previous
    folder, disruptive = (
        (info.path, info.spec.disruptive) if info else (f"repros/{cell.case}", False)
    )
    target = history.latest.key.target
    return {
        **_verdict(history.latest),
        "case": cell.case,
        "env": str(cell.env),
        "device": cell.device,
        "version": cell.version,
        "packages": cell.packages or "",
        "host": _host(history.latest),
        "when": history.results[0].when[:16],
        "seconds": round(float(cell.seconds), 1),
        "rerun": cell.rerun or command(folder, target, Options(), disruptive=disruptive),
        "symptom": cell.symptom,
        "related": cell.related,
        "wording": stable(cell.broken.lines.partition("\n")[0])[:400] if cell.broken else "",
        "failure": cell.broken_failure,
        "fixFailure": cell.fixed_failure,
        "reason": _bounded(cell.reason),
        "note": cell.note,
        "attempts": list(map(str, cell.attempts)) if cell.status == "flaky" else [],
        "drift": cell.passed is False,
        "expected": str(cell.expected) if cell.expected else None,
        "expectedFrom": cell.expected_from,
        "changes": changes,
        "before": _verdict(earlier) if changes and (earlier := before or history.unmet) else None,
        "differences": _differences(before, history.latest, merged) if before and changes else [],
        "past": [_past(each, each in conflicts) for each in history.results[1:]],
        "conflict": bool(conflicts),
        "laterSkip": _bounded(skip.cell.reason or "skipped") if skip else "",
    }


def page_scripts(history: History, limit: int, news_limit: int) -> Iterator[Script]:
    """How the cell's scripts ended, with each stream cut to the limit that applies."""
    cell = history.latest
    limit = news_limit if history.changes or history.conflicts or cell.passed is False else limit
    if isinstance(cell, NotRun):
        return
    for variant in VARIANTS:
        seen = cell.evidence(variant)
        exited = None if seen.exit_code is None else f"exit {seen.exit_code}"
        packages = (f"{name} {version or 'removed'}" for name, version in seen.packages.items())
        streams = {"stdout": seen.stdout, "stderr": seen.stderr}
        yield {
            "env": str(cell.env),
            "device": cell.device,
            "name": f"{variant}.py",
            "lines": _bounded(seen.lines),
            "ending": seen.stopped or seen.signal or exited,
            "start": seen.start,
            "packages": ", ".join(packages),
            "output": {key: _cut(text, limit) for key, text in streams.items() if text.strip()},
        }


def _cut(text: str, limit: int) -> str:
    kept = shorten(text, limit) if limit else "[... left out of this page ...]"
    return printable(kept).rstrip("\n")


def _verdict(state: CellResult | Outcome) -> Verdict:
    if isinstance(state, Outcome):
        return {"status": "ran", "error": state.error, "fix": state.fix}
    return (
        _verdict(state.outcome)
        if state.outcome
        else Verdict(status=state.status, error=None, fix=None)
    )


def _past(result: Result, conflicts: bool) -> Past:
    cell, when = result.cell, result.when[:16]
    says = cell.broken.lines if isinstance(cell, Ran) else cell.reason
    says = stable(printable(says).partition("\n")[0])[:_LONGEST_PAST_LINE]
    return Past(**_verdict(cell), when=when, host=_host(cell), says=says, conflicts=conflicts)


def _differences(before: CellResult, after: CellResult, merged: Merged) -> list[str]:
    old, new = (merged.packages.get(cell.packages or "", {}) for cell in (before, after))
    found = differences(before, after, old, new)
    return found[:_MOST_DIFFERENCES] + (["..."] if found[_MOST_DIFFERENCES:] else [])


def _host(cell: CellResult) -> str:
    host = cell.host
    return ", ".join(filter(None, (host.name, host.system, host.arch, host.hardware)))


def _bounded(text: str | None) -> str:
    return printable(shorten(text, _LONGEST_TEXT)) if text else ""
