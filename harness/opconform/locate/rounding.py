"""Measures how far a tensor is from the reference's, and how far rounding lets it be."""

import dataclasses
import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from opconform.cases.case import Case, Checks
from opconform.core import dtypes
from opconform.core.call import Call
from opconform.core.outcome import Outcome, Result, Status, TensorValue
from opconform.core.program import Value
from opconform.core.verdict import Kind, Verdict, leading_kind
from opconform.diagnose.diagnosis import Label
from opconform.judge.elements import Allowance, chunks, elements_of
from opconform.judge.expectation import Expectation
from opconform.judge.judge import MATCH, Judge, Judgement
from opconform.judge.scales import LARGEST_SHARE, NUDGE
from opconform.locate.model import PIECE
from opconform.spec.programs.writing import signature_of
from opconform.spec.records import for_dtype

# How many times the reference's own error a backend may be off by. Kernels for the half types all
# add in float32, so their errors are more alike than those of sums in float32.
_OWN_ERRORS = {"default": 8.0, "float16": 4.0, "bfloat16": 4.0}
# This much is allowed where the reference happens to be exact, or has no better answer to go by.
_ULPS = {
    "default": 16.0,
    "float16": 1.0,
    "bfloat16": 1.0,
    "float64": 2.0**20,
    "complex128": 2.0**20,
}
_CHAOS = 1000  # by this factor, two right answers for a chaotic model's gradient may differ in size
_ANY_CASE = Case(PIECE, Call(signature_of(PIECE, [], 1), {}), Checks(), {})


class Deviation(NamedTuple):
    """Holds the largest error of an element, with what to measure it by."""

    error: float  # infinite for a NaN where a number is due
    largest: float  # of the reference's elements
    allowed: float = 0.0

    @property
    def share(self) -> float:
        return self.error / (self.largest or 1)

    @property
    def excess(self) -> float:
        """Returns the error as a multiple of what rounding explains."""
        return self.error and (self.error / self.allowed if self.allowed else math.inf)


class Reading(NamedTuple):
    """Says how some values came out on the candidate."""

    judgement: Judgement = MATCH
    deviations: Mapping[Value, Deviation] = {}
    wrong: tuple[Value, ...] = ()

    @property
    def label(self) -> Label:
        kinds = [each.kind for each in self.judgement.differences]
        return leading_kind(kinds) if kinds else self.judgement.verdict

    @property
    def has_run(self) -> bool:
        return bool(self.wrong) or self.judgement.verdict is Verdict.MATCH


def deviation(expected: Result, actual: Result) -> Deviation:
    """Measures an error. A mask's huge numbers count only where they are grossly wrong."""
    if not (isinstance(expected, TensorValue) and isinstance(actual, TensorValue)):
        return Deviation(0.0, 0.0)
    if expected.shape != actual.shape or (expected.data and not actual.data):
        return Deviation(math.inf, 0.0)
    is_inexact = dtypes.is_inexact(expected.dtype)
    limit = float(dtypes.finfo(expected.dtype).max) / 64 if is_inexact else math.inf
    error = largest = 0.0
    for chunk in chunks(math.prod(expected.shape)):
        wanted, found = (elements_of(x, x.shape, chunk) + 0.0 for x in (expected, actual))
        sizes, distances = np.abs(wanted), np.abs(found - wanted)
        if not (is_ordinary := sizes <= limit).all():
            is_alike = np.isclose(found, wanted, rtol=LARGEST_SHARE, equal_nan=True)
            distances, sizes = distances[is_ordinary | ~is_alike], sizes[is_ordinary]
        worst = float(distances.max(initial=0))
        error = math.inf if math.isnan(worst) else max(error, worst)
        largest = max(largest, float(sizes.max(initial=0)))
    return Deviation(error, largest)


def allowed_by(own: Deviation, dtype: str) -> float:
    """Returns the error that rounding explains, given the reference's own. Zeros never pass."""
    if not dtypes.is_inexact(dtype):
        return 0.0
    least = for_dtype(_ULPS, dtype) * float(dtypes.finfo(dtype).eps) * own.largest
    most = max(LARGEST_SHARE * own.largest, for_dtype(_OWN_ERRORS, "float16") * own.error)
    return max(least, min(for_dtype(_OWN_ERRORS, dtype) * own.error, most))


def as_gradients(own: Mapping[Value, Deviation]) -> dict[Value, Deviation]:
    """Raises the reference's own errors in some gradients to what the largest of them implies."""
    top = max(own.values(), key=lambda each: each.largest, default=Deviation(0, 0))
    # What is zero on paper, as the gradient of a key's bias is, comes from terms that are not.
    least = NUDGE / 8 * top.largest
    # If even the largest has no digit left, each run of the model draws new gradients at random.
    factor = _CHAOS if top.largest and top.share >= LARGEST_SHARE else 1
    return {v: each._replace(error=factor * max(each.error, least)) for v, each in own.items()}


def judged(
    judge: Judge, expected: TensorValue, actual: TensorValue, allowed: float, precise: Result = None
) -> Judgement:
    """Holds one result to its allowed error. It may be that far from either answer."""
    allowance = Allowance(ulps=for_dtype(_ULPS, expected.dtype), atol=allowed)
    ignore = (*judge.ignore, Kind.SIGNED_ZERO)
    within = dataclasses.replace(judge, ignore=ignore, user_tolerance=lambda _id: allowance)
    expectation = Expectation(_ANY_CASE, Outcome(Status.RETURNED, (expected,)), (precise,))
    return within.judge(expectation, Outcome(Status.RETURNED, (actual,)))
