"""Propose a symptom from how a script really failed."""

import re

from harness.authoring.script_checks import is_loose
from harness.files.case import Symptom
from harness.running.job import Observation
from harness.running.quoting import without_source_lines

_VOLATILE = re.compile(
    r"""\S*[/\\]\S*            # paths
    | ^\(\w+\)                 # a leading category, such as (InvalidArgument)
    | \b0x[0-9a-fA-F]+         # addresses
    | <[^<>]*> | \[[^\]]*\]    # objects, shapes and log prefixes
    | (?<![A-Za-z_\d])-?\d[\d.:e+-]*
    | \b(?:CPU|GPU|Ascend)\b""",
    re.VERBOSE,
)
_FURNITURE = re.compile(
    r"\s*(Traceback|File \"|In (user|transformed) code|- |#|\[Hint|During |The above)"
)
_ENOUGH_WORDS = 4
_MOST_WORDS = 14


def propose_symptom(seen: Observation, source_code: str) -> Symptom | None:
    """None if the script did not fail, or left nothing to recognise the failure by."""
    if seen.raised and seen.raised.name != "SystemExit":
        phrase = _stable_phrase(seen.raised.text)
        return Symptom(raises=seen.raised.name, message=phrase)
    if seen.signal:
        return Symptom(signal=seen.signal)
    if seen.stopped == "timeout":
        return Symptom(hangs=True)
    output = without_source_lines(f"{seen.stdout}\n{seen.stderr}", source_code).splitlines()
    errors = [line for line in output if re.search(r"(?i)error|fail", line)]
    phrase = _stable_phrase("\n".join(errors or (reversed(output) if seen.exit_code else ())))
    return Symptom(prints=phrase) if phrase else None


def _stable_phrase(text: str) -> str | None:
    """The first run of words that says something and would be the same on another day."""
    phrases = [
        piece
        for line in text.splitlines()
        if not _FURNITURE.match(line)
        for part in _VOLATILE.split(line)
        if (piece := " ".join(part.split(" ")[:_MOST_WORDS]).strip(" \t.,:;=(){}"))
        and not is_loose(Symptom(prints=piece))
    ]
    wordy = (each for each in phrases if len(each.split()) >= _ENOUGH_WORDS)
    return next(wordy, None) or max(phrases, key=len, default=None)
