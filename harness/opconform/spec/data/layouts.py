"""Lays a shape out in storage, in one of the named layouts."""

import math
from functools import lru_cache

from opconform.core.call import Shape, contiguous_strides
from opconform.errors import suggest
from opconform.spec.data.dtype_values import NoCase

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
# The cases of a group must stay the same, so a layout that is added gets a new one.
CROSSED = (*ALL, "expanded_last")
SLICED = ("transposed_offset", "transposed_padded", "channels_last_offset", "channels_last_padded")
UNITS = ("unit_far", "unit_zero")
KNOWN = (*CROSSED, *SLICED, *UNITS)


@lru_cache(4096)
def lay_out(shape: Shape, layout: str) -> tuple[Shape, int]:
    """Returns the strides and the offset. Raises NoCase where the shape cannot have the layout."""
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
    if layout in SLICED:
        return _sliced(shape, *layout.rsplit("_", 1))
    if layout in UNITS and 1 in shape:
        return _with_unit_stride(shape, 0 if layout == "unit_zero" else math.prod(shape)), 0
    if layout not in KNOWN:
        raise ValueError(f'unknown layout "{layout}"{suggest(layout, KNOWN)}')
    raise NoCase


def _sliced(shape: Shape, dense: str, cut: str) -> tuple[Shape, int]:
    """Lays out a part of a dense tensor. For `padded`, that tensor's innermost dim is longer."""
    innermost = 1 if dense == "channels_last" else len(shape) - 2
    padded = innermost if cut == "padded" else None
    whole = tuple(size + 3 if dim == padded else size for dim, size in enumerate(shape))
    return lay_out(whole, dense)[0], 3


def _with_unit_stride(shape: Shape, stride: int) -> Shape:
    """Lays the elements out in row-major order, and gives each dim of size 1 this stride."""
    usual = contiguous_strides(shape)
    return tuple(stride if size == 1 else step for size, step in zip(shape, usual, strict=True))


def _expanded(shape: Shape, dim: int) -> Shape:
    strides = contiguous_strides((*shape[:dim], 1, *shape[dim + 1 :]))
    return (*strides[:dim], 0, *strides[dim + 1 :])


def _dense(shape: Shape, outermost_first: list[int]) -> Shape:
    strides = contiguous_strides(tuple(shape[dim] for dim in outermost_first))
    return tuple(strides[outermost_first.index(dim)] for dim in range(len(shape)))
