"""Chooses the `out` tensors of a call that brings none, since the kernels allocate nothing.

A kernel must never be blamed, or credited with a refusal, for our choice. So an `out` has the
reference's dtype and shape where there is one, and any other shape that the kernel asks for.
"""

import math
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import torch

from opconform.backends.common.base import Unsupported
from opconform.backends.common.direct import Function
from opconform.backends.executorch.kernels import Kernel
from opconform.core import trees
from opconform.core.call import Call, Hint, SameAs, Shape, TensorInput
from opconform.core.signature import Parameter

DIED = "died"  # in place of a reason
_MAX_TRIES = 24
_ASKS_RANK = re.compile(r"change the tensor rank .* old=(\d+), new=(\d+)")
_ASKS_SHAPE = re.compile(r"Expected shape \(([\d, ]*)\), but received \(([\d, ]*)\)")
_UNDEFINED = Hint("bool", ())  # also the hint for a result that is None


class Out(NamedTuple):
    dtype: str
    shape: Shape
    channels_last: bool = False  # asked for; only some shapes can have it

    @property
    def is_channels_last(self) -> bool:
        return self.channels_last and len(self.shape) == 4 and 0 not in self.shape


Outs = tuple[Out, ...]


class Spelling(NamedTuple):
    """Holds one instruction that a program might have for a call."""

    kernel: Kernel
    outs: Outs  # none if the case brings its own
    bounded: bool = False  # the kernel has to resize them

    @property
    def name(self) -> str:
        name = self.kernel.registered_name
        return f"{name} with a bounded out" if self.bounded else name

    @property
    def out_names(self) -> list[str]:
        return [f"result_{index}" for index in range(len(self.outs))]

    def arguments(
        self, call: Call, write: Callable[[Parameter, Any], str], list_form: str
    ) -> dict[str, str]:
        """Returns the source of each argument. `list_form` formats a list of our outs."""
        signature, ours, args = self.kernel.signature, self.out_names, {}
        for parameter in signature.parameters:
            name = parameter.name
            if parameter in signature.outs and name not in call.args:
                args[name] = list_form.format(", ".join(ours)) if parameter.is_list else ours.pop(0)
            else:
                args[name] = write(parameter, call.args.get(name, parameter.default))
        return args


def guesses(call: Call, count: int | None, function: Callable[[], Function]) -> list[Outs]:
    """Returns the outs to try, best first. `count` is None where the kernel takes a list."""
    if not returns_tensors(call):
        # A kernel returns no number: it writes it to a tensor of one element.
        dtype = {"bool": "bool", "int": "int64"}.get(call.signature.returns, "float64")
        return [(Out(dtype, (1,)),)]
    strided = any(not tensor.is_plain for _, tensor in call.tensors())
    strided |= call.args.get("memory_format") == "channels_last"
    may_be_undefined = count != 1 and _UNDEFINED in (call.hints or ())
    if call.hints is not None and not strided and not may_be_undefined:
        return [tuple(Out(hint.dtype, hint.shape) for hint in call.hints)]
    exported = _as_exported(call, function)
    if call.hints is None:
        return list(_plausible(call, count, strided)) if exported is None else [exported]
    if exported is None or len(exported) != len(call.hints):
        raise Unsupported("torch cannot tell which layout an exported program would give `out`")
    pairs = zip(call.hints, exported, strict=True)
    return [tuple(Out(hint.dtype, hint.shape, out.channels_last) for hint, out in pairs)]


def settle(firsts: list[Outs], refusal: Callable[[Outs], str | None]) -> Outs:
    """Returns the outs that the kernel accepts, or the first if it objects to every dtype.

    `refusal` tries some, and gives the kernel's reason, or None if it accepts the call.
    """
    doubtful = []
    for first in firsts:
        tries = [first]
        for outs in tries:
            reason = refusal(outs)
            wanted = list(_asked_for(outs, reason or ""))
            if wanted:
                tries += [each for each in wanted if each not in tries][: _MAX_TRIES - len(tries)]
            elif reason is None or not (reason == DIED or "type" in reason.lower()):
                return outs
            else:
                doubtful.append(outs)
                break
    if not doubtful:
        raise Unsupported("no `out` was found whose shape suits the kernel")
    return doubtful[0]


def enlarged(outs: Outs) -> Outs:
    """Returns the outs as a program with dynamic shapes holds them, with room to spare."""
    return tuple(out._replace(shape=tuple(size + 1 for size in out.shape)) for out in outs)


def returns_tensors(call: Call) -> bool:
    return "Tensor" in call.signature.returns


def own_outs(call: Call) -> list[str]:
    """Returns the names of the inputs that the case itself passes as outs."""
    return [
        item.name if isinstance(item, SameAs) else name
        for parameter in call.signature.outs
        for name, item in trees.named_leaves(parameter.name, call.args[parameter.name])
    ]


def own_outs_need_resizing(call: Call) -> bool:
    """Says whether torch resizes an out. Raises Unsupported if the runtime could not do so."""
    tensors = dict(call.tensors())
    pairs = zip(own_outs(call), call.hints or (), strict=False)
    resized = [(tensors[name].shape, hint.shape) for name, hint in pairs]
    resized = [(given, needed) for given, needed in resized if given != needed]
    for given, needed in resized:
        if len(given) != len(needed) or math.prod(given) < math.prod(needed):
            raise Unsupported("the runtime resizes `out` only within its rank and its memory")
    return bool(resized)


def _as_exported(call: Call, function: Callable[[], Function]) -> Outs | None:
    """Returns the outs that torch's meta kernel gives an export, even for many invalid calls."""
    tensors = {
        name: torch.empty_strided(t.shape, t.strides, dtype=getattr(torch, t.dtype), device="meta")
        for name, t in call.tensors()
    }

    def meta(name: str, value: Any) -> Any:
        return tensors.get(value.name if isinstance(value, SameAs) else name, value)

    args = {name: trees.mapped_by_name(meta, name, value) for name, value in call.args.items()}
    if "device" in call.signature.by_name:
        args["device"] = torch.device("meta")
    try:
        returned = function()(args)
    except Exception:
        return None
    results = trees.framework_leaves(returned)
    if any(result is None for result in results):
        raise Unsupported("the runtime has no undefined tensor to return")
    return tuple(
        Out(str(r.dtype).removeprefix("torch."), tuple(r.shape), _is_channels_last(r))
        for r in results
    )


def _is_channels_last(tensor: Any) -> bool:
    like = torch.empty(tensor.shape, device="meta")
    return bool(
        tensor.stride() != like.stride() and tensor.is_contiguous(memory_format=torch.channels_last)
    )


def _plausible(call: Call, count: int | None, strided: bool) -> Iterator[Outs]:
    """Yields outs for a call that has no result: like its first input, a mask, or indices."""
    inputs = [tensor for _, tensor in call.tensors()]
    shape = inputs[0].shape if inputs else (1,)
    stated = call.args.get("dtype")
    own = stated or _first_dtype(call, inputs)
    choices: list[tuple[str, ...]]
    if count == 1:
        choices = [(own,)] if stated else [(own,), ("float32",), ("int64",), ("bool",)]
    elif count:
        choices = [(own, *[rest] * (count - 1)) for rest in (own, "int64", "bool")]
    else:
        lengths = [len(value) for value in call.args.values() if isinstance(value, list)]
        choices = [(own,) * length for length in lengths or (1, 2, 3)]
    for dtypes in dict.fromkeys(choices):
        yield tuple(Out(dtype, shape, strided) for dtype in dtypes)


def _first_dtype(call: Call, inputs: list[TensorInput]) -> str:
    if inputs:
        return inputs[0].dtype
    scalars = [v for name, v in call.args.items() if call.signature.by_name[name].type == "Scalar"]
    return "int64" if scalars and all(type(v) is int for v in scalars) else "float32"


def _asked_for(outs: Outs, log: str) -> Iterator[Outs]:
    """Yields outs with the shape that the log asks for, in turn for each that it may mean."""
    rank, shape = _ASKS_RANK.search(log), _ASKS_SHAPE.search(log)
    for index, out in enumerate(outs):
        if rank and len(out.shape) == int(rank[1]):
            wanted = (1,) * int(rank[2])
        elif shape and out.shape == _sizes(shape[1]):
            wanted = _sizes(shape[2])
        else:
            continue
        yield (*outs[:index], out._replace(shape=wanted), *outs[index + 1 :])


def _sizes(text: str) -> Shape:
    return tuple(map(int, re.findall(r"\d+", text)))
