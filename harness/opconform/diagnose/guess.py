"""A first guess at why a case failed, which needs no other call. A search goes by it."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from opconform.core import dtypes
from opconform.core.call import Call
from opconform.core.dtypes import Array
from opconform.core.results import Difference
from opconform.core.verdict import Kind, leading_kind
from opconform.diagnose.messages import template_of
from opconform.spec.data.dtype_values import highest, tiny

_ROUNDING_ULPS = 64
ROUNDING = "in the last digits"
KINK = "at a kink"
STRIDED = "with strided inputs"
SPECIAL = ("with NaN", "with infinities", "with huge values", "with tiny values")


def difference_cause(differences: Sequence[Difference], call: Call, refusal: str | None) -> str:
    kind = leading_kind([difference.kind for difference in differences])
    first = next(difference for difference in differences if difference.kind is kind)
    if kind is Kind.REJECTS_VALID:
        return template_of(first.actual)
    if kind is Kind.ACCEPTS_INVALID:
        return refusal or ""
    if kind is Kind.DTYPE:
        return "with a dtype argument" if call.args.get("dtype") else ""
    if kind is Kind.ALIAS:
        return (
            "a copy where torch has a view" if first.expected else "a view where torch has a copy"
        )
    if kind is Kind.LAW:
        return first.subject
    if kind is Kind.GRADIENT and first.fact != "values":
        return f"of another {first.fact}"
    return _value_cause(first, call) if kind in (Kind.VALUE, Kind.GRADIENT) else ""


def _is_at_kinks(difference: Difference, call: Call) -> bool:
    """Whether each element that is shown is zero, at the end of a range, or tied with another."""
    assert call.backward
    tensors = dict(call.tensors())
    name = call.backward.of[int(difference.subject.removeprefix("out[").rstrip("]"))]
    own = tensors[name].values()
    others = [t.values() for n, t in tensors.items() if n != name and "cotangent" not in n]
    numbers = [v for v in (call.signature.defaults | call.args).values() if type(v) in (int, float)]

    def is_kink(value: Any) -> bool:
        tied = np.count_nonzero(own == value) > 1 or any(np.any(each == value) for each in others)
        return bool(value in (0, 1, -1, *numbers) or tied)

    # What is wrong nearly everywhere is wrong at the kinks too.
    few = difference.actual["differ"] <= max(4, 0.7 * own.size) or np.unique(own).size == 1
    return bool(few) and all(is_kink(own[element.index]) for element in difference.elements)


def _value_cause(difference: Difference, call: Call) -> str:
    element, dtype = difference.elements[0], difference.expected["dtype"]
    if dtypes.is_inexact(dtype) and element.actual not in ("True", "False"):
        expected, actual = np.array([complex(element.expected), complex(element.actual)])
        step = max(element.allowed, abs(expected) * float(dtypes.finfo(dtype).eps))
        if abs(expected - actual) <= min(_ROUNDING_ULPS * step, abs(expected) / 16) < np.inf:
            return ROUNDING
    operands = list(_operands(call, element.index, difference.expected["of"]))
    for cause, test in zip(SPECIAL, (_has_nan, _has_infinity, _has_huge, _has_tiny), strict=True):
        if any(test(np.abs(values.astype(complex)), name) for values, name in operands):
            return cause
    if call.backward and difference.kind is Kind.GRADIENT and _is_at_kinks(difference, call):
        return KINK
    return "" if all(tensor.is_plain for _, tensor in call.tensors()) else STRIDED


def _operands(call: Call, index: tuple[int, ...], count: int) -> Iterator[tuple[Array, str]]:
    """What went into the element: its own place in tensors shaped like the result, else all."""
    for name, tensor in call.tensors():
        if name != "out" and len(tensor.storage) and np.prod(tensor.shape, dtype=float) < 2**22:
            values = tensor.values()
            alike = values.ndim == len(index) and values.size == count
            alike = alike and all(i < size for i, size in zip(index, values.shape, strict=True))
            yield np.asarray(values[index] if alike else values), tensor.dtype
    for name, value in call.args.items():
        if call.signature.by_name[name].type == "Scalar" and value is not None:
            yield np.asarray(value), "float32" if isinstance(value, float | complex) else "int64"


def _has_nan(magnitudes: Array, _dtype: str) -> Any:
    return np.isnan(magnitudes).any()


def _has_infinity(magnitudes: Array, _dtype: str) -> Any:
    return np.isinf(magnitudes).any()


def _has_huge(magnitudes: Array, dtype: str) -> Any:
    return dtype != "bool" and (magnitudes >= min(2**24, highest(dtype) // 2)).any()


def _has_tiny(magnitudes: Array, dtype: str) -> Any:
    limit = max(1e-12, tiny(dtype)) if dtypes.is_inexact(dtype) else 0
    return ((magnitudes > 0) & (magnitudes <= limit)).any()
