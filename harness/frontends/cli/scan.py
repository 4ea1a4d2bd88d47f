"""repro scan"""

import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import click

import harness
from harness.api.scanning import KnownCase, Scan, ScanFinding
from harness.frontends.cli.lang import lang_option
from harness.frontends.cli.shared import (
    FOUND_PROBLEMS,
    PATH,
    cases_option,
    json_option,
    say,
    say_json,
    warn,
    with_options,
)
from harness.knowledge.scanning.findings import Problem
from harness.project.language import Language, Wording, prose, wrapped
from harness.project.options import Options

_HEADINGS = {
    Problem.WRONG_RESULT: Wording(
        "Can give a wrong result on {to}, with no error", "在 {to} 上可能不报错，但结果有误"
    ),
    Problem.MISSING_NAME: Wording("Names that {to} lacks", "{to} 中没有的接口"),
    Problem.MISSING_KEYWORD: Wording("Keywords that {to} rejects", "{to} 不接受的关键字参数"),
    Problem.KNOWN_ERROR: Wording("Can meet a known error on {to}", "在 {to} 上可能遇到的已知问题"),
}
_FIXES = {
    "holds": Wording("Fix (verified on {on}): ", "解决办法（已在 {on} 上验证）："),
    "fails": Wording("Fix (does NOT work on {on}): ", "解决办法（在 {on} 上无效）："),
    "none": Wording("There is no workaround. ", "暂无规避方法。"),
}
_CAUSE = Wording("Cause: ", "原因：")
_ABSENT_FROM = Wording("The error is absent on {release}.", "{release} 上没有此问题。")
_ELSEWHERE = Wording("  (same name: {places})", "  （同名接口：{places}）")
_IN_CELL = Wording("{file}: cell {cell}, line {line}", "{file}: 第 {cell} 个单元格第 {line} 行")
_NOT_SCANNED = Wording("Not scanned: {problem}", "未能扫描：{problem}")
_NOT_INDEXED = Wording(
    "{to} is not indexed, so names were not checked. Run `repro index {to}`.",
    "{to} 还没有名称索引，因此未检查接口是否存在。请运行 `repro index {to}`。",
)
_TOTAL = Wording(
    "Findings for {to}: {count}. Files scanned: {files}.",
    "已扫描 {files} 个文件，针对 {to} 共发现 {count} 处。",
)
_UNCHANGED = Wording(
    "Already so on {source}: {count} more; leave out --from to see them.",
    "另有 {count} 处在 {source} 上就已存在，去掉 --from 即可查看。",
)
_LIMITS = Wording(
    "No code was run. Names come from the index, and a case applies only where its cause does.",
    "扫描不会运行代码。接口信息来自名称索引；案例是否适用，请对照其原因判断。",
)


@click.command()
@click.argument("path", nargs=-1, required=True, type=PATH)
@click.option("--to", required=True, metavar="ENV", help="The release to move to.")
@click.option("--from", "source", metavar="ENV", help="Leave out what this release has too.")
@cases_option
@json_option
@lang_option
@with_options("device", "matrix", "records")
def scan(
    path: tuple[Path, ...],
    to: str,
    source: str | None,
    cases: tuple[Path, ...],
    as_json: bool,
    language: Language,
    options: Options,
) -> None:
    """What another release would break in your Python files and notebooks.

    Runs and installs nothing. Exits 1 if it finds something.
    """
    found = harness.scan(path, options, to=to, source=source, cases=cases)
    for problem in found.unreadable:
        warn(_NOT_SCANNED(language, problem=problem))
    if not found.names_checked:
        warn(_NOT_INDEXED(language, to=found.target))
    if as_json:
        say_json([each.as_json() for each in found.findings])
    else:
        say("\n".join(_lines(found, language)))
    sys.exit(FOUND_PROBLEMS if found.findings else 0)


def _lines(found: Scan, language: Language) -> Iterator[str]:
    for problem, findings in groupby(found.findings, lambda each: each.problem):
        yield _HEADINGS[problem](language, to=found.target)
        by_case: dict[KnownCase | None, list[ScanFinding]] = {None: []}
        for each in findings:
            by_case.setdefault(each.known, []).append(each)
        for known, alike in by_case.items():
            if known:
                yield from _case(known, language)
            yield from (("    " if known else "  ") + _place(each, language) for each in alike)
        yield ""
    yield _TOTAL(language, to=found.target, count=len(found.findings), files=found.files)
    if found.unchanged:
        yield _UNCHANGED(language, source=found.source, count=len(found.unchanged))
    yield _LIMITS(language)


def _case(known: KnownCase, language: Language) -> Iterator[str]:
    text, record = prose(known.case.spec, language), known.on_target
    yield f"  {known.case.id}: {text.title}"
    yield wrapped(_CAUSE(language) + text.cause, "    ")
    yield wrapped(_FIXES[record.fix](language, on=record.env) + text.fix, "    ")
    if known.absent_from:
        yield "    " + _ABSENT_FROM(language, release=known.absent_from)


def _place(finding: ScanFinding, language: Language) -> str:
    where = f"{finding.file}:{finding.line}"
    if finding.cell:
        where = _IN_CELL(language, file=finding.file, cell=finding.cell, line=finding.line)
    hint = _ELSEWHERE(language, places=", ".join(finding.elsewhere)) if finding.elsewhere else ""
    return f"{where}: {finding.name}{hint}"
