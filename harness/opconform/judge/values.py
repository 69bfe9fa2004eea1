"""Finds the elements in which two tensors differ."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from opconform.core.describe import element_text
from opconform.core.dtypes import Array
from opconform.core.outcome import TensorValue
from opconform.core.results import Difference, Element
from opconform.core.symptom import Extent
from opconform.core.verdict import Kind
from opconform.judge.bounds import Bounds
from opconform.judge.elements import bytes_of, chunks, compare_elements, elements_of
from opconform.judge.extent import combine, measure

_ELEMENTS_SHOWN = 3


class Compared(NamedTuple):
    differences: tuple[Difference, ...] = ()
    worst_ulps: float = 0.0  # the largest finite error where there is a tolerance, within it or not


def together(parts: Iterable[Compared]) -> Compared:
    differences: list[Difference] = []
    worst = 0.0
    for part in parts:
        differences += part.differences
        worst = max(worst, part.worst_ulps)
    return Compared(tuple(differences), worst)


@dataclass
class _Wrong:
    """Gathers, chunk by chunk, the elements that differ in one way."""

    expected: TensorValue
    actual: TensorValue
    count: int = 0
    first: list[Element] = field(default_factory=list)
    extents: list[Extent] = field(default_factory=list)

    def add(self, mask: Array, wanted: Array, found: Array, allowed: Array | None, at: int) -> None:
        places = np.flatnonzero(mask)
        if not places.size:
            return
        dtype = self.expected.dtype
        self.count += places.size
        self.extents.append(
            measure(
                wanted,
                found,
                mask,
                dtype,
                actual_dtype=self.actual.dtype,
                allowed=allowed,
                offset=at,
            )
        )
        for place in places[: _ELEMENTS_SHOWN - len(self.first)].tolist():
            element = Element(
                index=tuple(map(int, np.unravel_index(at + place, self.expected.shape))),
                position=at + place,
                expected=element_text(wanted[place], dtype),
                actual=element_text(found[place], self.actual.dtype),
                allowed=0.0 if allowed is None else float(allowed[place]),
            )
            self.first.append(element)

    def difference(self, kind: Kind, subject: str) -> Difference:
        return Difference(
            kind=kind,
            subject=subject,
            fact="values",
            expected={"dtype": self.expected.dtype, "of": math.prod(self.expected.shape)},
            actual={"differ": self.count},
            elements=tuple(self.first),
            extent=combine(self.extents),
        )


def compare_values(
    expected: TensorValue,
    actual: TensorValue,
    subject: str,
    index: int | None,
    bounds: Bounds | None,
) -> Compared:
    """The same elements in another shape are a difference of shape alone."""
    shape, count = expected.shape, math.prod(expected.shape)
    if expected.data is None or actual.data is None or count != math.prod(actual.shape):
        return Compared()
    unlike = [
        chunk
        for chunk in chunks(count)
        if expected.dtype != actual.dtype or bytes_of(expected, chunk) != bytes_of(actual, chunk)
    ]
    open_values = bounds.unspecified(Kind.VALUE, index, shape) if bounds and unlike else False
    if not unlike or open_values is True:
        return Compared()
    if actual.dtype == "bool" and np.frombuffer(actual.data, np.uint8).max() > 1:
        actual = actual._replace(dtype="uint8")  # reads as true, but sums and views show it
    allowance = bounds.allowance(index, expected) if bounds else None
    values, zeros, worst = _Wrong(expected, actual), _Wrong(expected, actual), 0.0
    open_zeros = None
    for chunk in unlike:
        wanted, found = elements_of(expected, shape, chunk), elements_of(actual, shape, chunk)
        of_chunk = allowance.of_chunk(shape, chunk) if allowance else None
        mismatch = compare_elements(wanted, found, expected.dtype, of_chunk)
        judged = np.logical_not(elements_of(open_values, shape, chunk))
        if mismatch.errors is not None:
            measured = mismatch.errors[judged & np.isfinite(mismatch.errors)]
            worst = max(worst, float(measured.max(initial=0)))
        values.add(mismatch.values & judged, wanted, found, mismatch.allowed, chunk.start)
        if (signs := mismatch.zeros & ~mismatch.values).any():
            if open_zeros is None:
                open_zeros = bounds.unspecified(Kind.SIGNED_ZERO, index, shape) if bounds else False
            signs &= np.logical_not(elements_of(open_zeros, shape, chunk))
            zeros.add(signs, wanted, found, mismatch.allowed, chunk.start)
    kinds = (Kind.VALUE, values), (Kind.SIGNED_ZERO, zeros)
    return Compared(tuple(w.difference(kind, subject) for kind, w in kinds if w.count), worst)
