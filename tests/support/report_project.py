"""A project to make reports in, and the ways to make them."""

import json
from pathlib import Path

from click.testing import CliRunner
from report_samples import (
    CASE,
    embedded,
    embedded_cells,
    info,
)

from harness import Options
from harness.api import reporting
from harness.frontends.cli import repro
from harness.project.corpus import load_cases
from harness.project.matrix import find_matrix


def enter_empty_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("matrix.yaml").write_text("frameworks: {paddle: {releases: {3.0.0: {}, 3.1.1: {}}}}")


def add_recorded_case():
    """Add one case that is recorded on two releases, and return its fingerprint."""
    folder = Path("repros", CASE)
    folder.mkdir(parents=True)
    (folder / "case.yaml").write_text(info().spec.model_dump_json(exclude_defaults=True))
    (folder / "broken.py").write_text(info().broken)
    (folder / "fixed.py").write_text(info().fixed)
    (case,), _ = load_cases([folder], find_matrix(None, folder))
    same = {"device": "cpu", "arch": "x86_64", "fix": "holds", "case": case.fingerprint}
    records = [
        same | {"env": f"paddle-{version}", "version": version, "error": "reproduced"}
        for version in ("3.0.0", "3.1.1")
    ]
    (folder / "recorded.yaml").write_text(json.dumps({"cells": records}))
    return case.fingerprint


def report(*arguments):
    return CliRunner().invoke(repro, ["report", *arguments])


def refresh_index(reports):
    """Refresh the page, and return the problems that it names."""
    reporting.refresh_index(Options(reports=reports))
    return embedded(index(reports))["problems"]


def index(reports=Path("reports")):
    return (reports / "index.html").read_text("utf-8")


def shown_after_refresh(**options):
    reporting.refresh_index(Options(**options))
    return [(cell["status"], cell.get("recorded", False)) for cell in embedded_cells(index())]
