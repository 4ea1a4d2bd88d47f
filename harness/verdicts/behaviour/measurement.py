"""What running the examples on two sides found, and what it could not judge."""

from enum import Enum

from pydantic import Field

from harness.verdicts.behaviour.change import BehaviourChange
from harness.verdicts.results.model import Entry


class Fate(str, Enum):
    """What became of an example. Only the first two are judged; the others are set aside."""

    SAME = "same"
    CHANGED = "changed"
    RANDOM = "random"
    FAILS = "fails-on-both"
    SLOW = "too-slow"
    INCOMPLETE = "incomplete"
    DEVICE = "needs-device"
    DATA = "needs-data"
    NETWORK = "needs-network"
    UNREADABLE = "no-values"
    BLOCKED = "blocked"

    @property
    def is_judged(self) -> bool:
        return self in (Fate.SAME, Fate.CHANGED)


class Coverage(Entry):
    """How many examples were judged on two sides, and why the others were not."""

    before: str
    """An environment. A device other than the CPU follows it, as in `paddle-3.3.1/gpu`."""
    after: str
    counts: dict[Fate, int] = Field(default_factory=dict)
    """An example counts once for each mode that it ran in."""
    scripts_set_aside: dict[str, str] = Field(default_factory=dict)
    """The watched scripts that were not judged, each with the reason."""
    untried: tuple[str, ...] = ()
    """What else differs between the sides and could not be tried apart, such as Python."""

    @property
    def judged(self) -> int:
        return sum(count for fate, count in self.counts.items() if fate.is_judged)


class Measurement(Coverage):
    changes: tuple[BehaviourChange, ...] = ()
