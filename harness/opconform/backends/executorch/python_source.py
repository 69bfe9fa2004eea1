"""Writes a case as a call of `program.run`, or raises Unsupported if no program can hold it."""

import math
import zlib
from collections.abc import Iterator
from typing import Any

from opconform.backends.common import literals
from opconform.backends.common.base import Unsupported
from opconform.backends.executorch import outs
from opconform.core import trees
from opconform.core.call import Call, SameAs, Shape, TensorInput, contiguous_strides
from opconform.core.signature import Parameter

_MAX_RANK = 16
_MAX_ELEMENTS = 2**27  # enough for a 32,000 x 4,096 embedding
_MARKER = 77  # what `out` holds before the call; every numeric dtype has it
# The values of c10's enums.
_ENUMS = {
    "Layout": {"strided": 0},
    "MemoryFormat": {"contiguous_format": 0, "preserve_format": 1, "channels_last": 2},
}
_OWN_OPTIONS = {"layout": "strided", "device": "cpu", "pin_memory": False}


def allocations(call: Call, spelling: outs.Spelling) -> dict[str, str]:
    """Returns the source of each out, filled so that what the kernel leaves unwritten shows."""
    sources = {}
    for name, out in zip(spelling.out_names, spelling.outs, strict=True):
        check_size(out.shape)
        tensor = (
            f"torch.full({list(out.shape)}, {marker(call, out.dtype)}, dtype=torch.{out.dtype})"
        )
        if out.is_channels_last:
            tensor += ".to(memory_format=torch.channels_last)"
        sources[name] = tensor
    return sources


def kernel_call(call: Call, spelling: outs.Spelling) -> str:
    kernel, signature = spelling.kernel, spelling.kernel.signature
    for name, only in _OWN_OPTIONS.items():
        if name not in signature.by_name and call.args.get(name) not in (None, only):
            raise Unsupported(f"the runtime has no {name}={call.args[name]}")
    args = spelling.arguments(call, _argument, "s.TensorList([{}])")
    if kernel.takes_dim_order:
        args["dim_order"] = f"s.IntList(dim_order({args['out']}))"
    written = signature.outs or [p for p in signature.parameters if p.written]
    returned = ", ".join(args[parameter.name] for parameter in written) or "0"
    returned = f"s.TensorList([{returned}])" if len(written) > 1 else returned
    arguments = [f'"{kernel.registered_name}"', *args.values(), returned]
    if spelling.bounded:
        resized = [*spelling.out_names, *map(literals.variable, outs.own_outs(call))]
        arguments.append(f"bounded=[{', '.join(resized)}]")
    source = f"run({', '.join(arguments)})"
    is_number = spelling.outs and not outs.returns_tensors(call)
    return f"{source}.item()" if is_number else source


def marker(call: Call, dtype: str) -> int:
    """Returns what an out is filled with. For bools it varies, since either may be the answer."""
    if dtype != "bool":
        return _MARKER
    return zlib.crc32(b"".join(tensor.storage for _, tensor in call.tensors())) % 2 == 0


def list_items(parameter: Parameter, value: Any) -> Iterator[tuple[str, Any]]:
    """Yields each item with its name. As in torch, one number stands for all of an `int[2]`."""
    values = value if isinstance(value, list | tuple) else [value] * (parameter.length or 1)
    return trees.named_leaves(parameter.name, list(values))


def _argument(parameter: Parameter, value: Any) -> str:
    if value is None or not parameter.is_list:
        return _item(parameter, parameter.name, value)
    items = [_item(parameter, name, item) for name, item in list_items(parameter, value)]
    kind = {"int": "Int", "float": "Double", "bool": "Bool", "Tensor": "Tensor"}.get(parameter.type)
    if kind is None or (parameter.optional_items and kind != "Tensor"):
        raise Unsupported(f"a program holds no list of {parameter.type}")
    if parameter.optional_items:
        kind = f"Optional{kind}"
    return f"s.{kind}List([{', '.join(items)}])"


def _item(parameter: Parameter, name: str, value: Any) -> str:
    kind = parameter.type
    if value is None and (parameter.optional or parameter.optional_items):
        return "None"
    if kind == "Tensor" and isinstance(value, TensorInput | SameAs):
        return literals.argument(name, value)
    if kind == "ScalarType" and isinstance(value, str):
        return f"int(scalar_type_enum(torch.{value}))"
    if kind in _ENUMS and value in _ENUMS[kind]:
        return str(_ENUMS[kind][value])
    if kind == "float" and type(value) in (int, float):
        return literals.number(float(value))
    fits = type(value).__name__ in (("bool", "int", "float") if kind == "Scalar" else (kind,))
    if not fits or (type(value) is int and not -(2**63) <= value < 2**63):
        is_tensor = isinstance(value, TensorInput | SameAs)
        shown = "a tensor" if is_tensor else f"this {type(value).__name__}"
        raise Unsupported(f"a program cannot hold {shown} as the {kind} {parameter.name}")
    return literals.number(value)


def fits(shape: Shape) -> bool:
    return math.prod(shape) <= _MAX_ELEMENTS and math.prod(size or 1 for size in shape) < 2**31


def check_size(shape: Shape) -> None:
    if len(shape) > _MAX_RANK:
        raise Unsupported(f"the runtime's tensors have at most {_MAX_RANK} dims")
    if not fits(shape):
        raise Unsupported("a tensor is too large for a program")


def check_inputs(call: Call) -> None:
    for _, tensor in call.tensors():
        check_size(tensor.shape)
        if not (tensor.is_plain or _is_channels_last(tensor)):
            raise Unsupported("the runtime's tensors are contiguous, or channels-last at rank 4")


def check_memory_format(call: Call) -> None:
    """Raises Unsupported where an export would find no dim order for the memory format."""
    asked = call.args.get("memory_format")
    given = call.args.get("self")
    rank = len(given.shape if isinstance(given, TensorInput) else call.args["size"])
    has_order = {
        None: True,
        "contiguous_format": True,
        "preserve_format": given is not None,
        "channels_last": rank == 4,
    }
    if not has_order.get(asked) or (asked and call.signature.outs):
        raise Unsupported(f"no dim order stands for {asked} in this call")


def _is_channels_last(tensor: TensorInput) -> bool:
    if len(tensor.shape) != 4 or tensor.offset or 0 in tensor.shape:
        return False
    n, h, w, c = contiguous_strides([tensor.shape[dim] for dim in (0, 2, 3, 1)])
    return tensor.strides == (n, c, h, w)
