"""Answer in English or Chinese. JSON keys and enum values are the same in both."""

import json
import os
import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Literal

from harness.common import paths
from harness.project.case import CaseSpec

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = ("en", "zh")
TermGroup = Literal["kinds", "tags", "frameworks"]

_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE")
_WIDE = "\u2e80-\ud7af\uf900-\ufaff\uff00-\uff60"
# A line may break at a space or beside a wide character, but punctuation stays with its word.
_UNBREAKABLE = re.compile(
    rf" ?[（“‘《【]*(?:[^ {_WIDE}]+|[{_WIDE}])[，。、；：？！）”’》】]*",
)


def locale_language() -> Language:
    """The first of the locale's variables that is set decides."""
    locale = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "")
    return "zh" if re.match(r"zh(?![a-z])", locale, re.IGNORECASE) else "en"


@dataclass(frozen=True)
class Wording:
    """One phrase in both languages: `Wording("{n} cases", "{n} 个案例")(language, n=3)`."""

    en: str
    zh: str

    def __call__(self, language: Language, /, **values: object) -> str:
        return (self.zh if language == "zh" else self.en).format(**values)


@dataclass(frozen=True)
class Prose:
    title: str
    cause: str
    fix: str
    reason: str | None
    simulated: str | None
    unconfirmed: str | None


def prose(spec: CaseSpec, language: Language) -> Prose:
    """What the case does not translate stays English."""
    reason = spec.only.reason if spec.only else None
    english = vars(
        Prose(spec.title, spec.cause, spec.fix, reason, spec.simulated, spec.unconfirmed)
    )
    given = vars(spec.zh) if spec.zh and language == "zh" else {}
    return Prose(**{key: text and (given.get(key) or text) for key, text in english.items()})


@cache
def terms() -> dict[TermGroup, dict[str, list[str]]]:
    """Each kind's, tag's and framework's Chinese name, then other words that people search for."""
    return dict(json.loads((paths.PACKAGE / "project/terms.json").read_bytes()))


def term(group: TermGroup, name: str, language: Language) -> str:
    return terms()[group].get(name, [name])[0] if language == "zh" else name


def width(text: str) -> int:
    """In a terminal's columns."""
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text)


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def wrapped(text: str, first: str = "", indent: str | None = None, columns: int = 100) -> str:
    """A paragraph after `first`, its other lines after `indent` or else aligned with the first."""
    indent = " " * width(first) if indent is None else indent
    lines = [first]
    for number, piece in enumerate(_UNBREAKABLE.findall(" ".join(text.split()))):
        if number and width(lines[-1] + piece) > columns:
            lines.append(indent + piece.lstrip())
        else:
            lines[-1] += piece
    return "\n".join(lines)
