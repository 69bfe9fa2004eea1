"""Traces a call with symbolic sizes. Reproducers hold a copy of this file, so it stands alone."""

import contextlib
import functools
from typing import Any

import sympy
import torch
from torch._dynamo.source import LocalSource
from torch._subclasses import FakeTensorMode
from torch.fx.experimental import symbolic_shapes as shapes
from torch.fx.experimental.proxy_tensor import make_fx
from torch.utils._python_dispatch import _disable_current_modes
from torch.utils._pytree import tree_leaves


def run(function: Any, *inputs: Any, guarded: bool = True) -> Any:
    """Evaluates a trace made at twice the sizes, or at these sizes if its guards demand that.

    A tensor that is returned has `.traced`: a meta tensor that is what the trace says it is.
    """
    with unobserved():
        layouts = [x if type(x) is int else (x.dtype, *layout(x)) for x in inputs]
        actual = numbers(inputs)
    for factor in (2, 1):
        try:
            graph, results, symbols, guards = trace(function, factor, *layouts)
        except Exception:
            if factor == 1:
                raise
            continue  # the call need not be valid at other sizes
        pairs = list(zip(symbols, map(sympy.Integer, actual), strict=True))
        known = {symbol: number for symbol, number in pairs if symbol.is_Symbol}
        if all(symbol.xreplace(known) == number for symbol, number in pairs):
            if not guarded or all(guard.xreplace(known) is sympy.true for guard in guards):
                break

    def value(symbolic: Any, real: int) -> int:
        size = expression(symbolic).xreplace(known)
        return real if size.free_symbols else int(size)  # a free symbol depends on the data

    with unobserved():
        returned = graph(*inputs)
        for real, fake in zip(tree_leaves(returned), results, strict=True):
            if isinstance(fake, torch.Tensor):
                shape = [*map(value, fake.shape, (*real.shape, *[0] * fake.dim()))]
                strides = [*map(value, fake.stride(), (*real.stride(), *[0] * fake.dim()))]
                offset = value(fake.storage_offset(), real.storage_offset())
                real.traced = meta(fake.dtype, shape, strides, offset)
    return returned


@functools.lru_cache(maxsize=256)
def trace(function: Any, factor: int, *layouts: Any) -> Any:
    env, free = shapes.ShapeEnv(), shapes.DimDynamic.DYNAMIC
    mode = FakeTensorMode(shape_env=env, allow_non_fake_inputs=True)
    mode.cache_enabled = False  # filling it takes longer than the trace
    fakes: list[Any] = []
    results: list[Any] = []
    with unobserved():
        for each in layouts:
            source = LocalSource(f"input{len(fakes)}")
            if type(each) is int:
                symbol = env.create_symbol(each * factor, source, free)
                fakes.append(env.create_symintnode(symbol, hint=each * factor, source=source))
            else:
                example = scaled(factor, *each)
                context = shapes.StatelessSymbolicContext([free] * example.dim())
                fakes.append(mode.from_tensor(example, source=source, symbolic_context=context))
        symbols = [expression(number) for number in numbers(fakes)]

    def recorded(*args: Any) -> Any:
        results.extend(tree_leaves(returned := function(*args)))
        return returned

    with mode:
        graph = make_fx(recorded)(*fakes)
    return graph, results, symbols, [guard.expr for guard in env.guards]


def layout(tensor: Any) -> Any:
    return tuple(tensor.shape), tensor.stride(), tensor.storage_offset()


def numbers(inputs: Any) -> Any:
    return tree_leaves([layout(x) if isinstance(x, torch.Tensor) else x for x in inputs])


def expression(number: Any) -> Any:
    return number.node.expr if isinstance(number, torch.SymInt) else sympy.Integer(number)


def scaled(factor: int, dtype: Any, shape: Any, strides: Any, offset: int) -> Any:
    """A tensor of the same layout, in which each size, stride and offset above 1 has grown."""
    shape, strides = list(shape), list(strides)
    growth = 1 if 1 in strides else factor
    for dim in sorted(range(len(shape)), key=lambda dim: (strides[dim], shape[dim])):
        strides[dim] *= growth
        growth *= factor if shape[dim] > 1 and strides[dim] else 1
        shape[dim] *= factor if shape[dim] > 1 else 1
    offset *= factor if offset > 1 and shape else 1  # nothing of a 0-d tensor is symbolic
    return meta(dtype, shape, strides, offset, "cpu")


def meta(dtype: Any, shape: Any, strides: Any, offset: int, device: str = "meta") -> Any:
    tensor = torch.empty(0, dtype=dtype, device=device)
    return tensor.set_(tensor.untyped_storage(), offset, shape, strides)


@contextlib.contextmanager
def unobserved() -> Any:
    """A mode under test acts once, on the traced call."""
    with torch._C.DisableTorchFunction(), _disable_current_modes():
        yield
