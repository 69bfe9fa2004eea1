"""Finds the differences between the results of two calls that returned."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from opconform.core import dtypes
from opconform.core.call import strides_agree
from opconform.core.outcome import NOT_SHOWN, Result, TensorValue
from opconform.core.results import Difference
from opconform.core.verdict import Kind
from opconform.judge.bounds import Bounds
from opconform.judge.values import Compared, compare_values, together


def compare_results(
    expected: tuple[Result, ...], actual: tuple[Result, ...], bounds: Bounds
) -> Compared:
    return together(_compare_each(expected, actual, bounds))


def _compare_each(
    expected: tuple[Result, ...], actual: tuple[Result, ...], bounds: Bounds
) -> Iterator[Compared]:
    call = bounds.case.call
    if len(expected) != len(actual) and not bounds.leaves_open(Kind.COUNT, None):
        yield Compared((Difference(Kind.COUNT, "out", "count", len(expected), len(actual)),))
    for index, (wanted, found) in enumerate(zip(expected, actual, strict=False)):
        subject = f"out[{index}]" if call.returns_many else "out"
        if NOT_SHOWN in (wanted, found):
            continue
        facts = _facts(wanted, found, call.exact_strides)
        yield Compared(
            tuple(
                Difference(kind, subject, fact, a, b)
                for kind, fact, a, b in facts
                if a != b and None not in (a, b) and not bounds.leaves_open(kind, index)
            )
        )
        if wanted is not None and found is not None:
            yield compare_values(as_tensor(wanted), as_tensor(found), subject, index, bounds)


def _facts(
    wanted: Result, found: Result, exact_strides: bool
) -> Iterator[tuple[Kind, str, Any, Any]]:
    """Lists the facts that must be the same, with what each side has."""
    if wanted is None or found is None:
        yield Kind.COUNT, "present", wanted is not None, found is not None
        return
    expected, actual = as_tensor(wanted), as_tensor(found)
    if expected is wanted and actual is found:
        yield Kind.DTYPE, "dtype", expected.dtype, actual.dtype
    else:  # a Python number has no width
        yield Kind.DTYPE, "category", dtypes.category(expected.dtype), dtypes.category(actual.dtype)
    yield Kind.SHAPE, "shape", expected.shape, actual.shape
    yield Kind.DEVICE, "device", expected.device, actual.device
    has_elements = 0 not in expected.shape and 0 not in actual.shape
    if has_elements and "meta" not in (expected.device, actual.device):
        yield Kind.ALIAS, "alias", expected.alias, actual.alias
    if expected.shape != actual.shape or expected.strides is None or actual.strides is None:
        return
    if exact_strides or not strides_agree(expected.shape, expected.strides, actual.strides):
        yield Kind.STRIDE, "strides", expected.strides, actual.strides
    if exact_strides or (has_elements and expected.alias and expected.alias == actual.alias):
        yield Kind.STRIDE, "offset", expected.offset, actual.offset


def as_tensor(result: Result) -> TensorValue:
    if isinstance(result, TensorValue):
        return result
    array = np.array(result)
    array = array.astype(np.float64) if array.dtype.hasobject else array
    return TensorValue(array.dtype.name, (), array.tobytes())
