"""repro compare"""

import textwrap
from pathlib import Path
from typing import Any

import click

import harness
from harness.cli.shared import cases_option, json_option, say, say_json, with_options
from harness.plan import Options
from harness.results.changes import Standing, changes
from harness.results.compare import Pair
from harness.results.model import CellResult

_HEADINGS = {
    Standing.GAINED: "Problems gained: absent on {a}, reproduced on {b}",
    Standing.LOST: "Problems lost: reproduced on {a}, absent on {b}",
    Standing.KEPT: "Problems kept: reproduced on both",
    Standing.UNKNOWN: "Unknown: one side did not run, or failed some other way",
}


@click.command()
@click.argument("a")
@click.argument("b")
@cases_option
@json_option
@with_options("device", "matrix", "records")
def compare(a: str, b: str, cases: tuple[Path, ...], as_json: bool, options: Options) -> None:
    """What moving from A to B gains and loses. Each is an environment or a results file."""
    pairs = harness.compare(a, b, cases, options)
    groups = {name: [_entry(p) for p in pairs if p.standing is name] for name in _HEADINGS}
    if as_json:
        say_json(groups)
        return
    for name, entries in groups.items():
        say(f"{_HEADINGS[name].format(a=a, b=b)} ({len(entries)})")
        for entry in entries:
            say(f"  {entry['case']}: {entry['title']}")
            proof = "verified" if entry["verified"] else "does NOT work"
            detail = f"Fix ({proof} on {entry['on']}): {entry['fix']}"
            if name is Standing.UNKNOWN:
                detail = f"{a}: {entry['before']}. {b}: {entry['after']}."
            say(textwrap.fill(detail, 100, initial_indent="      ", subsequent_indent="      "))
        say()


def _entry(pair: Pair) -> dict[str, Any]:
    affected = pair.before if pair.standing is Standing.LOST else pair.after
    return {
        "case": pair.case,
        "title": pair.info.spec.title if pair.info else "",
        "fix": pair.info.spec.fix if pair.info else "",
        "on": str(affected.env) if affected else None,
        "verified": bool(affected and affected.outcome and affected.outcome.verified),
        "before": _state(pair.before),
        "after": _state(pair.after),
        "changes": changes(pair.before, pair.after) if pair.after else [],
    }


def _state(cell: CellResult | None) -> str:
    if cell is None or cell.outcome is None:
        return cell.status if cell else "not run"
    failure = cell.outcome.broken_failure
    return cell.outcome.error + (f" ({failure})" if failure else "")
