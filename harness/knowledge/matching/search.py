"""Rank the cases for a few words. The report's search.js applies the same index."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from harness.knowledge.matching.index import SearchEntry, SearchIndex, SearchRules


@dataclass(frozen=True)
class _Term:
    spellings: list[str]
    places: list[int]
    """The places in the query that it covers. Chinese pairs overlap; other words take two."""


def ranked(index: SearchIndex, query: str) -> list[str]:
    """Return the ids of the cases that fit, best first. A query with no words fits every case."""
    rules, frameworks = index.rules, dict(index.rules.frameworks)
    query = unicodedata.normalize("NFKC", query).lower()
    tokens = re.findall(rules.token, query, re.ASCII)
    tokens = list(dict.fromkeys([word for word in tokens if word not in rules.filler] or tokens))
    named = {frameworks[word] for word in tokens if word in frameworks}
    entries = [entry for entry in index.entries if not named or entry.framework in named]
    terms = list(_terms((word for word in tokens if word not in frameworks), rules))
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
    fitting = [case for case, places in covered.items() if len(places) > least]
    end = f".{query.partition('(')[0].strip()}"
    exact = {entry.case for entry in entries for name in entry.names if f".{name}".endswith(end)}
    return sorted(fitting, key=lambda case: (case not in exact, -len(covered[case]), -score[case]))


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
        for spelling in term.spellings:  # several times quicker than any(), in the hottest loop
            if spelling in field:
                return weight
    return 0
