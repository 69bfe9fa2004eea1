"""Works out how large an error the noise in a result explains, and how large it may be at most."""

import math
from functools import reduce
from typing import NamedTuple

import numpy as np

from opconform.core import dtypes
from opconform.core.dtypes import Array

LARGEST_SHARE = 1 / 4  # of an answer, that any tolerance may let a candidate be off by
NUDGE = 2.0**-23  # the share by which inputs are moved to find a spread: float32's last digit
_NOISES = 4  # how many times the reference's noise a candidate may be off by
_STEADY = 1024  # how many times its spread an answer must be, if nothing else vouches for it
_TYPICAL = 90  # the percentile that stands for a tensor, whatever a few special elements are
_SHORTEST_ROW = 4  # fewer elements may all be small by chance


class Sizes(NamedTuple):
    """Holds what the reference shows of each element of one result, or None where it cannot."""

    dtype: str
    answer: Array
    error: Array | None  # its distance from the answer in double precision
    spread: Array | None  # how far that answer moves when the inputs are nudged
    terms: Array | None  # the answer for the absolute values of what is added up


def gradient_scale(sizes: Sizes, ulps: float) -> Array:
    """Returns the size at which a ULP of each element of a gradient is measured.

    Terms cancel in a backward pass, so an element is measured with the rest of its gradient, and
    with room for the reference's own error and for what the last digit of the inputs does.
    """
    dtype, answer = sizes.dtype, sizes.answer
    scale, least = answer, 1.0  # the size of a cotangent
    if ulps:
        rate = ulps * float(dtypes.finfo(dtype).eps)
        moved = _plausible(sizes, _or_zero(sizes.spread) * _working_eps(dtype) / NUDGE)
        noise = np.maximum(_or_zero(sizes.error), moved)
        is_noise = answer <= _NOISES * noise
        tame = ~_is_wild(answer, noise)
        largest = (answer * tame).max()
        # Without a second answer, nothing shows how many digits the reference itself has lost.
        if sizes.error is not None and largest > _NOISES * (noise * tame).max():
            least = min(least, largest * max(1, _half_digits(dtype) / rate))
        # An element without one right digit is a single draw of the noise, and may be a low one.
        scale = np.maximum(answer, noise * np.where(is_noise, _NOISES**2, _NOISES) / rate)
        if is_noise.all():  # the draws may be as few as its channels, so the highest counts
            least = max(least, (scale * tame).max())
    least = max(least, np.percentile(scale, _TYPICAL, method="lower"))
    return np.asarray(np.maximum(np.maximum(scale, least), _or_zero(sizes.terms)))


def noise_in(sizes: Sizes, scale: Array) -> Array:
    """Returns how much of each element may be rounding. `scale` is that of its tolerance."""
    spread, terms = _or_zero(sizes.spread), _or_zero(sizes.terms)
    if sizes.error is None:
        spread = spread * _STEADY
        if sizes.spread is None:  # only the spec says how large the terms are
            terms = scale
    elif sizes.terms is None:
        terms = _terms_of_remnants(sizes, sizes.error, scale)
    cancelled = max(_NOISES * _working_eps(sizes.dtype), _share_lost_in_sums(sizes)) * terms
    return np.asarray(
        reduce(np.maximum, (_or_zero(sizes.error), _plausible(sizes, spread), cancelled))
    )


def _share_lost_in_sums(sizes: Sizes) -> float:
    """Returns the largest share of its terms that the reference is off by, beyond one rounding.

    It shows where torch itself adds in a half type, so that another order gives other errors.
    """
    info = dtypes.finfo(sizes.dtype)
    if sizes.error is None or sizes.terms is None or info.eps == _working_eps(sizes.dtype):
        return 0.0
    excess = sizes.error - float(info.eps) * sizes.answer - float(info.smallest_subnormal)
    excess, terms = np.broadcast_arrays(excess, sizes.terms)
    shares = excess[terms > 0] / terms[terms > 0]
    return min(float(shares.max(initial=0)), float(info.eps) / 2)


def _terms_of_remnants(sizes: Sizes, error: Array, scale: Array) -> Array:
    """Returns the spec's scale where the reference has lost half of its digits, and elsewhere 0.

    Such an element is what is left of terms that cancel, as in GELU's `1 + erf(x)` far below zero.
    The reference's error there is a single draw, and only the spec says how large another may be.
    """
    # Rounding to one of float16's subnormals hides an error of this size.
    hidden = (sizes.answer > 0) * float(dtypes.finfo(sizes.dtype).smallest_subnormal)
    is_remnant = np.maximum(error, hidden / 2) > _half_digits(sizes.dtype) * sizes.answer
    if not is_remnant.any():
        return np.zeros(())
    # For a half type, a spec may have shrunk terms of about 1 to leave only float32's error.
    unshrunk = scale * float(dtypes.finfo(sizes.dtype).eps) / _working_eps(sizes.dtype)
    return np.where(is_remnant, np.maximum(scale, np.minimum(unshrunk, 1)), 0)


def ceiling(answer: Array, noise: Array) -> Array:
    """Returns the error that no tolerance may exceed, so that zeros never pass for an answer.

    It is a share of the largest element of the result, and of each row along each dimension.
    It is infinite where those are no larger than their noise, since zero is then a fair answer.
    """
    answer, noise = np.broadcast_arrays(answer, noise)
    wild = _is_wild(answer, noise)
    answer, noise = np.where(wild, 0, answer), np.where(wild, 0, noise)
    rows = [axis for axis, length in enumerate(answer.shape) if length >= _SHORTEST_ROW]
    ceilings = []
    for axis in (None, *rows):
        largest = answer.max(axis, keepdims=True)
        needed = _NOISES * noise.max(axis, keepdims=True)
        allowed = np.maximum(LARGEST_SHARE * largest, needed)
        ceilings.append(np.where(largest > needed, allowed, np.inf))
    return np.where(wild, np.inf, reduce(np.minimum, ceilings))


def _is_wild(answer: Array, noise: Array) -> Array:
    """Marks noise that dwarfs most of a result, as at a pole. It says nothing about the rest."""
    is_noise = np.asarray((answer > 0) & (answer <= _NOISES * noise))
    if not is_noise.any():
        return is_noise
    return np.asarray(is_noise & (noise > _NOISES**2 * np.median(answer[answer > 0])))


def _plausible(sizes: Sizes, spread: Array) -> Array:
    """Limits a spread to half of the digits.

    More than that comes from a kink, or from an input such as that of sin(1e30), which is exact.
    """
    most = _half_digits(sizes.dtype) / _NOISES * np.maximum(sizes.answer, 1)
    return np.asarray(np.minimum(spread, most))


def _working_eps(dtype: str) -> float:
    """Returns the precision that a kernel works in, which for the half types is float32's."""
    return float(dtypes.finfo(dtype if dtype in dtypes.DOUBLE else "float32").eps)


def _half_digits(dtype: str) -> float:
    return math.sqrt(_working_eps(dtype))


def _or_zero(sizes: Array | None) -> Array:
    return np.zeros(()) if sizes is None else sizes
