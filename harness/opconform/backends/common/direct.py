"""Runs and observes calls for backends whose framework is in the worker's own interpreter."""

import operator
from abc import abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from opconform.backends.common import reuse, stepwise, storage
from opconform.backends.common.base import AdapterFault, Backend, Unsupported
from opconform.backends.common.errors import CallError, ReadError, describe_error
from opconform.backends.common.reuse import OwnerRef
from opconform.backends.common.storage import Data, Span
from opconform.core import trees
from opconform.core.call import (
    Backward,
    Call,
    SameAs,
    TensorInput,
    contiguous_strides,
    second_name,
    strides_agree,
)
from opconform.core.dtypes import itemsize
from opconform.core.outcome import EARLIER_RESULT, NOT_SHOWN, Outcome, Result, Status, TensorValue
from opconform.core.script import Script
from opconform.core.trees import framework_leaves

Function = Callable[[dict[str, Any]], Any]  # makes a call, given its arguments by name
# This is `DirectBackend.is_fault` as the source of a probe.
IS_FAULT = "lambda error: isinstance(error, NameError | ImportError)"
_AS_IT_IS = nullcontext()


class Held(NamedTuple):
    """Holds an input as it was sent, and as the framework has it."""

    sent: TensorInput
    native: Any
    base: Any  # the whole storage, of which `native` is a view
    seen: TensorValue  # on arrival
    elements: Data | None = None  # of a view that may be a copy, for all that the framework shows


class DirectBackend(Backend):
    """Verifies inputs on arrival, and observes results, aliasing and mutation alike for all."""

    may_reuse_results = True  # False where no call can write to the result of another
    takes_programs = False  # True where `function` and `script` get a program whole, not its steps
    looks_at_tensors = (
        True  # False where `function` and `script` ask nothing about a call's tensors
    )
    namespace: dict[str, Any]  # the globals of a table's expressions, and of `vjp_source`

    @abstractmethod
    def put(self, dtype: str, shape: tuple[int, ...], data: Data) -> Any:
        """Returns a new contiguous tensor with its own memory."""

    def put_on_host(self, dtype: str, shape: tuple[int, ...], data: Data) -> Any:
        """Does as `put` does, for an input that stays behind when the others go to a device."""
        return self.put(dtype, shape, data)

    def view(self, base: Any, tensor: TensorInput) -> Any:
        """Returns a view of the flat tensor `base`, laid out as `tensor` is."""
        raise Unsupported("it has no strided tensors")

    @abstractmethod
    def is_tensor(self, value: Any) -> bool: ...

    @abstractmethod
    def describe(self, native: Any) -> TensorValue:
        """Returns a tensor's dtype, layout and device, without its data or its alias."""

    @abstractmethod
    def read(self, native: Any) -> Data | None:
        """Returns the elements in row-major order, or None if there are none to be had."""

    def memory(self, native: Any) -> Span | None:
        return None

    def owner_ref(self, native: Any) -> OwnerRef | None:
        """Returns None unless the memory is sure to be freed with the object that it refers to."""
        return None

    def unobserved(self) -> AbstractContextManager[object]:
        """Hides the making and reading of tensors from the code under test."""
        return _AS_IT_IS

    @abstractmethod
    def function(self, call: Call) -> Function:
        """Returns a function that makes the call, given arguments with native tensors."""

    def lacks(self, error: Exception) -> bool:
        """Says whether an exception means "no such kernel" and not "invalid call"."""
        return isinstance(error, NotImplementedError)

    def is_fault(self, error: Exception) -> bool:
        """Says whether an exception comes from a mistake in the adapter."""
        return isinstance(error, NameError | ImportError)

    def check_arrival(self, tensor: TensorInput) -> None:
        with self.unobserved():
            self._hold(tensor, {}, exact_strides=False)

    def check_dtypes(self, call: Call) -> None:
        """Raises Unsupported if the call asks for a dtype that cannot go in and come out."""
        for name, dtype in call.args.items():
            if call.signature.by_name[name].type == "ScalarType" and isinstance(dtype, str):
                self.check_arrival(TensorInput(dtype, (1,), (1,), 0, bytes(itemsize(dtype))))

    def run(self, call: Call) -> Outcome:
        if call.body and not self.takes_programs:
            return self.run_function(stepwise.function(self, call.body), call)
        return self.run_function(self.function(call), call)

    def whole_script(self, call: Call) -> Script:
        in_steps = call.body and not self.takes_programs
        return stepwise.script(self, call) if in_steps else self.script(call)

    def as_input(self, native: Any) -> TensorInput | None:
        """Describes a step's result to the next step's mapping, if mappings look at tensors."""
        if not self.looks_at_tensors:
            return None
        with self.unobserved():
            dtype, shape, *_ = self.describe(native)
            return TensorInput(dtype, shape, contiguous_strides(shape), 0, self.read(native) or b"")

    def run_function(self, function: Function, call: Call) -> Outcome:
        try:
            outcome, owner_refs = self._first_outcome(function, call)
            # The tensors have been dropped by now. Only memory that lives on can be used again.
            suspects = {i: ref for i, ref in owner_refs.items() if ref is None or ref() is not None}
            if not suspects:
                return outcome
            reused = reuse.reused_results(
                self,
                lambda each: self._prepared(function, each)[0],
                call,
                suspects,
                size=reuse.total_bytes(call, outcome.results),
            )
            aliases = dict.fromkeys(reused, EARLIER_RESULT)
            return outcome._replace(results=_with_aliases(outcome.results, aliases))
        except CallError as failure:
            return self.refusal(failure.original)
        except ReadError as late:
            if not self.is_spoilt():
                self.check_dtypes(call)
            return self.refusal(late.original)

    def _prepared(
        self, function: Function, call: Call
    ) -> tuple[Callable[[], Any], dict[str, Held]]:
        """Returns what makes the call, and the new inputs that it makes the call with."""
        args, held = self.arrive(call)
        if call.backward:
            function = self._differentiating(function, call, args, held)
        if call.tracked:
            function = self._tracking(function, call, args, held)
        if call.again:
            function = _called_again(function, call, held)
        function = self.watched(function, call)

        def make_call() -> Any:
            try:
                return function(args)
            except (Unsupported, AdapterFault):
                raise
            except Exception as error:
                raise CallError(error) from None

        return make_call, held

    def _first_outcome(
        self, function: Function, call: Call
    ) -> tuple[Outcome, dict[int, OwnerRef | None]]:
        """Returns the outcome, and the owner of each result that a later call may overwrite."""
        make_call, held = self._prepared(function, call)
        earlier = make_call() if call.twice else None
        # The second call overwrites these if it works in place.
        drawn = self._copies(earlier) if call.twice else ()
        returned = make_call()
        outcome = self.observe(returned, held, earlier)
        if drawn:
            outcome = outcome._replace(earlier=drawn)
        if not (self.may_reuse_results and reuse.is_checked(call, outcome.results)):
            return outcome, {}
        natives = framework_leaves(returned)
        with self.unobserved():
            owner_refs = {
                index: self.owner_ref(natives[index])
                for index, result in enumerate(outcome.results)
                if type(result) is TensorValue and result.data and not result.alias
            }
        return _without_views(outcome), owner_refs

    def watched(self, function: Function, call: Call) -> Function:
        """Wraps a forward or backward pass in whatever the backend must do around it."""
        return function

    @cached_property
    def _autograd(self) -> dict[str, Callable[..., Any]]:
        """Returns a namespace with `vjp` and `tracked_call`, as far as the backend has them."""
        names = dict(self.namespace)
        exec(f"{self.vjp_source}\n{self.tracked_source}", names)
        return names

    def _tracking(
        self, function: Function, call: Call, args: dict[str, Any], held: dict[str, Held]
    ) -> Function:
        inputs = [held[name].native for name in call.tracked]
        return lambda _args: self._autograd["tracked_call"](
            _of_leaves(function, args, inputs), inputs
        )

    def _differentiating(
        self, function: Function, call: Call, args: dict[str, Any], held: dict[str, Held]
    ) -> Function:
        """Returns a function that gives the gradients, provided that the forward call works."""
        backward = call.backward
        assert backward
        inputs = [held[name].native for name in backward.of]

        def forward(*leaves: Any) -> list[Any]:
            results = framework_leaves(_of_leaves(function, args, inputs)(*leaves))
            return [results[index] for index in backward.results or ()]

        try:
            results = self.watched(lambda _args: forward(*inputs), call)(args)
            seen = [self.describe(y) if self.is_tensor(y) else NOT_SHOWN for y in results]
        except (Unsupported, AdapterFault):
            raise
        except Exception as error:
            raise Unsupported(f"the forward call fails: {self.refusal(error).message}") from None
        for result, cotangent in zip(seen, backward.cotangents, strict=True):
            if (result.dtype, result.shape) != (cotangent.dtype, cotangent.shape):
                raise Unsupported("the forward call gives another dtype or shape")
        cotangents = [held[name].native for name in backward.cotangent_names]
        return lambda _args: self._autograd["vjp"](forward, inputs, cotangents)

    def refusal(self, error: Exception) -> Outcome:
        if self.is_fault(error):
            raise error
        status = Status.UNSUPPORTED if self.lacks(error) else Status.RAISED
        return Outcome(status, message=describe_error(error))

    def arrive(self, call: Call) -> tuple[dict[str, Any], dict[str, Held]]:
        held: dict[str, Held] = {}

        def native(name: str, value: Any) -> Any:
            if type(value) is TensorInput:
                held[name] = self._hold(value, held, call.exact_strides)
                return held[name].native
            return held[value.name].native if type(value) is SameAs else value

        with self.unobserved():
            args = {name: trees.mapped_by_name(native, name, v) for name, v in call.args.items()}
            for name, tensor in (call.again or {}).items():
                native(second_name(name), tensor)
            if call.backward:
                self._hold_cotangents(call.backward, held)
        return args, held

    def _hold_cotangents(self, backward: Backward, held: dict[str, Held]) -> None:
        for name, cotangent in zip(backward.cotangent_names, backward.cotangents, strict=True):
            try:
                held[name] = self._hold(cotangent, held, exact_strides=False)
            except Unsupported:  # autograd then never makes a strided one either
                held[name] = self._hold(cotangent.contiguous(), held, exact_strides=False)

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
            original = error.original if isinstance(error, ReadError) else error
            if self.is_fault(original):
                raise original from None
            raise Unsupported(
                f"cannot hold the {dtype} input: {describe_error(original)}"
            ) from original
        if not intact:
            raise Unsupported(f"the values of a {dtype} input change on arrival")
        return Held(sent, native, base, seen, elements)

    def observe(self, returned: Any, held: dict[str, Held], earlier: Any = None) -> Outcome:
        with self.unobserved():
            return self._observed(framework_leaves(returned), held, earlier)

    def _observed(self, natives: list[Any], held: dict[str, Held], earlier: Any) -> Outcome:
        results = self._results(natives)
        changed, overrun = [], []
        for name, each in held.items():
            inside, outside = self._writes(each, held)
            if inside:
                changed.append((name, self._tensor_value(each.native)))
            if outside:
                overrun.append(name)
        tensors = {index: x for index, x in enumerate(natives) if self.is_tensor(x)}
        before = [] if earlier is None else list(filter(self.is_tensor, framework_leaves(earlier)))
        aliased = _with_aliases(results, self.aliases(tensors, held, before))
        return Outcome(Status.RETURNED, aliased, tuple(changed), tuple(overrun))

    def aliases(
        self, results: dict[int, Any], held: dict[str, Held], earlier: list[Any]
    ) -> dict[int, str]:
        """Says whose memory each result shares. It may overwrite them, since all are read."""
        owners = [(name, self.memory(each.native)) for name, each in held.items()]
        owners += [(EARLIER_RESULT, self.memory(native)) for native in earlier]
        found = {}
        for index, native in results.items():
            if (span := self.memory(native)) is not None:
                found[index] = storage.first_overlap(span, owners)
                if not found[index]:
                    owners.append((f"out[{index}]", span))
        return found

    def _writes(self, held: Held, all_held: dict[str, Held]) -> tuple[bool, bool]:
        """Says whether the call changed the input, and whether it wrote around its elements."""
        after = self.read(held.base) if self.describe(held.native) == held.seen else None
        if after is None:
            return True, False
        inside = outside = False
        if not storage.same_values(after, held.sent.storage, held.sent.dtype):
            sharing = [all_held[name].sent for name in sharers(held.sent, all_held)]
            inside, outside = storage.writes(held.sent, after, sharing)
        if held.elements is not None and not inside:
            inside = not storage.same_values(self.read(held.native), held.elements, held.sent.dtype)
        return inside, outside

    def _copies(self, returned: Any) -> tuple[Result, ...]:
        with self.unobserved():
            return _all_detached(self._results(framework_leaves(returned)))

    def _results(self, natives: list[Any]) -> tuple[Result, ...]:
        return tuple([self._tensor_value(x) if self.is_tensor(x) else _scalar(x) for x in natives])

    def _tensor_value(self, native: Any) -> TensorValue:
        dtype, shape, _, strides, offset, device, alias = self.describe(native)
        return TensorValue(dtype, shape, self.read(native), strides, offset, device, alias)


def _replaced(args: dict[str, Any], others: dict[int, Any]) -> dict[str, Any]:
    """Returns the arguments, with other tensors in place of those whose ids are the keys."""
    return {
        name: trees.mapped(lambda each: others.get(id(each), each), value)
        for name, value in args.items()
    }


def _of_leaves(function: Function, args: dict[str, Any], inputs: list[Any]) -> Callable[..., Any]:
    """Returns the call as a function of the tensors that take the places of these inputs."""

    def call(*leaves: Any) -> Any:
        return function(_replaced(args, dict(zip(map(id, inputs), leaves, strict=True))))

    return call


def _called_again(function: Function, call: Call, held: dict[str, Held]) -> Function:
    """Returns a function that makes both calls of a program, and returns the results of both."""
    others = {id(held[name].native): held[second_name(name)].native for name in call.again or ()}

    def both(args: dict[str, Any]) -> list[Any]:
        second = _replaced(args, others)
        return framework_leaves([function(args), function(second)])

    return both


def _with_aliases(results: tuple[Result, ...], aliases: dict[int, str]) -> tuple[Result, ...]:
    found: list[Any] = list(results)
    for index, alias in aliases.items():
        dtype, shape, data, strides, offset, device, _ = found[index]  # `_replace` is slow
        found[index] = TensorValue(dtype, shape, data, strides, offset, device, alias)
    return tuple(found)


def _without_views(outcome: Outcome) -> Outcome:
    results = _all_detached(outcome.results)
    if not outcome.changed and all(map(operator.is_, results, outcome.results)):
        return outcome
    changed = tuple((name, _detached(value)) for name, value in outcome.changed)
    return outcome._replace(results=results, changed=changed)


def _detached(value: TensorValue) -> TensorValue:
    """Copies data that is a view of the framework's memory, which a later call could change."""
    return value._replace(data=bytes(value.data)) if isinstance(value.data, memoryview) else value


def _all_detached(results: tuple[Result, ...]) -> tuple[Result, ...]:
    return tuple([_detached(each) if type(each) is TensorValue else each for each in results])


def sharers(tensor: TensorInput, held: dict[str, Held]) -> list[str]:
    """Returns the names of the inputs that view this one's storage, if it is shared."""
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


def _scalar(value: Any) -> Result:
    if value is None:
        return None
    if value is ...:
        return NOT_SHOWN
    if isinstance(value, np.generic):
        value = value.item()
    for plain in (bool, int, float, complex):
        if isinstance(value, plain):
            return plain(value)  # type: ignore[arg-type]
    raise TypeError(f"the operator returned a {type(value).__name__}: no tensor and no number")
