"""Element-by-element comparison, exact or within a budget in ULPs."""

from typing import Any, NamedTuple

import numpy as np

from opconform.core import dtypes
from opconform.core.dtypes import Array


class Budget(NamedTuple):
    """An element may be off by `ulps` at its own size or at `scale`, or by atol + rtol * size."""

    ulps: float
    scale: Array | float = 0.0
    precise: Array | None = None  # a second answer, from double precision, that counts as well
    rtol: float = 0.0
    atol: float = 0.0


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
    unit = _unit(wanted, budget, dtype)
    errors = _distance(wanted, found, differ) / unit
    limit = _limit(expected, unit, budget)
    if budget.precise is not None and ((errors > limit).any() or zeros.any()):
        better = _parts(budget.precise, dtype, width)
        off, off_zeros = _exact(better, found)
        errors = np.minimum(errors, _distance(better, found, off) / _unit(better, budget, dtype))
        zeros &= off | off_zeros
    return Mismatch(errors > limit, zeros.any(-1), errors, unit * limit)


def allowed_error(expected: Array, dtype: str, budget: Budget) -> Array:
    """How far each element, or each part of a complex one, may be from `expected`."""
    unit = _unit(_parts(expected, dtype, 2 if expected.dtype.kind == "c" else 1), budget, dtype)
    return np.asarray(unit * _limit(expected, unit, budget))


def _parts(values: Array, dtype: str, width: int) -> Array:
    """Rounded as `dtype` would hold them, with the real and imaginary parts along a last axis."""
    parts = np.stack([values.real, values.imag], -1) if width == 2 else values[..., None]
    return parts.astype(dtypes.finfo(dtype).dtype).astype(np.float64)


def _exact(wanted: Array, found: Array) -> tuple[Array, Array]:
    differ = (wanted != found) & ~(np.isnan(wanted) & np.isnan(found))
    return differ, (wanted == 0) & (found == 0) & (np.signbit(wanted) != np.signbit(found))


def finite_size(values: Array | float) -> Array:
    """Returns the absolute values, with 0 for NaN and the infinities."""
    return np.where(np.isfinite(values), np.abs(values), 0)


def _unit(wanted: Array, budget: Budget, dtype: str) -> Array:
    return ulp(np.maximum(finite_size(wanted).max(-1), finite_size(budget.scale)), dtype)


def _limit(expected: Array, unit: Array, budget: Budget) -> Array | float:
    """In ULPs, and finite, so that no budget admits a NaN or an infinity."""
    if not (budget.rtol or budget.atol):
        return budget.ulps
    absolute = budget.atol + budget.rtol * np.maximum(
        finite_size(expected), finite_size(budget.scale)
    )
    return np.asarray(np.clip(absolute / unit, budget.ulps, np.finfo(np.float64).max))


def _distance(wanted: Array, found: Array, differ: Array) -> Array:
    distance = np.where(differ, np.abs(found - wanted), 0)
    return np.asarray(np.where(np.isnan(distance), np.inf, distance).max(-1))


def ulp(magnitude: Array, dtype: str) -> Array:
    """The gap between neighbouring values of `dtype` at that magnitude."""
    info = dtypes.finfo(dtype)
    _, exponent = np.frexp(np.maximum(magnitude, float(info.smallest_normal)))
    return np.asarray(np.ldexp(float(info.eps), exponent - 1))
