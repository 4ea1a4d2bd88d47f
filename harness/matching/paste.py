"""A pasted text, reduced to its letters so that quotes, spacing and wrapping cannot matter."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate

from harness.matching.rules import RULES

_FLAGS = re.ASCII | re.MULTILINE
_CLEANING = [(re.compile(pattern, _FLAGS), new) for pattern, new in RULES.cleaning]
_WORD = re.compile(RULES.word, _FLAGS)
_SIGNS = [(name, re.compile(sign, _FLAGS)) for name, sign in RULES.frameworks]
_FRAME = re.compile(RULES.frame, _FLAGS)

Span = tuple[int, int]


def cleaned(text: str) -> str:
    text = unicodedata.normalize("NFKC", text)
    for pattern, new in _CLEANING:
        text = pattern.sub(new, text)
    return text


def words(text: str) -> list[str]:
    """Underscores hold a word together but are dropped, since Markdown shows __len__ as len."""
    return [word.replace("_", "") for word in _WORD.findall(text.lower())]


def letters(text: str) -> str:
    return "".join(words(text))


class Paste:
    def __init__(self, text: str) -> None:
        text = cleaned(text)
        self.has_traceback = bool(_FRAME.search(text))
        lower = text.lower()
        self.frameworks = {name for name, sign in _SIGNS if sign.search(lower)}
        self._lines = text.split("\n")
        by_line = [words(line) for line in self._lines]
        self.words = [word for line in by_line for word in line]
        self.letters = "".join(self.words)
        self._line_ends = list(accumulate(sum(map(len, line)) for line in by_line))
        self._edges = list(accumulate(map(len, self.words), initial=0))

    def find(self, pieces: Sequence[str]) -> Span | None:
        """Where the pieces first stand in order, as whole words, at most a gap apart."""
        if not all(piece in self.letters for piece in pieces):
            return None
        start = -1
        while (start := self._next(pieces[0], start + 1, len(self.letters))) >= 0:
            end = start + len(pieces[0])
            for piece in pieces[1:]:
                if (at := self._next(piece, end, end + RULES.gap + len(piece))) < 0:
                    break
                end = at + len(piece)
            else:
                return start, end
        return None

    def lines_at(self, span: Span) -> str:
        first = bisect_right(self._line_ends, span[0])
        last = bisect_left(self._line_ends, span[1])
        return "\n".join(self._lines[first : last + 1]).strip()

    def _next(self, piece: str, start: int, stop: int) -> int:
        while (start := self.letters.find(piece, start, stop)) >= 0:
            if self._is_edge(start) and self._is_edge(start + len(piece)):
                break
            start += 1
        return start

    def _is_edge(self, position: int) -> bool:
        return self._edges[bisect_left(self._edges, position)] == position
