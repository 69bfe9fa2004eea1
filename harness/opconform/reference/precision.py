"""Makes a call in double precision, whose answer shows how much of a result is rounding."""

import numpy as np

from opconform.core import dtypes, trees
from opconform.core.call import Call, TensorInput
from opconform.core.dtypes import Array
from opconform.core.outcome import Outcome, Result, TensorValue
from opconform.judge.scales import NUDGE

_SHRUNK = (5**0.5 - 1) / 2  # far from every ratio of small whole numbers
_ODD = np.uint64(0x9E3779B97F4A7C15)  # multiplying by it scatters a key's bits


def rounds(outcome: Outcome) -> bool:
    """Tells whether an outcome has a result that a tolerance could apply to."""
    return any(
        type(result) is TensorValue and result.data and dtypes.is_inexact(result.dtype)
        for result in outcome.results
    )


def is_double(call: Call, outcome: Outcome) -> bool:
    tensors = (*(t for _, t in call.tensors()), *outcome.results)
    names = {getattr(tensor, "dtype", "int64") for tensor in tensors}
    return all(name in dtypes.DOUBLE or not dtypes.is_inexact(name) for name in names)


def in_double(call: Call, outcome: Outcome, magnitudes: bool = False) -> Call:
    """Widens a call. With `magnitudes`, each operand is replaced by its absolute value."""
    # Integers next to floats may be indices. On their own, they are what is computed with.
    # Those of a program stay, since a wrap or a truncation between two steps is no rounding.
    parameters = call.signature.by_name
    all_integers = not call.body and not any(
        dtypes.is_inexact(t.dtype) for name, t in call.tensors() if name != "out"
    )

    def wider_tensor(tensor: TensorInput) -> TensorInput:
        if not (all_integers or dtypes.is_inexact(tensor.dtype)):
            return tensor
        dtype = "complex128" if tensor.dtype in dtypes.COMPLEX else "float64"
        storage = dtypes.widen(tensor.storage, tensor.dtype).astype(dtype, copy=False)
        if magnitudes:
            np.abs(storage, out=storage)  # in place, since a model's weight may be a gigabyte
        return tensor._replace(dtype=dtype, storage=storage.tobytes())

    call = call.with_tensors(wider_tensor)
    if call.body:
        return call._replace(body=call.body._replace(in_double=True))
    args = dict(call.args)
    for name, value in call.args.items():
        if parameters[name].type == "ScalarType" and name != "dtype":
            args[name] = trees.mapped(lambda dtype: dtypes.widest(dtype).name, value, str)
        elif parameters[name].type == "Scalar" and magnitudes:
            args[name] = trees.mapped(abs, value, int | float | complex)
    if call.backward:
        if args.get("dtype"):
            args["dtype"] = dtypes.widest(args["dtype"]).name
    elif "dtype" in parameters and isinstance(first := outcome.results[0], TensorValue):
        args["dtype"] = dtypes.widest(first.dtype).name
    return call._replace(args={name: args[name] for name in parameters if name in args})


def absolute(tensor: TensorInput) -> TensorInput:
    """Returns the absolute values of a tensor that is in double precision."""
    values = np.frombuffer(tensor.storage, tensor.dtype)
    return tensor._replace(storage=np.abs(values).astype(tensor.dtype, copy=False).tobytes())


def nudged(call: Call, step: float = NUDGE, keep_ties: bool = True) -> Call:
    """Moves each float of single or double precision up or down by about that share of itself.

    With `keep_ties`, inputs of one size move alike. Each element of a cotangent goes its own way.
    """

    def move(tensor: TensorInput, by_size: bool) -> TensorInput:
        if tensor.dtype not in ("float32", "complex64", *dtypes.DOUBLE):
            return tensor
        part = dtypes.finfo(tensor.dtype).dtype
        parts = np.frombuffer(tensor.storage, part).astype(np.float64, copy=False)
        keys = np.abs(parts).view(np.uint64) if by_size else np.arange(parts.size, dtype=np.uint64)
        parts = parts * (1 + step * _scattered(keys))
        return tensor._replace(storage=parts.astype(part, copy=False).tobytes())

    moved = call._replace(backward=None).with_tensors(lambda each: move(each, keep_ties))
    moved = moved._replace(backward=call.backward)
    return moved.with_cotangents(lambda cotangent: move(cotangent.contiguous(), by_size=False))


def _scattered(keys: Array) -> Array:
    """Returns a number for each key, of either sign and between 0.5 and 1.5 in size."""
    mixed = (keys + np.uint64(1)) * _ODD
    mixed = (mixed ^ (mixed >> np.uint64(32))) * _ODD
    centred = mixed / 2.0**63 - 1
    return np.asarray(centred + np.copysign(0.5, centred))


def for_spread(in_double: Call) -> Call:
    """Returns a gradient's call nudged, and with its cotangents shrunk, which `spread` undoes.

    A true gradient shrinks with its cotangents. What rounding leaves of terms that cancel is a few
    steps of their last digit, which a nudge alone often leaves as it was.
    """

    def shrink(tensor: TensorInput) -> TensorInput:
        return tensor._replace(storage=(np.frombuffer(tensor.storage) * _SHRUNK).tobytes())

    return nudged(in_double).with_cotangents(shrink)


def spread(precise: Outcome, moved: Outcome) -> tuple[Result, ...]:
    """Returns how far each element of a gradient moves in the call that `for_spread` makes."""
    return tuple(map(_spread, precise.results, moved.results))


def _spread(precise: Result, moved: Result) -> Result:
    if not (isinstance(precise, TensorValue) and isinstance(moved, TensorValue)):
        return None
    if not (precise.data and moved.data and precise.shape == moved.shape):
        return None
    distance = np.abs(moved.values() / _SHRUNK - precise.values())
    return TensorValue("float64", precise.shape, distance.tobytes())


def rounded_like(precise: Outcome, outcome: Outcome) -> tuple[Result, ...]:
    """Rounds the precise results to the outcome's dtypes, which is all that comparing needs."""
    pairs = zip(precise.results, outcome.results, strict=False)
    return tuple(_rounded(result, like) for result, like in pairs)


def of_program(call: Call, precise: Outcome, outcome: Outcome) -> tuple[Result, ...]:
    """Does as `rounded_like`, for a program's results and then for each of its inputs afterwards.

    Integers are kept too, since a rounding between two steps may change them.
    """
    if len(precise.results) != len(outcome.results):
        return ()
    pairs = zip(with_inputs(call, precise), with_inputs(call, outcome), strict=True)
    return tuple(_rounded(result, like) or _whole(result, like) for result, like in pairs)


def with_inputs(call: Call, outcome: Outcome) -> list[Result]:
    """Returns a program's results and, if it may write to them, its inputs as it leaves them."""
    changed = dict(outcome.changed)
    inputs = call.tensors() if call.body and call.body.writes else ()
    return [*outcome.results, *(changed.get(name) or TensorValue.of(x) for name, x in inputs)]


def _whole(result: Result, like: Result) -> Result:
    if isinstance(result, TensorValue) and isinstance(like, TensorValue):
        is_alike = (result.dtype, result.shape) == (like.dtype, like.shape)
        return result if is_alike and result.data != like.data else None
    return None


def _rounded(result: Result, like: Result) -> Result:
    if not (isinstance(result, TensorValue) and isinstance(like, TensorValue)):
        return None
    if not (result.data and result.shape == like.shape and dtypes.is_inexact(like.dtype)):
        return None
    values = dtypes.widen(result.data, result.dtype)
    if like.dtype not in dtypes.COMPLEX:
        values = values.real
    data = values.astype(dtypes.numpy_dtype(like.dtype)).tobytes()
    return TensorValue(like.dtype, like.shape, data)
