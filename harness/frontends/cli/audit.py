"""repro audit"""

import sys
from pathlib import Path

import click

import harness
from harness.api.auditing.checks import Audited
from harness.common.option_help import SANDBOX
from harness.frontends.cli.shared import FOUND_PROBLEMS, case_paths, say, with_options
from harness.project.options import Options


@click.command()
@case_paths
@with_options(
    "env", "device", "python", "matrix", "records", "fresh", "disruptive", "workers", *SANDBOX
)
def audit(path: tuple[Path, ...], options: Options) -> None:
    """Run cases with the fix, and then the blamed call, taken out.

    fixed.py must then fail, and the symptom must go. Each case runs on the newest
    environment on which its record confirms it. Exits 1 on a problem, or if nothing ran.
    """
    results = harness.audit(path, options, on_result=_show)
    ran = sum(bool(audited.target) for audited in results)
    problems = sum(len(audited.problems) for audited in results)
    say(f"Audited {ran} of {len(results)} cases. Problems: {problems}.")
    sys.exit(FOUND_PROBLEMS if problems or not ran else 0)


def _show(audited: Audited) -> None:
    if audited.target is None:
        say(f"{audited.case}: left out, since no current record confirms it here")
    for problem in audited.problems:
        say(f"{audited.case} {audited.target}: {problem}")
