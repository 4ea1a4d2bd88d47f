"""Decide which cases a text is about. present/page/scripts/matcher.js does the same."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from harness.knowledge.matching.clues import Clue, Profile, Veto, framework_veto
from harness.knowledge.matching.match import Match
from harness.knowledge.matching.paste import Listener, Paste
from harness.knowledge.matching.rules import RULES
from harness.knowledge.matching.window import Span, Wanted
from harness.knowledge.matching.words import FLAGS, letters
from harness.project.case import CaseSpec

_SHORT = 20_000  # characters; reading more twice would cost more than it saves


def find_matches(
    text: str | Iterable[str], profiles: Sequence[Profile], listener: Listener | None = None
) -> list[Match]:
    """Best first, and empty unless a case has real evidence. A long text can come in chunks."""
    paste = Paste([text] if isinstance(text, str) else text, _wanted(profiles), listener)
    heads = _title_heads(paste)
    found = [
        _by_clues(paste, each) or _by_opening(paste, each, heads) or _by_description(paste, each)
        for each in profiles
        if _allows(paste, each.vetoes)
    ]
    return sorted(filter(None, found), key=lambda match: (-match.score, match.case))


def possible(
    text: str | Iterable[str], specs: Mapping[str, CaseSpec]
) -> tuple[Iterable[str], list[str]]:
    """The text again, and the cases worth a profile: not those whose framework it rules out."""
    chunks, head = iter([text] if isinstance(text, str) else text), ""
    for chunk in chunks:
        if len(head := head + chunk) > _SHORT:
            return chain([head], chunks), list(specs)
    vetoes = {case: framework_veto(spec) for case, spec in specs.items()}
    paste = Paste([head], (Wanted((name,)) for veto in vetoes.values() for name in veto.unless))
    return [head], [case for case, veto in vetoes.items() if _allows(paste, [veto])]


def _wanted(profiles: Iterable[Profile]) -> Iterator[Wanted]:
    for profile in profiles:
        yield from (Wanted((name,)) for name in profile.names)
        yield from (Wanted(clue.pieces, clue.open_ended) for clue in profile.clues)


def _allows(paste: Paste, vetoes: Iterable[Veto]) -> bool:
    return all(
        any(map(paste.shows, veto.unless)) or (veto.when and not any(map(paste.shows, veto.when)))
        for veto in vetoes
    )


def _by_clues(paste: Paste, profile: Profile) -> Match | None:
    hits = [
        (clue, span)
        for clue in profile.clues
        if (span := paste.spans.get(Wanted(clue.pieces, clue.open_ended)))
        and _allows(paste, clue.vetoes)
    ]
    hits.sort(key=lambda hit: -_size(hit[0].pieces))
    apart = _apart(hits)
    for clue, span in hits:
        share = clue.shares[len(apart) > 1]
        if share is not None and _size(clue.pieces) >= paste.size * share:
            score = sum(_size(each.pieces) for each in apart)
            return Match(profile.case, score, paste.lines[span])
    return None


def _title_heads(paste: Paste) -> list[str]:
    """A short text's letters, up to each place at which it may stop quoting a message."""
    title = paste.short_text.lower()
    ends = [found.start() for found in re.finditer(RULES.title_break, title, FLAGS)]
    return [letters(title[:end]) for end in (*ends, len(title))]


def _by_opening(paste: Paste, profile: Profile, heads: Sequence[str]) -> Match | None:
    """Match a message that stops early, but not one that goes on differently."""
    for clue in profile.clues:
        if clue.opening and _allows(paste, clue.vetoes):
            for head in heads:
                _, start, rest = head.rpartition(clue.opening.start)
                if start and clue.opening.rest.startswith(rest):
                    return Match(profile.case, len(start + rest), paste.lines[0, paste.size])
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


def _apart(hits: Iterable[tuple[Clue, Span]]) -> list[Clue]:
    """The clues that do not overlap an earlier one, so that no words count twice."""
    kept: list[tuple[Clue, Span]] = []
    for clue, (start, end) in hits:
        if all(end <= other[0] or other[1] <= start for _, other in kept):
            kept.append((clue, (start, end)))
    return [clue for clue, _ in kept]


def _telling(words: Iterable[str]) -> list[str]:
    return [word for word in words if word not in RULES.filler]


def _size(pieces: Iterable[str]) -> int:
    return sum(map(len, pieces))
