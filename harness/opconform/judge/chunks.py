"""Tensors in stretches of elements, so that comparing takes little memory whatever their size."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from opconform.core import dtypes
from opconform.core.outcome import TensorValue

CHUNK = 2**18  # elements


def chunks(count: int) -> Iterator[slice]:
    return (slice(start, min(start + CHUNK, count)) for start in range(0, count, CHUNK))


def bytes_of(tensor: TensorValue, chunk: slice) -> bytes:
    size = dtypes.itemsize(tensor.dtype)
    return bytes((tensor.data or b"")[chunk.start * size : chunk.stop * size])


def elements_of(source: Any, shape: tuple[int, ...], chunk: slice) -> Any:
    """Of a tensor, in its widest type; or of an array that broadcasts. A number stays as it is."""
    if isinstance(source, TensorValue):
        return dtypes.widen(bytes_of(source, chunk), source.dtype)
    return np.broadcast_to(source, shape).flat[chunk] if np.ndim(source) else source
