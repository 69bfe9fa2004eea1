"""Backends whose framework is called in the worker's own interpreter."""

import math
import traceback
from abc import abstractmethod
from collections.abc import Callable
from typing import Any

import numpy as np

from opconform.backends.base import Backend, Unsupported
from opconform.call import Call, SameAs, TensorInput, strides_agree
from opconform.dtypes import itemsize
from opconform.outcome import EARLIER_RESULT, NOT_SHOWN, Outcome, Result, Status, TensorValue

MAX_RESULT_BYTES = 256 * 2**20
Span = tuple[int, int]  # the address of a tensor's storage, and its size in bytes


class Held:
    """An input as the framework holds it. `base` is the whole storage, of which it is a view."""

    __slots__ = ("base", "native", "seen", "sent")

    def __init__(self, sent: TensorInput, native: Any, base: Any, seen: TensorValue) -> None:
        self.sent, self.native, self.base, self.seen = sent, native, base, seen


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
        held = {name: self._hold(tensor, call.exact_strides) for name, tensor in call.tensors()}

        def native(name: str, value: Any) -> Any:
            if name in held:
                return held[name].native
            if isinstance(value, list):
                return [native(f"{name}[{index}]", item) for index, item in enumerate(value)]
            return held[value.name].native if isinstance(value, SameAs) else value

        return {name: native(name, value) for name, value in call.args.items()}, held

    def _hold(self, sent: TensorInput, exact_strides: bool) -> Held:
        try:
            if sent.is_plain:
                native = base = self.put(sent.dtype, sent.shape, sent.storage)
            else:
                base = self.put(
                    sent.dtype, (len(sent.storage) // itemsize(sent.dtype),), sent.storage
                )
                native = self.view(base, sent)
            seen, arrived = self.describe(native), self.read(base)
        except Unsupported:
            raise
        except Exception as error:
            if self.is_fault(error):
                raise
            raise Unsupported(
                f"cannot hold the {sent.dtype} input: {describe_error(error)}"
            ) from None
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
        if not _same_elements(arrived, sent.storage, sent.dtype):
            raise Unsupported(f"the values of a {sent.dtype} input change on arrival")
        return Held(sent, native, base, seen)

    def observe(self, returned: Any, held: dict[str, Held], earlier: Any = None) -> Outcome:
        owners = [(name, self.memory(each.native)) for name, each in held.items()]
        owners += [(EARLIER_RESULT, self.memory(x)) for x in _flat(earlier) if self.is_tensor(x)]
        results: list[Result] = []
        for index, value in enumerate(_flat(returned)):
            if not self.is_tensor(value):
                results.append(_scalar(value))
                continue
            span = self.memory(value)
            alias = None if span is None else next((n for n, s in owners if _overlap(s, span)), "")
            results.append(self._value(value, alias))
            if alias == "":
                owners.append((f"out[{index}]", span))
        changed, overrun = [], []
        for name, each in held.items():
            moved = self.describe(each.native) != each.seen
            after = None if moved else self.read(each.base)
            if moved or not _same_elements(after, each.sent.storage, each.sent.dtype):
                inside, outside = (True, False) if after is None else _writes(each.sent, after)
                changed += [(name, self._value(each.native, None))] * inside
                overrun += [name] * outside
        return Outcome(Status.RETURNED, tuple(results), tuple(changed), tuple(overrun))

    def _value(self, native: Any, alias: str | None) -> TensorValue:
        dtype, shape, _, strides, offset, device, _ = self.describe(native)
        # NumPy lacks a few of torch's dtypes, and then the dtype is difference enough.
        readable = not dtype.startswith(("complex32", "float8", "float4"))
        readable = readable and math.prod(shape) * itemsize(dtype) <= MAX_RESULT_BYTES
        data = self.read(native) if readable else None
        return TensorValue(dtype, shape, data, strides, offset, device, alias)


def describe_error(error: BaseException) -> str:
    text = "".join(traceback.format_exception_only(type(error), error)).strip()[:2000]
    return text.encode(errors="backslashreplace").decode()


def _flat(value: Any) -> list[Any]:
    if isinstance(value, list | tuple):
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


def _overlap(first: Span | None, second: Span) -> bool:
    return first is not None and max(first[0], second[0]) < min(sum(first), sum(second))


def _same_elements(found: bytes | None, sent: bytes, dtype: str) -> bool:
    if found == sent:
        return True
    if found is None or len(found) != len(sent):
        return False
    # A NaN's payload may change on the way, and means nothing.
    first, second = (TensorValue(dtype, (-1,), data).values() for data in (found, sent))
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
