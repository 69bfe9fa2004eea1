"""Tells whether rounding between its steps explains how a program's outcome differs.

The reference runs the program several times in double precision, with each inexact element of each
step moved by a few last digits of its own dtype. How far the results then scatter is how far a
correct compiler may be off. After a step such as `floor` or `==` that can be a long way.
"""

import numpy as np

from opconform.core import dtypes
from opconform.core.call import Call, TensorInput, contiguous_strides
from opconform.core.dtypes import Array
from opconform.core.outcome import Outcome, Result, TensorValue
from opconform.core.program import Step, Value
from opconform.core.signature import Signature, parse_signature
from opconform.judge.elements import finite_size
from opconform.judge.expectation import Expectation
from opconform.reference import precision
from opconform.search.programs.building import ADD_IN_PLACE, signature_for
from opconform.search.programs.catalogue import is_view
from opconform.search.programs.dissection import Part, each_call, parts_of
from opconform.search.programs.outlines import Ask

_RUNS = 8
_SPREADS = 4  # times as far as the reference's own answers lie apart
_UNSEEN = 2  # elements, for each one that was seen to move
_EXACT_BITS = 12  # an element with no more significant bits is taken to be exact
_SCALE = parse_signature("mul_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)")


def explains(expectation: Expectation, outcome: Outcome, ask: Ask) -> bool:
    call, reference = expectation.case.call, expectation.outcome
    if len(outcome.results) != len(reference.results):
        return False
    forward = each_call(call)
    parts = [parts_of(each, ask) for each in forward]
    precise = [parts_of(precision.in_double(each, reference), ask) for each in forward]
    if any(len(each) != len(parts[0]) for each in (*parts, *precise)):
        return False
    in_double = precision.in_double(call, reference)
    runs = ask([in_double, *(_shaken(in_double, parts, precise, run) for run in range(_RUNS))])
    own = precision.with_inputs(call, reference)
    answers = [precision.with_inputs(in_double, each) for each in runs]
    answers = [each for each in answers if len(each) == len(own)]
    return all(
        _is_within(found, wanted, [each[index] for each in answers])
        for index, (found, wanted) in enumerate(
            zip(precision.with_inputs(call, outcome), own, strict=True)
        )
    )


def _is_within(found: Result, wanted: Result, answers: list[Result]) -> bool:
    if not (isinstance(found, TensorValue) and isinstance(wanted, TensorValue)):
        return found == wanted
    if found.data is None or found.data == wanted.data:
        return True
    tensors = [each for each in (found, wanted, *answers) if isinstance(each, TensorValue)]
    if any(each.shape != wanted.shape or each.data is None for each in tensors):
        return False
    actual, *known = (each.values() for each in tensors)
    if not dtypes.is_inexact(wanted.dtype):
        return _follow(actual != known[0], moving=np.any(np.array(known) != known[0], axis=0))
    known = [each.astype(dtypes.numpy_dtype(wanted.dtype)).astype(float) for each in known]
    alike = (np.array(known) == known[0]) | (np.isnan(known) & np.isnan(known[0]))
    is_at_an_edge = ~alike.all(0) & ~np.isfinite(known).all(0)
    spreads = finite_size(np.array(known) - known[0]).max(0)
    last_digits = float(dtypes.finfo(wanted.dtype).eps) * finite_size(known[0]).max()
    is_same = (actual == known[0]) | (np.isnan(actual) & np.isnan(known[0]))
    error = np.where(is_same | is_at_an_edge, 0, np.abs(actual - known[0]))
    if not np.all(error <= _SPREADS * (spreads.max() + last_digits)):
        return False
    is_far = error > _SPREADS * (spreads + 2 * last_digits)
    return _follow(is_far, moving=_SPREADS * spreads >= spreads.max())


def _follow(wrong: Array, moving: Array) -> bool:
    """Tells whether the wrong elements are ones that rounding moves.

    A few runs do not move every element that can move, so a few others may be wrong too.
    """
    return bool(np.sum(wrong & ~moving) <= _UNSEEN * np.sum(moving))


def _shaken(call: Call, parts: list[list[Part]], precise: list[list[Part]], run: int) -> Call:
    """Follows each step that makes floats by one that moves them, and in two runs their zeros."""
    assert call.body
    steps: list[Step] = []
    factors: list[dict[str, TensorInput]] = [{} for _ in parts]
    bits = np.random.PCG64(run)
    for position, part in enumerate(parts[0]):
        steps.append(part.step)
        for index, made in enumerate(() if is_view(part.step.signature) else part.results):
            if not (isinstance(made, TensorValue) and dtypes.is_inexact(made.dtype)):
                continue
            value = Value(part.step.name, index if part.step.signature.returns_many else None)
            name = f"factor{len(factors[0])}"
            for own, wide in zip(factors, precise, strict=True):
                own[name] = _factors(wide[position].results[index], made.dtype, bits)
            changes: list[tuple[Signature, object]] = [(_SCALE, Value(name))]
            if run < 2:  # adding 0 makes every zero positive
                changes += [(_SCALE, (1, -1)[run]), (ADD_IN_PLACE, 0.0), (_SCALE, (1, -1)[run])]
            steps += [Step("shaken", each, {"self": value, "other": x}) for each, x in changes]
    args = call.args | factors[0]
    return call._replace(
        signature=signature_for(tuple(args)),
        args=args,
        again=call.again and call.again | factors[-1],
        body=call.body._replace(steps=tuple(steps)),
    )


def _factors(precise: Result, dtype: str, bits: np.random.PCG64) -> TensorInput:
    """Returns 1 for each exact element, and a number a few last digits from 1 for the others."""
    assert isinstance(precise, TensorValue)
    values: Array = precise.values()
    info = dtypes.finfo(dtype)
    scaled = np.ldexp(np.frexp(finite_size(values))[0], min(_EXACT_BITS, info.nmant + 1))
    step = float(info.eps) * (1 if dtype in dtypes.HALF else 4)
    shares = bits.random_raw(values.size).reshape(values.shape) / 2.0**63 - 1
    factors = 1 + step * (shares + np.copysign(0.5, shares)) * (scaled != np.floor(scaled))
    strides = contiguous_strides(values.shape)
    return TensorInput("float64", values.shape, strides, 0, np.asarray(factors).tobytes())
