"""What to look for in a paste, worked out from a case's symptoms and `seen_as`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from harness.files.case import Symptom
from harness.matching.expand import spellings
from harness.matching.rules import FRAMEWORKS
from harness.matching.script import Script
from harness.matching.words import cleaned, letters, words
from harness.results.model import CaseInfo

Strength = Literal["decisive", "keyword", "name", "common"]
"""When a clue is enough. decisive: always. keyword: with a second clue, or as most of the text.
name (working code has it too): only as most of the text. common: never; it is a second clue."""

_DECISIVE_BYTES = 16  # in UTF-8, where a Chinese character counts as three letters
_GAP = "\0"
_FLAGS = re.VERBOSE | re.IGNORECASE | re.ASCII
_MISSING_NAME = re.compile(r"""(?:no\ attribute|module\ named|import\ name)\ ['"]?[\w.]+""", _FLAGS)
_VARIES = re.compile(
    rf"""(?P<kept>{_MISSING_NAME.pattern}|\b\d-d)   # a missing name or a rank identifies the error
    | \(at\ \S+\) | \.\.\. | \bxx+\b | \b0x[0-9a-f]+
    | (?<![\w.])(?:[a-z]:)?(?:[/\\][\w.-]+){{2,}}   # a path
    | \b[\w.]*_\d[\w.]*                             # a generated name: linear_1.w_0
    | \b(?:cpu|gpu|ascend|npu)\b | \b(?:u?int|b?float|complex)\d+\b | \b\d+\b""",
    _FLAGS,
)
_COMMON = re.compile(
    r"""segmentation\ fault | core\ dumped
    | \bsig(?:segv|abrt|kill|term|bus|ill|fpe)\b | out\ of\ memory
    | no\ such\ file\ or\ directory | cannot\ open\ shared\ object\ file | \berrno\b
    | (?:object\ )?has\ no\ attribute | no\ module\ named | cannot\ import\ name
    | arrays\ are\ not\ (?:almost\ )?equal | not\ equal\ to\ tolerance | mismatched\ elements
    | \b\w*(?:error|exception|warning)\b | 段错误 | 报错"""
    + "".join(f"|(?-x:{each['boilerplate']})" for each in FRAMEWORKS.values()),
    _FLAGS,
)
_LONG_IDENTIFIER = re.compile(r"\b[A-Z][A-Za-z0-9]{24,}\b")
_SIGNAL_WORDS = {"SIGSEGV": ("Segmentation fault", "段错误"), "SIGABRT": ("core dumped",)}
_IDENTIFIER = re.compile(r"[a-z][A-Z]|[A-Za-z]_[A-Za-z]")


@dataclass(frozen=True)
class Clue:
    pieces: tuple[str, ...]
    """Runs of letters, with a gap between each and the next."""
    strength: Strength
    generic: bool
    """It names no function or class, so code outside the case's packages could say it too."""
    related: bool = False


@dataclass(frozen=True)
class Profile:
    case: str
    framework: str
    companions: tuple[str, ...]
    clues: tuple[Clue, ...]
    descriptions: tuple[tuple[str, ...], ...]
    """The words of the title and of `seen_as`, for someone who has no error message to paste."""


def profile(case: str, info: CaseInfo) -> Profile:
    spec, script = info.spec, Script(info.broken)
    clues = [_clue(text, script) for text in spec.seen_as]
    clues += [clue for symptom in spec.symptoms for clue in _symptom_clues(symptom, script)]
    prose = [text for text in (spec.title, *spec.seen_as) if not _COMMON.search(text)]
    return Profile(
        case=case,
        framework=letters(spec.framework),
        companions=tuple(map(letters, spec.needs)),
        clues=tuple({clue.pieces: clue for clue in clues if clue.pieces}.values()),
        descriptions=tuple(tuple(words(cleaned(text))) for text in prose),
    )


def _symptom_clues(symptom: Symptom, script: Script) -> Iterator[Clue]:
    """An exception type, a signal or a hang never matches alone: too many faults share it."""
    if symptom.signal:
        for text in (symptom.signal, *_SIGNAL_WORDS.get(symptom.signal, ())):
            yield Clue((letters(text),), "common", generic=False)
    literal = filter(None, [symptom.message or symptom.prints])
    for text in spellings(symptom.pattern) if symptom.pattern else literal:
        if script.says(text, symptom):
            continue
        clue = _clue(text, script)
        # Printed text has no traceback, so a traceback elsewhere must not rule it out.
        clue = replace(clue, generic=clue.generic and not symptom.prints, related=symptom.related)
        yield clue
        if symptom.raises and clue.strength in ("keyword", "name"):
            raised = letters(symptom.raises.rpartition(".")[2])
            yield replace(clue, pieces=(raised, *clue.pieces), strength="decisive")
        # An issue's title often stops after the name of the function that failed.
        yield from (_clue(name, script) for name in _LONG_IDENTIFIER.findall(text))


def _clue(text: str, script: Script) -> Clue:
    general = cleaned(text)
    for name in script.names:
        if f"'{name}'" in general and f"attribute '{name}'" not in general:
            general = general.replace(f"'{name}'", _GAP)
    general = _VARIES.sub(lambda found: found["kept"] or _GAP, general)
    telling = _COMMON.sub(" ", general)
    strength: Strength = "keyword"
    if not letters(telling):
        strength = "common"
    elif script.uses(text):
        strength = "name"
    elif len(letters(telling).encode()) >= _DECISIVE_BYTES or _MISSING_NAME.search(text):
        strength = "decisive"
    pieces = tuple(filter(None, map(letters, general.split(_GAP))))
    return Clue(pieces, strength, generic=not _IDENTIFIER.search(telling))
