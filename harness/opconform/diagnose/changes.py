"""Makes the calls of controls, each of which is a given call with one thing changed."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from opconform.core import dtypes, trees
from opconform.core.call import Call, SameAs, Shape, TensorInput, contiguous_strides
from opconform.core.clues import Control, split_control
from opconform.core.dtypes import Array
from opconform.core.outcome import TensorValue
from opconform.diagnose import inputs

Change = Callable[[TensorInput], TensorInput]
_WIDER = dict.fromkeys(dtypes.HALF, "float32") | dict.fromkeys(dtypes.INTEGER[:-1], "int64")
_DOUBLE = {"float32": "float64", "complex64": "complex128"}
_CATEGORY_OF_NUMBERS: dict[type, str] = {
    kind: dtypes.category(dtype)
    for kind, dtype in ((int, "int64"), (float, "float64"), (complex, "complex128"))
}


def with_the_same_answer(call: Call, results: Sequence[TensorValue]) -> dict[str, Call]:
    """Returns controls for which the reference's answer still holds, rounded to its dtype."""
    read = inputs.inputs(call)
    outs = {name: tensor for name, tensor in inputs.written(call).items() if name not in read}
    return {
        Control.LAYOUT: _with(call, read, contiguous),
        Control.OFFSET: _with(call, read, _without_offset),
        Control.OUT_LAYOUT: _with(call, outs, contiguous),
        Control.COTANGENT: call.with_cotangents(contiguous),
        Control.TRACKED: call._replace(tracked=()),
        Control.NARROW: widened(call, _WIDER),
        Control.SINGLE: widened(call, _DOUBLE),
        Control.MIXED: _promoted(call, results),
        Control.WIDER_NUMBER: _promoted_for_numbers(call, results),
        Control.BOOL_NUMBER: _with_numbers(call, bool, int),
        Control.CAST_FIRST: _cast_first(call),
        Control.NEGATIVE_DIM: _with_positive_dims(call),
        Control.SAME_TENSOR: _with_copies(call),
    }


def with_another_answer(call: Call, shapes: Sequence[Shape]) -> dict[str, Call]:
    """Returns controls of a refusal or a crash, where any answer shows that the change mattered.

    `shapes` are those of the reference's results.
    """
    read = inputs.inputs(call)
    return {
        Control.RESIZED_OUT: _with_outs_of(call, shapes),
        Control.BROADCAST: broadcast(call),
        Control.ZERO_DIM: _with(call, read, lambda t: t if t.shape else _resized(t, (1,))),
        Control.EMPTY: _with(call, dict(call.tensors()), _filled),
        Control.UNBATCHED: _batched(call),
        Control.NOT_FINITE: _finite(call),
        Control.COMPLEX_NUMBER: _with_numbers(call, complex, lambda number: number.real),
        Control.INT_NUMBER: _with_floats_for_ints(call),
        Control.INT_AND_FLOAT: _with_floats_only(call),
        Control.COMPLEX_DTYPE: _with_real_dtype(call),
        **_with_first_dims(call),
        **dict(_evenly_divided(call)),
        **_without_options(call),
    }


def as_it_may_be_misread(call: Call) -> dict[str, Call]:
    """Returns controls of wrong values. One with the same values shows how the call was read."""
    read = inputs.inputs(call)
    return {
        Control.STRIDES_IGNORED: _misread(call, _strides_ignored),
        Control.OFFSET_IGNORED: _misread(call, lambda tensor: tensor._replace(offset=0)),
        Control.FLUSHED: _with(call, read, partial(_scaled_subnormals, to_zero=True)),
        **_with_narrower_numbers(call),
        Control.COMPLEX_NUMBER: _with_numbers(call, complex, lambda number: number.real),
        Control.NORMAL: _with(call, read, partial(_scaled_subnormals, to_zero=False)),
        **_without_options(call),
    }


def _misread(call: Call, change: Change) -> Call:
    """Leaves the call as it is if what lies between a tensor's elements might become an index.

    A kernel need not check its indices, and one out of range would corrupt the worker's memory.
    """
    for tensor in inputs.possible_indices(call):
        if not np.isin(change(tensor).values(), tensor.values()).all():
            return call
    return _with(call, inputs.inputs(call), change)


def changed_only(call: Call, controls: Mapping[str, Call]) -> dict[str, Call]:
    if any(tensor.shared for _, tensor in call.tensors()):  # the rest would change one view of many
        safe = (
            *(Control.LAYOUT, Control.SAME_TENSOR, Control.TRACKED),
            *(Control.WITHOUT, Control.NEGATIVE_DIM),
        )
        controls = {name: each for name, each in controls.items() if split_control(name)[0] in safe}
    return {
        str(name): each
        for name, each in controls.items()
        if _differ(each, call) and set(each.leaves) <= dict(each.first_tensors()).keys()
    }


def _differ(first: Call, second: Call) -> bool:
    """Compares the types of the arguments too, since Python takes True for equal to 1."""
    types = ([type(value) for value in call.args.values()] for call in (first, second))
    return first != second or next(types) != next(types)


def _with(call: Call, tensors: Mapping[str, TensorInput], change: Change) -> Call:
    def changed(name: str, value: Any) -> Any:
        return change(value) if name in tensors else value

    args = {name: trees.mapped_by_name(changed, name, value) for name, value in call.args.items()}
    return call._replace(args=args)


def _holding(tensor: TensorInput, values: Array) -> TensorInput:
    """Returns a contiguous tensor of these values, with the dtype and the device of `tensor`."""
    storage = values.astype(dtypes.numpy_dtype(tensor.dtype)).tobytes()
    strides = contiguous_strides(values.shape)
    return tensor._replace(
        shape=values.shape, strides=strides, offset=0, storage=storage, shared=""
    )


def _mapped(tensor: TensorInput, change: Callable[[Array], Array], dtype: str) -> TensorInput:
    """Returns the same view of a storage whose elements are changed."""
    values = change(dtypes.widen(tensor.storage, tensor.dtype))
    return tensor._replace(dtype=dtype, storage=values.astype(dtypes.numpy_dtype(dtype)).tobytes())


def _cast(tensor: TensorInput, dtype: str) -> TensorInput:
    return tensor if dtype == tensor.dtype else _mapped(tensor, np.asarray, dtype)


def _resized(tensor: TensorInput, shape: Shape) -> TensorInput:
    return _holding(tensor, np.resize(tensor.values(), shape))


def contiguous(tensor: TensorInput) -> TensorInput:
    return tensor if tensor.is_plain else tensor.contiguous()


def _without_offset(tensor: TensorInput) -> TensorInput:
    start = tensor.offset * dtypes.itemsize(tensor.dtype)
    return tensor._replace(offset=0, storage=tensor.storage[start:]) if start else tensor


def _strides_ignored(tensor: TensorInput) -> TensorInput:
    end = (tensor.offset + math.prod(tensor.shape)) * dtypes.itemsize(tensor.dtype)
    fits = end <= len(tensor.storage)
    return tensor._replace(strides=contiguous_strides(tensor.shape)) if fits else tensor


def _filled(tensor: TensorInput) -> TensorInput:
    if 0 not in tensor.shape:
        return tensor
    return _holding(tensor, np.zeros([size or 1 for size in tensor.shape]))


def _scaled_subnormals(tensor: TensorInput, to_zero: bool) -> TensorInput:
    """Replaces each subnormal by a zero, or else by a multiple of it that is just normal."""
    if dtypes.category(tensor.dtype) != "floating":
        return tensor
    limits = dtypes.finfo(tensor.dtype)
    least, factor = float(limits.smallest_normal), 0 if to_zero else 1 / float(limits.eps)
    if not ((np.abs(values := tensor.values()) < least) & (values != 0)).any():
        return tensor
    return _mapped(tensor, lambda x: np.where(np.abs(x) < least, x * factor, x), tensor.dtype)


def _with_numbers(call: Call, kind: type, change: Callable[[Any], Any]) -> Call:
    """Changes the Python numbers of one type."""
    changed = {name: change(x) for name, x in inputs.numbers(call).items() if type(x) is kind}
    return call._replace(args=call.args | changed)


def _with_floats_for_ints(call: Call) -> Call:
    operands = _dtypes(inputs.operands(call))
    is_floating = operands and all(map(dtypes.is_inexact, operands))
    return _with_numbers(call, int, float) if is_floating else call


def _with_floats_only(call: Call) -> Call:
    has_float = float in map(type, inputs.numbers(call).values())
    return _with_numbers(call, int, float) if has_float else call


def with_ints_for_bools(call: Call) -> dict[str, Call]:
    """Returns a call for each Python bool, unless the int in its place would promote a tensor."""
    if "bool" in _dtypes(inputs.operands(call)):
        return {}
    return {
        Control.BOOL_ARGUMENT.of(name): call._replace(args=call.args | {name: int(value)})
        for name, value in inputs.numbers(call).items()
        if isinstance(value, bool)
    }


def _with_first_dims(call: Call) -> dict[str, Call]:
    """Returns a call for each dim that is None, which names dim 0 in its place."""
    return {
        Control.NO_DIM.of(name): call._replace(
            args=call.args | {name: [0] if call.signature.by_name[name].is_list else 0}
        )
        for name in inputs.absent_dims(call)
    }


def _with_narrower_numbers(call: Call) -> dict[str, Call]:
    """Rounds the Python floats to the dtype that a backend may keep them in by mistake."""
    used = _dtypes(inputs.operands(call))
    if {*used, call.args.get("dtype")} & set(dtypes.DOUBLE):
        return with_numbers_in(call, "float32")
    is_half = len(used) == 1 and used <= set(dtypes.HALF)
    return with_numbers_in(call, used.pop()) if is_half else {}


def with_numbers_in(call: Call, dtype: str) -> dict[str, Call]:
    """Rounds the Python floats, and in a second call moves them against that rounding.

    The first call alone is no test of an answer that hardly depends on them.
    """
    control = Control.NUMBER_IN_HALF if dtype in dtypes.HALF else Control.NUMBER_IN_SINGLE
    narrow, limits = dtypes.numpy_dtype(dtype).type, dtypes.finfo(dtype)

    def nudged(x: float) -> float:
        # Huge numbers all move one way, or else a short range between two might become vast.
        is_rounded_up = abs(x) < abs(float(narrow(x))) < inputs.HUGE
        size = abs(x) * (1 + (-8 if is_rounded_up else 8) * float(limits.eps))
        return math.copysign(np.clip(size, float(limits.smallest_subnormal), float(limits.max)), x)

    rounded = _with_numbers(call, float, lambda x: x if math.isnan(x) else float(narrow(x)))
    further = _with_numbers(call, float, lambda x: x if x == float(narrow(x)) else nudged(x))
    return {control: rounded, Control.NUMBER_NUDGED: further} if rounded != call else {}


def _finite(call: Call) -> Call:
    def finite(tensor: TensorInput) -> TensorInput:
        if np.isfinite(tensor.values()).all():
            return tensor
        return _mapped(tensor, lambda x: np.where(np.isfinite(x), x, 1), tensor.dtype)

    ones = {name: 1.0 for name, x in inputs.numbers(call).items() if not np.isfinite(complex(x))}
    return _with(call._replace(args=call.args | ones), inputs.operands(call), finite)


def widened(call: Call, wider: Mapping[str, str]) -> Call:
    operands = inputs.operands(call)
    used = _dtypes(operands or inputs.written(call))
    if not any(dtype in wider for dtype in (*used, call.args.get("dtype"))):
        return call
    if (dtype := call.args.get("dtype", "")) in wider:
        call = call._replace(args=call.args | {"dtype": wider[dtype]})
    if call.hints:
        hints = (hint._replace(dtype=wider.get(hint.dtype, hint.dtype)) for hint in call.hints)
        call = call._replace(hints=tuple(hints))

    def cast(tensor: TensorInput) -> TensorInput:
        return _cast(tensor, wider.get(tensor.dtype, tensor.dtype))

    return _with(call, operands | inputs.written(call), cast).with_cotangents(cast)


def _dtypes(tensors: Mapping[str, TensorInput]) -> set[str]:
    return {tensor.dtype for tensor in tensors.values()}


def _promoted(call: Call, results: Sequence[TensorValue]) -> Call:
    """Gives the operands one dtype: that of the result if it is of the widest one's category."""
    operands = inputs.operands(call)
    present = [dtype for dtype in dtypes.ALL if dtype in _dtypes(operands)]
    if len(present) < 2:
        return call
    common, result = present[-1], results[0].dtype if results else ""
    is_promoted = result in dtypes.ALL and not (call.backward or call.signature.outs)
    if is_promoted and dtypes.category(result) == dtypes.category(common):
        common = result
    return _with(call, operands, lambda tensor: _cast(tensor, common))


def _promoted_for_numbers(call: Call, results: Sequence[TensorValue]) -> Call:
    """Casts the operands to the result's dtype, if it is a Python number that calls for that."""
    operands, result = inputs.operands(call), results[0].dtype if results else ""
    if result not in dtypes.ALL or call.backward or inputs.written(call):
        return call
    numbers = {_CATEGORY_OF_NUMBERS.get(type(each)) for each in inputs.numbers(call).values()}
    is_wider = all(
        dtypes.category(dtype) != dtypes.category(result)
        and dtypes.in_order([dtype, result])[-1] == result
        for dtype in _dtypes(operands)
    )
    if is_wider and dtypes.category(result) in numbers and not call.args.get("dtype"):
        return _with(call, operands, lambda tensor: _cast(tensor, result))
    return call


def _with_real_dtype(call: Call) -> Call:
    """Asks for a real result, where only the `dtype` argument is complex."""
    is_real = _dtypes(dict(call.tensors())).isdisjoint(dtypes.COMPLEX)
    if is_real and call.args.get("dtype") in dtypes.COMPLEX:
        return widened(call, dict.fromkeys(dtypes.COMPLEX, "float32"))
    return call


def _cast_first(call: Call) -> Call:
    """Casts the operands to the call's `dtype` beforehand, as torch does within the call."""
    dtype = call.args.get("dtype")
    if dtype not in dtypes.ALL or call.backward:
        return call
    real_part = np.asarray if dtype in dtypes.COMPLEX else np.real
    others = {name: t for name, t in inputs.operands(call).items() if t.dtype != dtype}
    return _with(call, others, lambda tensor: _mapped(tensor, real_part, dtype))


def _with_positive_dims(call: Call) -> Call:
    first = next(iter(inputs.inputs(call).values()), None)
    rank = len(first.shape) if first else 0

    def positive(dim: Any) -> Any:
        return dim + rank if isinstance(dim, int) and -rank <= dim < 0 else dim

    names = filter(inputs.DIM_NAMES.fullmatch, call.args)
    dims = {name: trees.mapped(positive, call.args[name]) for name in names}
    return call._replace(args=call.args | dims)


def _with_copies(call: Call) -> Call:
    tensors = dict(call.tensors())
    copies = {name: tensors[x.name] for name, x in call.args.items() if isinstance(x, SameAs)}
    return call._replace(args=call.args | copies).with_tensors(lambda t: t._replace(shared=""))


def _with_outs_of(call: Call, shapes: Sequence[Shape]) -> Call:
    outs = {}
    for parameter, shape in zip(call.signature.outs, shapes, strict=False):
        out = call.args.get(parameter.name)
        fits = math.prod(shape) <= inputs.MOST_ELEMENTS
        if isinstance(out, TensorInput) and out.shape != shape and fits:
            outs[parameter.name] = _holding(out, np.zeros(shape))
    return call._replace(args=call.args | outs)


def broadcast(call: Call) -> Call:
    operands = inputs.operands(call)
    shape = inputs.common_shape(list(operands.values()))
    if shape is None or math.prod(shape) > inputs.MOST_ELEMENTS:
        return call
    # A device takes an operand from the host only while that operand has no dims.
    smaller = {name: t for name, t in operands.items() if t.shape != shape and not t.on_host}
    return _with(call, smaller, lambda t: _holding(t, np.broadcast_to(t.values(), shape)))


def _batched(call: Call) -> Call:
    """Adds a leading dim of size 1, unless that would change the meaning of a dim argument."""
    first = dict(list(inputs.operands(call).items())[:1])
    if any(map(inputs.DIM_NAMES.fullmatch, call.signature.by_name)):
        return call
    return _with(call, first, lambda t: _resized(t, (1, *t.shape)) if t.shape else t)


def _evenly_divided(call: Call) -> Iterator[tuple[str, Call]]:
    """Yields a call for each integer argument, in which it divides the size along `dim`.

    The size is raised to a multiple of it. If that takes too many elements, it becomes the size.
    """
    tensor, dim = call.args.get("self"), (call.signature.defaults | call.args).get("dim")
    if not (isinstance(tensor, TensorInput) and isinstance(dim, int)):
        return
    if not -len(tensor.shape) <= dim < len(tensor.shape):
        return
    divisor = tensor.shape[dim]
    for name, value in call.args.items():
        is_count = call.signature.by_name[name].type == "int" and isinstance(value, int)
        if is_count and name != "dim" and value > 1 and tensor.shape[dim] % value:
            shape = list(tensor.shape)
            shape[dim] += -shape[dim] % value
            fits = value <= 4096 and math.prod(size or 1 for size in shape) <= 2**20
            change = {"self": _resized(tensor, tuple(shape))} if fits else {name: divisor}
            yield Control.UNEVEN.of(name), call._replace(args=call.args | change)


def _without_options(call: Call) -> dict[str, Call]:
    return {
        Control.WITHOUT.of(name): call._replace(
            args={other: value for other, value in call.args.items() if other != name}
        )
        for name in inputs.options(call)
        if name != "dtype" and not inputs.DIM_NAMES.fullmatch(name)
        if name != "ignore_index" or _ignores_a_class(call)
    }


def _ignores_a_class(call: Call) -> bool:
    """Tells whether the targets are still in range once `ignore_index` is left out."""
    scores = next(iter(inputs.inputs(call).values()), None)
    classes = math.prod(scores.shape[:2][-1:]) if scores else 0
    return call.args["ignore_index"] in range(classes)  # a custom operator may take None
