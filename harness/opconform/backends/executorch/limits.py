"""What a program cannot express. Each check raises Unsupported."""

import math

from opconform.backends.common.base import Unsupported
from opconform.core.call import Call, Shape, TensorInput, contiguous_strides

_MAX_RANK = 16
_MAX_ELEMENTS = 2**27  # enough for a 32,000 x 4,096 embedding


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
    """For a kernel that gets a dim order in its place: an export would find none for these."""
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
