"""Systematic faults: ways to get any operator wrong."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch.utils._pytree import tree_leaves, tree_map_only

from opconform.core.call import Call
from opconform.core.outcome import Outcome, Status

SMALLEST_NORMAL = {
    name: torch.finfo(getattr(torch, name)).tiny
    for name in ("float16", "bfloat16", "float32", "float64", "complex64", "complex128")
}


class Refusal(Exception):
    """Raised on purpose, by a fault or by torch. Any other exception is an accident."""


class Fault(NamedTuple):
    run: Callable[[Callable, dict], object]  # of the real operator and the arguments by name
    # Of a call and torch's outcome. It only saves time, by skipping cases that cannot catch it.
    may_act: Callable[[Call, Outcome], bool] = lambda _call, _expected: True


def _with_input(test):
    return lambda call, _: any(test(tensor) for _, tensor in call.tensors())


def _counts(outcome):
    return [math.prod(result.shape) for result in outcome.results if hasattr(result, "shape")]


def _changing_inputs(change):
    """Inputs that the call writes to are left as they are, so that its effects stay right."""

    def run(real, args):
        return real(
            {
                name: value if name in real.written else tree_map_only(torch.Tensor, change, value)
                for name, value in args.items()
            }
        )

    return run


def _changing_values(change):
    """The whole storage is changed, so that a new layout does not give the fault away."""

    def keep_layout(x):
        storage = x.new_empty(0).set_(x.untyped_storage())
        return change(storage).as_strided(x.shape, x.stride(), x.storage_offset())

    return _changing_inputs(keep_layout)


def _replacing(test, value=lambda _: 0):
    """`test` takes real values as a NumPy array, and the smallest normal number of their dtype."""

    def holds(tensor):
        tiny = SMALLEST_NORMAL.get(tensor.dtype)
        return tiny and test(np.ravel(tensor.values()).view(np.float64), tiny).any()

    def change(x):
        if x.is_complex():
            return torch.view_as_complex(change(torch.view_as_real(x)))
        if not x.is_floating_point():
            return x
        limits = torch.finfo(x.dtype)
        return x.masked_fill(torch.from_numpy(test(x.double().numpy(), limits.tiny)), value(limits))

    return Fault(_changing_values(change), _with_input(holds))


def _rounding(wide, narrow):
    def change(x):
        if x.is_complex():
            return torch.view_as_complex(change(torch.view_as_real(x.resolve_conj())))
        return x.to(narrow).to(wide) if x.dtype == wide else x

    return change


def _has_parts_of(tensor, dtype):
    return hasattr(tensor, "dtype") and getattr(torch, tensor.dtype).to_real() == dtype


def _read_as(wide, narrow):
    holds = _with_input(lambda tensor: _has_parts_of(tensor, wide))
    return Fault(_changing_values(_rounding(wide, narrow)), holds)


def _restrided(may_act, strides=torch.Tensor.stride, offset=torch.Tensor.storage_offset):
    def change(x):
        reach = sum((size - 1) * step for size, step in zip(x.shape, strides(x), strict=True))
        fits = (offset(x) + reach + 1) * x.element_size() <= x.untyped_storage().nbytes()
        return x.as_strided(x.shape, strides(x), offset(x)) if fits else x

    return Fault(_changing_inputs(change), _with_input(may_act))


def _refusing(test):
    def run(real, args):
        if any(isinstance(x, torch.Tensor) and test(x.shape) for x in tree_leaves(args)):
            raise Refusal("not supported")
        return real(args)

    return Fault(run, _with_input(lambda tensor: test(tensor.shape)))


def _changing_results(change, views=False):
    """Either the results that view an input which the call only reads, or all the others."""

    def run(real, args):
        read = tree_leaves([value for name, value in args.items() if name not in real.written])
        storages = [x.untyped_storage() for x in read if isinstance(x, torch.Tensor)]

        def choose(x):
            return change(x) if views == any(x.untyped_storage() is s for s in storages) else x

        return tree_map_only(torch.Tensor, choose, real(args))

    return run


def _computed_in(wide, narrow):
    """Only the result is rounded: that is the least that a narrower type costs."""
    change = _rounding(wide, narrow)
    return Fault(
        _changing_results(lambda x: x.copy_(change(x)) if x.numel() < 2**22 else x),
        lambda _, expected: any(_has_parts_of(result, wide) for result in expected.results),
    )


def _zero_from(start):
    """A loop that stops early: at the last whole vector, or where a narrow index wraps."""

    def change(x):
        dense = x.mT if x.dim() > 1 and not x.is_contiguous() else x  # LAPACK's are column-major
        if dense.is_contiguous() and 0 < start(x.numel()) < x.numel() < 2**22:
            dense.view(-1)[start(x.numel()) :] = 0
        return x

    def may_act(_, expected):
        return any(0 < start(count) < count for count in _counts(expected))

    return Fault(_changing_results(change), may_act)


def _skip_checks(real, args):
    try:
        return real(args)
    except Refusal:
        return torch.zeros(1)


def _negative_dim_is_last(real, args):
    def change(value):
        return -1 if type(value) is int and value < 0 else value

    return real({k: change(v) if k.startswith("dim") else v for k, v in args.items()})


def _ignoring(name):
    def run(real, args):
        return real({key: value for key, value in args.items() if key != name})

    def may_act(call, expected):
        # Without its `device`, a huge meta tensor would be allocated.
        return name in call.args and all(count < 2**24 for count in _counts(expected))

    return Fault(run, may_act)


def _stuck(name, value):
    def may_act(call, _):
        # Batch normalisation without statistics segfaults unless it is training, and a sparse
        # result cannot be read.
        is_safe = call.signature.overload != "no_stats" and name != "sparse"
        return call.args.get(name, value) != value and is_safe

    return Fault(lambda real, args: real(args | {name: value}), may_act)


_ON_VALUES = {
    "NaN is read as 0": _replacing(lambda x, _: np.isnan(x)),
    "infinity is read as the largest number": _replacing(
        lambda x, _: np.isposinf(x), lambda limits: limits.max
    ),
    "-0.0 is read as 0.0": _replacing(lambda x, _: (x == 0) & np.signbit(x)),
    "subnormals are flushed": _replacing(lambda x, tiny: (x != 0) & (abs(x) < tiny)),
    "int64 is read as int32": _read_as(torch.int64, torch.int32),
    "float64 is read as float32": _read_as(torch.float64, torch.float32),
}
_ON_LAYOUTS = {
    "strides are ignored": _restrided(
        lambda tensor: not tensor.is_plain,
        strides=lambda x: torch.empty(x.shape, device="meta").stride(),
    ),
    "the offset is ignored": _restrided(lambda tensor: tensor.offset, offset=lambda _: 0),
    "empty inputs are refused": _refusing(lambda shape: 0 in shape),
    "0-d inputs are refused": _refusing(lambda shape: len(shape) == 0),
    "rank 5 is refused": _refusing(lambda shape: len(shape) >= 5),
}
_ON_RESULTS = {
    "float64 is computed in float32": _computed_in(torch.float64, torch.float32),
    "float32 is computed in float16": _computed_in(torch.float32, torch.float16),
    "the tail after the last vector is not written": _zero_from(lambda n: n - n % 16),
    "an 8-bit index": _zero_from(lambda _: 256),
}


def faults_for(signatures) -> Iterator[tuple[str, Fault]]:
    """Those that can apply to an operator with these signatures."""
    parameters = {p.name: p for signature in signatures for p in signature.parameters}
    views = any("Tensor(a)" in signature.returns for signature in signatures)
    yield "checks are skipped", Fault(_skip_checks, lambda _, seen: seen.status is Status.RAISED)
    if any(p.type == "Tensor" and not p.written for s in signatures for p in s.parameters):
        yield from _ON_LAYOUTS.items()
        # A view reads no values. A changed copy would be caught as a copy, which proves nothing.
        yield from () if views else _ON_VALUES.items()
    if views:
        yield "results are copied", Fault(_changing_results(torch.clone, views=True))
    elif any("Tensor" in signature.returns for signature in signatures):
        yield from _ON_RESULTS.items()
    if any(name.startswith("dim") and not p.is_list for name, p in parameters.items()):
        yield "a negative dim means the last", Fault(_negative_dim_is_last)
    for name, parameter in parameters.items():
        if name in ("layout", "pin_memory"):
            continue  # torch on a CPU has one value for each
        if not parameter.required:
            yield f"{name} is ignored", _ignoring(name)
        elif parameter.type == "bool" and not parameter.is_list:
            yield f"{name} is always true", _stuck(name, True)
            yield f"{name} is always false", _stuck(name, False)
