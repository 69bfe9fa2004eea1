"""Gives each dtype's limits, its special values, and the neighbours of a value in it."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from opconform.core import dtypes
from opconform.errors import suggest

Number = bool | int | float | complex


class NoCase(Exception):
    """This combination of the matrix cannot exist, so it yields no case."""


@cache
def highest(dtype: str) -> int | float:
    if dtypes.is_inexact(dtype):
        return float(dtypes.finfo(dtype).max)
    return 1 if dtype == "bool" else int(np.iinfo(dtype).max)


@cache
def lowest(dtype: str) -> int | float:
    if dtypes.is_inexact(dtype):
        return -highest(dtype)
    return 0 if dtype == "bool" else int(np.iinfo(dtype).min)


@cache
def eps(dtype: str) -> float:
    if dtype == "bfloat16":  # here and below, so that a reproducer needs no ml_dtypes
        return 2.0**-7
    return float(dtypes.finfo(dtype).eps)


@cache
def tiny(dtype: str) -> float:
    return float(dtypes.finfo("float32" if dtype == "bfloat16" else dtype).smallest_normal)


def subnormal(dtype: str) -> float:
    return tiny(dtype) * eps(dtype)


def cast(value: Any, dtype: str) -> Any:
    """Returns a value, or a list of values, as `dtype` holds it."""
    array = np.asarray(value) if dtype in ("bool", *dtypes.COMPLEX) else np.real(np.asarray(value))
    return array.astype(dtypes.numpy_dtype(dtype)).astype(dtypes.widest(dtype)).tolist()


def next_up(value: float, dtype: str, steps: int = 1) -> int | float:
    """Returns the value `steps` places above, among those that `dtype` can hold."""
    if not dtypes.is_inexact(dtype):
        return int(value) + steps
    real = dtypes.finfo(dtype).dtype
    bits = np.dtype(f"u{real.itemsize}")
    sign = 1 << (8 * real.itemsize - 1)
    pattern = int(np.asarray(value, np.float64).astype(real).view(bits))
    place = (sign - pattern if pattern >= sign else pattern) + steps
    return float(np.asarray(sign - place if place < 0 else place, bits).view(real))


def next_down(value: float, dtype: str, steps: int = 1) -> int | float:
    return next_up(value, dtype, -steps)


def promote(first: str, second: str) -> str:
    """Returns what `torch.promote_types` does."""
    if first == second:
        return first
    for unsigned, floating in ((first, second), (second, first)):
        if unsigned in dtypes.WIDE_UNSIGNED and floating in dtypes.FLOATING:
            return floating
    if first not in dtypes.ALL or second not in dtypes.ALL:
        raise ValueError(f"torch does not promote {first} with {second}")
    low, high = sorted((first, second), key=dtypes.ALL.index)
    exceptions = {
        ("uint8", "int8"): "int16",
        ("float16", "bfloat16"): "float32",
        ("float64", "complex64"): "complex128",
    }
    return exceptions.get((low, high), high)


WORDS: dict[str, Callable[[str], int | float]] = {
    "max": highest,
    "min": lowest,
    "eps": eps,
    "tiny": tiny,
    "subnormal": subnormal,
}


def word_value(word: str, dtype: str) -> int | float:
    """Returns the number that a word such as `max` or `-tiny` stands for in a tensor's data."""
    name = word.removeprefix("-")
    if name not in WORDS:
        raise ValueError(f'"{word}" is not a number{suggest(name, WORDS)}')
    if name not in ("max", "min") and not dtypes.is_inexact(dtype):
        raise ValueError(f'{dtype} has no "{name}"')
    return WORDS[name](dtype) * (-1 if word.startswith("-") else 1)


SPECIAL = ("nans", "infinities", "zeros", "tiny", "huge", "precision", "halves", "units")


def special(dtype: str, group: str | None = None) -> list[Number]:
    """Returns one group of the dtype's special values, or all of them."""
    groups = _special(dtype)
    if group is None:
        return [value for values in groups.values() for value in values]
    if group not in SPECIAL:
        raise ValueError(f'unknown group of special values "{group}"{suggest(group, SPECIAL)}')
    if group not in groups:
        raise NoCase
    return list(groups[group])


@cache
def _special(dtype: str) -> dict[str, list[Any]]:
    if dtype == "bool":
        return {"zeros": [False], "units": [True]}
    if dtypes.category(dtype) == "integer":
        return _special_integers(dtype)
    whole = 2 / eps(dtype)  # from here on, not every integer can be held
    magnitudes = {
        "infinities": [math.inf],
        "zeros": [0.0],
        "tiny": [subnormal(dtype), tiny(dtype) / 2, tiny(dtype)],
        "huge": [highest(dtype), highest(dtype) / 2],
        "precision": [1 + eps(dtype), 1 - eps(dtype) / 2, whole - 1, whole / 4 - 0.5],
        "halves": [0.5, 0.5 - eps(dtype) / 4, 1.5, 2.5],
        "units": [1.0, 2.0, 3.0],
    }
    if dtype == "float8_e4m3fn":
        del magnitudes["infinities"]
    groups = {"nans": [math.nan]}
    groups |= {
        name: [s * v for v in values for s in (1, -1)] for name, values in magnitudes.items()
    }
    if dtypes.category(dtype) == "floating":
        return groups
    return {
        name: [z for v in values[:4] for z in (complex(v, 0), complex(1, v))]
        for name, values in groups.items()
    }


def _special_integers(dtype: str) -> dict[str, list[Any]]:
    low, high = int(lowest(dtype)), int(highest(dtype))
    # The first integers that bfloat16, float16, float32, int32 and float64 cannot hold.
    beyond = [2**8 + 1, 2**11 + 1, 2**24 + 1, 2**31 + 1, 2**53 + 1]
    groups = {
        "zeros": [0],
        "huge": [high, high - 1, high // 2 + 1] + ([low, low + 1] if low else []),
        "precision": [sign * value for value in beyond for sign in (1, -1)],
        "units": [1, -1, 2, -2, 3, -3],
    }
    groups = {name: [v for v in values if low <= v <= high] for name, values in groups.items()}
    return {name: values for name, values in groups.items() if values}
