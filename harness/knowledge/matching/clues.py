"""What to look for in a paste, worked out from a case's symptoms and `seen_as`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum

from harness.knowledge.matching.described import Described
from harness.knowledge.matching.expand import GAP, spellings
from harness.knowledge.matching.rules import (
    CASE_SCRIPT,
    FRAMEWORK_SIGNS,
    FRAMEWORKS,
    MISSING_PACKAGE,
    MISSING_SUBMODULE,
    NUMPY,
    RULES,
    TRACEBACK,
    code_of,
)
from harness.knowledge.matching.script import Script
from harness.knowledge.matching.words import cleaned, letters, words
from harness.project.case import CaseSpec, Symptom
from harness.project.language import LANGUAGES, prose

_DECISIVE_BYTES = 16  # in UTF-8, where a Chinese character counts as three letters
_OPENING_BYTES = 20
_OPENING_SHARE = 0.4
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
_MISSING_PACKAGE = re.compile(dict(RULES.signs)[MISSING_PACKAGE], re.IGNORECASE)
# What Python, NumPy and C++ say of any mistake, in any program.
_STOCK = re.compile(
    r"""'(?:tuple|list|dict|str|int|float|NoneType|numpy\.ndarray)'\ object\ has\ no
    | operands\ could\ not\ be\ broadcast\ together\ with\ shapes | all\ input\ arrays\ must
    | missing\ a\ required\ argument | forward\(\)\ missing | could\ not\ get\ source\ code
    | bad_alloc | basic_string | truncated\ message | json\.exception""",
    _FLAGS,
)
_LONG_IDENTIFIER = re.compile(r"\b[A-Z][A-Za-z0-9]{24,}\b")
_SIGNAL_WORDS = {"SIGSEGV": ("Segmentation fault", "段错误"), "SIGABRT": ("core dumped",)}
_IDENTIFIER = re.compile(r"[a-z][A-Z]|[A-Za-z]_[A-Za-z]")
_NO_FRAMEWORKS_OWN = re.compile(r"\b(?:o?dict_[a-z]+|NoneType|CU[A-Z]+_[A-Z_]+)\b")
_LEADING_ARTICLE = re.compile(r"^(?:the|an?) ", re.IGNORECASE)
_ENDS_IN_PLAIN_WORD = re.compile(r" [a-z]+$")


class _Strength(Enum):
    """The share of a text that a clue must be to suffice: alone, and beside a second clue."""

    DECISIVE = (0, 0)
    KEYWORD = (RULES.search_share, 0)
    NAME = (RULES.search_share, RULES.search_share)  # working code has it too
    COMMON = (None, None)


@dataclass(frozen=True)
class Veto:
    """Applies to a text that shows none of `unless`, and one of `when` if any are given."""

    when: tuple[str, ...]
    unless: tuple[str, ...]


@dataclass(frozen=True)
class Opening:
    """A message that was cut short has all of `start`, and stops somewhere in `rest`."""

    start: str
    rest: str


@dataclass(frozen=True)
class Clue:
    pieces: tuple[str, ...]
    """Runs of letters, with a gap between each and the next."""
    shares: tuple[float | None, float | None]
    """How much of the text it must be, alone and beside a second clue. None: it never suffices."""
    vetoes: tuple[Veto, ...] = ()
    open_ended: bool = False
    """A piece may end inside a word, as "is not support" does in "is not supported"."""
    opening: Opening | None = None


@dataclass(frozen=True)
class Profile:
    case: str
    names: tuple[str, ...]
    """Of its framework, companions and calls. A text shows these as it shows RULES's signs."""
    vetoes: tuple[Veto, ...]
    clues: tuple[Clue, ...]
    descriptions: tuple[tuple[str, ...], ...]
    """The words of the title and of `seen_as`, for someone who has no error message to paste."""


def profile(case: str, info: Described) -> Profile:
    spec, finder = info.spec, _ClueFinder(info)
    clues = [finder.clue(text) for text in spec.seen_as]
    clues += [clue for symptom in spec.symptoms for clue in finder.of_symptom(symptom)]
    titles = (prose(spec, language).title for language in LANGUAGES)
    told = [text for text in dict.fromkeys([*titles, *spec.seen_as]) if not _COMMON.search(text)]
    return Profile(
        case=case,
        names=tuple(dict.fromkeys([*finder.names, *finder.subjects])),
        vetoes=(framework_veto(spec),),
        clues=tuple({clue.pieces: clue for clue in clues if clue.pieces}.values()),
        descriptions=tuple(tuple(words(cleaned(text))) for text in told),
    )


def framework_veto(spec: CaseSpec) -> Veto:
    """Rules a case out for a text that shows only other frameworks."""
    return Veto(tuple(FRAMEWORK_SIGNS), tuple(map(letters, (spec.framework, *spec.needs))))


class _ClueFinder:
    def __init__(self, info: Described) -> None:
        self._script = Script(info.broken)
        self._framework = info.spec.framework
        self._companions = tuple(map(letters, info.spec.needs))
        self.names = framework_veto(info.spec).unless
        calls = (each.partition("(")[0].rpartition(".")[2] for each in info.spec.uses)
        self.subjects = tuple(filter(None, [*map(letters, calls), *self._companions])) or self.names

    def of_symptom(self, symptom: Symptom) -> Iterator[Clue]:
        """An exception type, a signal or a hang never matches alone: too many faults share it."""
        if symptom.signal:
            for text in (symptom.signal, *_SIGNAL_WORDS.get(symptom.signal, ())):
                yield Clue((letters(text),), _Strength.COMMON.value)
        literal = filter(None, [symptom.message or symptom.prints])
        for text in spellings(symptom.pattern) if symptom.pattern else literal:
            clue = self.clue(text, symptom)
            if self._script.says(text, symptom):  # so it is in no other program's log
                yield Clue(clue.pieces, _Strength.DECISIVE.value, (Veto((), (CASE_SCRIPT,)),))
                continue
            yield clue
            if symptom.raises and clue.shares[0]:  # it needs much of the text, unless typed
                pieces = (letters(symptom.raises.rpartition(".")[2]), *clue.pieces)
                yield replace(clue, pieces=pieces, shares=_Strength.DECISIVE.value)
            # An issue's title often stops after the name of the function that failed.
            yield from map(self.clue, _LONG_IDENTIFIER.findall(text))

    def clue(self, text: str, symptom: Symptom | None = None) -> Clue:
        general = exact = cleaned(text)
        for name in self._script.names:
            if f"'{name}'" in general and f"attribute '{name}'" not in general:
                general = general.replace(f"'{name}'", _GAP)
        general = _VARIES.sub(lambda found: found["kept"] or _GAP, general)
        telling = _COMMON.sub(" ", general)
        size, names_what_is_missing = len(letters(telling).encode()), _MISSING_NAME.search(text)
        strength = _Strength.KEYWORD
        if not size:
            strength = _Strength.COMMON
        elif self._script.uses(text):
            strength = _Strength.NAME
        elif size >= _DECISIVE_BYTES or names_what_is_missing:
            strength = _Strength.DECISIVE
        is_sentence = strength is _Strength.DECISIVE and not names_what_is_missing
        # In `seen_as`, what follows a gap is there to tell the case from its look-alikes.
        may_be_cut = is_sentence and (symptom or "..." not in text)
        return Clue(
            pieces=tuple(filter(None, map(letters, general.split(_GAP)))),
            shares=strength.value,
            vetoes=tuple(self._vetoes(exact, telling, symptom)),
            open_ended=bool(is_sentence and symptom and _ENDS_IN_PLAIN_WORD.search(exact)),
            opening=_opening(exact) if may_be_cut else None,
        )

    def _vetoes(self, exact: str, telling: str, symptom: Symptom | None) -> Iterator[Veto]:
        """Wording that names nothing of the framework could come from any other code."""
        if _MISSING_PACKAGE.search(exact):  # where only its submodule is missing, it is there
            yield Veto((MISSING_SUBMODULE,), (MISSING_PACKAGE,))
        if _STOCK.search(exact):
            yield Veto((), (*self.subjects, CASE_SCRIPT))
        # Printed text has no traceback, so a traceback elsewhere must not rule it out.
        is_own = _IDENTIFIER.search(telling) or (symptom and symptom.prints)
        if is_own and not _NO_FRAMEWORKS_OWN.search(telling):
            return
        if self._companions:
            yield Veto(() if symptom and symptom.related else (TRACEBACK,), self._companions)
        else:
            yield Veto((TRACEBACK, NUMPY), (*self.names, code_of(self._framework), CASE_SCRIPT))


def _opening(text: str) -> Opening | None:
    """Enough of the message that few others start with it."""
    message = _LEADING_ARTICLE.sub("", text.partition(GAP)[0])
    whole, start = letters(message), ""
    least = len(letters(text)) * _OPENING_SHARE
    common = len(whole) - len(letters(_COMMON.sub(" ", message)))
    for word in words(message):
        start += word
        if len(start) >= least and len(start.encode()) - common >= _OPENING_BYTES:
            return Opening(start, whole.removeprefix(start))
    return None
