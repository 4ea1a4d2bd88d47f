"""Rank the cases for a few words. present/page/scripts/search.js applies the same index."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from harness.knowledge.matching.index import SearchEntry, SearchIndex, SearchRules


@dataclass(frozen=True)
class _Term:
    spellings: list[str]
    places: list[int]
    """Its part of the query. Pairs of Chinese characters overlap, and any other word takes two."""


def ranked(index: SearchIndex, query: str) -> list[str]:
    """Ids, best first. A query with no words gives every case."""
    rules, frameworks = index.rules, dict(index.rules.frameworks)
    query = unicodedata.normalize("NFKC", query).lower()
    tokens = re.findall(rules.token, query, re.ASCII)
    tokens = list(dict.fromkeys([each for each in tokens if each not in rules.filler] or tokens))
    named = {frameworks[each] for each in tokens if each in frameworks}
    entries = [entry for entry in index.entries if not named or entry.framework in named]
    terms = list(_terms((each for each in tokens if each not in frameworks), rules))
    if not terms:
        return [entry.case for entry in entries]
    covered: dict[str, set[int]] = {entry.case: set() for entry in entries}
    score = dict.fromkeys(covered, 0)
    for term in terms:
        hits = {entry.case: weight for entry in entries if (weight := _weight(term, entry, rules))}
        for case, weight in hits.items():
            covered[case].update(term.places)
            score[case] += weight * (len(entries) // len(hits)).bit_length()  # rare words tell more
    best = max(map(len, covered.values()), default=0)
    least = max((terms[-1].places[-1] + 1) * rules.least_share, best * rules.share_of_best)
    found = [case for case, places in covered.items() if len(places) > least]
    end = f".{query.partition('(')[0].strip()}"
    exact = {it.case for it in entries if any(f".{name}".endswith(end) for name in it.names)}
    return sorted(found, key=lambda case: (case not in exact, -len(covered[case]), -score[case]))


def _terms(tokens: Iterable[str], rules: SearchRules) -> Iterator[_Term]:
    place = 0
    for token in tokens:
        alike = [word for group in rules.synonyms if token in group for word in group]
        if alike or not re.search(rules.chinese, token):
            yield _Term([_spelled(word, rules) for word in alike or [token]], [place, place + 1])
            place += 2
            continue
        for at in range(max(len(token) - 1, 1)):
            pair = token[at : at + 2]
            yield _Term([pair], [place + at + n for n in range(len(pair))])
        place += len(token)


def _spelled(word: str, rules: SearchRules) -> str:
    for pattern, replacement in rules.spelling:
        word = re.sub(pattern, replacement, word, flags=re.ASCII)
    return word


def _weight(term: _Term, entry: SearchEntry, rules: SearchRules) -> int:
    for weight, field in zip(rules.weights, entry.fields, strict=True):
        if any(spelling in field for spelling in term.spellings):
            return weight
    return 0
