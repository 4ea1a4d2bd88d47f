"""A case that fits a text. It has its own module so that `show` need not load the matcher."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Match:
    case: str
    score: int
    """How many letters of the text the case accounts for."""
    lines: str
    """The lines that matched."""
