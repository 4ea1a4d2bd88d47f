"""Find the first thing that differs between two runs of an example."""

import math
from dataclasses import dataclass

from harness.verdicts.behaviour.change import ENDINGS, Effect
from harness.verdicts.behaviour.trace import Step, Tensor, Trace

RUNS = "runs"
"""How an example that ends well is described."""
_TOLERANCES = {"bfloat16": 3e-2, "float16": 5e-3, "float64": 1e-6, "complex128": 1e-6}
_USUAL_TOLERANCE = 5e-4
_SHOWN_NUMBERS = 4


@dataclass(frozen=True)
class Difference:
    effect: Effect
    place: str
    name: str | None
    before: str
    after: str
    tensor: int | None = None
    """Which of the step's tensors differs."""
    number: int | None = None
    """Which of that tensor's numbers does."""


def first_difference(old: Trace, new: Trace, random_from: str | None = None) -> Difference | None:
    """Return the first step that differs, since it feeds the later ones, or else the ending.

    From the place `random_from` on, values and shapes may be random, so only dtypes count.
    """
    effects: tuple[Effect, ...] = (Effect.SHAPE, Effect.DTYPE, Effect.VALUE)
    for place, step in old.steps.items():
        effects = (Effect.DTYPE,) if place == random_from else effects
        # No program relies on a None, so a function that begins to return something is no change.
        for effect in effects if place in new.steps and step.tensors else ():
            if difference := _between_steps(effect, place, step, new.steps[place]):
                return difference
    if new.failure and not old.failure:
        failure = new.failure
        return Difference(Effect(failure.kind), failure.place, failure.name, RUNS, failure.summary)
    if old.failure and not new.failure:
        failure = old.failure
        return Difference(Effect.MENDED, failure.place, failure.name, failure.summary, RUNS)
    return None


def agree(one: Trace, other: Trace, difference: Difference) -> bool:
    """Tell whether two runs are alike in the respect that the difference is about."""
    if difference.effect in ENDINGS:
        return _ending(one) == _ending(other)
    first, second = one.steps.get(difference.place), other.steps.get(difference.place)
    if not (first and second and len(first.tensors) == len(second.tensors)):
        return False
    effects = {difference.effect, Effect.SHAPE} if difference.effect is Effect.VALUE else None
    return not any(
        _between_steps(effect, difference.place, first, second)
        for effect in effects or [difference.effect]
    )


def first_to_vary(one: Trace, other: Trace) -> str | None:
    """Return the first place at which two runs hold different tensors."""
    difference = first_difference(Trace(one.steps), Trace(other.steps))
    return difference.place if difference else None


def tolerance(tensor: Tensor) -> tuple[float, float]:
    """Return the relative and the absolute error that rounding can explain in a tensor."""
    if not any(word in tensor.dtype for word in ("float", "complex")):
        return 0, 0
    relative = _TOLERANCES.get(tensor.dtype, _USUAL_TOLERANCE)
    # Rounding errors are as large as the numbers that were added, even where the sum is near zero.
    largest = max((abs(n) for n in tensor.numbers or () if math.isfinite(n)), default=0)
    return relative, relative * max(largest, 0.1) / 10


def _ending(trace: Trace) -> tuple[str, str] | None:
    """Return how a run failed. Only an exception's type counts, since its message may vary."""
    failure = trace.failure
    if failure is None:
        return None
    return failure.kind, failure.summary.partition(":")[0] if failure.kind == "raises" else ""


def _between_steps(effect: Effect, place: str, old: Step, new: Step) -> Difference | None:
    if len(old.tensors) != len(new.tensors):
        sides = _shapes(old), _shapes(new)
        return Difference(effect, place, old.name, *sides) if effect is Effect.SHAPE else None
    for index, (one, other) in enumerate(zip(old.tensors, new.tensors, strict=True)):
        if effect is Effect.SHAPE and one.shape != other.shape:
            # All the shapes are shown, since the same tensors may have come in another order.
            return Difference(effect, place, old.name, _shapes(old), _shapes(new), index)
        if effect is Effect.DTYPE and one.dtype != other.dtype:
            return Difference(effect, place, old.name, one.dtype, other.dtype, index)
        if effect is Effect.VALUE and (number := _first_unequal(one, other)) is not None:
            sides = _excerpt(one, number), _excerpt(other, number)
            return Difference(effect, place, old.name, *sides, index, number)
    return None


def _first_unequal(one: Tensor, other: Tensor) -> int | None:
    if one.numbers is None or other.numbers is None:
        return None
    relative, absolute = tolerance(one)
    for index, (a, b) in enumerate(zip(one.numbers, other.numbers, strict=False)):
        is_close = relative and math.isclose(a, b, rel_tol=relative, abs_tol=absolute)
        if not (a == b or is_close or (a != a and b != b)):  # Only NaN is unequal to itself.
            return index
    return None


def _shapes(step: Step) -> str:
    shapes = ", ".join(str(tensor.shape) for tensor in step.tensors)
    return f"({shapes})" if len(step.tensors) > 1 else shapes or "None"


def _excerpt(tensor: Tensor, index: int) -> str:
    """Write a few numbers, among them the one at the index."""
    numbers = tensor.numbers or []
    start = 0 if index < _SHOWN_NUMBERS else index
    digits = 9 if _TOLERANCES.get(tensor.dtype, 1) < _USUAL_TOLERANCE else 6
    shown = numbers[start : start + _SHOWN_NUMBERS]
    words = [f"{n:.{digits}g}" if isinstance(n, float) else str(n) for n in shown]
    words = ["..."] * (start > 0) + words + ["..."] * (start + len(shown) < len(numbers))
    return f"[{', '.join(words)}]" if tensor.shape or len(numbers) > 1 else words[0]
