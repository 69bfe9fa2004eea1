"""Rounds the numbers that a trace writes, so that they give none of the user's data away.

A plain number may have come out of a tensor by any route and any arithmetic, which nothing can
follow. So all are rounded, except those that say how tensors are shaped.
"""

import math
from collections.abc import Collection
from decimal import ROUND_DOWN, Decimal
from functools import partial
from typing import Any

import torch

from opconform.core import trees
from opconform.trace.capture.arguments import aligned, tensors_in
from opconform.trace.capture.lowering import argument_types

_DIGITS = 2
_SETTINGS = ("eps", "epsilon", "scale_factors", "scales", "scales_d", "scales_h", "scales_w")
# ATen's other whole arguments are dims, sizes, modes, and markers such as ignore_index.
_POSITIONS = ("index", "start", "diagonal", "offset", "storage_offset", "shifts", "k")
_AMOUNTS = ("low", "high", "from", "to", "zero_point", "quant_min", "quant_max", "seed")
_FLOATS = (torch.float16, torch.bfloat16, torch.float32, torch.float64)
_LIMITS = {torch.finfo(dtype).max for dtype in _FLOATS} | {
    2**bits - 1 for bits in (7, 8, 15, 16, 31, 32, 63)
}


def rounded(value: float, rounding: str = ROUND_DOWN) -> float:
    """Keeps two digits, but never the last digit of a whole number that has several."""
    if not value or not math.isfinite(value):
        return value
    exact = Decimal(repr(value))
    place = exact.adjusted() + 1 - _DIGITS
    if place == 0 and value == int(value):
        place = 1
    return type(value)(exact.quantize(Decimal(1).scaleb(place), rounding))


def power_of_two(value: float, away_from_zero: bool = False) -> float:
    """Keeps only the sign and the order of magnitude."""
    fraction, exponent = math.frexp(value)
    if abs(fraction) in (0, 0.5):
        return value
    magnitude = 2.0 ** (exponent if away_from_zero else exponent - 1)
    return type(value)(math.copysign(magnitude, value))


def sizes_in(args: dict[str, Any]) -> set[int]:
    return {size for tensor in tensors_in(list(args.values())) for size in tensor.shape}


def without_data(operator: Any, args: dict[str, Any]) -> dict[str, Any]:
    """Returns the arguments of a call that is as valid as this one, and has the same inputs."""
    op, sizes = operator.overloadpacket.__name__, sizes_in(args)
    kinds = argument_types(operator)
    is_aten = operator.namespace in ("aten", "prims")

    def one(name: str, value: Any) -> Any:
        if type(value) not in (int, float, complex) or name in _SETTINGS or value in sizes:
            return value
        if type(value) is not int or "number" in kinds[name] or name in _AMOUNTS:
            return _number(value)
        if not is_aten:  # a number of heads or of groups divides a size
            return value if value and any(size % value == 0 for size in sizes) else _number(value)
        fixes_a_shape = name == "offset" and op.endswith(("_backward", "_scatter"))
        return power_of_two(value) if name in _POSITIONS and not fixes_a_shape else value

    changed = {name: trees.framework_mapped(partial(one, name), v) for name, v in args.items()}
    if is_aten and op.startswith("slice") and "end" in kinds:
        return changed | _slice(args, sizes, keeps_length=op not in ("slice", "slice_copy"))
    if is_aten and op == "narrow_copy" and args["start"] < 0:  # its length must still fit
        return changed | {"start": power_of_two(args["start"] + args["self"].shape[args["dim"]])}
    if is_aten and op == "arange":
        return changed | _arange(args, changed)
    if is_aten and args.get("storage_offset") is not None and "self" in args:
        # Here an offset counts from the start of the storage, so the input's own would be written.
        tensor = args["self"]
        moved = tensor.as_strided(tensor.shape, tensor.stride(), aligned(tensor.storage_offset()))
        return changed | {"self": moved}
    return changed


def _number(value: Any) -> Any:
    if isinstance(value, complex):
        return complex(_number(value.real), _number(value.imag))
    is_round = (
        abs(value) in _LIMITS or not abs(value) < max(_LIMITS) or power_of_two(value) == value
    )
    return value if is_round else rounded(value)


def _slice(args: dict[str, Any], sizes: Collection[int], keeps_length: bool) -> dict[str, Any]:
    shape = args["input_sizes"] if "input_sizes" in args else args["self"].shape
    size = shape[args.get("dim", 0)]
    given: dict[str, Any] = {name: args[name] for name in ("start", "end") if name in args}
    if all(v is None or v in sizes or _is_plain_bound(v) for v in given.values()):
        return given
    start, end, _ = slice(args.get("start"), args.get("end")).indices(size)
    length = max(end - start, 0)
    start = int(power_of_two(start))
    return {"start": start, "end": start + (length if keeps_length else rounded(length))}


def _is_plain_bound(value: int) -> bool:
    return value == 2**63 - 1 or power_of_two(value) == value


def _arange(args: dict[str, Any], changed: dict[str, Any]) -> dict[str, Any]:
    """Returns the end at which a rounded `arange` keeps its length, which is only a size."""
    length = -((args.get("start", 0) - args["end"]) // args.get("step", 1))
    return {"end": changed.get("start", 0) + length * changed.get("step", 1)}
