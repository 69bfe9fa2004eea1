"""Names torch's dtypes, and the NumPy types that hold their bytes."""

import math
from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

SIGNED = ("int8", "int16", "int32", "int64")
INTEGER = ("uint8", *SIGNED)
HALF = ("float16", "bfloat16")
FLOATING = (*HALF, "float32", "float64")
COMPLEX = ("complex64", "complex128")
DOUBLE = ("float64", "complex128")
ALL = ("bool", *INTEGER, *FLOATING, *COMPLEX)  # those that torch's operators commonly take
# Few operators take these, so no group above has them, and a spec asks for them by name.
FLOAT8 = ("float8_e4m3fn", "float8_e5m2")
WIDE_UNSIGNED = ("uint16", "uint32", "uint64")
KNOWN = (*ALL, *WIDE_UNSIGNED, *FLOAT8)  # what an input may have; a result may have any dtype

_NUMPYS_OWN = frozenset(
    np.dtype(code).name for code in "?" + np.typecodes["AllInteger"] + np.typecodes["AllFloat"]
)
_SPELLINGS = {f"{prefix}{name}": name for name in KNOWN for prefix in ("", "torch.")}
_SPELLINGS |= {"torch.half": "float16", "torch.float": "float32", "torch.double": "float64"}
_SPELLINGS |= {"torch.int": "int32", "torch.long": "int64"}
_SIZES = {"bfloat16": 2, "complex32": 4, "float8_e4m3fn": 1, "float8_e5m2": 1}


def canonical(word: str) -> str:
    """Turns `Float32` and `torch.float` into `float32`, and leaves any other word as it is."""
    return _SPELLINGS.get(word.lower(), word)


def in_order(names: Iterable[str]) -> list[str]:
    """Sorts dtypes from bool to complex. Any other name comes after those."""
    distinct = set(names)
    return [name for name in KNOWN if name in distinct] + sorted(distinct - set(KNOWN))


@cache
def numpy_dtype(name: str) -> np.dtype[Any]:
    """Raises ValueError for a dtype that no NumPy type stands for.

    Raises ImportError for bfloat16 and float8 where ml_dtypes is missing, as it may be in a worker.
    """
    if name in _NUMPYS_OWN:
        return np.dtype(name)
    import ml_dtypes

    scalar_type = getattr(ml_dtypes, name, None)
    if not (isinstance(scalar_type, type) and issubclass(scalar_type, np.generic)):
        raise ValueError(f"the values of a {name} result cannot be read")
    return np.dtype(scalar_type)


def needs_ml_dtypes(name: str) -> bool:
    return name not in _NUMPYS_OWN


@cache
def itemsize(name: str) -> int:
    return _SIZES.get(name) or numpy_dtype(name).itemsize


@cache
def category(name: str) -> str:
    """Returns bool, integer, floating or complex, also for a dtype that only candidates have."""
    for word, found in (("bool", "bool"), ("complex", "complex"), ("float", "floating")):
        if word in name:
            return found
    return "integer"


@cache
def is_inexact(name: str) -> bool:
    return category(name) in ("floating", "complex")


@cache
def finfo(name: str) -> Any:
    """Returns the limits of a floating dtype, or of the parts of a complex one."""
    if name == "complex32":
        return np.finfo(np.float16)
    if name in _NUMPYS_OWN:
        return np.finfo(numpy_dtype(name))
    import ml_dtypes

    return ml_dtypes.finfo(numpy_dtype(name))  # type: ignore[no-untyped-call]


@cache
def widest(name: str) -> np.dtype[Any]:
    """Returns the type of the same category that holds every value of `name` exactly."""
    if name == "uint64":
        return np.dtype(name)
    types = {"bool": "bool", "integer": "int64", "floating": "float64", "complex": "complex128"}
    return np.dtype(types[category(name)])


def widen(data: bytes, name: str) -> Array:
    """Reads elements into a flat array of the widest type. A KNOWN dtype needs no ml_dtypes."""
    if name == "bfloat16":  # the upper half of a float32
        values = (np.frombuffer(data, np.uint16).astype(np.uint32) << 16).view(np.float32)
    elif name in FLOAT8:
        values = _float8_values(name)[np.frombuffer(data, np.uint8)]
    elif name == "complex32":
        values = np.frombuffer(data, np.float16).astype(np.float32).view(np.complex64)
    else:
        values = np.frombuffer(data, numpy_dtype(name))
    return values.astype(widest(name))


@cache
def _float8_values(name: str) -> Array:
    """Returns the number that each of the 256 bytes stands for."""
    patterns = np.arange(256, dtype=np.uint16)
    if name == "float8_e5m2":  # the upper half of a float16
        return (patterns << 8).view(np.float16)
    # Moved into a float16, whose exponent's bias is larger by 8. It has no infinity.
    values = ((patterns & 0x80) << 8 | (patterns & 0x7F) << 7).view(np.float16) * np.float16(2**8)
    values[[0x7F, 0xFF]] = np.nan, -np.nan
    return values


def magnitude(number: complex) -> float:
    """Returns a number's size, or an infinity where `abs` would raise an OverflowError."""
    return math.hypot(number.real, number.imag)
