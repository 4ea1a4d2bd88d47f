"""Cut a text of any size into parts that read the same apart as together."""

from collections.abc import Iterable, Iterator

from harness.knowledge.matching.words import cleaned, words

_PART = 2**15
_CONTEXT = 100  # characters; more than a cleaning rule spans
_TRIES = 1000


def cleaned_parts(chunks: Iterable[str]) -> Iterator[str]:
    """At least one. Where they end does not depend on where the chunks do."""
    text = ""
    for chunk in chunks:
        text, start = text + chunk, 0
        while len(text) - start > _PART + _TRIES + _CONTEXT:
            end = text.rfind("\n", start, start + _PART) + 1 or _cut_line(text, start)
            yield cleaned(text[start:end])
            start = end
        text = text[start:]
    yield cleaned(text)


def _cut_line(text: str, start: int) -> int:
    """A place in a very long line that splits no word, colour code or the like."""
    first = start + _PART
    for at in range(first, first + _TRIES):
        if text[at].isascii() and text[at].isalnum():
            continue
        before, after = text[max(start, at - _CONTEXT) : at], text[at : at + _CONTEXT]
        left, right, whole = cleaned(before), cleaned(after), cleaned(before + after)
        if left + right == whole and words(left) + words(right) == words(whole):
            return at
    return first + _TRIES // 2  # deep inside a word that is too long to be in a clue
