"""repro match"""

import json
from pathlib import Path
from typing import Any, BinaryIO

import click

from harness import paths
from harness.cli.shared import json_option, open_cases, say, shared_options, warn
from harness.encoding import read_chunks
from harness.errors import HarnessError
from harness.files.corpus import Case
from harness.files.records import RecordStore
from harness.matching.answer import Answer
from harness.matching.clues import profile
from harness.matching.fix import Releases, releases
from harness.matching.matcher import find_matches
from harness.results.model import CaseInfo
from harness.results.recorded import cell_from_record


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@click.option(
    "--cases",
    "where",
    type=click.Path(path_type=Path),
    multiple=True,
    help="Match against these cases; by default the project's, else the shipped ones. Repeatable.",
)
@json_option
@shared_options("matrix", "records")
def match(file: BinaryIO, where: tuple[Path, ...], as_json: bool, **options: Any) -> None:
    """Find the known errors in a traceback, log or post, and show their fixes.

    FILE may be - for stdin, which is the default. Exits 0 whether or not anything matches.
    """
    if file.isatty():
        warn("Paste the text, then press Ctrl-D on a new line (Ctrl-Z and Enter on Windows).")
    text = read_chunks(file)
    project, found, _ = open_cases(where, **options)
    cases = {case.id: case for case in found}
    infos = {name: CaseInfo.of(case, paths.shown(case.folder)) for name, case in cases.items()}
    answers = [
        Answer(each, infos[each.case], _releases(cases[each.case], project.records))
        for each in find_matches(text, [profile(name, info) for name, info in infos.items()])
    ]
    if as_json:
        click.echo(json.dumps([answer.as_json() for answer in answers], indent=2))
    elif answers:
        say("\n\n".join(answer.as_text() for answer in answers))
    else:
        say(f"No match among the {len(cases)} known cases.")


def _releases(case: Case, store: RecordStore) -> list[Releases]:
    """A record of other scripts does not vouch for today's fix."""
    try:
        records = [record for record in store.read(case) if record.case == case.fingerprint]
    except HarnessError as problem:
        warn(str(problem))
        return []
    return releases(cell_from_record(case, record) for record in records)
