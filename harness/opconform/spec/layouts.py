"""Named ways to lay a shape out in storage."""

from functools import lru_cache

from opconform.errors import suggest
from opconform.model.call import Shape, contiguous_strides
from opconform.spec.limits import NoCase

ALL = (
    "contiguous",
    "transposed",
    "permuted",
    "stepped",
    "padded",
    "offset",
    "expanded",
    "channels_last",
)
# A layout that is added goes here alone, since the cases of a group must stay the same.
KNOWN = (*ALL, "expanded_last")


@lru_cache(4096)
def lay_out(shape: Shape, layout: str) -> tuple[Shape, int]:
    """Strides and offset. Raises NoCase where the shape cannot have the layout."""
    rank = len(shape)
    dims = list(range(rank))
    if layout == "contiguous":
        return contiguous_strides(shape), 0
    if layout == "offset":
        return contiguous_strides(shape), 3
    if layout == "transposed" and rank >= 2:
        return _dense(shape, [*dims[:-2], rank - 1, rank - 2]), 0
    if layout == "permuted" and rank >= 3:
        return _dense(shape, [*dims[1:], 0]), 0
    if layout == "channels_last" and rank in (4, 5):
        return _dense(shape, [0, *dims[2:], 1]), 0
    if layout == "stepped" and rank >= 1:
        return tuple(2 * stride for stride in contiguous_strides(shape)), 1
    if layout == "padded" and rank >= 2:
        return contiguous_strides((*shape[:-1], shape[-1] + 3)), 2
    if layout == "expanded" and max(shape, default=0) > 1:
        return _expanded(shape, next(dim for dim in dims if shape[dim] > 1)), 0
    if layout == "expanded_last" and rank >= 2 and shape[-1] > 1:
        return _expanded(shape, rank - 1), 0
    if layout not in KNOWN:
        raise ValueError(f'unknown layout "{layout}"{suggest(layout, KNOWN)}')
    raise NoCase


def _expanded(shape: Shape, dim: int) -> Shape:
    strides = contiguous_strides((*shape[:dim], 1, *shape[dim + 1 :]))
    return (*strides[:dim], 0, *strides[dim + 1 :])


def _dense(shape: Shape, outermost_first: list[int]) -> Shape:
    strides = contiguous_strides(tuple(shape[dim] for dim in outermost_first))
    return tuple(strides[outermost_first.index(dim)] for dim in range(len(shape)))
