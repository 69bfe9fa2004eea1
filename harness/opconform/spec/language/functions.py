"""Implements what laws can say about tensors. docs/expressions.md defines each function.

A reproducer carries the source of those that its law uses, so they rely on NumPy alone.
"""

import builtins
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np


class Tensor(np.ndarray[Any, Any]):
    """Holds elements in the widest type of their category, so that a law's arithmetic is exact."""

    facts: dict[str, Any] | None = None  # dtype, strides and offset; arithmetic drops them


class NotShown(Exception):
    """The backend cannot show what the law asks about."""


def _fact(x: Any, name: str) -> Any:
    facts = getattr(x, "facts", None)
    if facts is None:
        raise ValueError(f"only an argument or a result has a {name}")
    if facts[name] is None:
        raise NotShown
    return facts[name]


def dtype(x: Any) -> Any:
    return _fact(x, "dtype")


def strides(x: Any) -> list[int]:
    return list(_fact(x, "strides"))


def offset(x: Any) -> Any:
    return _fact(x, "offset")


def shape(x: Any) -> list[int]:
    return list(np.shape(x))


def contiguous_strides(sizes: Sequence[int]) -> list[int]:
    steps = [1]
    for size in reversed(sizes):
        steps.insert(0, steps[0] * builtins.max(size, 1))
    return steps[1:]


def is_dense(x: Any, outermost_first: Sequence[int] | None = None) -> bool:
    sizes, steps, step = shape(x), strides(x), 1
    for dim in reversed(outermost_first or range(len(sizes))):
        if sizes[dim] != 1 and steps[dim] != step:
            return False
        step *= sizes[dim]
    return True


def equal(a: Any, b: Any) -> bool:
    a, b = np.asarray(a), np.asarray(b)
    return a.shape == b.shape and bool(((a == b) | ((a != a) & (b != b))).all())


def close(a: Any, b: Any, error: Any) -> bool:
    a, b = np.asarray(a), np.asarray(b)
    return bool(((a == b) | ((a != a) & (b != b)) | (np.abs(a - b) <= error)).all())


def _dims(x: Any, dim: Any) -> Any:
    # As in torch: no dim or an empty list means all of them, and a 0-d tensor takes 0 and -1.
    if dim is None or np.ndim(x) == 0 or np.size(dim) == 0:
        return None
    return tuple(np.ravel(dim).tolist())


def _reduce(how: Callable[..., Any], x: Any, dim: Any, keepdim: bool) -> Any:
    return how(np.asarray(x), axis=_dims(x, dim), keepdims=keepdim)


def sum(x: Any, dim: Any = None, keepdim: bool = False) -> Any:
    return builtins.sum(x) if isinstance(x, list) else _reduce(np.add.reduce, x, dim, keepdim)


def prod(x: Any, dim: Any = None, keepdim: bool = False) -> Any:
    return 1 if isinstance(x, list) and not x else _reduce(np.multiply.reduce, x, dim, keepdim)


def mean(x: Any, dim: Any = None, keepdim: bool = False) -> Any:
    total = sum(np.asarray(x), dim, keepdim)
    return total / np.float64(np.size(x) / builtins.max(np.size(total), 1))


def amax(x: Any, dim: Any = None, keepdim: bool = False) -> Any:
    return _reduce(np.maximum.reduce, x, dim, keepdim)


def amin(x: Any, dim: Any = None, keepdim: bool = False) -> Any:
    return _reduce(np.minimum.reduce, x, dim, keepdim)


def all(x: Any, dim: Any = None, keepdim: bool = False) -> Any:
    return _reduce(np.logical_and.reduce, np.asarray(x, bool), dim, keepdim)


def any(x: Any, dim: Any = None, keepdim: bool = False) -> Any:
    return _reduce(np.logical_or.reduce, np.asarray(x, bool), dim, keepdim)


def cumsum(x: Any, dim: int = 0) -> Any:
    return np.cumsum(np.asarray(x), dim).reshape(np.shape(x))


def sort(x: Any, dim: int = -1) -> Any:
    return np.sort(np.atleast_1d(x), dim).reshape(np.shape(x))


def concat(tensors: Sequence[Any], dim: int = 0) -> Any:
    return np.concatenate(tensors, dim)


def take(x: Any, dim: int, index: Any) -> Any:
    return np.take(x, np.asarray(index, np.int64), dim)


def gather(x: Any, dim: int, index: Any) -> Any:
    grid: list[Any] = list(np.indices(np.shape(np.atleast_1d(index))))
    grid[dim] = np.atleast_1d(index)
    return np.atleast_1d(x)[tuple(grid)].reshape(np.shape(index))


def broadcast(x: Any, sizes: Sequence[int]) -> Any:
    return np.broadcast_to(x, sizes)


def pairs(first: list[Any], second: list[Any]) -> list[list[Any]]:
    return [[a for a in first for _ in second], second * len(first)]


def likeness(a: Any, b: Any = None) -> float:
    both = [np.real(np.ravel(x)).astype(float) for x in (a, a if b is None else b)]
    first, second = (x - x.mean() for x in both)
    size = 2 ** (first.size + second.size).bit_length()  # so that no shift wraps round
    products = np.fft.irfft(np.fft.rfft(first, size) * np.fft.rfft(second, size).conj())
    scale = np.sqrt((first**2).sum() * (second**2).sum())
    return float(np.abs(products[1:] if b is None else products).max() / scale) if scale else 1.0


def _function(source: str) -> Callable[..., Any]:
    """Wraps a NumPy function, so that a spec cannot pass `out` and write into a case."""
    function = eval(source)
    most = getattr(function, "nin", 64)

    def guarded(*args: Any) -> Any:
        if len(args) > most:
            raise ValueError(f"{len(args)} arguments for a function that takes {most}")
        return function(*args)

    return guarded


_SAME_AS_NUMPY = (
    "ceil conj copysign cos exp floor fmod imag isfinite isinf isnan log matmul maximum minimum "
    "ravel real reshape sign signbit sin sqrt tanh trunc unique where"
)
_OWN = (
    "all amax amin any broadcast close concat contiguous_strides cumsum dtype equal gather "
    "is_dense likeness mean offset pairs prod shape sort strides sum take"
)
# Each function's name in specs, and the Python expression that gives it.
SOURCES = {
    **{name: f"np.{name}" for name in _SAME_AS_NUMPY.split()},
    **{name: name for name in _OWN.split()},
    **{name: f"builtins.{name}" for name in ("abs", "bool", "complex", "float", "int", "len")},
    **{name: f"builtins.{name}" for name in ("max", "min", "sorted")},
    "adjoint": "lambda x: np.conj(np.swapaxes(x, -1, -2))",
    "broadcast_shapes": "lambda *shapes: list(np.broadcast_shapes(*shapes))",
    "diagonal": "np.diagonal",
    "det": "lambda x: np.linalg.det(x)",
    "eye": "lambda size: np.eye(size)",
    "flip": "lambda x, dims: np.flip(x, tuple(dims)) if np.ndim(x) else x",
    "is_bool": "lambda x: np.asarray(x).dtype.kind == 'b'",
    "is_complex": "lambda x: np.asarray(x).dtype.kind == 'c'",
    "is_floating": "lambda x: np.asarray(x).dtype.kind == 'f'",
    "is_integer": "lambda x: np.asarray(x).dtype.kind in 'iu'",
    "numel": "np.size",
    "permute": "np.transpose",
    "range": "lambda *bounds: list(range(*bounds))",
    "rank": "np.ndim",
    "round": "np.rint",
    "tensor": "lambda x: np.asarray(x)",
    "unsqueeze": "np.expand_dims",
    "zip": "lambda *lists: list(zip(*lists))",
}
FUNCTIONS = {
    name: _function(source) if source.startswith("np.") else eval(source)
    for name, source in SOURCES.items()
}
