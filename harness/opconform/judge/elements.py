"""Compares elements, exactly or within an allowance, a chunk at a time to save memory."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from opconform.core import dtypes
from opconform.core.dtypes import Array
from opconform.core.outcome import TensorValue

CHUNK = 2**18  # elements
_LARGEST = np.finfo(np.float64).max


def chunks(count: int) -> Iterator[slice]:
    return (slice(start, min(start + CHUNK, count)) for start in range(0, count, CHUNK))


def bytes_of(tensor: TensorValue, chunk: slice) -> bytes:
    size = dtypes.itemsize(tensor.dtype)
    return bytes((tensor.data or b"")[chunk.start * size : chunk.stop * size])


def elements_of(source: Any, shape: tuple[int, ...], chunk: slice) -> Any:
    """Returns a chunk of a tensor or of an array that broadcasts. A number stays as it is."""
    if isinstance(source, TensorValue):
        return dtypes.widen(bytes_of(source, chunk), source.dtype)
    return np.broadcast_to(source, shape).flat[chunk] if np.ndim(source) else source


class Allowance(NamedTuple):
    """An element may be off by `ulps` at its own size or at `scale`, or by atol + rtol * size."""

    ulps: float = 0.0
    rtol: float = 0.0
    atol: float = 0.0
    scale: Any = 0.0  # a number, a tensor, or an array that broadcasts
    precise: Any = None  # a second answer, from double precision, that counts as well

    def of_chunk(self, shape: tuple[int, ...], chunk: slice) -> "Allowance":
        """Returns the allowance of some elements of a tensor, as `compare_elements` takes it."""
        return self._replace(
            scale=elements_of(self.scale, shape, chunk),
            precise=None if self.precise is None else elements_of(self.precise, shape, chunk),
        )


class Mismatch(NamedTuple):
    values: Any  # a mask: where they differ
    zeros: Any  # where only the sign of a zero does
    errors: Array | None = None  # in ULPs
    allowed: Array | None = None  # absolute


def compare_elements(
    expected: Array, actual: Array, dtype: str, allowance: Allowance | None
) -> Mismatch:
    """Compares arrays in their widest types, at the precision of the expected `dtype`."""
    if not dtypes.is_inexact(dtype):
        differ = np.asarray(expected != actual)
        if expected.dtype != actual.dtype and np.any(np.abs(expected.astype(float)) >= 2**53):
            differ = np.asarray(expected.astype(object) != actual.astype(object), bool)
        return Mismatch(differ, np.zeros_like(differ))
    width = 2 if "c" in (expected.dtype.kind, actual.dtype.kind) else 1
    wanted, found = _parts(expected, dtype, width), _parts(actual, dtype, width)
    differ, zeros = _exact(wanted, found)
    if allowance is None or not (differ.any() or zeros.any()):
        return Mismatch(differ.any(-1), zeros.any(-1))
    unit = _unit(wanted, allowance, dtype)
    distance = _distance(wanted, found, differ)
    errors, absolute = distance / unit, _absolute(expected, allowance)
    limit = _limit(absolute, unit, allowance)
    if allowance.precise is not None and ((errors > limit).any() or zeros.any()):
        better = _parts(allowance.precise, dtype, width)
        off, off_zeros = _exact(better, found)
        nearer = _distance(better, found, off)
        errors = np.minimum(errors, nearer / _unit(better, allowance, dtype))
        distance = np.minimum(distance, nearer)
        zeros &= off | off_zeros
    # Near zero, a ULP of float64 is so small that an error which atol allows overflows in ULPs.
    wrong = (errors > limit) & (distance > absolute)
    return Mismatch(wrong, zeros.any(-1), errors, np.maximum(unit * limit, absolute))


def allowed_error(expected: Array, dtype: str, allowance: Allowance) -> Array:
    """Returns how far each element, or each part of a complex one, may be from `expected`."""
    unit = _unit(_parts(expected, dtype, 2 if expected.dtype.kind == "c" else 1), allowance, dtype)
    absolute = _absolute(expected, allowance)
    return np.asarray(np.maximum(unit * _limit(absolute, unit, allowance), absolute))


def _parts(values: Array, dtype: str, width: int) -> Array:
    """Rounds values to `dtype`, and puts their real and imaginary parts along a last axis."""
    parts = np.stack([values.real, values.imag], -1) if width == 2 else values[..., None]
    return parts.astype(dtypes.finfo(dtype).dtype).astype(np.float64)


def _exact(wanted: Array, found: Array) -> tuple[Array, Array]:
    differ = (wanted != found) & ~(np.isnan(wanted) & np.isnan(found))
    return differ, (wanted == 0) & (found == 0) & (np.signbit(wanted) != np.signbit(found))


def finite_size(values: Array | float) -> Array:
    """Returns the absolute values, with 0 for NaN and the infinities."""
    return np.where(np.isfinite(values), np.abs(values), 0)


def _unit(wanted: Array, allowance: Allowance, dtype: str) -> Array:
    return ulp(np.maximum(finite_size(wanted).max(-1), finite_size(allowance.scale)), dtype)


def _absolute(expected: Array, allowance: Allowance) -> Array | float:
    if not allowance.rtol:
        return allowance.atol
    size = np.maximum(finite_size(expected), finite_size(allowance.scale))
    return np.asarray(np.minimum(allowance.atol + allowance.rtol * size, _LARGEST))


def _limit(absolute: Array | float, unit: Array, allowance: Allowance) -> Array | float:
    """Returns the allowed error in ULPs. It is finite, so that no NaN or infinity is admitted."""
    if not (allowance.rtol or allowance.atol):
        return allowance.ulps
    return np.asarray(np.clip(absolute / unit, allowance.ulps, _LARGEST))


def _distance(wanted: Array, found: Array, differ: Array) -> Array:
    distance = np.where(differ, np.abs(found - wanted), 0)
    return np.asarray(np.where(np.isnan(distance), np.inf, distance).max(-1))


def ulp(magnitude: Array, dtype: str) -> Array:
    """Returns the gap between neighbouring values of `dtype` at that magnitude."""
    info = dtypes.finfo(dtype)
    _, exponent = np.frexp(np.maximum(magnitude, float(info.smallest_normal)))
    return np.asarray(np.ldexp(float(info.eps), exponent - 1))
