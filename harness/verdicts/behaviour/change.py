"""A change in what a function does, as `compare`, `scan` and `nightly` report it."""

from collections.abc import Iterable
from enum import Enum

from harness.verdicts.results.model import Entry


class Effect(str, Enum):
    """How a function's behaviour changed, the most urgent first. The values are the JSON's."""

    CRASHES = "crashes"
    HANGS = "hangs"
    VALUE = "value"
    SHAPE = "shape"
    DTYPE = "dtype"
    DEFAULT = "default"
    RAISES = "raises"
    MENDED = "mended"


ENDINGS = (Effect.RAISES, Effect.CRASHES, Effect.HANGS, Effect.MENDED)
"""The changes in how an example ends."""
SILENT = (Effect.VALUE, Effect.SHAPE, Effect.DTYPE)
"""The changes in what an example leaves."""


class BehaviourChange(Entry):
    name: str
    """The function or class that changed, or the script if no single one did."""
    change: Effect
    before: str
    after: str
    blame: str
    """The framework, or the dependency whose new version causes the change."""
    parameter: str | None = None
    """The parameter whose default changed, where that is the change or its cause."""
    removed: bool = False
    """The name no longer exists."""
    subject: str | None = None
    """What differs, if not the call's result: `parameters`, `variable x`, or `other-code`."""
    modes: tuple[str, ...] = ()
    """The framework's modes that show the change, if the function is unchanged in another."""
    also: tuple[str, ...] = ()
    """Other functions that change through the same cause."""
    examples: tuple[str, ...] = ()
    """Whose examples show the change, or which of the watched scripts."""
    script: str | None = None
    """The file with a short script that passes on one side and fails on the other."""


def in_order(changes: Iterable[BehaviourChange]) -> tuple[BehaviourChange, ...]:
    """Sort changes, the most urgent kind first."""
    ranks = {effect: rank for rank, effect in enumerate(Effect)}
    return tuple(sorted(changes, key=lambda c: (ranks[c.change], c.name, c.parameter or "")))
