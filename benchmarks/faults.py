"""Systematic faults: ways to get any operator wrong.

A fault takes the real operator, the signature and the arguments by name, and returns a result.
"""

from collections.abc import Callable, Iterator

import torch
from torch.utils._pytree import tree_leaves, tree_map_only

NARROWER = {
    torch.float64: torch.float32,
    torch.float32: torch.float16,
    torch.complex128: torch.complex64,
    torch.int64: torch.int32,
}
Fault = Callable[[Callable, dict], object]


def _changing_inputs(change):
    """Inputs that the call writes to are left as they are, so that its effects stay right."""

    def fault(real, args):
        return real(
            {
                name: value if name in real.written else tree_map_only(torch.Tensor, change, value)
                for name, value in args.items()
            }
        )

    return fault


def _replacing(test, value):
    def change(x):
        if not x.is_floating_point() or x.numel() > 2**22 or not test(x).any():
            return x
        return x.masked_fill(test(x), value(x) if callable(value) else value)

    return _changing_inputs(change)


def _narrower(wide):
    """Inputs are rounded to the narrower type; the result keeps its dtype."""

    def change(x):
        return x.to(NARROWER[wide]).to(wide) if x.dtype == wide and x.numel() < 2**22 else x

    def fault(real, args):
        result = real(args)
        if any(map(_is_view, tree_leaves(result))) and not real.written:
            return result
        return tree_map_only(torch.Tensor, lambda x: x.copy_(change(x)), result)

    return fault if wide.is_floating_point or wide.is_complex else _changing_inputs(change)


def _is_view(x):
    return isinstance(x, torch.Tensor) and x._is_view()


def _restrided(strides=None, offset=None):
    def change(x):
        new = x.stride() if strides is None else strides(x)
        reach = sum((size - 1) * step for size, step in zip(x.shape, new, strict=True))
        start = x.storage_offset() if offset is None else offset
        fits = (start + reach + 1) * x.element_size() <= x.untyped_storage().nbytes()
        return x.as_strided(x.shape, new, start) if fits else x

    return _changing_inputs(change)


def _changing_results(change):
    def fault(real, args):
        return tree_map_only(torch.Tensor, change, real(args))

    return fault


def _zero_from(start):
    """A loop that stops early: at the last whole vector, or where a narrow index wraps."""

    def change(x):
        if x.is_contiguous() and not x._is_view() and start(x.numel()) > 0:
            x.view(-1)[start(x.numel()) :] = 0
        return x

    return _changing_results(change)


def _skip_checks(real, args):
    try:
        return real(args)
    except (RuntimeError, IndexError, ValueError, TypeError):
        return torch.zeros(1)


def _refusing(test):
    def fault(real, args):
        if any(isinstance(x, torch.Tensor) and test(x) for x in tree_leaves(args)):
            raise RuntimeError("not supported")
        return real(args)

    return fault


def _negative_dim_is_last(real, args):
    def change(value):
        return -1 if type(value) is int and value < 0 else value

    return real({k: change(v) if k.startswith("dim") else v for k, v in args.items()})


def _ignoring(name):
    return lambda real, args: real({key: value for key, value in args.items() if key != name})


def _stuck(name, value):
    return lambda real, args: real(args | {name: value} if name in args else args)


_ON_INPUTS = {
    "NaN is read as 0": _replacing(torch.isnan, 0),
    "infinity is read as the largest number": _replacing(
        torch.isposinf, lambda x: torch.finfo(x.dtype).max
    ),
    "-0.0 is read as 0.0": _replacing(lambda x: (x == 0) & x.signbit(), 0),
    "subnormals are flushed": _replacing(
        lambda x: (x != 0) & (x.abs() < torch.finfo(x.dtype).tiny), 0
    ),
    "int64 is read as int32": _narrower(torch.int64),
    "strides are ignored": _restrided(lambda x: torch.empty(x.shape, device="meta").stride()),
    "the offset is ignored": _restrided(offset=0),
    "empty inputs are refused": _refusing(lambda x: x.numel() == 0),
    "0-d inputs are refused": _refusing(lambda x: x.dim() == 0),
    "rank 5 is refused": _refusing(lambda x: x.dim() >= 5),
}
_ON_RESULTS = {
    "float64 is computed in float32": _narrower(torch.float64),
    "float32 is computed in float16": _narrower(torch.float32),
    "the tail after the last vector is not written": _zero_from(lambda n: n - n % 16),
    "an 8-bit index": _zero_from(lambda _: 256),
    "results are copied": _changing_results(lambda x: x.clone() if x._is_view() else x),
}


def faults_for(signatures) -> Iterator[tuple[str, Fault]]:
    """Those that can apply to an operator with these signatures."""
    parameters = {p.name: p for signature in signatures for p in signature.parameters}
    yield "checks are skipped", _skip_checks
    if any(p.type == "Tensor" and p.name != "out" for p in parameters.values()):
        yield from _ON_INPUTS.items()
    if any("Tensor" in signature.returns for signature in signatures):
        views = any("Tensor(a)" in signature.returns for signature in signatures)
        yield from (item for item in _ON_RESULTS.items() if views == ("copied" in item[0]))
    if any(name.startswith("dim") and not p.is_list for name, p in parameters.items()):
        yield "a negative dim means the last", _negative_dim_is_last
    for name, parameter in parameters.items():
        if name in ("layout", "pin_memory"):
            continue  # torch on a CPU has one value for each
        if not parameter.required:
            yield f"{name} is ignored", _ignoring(name)
        elif parameter.type == "bool" and not parameter.is_list:
            yield f"{name} is always true", _stuck(name, True)
            yield f"{name} is always false", _stuck(name, False)
