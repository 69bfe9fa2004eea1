"""torch's dtypes by name, and the NumPy types that hold their bytes."""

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
ALL = ("bool", *INTEGER, *FLOATING, *COMPLEX)


@cache
def numpy_dtype(name: str) -> np.dtype[Any]:
    """Raises ImportError for bfloat16 where ml_dtypes is missing, as it may be in a worker."""
    if name == "bfloat16":
        import ml_dtypes  # noqa: F401  (it registers the name with NumPy)
    return np.dtype(name)


@cache
def itemsize(name: str) -> int:
    return 2 if name == "bfloat16" else np.dtype(name).itemsize


@cache
def category(name: str) -> str:
    """bool, integer, floating or complex; also for dtypes that only candidates have."""
    for word, found in (("bool", "bool"), ("complex", "complex"), ("float", "floating")):
        if word in name:
            return found
    return "integer"


@cache
def is_inexact(name: str) -> bool:
    return category(name) in ("floating", "complex")


@cache
def finfo(name: str) -> Any:
    """The limits of a floating dtype, or of the parts of a complex one."""
    if name != "bfloat16":
        return np.finfo(numpy_dtype(name))
    import ml_dtypes

    return ml_dtypes.finfo(numpy_dtype(name))  # type: ignore[no-untyped-call]


@cache
def widest(name: str) -> np.dtype[Any]:
    """The type of the same category that holds every value of `name` exactly."""
    if name == "uint64":
        return np.dtype(name)
    types = {"bool": "bool", "integer": "int64", "floating": "float64", "complex": "complex128"}
    return np.dtype(types[category(name)])


def widen(data: bytes, name: str) -> Array:
    """Raw elements as a flat array of the widest type. Needs no ml_dtypes."""
    if name == "bfloat16":
        singles = (np.frombuffer(data, np.uint16).astype(np.uint32) << 16).view(np.float32)
        return singles.astype(np.float64)
    return np.frombuffer(data, numpy_dtype(name)).astype(widest(name))
