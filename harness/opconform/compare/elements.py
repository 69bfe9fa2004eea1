"""Element-by-element comparison, exact or within a budget in ULPs."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from opconform.model import dtypes
from opconform.model.dtypes import Array


class Budget(NamedTuple):
    """The two functions may ask the reference for more, so they are called only when needed."""

    ulps: float
    scale: Callable[[], Array | float]
    precise: Callable[[], Array | None]


class Mismatch(NamedTuple):
    values: Any  # a mask: where they differ
    zeros: Any  # where only the sign of a zero does
    errors: Array | None = None  # in ULPs
    allowed: Array | None = None  # absolute


def compare_elements(expected: Array, actual: Array, dtype: str, budget: Budget | None) -> Mismatch:
    """Both are in their widest types. `dtype` is the expected one, and sets the precision."""
    if not dtypes.is_inexact(dtype):
        differ = np.asarray(expected != actual)
        if expected.dtype != actual.dtype and np.any(np.abs(expected.astype(float)) >= 2**53):
            differ = np.asarray(expected.astype(object) != actual.astype(object), bool)
        return Mismatch(differ, np.zeros_like(differ))
    width = 2 if "c" in (expected.dtype.kind, actual.dtype.kind) else 1
    wanted, found = _parts(expected, dtype, width), _parts(actual, dtype, width)
    differ, zeros = _exact(wanted, found)
    if budget is None or not (differ.any() or zeros.any()):
        return Mismatch(differ.any(-1), zeros.any(-1))
    scale = np.nan_to_num(np.abs(budget.scale()), nan=0, posinf=0)
    errors, unit = _errors(wanted, found, differ, scale, dtype)
    if (errors.max() > budget.ulps or zeros.any()) and (precise := budget.precise()) is not None:
        better = _parts(precise, dtype, width)
        off, off_zeros = _exact(better, found)
        errors = np.minimum(errors, _errors(better, found, off, scale, dtype)[0])
        zeros &= off | off_zeros
    return Mismatch(errors > budget.ulps, zeros.any(-1), errors, unit * budget.ulps)


def _parts(values: Array, dtype: str, width: int) -> Array:
    """Rounded as `dtype` would hold them, with the real and imaginary parts along a last axis."""
    parts = np.stack([values.real, values.imag], -1) if width == 2 else values[..., None]
    return parts.astype(dtypes.finfo(dtype).dtype).astype(np.float64)


def _exact(wanted: Array, found: Array) -> tuple[Array, Array]:
    differ = (wanted != found) & ~(np.isnan(wanted) & np.isnan(found))
    return differ, (wanted == 0) & (found == 0) & (np.signbit(wanted) != np.signbit(found))


def _errors(
    wanted: Array, found: Array, differ: Array, scale: Array, dtype: str
) -> tuple[Array, Array]:
    magnitude = np.where(np.isfinite(wanted), np.abs(wanted), 0).max(-1)
    unit = ulp(np.maximum(magnitude, scale), dtype)
    distance = np.where(differ, np.abs(found - wanted), 0)
    return np.asarray(np.where(np.isnan(distance), np.inf, distance).max(-1) / unit), unit


def ulp(magnitude: Array, dtype: str) -> Array:
    """The gap between neighbouring values of `dtype` at that magnitude."""
    info = dtypes.finfo(dtype)
    _, exponent = np.frexp(np.maximum(magnitude, float(info.smallest_normal)))
    return np.asarray(np.ldexp(float(info.eps), exponent - 1))
