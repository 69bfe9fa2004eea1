"""Reads tensors' bytes where they lie, and tells whether and where they changed."""

import ctypes
import math
import os
from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform.core.call import TensorInput
from opconform.core.dtypes import is_inexact, itemsize, widen

Data = Any  # bytes, or a flat memoryview of bytes
Span = tuple[int, int]  # the address of a tensor's storage, and its size in bytes

_VIEW_FROM_BYTES = 2**20  # from this many bytes, a view is cheaper than a copy
_CHUNK = 2**22
# An expanded tensor may have more elements than any machine can hold.
_MOST_BYTES = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 4


def fits_in_memory(shape: Sequence[int], element_size: int) -> bool:
    return math.prod(shape) * element_size <= _MOST_BYTES


def bytes_at(address: int, size: int, owner: object) -> Data:
    """Returns a copy of some memory, or for many bytes a view that keeps `owner` alive."""
    if size < _VIEW_FROM_BYTES:
        return ctypes.string_at(address, size)
    memory: Any = (ctypes.c_ubyte * size).from_address(address)
    memory.owner = owner
    return memoryview(memory).cast("B")


def array_bytes(array: Any) -> Data | None:
    """Returns a NumPy array's elements in row-major order, or None if they would not fit."""
    if array.nbytes < _VIEW_FROM_BYTES:
        return array.tobytes()
    if not fits_in_memory(array.shape, array.itemsize):
        return None
    return np.ascontiguousarray(array).reshape(-1).view(np.uint8).data


def elements_of(tensor: TensorInput) -> Data | None:
    return array_bytes(tensor.view(np.frombuffer(tensor.storage, f"V{itemsize(tensor.dtype)}")))


def same_values(found: Data | None, sent: Data, dtype: str) -> bool:
    """Compares bit for bit, except for the payloads of NaNs, which may change on the way."""
    if type(found) is type(sent) is bytes and found == sent:
        return True
    if found is None or len(found) != len(sent):
        return False
    if len(sent) > _CHUNK:
        chunks = (slice(start, start + _CHUNK) for start in range(0, len(sent), _CHUNK))
        return all(same_values(found[chunk], sent[chunk], dtype) for chunk in chunks)
    if bytes(found) == bytes(sent):  # memoryviews compare a byte at a time
        return True
    if not is_inexact(dtype):
        return False
    first, second = widen(found, dtype).view(np.float64), widen(sent, dtype).view(np.float64)
    same_bits = first.view(np.int64) == second.view(np.int64)
    return bool(np.all(same_bits | (np.isnan(first) & np.isnan(second))))


def writes(sent: TensorInput, after: Data, sharing: Sequence[TensorInput]) -> tuple[bool, bool]:
    """Says whether a changed storage differs in the tensor, and whether outside every input."""
    if sent.is_plain or len(after) != len(sent.storage):
        return True, False
    raw = f"V{itemsize(sent.dtype)}"
    differs = np.frombuffer(after, raw) != np.frombuffer(sent.storage, raw)
    inside = bool(sent.view(differs).any())
    for tensor in (sent, *sharing):
        tensor.view(differs)[...] = False
    return inside, bool(differs.any())


def first_overlap(span: Span, others: Sequence[tuple[str, Span | None]]) -> str:
    """Returns the name of the first of `others` that overlaps the span, or ""."""
    start, size = span
    for name, other in others if size else ():
        if other and other[1] and other[0] < start + size and start < other[0] + other[1]:
            return name
    return ""
