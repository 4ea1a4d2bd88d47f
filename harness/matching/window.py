"""Search the stretch of a text that is in memory."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

from harness.matching.rules import RULES
from harness.matching.words import letters, words

Span = tuple[int, int]
"""Counted in letters, from the start of the whole text."""


class Part:
    def __init__(self, text: str, start: int) -> None:
        self.text = text
        self.letters = letters(text)
        self.start, self.end = start, start + len(self.letters)

    @cached_property
    def word_edges(self) -> list[int]:
        """Slow, and most parts hold nothing that looks like a clue."""
        return list(accumulate(map(len, words(self.text)), initial=self.start))


class Window:
    def __init__(self, parts: Sequence[Part]) -> None:
        self._parts = parts
        self._letters = "".join(part.letters for part in parts)
        self._starts = [part.start for part in parts]

    def find(self, pieces: Sequence[str]) -> Span | None:
        """Where the pieces first stand in order, as whole words, at most a gap apart."""
        if not all(piece in self._letters for piece in sorted(pieces, key=len, reverse=True)):
            return None
        start = self._starts[0] - 1
        while (start := self._next(pieces[0], start + 1, self._parts[-1].end)) >= 0:
            end = start + len(pieces[0])
            for piece in pieces[1:]:
                if (at := self._next(piece, end, end + RULES.gap + len(piece))) < 0:
                    break
                end = at + len(piece)
            else:
                return start, end
        return None

    def lines_at(self, span: Span) -> str:
        """A line that is longer than a part may be cut, though never inside the span."""
        first, last = self._part_at(span[0]), self._part_at(max(span[0], span[1] - 1))
        parts = self._parts[max(first - 1, 0) : last + 2]
        lines = "".join(part.text for part in parts).split("\n")
        ends = list(accumulate((len(letters(line)) for line in lines), initial=parts[0].start))[1:]
        first, last = bisect_right(ends, span[0]), bisect_left(ends, span[1])
        return "\n".join(lines[first : last + 1]).strip()

    def _next(self, piece: str, start: int, stop: int) -> int:
        offset = self._starts[0]
        while (at := self._letters.find(piece, start - offset, stop - offset)) >= 0:
            start = offset + at
            if self._is_edge(start) and self._is_edge(start + len(piece)):
                return start
            start += 1
        return -1

    def _is_edge(self, position: int) -> bool:
        edges = self._parts[self._part_at(position)].word_edges
        return edges[bisect_left(edges, position)] == position

    def _part_at(self, position: int) -> int:
        return bisect_right(self._starts, position) - 1
