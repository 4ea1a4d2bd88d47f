"""Turn merged results into the data that the page's scripts show."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from harness.files.records import Record
from harness.matching.clues import profile
from harness.matching.fix import diff, releases
from harness.matching.rules import RULES
from harness.present.page.cells import page_cell
from harness.present.page.model import Case, Column, PageData
from harness.present.page.packing import packed_scripts
from harness.results.changes import STANDINGS, Change
from harness.results.merge import History, Merged
from harness.results.model import CaseInfo, CellResult
from harness.results.recorded import result_of
from harness.text import printable

Records = Mapping[str, Sequence[Record]]


def page_data(merged: Merged, problems: Sequence[str], records: Records) -> PageData:
    infos = {name: info for name, (_, info) in merged.cases.items()}
    by_case: dict[str, list[History]] = {name: [] for name in infos}
    for history in merged.histories:
        by_case.setdefault(history.latest.case, []).append(history)
    is_records = bool(merged.runs) and all(run.is_records for run in merged.runs)
    scripts = packed_scripts(by_case)

    def case(name: str, info: CaseInfo | None, histories: list[History]) -> Case:
        # What other scripts once did says nothing about the fix that is shown.
        cells = [each.latest for each in sorted(histories, key=lambda each: each.results[0].when)]
        if is_records:
            evidence = [cell for cell in cells if not cell.note]  # a record's note says it is stale
        else:
            newest = cells[-1].fingerprint if cells else None
            recorded = (each for each in records.get(name, ()) if each.case == newest)
            evidence = [result_of(each, name, info.spec) for each in recorded if info]
            evidence += [cell for cell in cells if cell.fingerprint in (newest, None)]
        symptoms = info.spec.symptoms if info else ()
        return {
            "id": name,
            "framework": name.partition("/")[0],
            "title": info.spec.title if info else name,
            "spec": info.spec if info else None,
            "symptoms": [{"label": each.label, "related": each.related} for each in symptoms],
            "diff": diff(info) if info else [],
            "releases": releases(evidence),
            "cells": [page_cell(history, info, merged) for history in histories],
            "scripts": scripts[name],
        }

    languages = sorted(Path(__file__).parent.glob("strings/*.json"))
    return {
        "isRecords": is_records,
        "newest": merged.runs[0].started if merged.runs else "",
        "problems": [printable(problem) for problem in problems],
        "doubtfulRuns": merged.doubtful_runs,
        "columns": _columns([history.latest for history in merged.histories]),
        "cases": [case(name, infos.get(name), by_case[name]) for name in sorted(by_case)],
        "packages": merged.packages,
        "changes": list(Change),
        "standings": dict(STANDINGS),
        "rules": RULES,
        "profiles": [profile(name, info) for name, info in infos.items()],
        "strings": {path.stem: json.loads(path.read_bytes()) for path in languages},
    }


def _columns(cells: Sequence[CellResult]) -> list[Column]:
    return [
        {
            "framework": t.env.framework,
            "env": str(t.env),
            "device": t.device,
            "release": t.env.label,
        }
        for t in sorted({cell.key.target for cell in cells}, key=lambda target: target.order)
    ]
