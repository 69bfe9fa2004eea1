"""The differences between two outcomes that returned. Neutral code on plain data."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from opconform.compare.bounds import Rules
from opconform.compare.describe import element_text
from opconform.compare.elements import compare_elements
from opconform.compare.extent import measure
from opconform.model import dtypes
from opconform.model.call import SameAs, TensorInput, strides_agree
from opconform.model.outcome import NOT_SHOWN, Outcome, Result, TensorValue
from opconform.model.results import Difference, Element
from opconform.model.verdict import Kind

_ELEMENTS_SHOWN = 3


def compare_results(
    expected: tuple[Result, ...], actual: tuple[Result, ...], rules: Rules
) -> Iterator[Difference]:
    if len(expected) != len(actual) and not np.any(rules.unspecified(Kind.COUNT, None)):
        yield Difference(Kind.COUNT, "out", "count", len(expected), len(actual))
    many = rules.case.call.signature.returns_many
    for index, (wanted, found) in enumerate(zip(expected, actual, strict=False)):
        subject = f"out[{index}]" if many else "out"
        if NOT_SHOWN in (wanted, found):
            continue
        # Numbers go on: 1 == True and 0.0 == -0.0, but they are not the same result.
        if wanted == found and not isinstance(wanted, int | float | complex):
            continue
        if wanted is None or found is None:
            if not np.any(rules.unspecified(Kind.COUNT, index)):
                yield Difference(
                    Kind.COUNT, subject, "present", wanted is not None, found is not None
                )
        else:
            yield from _compare_result(wanted, found, subject, index, rules)


def _compare_result(
    wanted: Result, found: Result, subject: str, index: int, rules: Rules
) -> Iterator[Difference]:
    expected, actual = as_tensor(wanted), as_tensor(found)
    both_tensors = expected is wanted and actual is found
    for kind, fact, a, b in _facts(expected, actual, both_tensors, rules.case.call.exact_strides):
        if (
            a is not None
            and b is not None
            and a != b
            and not np.any(rules.unspecified(kind, index))
        ):
            yield Difference(kind, subject, fact, a, b)
    yield from _compare_values(expected, actual, subject, index, rules)


def _facts(
    expected: TensorValue, actual: TensorValue, both_tensors: bool, exact_strides: bool
) -> Iterator[tuple[Kind, str, Any, Any]]:
    if both_tensors:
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


def _compare_values(
    expected: TensorValue, actual: TensorValue, subject: str, index: int | None, rules: Rules | None
) -> Iterator[Difference]:
    if expected.data is None or actual.data is None or expected[:3] == actual[:3]:
        return
    if expected.shape != actual.shape:
        # The same elements in another shape are a difference of shape alone.
        if math.prod(expected.shape) != math.prod(actual.shape):
            return
        actual = actual._replace(shape=expected.shape)
    open_values = rules.unspecified(Kind.VALUE, index) if rules else False
    if open_values is True:
        return
    if actual.dtype == "bool" and max(actual.data or b"", default=0) > 1:
        actual = actual._replace(dtype="uint8")  # reads as true, but sums and views show it
    wanted, found = expected.values(), actual.values()
    budget = rules.budget(index, expected) if rules else None
    mismatch = compare_elements(wanted, found, expected.dtype, budget)
    judged = ~np.broadcast_to(open_values, wanted.shape)
    if rules and mismatch.errors is not None:
        measured = mismatch.errors[judged & np.isfinite(mismatch.errors)]
        rules.worst_error = max(rules.worst_error, float(measured.max(initial=0)))
    zeros = mismatch.zeros & ~mismatch.values
    if rules and zeros.any():
        zeros = zeros & ~np.broadcast_to(rules.unspecified(Kind.SIGNED_ZERO, index), wanted.shape)
    for kind, mask in ((Kind.VALUE, mismatch.values & judged), (Kind.SIGNED_ZERO, zeros)):
        if (positions := np.flatnonzero(mask)).size:
            elements = tuple(
                Element(
                    tuple(map(int, np.unravel_index(position, wanted.shape))),
                    position,
                    element_text(wanted.flat[position], expected.dtype),
                    element_text(found.flat[position], actual.dtype),
                    0.0 if mismatch.allowed is None else float(mismatch.allowed.flat[position]),
                )
                for position in positions[:_ELEMENTS_SHOWN].tolist()
            )
            counts = {"dtype": expected.dtype, "of": wanted.size}, {"differ": positions.size}
            extent = measure(
                wanted,
                found,
                mask,
                expected.dtype,
                actual_dtype=actual.dtype,
                allowed=mismatch.allowed,
            )
            yield Difference(kind, subject, "values", *counts, elements, extent)


def compare_effects(
    expected: Outcome | None, actual: Outcome, rules: Rules
) -> Iterator[Difference]:
    """What became of the inputs. With no reference, those that may be written are not judged."""
    call = rules.case.call
    wanted, found = dict(expected.changed if expected else ()), dict(actual.changed)
    if not (wanted or found or actual.overrun) or np.any(rules.unspecified(Kind.MUTATION, None)):
        return
    written = {
        value.name if isinstance(value, SameAs) else name
        for name, value in call.args.items()
        if call.signature.by_name[name].written
    }
    for name, sent in call.tensors():
        if name in actual.overrun and not (expected and name in expected.overrun):
            yield Difference(Kind.MUTATION, name, "storage", "left alone", "written")
        index, own_rules = None, None  # no tolerance or exemption for an input that is only read
        if name.partition("[")[0] in written:
            if expected is None or (_returns(expected, name) and _returns(actual, name)):
                continue  # judged as a result
            index = next((i for i, r in enumerate(expected.results) if _is_view(r, name)), None)
            own_rules = rules
        if name not in wanted and name not in found:
            continue
        before = _as_value(sent)
        a, b = wanted.get(name, before), found.get(name, before)
        facts = [("dtype", a.dtype, b.dtype), ("shape", a.shape, b.shape)]
        if a.shape == b.shape and a.strides is not None and b.strides is not None:
            facts += [("strides", a.strides, b.strides)] * (
                not strides_agree(a.shape, a.strides, b.strides)
            )
        differences = [Difference(Kind.MUTATION, name, *f) for f in facts if f[1] != f[2]]
        yield from differences or (
            Difference(Kind.MUTATION, name, "values", d.expected, d.actual, d.elements, d.extent)
            for d in _compare_values(a, b, name, index, own_rules)
        )


def _is_view(result: Result, name: str) -> bool:
    return isinstance(result, TensorValue) and result.alias == name


def _returns(outcome: Outcome, name: str) -> bool:
    return any(_is_view(result, name) for result in outcome.results)


def _as_value(tensor: TensorInput) -> TensorValue:
    raw = np.frombuffer(tensor.storage, f"V{dtypes.itemsize(tensor.dtype)}")
    return TensorValue(tensor.dtype, tensor.shape, tensor.view(raw).tobytes(), tensor.strides)


def as_tensor(result: Result) -> TensorValue:
    if isinstance(result, TensorValue):
        return result
    array = np.array(result)
    array = array.astype(np.float64) if array.dtype.hasobject else array
    return TensorValue(array.dtype.name, (), array.tobytes())
