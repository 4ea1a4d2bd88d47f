"""Build the index that `repro search` and the report's search.js both look through."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from harness.common.messages import terms
from harness.knowledge.matching.described import Described
from harness.knowledge.matching.vocabulary import FILLER, SYNONYMS

_CHINESE = r"[\u3400-\u9fff]"
_LETTER = r"[a-z0-9\u00c0-\u1fff\u3040-\u30ff\uac00-\ud7af]"
_WORD = f"{_LETTER}+|{_CHINESE}+"  # slow to compile, so left until a search
_CAMEL_CASE = re.compile(r"\b\w*[a-z][A-Z]\w*", re.ASCII)
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_ATTRIBUTE = re.compile(r"\.([A-Za-z_]\w*)")
_SPELLING = (
    (r"^_+|_+$", ""),
    (r"[_.]+", " "),
    (r"(?<=[a-z]{4})(?:ing|ed|es|(?<!s)s)$", ""),
    (r"(?<=\d)$|(?<=^[a-z])$|(?<=^[a-z]{2})$", " "),  # too short to stand for a longer word
    (rf"^(?!{_CHINESE})", " "),  # only Chinese may start inside a word
)


@dataclass(frozen=True)
class SearchRules:
    """Every pattern must mean the same in JavaScript as under re.ASCII."""

    token: str
    """A word of the lower-cased query, or a run of Chinese between the words that are known."""
    chinese: str
    """Such a run has no spaces to cut it at, so it is looked up two characters at a time."""
    filler: tuple[str, ...]
    frameworks: tuple[tuple[str, str], ...]
    """A word, and the framework to which it narrows the search."""
    synonyms: tuple[tuple[str, ...], ...]
    spelling: tuple[tuple[str, str], ...]
    """Patterns and replacements that turn a word into the text to look for."""
    weights: tuple[int, ...]
    """The weight of each of an entry's fields, heaviest first."""
    least_share: float
    """A case is listed only if it has more than this share of the query."""
    share_of_best: float
    """It must also have more than this share of what the best case has."""


@dataclass(frozen=True)
class SearchEntry:
    case: str
    framework: str
    fields: tuple[str, ...]
    names: tuple[str, ...]
    """The case's `uses`, in lower case. A query for one, or for its end, puts the case first."""


@dataclass(frozen=True)
class SearchIndex:
    rules: SearchRules
    entries: tuple[SearchEntry, ...]


def search_index(unsorted: Iterable[SearchEntry]) -> SearchIndex:
    entries = tuple(sorted(unsorted, key=lambda entry: entry.case))
    return SearchIndex(search_rules(entry.framework for entry in entries), entries)


def search_rules(frameworks: Iterable[str]) -> SearchRules:
    names = {name: name for name in sorted(set(frameworks))}
    for name, aliases in terms("framework").items():
        names |= dict.fromkeys((name, *aliases), name)
    known = [*names, *FILLER, *(word for group in SYNONYMS for word in group)]
    chinese = "|".join(sorted(filter(re.compile(_CHINESE).match, known), key=len, reverse=True))
    return SearchRules(
        token=rf"{chinese}|(?:(?!{chinese}){_CHINESE})+|\d+(?:\.\d+)+|_*(?:{_LETTER}_*)+",
        chinese=f"^{_CHINESE}",
        filler=FILLER,
        frameworks=tuple(names.items()),
        synonyms=SYNONYMS,
        spelling=_SPELLING,
        weights=(8, 5, 2, 1),
        least_share=0.5,
        share_of_best=0.8,
    )


def search_entry(case: str, info: Described) -> SearchEntry:
    spec, zh = info.spec, info.spec.prose("zh")
    labels = [*spec.tags, *(word for tag in spec.tags for word in terms("tag").get(tag, ()))]
    labels += [spec.kind, *terms("kind")[spec.kind]] if spec.kind else []
    fields = (
        [case, spec.title, zh.title, *spec.uses],
        [*spec.seen_as, *labels, *spec.needs, *(symptom.label for symptom in spec.symptoms)],
        [spec.cause, zh.cause, spec.fix, zh.fix],
        [spec.source, *dict.fromkeys(_ATTRIBUTE.findall(info.broken))],
    )
    names = tuple(name.partition("(")[0].lower() for name in spec.uses)
    searched = tuple(_field(texts, spec.framework) for texts in fields)
    return SearchEntry(case, spec.framework, searched, names)


def _field(texts: Iterable[str], framework: str) -> str:
    """Join the words with spaces. The framework's name is left out, since every case has it."""
    text = unicodedata.normalize("NFKC", " ".join(dict.fromkeys(texts)))
    text += "".join(f" {_HUMP.sub(' ', name)}" for name in _CAMEL_CASE.findall(text))
    words = re.findall(_WORD, text.lower())
    return f" {' '.join(word for word in words if word.replace(framework, ''))} "
