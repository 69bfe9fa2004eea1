"""Describes tensors and their bounds as literals, in words that both languages' helpers have."""

import math
from collections.abc import Container, Iterator
from typing import Any, NamedTuple

import numpy as np

from opconform.core import dtypes, ids
from opconform.core.call import Shape, TensorInput, contiguous_strides, strides_agree
from opconform.core.describe import shortest_float32
from opconform.core.dtypes import Array
from opconform.core.outcome import EARLIER_RESULT, NOT_SHOWN, Result, TensorValue
from opconform.core.verdict import Kind
from opconform.emit.standalone.checker import Input
from opconform.judge.bounds import Bounds
from opconform.judge.elements import Allowance, elements_of, finite_size
from opconform.judge.results import as_tensor

_LONGEST_PERIOD = 4096
_PARTS = {"complex64": "float32", "complex128": "float64"}
_LOOSENING = ("any", "except_where", "any_zero_where", "ulps", "or_within", "or_near")
_OPEN = (Kind.DTYPE, Kind.SHAPE, Kind.DEVICE, Kind.STRIDE, Kind.ALIAS)

Step = tuple[str, tuple[Any, ...]]  # the name of a function or a method, and its arguments


class Numbers(NamedTuple):
    """Holds raw elements, which are repeated to fill a tensor."""

    data: bytes
    dtype: str  # not a complex one, since a complex number is two of them

    @property
    def length(self) -> int:
        return len(self.data) // dtypes.itemsize(self.dtype)

    @property
    def is_whole(self) -> bool:
        return not dtypes.is_inexact(self.dtype)

    @property
    def values(self) -> list[Any]:
        """Gives each element with as few digits as the dtype needs."""
        values = dtypes.widen(self.data, self.dtype).tolist()
        if self.is_whole:
            return list(map(int, values))
        return list(values if self.dtype == "float64" else map(shortest_float32, values))


class Literal(NamedTuple):
    """Holds a chain of calls that describes a tensor, such as `float32(shape, numbers).ulps(4)`."""

    calls: list[Step]

    @property
    def function(self) -> str:
        return self.calls[0][0]

    @property
    def size(self) -> int:
        given = (argument for _, arguments in self.calls for argument in arguments)
        return sum(each.length for each in given if isinstance(each, Numbers))

    @property
    def is_exact(self) -> bool:
        """Tells whether only one tensor fits the literal."""
        (function, given), *methods = self.calls
        has_values = function == "none" or len(given) > 1 or (bool(given) and 0 in given[0])
        return has_values and not any(name in _LOOSENING for name, _ in methods)


def numbers(values: Array) -> Numbers:
    """Gives the shortest run of elements that repeats to make up the array."""
    return _repeating(values.tobytes(), values.dtype.name)


def elements(values: Array, dtype: str) -> Numbers:
    """Does as `numbers` does, for values of a wider type that the dtype holds exactly."""
    held = "complex64" if dtype == "complex32" else dtype
    return _repeating(values.astype(dtypes.numpy_dtype(held)).tobytes(), held)


def _repeating(data: bytes, dtype: str) -> Numbers:
    data, size = bytes(data), dtypes.itemsize(dtype)
    view = memoryview(data)
    period = next((at for at in _periods(data, size) if data.startswith(view[at:])), len(data))
    return Numbers(data[:period], _PARTS.get(dtype, dtype))


def _periods(data: bytes, size: int) -> Iterator[int]:
    """Gives the places after which elements of this size may repeat, with the nearest first."""
    longest = _LONGEST_PERIOD * size
    start = data[: min(len(data) // 2, 64)]
    at, end = size, min(len(data) // 2, longest) + len(start)
    while (at := data.find(start, at, end)) > 0:
        if at % size == 0:
            yield at
        at += size - at % size
    # Of the longer periods, only the one at which the beginning comes again is tried.
    again = data.find(data[:longest], longest)
    if again > 0 and again % size == 0:
        yield again


def of_input(tensor: TensorInput, owner: str | None) -> Literal:
    """Describes an input. `owner` is an earlier input whose storage it views, if there is one."""
    if owner:
        return Literal([("view", (Input(owner), tensor.shape, tensor.strides, tensor.offset))])
    length = len(tensor.storage) // dtypes.itemsize(tensor.dtype)
    stored = _repeating(tensor.storage, tensor.dtype)
    calls: list[Step] = [(function_of(tensor.dtype), (tensor.shape, stored))]
    if not tensor.is_plain or length != math.prod(tensor.shape):
        calls.append(("in_storage", (length, tensor.strides, tensor.offset)))
    if tensor.on_host:
        calls.append(("on", ("cpu",)))
    return Literal(calls)


def function_of(dtype: str) -> str:
    return "boolean" if dtype == "bool" else dtype


class Wanted(NamedTuple):
    """Turns what is expected of a case into literals."""

    bounds: Bounds
    blind: Container[Kind]  # which the helper never checks
    ignored: Container[Kind]
    unstated: Container[tuple[Kind, int]] = ()  # of each result, where the spec alone judges

    def result(self, result: Result, index: int) -> Literal:
        if result == NOT_SHOWN or (result is None and self.is_open(Kind.COUNT, index)):
            return Literal([("anything", ())])
        if result is None:
            return Literal([("none", ())])
        return Literal([*self.values(as_tensor(result), index), *self.facts(result, index)])

    def facts(self, result: Result, index: int) -> Iterator[Step]:
        """Gives all that is asked of a result besides its values."""
        if self.is_open(Kind.COUNT, index):
            yield "any", ("count",)  # it may be None
        if not isinstance(result, TensorValue):
            yield "number", ()
            shown = (kind for kind in (Kind.DTYPE, Kind.SHAPE) if kind not in self.blind)
            yield from (("any", (str(kind),)) for kind in shown if self.is_open(kind, index))
            return
        yield from self._layout(result, index)
        yield from (("any", (str(k),)) for k in _OPEN if self._says_any(result, k, index))

    def written(self, tensor: TensorValue, index: int | None) -> Literal:
        """Gives an input after the call. `index` is that of the result which it also is."""
        steps = self.input(tensor, index).calls
        return Literal(steps if index is None else [*steps, ("unless_returned", ())])

    def input(self, tensor: TensorValue, index: int | None) -> Literal:
        """Gives an input after the call, within the bounds that have this index."""
        # Any difference in an input is a mutation, whichever kinds are ignored in results.
        values = self._replace(ignored=()).values(tensor, index)
        return Literal([*values, *_strides_of_input(tensor)])

    def is_open(self, kind: Kind, index: int | None) -> bool:
        if kind in self.blind or kind in self.ignored or self.bounds.leaves_open(kind, index):
            return True
        return index is not None and (kind, index) in self.unstated

    def _says_any(self, tensor: TensorValue, kind: Kind, index: int) -> bool:
        facts = {Kind.STRIDE: tensor.strides, Kind.ALIAS: tensor.alias, Kind.DEVICE: tensor.device}
        is_unknown = facts.get(kind, "") in (None, EARLIER_RESULT)
        return kind not in self.blind and (is_unknown or self.is_open(kind, index))

    def _layout(self, tensor: TensorValue, index: int) -> Iterator[Step]:
        if tensor.device not in (None, "cpu"):
            yield "on", (tensor.device,)
        # Where aliasing is left open, a view of the same base must still have the same offset.
        if tensor.alias and tensor.alias != EARLIER_RESULT and Kind.ALIAS not in self.blind:
            inputs = dict(self.bounds.case.call.tensors())
            if tensor.alias in inputs or ids.argument_of(tensor.alias) != "out":
                yield "view_of", (Input(tensor.alias),)
            else:
                yield "view_of_result", (ids.position_of(tensor.alias),)
        if tensor.strides is None or self.is_open(Kind.STRIDE, index):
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

    def values(self, tensor: TensorValue, index: int | None) -> Iterator[Step]:
        function, shape = function_of(tensor.dtype), tensor.shape
        ignored = Kind.VALUE in self.ignored or Kind.VALUE in self.blind
        left_open = self.mask(Kind.VALUE, index, shape) if tensor.data and not ignored else None
        if left_open is None or left_open.all():
            yield function, (shape,)
            return
        values = np.where(left_open, False, tensor.values().ravel())  # they may be garbage
        yield function, (shape, elements(values, tensor.dtype))
        if left_open.any():
            yield "except_where", (numbers(left_open),)
        if not dtypes.is_inexact(tensor.dtype):
            return
        zeros = _has_zero(values)
        if allowance := self.bounds.allowance(index, tensor):
            yield from _allowed_errors(allowance, values, tensor)
            if allowance.precise:
                precise = np.where(left_open, False, allowance.precise.values().ravel())
                if precise.tobytes() != values.tobytes():
                    yield "or_near", (elements(precise, tensor.dtype),)
        any_zero = self.mask(Kind.SIGNED_ZERO, index, shape) | (Kind.SIGNED_ZERO in self.ignored)
        if (any_zero & zeros & ~left_open).any():
            mask = np.array([True]) if any_zero[zeros].all() else any_zero
            yield "any_zero_where", (numbers(mask),)

    def mask(self, kind: Kind, index: int | None, shape: Shape) -> Array:
        return np.broadcast_to(self.bounds.unspecified(kind, index, shape), shape).ravel()


def exactly(tensor: TensorValue) -> Literal:
    """Gives an input after the call, where no tolerance applies."""
    given = (elements(tensor.values(), tensor.dtype),) if tensor.data else ()
    return Literal(
        [(function_of(tensor.dtype), (tensor.shape, *given)), *_strides_of_input(tensor)]
    )


def _strides_of_input(tensor: TensorValue) -> Iterator[Step]:
    if tensor.strides is None:
        yield "any", ("stride",)
    elif not strides_agree(tensor.shape, tensor.strides, contiguous_strides(tensor.shape)):
        yield "strides", (tensor.strides,)


def _has_zero(values: Array) -> Array:
    zeros = values.real == 0
    return np.asarray(zeros | (values.imag == 0) if values.dtype.kind == "c" else zeros)


def _allowed_errors(allowance: Allowance, values: Array, tensor: TensorValue) -> Iterator[Step]:
    given = elements_of(allowance.scale, tensor.shape, slice(0, values.size))
    scale = finite_size(given) + np.zeros(values.size)
    if allowance.ulps:
        yield "ulps", (allowance.ulps,)
    if scale.any() and (allowance.ulps or allowance.precise):
        # A ULP is the same from one power of two up to the next.
        yield "at_scale", (numbers(np.where(scale, np.ldexp(0.5, np.frexp(scale)[1]), 0)),)
    if allowance.atol or allowance.rtol:
        size = np.maximum(finite_size(values), scale)
        yield "or_within", (numbers(allowance.atol + allowance.rtol * size),)
