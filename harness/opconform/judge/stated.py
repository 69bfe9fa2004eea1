"""Turns what a scenario's `expect` states into results that others can be compared with."""

import math
from typing import Any

import numpy as np

from opconform.core.dtypes import Array
from opconform.core.outcome import NOT_SHOWN, Result, TensorValue
from opconform.judge.results import as_tensor
from opconform.spec.data.tensors import literal
from opconform.spec.stated_results import StatedResult


def as_results(stated: tuple[StatedResult, ...], like: tuple[Result, ...]) -> tuple[Result, ...]:
    """Returns the spec's results, with what it leaves open taken from the other side's."""
    if stated and stated[0].repeats:
        stated = stated[:1] * len(like)
    padded = (*like, *[None] * len(stated))
    return tuple(_as_result(each, result) for each, result in zip(stated, padded, strict=False))


def _as_result(stated: StatedResult, like: Result) -> Result:
    if like == NOT_SHOWN:
        return like
    if like is None:
        return None if stated.data is None else True
    if not isinstance(like, TensorValue) and isinstance(stated.data, int | float | complex):
        return stated.data
    model = as_tensor(like)
    dtype = stated.dtype or model.dtype
    shape = model.shape if stated.shape is None else stated.shape
    data = None
    if stated.data is not None:
        values, dtype = _stated_values(stated.data, dtype)
        if math.prod(shape) <= 2**24:
            data = (values if values.shape == shape else np.resize(values, shape)).tobytes()
    strides = model.strides if stated.strides is None else stated.strides
    return TensorValue(dtype, shape, data, strides, stated.offset, stated.device, stated.alias)


def _stated_values(data: Any, dtype: str) -> tuple[Array, str]:
    """Returns the values in the result's dtype, or in their own if that cannot hold them."""
    for candidate in (dtype, "float64"):
        try:
            return literal(data, candidate), candidate
        except ValueError:
            continue
    return literal(data, "complex128"), "complex128"
