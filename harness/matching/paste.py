"""What the matcher needs to know about a text, gathered in one pass and in bounded memory."""

import re
from collections.abc import Iterable

from harness.matching.parts import cleaned_parts
from harness.matching.rules import RULES
from harness.matching.window import Part, Span, Window
from harness.matching.words import FLAGS, words

_SIGNS = [(name, re.compile(sign, FLAGS)) for name, sign in RULES.frameworks]
_FRAME = re.compile(RULES.frame, FLAGS)
_OVERLAP = 500  # characters; more than a frame or a sign spans
_PARTS_PER_WINDOW = 32

Pieces = tuple[str, ...]


class Paste:
    def __init__(self, chunks: Iterable[str], wanted: Iterable[Pieces]) -> None:
        self.has_traceback = False
        self.frameworks: set[str] = set()
        self.size = 0
        """In letters."""
        self.words: list[str] = []
        """Only the first ones, but more than a search has."""
        self.spans: dict[Pieces, Span] = {}
        """Where each of the wanted first stands."""
        self.lines: dict[Span, str] = {}
        """The lines at those spans, and at the whole text if it is as short as a search."""
        self._missing = set(wanted)
        self._recent = "\n"
        self._read(chunks)

    def _read(self, chunks: Iterable[str]) -> None:
        reach = max((sum(len(p) + RULES.gap for p in each) for each in self._missing), default=0)
        parts: list[Part] = []
        kept = 0
        for text in cleaned_parts(chunks):
            self._note(text)
            part = Part(text, self.size)
            self.size = part.end
            if part.letters or not parts or parts[-1].letters:
                parts.append(part)
            else:  # any amount of punctuation may stand inside a message
                parts[-1] = Part(parts[-1].text[:_OVERLAP] + text[-_OVERLAP:], self.size)
            if len(parts) > kept + _PARTS_PER_WINDOW:
                # What ends in the newest part waits for the next window, as its line may go on.
                self._search(Window(parts), until=part.start)
                while len(parts) > 1 and parts[1].end < part.start - reach:
                    del parts[0]
                kept = len(parts)
        window = Window(parts)
        self._search(window, until=self.size)
        if len(self.words) <= RULES.longest_search:
            self.lines[0, self.size] = window.lines_at((parts[0].start, self.size))

    def _note(self, text: str) -> None:
        if len(self.words) <= RULES.longest_search:
            self.words += words(text)
        # Searches skip the first character, which is only there for ^ and \b to look at.
        self._recent = self._recent[-_OVERLAP:] + text
        self.has_traceback = self.has_traceback or bool(_FRAME.search(self._recent, 1))
        lower = self._recent.lower()
        for name, sign in _SIGNS:
            if name not in self.frameworks and sign.search(lower, 1):
                self.frameworks.add(name)

    def _search(self, window: Window, until: int) -> None:
        for pieces in self._missing:
            if (span := window.find(pieces)) and span[1] <= until:
                self.spans[pieces], self.lines[span] = span, window.lines_at(span)
        self._missing -= self.spans.keys()
