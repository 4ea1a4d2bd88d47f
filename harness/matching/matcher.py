"""Decide which cases a text is about. present/page/scripts/matcher.js does the same."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from harness.matching.clues import Clue, Profile
from harness.matching.paste import Paste, Pieces
from harness.matching.rules import RULES
from harness.matching.window import Span


@dataclass(frozen=True)
class Match:
    case: str
    score: int
    """How many letters of the text the case accounts for."""
    lines: str
    """The lines that matched."""


def find_matches(text: str | Iterable[str], profiles: Sequence[Profile]) -> list[Match]:
    """Best first, and empty unless a case has real evidence. A long text can come in chunks."""
    paste = Paste([text] if isinstance(text, str) else text, _wanted(profiles))
    found = [
        _by_clues(paste, profile) or _by_description(paste, profile)
        for profile in profiles
        if _is_possible(paste, profile)
    ]
    return sorted(filter(None, found), key=lambda match: (-match.score, match.case))


def _wanted(profiles: Iterable[Profile]) -> Iterator[Pieces]:
    for profile in profiles:
        yield from ((name,) for name in (profile.framework, *profile.companions))
        yield from (clue.pieces for clue in profile.clues)


def _is_possible(paste: Paste, profile: Profile) -> bool:
    if not paste.frameworks or profile.framework in paste.frameworks:
        return True
    return (profile.framework,) in paste.spans or _names_companion(paste, profile)


def _by_clues(paste: Paste, profile: Profile) -> Match | None:
    hits = [(clue, span) for clue in profile.clues if (span := paste.spans.get(clue.pieces))]
    if hits and profile.companions and not _names_companion(paste, profile):
        # The case's extra package is not named. Then a traceback shows that general wording came
        # from elsewhere, and a related symptom is too weak.
        hits = [(c, at) for c, at in hits if not (c.generic and (paste.has_traceback or c.related))]
    hits.sort(key=lambda hit: -_size(hit[0].pieces))
    apart = _apart(hits)
    for clue, span in hits:
        if _is_enough(clue, paste, seconded=len(apart) > 1):
            score = sum(_size(each.pieces) for each in apart)
            return Match(profile.case, score, paste.lines[span])
    return None


def _by_description(paste: Paste, profile: Profile) -> Match | None:
    """Match a short search whose words, in any order, all stand in one description."""
    if len(paste.words) > RULES.longest_search:
        return None
    asked = _telling(paste.words)
    for description in map(_telling, profile.descriptions):
        enough = len(asked) > 1 and _size(asked) >= _size(description) * RULES.search_share
        if enough and not Counter(asked) - Counter(description):
            return Match(profile.case, _size(asked), paste.lines[0, paste.size])
    return None


def _is_enough(clue: Clue, paste: Paste, *, seconded: bool) -> bool:
    if clue.strength == "decisive" or (clue.strength == "keyword" and seconded):
        return True
    is_searched_for = _size(clue.pieces) >= paste.size * RULES.search_share
    return clue.strength != "common" and is_searched_for


def _apart(hits: Iterable[tuple[Clue, Span]]) -> list[Clue]:
    """The clues that do not overlap an earlier one, so that no words count twice."""
    kept: list[tuple[Clue, Span]] = []
    for clue, (start, end) in hits:
        if all(end <= other[0] or other[1] <= start for _, other in kept):
            kept.append((clue, (start, end)))
    return [clue for clue, _ in kept]


def _names_companion(paste: Paste, profile: Profile) -> bool:
    return any((name,) in paste.spans for name in profile.companions)


def _telling(words: Iterable[str]) -> list[str]:
    return [word for word in words if word not in RULES.filler]


def _size(pieces: Iterable[str]) -> int:
    return sum(map(len, pieces))
