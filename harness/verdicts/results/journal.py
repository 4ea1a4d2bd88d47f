"""Write a run's results as it goes, and read them back."""

import datetime
import json
import re
import uuid
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from harness.common.disk import write_atomically
from harness.common.errors import FileError, HarnessError
from harness.common.privacy import without_secrets
from harness.verdicts.results.model import CaseInfo, CellResult
from harness.verdicts.results.stored import CellReport, Run, StoredCell

_LEAST_ROOM = 4096
_RESULTS_START = re.compile(rb'\W*"format":\s*\d+,\s*"(?:id|source|started|cells)"')
_TORN_ENTRY = re.compile(rb"\n\t[^\t\n]*(?=\n)")  # a whole one ends with a tab too


def now() -> str:
    return datetime.datetime.now(datetime.timezone.utc).isoformat(timespec="milliseconds")


@dataclass
class _Section:
    brackets: str
    entries: list[str] = field(default_factory=list)
    end: int = 0
    """Where in the file its entries end, and `room` spaces begin."""
    room: int = 0


class Journal:
    """Keeps a valid results file on disk after every cell, marked partial until finish().

    Each section ends in spaces, which new entries overwrite. The file is rewritten, with twice the
    room, only when a section is full, so the bytes written stay proportional to its size.
    """

    def __init__(self, reports: Path, copy: Path | None = None) -> None:
        if copy:
            _check_replaceable(copy)
        started = now()
        stamp = started[:19].replace("-", "").replace(":", "")
        self._heading = Run(id=f"{stamp}-{uuid.uuid4().hex[:6]}", started=started, cells=())
        self.path = reports / "runs" / f"{self._heading.id}.json"
        # A device or a pipe cannot be written in place, so it gets only the finished file.
        self._stream = copy if copy and _is_stream(copy) else None
        self._paths = [self.path, copy] if copy and not self._stream else [self.path]
        brackets = {"packages": "{}", "problems": "[]", "cases": "{}", "cells": "[]"}
        self._sections = {name: _Section(pair) for name, pair in brackets.items()}
        self._packages: dict[str, dict[str, str]] = {}
        self._problems: list[str] = []
        self._cases: dict[str, CaseInfo] = {}
        self._cells: list[CellResult] = []

    def add(self, report: CellReport) -> None:
        cell = report.result
        if cell.packages and cell.packages not in self._packages:
            self._packages[cell.packages] = report.packages
            self._append("packages", f'"{cell.packages}":{json.dumps(report.packages)}')
        if cell.case not in self._cases:
            self._cases[cell.case] = report.case
            described = report.case.model_dump_json(exclude_defaults=True)
            self._append("cases", f"{json.dumps(cell.case)}:{described}")
        self._cells.append(cell)
        self._append("cells", StoredCell.of(cell).model_dump_json())

    def add_problem(self, problem: str) -> None:
        problem = without_secrets(problem)
        self._problems.append(problem)
        self._append("problems", json.dumps(problem.encode(errors="replace").decode()))

    def finish(self, *, expected: int) -> Run:
        partial = len(self._cells) < expected
        self._rewrite(partial=partial, with_room=False)
        if self._stream:
            write_atomically(self._stream, self.path.read_text("utf-8"))
        found = {"packages": self._packages, "cases": self._cases, "cells": tuple(self._cells)}
        return self._heading.model_copy(
            update={"partial": partial, "problems": tuple(self._problems), **found}
        )

    def _append(self, name: str, entry: str) -> None:
        section = self._sections[name]
        section.entries.append(f"\n\t{',' if section.entries else ''}{entry}\t")
        data = section.entries[-1].encode()
        if len(data) <= section.room:
            with suppress(OSError):  # rewriting mends the file, or says what is wrong
                for path in self._paths:
                    with path.open("r+b") as file:
                        file.seek(section.end)
                        file.write(data)
                section.end, section.room = section.end + len(data), section.room - len(data)
                return
        self._rewrite(partial=True, with_room=True)

    def _rewrite(self, *, partial: bool, with_room: bool) -> None:
        heading = self._heading.model_copy(update={"partial": partial})
        text = heading.model_dump_json(exclude=set(self._sections))[:-1]
        for name, section in self._sections.items():
            entries = "".join(section.entries)
            text += f',"{name}":{section.brackets[0]}{entries}'
            section.end = len(text.encode())
            section.room = len(entries) + _LEAST_ROOM if with_room else 0
            text += f"{' ' * section.room}\n{section.brackets[1]}"
        for path in self._paths:
            write_atomically(path, text + "}\n")


def _check_replaceable(path: Path) -> None:
    """Refuse a file that holds anything but results: it may be a script, a record or the matrix."""
    with suppress(OSError):  # writing says what is wrong
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(_LEAST_ROOM)
            if start.strip() and not _RESULTS_START.match(start):
                raise FileError(path, None, "is not a results file, so it is not replaced by one")


def _is_stream(path: Path) -> bool:
    return path.exists() and not (path.is_file() or path.is_dir())


def read_run(path: Path) -> Run:
    try:
        raw = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror}") from None
    try:
        return Run.model_validate_json(raw, extra="ignore")
    except ValidationError as invalid:
        first = invalid.errors()[0]
    # A kill in the middle of a write tears one line. Earlier versions wrote only at the end.
    mended = _TORN_ENTRY.sub(b"", raw), raw.rpartition(b",\n")[0] + b"]}"
    for text in mended if first["type"] == "json_invalid" else ():
        with suppress(ValidationError):
            if (salvaged := Run.model_validate_json(text, extra="ignore")).partial:
                return salvaged
    where = ".".join(map(str, first["loc"]))
    problem = f"{where}{': ' if where else ''}{first['msg'].removeprefix('Value error, ')}"
    raise FileError(path, None, f"is not a usable results file ({problem})")


def read_runs(paths: Iterable[Path]) -> tuple[list[Run], list[str]]:
    """The runs in files and folders, oldest first, and what is wrong with the unreadable ones."""
    runs: dict[str, Run] = {}
    problems = []
    for path in paths:
        for file in sorted(path.rglob("*.json")) if path.is_dir() else [path]:
            try:
                run = read_run(file)
            except HarnessError as problem:
                problems.append(str(problem))
                continue
            run = run if run.id else run.model_copy(update={"id": str(file)})
            if run.id not in runs or len(run.cells) >= len(runs[run.id].cells):
                runs[run.id] = run
    return sorted(runs.values(), key=lambda run: run.started), problems
