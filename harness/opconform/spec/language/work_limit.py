"""Limits the work of one expression, so that a slip in a spec cannot take all time or memory.

Each step is paid for before it is taken: it reads its operands, and makes a result.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import Any

import numpy as np

from opconform.core import trees

# Both count the elements of arrays, and both grow with the tensors that the expression is given.
MAX_WORK = 2**28
MAX_STEP = 2**26
LIST_ITEM = 16  # the cost of one item of a list, in elements of an array

_PASSES = 64  # over each given tensor
_PLAIN = frozenset((int, float, bool, complex, type(None)))


class WorkLimit:
    __slots__ = ("_given", "_most_step", "_most_work", "_work")

    def __init__(self, given: Iterable[Any]) -> None:
        """Takes a live view of what the expression has named, which is counted only at need."""
        self._given: Iterable[Any] | None = given
        self._work, self._most_work, self._most_step = 0, MAX_WORK, MAX_STEP

    def spend(self, elements: int) -> None:
        self._work += elements
        if self._work <= self._most_work and elements <= self._most_step:
            return
        if self._given is not None:
            given = sum(map(_stored_elements, trees.leaves(list(self._given))))
            self._given = None
            self._most_work += _PASSES * given
            self._most_step += 4 * given
        if elements > self._most_step:
            raise ValueError(f"too many elements: above the limit of {self._most_step:,} at once")
        if self._work > self._most_work:
            raise ValueError(f"too many elements: above the limit of {self._most_work:,} in all")

    def read(self, values: Iterable[Any]) -> int:
        """Pays for looking at everything that the values hold, and returns the price."""
        before = self._work
        for value in values:
            if type(value) in _PLAIN:
                continue
            if isinstance(value, np.ndarray):
                self.spend(value.size)
            elif isinstance(value, str):
                self.spend(len(value))
            elif isinstance(value, (list, tuple, dict, set)):
                items = value.values() if isinstance(value, dict) else value
                self.spend(LIST_ITEM * len(items))
                if not _PLAIN.issuperset(map(type, items)):
                    self.read(items)
        return self._work - before


def _stored_elements(value: Any) -> int:
    """Counts the elements of an argument or a result. An expanded dim stores one."""
    if getattr(value, "facts", None) is None:
        return 0
    return math.prod(size for size, step in zip(value.shape, value.strides, strict=True) if step)


def _shape(value: Any) -> tuple[int, ...]:
    if isinstance(value, (list, tuple)):
        return (len(value), *_shape(value[0])) if value else (0,)
    return value.shape if isinstance(value, np.ndarray) else ()


def _broadcast(shapes: Iterable[Sequence[int]]) -> int:
    """Counts the elements of the broadcast shape. It is 0 for a misfit, which fails by itself."""
    dims = [set(sizes) - {1} for sizes in zip_longest(*map(reversed, shapes), fillvalue=1)]
    if any(len(sizes) > 1 for sizes in dims):
        return 0
    return math.prod(size for sizes in dims for size in sizes)


def elementwise(*operands: Any, **keywords: Any) -> int:
    """Prices a broadcast, since a long row and a long column make far more than they hold."""
    shapes = set(map(_shape, (*operands, *keywords.values()))) - {()}
    return _broadcast(shapes) if len(shapes) > 1 else 0


def indexing(array: Any, key: Any) -> int:
    """Prices `array[key]`. Index arrays copy a slab for each element, and slices copy nothing."""
    parts = key if isinstance(key, tuple) else (key,)
    sizes, picked = list(array.shape), []
    for position, part in enumerate(part for part in parts if part is not None):
        if isinstance(part, (list, np.ndarray)):
            if np.asarray(part).dtype == bool:
                return int(array.size)
            picked.append(_shape(part))
        if not isinstance(part, slice) and position < len(sizes):
            sizes[position] = 1
    return _broadcast(picked) * math.prod(sizes) if picked else 0


def _matmul(a: Any, b: Any) -> int:
    left, right = (1, 1, *_shape(a)), _shape(b)
    right = (*right, 1) if len(right) < 2 else right
    made = _broadcast([left[:-2], right[:-2]]) * left[-2] * right[-1]
    return made * max(left[-1] // 16, 1)  # a multiplication is cheaper than a new element


def _take(x: Any, dim: int, index: Any) -> int:
    sizes = list(_shape(x)) or [1]
    sizes[dim] = math.prod(_shape(index))
    return math.prod(sizes)


# These functions can make more than they are given. Each is listed with what that costs.
GROWTH: dict[str, Callable[..., int]] = {
    **dict.fromkeys(("close", "copysign", "fmod", "maximum", "minimum", "where"), elementwise),
    "det": lambda x: _matmul(x, x),
    "eye": lambda size: size * size,
    "matmul": _matmul,
    "pairs": lambda first, second: 2 * LIST_ITEM * len(first) * len(second),
    "range": lambda *bounds: LIST_ITEM * len(range(*bounds)),
    "sum": lambda x, *_, **__: elementwise(*x) if isinstance(x, list) else 0,
    "take": _take,
}
# These functions look at no element of an array, so they serve for oversized tensors too.
FREE = frozenset(("broadcast", "dtype", "numel", "offset", "rank", "shape", "strides")) | {
    f"is_{what}" for what in ("bool", "complex", "dense", "floating", "integer")
}
