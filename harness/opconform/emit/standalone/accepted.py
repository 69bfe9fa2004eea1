"""Describes how a known failure fails today, as demands that a worse failure does not meet."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from opconform.core import dtypes
from opconform.core.dtypes import Array
from opconform.core.outcome import EARLIER_RESULT, NOT_SHOWN, Outcome, Result, Status, TensorValue
from opconform.core.results import Difference
from opconform.core.verdict import Kind
from opconform.emit.standalone import cases
from opconform.emit.standalone.cases import ANYTHING, Demands
from opconform.emit.standalone.literals import Literal, Step, Wanted, elements, function_of, numbers
from opconform.judge.elements import allowed_error, finite_size, ulp
from opconform.judge.extent import symptom_of
from opconform.judge.results import as_tensor
from opconform.judge.values import compare_values

# As in the gate, an error may grow by an eighth and 4 ULPs, and one of up to 16 ULPs is noise.
_GROWTH, _SLACK, _NOISE = 1.125, 4, 16
_WRITABLE = (*dtypes.ALL, *dtypes.WIDE_UNSIGNED)  # the helpers of both languages have these


def accepted(
    wanted: Wanted, demands: Demands, today: Outcome, differences: Sequence[Difference]
) -> Demands:
    """Loosens the demands so that they just admit `today`, which has these differences."""
    if today.status is Status.RAISED:
        error = symptom_of(differences).facts.get("refusal", "").rpartition(".")[2]
        return Demands(refusal="as it is today", error=error if error.isidentifier() else "")
    if demands.refusal is not None:
        return cases.any_return(wanted.bounds.case.call)
    broken = {each.subject for each in differences if each.kind is Kind.LAW}
    mutates = any(each.kind is Kind.MUTATION for each in differences)
    aliases = [getattr(result, "alias", None) for result in today.results]
    # An input that comes back as a result is judged as that result.
    returned = () if wanted.is_open(Kind.MUTATION, None) else aliases
    after = demands.after | {name: ANYTHING for name in demands.after if name in returned}
    later = None if EARLIER_RESULT in aliases else demands.later
    return replace(
        demands,
        results=[_result(wanted, result, index) for index, result in enumerate(today.results)],
        after=dict(cases.after(wanted, today, today.results)) if mutates else after,
        laws={name: law for name, law in demands.laws.items() if name not in broken},
        later=later,
    )


def _result(wanted: Wanted, today: Result, index: int) -> Literal:
    results = wanted.bounds.results
    expected = results[index] if index < len(results) else None
    if today is None or today == NOT_SHOWN:
        return wanted.result(today, index)
    actual, reference = as_tensor(today), as_tensor(today if expected is None else expected)
    if expected in (None, NOT_SHOWN) or actual.dtype not in (*_WRITABLE, reference.dtype):
        return ANYTHING
    return Literal([*_values(wanted, reference, actual, index), *wanted.facts(today, index)])


def _values(
    wanted: Wanted, expected: TensorValue, today: TensorValue, index: int
) -> Iterator[Step]:
    function, count = function_of(today.dtype), math.prod(today.shape)
    (_, (_, *given)), *bounds = wanted.values(expected, index)
    if not (given and today.data and count == math.prod(expected.shape)):
        yield function, (today.shape,)  # the run does not compare its values either
        return
    differences = compare_values(expected, today, "out", index, wanted.bounds).differences
    if not differences and today.dtype == expected.dtype:
        yield from [(function, (today.shape, *given)), *bounds]
        return
    left_open = wanted.mask(Kind.VALUE, index, expected.shape)
    found = np.where(left_open, False, today.values().ravel())
    if dtypes.is_inexact(today.dtype):
        right = np.where(left_open, False, expected.values().ravel())
        yield from _no_further(wanted, expected, today, index, right, found)
    else:
        yield function, (today.shape, elements(found, today.dtype))
    if left_open.any():
        yield "except_where", (numbers(left_open),)


def _no_further(
    wanted: Wanted,
    expected: TensorValue,
    today: TensorValue,
    index: int,
    right: Array,
    found: Array,
) -> Iterator[Step]:
    """Admits what lies about as near to the right values as those that are found today."""
    dtype = today.dtype
    right = right if found.dtype.kind == "c" else right.real
    right = right.astype(found.dtype).astype(dtypes.numpy_dtype(dtype)).astype(found.dtype)
    is_finite = np.isfinite(right) & np.isfinite(found)
    centre = np.where(is_finite, right, found)
    size, error = _size(centre), _size(found - centre)
    unit, allowed = ulp(size, dtype), np.zeros(found.size)
    if dtypes.is_inexact(expected.dtype):
        unit = np.maximum(unit, ulp(size, expected.dtype))
        if allowance := wanted.bounds.allowance(index, expected):
            whole = allowance.of_chunk(expected.shape, slice(0, found.size))
            allowed = allowed_error(expected.values().ravel(), expected.dtype, whole)
    # On another CPU, other elements round the wrong way.
    is_noise = (error > allowed) & (error <= np.maximum(allowed, unit) * _NOISE)
    noise = (error / np.maximum(allowed, unit))[is_noise].max(initial=0) * np.maximum(allowed, unit)
    worst = np.maximum(error, noise)
    within = np.where(worst > allowed, worst * _GROWTH + _SLACK * unit, allowed)
    yield function_of(dtype), (today.shape, elements(centre, dtype))
    if not is_finite.all():
        yield "or_near", (elements(right, dtype),)
    yield "or_within", (numbers(np.minimum(within, np.finfo(np.float64).max)),)
    signs = [np.signbit(each.real) + 2 * np.signbit(each.imag) for each in (centre, found)]
    any_zero = (signs[0] != signs[1]) | wanted.mask(Kind.SIGNED_ZERO, index, expected.shape)
    if (any_zero := any_zero | (Kind.SIGNED_ZERO in wanted.ignored)).any():
        yield "any_zero_where", (numbers(any_zero),)


def _size(values: Array) -> Array:
    return np.asarray(finite_size(np.stack([values.real, values.imag])).max(0))
