"""Tensor data from a seed. A fixed hash and exact arithmetic make it the same on every machine."""

import hashlib
import math
from collections.abc import Callable

import numpy as np

from opconform.errors import suggest
from opconform.model import dtypes
from opconform.model.dtypes import Array
from opconform.spec.limits import NoCase, eps, highest, lowest, special

# Long tensors repeat, so that a reproducer can hold them. No block or vector width shares a
# factor with a prime.
PERIOD = 251
Bounds = tuple[int | float, int | float]


def generate(name: str, count: int, dtype: str, bounds: Bounds | None, seed: str) -> Array:
    """`count` values, or fewer that are to be repeated."""
    if name not in _GENERATORS:
        raise ValueError(f'unknown values "{name}"{suggest(name, _GENERATORS)}')
    if bounds is not None:
        if name != "mixed":
            raise ValueError('give "range" or "values", not both')
        return _parts(lambda bits, _: _between(bits, dtype, *bounds))(count, dtype, seed)
    return _GENERATORS[name](count, dtype, seed)


def _bits(count: int, seed: str) -> Array:
    return np.frombuffer(hashlib.shake_128(seed.encode()).digest(8 * count), "<u8")


def _parts(real: Callable[[Array, str], Array]) -> Callable[[int, str, str], Array]:
    """A generator that draws both parts of a complex number as `real` draws one."""

    def generator(count: int, dtype: str, seed: str) -> Array:
        count = min(count, PERIOD)
        if dtype in dtypes.COMPLEX:
            return real(_bits(2 * count, seed), dtype).astype(np.float64).view(np.complex128)
        return real(_bits(count, seed), dtype)

    return generator


def _whole(bits: Array, dtype: str, low: float, high: float) -> Array:
    low, high = math.ceil(max(low, lowest(dtype))), math.floor(min(high, highest(dtype)))
    if low > high:
        raise NoCase
    spread = bits if high - low >= 2**64 - 1 else bits % (high - low + 1)
    return spread.view(np.int64) + low


def _between(bits: Array, dtype: str, low: float, high: float) -> Array:
    if low > high:
        raise ValueError(f"the range from {low} to {high} is empty")
    if not dtypes.is_inexact(dtype):
        return _whole(bits, dtype, low, high)
    return (bits >> 11) * (2.0**-53 * (high - low)) + low


def _mixed(bits: Array, dtype: str) -> Array:
    limit = 4 if dtypes.is_inexact(dtype) else 50
    return _between(bits, dtype, -limit, limit)


def _positive(bits: Array, dtype: str) -> Array:
    return _between(bits, dtype, *((0.25, 4) if dtypes.is_inexact(dtype) else (1, 9)))


def _signs(bits: Array, dtype: str) -> Array | int:
    return 1 - 2 * ((bits >> 5) & 1).view(np.int64) if lowest(dtype) else 1


def _nonzero(bits: Array, dtype: str) -> Array:
    return _positive(bits, dtype) * _signs(bits, dtype)


def _wide(bits: Array, dtype: str) -> Array:
    if not dtypes.is_inexact(dtype):
        return _whole(bits, dtype, lowest(dtype), highest(dtype))
    info = dtypes.finfo(dtype)
    exponents = _whole(bits >> 6, "int64", info.minexp, info.maxexp - 2)
    scaled: Array = np.ldexp(_between(bits, dtype, 1, 2), exponents.astype(np.int32))
    return scaled * _signs(bits, dtype)


def _arange(count: int, dtype: str, _seed: str) -> Array:
    exact = 2 / eps(dtype) if dtypes.is_inexact(dtype) else highest(dtype) + 1
    return np.arange(min(count, int(exact)))


def _distinct(count: int, dtype: str, seed: str) -> Array:
    order = np.argsort(_bits(count, seed), kind="stable") - (count // 2 if lowest(dtype) else 0)
    exact = 2 / eps(dtype) if dtypes.is_inexact(dtype) else highest(dtype)
    if count and order.max() > exact:
        raise NoCase
    return order / 4 if dtypes.is_inexact(dtype) else order


_GENERATORS: dict[str, Callable[[int, str, str], Array]] = {
    "mixed": _parts(_mixed),
    "small": _parts(lambda bits, dtype: _whole(bits, dtype, -3, 3)),
    "positive": _parts(_positive),
    "nonzero": _parts(_nonzero),
    "wide": _parts(_wide),
    "arange": _arange,
    "distinct": _distinct,
    "special": lambda _count, dtype, _seed: np.array(special(dtype)),
}
