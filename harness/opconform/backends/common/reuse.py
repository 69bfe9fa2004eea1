"""Catches a result that lies in a buffer which a later call uses again.

Memory that is freed together with the result is no such buffer, and that settles nearly every case
without another call. Otherwise the call is made again: one result is kept while later calls run.
"""

import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any, Protocol

import numpy as np

from opconform.backends.common.base import Progress, Unsupported
from opconform.backends.common.errors import CallError, ReadError
from opconform.backends.common.storage import Data, Span, first_overlap
from opconform.core import dtypes
from opconform.core.call import Call, TensorInput
from opconform.core.outcome import EARLIER_RESULT, Result, TensorValue
from opconform.core.trees import framework_leaves

# A weak reference to what owns a tensor's memory.
OwnerRef = Callable[[], object]
# Makes new inputs for a call, and returns what makes the call with them.
Prepare = Callable[[Call], Callable[[], Any]]

_MOST_BYTES = 2**26  # of the inputs and results of a case that is checked
# With the two calls before them, these make 7 and 11 calls for a case. Both are prime, so a fault
# that comes with every second or third call still meets the call that is judged.
_USUAL_CALLS, MOST_CALLS = 5, 9
_SMALL_BYTES = 2**18


class Observer(Protocol):
    """Holds what the search needs of a backend."""

    progress: Progress

    def is_tensor(self, value: Any) -> bool: ...
    def read(self, native: Any) -> Data | None: ...
    def memory(self, native: Any) -> Span | None: ...
    def unobserved(self) -> AbstractContextManager[object]: ...


def total_bytes(call: Call, results: Iterable[Result]) -> int:
    made = sum([len(each.data or b"") for each in results if type(each) is TensorValue])
    return made + sum([len(tensor.storage) for _, tensor in call.tensors()])


def is_checked(call: Call, results: Iterable[Result]) -> bool:
    """Says whether the call allocates its results, and is small enough to be made again.

    A program is not checked in this way, since its own second call shows a buffer that is reused.
    """
    allocates = not (call.signature.in_place or call.signature.outs or call.body)
    return allocates and total_bytes(call, results) <= _MOST_BYTES


def reused_results(
    backend: Observer,
    prepare: Prepare,
    call: Call,
    suspects: Mapping[int, OwnerRef | None],
    size: int,
) -> set[int]:
    """Returns those of the suspected results that later calls overwrite, or hand out again."""
    calls = _later_calls(size, known_to_be_kept=any(suspects.values()))
    backend.progress.pulse()
    make_call = prepare(call)  # observing may have overwritten the inputs
    # With the same number of calls for every case, a periodic fault could miss each judged one.
    if zlib.crc32(repr([each.shape for _, each in call.tensors()]).encode()) % 3 == 0:
        make_call()
    kept = {i: x for i, x in enumerate(framework_leaves(make_call())) if i in suspects}
    with backend.unobserved():
        before = {index: bytes(backend.read(x) or b"") for index, x in kept.items()}
        spans = {index: backend.memory(x) for index, x in kept.items()}
    reused: set[int] = set()
    # Where the memory does not show, only another result can give the buffer away. That call
    # is no case, so it may be refused, provided that it always is.
    is_blind = None in spans.values()
    later, refusals = [], []
    with suppress(Unsupported, ReadError) if is_blind else nullcontext():
        if is_blind:
            make_call = prepare(with_other_values(call))
        for _ in range(calls):
            backend.progress.pulse()
            try:
                later = list(filter(backend.is_tensor, framework_leaves(make_call())))
            except CallError as refusal:
                refusals.append(refusal)
            with backend.unobserved():
                others = [(EARLIER_RESULT, backend.memory(x)) for x in later]
            reused |= {i for i, span in spans.items() if span and first_overlap(span, others)}
        with backend.unobserved():
            for native in later:  # a framework that computes late does so now
                backend.read(native)
    if refusals and (len(refusals) < calls or not is_blind):  # the same call has also worked
        raise refusals[0]
    with backend.unobserved():
        return reused | {i for i, x in kept.items() if bytes(backend.read(x) or b"") != before[i]}


def _later_calls(size: int, known_to_be_kept: bool) -> int:
    """Returns the longest ring of buffers to look for, in a case of `size` bytes."""
    if known_to_be_kept:
        return MOST_CALLS
    return _USUAL_CALLS if size <= _SMALL_BYTES else 1


def with_other_values(call: Call) -> Call:
    """Returns a call with the same shapes and most likely another result, which is still valid.

    Numbers are halved, which keeps them in most domains. Integers next to floats may be indices,
    and stay as they are.
    """
    tensors = [tensor for _, tensor in call.tensors()]
    has_inexact = any(dtypes.is_inexact(tensor.dtype) for tensor in tensors)

    def changed(tensor: TensorInput) -> TensorInput:
        is_inexact = dtypes.is_inexact(tensor.dtype)
        if has_inexact and not is_inexact:
            return tensor._replace(shared="")
        values = np.array(_halved(dtypes.widen(tensor.storage, tensor.dtype)))
        # Halving alone would leave a comparison or an argmax as it was.
        if is_inexact or tensor is tensors[0]:
            elements = tensor.view(values)
            elements[...] = np.flip(elements)
        storage = values.astype(dtypes.numpy_dtype(tensor.dtype)).tobytes()
        return tensor._replace(storage=storage, shared="")

    scalars = {
        name: _halved(np.array(value)).item()
        for name, value in call.args.items()
        if call.signature.by_name[name].type == "Scalar" and type(value) in (int, float)
    }
    return call._replace(args=call.args | scalars).with_tensors(changed)


def _halved(values: Any) -> Any:
    if values.dtype.kind == "b":
        return np.zeros_like(values)
    if values.dtype.kind in "iu":  # no divisor becomes 0, and -1 or -100 may be a code
        return values - np.maximum(values, 0) // 2
    return values / 2
