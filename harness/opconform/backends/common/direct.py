"""Backends whose framework is called in the worker's own interpreter."""

import traceback
from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from opconform.backends.common import storage
from opconform.backends.common.base import Backend, Unsupported
from opconform.backends.common.storage import Data, Span
from opconform.model.call import Call, SameAs, TensorInput, strides_agree
from opconform.model.dtypes import itemsize
from opconform.model.outcome import EARLIER_RESULT, NOT_SHOWN, Outcome, Result, Status, TensorValue

Function = Callable[[dict[str, Any]], Any]  # makes a call, given its arguments by name


class ReadError(Exception):
    """A tensor will not be read. For a framework that computes late, that is how it refuses."""

    def __init__(self, cause: Exception) -> None:
        super().__init__(describe_error(cause))
        self.cause = cause


class Held(NamedTuple):
    """An input as the framework holds it."""

    sent: TensorInput
    native: Any
    base: Any  # the whole storage, of which `native` is a view
    seen: TensorValue  # on arrival
    elements: Data | None = None  # of a view that may be a copy, for all that the framework shows


class DirectBackend(Backend):
    """Verifies inputs on arrival, and observes results, aliasing and mutation alike for all."""

    @abstractmethod
    def put(self, dtype: str, shape: tuple[int, ...], data: Data) -> Any:
        """A new contiguous tensor with its own memory."""

    def put_on_host(self, dtype: str, shape: tuple[int, ...], data: Data) -> Any:
        """Does as `put` does, for an input that stays behind when the others go to a device."""
        return self.put(dtype, shape, data)

    def view(self, base: Any, tensor: TensorInput) -> Any:
        """A view of the flat tensor `base`, with the shape, strides and offset of `tensor`."""
        raise Unsupported("it has no strided tensors")

    @abstractmethod
    def is_tensor(self, value: Any) -> bool: ...

    @abstractmethod
    def describe(self, native: Any) -> TensorValue:
        """All but the data and the alias."""

    @abstractmethod
    def read(self, native: Any) -> Data | None:
        """The elements in row-major order, or None where they cannot be had (a meta tensor)."""

    def memory(self, native: Any) -> Span | None:
        return None

    @abstractmethod
    def function(self, call: Call) -> Function:
        """What makes the call, given its arguments with the framework's tensors for ours."""

    def lacks(self, error: Exception) -> bool:
        """Whether the framework's exception means "no such kernel" and not "invalid call"."""
        return isinstance(error, NotImplementedError)

    def is_fault(self, error: Exception) -> bool:
        """Whether the exception comes from a mistake in the adapter."""
        return isinstance(error, NameError | ImportError)

    def check_arrival(self, tensor: TensorInput) -> None:
        self._hold(tensor, {}, exact_strides=False)

    def check_dtypes(self, call: Call) -> None:
        """Raises Unsupported if the call asks for a dtype that cannot go in and come out."""
        for name, dtype in call.args.items():
            if call.signature.by_name[name].type == "ScalarType" and isinstance(dtype, str):
                self.check_arrival(TensorInput(dtype, (1,), (1,), 0, bytes(itemsize(dtype))))

    def run(self, call: Call) -> Outcome:
        return self.run_function(self.function(call), call)

    def run_function(self, function: Function, call: Call) -> Outcome:
        args, held = self.arrive(call)
        if call.backward:
            function = self._differentiating(function, call, args, held)
        function = self.watched(function, call)
        try:
            earlier = function(args) if call.twice else None
            returned = function(args)
        except Unsupported:
            raise
        except Exception as error:
            return self.refusal(error)
        try:
            return self.observe(returned, held, earlier)
        except ReadError as late:
            if not self.is_spoilt():
                self.check_dtypes(call)
            return self.refusal(late.cause)

    def watched(self, function: Function, call: Call) -> Function:
        """With whatever must happen round the call, and round its backward pass."""
        return function

    @cached_property
    def _vjp(self) -> Callable[..., Any]:
        names = dict(self.vjp_globals())
        exec(self.vjp_source, names)
        return names["vjp"]  # type: ignore[no-any-return]

    def vjp_globals(self) -> dict[str, Any]:
        """What `vjp_source` takes from a reproducer's prelude."""
        return {}

    def _differentiating(
        self, function: Function, call: Call, args: dict[str, Any], held: dict[str, Held]
    ) -> Function:
        """Raises Unsupported where the forward call is at fault, which its own case shows."""
        backward = call.backward
        assert backward
        inputs = [held[name].native for name in backward.of]

        def forward(*leaves: Any) -> list[Any]:
            results = flatten(function({k: _replaced(v, inputs, leaves) for k, v in args.items()}))
            return [results[index] for index in backward.results or ()]

        try:
            results = self.watched(lambda _args: forward(*inputs), call)(args)
            seen = [self.describe(y) if self.is_tensor(y) else NOT_SHOWN for y in results]
        except Unsupported:
            raise
        except Exception as error:
            raise Unsupported(f"the forward call fails: {self.refusal(error).message}") from None
        for result, cotangent in zip(seen, backward.cotangents, strict=True):
            if (result.dtype, result.shape) != (cotangent.dtype, cotangent.shape):
                raise Unsupported("the forward call gives another dtype or shape")
        cotangents = [held[name].native for name in backward.cotangent_names]
        return lambda _args: self._vjp(forward, inputs, cotangents)

    def refusal(self, error: Exception) -> Outcome:
        if self.is_fault(error):
            raise error
        status = Status.UNSUPPORTED if self.lacks(error) else Status.RAISED
        return Outcome(status, message=describe_error(error))

    def arrive(self, call: Call) -> tuple[dict[str, Any], dict[str, Held]]:
        held: dict[str, Held] = {}
        exact = call.exact_strides
        args = {name: self._native(name, value, held, exact) for name, value in call.args.items()}
        if backward := call.backward:
            for name, cotangent in zip(backward.cotangent_names, backward.cotangents, strict=True):
                try:
                    held[name] = self._hold(cotangent, held, False)
                except Unsupported:  # autograd then never makes a strided one either
                    held[name] = self._hold(cotangent.contiguous(), held, False)
        return args, held

    def _native(self, name: str, value: Any, held: dict[str, Held], exact_strides: bool) -> Any:
        kind = type(value)
        if kind is TensorInput:
            held[name] = self._hold(value, held, exact_strides)
            return held[name].native
        if kind is list:
            return [
                self._native(f"{name}[{index}]", item, held, exact_strides)
                if isinstance(item, (tuple, list))
                else item
                for index, item in enumerate(value)
            ]
        return held[value.name].native if kind is SameAs else value

    def _hold(self, sent: TensorInput, held: dict[str, Held], exact_strides: bool) -> Held:
        dtype, elements = sent.dtype, None
        put = self.put_on_host if sent.on_host else self.put
        try:
            if sent.is_plain:
                native = base = put(dtype, sent.shape, sent.storage)
            else:
                sharing, length = sharers(sent, held), len(sent.storage) // itemsize(dtype)
                base = held[sharing[0]].base if sharing else put(dtype, (length,), sent.storage)
                native = self.view(base, sent)
                if "stride" in self.blind or "alias" in self.blind:
                    elements = storage.elements_of(sent)
            seen = self.describe(native)
            _check_layout(sent, seen, exact_strides)
            intact = storage.same_values(self.read(base), sent.storage, dtype)
            if elements is not None:
                intact = intact and storage.same_values(self.read(native), elements, dtype)
        except Unsupported:
            raise
        except Exception as error:
            cause = error.cause if isinstance(error, ReadError) else error
            if self.is_fault(cause):
                raise cause from None
            raise Unsupported(f"cannot hold the {dtype} input: {describe_error(cause)}") from cause
        if not intact:
            raise Unsupported(f"the values of a {dtype} input change on arrival")
        return Held(sent, native, base, seen, elements)

    def observe(self, returned: Any, held: dict[str, Held], earlier: Any = None) -> Outcome:
        natives = flatten(returned)
        results = [self._value(x) if self.is_tensor(x) else _scalar(x) for x in natives]
        changed, overrun = [], []
        for name, each in held.items():
            inside, outside = self._writes(each, [held[n].sent for n in sharers(each.sent, held)])
            if inside:
                changed.append((name, self._value(each.native)))
            if outside:
                overrun.append(name)
        tensors = {index: x for index, x in enumerate(natives) if self.is_tensor(x)}
        before = [] if earlier is None else list(filter(self.is_tensor, flatten(earlier)))
        for index, alias in self.aliases(tensors, held, before).items():
            results[index] = results[index]._replace(alias=alias)  # type: ignore[union-attr]
        return Outcome(Status.RETURNED, tuple(results), tuple(changed), tuple(overrun))

    def aliases(
        self, results: dict[int, Any], held: dict[str, Held], earlier: list[Any]
    ) -> dict[int, str]:
        """Whose memory each result shares, where that shows. All has been read by now."""
        owners = [(name, self.memory(each.native)) for name, each in held.items()]
        owners += [(EARLIER_RESULT, self.memory(native)) for native in earlier]
        found = {}
        for index, native in results.items():
            if (span := self.memory(native)) is not None:
                found[index] = storage.first_overlap(span, owners)
                if not found[index]:
                    owners.append((f"out[{index}]", span))
        return found

    def _writes(self, held: Held, sharing: list[TensorInput]) -> tuple[bool, bool]:
        """Whether the call changed the input, and whether the storage around its elements."""
        after = self.read(held.base) if self.describe(held.native) == held.seen else None
        if after is None:
            return True, False
        inside, outside = storage.writes(held.sent, after, sharing)
        if held.elements is not None and not inside:
            inside = not storage.same_values(self.read(held.native), held.elements, held.sent.dtype)
        return inside, outside

    def _value(self, native: Any) -> TensorValue:
        return self.describe(native)._replace(data=self.read(native))


def _replaced(value: Any, old: Sequence[Any], new: Sequence[Any]) -> Any:
    if isinstance(value, list):
        return [_replaced(item, old, new) for item in value]
    return next((leaf for each, leaf in zip(old, new, strict=True) if each is value), value)


def sharers(tensor: TensorInput, held: dict[str, Held]) -> list[str]:
    """The inputs that are views of the storage which this one shares, if it shares any."""
    if not tensor.shared:
        return []
    return [name for name, each in held.items() if each.sent.shared == tensor.shared]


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


def flatten(value: Any) -> list[Any]:
    if isinstance(value, (list, tuple)):
        return [leaf for item in value for leaf in flatten(item)]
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
