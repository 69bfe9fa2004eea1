"""Plants bugs from public trackers in torch's operators, and has the helpers that they share.

A bug is a function of a call's arguments `a` and of torch's first result `y`. It returns the wrong
result if the report's condition holds, and else None. Where a report gives the condition but not
the wrong values, `spoil` makes some up. The other modules of this folder hold the bugs.
"""

import importlib
import math
import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch
from torch import float32, int8, where
from torch.utils._pytree import tree_leaves, tree_map_only


@dataclass(frozen=True)
class Bug:
    wrong: Callable
    report: str
    witness: partial  # a call that shows the bug
    ops: tuple[str, ...]
    gradient: bool
    retypes: bool  # the result's shape or dtype is wrong

    @property
    def module(self):
        return self.wrong.__module__.rpartition(".")[2]


BUGS = {}
MODULES = sorted({path.stem for path in Path(__file__).parent.glob("*.py")} - {"planting"})


def all_bugs():
    """Returns the bugs of every module, by name."""
    for module in MODULES:
        importlib.import_module(f"{__package__}.{module}")
    return BUGS


def call(name, *args, **keywords):
    namespace, _, op = name.rpartition("::")
    op, _, overload = op.partition(".")
    packet = getattr(getattr(torch.ops, namespace or "aten"), op)
    return getattr(packet, overload or "default")(*args, **keywords)


def shown_by(*args, **keywords):
    return lambda wrong: (wrong, partial(call, *args, **keywords))


def reported(report, also="", gradient=False, retypes=False):
    """Lists a bug of the witness's operator, and of those in `also`, which share its kernel."""

    def add(shown):
        wrong, witness = shown
        ops = (witness.args[0].partition(".")[0], *also.split())
        if wrong.__name__ in BUGS:
            raise ValueError(f"two bugs are named {wrong.__name__}")
        BUGS[wrong.__name__] = Bug(wrong, report, witness, ops, gradient, retypes)

    return add


class Arguments:
    """Holds a call's arguments by name. One that the overload lacks is None."""

    def __init__(self, func, args, keywords):
        parameters = func._schema.arguments
        self._func, self._given = func, dict(zip([p.name for p in parameters], args, strict=False))
        self._given |= keywords
        self._defaults = {p.name: p.default_value for p in parameters}
        self._written = {p.name for p in parameters if p.is_write}

    def __getattr__(self, name):
        return self._given.get(name, self._defaults.get(name))

    def again(self, /, **changes):
        """Returns the first result of the call with changed arguments. It writes to no input."""
        # Batch norm writes to its running statistics, though not every schema says so.
        names = self._written | (self._given.keys() & {"running_mean", "running_var"})
        copies = tree_map_only(torch.Tensor, torch.clone, {n: getattr(self, n) for n in names})
        return tree_leaves(self._func(**self._given | copies | changes))[0]


class Planted(torch.overrides.TorchFunctionMode):
    def __init__(self, names):
        super().__init__()
        bugs = all_bugs()
        self.bugs = {op: bugs[name] for name in names for op in bugs[name].ops}

    def __torch_function__(self, func, types, args=(), kwargs=None):
        name = func._schema.name if isinstance(func, torch._ops.OpOverload) else ""
        bug = self.bugs.get(name.removeprefix("aten::").removesuffix("_"))
        wrong = wrong_result(bug, Arguments(func, args, kwargs or {})) if bug else None
        right = func(*args, **kwargs or {})
        if wrong is None:
            return right
        if bug.gradient or bug.retypes:
            return (wrong, *right[1:]) if isinstance(right, tuple) else wrong
        tree_leaves(right)[0].copy_(wrong)  # so strides and aliasing stay right
        return right


def wrong_result(bug, a):
    y = a.again()
    if not isinstance(y, torch.Tensor) or y.is_meta or not y.numel():
        return None
    if y.requires_grad != bug.gradient or (bug.retypes and a._written):
        return None
    try:
        wrong = bug.wrong(a, y)
        return wrong if wrong is None or bug.retypes else wrong.reshape(y.shape)
    except Exception as error:  # a run would take this for a refusal, and so for a catch
        with Path(os.environ["MISTAKES"]).open("a") as file:
            file.write(f"{bug.wrong.__name__}: {error!r}\n")
        return None


def ramp(*shape, dtype=float32):
    return torch.arange(1, math.prod(shape) + 1).reshape(shape).to(dtype)


def leaf(values):
    return torch.as_tensor(values).requires_grad_()


def spoil(y, mask=True):
    return where(torch.as_tensor(mask), where(y == 0, 1, 0).to(y.dtype), y)


def last_of(y):
    return torch.arange(y.numel()).reshape(y.shape) == y.numel() - 1


def backward(x, change):
    """Returns a view of x whose gradient passes through `change`."""
    view = x.view_as(x)
    if view.requires_grad:
        view.register_hook(lambda grad: None if grad is None else change(grad).to(grad.dtype))
    return view


class WithGradient(torch.autograd.Function):
    @staticmethod
    def forward(context, y, x, rule):
        context.rule, context.shape, context.dtype = rule, x.shape, x.dtype
        return y.clone()

    @staticmethod
    def backward(context, grad):
        return grad, context.rule(grad).sum_to_size(context.shape).to(context.dtype), None


def with_gradient(y, x, rule=lambda grad: grad):
    """Returns y, and adds to the gradient of x what `rule` makes of the cotangent."""
    return WithGradient.apply(y, x, rule)


def memory(x, places):
    """Reads storage from the first element of x on. Places past its end hold the last element."""
    size = x.untyped_storage().nbytes() // x.element_size() - x.storage_offset()
    return x.as_strided([size], [1])[places.clamp(max=size - 1)]


def as_if_contiguous(x):
    return memory(x, torch.arange(x.numel())).reshape(x.shape)


def is_channels_last(x):
    return x.is_contiguous(memory_format=torch.channels_last) and not x.is_contiguous()


def per_dim(values, count):
    return list(values) * (count // len(values))


QUANTIZE = "quantized_decomposed::quantize_per_channel"
DEQUANTIZE = "quantized_decomposed::dequantize_per_channel"
INT8 = (-128, 127, int8)
IMAGE = ramp(1, 2, 3, 3)
CHANNELS_LAST = IMAGE.contiguous(memory_format=torch.channels_last)
