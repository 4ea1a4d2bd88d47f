"""Spell out the fixed texts that a symptom's regular expression stands for.

The expression itself is never run on a paste: it could not see through wrapped lines, and a browser
would read it differently and could not stop it.
"""

import re

from harness.project.patterns import Item, parse

GAP = " ... "
_MOST_SPELLINGS = 32
_FEW_LETTERS = 4


def spellings(pattern: str) -> list[str]:
    """Return one text per choice of alternatives, with GAP for whatever else varies."""
    return _sequence([parse(pattern)])


def _sequence(items: list[Item]) -> list[str]:
    texts = [""]
    for choices in map(_spell, items):
        if len(texts) * len(choices) > _MOST_SPELLINGS:
            choices = [GAP]
        texts = [text + choice for text in texts for choice in choices]
    return list(dict.fromkeys(texts))


def _spell(item: Item) -> list[str]:
    once = list(dict.fromkeys(_once(item)))
    if once in ([GAP], [" "]) or re.fullmatch(r"|\{(1,)?1\}.?", item.repeat):
        return once
    return [*once, ""] if re.match(r"\?|\{0?,1\}", item.repeat) else [GAP]


def _once(item: Item) -> list[str]:
    if re.match(r"[$^]|\\[AbBZ]|\(\?<?[=!]", item.text):  # anchors and lookarounds
        return [""]
    if item.choices and not item.text.startswith(("(?P=", "(?(", "(?>")):
        return [text for choice in item.choices for text in _sequence(choice)]
    if item.character or item.text == r"\s":
        return [item.character or " "]
    members = re.sub(r"\\[\Wsnrt]", " ", item.text[1:-1])
    choices = list(dict.fromkeys(char.lower() if char.isalnum() else " " for char in members))
    is_list = item.text[0] == "[" and not re.search(r"^\^|\\|.-.", members)
    return choices if is_list and len(choices) <= _FEW_LETTERS else [GAP]
