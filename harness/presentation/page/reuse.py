"""Remember each case's part of the page, so that a refresh builds only those that changed."""

import os
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypedDict, cast

from pydantic_core import from_json

from harness.common import paths
from harness.common.digest import digest
from harness.common.disk import file_stamps, write_atomically
from harness.common.errors import HarnessError
from harness.presentation.page import packing
from harness.presentation.page.cache import run_stamps
from harness.presentation.page.checkout import Checkout
from harness.presentation.page.data import page_parts
from harness.presentation.page.model import Part
from harness.verdicts.results.merge import Merged
from harness.verdicts.results.overlay import Recorded, overlay

_FILE = ".page.cache"


class _Entry(TypedDict):
    stamp: str
    part: Part


class _Stored(TypedDict):
    surroundings: str
    runs: list[str]
    entries: dict[str, _Entry]
    """By the case's folder."""


def refreshed_parts(reports: Path, merged: Merged, checkout: Checkout) -> list[Part]:
    """The same parts as building them all would give."""
    folders, site = checkout.folders((), merged), checkout.options.records
    surroundings = _surroundings(set(folders.values()), site)
    runs = [f"{name} {stamp}" for name, stamp in run_stamps(reports / "runs").items()]
    known, results = _read(reports / _FILE, surroundings, runs), _results_by_case(merged)
    files = {folder: list(file_stamps(folder)) for folder in folders}

    def stamp(folder: Path, name: str) -> str:
        own_records = list(file_stamps(site / paths.as_file_name(name))) if site else None
        return digest(files[folder], own_records, str(folders[folder]), results.get(name))

    def built(known: Mapping[str, _Entry]) -> tuple[list[Part], dict[str, _Entry], bool]:
        cases: dict[str, _Entry | Recorded] = {}
        sound: dict[str, Path | None] = {}  # the others are read again, to name their damage again
        for folder, matrix_file in folders.items():
            entry, problems = known.get(str(folder)), len(checkout.problems)
            if entry and entry["stamp"] == stamp(folder, name := entry["part"]["case"]["id"]):
                cases[name], sound[name] = entry, folder
            elif case := checkout.load(folder, matrix_file):
                cases[case.name] = case
                sound[case.name] = folder if len(checkout.problems) == problems else None
        kept = {name: it["part"] for name, it in cases.items() if not isinstance(it, Recorded)}
        loaded = (each for each in cases.values() if isinstance(each, Recorded))
        parts, fitted = page_parts(overlay(merged, loaded, without=kept.keys()), merged.packages)
        parts += kept.values()
        entries = {
            str(at): _Entry(stamp=stamp(at, part["case"]["id"]), part=part)
            for part in parts
            if (at := sound.get(part["case"]["id"]))
        }
        size = sum(len(part["case"]["witnesses"]) for part in parts)
        return parts, entries, fitted and size <= packing.OUTPUT_BUDGET

    parts, entries, fitted = built(known)
    if known and not fitted:  # how far output is cut depends on all the cases
        parts, entries, fitted = built({})
    stored = _Stored(surroundings=surroundings, runs=runs, entries=entries if fitted else {})
    with suppress(HarnessError):
        write_atomically(reports / _FILE, packing.as_json(stored))
    return parts


def _read(path: Path, surroundings: str, runs: list[str]) -> dict[str, _Entry]:
    with suppress(OSError, ValueError, KeyError, TypeError):
        stored = cast(_Stored, from_json(path.read_bytes()))
        if stored["surroundings"] == surroundings and set(stored["runs"]) <= set(runs):
            return stored["entries"]
    return {}


def _surroundings(matrix_files: Iterable[Path], site: Path | None) -> str:
    """What every part depends on: the harness itself, the matrices, the locks, and where we are."""
    files = sorted({*matrix_files, paths.SHIPPED / "matrix.yaml"})
    beside = (file.with_name(name) for file in files for name in ("locks", "records"))
    places = [paths.PACKAGE, *files, *beside]
    return digest(sys.executable, os.getcwd(), str(site), [[*file_stamps(each)] for each in places])


def _results_by_case(merged: Merged) -> dict[str, list[str]]:
    found = {name: [age] for name, (age, _) in merged.cases.items()}
    for history in merged.histories:
        results = filter(None, (*history.results, history.later_skip))
        found.setdefault(history.latest.case, []).extend(result.run for result in results)
    return found
