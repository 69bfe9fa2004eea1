"""Backends whose framework is called in the worker's own interpreter."""

import math
import traceback
from abc import abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from opconform.backends.common.base import Backend, Unsupported
from opconform.model.call import Call, SameAs, TensorInput, strides_agree
from opconform.model.dtypes import itemsize, widen
from opconform.model.outcome import EARLIER_RESULT, NOT_SHOWN, Outcome, Result, Status, TensorValue

MAX_RESULT_BYTES = 256 * 2**20
Span = tuple[int, int]  # the address of a tensor's storage, and its size in bytes


class Held(NamedTuple):
    """An input as the framework holds it."""

    sent: TensorInput
    native: Any
    base: Any  # the whole storage, of which `native` is a view
    seen: TensorValue  # on arrival


class DirectBackend(Backend):
    """Verifies inputs on arrival, and observes results, aliasing and mutation alike for all."""

    @abstractmethod
    def put(self, dtype: str, shape: tuple[int, ...], data: bytes) -> Any:
        """A new contiguous tensor with its own memory."""

    def view(self, base: Any, tensor: TensorInput) -> Any:
        """A view of the flat tensor `base`, with the shape, strides and offset of `tensor`."""
        raise Unsupported("it has no strided tensors")

    @abstractmethod
    def is_tensor(self, value: Any) -> bool: ...

    @abstractmethod
    def describe(self, native: Any) -> TensorValue:
        """All but the data and the alias."""

    @abstractmethod
    def read(self, native: Any) -> bytes | None:
        """The elements in row-major order, or None where the tensor has none (a meta tensor)."""

    def memory(self, native: Any) -> Span | None:
        return None

    @abstractmethod
    def function(self, call: Call) -> Callable[[dict[str, Any]], Any]:
        """What makes the call, given its arguments with the framework's tensors for ours."""

    def lacks(self, error: Exception) -> bool:
        """Whether the framework's exception means "no such kernel" and not "invalid call"."""
        return isinstance(error, NotImplementedError)

    def is_fault(self, error: Exception) -> bool:
        """Whether the exception comes from a mistake in the adapter."""
        return isinstance(error, NameError | ImportError)

    def check_arrival(self, tensor: TensorInput) -> None:
        self._hold(tensor, exact_strides=False)

    def run(self, call: Call) -> Outcome:
        function = self.function(call)
        args, held = self.arrive(call)
        try:
            earlier = function(args) if call.twice else None
            returned = function(args)
        except Exception as error:
            return self.refusal(error)
        return self.observe(returned, held, earlier)

    def refusal(self, error: Exception) -> Outcome:
        if self.is_fault(error):
            raise error
        status = Status.UNSUPPORTED if self.lacks(error) else Status.RAISED
        return Outcome(status, message=describe_error(error))

    def arrive(self, call: Call) -> tuple[dict[str, Any], dict[str, Held]]:
        held: dict[str, Held] = {}
        exact = call.exact_strides
        return {name: self._native(name, v, held, exact) for name, v in call.args.items()}, held

    def _native(self, name: str, value: Any, held: dict[str, Held], exact_strides: bool) -> Any:
        kind = type(value)
        if kind is TensorInput:
            held[name] = self._hold(value, exact_strides)
            return held[name].native
        if kind is list:
            return [
                self._native(f"{name}[{index}]", item, held, exact_strides)
                if isinstance(item, (tuple, list))
                else item
                for index, item in enumerate(value)
            ]
        return held[value.name].native if kind is SameAs else value

    def _hold(self, sent: TensorInput, exact_strides: bool) -> Held:
        dtype, shape, strides, offset, storage, _ = sent
        try:
            if sent.is_plain:
                native = base = self.put(dtype, shape, storage)
            else:
                base = self.put(dtype, (len(storage) // itemsize(dtype),), storage)
                native = self.view(base, sent)
            seen, arrived = self.describe(native), self.read(base)
        except Unsupported:
            raise
        except Exception as error:
            if self.is_fault(error):
                raise
            raise Unsupported(f"cannot hold the {dtype} input: {describe_error(error)}") from None
        if seen[:5] != (dtype, shape, None, strides, offset):
            _check_layout(sent, seen, exact_strides)
        if arrived != storage and not _same_but_for_nans(arrived, sent):
            raise Unsupported(f"the values of a {dtype} input change on arrival")
        return Held(sent, native, base, seen)

    def observe(self, returned: Any, held: dict[str, Held], earlier: Any = None) -> Outcome:
        owners = [(name, self.memory(each.native)) for name, each in held.items()]
        if earlier is not None:
            owners += [
                (EARLIER_RESULT, self.memory(x)) for x in _flat(earlier) if self.is_tensor(x)
            ]
        results: list[Result] = []
        for value in _flat(returned):
            if not self.is_tensor(value):
                results.append(_scalar(value))
                continue
            span = self.memory(value)
            alias = None if span is None else _owner(span, owners)
            if alias == "":
                owners.append((f"out[{len(results)}]", span))
            results.append(self._value(value, alias))
        changed, overrun = [], []
        for name, (sent, native, base, seen) in held.items():
            after = self.read(base) if self.describe(native) == seen else None
            if after != sent.storage and not _same_but_for_nans(after, sent):
                inside, outside = (True, False) if after is None else _writes(sent, after)
                changed += [(name, self._value(native, None))] * inside
                overrun += [name] * outside
        return Outcome(Status.RETURNED, tuple(results), tuple(changed), tuple(overrun))

    def _value(self, native: Any, alias: str | None) -> TensorValue:
        dtype, shape, _, strides, offset, device, _ = self.describe(native)
        # NumPy lacks a few of torch's dtypes, and then the dtype is difference enough.
        readable = not dtype.startswith(("complex32", "float8", "float4"))
        readable = readable and math.prod(shape) * itemsize(dtype) <= MAX_RESULT_BYTES
        data = self.read(native) if readable else None
        return TensorValue(dtype, shape, data, strides, offset, device, alias)


def _check_layout(sent: TensorInput, seen: TensorValue, exact_strides: bool) -> None:
    if seen.dtype != sent.dtype:
        raise Unsupported(f"a {sent.dtype} input arrives as {seen.dtype}")
    if seen.shape != sent.shape:
        raise Unsupported(f"an input of shape {sent.shape} arrives as {seen.shape}")
    if seen.strides not in (None, sent.strides) and (
        exact_strides or not strides_agree(sent.shape, sent.strides, seen.strides or ())
    ):
        raise Unsupported(f"an input with strides {sent.strides} arrives as {seen.strides}")
    if seen.offset not in (None, sent.offset) and (exact_strides or 0 not in sent.shape):
        raise Unsupported(f"an input at offset {sent.offset} arrives at {seen.offset}")


def describe_error(error: BaseException) -> str:
    text = "".join(traceback.format_exception_only(type(error), error)).strip()[:2000]
    return text.encode(errors="backslashreplace").decode()


def _flat(value: Any) -> list[Any]:
    if isinstance(value, (list, tuple)):
        return [leaf for item in value for leaf in _flat(item)]
    return [value]


def _scalar(value: Any) -> Result:
    if value is None or value is ...:
        return None if value is None else NOT_SHOWN
    if isinstance(value, np.generic):
        value = value.item()
    for plain in (bool, int, float, complex):
        if isinstance(value, plain):
            return plain(value)  # type: ignore[arg-type]
    raise TypeError(f"the operator returned a {type(value).__name__}: no tensor and no number")


def _owner(span: Span, owners: list[tuple[str, Span | None]]) -> str:
    """The first whose memory overlaps the span."""
    start, size = span
    for name, other in owners if size else ():
        if other and other[1] and other[0] < start + size and start < other[0] + other[1]:
            return name
    return ""


def _same_but_for_nans(found: bytes | None, sent: TensorInput) -> bool:
    """A NaN's payload may change on the way, and means nothing."""
    if found is None or len(found) != len(sent.storage):
        return False
    first, second = widen(found, sent.dtype), widen(sent.storage, sent.dtype)
    if first.dtype.kind not in "fc":
        return False
    first, second = first.view(np.float64), second.view(np.float64)
    same_bits = first.view(np.int64) == second.view(np.int64)
    return bool(np.all(same_bits | (np.isnan(first) & np.isnan(second))))


def _writes(sent: TensorInput, after: bytes) -> tuple[bool, bool]:
    """Whether the storage changed within the tensor's elements, and whether around them."""
    if sent.is_plain or len(after) != len(sent.storage):
        return True, False
    raw = f"V{itemsize(sent.dtype)}"
    differs = np.frombuffer(after, raw) != np.frombuffer(sent.storage, raw)
    elements = sent.view(differs)
    inside = bool(elements.any())
    elements[...] = False
    return inside, bool(differs.any())
