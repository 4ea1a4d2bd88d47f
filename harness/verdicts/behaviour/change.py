"""A change in what a function does, as `compare`, `scan` and `nightly` report it."""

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


class BehaviourChange(Entry):
    name: str
    """The function or class that changed, or the script if no single one did."""
    change: Effect
    before: str
    after: str
    blame: str
    """The framework, or the dependency whose new version causes the change."""
    parameter: str | None = None
    """The parameter whose default changed."""
