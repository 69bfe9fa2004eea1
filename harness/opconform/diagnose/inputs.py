"""Describes a call's inputs: how ordinary they are, and what sets them apart."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from opconform.core import dtypes, ids, trees
from opconform.core.call import Call, SameAs, TensorInput, contiguous_strides, strides_agree
from opconform.core.clues import Special, Trait
from opconform.core.dtypes import Array

MOST_ELEMENTS = 2**22  # the values of a tensor with more are not looked at
_FEW_ELEMENTS = 8  # the text of a call shows so many of each tensor
HUGE = 2**24  # from this magnitude on, float32 no longer holds every whole number
DIM_NAMES = re.compile(r"(start_|end_)?dim(s|\d)?")
# These are ATen's names for tensors that pick elements, and take no part in the arithmetic.
_SELECTORS = re.compile(r"index|indices|mask|condition|offsets|target|repeats")
_SURE_OPERANDS = re.compile(r"self|other|src|source|(tensors?|mat|vec|batch)\d?")
# Each trait adds this much to a call's awkwardness. An element of an input adds 1.
_AWKWARD = {
    Trait.EXTREME: 150,
    Trait.CORNER: 80,
    Trait.OUT: 30,
    Trait.IN_PLACE: 20,
    Trait.EXPANDED: 30,
    Trait.GAPS: 30,
    Trait.PERMUTED: 20,
}


def inputs(call: Call) -> dict[str, TensorInput]:
    """Returns the tensors that the call reads."""
    others = {"cotangent", *(parameter.name for parameter in call.signature.outs)}
    return {name: t for name, t in call.tensors() if ids.argument_of(name) not in others}


def written(call: Call) -> dict[str, TensorInput]:
    names = {name for name, parameter in call.signature.by_name.items() if parameter.written}
    return {name: t for name, t in call.tensors() if ids.argument_of(name) in names}


def operands(call: Call) -> dict[str, TensorInput]:
    """Returns the inputs that take part in the arithmetic."""
    return {name: tensor for name, tensor in inputs(call).items() if not _SELECTORS.search(name)}


def possible_indices(call: Call) -> list[TensorInput]:
    """Returns the int32 and int64 inputs, but for ATen's operands of integer arithmetic."""
    read = inputs(call)
    has_floats = any(dtypes.is_inexact(tensor.dtype) for tensor in read.values())
    return [
        tensor
        for name, tensor in read.items()
        if tensor.dtype in ("int32", "int64")
        if has_floats or not _SURE_OPERANDS.fullmatch(ids.argument_of(name))
    ]


def numbers(call: Call) -> dict[str, Any]:
    """Returns the Python numbers that take part in the arithmetic."""
    return {
        name: value
        for name, value in call.args.items()
        if call.signature.by_name[name].type in ("Scalar", "float")
        and isinstance(value, int | float | complex)
    }


def options(call: Call) -> list[str]:
    """Returns the arguments that could have been left out, and do not have their default."""
    defaults = call.signature.defaults
    return [
        name for name, value in call.args.items() if name in defaults and value != defaults[name]
    ]


def modes(call: Call) -> tuple[str, ...]:
    """Returns the arguments that choose a mode by a word, or all dims by None, as `name=word`."""
    words = (
        f"{name}={value}"
        for name, value in call.args.items()
        if call.signature.by_name[name].type == "str" and isinstance(value, str)
    )
    return (*words, *(f"{name}=None" for name in absent_dims(call)))


def absent_dims(call: Call) -> list[str]:
    given = call.signature.defaults | call.args
    return [name for name, value in given.items() if value is None and DIM_NAMES.fullmatch(name)]


def is_contiguous(shape: Sequence[int], strides: Sequence[int] | None) -> bool:
    return strides is not None and strides_agree(shape, tuple(strides), contiguous_strides(shape))


def is_small(tensor: TensorInput) -> bool:
    elements = math.prod(size or 1 for size in tensor.shape)  # NumPy limits empty arrays too
    return max(elements, len(tensor.storage) // 8) <= MOST_ELEMENTS


def is_plain(call: Call, results: int) -> bool:
    """Tells whether a call can be read at a glance. `results` counts its results' elements."""
    tensors = [tensor for _, tensor in call.tensors()]
    most = max([results, *(math.prod(tensor.shape) for tensor in tensors)])
    return most <= _FEW_ELEMENTS and all(t.is_plain for t in tensors) and not options(call)


def traits_of(call: Call) -> set[Trait]:
    tensors = [tensor for _, tensor in call.tensors()]
    computed = operands(call).values()
    permuted = [tensor for tensor in inputs(call).values() if _layout(tensor) is Trait.PERMUTED]
    facts = {
        Trait.OUT: bool(call.signature.outs),
        Trait.IN_PLACE: call.signature.in_place,
        Trait.NO_INPUT: not inputs(call),
        Trait.DTYPE_ARGUMENT: bool(call.args.get("dtype")),
        Trait.DIM_ARGUMENT: any(DIM_NAMES.fullmatch(name) for name in call.signature.by_name),
        Trait.NUMBER_OPERAND: bool(numbers(call)),
        Trait.FLOAT_NUMBER: any(isinstance(each, float) for each in numbers(call).values()),
        Trait.EMPTY: any(0 in tensor.shape for tensor in inputs(call).values()),
        Trait.OUT_CAST: _casts_to_out(call),
        Trait.ZERO_DIM_OPERAND: any(not tensor.shape for tensor in computed),
        Trait.CORNER: any(map(_is_corner, tensors)) or call.args.get("dtype") in dtypes.COMPLEX,
        Trait.NO_CONTROLS: not all(map(is_small, tensors)),
        Trait.EXTREME: special_in(call) is not None,
        Trait.CHANNELS_LAST: bool(permuted) and all(map(_is_channels_last, permuted)),
    }
    layouts = {_layout(tensor) for tensor in inputs(call).values()}
    return {trait for trait, holds in facts.items() if holds} | set(filter(None, layouts))


def _casts_to_out(call: Call) -> bool:
    read = {tensor.dtype for tensor in operands(call).values()}
    outs = [call.args.get(parameter.name) for parameter in call.signature.outs[:1]]
    return bool(read) and any(isinstance(o, TensorInput) and o.dtype not in read for o in outs)


def _is_corner(tensor: TensorInput) -> bool:
    return 0 in tensor.shape or len(tensor.shape) > 5 or tensor.dtype in dtypes.COMPLEX


def _layout(tensor: TensorInput) -> Trait | None:
    if is_contiguous(tensor.shape, tensor.strides):
        return None
    dims = sorted(zip(tensor.strides, tensor.shape, strict=True), reverse=True)
    if any(stride == 0 and size > 1 for stride, size in dims):
        return Trait.EXPANDED
    strides, shape = zip(*dims, strict=True)
    return Trait.PERMUTED if is_contiguous(shape, strides) else Trait.GAPS


def _is_channels_last(tensor: TensorInput) -> bool:
    if len(tensor.shape) not in (4, 5):
        return False
    order = (0, *range(2, len(tensor.shape)), 1)
    return is_contiguous([tensor.shape[d] for d in order], [tensor.strides[d] for d in order])


def awkwardness(call: Call, traits: set[Trait], dtype: str, results: int) -> int:
    """Scores a call as an example. A low one is small, not degenerate, and what people write."""
    sizes = [math.prod(tensor.shape) for tensor in operands(call).values()]
    elements = sum(sizes) + results
    score = min(elements, 40) + 8 * math.log2(1 + elements / 40)
    score += sum(_AWKWARD.get(trait, 0) for trait in traits)
    score += sum(len(tensor.shape) for _, tensor in call.tensors())
    score += sum(20 + _awkward_value(call.args[name]) for name in options(call))
    score += sum(map(_awkward_value, call.args.values()))
    if max(sizes, default=results) <= 1:
        score += 30
    if dtype not in ("float32", "int64", ""):
        score += 12
    return round(score)


def _awkward_value(value: Any) -> float:
    score = 0
    for each in trees.leaves(value)[:8]:
        if isinstance(each, SameAs):
            score += 20
        elif isinstance(each, int | float | complex):
            score += 60 if _special_number(each) else 3 * (len(str(each)) - 1)
    return score


def special_in(call: Call, index: Sequence[int] | None = None, count: int = 0) -> Special | None:
    """Returns the most special value that went into a call, or into one of `count` elements.

    Operands that broadcast to the result are taken to be used element by element.
    """
    tensors = [tensor for tensor in operands(call).values() if is_small(tensor)]
    elements = operands_at(call, index, count) if index is not None else []
    found = set(special_numbers(call).values())
    for tensor, values in zip(tensors, elements or [t.values() for t in tensors], strict=True):
        found.update(_specials(np.asarray(values), tensor.dtype))
    return next((special for special in Special if special in found), None)


def special_numbers(call: Call) -> dict[str, Special]:
    """Returns what is special about each Python number that is so."""
    tensors = [tensor for tensor in operands(call).values() if is_small(tensor)]
    found = {}
    for name, value in numbers(call).items():
        special = _special_number(value)
        if tensors and _is_unfit(value, tensors):
            special = Special.UNFIT
        if special:
            found[name] = special
    return found


def operands_at(call: Call, index: Sequence[int], count: int) -> list[Any]:
    """Returns each operand's value at one of `count` elements, if they broadcast to the result."""
    tensors = [tensor for tensor in operands(call).values() if is_small(tensor)]
    shape = common_shape(tensors)
    if shape is None or len(shape) != len(index) or math.prod(shape) != count:
        return []
    if any(at >= size for at, size in zip(index, shape, strict=True)):
        return []
    return [np.broadcast_to(tensor.values(), shape)[tuple(index)] for tensor in tensors]


def is_negative_zero(value: Any) -> bool:
    return isinstance(value, float | np.floating) and value == 0 and bool(np.signbit(value))


def common_shape(tensors: Sequence[TensorInput]) -> tuple[int, ...] | None:
    """Returns the shape to which the tensors broadcast, or None if they do not."""
    try:
        return np.broadcast_shapes(*(tensor.shape for tensor in tensors))
    except ValueError:
        return None


def _is_unfit(value: complex, tensors: Sequence[TensorInput]) -> bool:
    """Tells whether a finite number is too large for every tensor that it meets."""

    def most(dtype: str) -> float:
        if dtypes.is_inexact(dtype):
            return float(dtypes.finfo(dtype).max)
        return np.iinfo(dtype).max if dtype != "bool" and isinstance(value, int) else math.inf

    return max(most(tensor.dtype) for tensor in tensors) < abs(value) < math.inf


def _special_number(value: complex) -> Special | None:
    if isinstance(value, int):
        return Special.HUGE if abs(value) >= HUGE else None
    if value == 0 or 1e-12 < abs(value) < HUGE:
        return None if complex(f"{value:.7g}") == value else Special.LONG
    return next(_specials(np.asarray(value), "float64"), None)


def _specials(values: Array, dtype: str) -> Iterator[Special]:
    if dtype == "bool" or not values.size:
        return
    if not dtypes.is_inexact(dtype):
        if np.abs(values.astype(float)).max() >= min(HUGE, np.iinfo(dtype).max * 0.99):
            yield Special.HUGE
        return
    if values.dtype.kind == "c":
        values = np.stack([values.real, values.imag])
    limits, magnitudes = dtypes.finfo(dtype), np.abs(values)
    if np.isnan(magnitudes).any():
        yield Special.NAN
    elif (largest := magnitudes.max()) == np.inf:
        yield Special.INFINITY
    elif (least := magnitudes[magnitudes > 0].min(initial=1)) < float(limits.smallest_normal):
        yield Special.SUBNORMAL
    elif largest >= min(HUGE, float(limits.max) / 2):
        yield Special.HUGE
    elif least <= 1e-12:
        yield Special.TINY
