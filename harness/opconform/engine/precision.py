"""A call in double precision, whose answer shows how much of a result is rounding."""

from typing import Any

import numpy as np

from opconform.model import dtypes
from opconform.model.call import Call, TensorInput
from opconform.model.outcome import Outcome, Result, TensorValue

_DOUBLE = ("float64", "complex128")


def rounds(outcome: Outcome) -> bool:
    """Whether it has a result that a tolerance could apply to."""
    return any(
        type(result) is TensorValue and result.data and dtypes.is_inexact(result.dtype)
        for result in outcome.results
    )


def is_double(call: Call, outcome: Outcome) -> bool:
    tensors = (*(t for _, t in call.tensors()), *outcome.results)
    names = {getattr(tensor, "dtype", "int64") for tensor in tensors}
    return all(name in _DOUBLE or not dtypes.is_inexact(name) for name in names)


def in_double(call: Call, outcome: Outcome, magnitudes: bool = False) -> Call:
    """With `magnitudes`, each number that is computed with is replaced by its absolute value."""
    # Integers next to floats may be indices. On their own, they are what is computed with.
    parameters = call.signature.by_name
    all_integers = not any(
        dtypes.is_inexact(t.dtype) for name, t in call.tensors() if name != "out"
    )

    def wider(value: Any, name: str) -> Any:
        if isinstance(value, list):
            return [wider(item, name) for item in value]
        if isinstance(value, TensorInput) and (all_integers or dtypes.is_inexact(value.dtype)):
            dtype = "complex128" if value.dtype in dtypes.COMPLEX else "float64"
            storage = dtypes.widen(value.storage, value.dtype).astype(dtype, copy=False)
            wide = value._replace(dtype=dtype, storage=storage.tobytes())
            return absolute(wide) if magnitudes else wide
        if (
            name in parameters
            and parameters[name].type == "ScalarType"
            and name != "dtype"
            and value
        ):
            return dtypes.widest(value).name
        is_number = parameters[name].type == "Scalar" and isinstance(value, int | float | complex)
        return abs(value) if magnitudes and is_number else value

    args = {name: wider(value, name) for name, value in call.args.items()}
    if call.backward:
        call = call.with_cotangents(lambda cotangent: wider(cotangent, ""))
        if args.get("dtype"):
            args["dtype"] = dtypes.widest(args["dtype"]).name
    elif "dtype" in parameters and isinstance(first := outcome.results[0], TensorValue):
        args["dtype"] = dtypes.widest(first.dtype).name
    return call._replace(args={name: args[name] for name in parameters if name in args})


def absolute(tensor: TensorInput) -> TensorInput:
    """Of one that is in double precision."""
    values = np.frombuffer(tensor.storage, tensor.dtype)
    return tensor._replace(storage=np.abs(values).astype(tensor.dtype, copy=False).tobytes())


def rounded_like(precise: Outcome, outcome: Outcome) -> tuple[Result, ...]:
    """The precise results in the outcome's dtypes, which is all that comparing needs of them."""
    pairs = zip(precise.results, outcome.results, strict=False)
    return tuple(_rounded(result, like) for result, like in pairs)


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
