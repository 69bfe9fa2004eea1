"""Rewrites a call into forms that a spec can hold, and that a backend of Core ATen receives."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import torch
from torch.utils._pytree import tree_map_only

from opconform.trace.capture.arguments import identity, tensors_in

_KEY = torch._C.DispatchKey
_MOST_LISTED = 2**24  # elements in one call on lists of tensors
_NO_KERNELS = ("prim", "profiler", "c10d", "_c10d_functional")
_NO_WORK = (
    *("lift_fresh", "promote_types", "set_", "record_stream", "is_pinned", "_pin_memory"),
    *("_cudnn_rnn_flatten_weight", "_cudnn_init_dropout_state", "_use_cudnn_ctc_loss"),
    "_fused_sdp_choice",
)
aten = torch.ops.aten


def signature_of(operator: Any) -> str:
    return str(operator._schema).removeprefix("aten::")


@cache
def is_no_kernel(operator: Any) -> bool:
    """Says whether an operator computes nothing, as when a library asks for its own version."""
    if operator.namespace in _NO_KERNELS or operator.overloadpacket.__name__ in _NO_WORK:
        return True
    return "Tensor" not in signature_of(operator)


def is_composite(operator: Any, args: Any) -> bool:
    """Says whether a device gets only the parts of an operator that inference_mode shows whole."""
    if not hasattr(operator, "overloadpacket"):  # it holds a graph, as `cond` does
        return False
    if not _has_kernel(operator, _KEY.CompositeImplicitAutograd):
        return False
    on_cuda = any(tensor.is_cuda for tensor in tensors_in(args))
    return not _has_kernel(operator, _KEY.CUDA if on_cuda else _KEY.CPU)


@cache
def _has_kernel(operator: Any, key: Any) -> bool:
    return bool(operator.has_kernel_for_dispatch_key(key))


def run_parts(operator: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    return operator._op_dk(_KEY.CompositeImplicitAutograd, *args, **kwargs)


def with_numbers(operator: Any, args: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """Picks add.Scalar for `x + 1`, which arrives as add.Tensor with a number for a tensor."""
    types = argument_types(operator)
    numbers = [
        n for n, v in args.items() if types[n] == "Tensor" and isinstance(v, int | float | complex)
    ]
    if not numbers:
        return operator, args
    wanted = types | dict.fromkeys(numbers, "number")
    for twin in _overloads(operator.overloadpacket):
        if argument_types(twin) == wanted:
            return twin, args
    wide = {float: torch.float64, complex: torch.complex128}
    return operator, args | {
        n: torch.tensor(args[n], dtype=wide.get(type(args[n]))) for n in numbers
    }


def with_copies(operator: Any, args: dict[str, Any]) -> dict[str, Any]:
    """Makes inputs contiguous, as a backend without views has them, except for as_strided."""

    def copy(tensor: torch.Tensor) -> torch.Tensor:
        return tensor.clone(memory_format=torch.contiguous_format)

    if operator.__name__.startswith("as_strided"):
        return args
    return {name: tree_map_only(torch.Tensor, copy, value) for name, value in args.items()}


@cache
def argument_types(operator: Any) -> dict[str, str]:
    return {each.name: str(each.type) for each in operator._schema.arguments}


def _overloads(packet: Any) -> list[Any]:
    return [getattr(packet, name) for name in packet.overloads()]


def in_parts(operator: Any, args: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Splits an optimiser's call on all parameters into small ones, with each layout once."""
    lists = {name: value for name, value in args.items() if isinstance(value, list) and value}
    is_listed = operator.__name__.startswith(("_foreach_", "_fused_", "_amp_foreach_"))
    if (
        not is_listed
        or len(set(map(len, lists.values()))) != 1
        or torch.is_tensor(args.get("scalars"))
    ):
        yield args
        return
    columns = zip(*lists.values(), strict=True)
    distinct = {identity(tensors_in(column)): column for column in columns}
    parts: list[list[Any]] = [[]]
    for column in distinct.values():
        if parts[-1] and sum(t.numel() for t in tensors_in([parts[-1], column])) > _MOST_LISTED:
            parts.append([])
        parts[-1].append(column)
    for part in parts:
        yield args | dict(zip(lists, map(list, zip(*part, strict=True)), strict=True))


@cache
def towards_core(operator: Any) -> Callable[..., Any] | None:
    """Returns what computes the operator from others and changes no input, if anything does."""
    if torch.Tag.core in operator.tags:
        return None
    if operator is aten.native_batch_norm.default:
        return _batch_norm
    if operator.namespace == "prims":
        return getattr(operator, "prim_impl", None)
    is_mutable = operator._schema.is_mutable
    found: Callable[..., Any] | None
    found = out_of_place(operator) if is_mutable else _decompositions().get(operator)
    return found


@cache
def out_of_place(operator: Any) -> Any:
    """Returns `add.Tensor` for `add_.Tensor`, or None where there is no such twin."""
    name = operator.overloadpacket.__name__
    if not name.endswith("_") or not hasattr(aten, name[:-1]):
        return None
    overloads = _overloads(getattr(aten, name[:-1]))
    twins = [each for each in overloads if argument_types(each) == argument_types(operator)]
    return next((each for each in twins if not each._schema.is_mutable), None)


@cache
def _decompositions() -> dict[Any, Any]:
    from torch._decomp import core_aten_decompositions

    return dict(core_aten_decompositions())


def _batch_norm(
    input: Any, weight: Any, bias: Any, mean: Any, variance: Any, training: bool, *rest: float
) -> Any:
    """Lowers a batch norm as torch.export does."""
    if not training:
        return aten._native_batch_norm_legit_no_training(input, weight, bias, mean, variance, *rest)
    return aten._native_batch_norm_legit.no_stats(input, weight, bias, True, *rest)
