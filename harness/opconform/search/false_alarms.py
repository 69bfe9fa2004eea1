"""Decides whether a drawn call that diverges is the candidate's fault.

Nobody has chosen its inputs with care, as for a spec's cases. So the reference may be at odds with
itself there, or rounding alone may explain the difference.
"""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from opconform.core import dtypes, wire
from opconform.core.call import Call, TensorInput
from opconform.core.dtypes import Array
from opconform.core.outcome import Outcome, Result, Status, TensorValue
from opconform.core.results import CaseResult
from opconform.core.verdict import Kind, Verdict
from opconform.judge.elements import allowed_error, finite_size
from opconform.judge.expectation import Expectation
from opconform.judge.judge import Judge
from opconform.judge.scales import NUDGE, ceiling
from opconform.reference import precision
from opconform.run.options import RunOptions
from opconform.search.programs import rounding
from opconform.workers.host.choice import Choice
from opconform.workers.host.supervisor import Supervisor

ROUNDING = "rounding"
_OF_VALUES = {Kind.VALUE, Kind.SIGNED_ZERO, Kind.GRADIENT}
_SPREADS = 8  # times as far as the reference's own answers lie apart
_AROUND = 1024  # elements that are put on each side of a tensor, to see whether they are read
_BLIND_TO_LAYOUT = Judge(blind=(Kind.STRIDE, Kind.ALIAS, Kind.MUTATION))


class FalseAlarms:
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
        """Returns ROUNDING, or how the reference contradicts itself, or "" if the blame stands."""
        call, kinds = expectation.case.call, set(result.kinds)
        if call.body and not call.backward:
            is_of_values = kinds <= {*_OF_VALUES, Kind.MUTATION}
            if is_of_values and rounding.explains(expectation, outcome, self.ask_reference):
                return ROUNDING
        elif kinds <= _OF_VALUES and self._is_rounding(expectation, outcome):
            return ROUNDING
        if self._twin:
            judgement = Judge().judge(expectation, _ask(self._twin, call))
            if any(each.kind in kinds for each in judgement.differences):
                return "its kernels for other CPUs answer otherwise"
        strided = not all(tensor.is_plain for _, tensor in call.tensors())
        is_view = any(getattr(each, "alias", "") for each in expectation.outcome.results)
        if (
            kinds <= {*_OF_VALUES, Kind.LAW}
            and strided
            and not (call.exact_strides or is_view or call.body)
            and self._answers_otherwise(expectation, call.with_tensors(TensorInput.contiguous))
        ):
            return "it answers otherwise for the same elements in another layout"
        return ""

    def reads_outside(self, expectation: Expectation) -> bool:
        """Tells whether the reference's answer depends on what lies around the call's tensors."""
        call, reference = expectation.case.call, expectation.outcome
        sees_storage = call.exact_strides or any(tensor.shared for _, tensor in call.tensors())
        if sees_storage or call.body or reference.status is not Status.RETURNED:
            return False

        def among_ones(tensor: TensorInput) -> TensorInput:
            ones = np.ones(_AROUND, dtypes.numpy_dtype(tensor.dtype)).tobytes()
            storage = ones + tensor.storage + ones
            return tensor._replace(storage=storage, offset=tensor.offset + _AROUND)

        return self._answers_otherwise(expectation, call.with_tensors(among_ones))

    def _answers_otherwise(self, expectation: Expectation, laid_out_anew: Call) -> bool:
        other = _ask(self._reference, laid_out_anew)
        differs = _BLIND_TO_LAYOUT.judge(expectation, other).verdict is Verdict.DIVERGE
        return differs and other.status is Status.RETURNED

    def ask_reference(self, calls: Sequence[Call]) -> list[Outcome]:
        return self._reference.run(calls[0].signature.op, list(map(wire.encode_call, calls)))

    def _is_rounding(self, expectation: Expectation, outcome: Outcome) -> bool:
        """Tells whether a wider tolerance, or the inputs' last digit, explains the error."""
        case, reference = expectation.case, expectation.outcome
        own = self._judge.user_tolerance(case.id)
        if not ((case.checks.tolerance or own) and precision.rounds(reference)):
            return False
        in_double = precision.in_double(case.call, reference)
        step = _last_digit(case.call)
        nudged = [precision.nudged(in_double, each, keep_ties=False) for each in (step, -step)]
        # Where terms cancel, one answer in single precision may be close by luck.
        if {getattr(each, "dtype", "") for each in reference.results} & {"float32", "complex64"}:
            nudged += [precision.nudged(case.call, n * step, keep_ties=False) for n in (1, -1, 2)]
        answers = [_ask(self._reference, each).results for each in (in_double, *nudged)]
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
                values = wanted.values()
                whole = allowance.of_chunk(wanted.shape, slice(0, values.size))
                allowed = allowed_error(values.ravel(), wanted.dtype, whole).reshape(wanted.shape)
                others = [_values(each, index, values) for each in answers]
                near = is_near(found.values(), values, others, allowed, _margin(case.call, wanted))
                if not np.all(near | bounds.unspecified(Kind.VALUE, index, wanted.shape)):
                    return False
        return True


def _ask(backend: Supervisor, call: Call) -> Outcome:
    return backend.run(call.signature.op, [wire.encode_call(call)])[0]


def _values(results: Sequence[Result], index: int, like: Array) -> Array:
    result = results[index] if index < len(results) else None
    if isinstance(result, TensorValue) and result.data and math.prod(result.shape) == like.size:
        return result.values().reshape(like.shape)
    return like


def _same(a: Array, b: Array) -> Array:
    return np.asarray((a == b) | (np.isnan(a) & np.isnan(b)))


def is_near(
    found: Array, wanted: Array, others: Sequence[Array], allowed: Array, margin: float
) -> Array:
    """Returns where rounding explains an element.

    The first of the `others` is the precise answer, and the rest are those for nudged inputs.
    `allowed` is what the spec allows each element, and it grows by `margin`.
    """
    precise, answers = others[0], np.array([wanted, *others])
    centre = np.where(np.isfinite(precise), precise, wanted)
    spread = finite_size(answers - centre).max(0)
    most = np.maximum(allowed, ceiling(finite_size(wanted), spread))
    within = np.abs(found - centre) <= np.minimum(allowed * margin + _SPREADS * spread, most)
    signs_agree = (found != 0) | (np.signbit(found.real) == np.signbit(wanted.real)) | (wanted != 0)
    return np.asarray(
        (within | _same(found, wanted) | _is_at_an_edge(found, answers)) & signs_agree
    )


def _is_at_an_edge(found: Array, answers: Array) -> Array:
    """Returns where the answers straddle a pole, an overflow or the end of a domain, as it does."""
    finite = np.isfinite(answers)
    smallest = np.where(finite, np.abs(answers), np.inf).min(0)
    signs_fit = (np.sign(answers.real) == np.sign(found.real)).any(0)
    is_as_large = signs_fit & (np.abs(found) * _SPREADS >= smallest)
    is_at_pole = ~finite[0] & ~finite[1] & is_as_large
    fits = np.where(np.isfinite(found), is_at_pole, np.isnan(found) | signs_fit)
    return np.asarray(fits & ~finite.all(0) & ~_same(answers, answers[0]).all(0))


def _margin(call: Call, result: TensorValue) -> float:
    """Returns a factor on the tolerance, since the error of a sum grows with its length."""
    if dtypes.itemsize(result.dtype) < 4:
        return 2
    shapes = [tensor.shape for _, tensor in call.tensors()]
    terms = max((math.prod(shape) for shape in shapes), default=0) / math.prod(result.shape)
    longest = max((size for shape in shapes for size in shape), default=0)
    return max(2, math.sqrt(max(terms, longest)) / 2)


def _last_digit(call: Call) -> float:
    """Returns the precision of the call's floats, which is float32's at the least."""
    floats = {t.dtype for _, t in call.tensors() if dtypes.is_inexact(t.dtype)}
    return 2.0**-52 if floats <= set(dtypes.DOUBLE) else NUDGE
