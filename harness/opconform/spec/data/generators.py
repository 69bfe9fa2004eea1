"""Generates tensor data from a seed. Exact arithmetic makes it the same on every machine."""

import hashlib
import math
from collections.abc import Callable
from functools import partial

import numpy as np

from opconform.core import dtypes
from opconform.core.dtypes import Array
from opconform.errors import suggest
from opconform.spec.data.dtype_values import NoCase, eps, highest, lowest, special
from opconform.spec.records import Tensor

# A tensor's first elements come from a hash, which is quick to start, and the rest from a stream.
# The tensors of a large case repeat those first ones. No block or vector width divides a prime.
HASHED = 251
_CHUNK = 2**14  # elements drawn at a time, which keeps the work in the CPU's cache
Draw = Callable[[Array, str], Array]  # from 64 random bits each, and a dtype, to real numbers


def generate(tensor: Tensor, count: int, seed: str, may_repeat: bool = False) -> Array:
    """Returns `count` values of the tensor's dtype, or fewer that are to be repeated."""
    name, dtype = tensor.values or "mixed", tensor.dtype
    _check(tensor, name)
    if isinstance(tensor.period, int):
        count = min(count, tensor.period)
    if tensor.trues is not None:
        return np.asarray(np.arange(count) * tensor.trues % max(count, 1) < tensor.trues)
    if name == "spaced":
        return _spaced(tensor, count).astype(dtypes.numpy_dtype(dtype))
    if name in _LISTS:
        return _LISTS[name](count, dtype, seed).astype(dtypes.numpy_dtype(dtype))
    if name == "normal":
        return _streamed(partial(_normal, tensor=tensor), count, dtype, seed)
    draw = _DRAWS[name]
    if tensor.range is not None:
        draw = partial(_between, low=tensor.range[0], high=tensor.range[1])
    if tensor.period is not None:
        return _streamed(draw, count, dtype, seed)
    first = _elements(draw, partial(_hashed_bits, seed=seed), min(count, HASHED), dtype)
    first = first.astype(dtypes.numpy_dtype(dtype))
    if count <= HASHED or may_repeat:
        return first
    values = _streamed(draw, count, dtype, seed)
    values[:HASHED] = first
    return values


def _check(tensor: Tensor, name: str) -> None:
    names = ["normal", "spaced", *_DRAWS, *_LISTS]
    if name not in names:
        raise ValueError(f'unknown values "{name}"{suggest(name, names)}')
    if tensor.range is not None and name not in ("mixed", "normal", "spaced"):
        raise ValueError('give "range" or "values", not both')
    if tensor.range is None and name == "spaced":
        raise ValueError('"values: spaced" needs a "range"')
    if tensor.trues is not None and (tensor.dtype != "bool" or tensor.trues < 0):
        raise ValueError('"trues" is for a bool tensor, and cannot be negative')
    if tensor.range is not None and tensor.range[0] > tensor.range[1]:
        raise ValueError(f"the range from {tensor.range[0]} to {tensor.range[1]} is empty")
    if name != "normal" and (tensor.mean is not None or tensor.std is not None):
        raise ValueError('"mean" and "std" need "values: normal"')
    if not (math.isfinite(tensor.mean or 0) and 0 <= (tensor.std or 0) < math.inf):
        raise ValueError('"mean" and "std" must be finite, and "std" cannot be negative')
    if isinstance(tensor.period, int) and tensor.period < 1:
        raise ValueError('"period" is a number of elements, 1 or more, or "never"')


def _hashed_bits(count: int, seed: str) -> Array:
    return np.frombuffer(hashlib.shake_128(seed.encode()).digest(8 * count), "<u8")


def _elements(draw: Draw, bits: Callable[[int], Array], count: int, dtype: str) -> Array:
    if dtype in dtypes.COMPLEX:
        return draw(bits(2 * count), dtype).astype(np.float64).view(np.complex128)
    return draw(bits(count), dtype)


def _streamed(draw: Draw, count: int, dtype: str, seed: str) -> Array:
    """Draws values that do not repeat. NumPy promises that PCG64's bits never change."""
    stream = np.random.PCG64(int(_hashed_bits(1, seed)[0]))
    values = np.empty(count, dtypes.numpy_dtype(dtype))
    for start in range(0, count, _CHUNK):
        chunk = _elements(draw, stream.random_raw, min(_CHUNK, count - start), dtype)
        if dtypes.is_inexact(dtype) and values.itemsize < 4:
            chunk = chunk.astype(np.float32)  # libraries differ on whether they round once or twice
        values[start : start + _CHUNK] = chunk
    return values


def _normal(bits: Array, dtype: str, tensor: Tensor) -> Array:
    """Adds six uniform numbers, which unlike a logarithm gives the same on every CPU."""
    total = sum((bits << shift) >> 14 for shift in range(0, 60, 10))
    standard = (np.asarray(total).view(np.int64) * 2.0**-50 - 3) * math.sqrt(2)
    mean, std = _usual_mean_and_std(dtype)
    values = standard * (std if tensor.std is None else tensor.std)
    values += mean if tensor.mean is None else tensor.mean
    low, high = tensor.range or (-math.inf, math.inf)
    if dtypes.is_inexact(dtype):
        return np.clip(values, max(low, lowest(dtype)), min(high, highest(dtype)))
    low, high = _whole_bounds(dtype, max(low, -(2**62)), min(high, 2**62))
    return np.clip(np.rint(values), low, high)


def _usual_mean_and_std(dtype: str) -> tuple[float, float]:
    if dtypes.is_inexact(dtype):
        return 0, 1
    if dtype == "bool":
        return 0.5, 1
    return (0, 16) if lowest(dtype) else (64, 16)


def _whole_bounds(dtype: str, low: float, high: float) -> tuple[int, int]:
    low, high = math.ceil(max(low, lowest(dtype))), math.floor(min(high, highest(dtype)))
    if low > high:
        raise NoCase
    return low, high


def _whole(bits: Array, dtype: str, low: float, high: float) -> Array:
    low, high = _whole_bounds(dtype, low, high)
    spread = bits if high - low >= 2**64 - 1 else bits % (high - low + 1)
    return spread + low if dtype == "uint64" else spread.view(np.int64) + low


def _between(bits: Array, dtype: str, low: float, high: float) -> Array:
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


def _spaced(tensor: Tensor, count: int) -> Array:
    low, high = tensor.range or (0, 0)
    steps, gaps = np.arange(count), max(count - 1, 1)
    if dtypes.is_inexact(tensor.dtype):
        return np.asarray(low + steps * ((high - low) / gaps))
    first, last = _whole_bounds(tensor.dtype, low, high)
    whole, rest = divmod(last - first, gaps)
    return np.asarray(first + steps * whole + steps * rest // gaps)


def _arange(count: int, dtype: str, _seed: str) -> Array:
    exact = 2 / eps(dtype) if dtypes.is_inexact(dtype) else highest(dtype) + 1
    return np.arange(min(count, int(exact)))


def _distinct(count: int, dtype: str, seed: str) -> Array:
    order = np.argsort(_hashed_bits(count, seed), kind="stable")
    if lowest(dtype):
        order -= count // 2
    exact = 2 / eps(dtype) if dtypes.is_inexact(dtype) else highest(dtype)
    if count and order.max() > exact:
        raise NoCase
    return order / 4 if dtypes.is_inexact(dtype) else order


_DRAWS: dict[str, Draw] = {
    "mixed": _mixed,
    "small": partial(_whole, low=-3, high=3),
    "positive": _positive,
    "nonzero": _nonzero,
    "wide": _wide,
}
_LISTS: dict[str, Callable[[int, str, str], Array]] = {
    "arange": _arange,
    "distinct": _distinct,
    "special": lambda _count, dtype, _seed: np.array(special(dtype), dtypes.widest(dtype)),
}
