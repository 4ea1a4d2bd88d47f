"""One cell's history, as the page shows it."""

import shlex
from collections.abc import Iterator

from harness.files.case import VARIANTS
from harness.present.page.model import Cell, Past, Script, Verdict
from harness.results.changes import differences
from harness.results.merge import History, Merged, Result
from harness.results.model import CaseInfo, CellResult
from harness.text import printable, shorten, stable

_LONGEST_TEXT = 1200
_LONGEST_PAST_LINE = 200
_MOST_DIFFERENCES = 12


def page_cell(history: History, info: CaseInfo | None, merged: Merged) -> Cell:
    cell, skip, conflicts = history.latest, history.later_skip, history.conflicts
    before = history.previous if history.changes else None
    return {
        **_verdict(cell),
        "case": cell.case,
        "env": cell.env,
        "device": cell.device,
        "version": cell.version,
        "packages": cell.packages or "",
        "host": _host(cell),
        "when": history.results[0].when[:16],
        "seconds": round(float(cell.seconds), 1),
        "rerun": cell.rerun or _rerun(cell, info),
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
        "changes": history.changes,
        "before": _verdict(before) if before else None,
        "differences": _differences(before, cell, merged) if before else [],
        "past": [_past(each, each in conflicts) for each in history.results[1:]],
        "conflict": bool(conflicts),
        "laterSkip": _bounded(skip.cell.reason or "skipped") if skip else "",
    }


def page_scripts(history: History, limit: int, news_limit: int) -> Iterator[Script]:
    """How the cell's scripts ended, with each stream cut to the limit that applies."""
    cell = history.latest
    limit = news_limit if history.changes or history.conflicts or cell.passed is False else limit
    for variant in VARIANTS:
        if seen := cell.evidence(variant):
            exited = None if seen.exit_code is None else f"exit {seen.exit_code}"
            packages = (f"{name} {version or 'removed'}" for name, version in seen.packages.items())
            streams = {"stdout": seen.stdout, "stderr": seen.stderr}
            yield {
                "env": cell.env,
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


def _verdict(cell: CellResult) -> Verdict:
    return {"status": cell.status, "error": cell.error, "fix": cell.fix}


def _past(result: Result, conflicts: bool) -> Past:
    cell, when = result.cell, result.when[:16]
    says = cell.reason or (cell.broken.lines if cell.broken else "")
    says = stable(printable(says).partition("\n")[0])[:_LONGEST_PAST_LINE]
    return Past(**_verdict(cell), when=when, host=_host(cell), says=says, conflicts=conflicts)


def _differences(before: CellResult, after: CellResult, merged: Merged) -> list[str]:
    old, new = (merged.packages.get(cell.packages or "", {}) for cell in (before, after))
    found = differences(before, after, old, new)
    return found[:_MOST_DIFFERENCES] + (["..."] if found[_MOST_DIFFERENCES:] else [])


def _rerun(cell: CellResult, info: CaseInfo | None) -> str:
    words = ["pytest", info.path if info else f"repros/{cell.case}", f"--repro-env={cell.env}"]
    words += [f"--repro-device={cell.device}"] if cell.device != "cpu" else []
    words += ["--repro-disruptive"] if info and info.spec.disruptive else []
    return shlex.join(words)


def _host(cell: CellResult) -> str:
    host = cell.host
    return ", ".join(filter(None, (host.name, host.system, host.arch, host.hardware)))


def _bounded(text: str | None) -> str:
    return printable(shorten(text, _LONGEST_TEXT)) if text else ""
