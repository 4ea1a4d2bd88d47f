"""Search the stretch of a text that is in memory."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from harness.knowledge.matching.rules import RULES
from harness.knowledge.matching.words import letters, offset_of, words

Span = tuple[int, int]
"""A start and an end, counted in letters from the start of the whole text."""


class Wanted(NamedTuple):
    pieces: tuple[str, ...]
    open_ended: bool = False

    @property
    def reach(self) -> int:
        """Return the most letters that the pieces and their gaps can span."""
        return sum(len(piece) + RULES.gap for piece in self.pieces)


class TextPart:
    def __init__(self, text: str, start: int) -> None:
        self.text = text
        self.letters = letters(text)
        self.start, self.end = start, start + len(self.letters)

    @cached_property
    def word_edges(self) -> list[int]:
        """Return where words start and end. That is slow, and most parts never need it."""
        return list(accumulate(map(len, words(self.text)), initial=self.start))


class Window:
    def __init__(self, parts: Sequence[TextPart]) -> None:
        self._parts = parts
        self._letters = "".join(part.letters for part in parts)
        self._starts = [part.start for part in parts]

    def find(self, wanted: Wanted) -> Span | None:
        """Return where the pieces first occur in order, as whole words, at most a gap apart."""
        pieces, open_ended = wanted
        if not all(map(self._letters.__contains__, sorted(pieces, key=len, reverse=True))):
            return None
        start = self._starts[0] - 1
        while (start := self._next(pieces[0], start + 1, self._parts[-1].end, open_ended)) >= 0:
            end = start + len(pieces[0])
            for piece in pieces[1:]:
                if (at := self._next(piece, end, end + RULES.gap + len(piece), open_ended)) < 0:
                    break
                end = at + len(piece)
            else:
                return start, end
        return None

    def lines_at(self, span: Span) -> str:
        """Return the lines that hold the span. Very long ones are cut around its start."""
        first, last = self._part_at(span[0]), self._part_at(max(span[0], span[1] - 1))
        parts = self._parts[max(first - 1, 0) : last + 2]
        lines = "".join(part.text for part in parts).split("\n")
        ends = list(accumulate((len(letters(line)) for line in lines), initial=parts[0].start))[1:]
        first, last = bisect_right(ends, span[0]), bisect_left(ends, span[1])
        quote = "\n".join(lines[first : last + 1]).strip()
        return _around(quote, span[0] - (ends[first - 1] if first else parts[0].start))

    def _next(self, piece: str, start: int, stop: int, open_ended: bool) -> int:
        offset = self._starts[0]
        while (at := self._letters.find(piece, start - offset, stop - offset)) >= 0:
            start = offset + at
            if self._is_edge(start) and (open_ended or self._is_edge(start + len(piece))):
                return start
            start += 1
        return -1

    def _is_edge(self, position: int) -> bool:
        edges = self._parts[self._part_at(position)].word_edges
        return edges[bisect_left(edges, position)] == position

    def _part_at(self, position: int) -> int:
        return bisect_right(self._starts, position) - 1


def _around(quote: str, letters_before: int) -> str:
    most = RULES.longest_quote
    if len(quote) <= most:
        return quote
    start = max(0, min(offset_of(quote, letters_before) - most // 6, len(quote) - most))
    head = "…" if start else quote[start]
    tail = "…" if start + most < len(quote) else quote[-1]
    return head + quote[start + 1 : start + most - 1] + tail
