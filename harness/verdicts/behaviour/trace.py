"""What one run of an example did: what each of its calls returned, and how it ended."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Tensor:
    kind: Literal["tensor", "array", "number"]
    """The framework's own, NumPy's, or a Python number or a list of those."""
    path: str
    """An expression for it, in which {} stands for what the call returned."""
    shape: list[int]
    dtype: str
    numbers: list[float] | None
    """Evenly spaced ones, or None if they cannot be read. A complex number takes two."""


@dataclass(frozen=True)
class Step:
    """The tensors that a call returned, or that a variable held at the end."""

    name: str | None
    """What was called, unless that is the example's own code."""
    tensors: tuple[Tensor, ...]
    """There are none if a function of the framework returned None."""


@dataclass(frozen=True)
class ExampleFailure:
    kind: Literal["raises", "crashes", "hangs", "blocked"]
    """A run that is `blocked` was stopped by the sandbox or the host, and says nothing."""
    summary: str
    """One line, such as an exception's type and message."""
    text: str = ""
    """The whole message."""
    place: str = ""
    name: str | None = None
    """The call that failed."""
    frames: tuple[str, ...] = ()
    """The framework's functions that an exception came through, outermost first."""


@dataclass(frozen=True)
class Trace:
    steps: Mapping[str, Step] = field(default_factory=dict)
    """In the order of the run, by place: `7.2` for site 7's second visit, or a variable's name."""
    failure: ExampleFailure | None = None
    function: str | None = None
    """If one call was looked into, its function's own module and name."""
    called: frozenset[str] = frozenset()
    """The functions that this call went through, named in the same way."""
    has_numpy: bool = False
    """NumPy was installed, and so was seeded too."""

    @property
    def tensors(self) -> list[Tensor]:
        return [tensor for step in self.steps.values() for tensor in step.tensors]
