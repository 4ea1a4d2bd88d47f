"""Describe the tensors in a value: their shapes, their dtypes and a sample of their numbers."""

from __future__ import annotations

import re
from itertools import islice
from types import ModuleType
from typing import Any, Callable, Iterator

_MOST_NUMBERS = 500
_MOST_TENSORS, _MOST_PARAMETERS, _DEPTH = 20, 4, 4
_NUMBERS = (bool, int, float, complex)


class TensorReader:
    """`to_numpy` reads a tensor, and `parameters` lists the tensors that a layer holds."""

    def __init__(self, to_numpy: Callable[[Any], Any], parameters: Callable[[Any], Any]) -> None:
        self._to_numpy, self._parameters = to_numpy, parameters

    def describe(self, value: Any, with_numbers: bool) -> list[dict[str, Any]]:
        """Describe each tensor. With `with_numbers`, a number or a list of them counts as one."""
        found = self._walk(value, "{}", _DEPTH)
        wanted = (tensor for tensor in found if with_numbers or tensor["kind"] != "number")
        return list(islice(wanted, _MOST_TENSORS))

    def _walk(self, value: Any, path: str, depth: int) -> Iterator[dict[str, Any]]:
        """`path` is an expression for the value, in which {} stands for the outermost one."""
        if isinstance(value, dict):
            value, path = list(value.values()), f"list({path}.values())"
        is_sequence = isinstance(value, (list, tuple))
        items = value if is_sequence else [value]
        kinds = set(map(type, items))
        if kinds and kinds <= set(_NUMBERS):
            shape, dtype = [len(items)] * is_sequence, max(kinds, key=_NUMBERS.index).__name__
            yield {
                "kind": "number",
                "path": path,
                "shape": shape,
                "dtype": dtype,
                "numbers": _sample(items),
            }
        elif is_sequence:
            for number, item in enumerate(items[:_MOST_TENSORS] if depth else ()):
                yield from self._walk(item, f"{path}[{number}]", depth - 1)
        elif isinstance(value, (str, type, ModuleType)):
            return
        elif _shape(value) is not None:
            kind = "array" if type(value).__module__ == "numpy" else "tensor"
            dtype, numbers = _dtype_name(value.dtype), self._numbers(value)
            yield {
                "kind": kind,
                "path": path,
                "shape": _shape(value),
                "dtype": dtype,
                "numbers": numbers,
            }
        elif depth:
            yield from self._walk(self._held_by(value), f"parameters({path})", depth - 1)

    def _held_by(self, layer: Any) -> list[Any]:
        try:
            return list(islice(self._parameters(layer), _MOST_PARAMETERS))
        except Exception:  # It is no layer.
            return []

    def _numbers(self, tensor: Any) -> list[Any] | None:
        """Return a sample of a tensor's numbers. A node of a static graph, for one, has none."""
        try:
            is_numpy = type(tensor).__module__ == "numpy"
            numbers = _sample((tensor if is_numpy else self._to_numpy(tensor)).ravel())
        except Exception:
            return None
        return numbers if all(type(number) in _NUMBERS for number in numbers) else None


def _shape(value: Any) -> list[int] | None:
    """Return a tensor's shape, with -1 for a size that is not known. Other values have none."""
    try:
        shape = [-1 if size is None else int(size) for size in value.shape]
        return None if value.dtype is None or callable(value.dtype) else shape
    except Exception:
        return None


def sample_step(size: int) -> int:
    """Return the distance between sampled numbers. It is odd, so it seldom follows one column."""
    return max(size - 1, 0) // _MOST_NUMBERS + 1 | 1


def _sample(flat: Any) -> list[Any]:
    taken = flat[:: sample_step(len(flat))]
    numbers = taken.tolist() if hasattr(taken, "tolist") else list(taken)
    if any(isinstance(number, complex) for number in numbers):
        return [float(part) for number in numbers for part in (number.real, number.imag)]
    return numbers


def _dtype_name(dtype: Any) -> str:
    """Spell a dtype as NumPy does, whether it prints as `Float32`, `x.float32` or `Type.FP32`."""
    name = str(dtype).rpartition(".")[2].lower().rstrip("_")
    return re.sub(r"^fp(?=\d)", "float", re.sub(r"^bf(?=\d)", "bfloat", name))
