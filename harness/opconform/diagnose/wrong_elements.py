"""Measures how wrong a result's elements are, from the few of them that results keep."""

import cmath
from collections.abc import Callable, Iterable

from opconform.core import dtypes
from opconform.core.results import CaseResult, Difference

Pair = tuple[complex, complex]  # an element as expected, and as found
Test = Callable[[complex, complex], bool]  # of such a pair
_SMALL = 1e-2


def number(text: str) -> complex:
    """Reads an element from the text that results store."""
    return complex({"True": "1", "False": "0"}.get(text, text))


def wrong_values(case: CaseResult) -> Difference | None:
    differences = case.evidence.differences if case.evidence else ()
    return next((found for found in differences if found.elements), None)


def pairs(wrong: Difference) -> list[Pair]:
    """Returns the first few wrong elements."""
    return [(number(element.expected), number(element.actual)) for element in wrong.elements]


def all_elements(cases: Iterable[CaseResult], test: Test) -> bool:
    """Tells whether every wrong element that is known passes the test, in every case."""
    return all(
        (wrong := wrong_values(case)) is not None and all(test(*pair) for pair in pairs(wrong))
        for case in cases
    )


def relative_error(wrong: Difference) -> float:
    """Returns the worst element's error, at most 1. A NaN, or a wrong value for 0, counts as 1."""
    known = max(_relative(expected, actual) for expected, actual in pairs(wrong))
    dtype, extent = wrong.expected["dtype"], wrong.extent
    if extent is None or not dtypes.is_inexact(dtype):
        return known
    if extent.nonfinite:
        return 1.0
    # The extent covers every element, but counts in units of what the tolerance allows.
    sizes = ((e.allowed, dtypes.magnitude(number(e.expected))) for e in wrong.elements)
    allowed = (error / size for error, size in sizes if size)
    unit = max(float(dtypes.finfo(dtype).eps), min(allowed, default=0.0))
    return min(1.0, max(known, unit * 2.0 ** min(extent.worst, 64)))


def practical_error(wrong: Difference) -> float:
    """Returns the relative error, but less where it is tiny: 1e-30 is as good as 0."""
    if wrong.extent and wrong.extent.nonfinite:
        return 1.0
    largest = max(abs(actual / 4 - expected / 4) * 4 for expected, actual in pairs(wrong))
    error = relative_error(wrong)
    return min(error, largest / _SMALL) if largest < _SMALL**2 else error


def _relative(expected: complex, actual: complex) -> float:
    if not (cmath.isfinite(expected) and cmath.isfinite(actual) and expected):
        return 1.0
    # Both are divided by four, since the distance between two finite numbers may overflow.
    return min(1.0, abs(actual / 4 - expected / 4) / (abs(expected / 4) or 5e-324))
