"""Traces a call with symbolic sizes. Reproducers hold a copy of this file, so it stands alone."""

import contextlib
import functools
from typing import Any

import sympy
import torch
from torch._dispatch.python import enable_python_dispatcher
from torch._dynamo.source import LocalSource
from torch._subclasses import FakeTensorMode
from torch.fx.experimental import symbolic_shapes as shapes
from torch.fx.experimental.proxy_tensor import make_fx
from torch.utils._python_dispatch import _disable_current_modes
from torch.utils._pytree import tree_leaves

# Sizes close to the real ones pass the most guards. Doubled ones keep sums of sizes valid.
GROWTHS = (lambda n: n + (n > 1), lambda n: n + n * (n > 1), lambda n: n)


def run(function: Any, *inputs: Any, guarded: bool = True) -> Any:
    """Evaluates a trace made at other sizes, or at these sizes if the guards demand that.

    A tensor that is returned has `.traced`: a meta tensor that is what the trace says it is.
    """
    with unobserved():
        layouts = [x if type(x) is int else (x.dtype, *layout(x)) for x in inputs]
        actual = numbers(inputs)
    for grow in GROWTHS:
        try:
            graph, results, symbols, guards = trace(function, grow, *layouts)
        except Exception:
            if grow is GROWTHS[-1]:
                raise
            continue  # the call need not be valid at other sizes
        pairs = list(zip(symbols, map(sympy.Integer, actual), strict=True))
        known = {symbol: number for symbol, number in pairs if symbol.is_Symbol}
        fits = all(symbol.xreplace(known) == number for symbol, number in pairs)
        if fits and not (guarded and any(g.xreplace(known) is not sympy.true for g in guards)):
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
def trace(function: Any, grow: Any, *layouts: Any) -> Any:
    env, free = shapes.ShapeEnv(), shapes.DimDynamic.DYNAMIC
    mode = FakeTensorMode(shape_env=env, allow_non_fake_inputs=True)
    mode.cache_enabled = False  # filling it takes longer than the trace
    fakes: list[Any] = []
    results: list[Any] = []
    with unobserved():
        for each in layouts:
            source = LocalSource(f"input{len(fakes)}")
            if type(each) is int:
                symbol = env.create_symbol(grow(each), source, free)
                fakes.append(env.create_symintnode(symbol, hint=grow(each), source=source))
            else:
                example = grown(grow, *each)
                context = shapes.StatelessSymbolicContext([free] * example.dim())
                fakes.append(mode.from_tensor(example, source=source, symbolic_context=context))
        symbols = [expression(number) for number in numbers(fakes)]

    def recorded(*args: Any) -> Any:
        results.extend(tree_leaves(returned := function(*args)))
        return returned

    with mode, enable_python_dispatcher():  # as in make_fx's own symbolic mode
        graph = make_fx(recorded)(*fakes)
    return graph, results, symbols, [guard.expr for guard in env.guards]


def layout(tensor: Any) -> Any:
    return tuple(tensor.shape), tensor.stride(), tensor.storage_offset()


def numbers(inputs: Any) -> Any:
    return tree_leaves([layout(x) if isinstance(x, torch.Tensor) else x for x in inputs])


def expression(number: Any) -> Any:
    return number.node.expr if isinstance(number, torch.SymInt) else sympy.Integer(number)


def grown(grow: Any, dtype: Any, shape: Any, strides: Any, offset: int) -> Any:
    """A tensor with other sizes, whose dims lie in the same order with gaps where it has gaps."""
    wider, span, new_span = list(strides), 1, 1
    for dim in sorted(range(len(shape)), key=lambda dim: (strides[dim], shape[dim])):
        if stride := strides[dim]:
            wider[dim] = new_span + grow(stride - span + 1) - 1 if stride >= span else stride
            span, new_span = stride * (shape[dim] or 1), wider[dim] * (grow(shape[dim]) or 1)
    # Nothing of a 0-d tensor is symbolic, not even its offset.
    return meta(dtype, [*map(grow, shape)], wider, grow(offset) if shape else offset, "cpu")


def meta(dtype: Any, shape: Any, strides: Any, offset: int, device: str = "meta") -> Any:
    tensor = torch.empty(0, dtype=dtype, device=device)
    return tensor.set_(tensor.untyped_storage(), offset, shape, strides)


@contextlib.contextmanager
def unobserved() -> Any:
    """A mode under test acts once, on the traced call."""
    with torch._C.DisableTorchFunction(), _disable_current_modes():
        yield
