"""Propose a symptom from how a script really failed."""

import re
from collections.abc import Sequence
from contextlib import closing

from harness.api.authoring.script_checks import is_loose
from harness.api.trying.behaviour import missing_module
from harness.api.trying.runs import observe
from harness.api.trying.subject import Subject
from harness.common.errors import HarnessError
from harness.common.keys import Target
from harness.execution.running.ending import telling_lines
from harness.execution.running.job import Observation
from harness.execution.running.quoting import without_source_lines
from harness.project.case import Symptom
from harness.project.source.names import imports
from harness.verdicts.judging.verdict import find_symptom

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


def find_failure(
    subject: Subject, target: Target, prints: str | None = None, watch_for: Sequence[str] = ()
) -> tuple[Observation, Symptom | None]:
    subject.environments.prepare([target])
    with closing(subject.runner()) as runner:
        seen = observe(subject, runner, target, (*watch_for, *filter(None, [prints])))
    code, module = subject.script.code, subject.matrix.module(subject.framework)
    if prints:
        return seen, Symptom(prints=prints) if prints in seen.printed else None
    if missing := missing_module(seen, imports(code), module):
        raise HarnessError(
            f"{target.env} lacks {missing}, which is not the bug; add it with --with"
        )
    select = subject.matrix.frameworks[subject.framework].backends[target.device].select
    return seen, propose_symptom(seen, code, select)


def propose_symptom(seen: Observation, source_code: str, own_setup: str = "") -> Symptom | None:
    """None if nothing went wrong. Warnings about the harness's `own_setup` do not count."""
    if seen.raised and seen.raised.name != "SystemExit":
        return Symptom(raises=seen.raised.name, message=_stable_phrase(seen.raised.text))
    if seen.signal:
        return Symptom(signal=seen.signal)
    for raised in seen.also_raised[-1:] if not seen.raised else ():
        return Symptom(raises=raised.name, message=_stable_phrase(raised.text))
    if seen.stopped == "timeout":
        return Symptom(hangs=True)
    ours = re.findall(r"\b[a-z]+_[a-z_]+", own_setup)
    output = without_source_lines(f"{seen.stdout}\n{seen.stderr}", source_code).splitlines()
    output = [line for line in output if not any(word in line for word in ours)]
    errors = [line for line in output if re.search(r"(?i)error|fail|错误|失败", line)]
    warnings = [line.partition("Warning: ")[2] for line in output if "Warning: " in line]
    logged = [
        line.rpartition("] ")[2] for line in output if re.search(r"(?i)warn|^W\d{4} |警告", line)
    ]
    candidates = errors, warnings, logged, reversed(output) if seen.exit_code else ()
    phrase = next(filter(None, (_stable_phrase("\n".join(each)) for each in candidates)), None)
    return Symptom(prints=phrase) if phrase else None


def is_same_error(known: Symptom, proposed: Symptom, seen: Observation) -> bool:
    """Whether a case's symptom shows in the failure that `proposed` was made from."""
    found = find_symptom([known], seen)
    if not found or known.label in ("raises AssertionError", "hangs"):
        return False
    if not known.prints:
        return True
    # A warning on the way, such as one at every import, is not the failure.
    if proposed.prints:
        return proposed.prints in found.lines
    return known.prints in telling_lines(seen)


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
