"""Tensors and bounds as literals. The helper of each language has the same words for them."""

import math
from collections.abc import Container, Iterator
from typing import Any, NamedTuple

import numpy as np

from opconform.compare.bounds import Allowance, Bounds
from opconform.compare.chunks import elements_of
from opconform.compare.outcomes import as_tensor
from opconform.model import dtypes
from opconform.model.call import Shape, TensorInput, contiguous_strides, strides_agree
from opconform.model.dtypes import Array
from opconform.model.outcome import NOT_SHOWN, Result, TensorValue
from opconform.model.verdict import Kind

_LONGEST_PERIOD = 4096
_OPEN = (Kind.DTYPE, Kind.SHAPE, Kind.DEVICE, Kind.STRIDE, Kind.ALIAS)


class Numbers(NamedTuple):
    """Repeated to fill a tensor. A complex number is two of them."""

    values: tuple[int | float, ...]


class Name(NamedTuple):
    """Of an input."""

    name: str


class Literal(NamedTuple):
    """`float32(shape, numbers).ulps(4)`: a function's call, and then those of methods."""

    calls: list[tuple[str, tuple[Any, ...]]]

    @property
    def size(self) -> int:
        given = (argument for _, arguments in self.calls for argument in arguments)
        return sum(len(each.values) for each in given if isinstance(each, Numbers))


def numbers(values: Array, dtype: str = "float64") -> Numbers:
    """As few as repeat to give them all, each with as few digits as `dtype` needs."""
    flat = np.ascontiguousarray(values).ravel()
    data, size = flat.tobytes(), flat.itemsize
    steps = range(size, min(len(data) // 2, _LONGEST_PERIOD * size) + 1, size)
    period = next((n for n in steps if data.startswith(data[n:])), len(data))
    flat = flat[: period // size]
    if flat.dtype.kind not in "fc":
        return Numbers(tuple(map(int, flat.tolist())))
    parts = flat.view(np.float64).tolist()
    is_double = dtype in ("float64", "complex128")
    return Numbers(tuple(parts if is_double else map(_as_float32_prints, parts)))


def _as_float32_prints(value: float) -> float:
    short = float(str(np.float32(value)))
    return short if np.float32(short) == np.float32(value) else value


def of_input(tensor: TensorInput, owner: str | None) -> Literal:
    """`owner` is an earlier input whose storage it views."""
    if owner:
        return Literal([("view", (Name(owner), tensor.shape, tensor.strides, tensor.offset))])
    values = dtypes.widen(tensor.storage, tensor.dtype)
    calls: list[tuple[str, tuple[Any, ...]]] = [
        (function_of(tensor.dtype), (tensor.shape, numbers(values, tensor.dtype)))
    ]
    if not tensor.is_plain or values.size != math.prod(tensor.shape):
        calls.append(("in_storage", (values.size, tensor.strides, tensor.offset)))
    return Literal(calls)


def function_of(dtype: str) -> str:
    return "boolean" if dtype == "bool" else dtype


class Wanted(NamedTuple):
    """Turns what is expected of a case into literals."""

    bounds: Bounds
    blind: Container[Kind]  # which the helper never checks
    ignored: Container[Kind]

    def result(self, result: Result, index: int) -> Literal:
        if result is None or result == NOT_SHOWN:
            return Literal([("none" if result is None else "anything", ())])
        tensor = as_tensor(result)
        calls = list(self._values(tensor, index))
        if tensor is not result:
            return Literal([*calls, ("number", ())])
        calls += self._layout(tensor, index)
        calls += [("any", (str(kind),)) for kind in _OPEN if self._says_any(tensor, kind, index)]
        return Literal(calls)

    def written(self, tensor: TensorValue) -> Literal:
        """An input after the call."""
        return Literal(list(self._values(tensor, None)))

    def _is_open(self, kind: Kind, index: int | None) -> bool:
        return kind in self.blind or kind in self.ignored or self.bounds.leaves_open(kind, index)

    def _says_any(self, tensor: TensorValue, kind: Kind, index: int) -> bool:
        facts = {Kind.STRIDE: tensor.strides, Kind.ALIAS: tensor.alias, Kind.DEVICE: tensor.device}
        is_unknown = facts.get(kind, "") is None
        return kind not in self.blind and (is_unknown or self._is_open(kind, index))

    def _layout(self, tensor: TensorValue, index: int) -> Iterator[tuple[str, tuple[Any, ...]]]:
        if tensor.device not in (None, "cpu"):
            yield "on", (tensor.device,)
        if tensor.alias and not self._is_open(Kind.ALIAS, index):
            is_result = tensor.alias.startswith("out[") and not _is_input(tensor.alias, self.bounds)
            yield (
                ("view_of_result", (int(tensor.alias[4:-1]),))
                if is_result
                else ("view_of", (Name(tensor.alias),))
            )
        if tensor.strides is None or self._is_open(Kind.STRIDE, index):
            return
        exact = self.bounds.case.call.exact_strides
        if exact or not strides_agree(
            tensor.shape, tensor.strides, contiguous_strides(tensor.shape)
        ):
            yield "exact_strides" if exact else "strides", (tensor.strides,)
        if tensor.offset is None:
            yield "any", ("offset",)
        elif tensor.offset and (exact or tensor.alias):
            yield "offset", (tensor.offset,)

    def _values(
        self, tensor: TensorValue, index: int | None
    ) -> Iterator[tuple[str, tuple[Any, ...]]]:
        function, shape = function_of(tensor.dtype), tensor.shape
        ignored = Kind.VALUE in self.ignored or Kind.VALUE in self.blind
        left_open = self._mask(Kind.VALUE, index, shape) if tensor.data and not ignored else None
        if left_open is None or left_open.all():
            yield function, (shape,)
            return
        values = np.where(left_open, False, tensor.values().ravel())  # they may be garbage
        yield function, (shape, numbers(values, tensor.dtype))
        if left_open.any():
            yield "except_where", (numbers(left_open),)
        if not dtypes.is_inexact(tensor.dtype):
            return
        zeros = _has_zero(values)
        if allowance := self.bounds.allowance(index, tensor):
            yield from _budget(allowance, values, tensor)
            if allowance.precise:
                precise = np.where(left_open, False, allowance.precise.values().ravel())
                if precise.tobytes() != values.tobytes():
                    yield "or_near", (numbers(precise, tensor.dtype),)
        any_zero = self._mask(Kind.SIGNED_ZERO, index, shape) | (Kind.SIGNED_ZERO in self.ignored)
        if (any_zero & zeros & ~left_open).any():
            yield (
                "any_zero_where",
                (numbers(np.array([True]) if any_zero[zeros].all() else any_zero),),
            )

    def _mask(self, kind: Kind, index: int | None, shape: Shape) -> Array:
        return np.broadcast_to(self.bounds.unspecified(kind, index), shape).ravel()


def _is_input(name: str, bounds: Bounds) -> bool:
    return name in dict(bounds.case.call.tensors())


def _has_zero(values: Array) -> Array:
    zeros = values.real == 0
    return np.asarray(zeros | (values.imag == 0) if values.dtype.kind == "c" else zeros)


def _budget(
    allowance: Allowance, values: Array, tensor: TensorValue
) -> Iterator[tuple[str, tuple[Any, ...]]]:
    budget = allowance.numbers
    scale = np.abs(elements_of(allowance.scale, tensor.shape, slice(0, values.size)))
    scale = np.where(np.isfinite(scale), scale, 0) + np.zeros(values.size)
    if budget.ulps:
        yield "ulps", (budget.ulps,)
        if scale.any():  # a ULP is the same from one power of two up to the next
            yield "at_scale", (numbers(np.where(scale, np.ldexp(0.5, np.frexp(scale)[1]), 0)),)
    if budget.atol or budget.rtol:
        size = np.maximum(np.where(np.isfinite(values), np.abs(values), 0), scale)
        yield "or_within", (numbers(budget.atol + budget.rtol * size),)
