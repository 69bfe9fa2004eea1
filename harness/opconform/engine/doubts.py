"""Whether a drawn call that diverges is the candidate's fault.

Nobody has chosen its inputs with care, as for a spec's cases. So the reference may be at odds with
itself there, or rounding alone may explain the difference.
"""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from opconform.compare.elements import allowed_error
from opconform.engine import precision
from opconform.engine.expectation import Expectation
from opconform.engine.judge import Judge
from opconform.engine.options import RunOptions
from opconform.model import dtypes, wire
from opconform.model.call import Call, TensorInput
from opconform.model.dtypes import Array
from opconform.model.outcome import Outcome, Result, Status, TensorValue
from opconform.model.results import CaseResult
from opconform.model.verdict import Kind, Verdict
from opconform.workers.host.choice import Choice
from opconform.workers.host.supervisor import Supervisor

ROUNDING = "rounding"
_OF_VALUES = {Kind.VALUE, Kind.SIGNED_ZERO, Kind.GRADIENT}
_SPREADS = 8  # times as far as the reference's own answers lie apart
_BLIND_TO_LAYOUT = Judge(blind=(Kind.STRIDE, Kind.ALIAS, Kind.MUTATION))


class Doubts:
    def __init__(self, options: RunOptions, reference: Supervisor, judge: Judge) -> None:
        assert isinstance(options.reference, Choice)
        self._options, self._choice = options, options.reference
        self._reference, self._judge = reference, judge

    @cached_property
    def _twin(self) -> Supervisor | None:
        twin = self._choice.twin()
        return self._options.start(twin) if twin else None

    def close(self) -> None:
        if twin := vars(self).get("_twin"):
            twin.process.close()

    def of(self, expectation: Expectation, result: CaseResult, outcome: Outcome) -> str:
        """ROUNDING, or how the reference contradicts itself. Empty where the blame stands."""
        call, kinds = expectation.case.call, set(result.kinds)
        if kinds <= _OF_VALUES and self._is_rounding(expectation, outcome):
            return ROUNDING
        if self._twin and self._twin_disagrees(self._twin, expectation, result):
            return "its kernels for other CPUs answer otherwise"
        strided = not all(tensor.is_plain for _, tensor in call.tensors())
        is_view = any(getattr(each, "alias", "") for each in expectation.outcome.results)
        if kinds <= {*_OF_VALUES, Kind.LAW} and strided and not (call.exact_strides or is_view):
            other = _ask(self._reference, call.with_tensors(TensorInput.contiguous))
            differs = _BLIND_TO_LAYOUT.judge(expectation, other).verdict is Verdict.DIVERGE
            if differs and other.status is Status.RETURNED:
                return "it answers otherwise for the same elements in another layout"
        return ""

    def _twin_disagrees(
        self, twin: Supervisor, expectation: Expectation, result: CaseResult
    ) -> bool:
        judgement = Judge().judge(expectation, _ask(twin, expectation.case.call))
        return not {d.kind for d in judgement.differences}.isdisjoint(result.kinds)

    def _is_rounding(self, expectation: Expectation, outcome: Outcome) -> bool:
        """Within a margin of the budget, or of what the last digit of the inputs does."""
        case, reference = expectation.case, expectation.outcome
        own = self._judge.own_budget(case.id)
        if not ((case.checks.tolerance or own) and precision.rounds(reference)):
            return False
        in_double = precision.in_double(case.call, reference)
        calls = [in_double, *(_nudged(in_double, case.call, sign) for sign in (1, -1))]
        answers = [_ask(self._reference, call).results for call in calls]
        bounds = expectation.bounds(reference.results, own)
        for index, (wanted, found) in enumerate(
            zip(reference.results, outcome.results, strict=False)
        ):
            if not (isinstance(wanted, TensorValue) and isinstance(found, TensorValue)):
                if repr(wanted) != repr(found):
                    return False
            elif wanted.data != found.data and found.data is not None:
                allowance = bounds.allowance(index, wanted)
                if not (
                    allowance and dtypes.is_inexact(wanted.dtype) and wanted.shape == found.shape
                ):
                    return False
                values = wanted.values().ravel()
                budget = allowance.budget(wanted.shape, slice(0, values.size))
                allowed = allowed_error(values, wanted.dtype, budget) * _margin(case.call, wanted)
                others = [_values(each, index, values) for each in answers]
                near = _is_near(found.values().ravel(), values, others, allowed)
                left_open = bounds.unspecified(Kind.VALUE, index)
                if not np.all(near.reshape(wanted.shape) | left_open):
                    return False
        return True


def _ask(backend: Supervisor, call: Call) -> Outcome:
    return backend.run(call.signature.op, [wire.encode_call(call)])[0]


def _values(results: Sequence[Result], index: int, like: Array) -> Array:
    result = results[index] if index < len(results) else None
    if isinstance(result, TensorValue) and result.data and math.prod(result.shape) == like.size:
        return result.values().ravel()
    return like


def _same(a: Array, b: Array) -> Array:
    return np.asarray((a == b) | (np.isnan(a) & np.isnan(b)))


def _is_near(found: Array, wanted: Array, others: list[Array], allowed: Array) -> Array:
    """The first of the `others` is the precise answer. Where any is not finite alone, all goes."""
    precise = others[0]
    gaps = [np.where(_same(each, precise), 0, np.abs(each - precise)) for each in (wanted, *others)]
    spread = np.max(gaps, axis=0)
    within = np.abs(found - precise) <= allowed + _SPREADS * spread
    signs_agree = (found != 0) | (np.signbit(found.real) == np.signbit(wanted.real)) | (wanted != 0)
    return np.asarray((within | _same(found, wanted) | ~np.isfinite(spread)) & signs_agree)


def _margin(call: Call, result: TensorValue) -> float:
    """The error of a sum grows with its length, unless it is kept in a wider type."""
    if dtypes.itemsize(result.dtype) < 4:
        return 2
    shapes = [tensor.shape for _, tensor in call.tensors()]
    terms = max((math.prod(shape) for shape in shapes), default=0) / math.prod(result.shape)
    longest = max((size for shape in shapes for size in shape), default=0)
    return max(2, math.sqrt(max(terms, longest)) / 2)


def _nudged(in_double: Call, original: Call, sign: int) -> Call:
    """Each float is moved by about its last digit, in float32 at the least."""
    floats = {t.dtype for _, t in original.tensors() if dtypes.is_inexact(t.dtype)}
    step = sign * (2.0**-52 if floats <= {"float64", "complex128"} else 2.0**-23)

    def nudge(tensor: TensorInput) -> TensorInput:
        if not dtypes.is_inexact(tensor.dtype):
            return tensor
        parts = np.frombuffer(tensor.storage, np.float64)
        directions = 1 - 2 * (np.arange(parts.size) ** 2 % 7 % 2)
        return tensor._replace(storage=(parts * (1 + step * directions)).tobytes())

    return in_double.with_tensors(nudge)
