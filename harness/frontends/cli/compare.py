"""repro compare"""

from pathlib import Path
from typing import Any

import click

import harness
from harness.frontends.cli.lang import lang_option
from harness.frontends.cli.shared import cases_option, json_option, say, say_json, with_options
from harness.knowledge.matching.fix import absent_after
from harness.presentation.answer import no_workaround
from harness.project.language import Language, Wording, prose, wrapped
from harness.project.options import Options
from harness.verdicts.results.changes import Standing
from harness.verdicts.results.compare import Pair
from harness.verdicts.results.model import CellResult

_HEADINGS = {
    Standing.GAINED: Wording(
        "Problems gained: absent on {a}, reproduced on {b}", "新增的问题：{a} 上未出现，{b} 上复现"
    ),
    Standing.LOST: Wording(
        "Problems lost: reproduced on {a}, absent on {b}", "消失的问题：{a} 上复现，{b} 上未出现"
    ),
    Standing.KEPT: Wording("Problems kept: reproduced on both", "仍然存在的问题：两边都复现"),
    Standing.UNKNOWN: Wording(
        "Unknown: one side did not run, or failed some other way",
        "未知：有一方未运行或出现其他错误",
    ),
}
_SILENT = Wording(" [silent wrong result]", "【结果错误且不报错】")
_FIXES = {
    "holds": Wording("Fix (verified on {on}): {fix}", "修复（已在 {on} 上验证）：{fix}"),
    "fails": Wording("Fix (does NOT work on {on}): {fix}", "修复（在 {on} 上无效）：{fix}"),
}
_SIDES = Wording("{a}: {before}. {b}: {after}.", "{a}：{before}。{b}：{after}。")
_CHINESE_STATES = {
    "reproduced": "复现",
    "absent": "未出现",
    "different": "其他错误",
    "flaky": "不稳定",
    "blocked": "受阻",
    "skipped": "已跳过",
    "inapplicable": "不适用",
    "not run": "未运行",
}


@click.command()
@click.argument("a")
@click.argument("b")
@cases_option
@json_option
@lang_option
@with_options("device", "matrix", "records")
def compare(
    a: str, b: str, cases: tuple[Path, ...], as_json: bool, language: Language, options: Options
) -> None:
    """What moving from A to B gains and loses. Each is an environment or a results file."""
    pairs = harness.compare(a, b, cases, options)
    groups = {name: [pair for pair in pairs if pair.standing is name] for name in _HEADINGS}
    if as_json:
        say_json({name: [_entry(p, language) for p in group] for name, group in groups.items()})
        return
    names_devices = len(set(map(_device, pairs))) > 1
    for name, group in groups.items():
        say(f"{_HEADINGS[name](language, a=a, b=b)} ({len(group)})")
        for pair in group:
            entry = _entry(pair, language)
            label = f"{pair.case} [{_device(pair)}]" if names_devices else pair.case
            say(f"  {label}: {entry['title']}{_SILENT(language) if pair.is_silent else ''}")
            if name is Standing.UNKNOWN:
                before, after = _state(pair.before, language), _state(pair.after, language)
                detail = _SIDES(language, a=a, b=b, before=before, after=after)
            elif entry["workaround"] == "none":
                detail = no_workaround(entry["absent_from"], language)
            else:
                detail = _FIXES[entry["workaround"]](language, **entry)
            say(wrapped(detail, " " * 6))
        say()


def _entry(pair: Pair, language: Language) -> dict[str, Any]:
    affected, spec = pair.affected, pair.info.spec if pair.info else None
    outcome = affected.outcome if affected else None
    known = [*pair.history, *filter(None, [pair.after])]
    reproduced = outcome and outcome.error == "reproduced"
    mended = absent_after(known, affected) if affected and reproduced else None
    return {
        "case": pair.case,
        "device": _device(pair),
        "title": prose(spec, language).title if spec else "",
        "fix": prose(spec, language).fix if spec else "",
        "kind": spec.kind if spec else None,
        "tags": spec.tags if spec else [],
        "silent": pair.is_silent,
        "on": str(affected.env) if affected else None,
        "verified": bool(outcome and outcome.verified),
        "workaround": outcome.fix if outcome else None,
        "absent_from": str(mended.env) if mended else None,
        "before": _state(pair.before),
        "after": _state(pair.after),
        "changes": pair.changes,
    }


def _device(pair: Pair) -> str:
    return next(cell.device for cell in (pair.before, pair.after) if cell)


def _state(cell: CellResult | None, language: Language = "en") -> str:
    outcome = cell.outcome if cell else None
    state = outcome.error if outcome else cell.status if cell else "not run"
    failure = f" ({outcome.broken_failure})" if outcome and outcome.broken_failure else ""
    return (_CHINESE_STATES[state] if language == "zh" else state) + failure
