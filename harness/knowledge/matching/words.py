"""Reduce a text to its letters, so that quotes, spacing and wrapping cannot matter."""

import re
import unicodedata

from harness.knowledge.matching.rules import RULES

FLAGS = re.ASCII | re.MULTILINE
_CLEANING = [(re.compile(pattern, FLAGS), new) for pattern, new in RULES.cleaning]
_WORD = re.compile(RULES.word, FLAGS)


def cleaned(text: str) -> str:
    text = unicodedata.normalize("NFKC", text)
    for pattern, new in _CLEANING:
        text = pattern.sub(new, text)
    return text


def words(text: str) -> list[str]:
    """Return the words in lower case, without underscores: Markdown shows __len__ as len."""
    return [word.replace("_", "") for word in _WORD.findall(text.lower())]


def letters(text: str) -> str:
    return "".join(_WORD.findall(text.lower())).replace("_", "")


def offset_of(text: str, letters_before: int) -> int:
    """Return the offset in the text of the word that follows so many letters."""
    for word in _WORD.finditer(text.lower()):
        letters_before -= len(word[0].replace("_", ""))
        if letters_before < 0:
            return word.start()
    return len(text)
