"""Turns a judgement into a result, with the evidence and clues that explain a failure."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from opconform.core import dtypes, ids
from opconform.core.call import Call
from opconform.core.clues import Clues, Special, Trait
from opconform.core.describe import call_text, outcome_text, results_text
from opconform.core.outcome import Outcome, Status, TensorValue
from opconform.core.results import CaseResult, Difference, Evidence, Obstacle
from opconform.core.signature import parse_signature
from opconform.core.verdict import Kind, Verdict, in_order
from opconform.diagnose import inputs
from opconform.diagnose.diagnosis import with_diagnosis
from opconform.diagnose.wrong_elements import number, pairs
from opconform.judge.extent import symptom_of
from opconform.judge.judge import Judgement
from opconform.judge.stated import as_results
from opconform.reference.stored import StoredExpectation

_DIFFERENCES_KEPT = 6
_FAR = 10  # from zero; ordinary test data stays nearer
_REASON_LENGTHS = {Verdict.CRASH: 0, Verdict.TIMEOUT: 0, Verdict.ERROR: 5000}


def case_result(
    recorded: StoredExpectation,
    judgement: Judgement,
    candidate: Outcome | None,
    spellings: tuple[str, ...] = (),
) -> CaseResult:
    """Returns a case's result. One that does not fail needs no outcome, and is not decoded."""
    verdict, differences = judgement.verdict, judgement.differences
    signature, diverges = parse_signature(recorded.signature), verdict is Verdict.DIVERGE
    lacks_reference = recorded.objection and verdict is Verdict.UNSUPPORTED
    result = CaseResult(
        id=recorded.id,
        op=signature.op,
        overload=signature.overload,
        verdict=verdict,
        kinds=in_order(d.kind for d in differences) if diverges else (),
        unchecked=judgement.unchecked,
        ignored=judgement.ignored,
        unstable=False,
        refusal=recorded.refusal is not None,
        dtype=recorded.dtype,
        ulps=judgement.ulps,
        reason=judgement.reason[: _REASON_LENGTHS.get(verdict, 2000)],
        evidence=_evidence(recorded, judgement, candidate) if candidate and verdict.fails else None,
        symptom=symptom_of(differences) if diverges else None,
        spellings=spellings,
        edition=recorded.edition,
        obstacle=Obstacle.REFERENCE if lacks_reference else "",
        fell_back=candidate.fell_back if candidate and not recorded.objection else (),
    )
    return with_diagnosis(result)


def _evidence(recorded: StoredExpectation, judgement: Judgement, candidate: Outcome) -> Evidence:
    case, reference = recorded.expectation.case, recorded.expectation.outcome
    call, refusal = case.call, recorded.refusal
    many = call.returns_many
    # Uninitialised and random values would make the report differ from run to run.
    shown = not any(
        u.kind is Kind.VALUE and not u.where and u.result is None for u in case.checks.unspecified
    )
    expected = outcome_text(reference, many, shown)
    if reference.status is Status.UNSUPPORTED:
        stated = as_results(case.stated or (), candidate.results)
        expected = "(the spec alone) " + (
            f"refuses: {refusal}" if refusal else results_text(stated, many, shown)
        )
    # The first of each kind is kept, so that a long list of results does not crowd the others out.
    firsts = {(d.kind, d.fact): d for d in reversed(judgement.differences)}
    evidence = Evidence(
        cause="",
        size=0,
        call=call_text(call),
        valid=refusal is None,
        reference=expected,
        candidate=outcome_text(candidate, many, shown and refusal is None),
        differences=tuple(reversed(firsts.values()))[:_DIFFERENCES_KEPT],
        broken_rule=refusal or "",
        spec_alone=reference.status is Status.UNSUPPORTED,
        ops=call.body.ops if call.body else (),
    )
    return _with_clues(evidence, call, recorded.dtype, reference, candidate)


def _with_clues(
    evidence: Evidence, call: Call, dtype: str, reference: Outcome, candidate: Outcome
) -> Evidence:
    """Adds all the clues that need no further call."""
    traits = inputs.traits_of(call)
    elements = sum(math.prod(r.shape) for r in reference.results if isinstance(r, TensorValue))
    size = inputs.awkwardness(call, traits, dtype, elements)
    if inputs.is_plain(call, elements):
        traits.add(Trait.PLAIN)
    differences = evidence.differences
    special, zeros = None, list[str]()
    if wrong := next((found for found in differences if found.elements), None):
        special = _special(call, wrong) if Trait.EXTREME in traits else None
        at = [inputs.operands_at(call, e.index, wrong.expected["of"]) for e in wrong.elements]
        if not special and _is_sign_of_zero_lost(call, wrong, at):
            special = Special.NEGATIVE_ZERO
        traits.update(_of_operands(call, at) if dtypes.is_inexact(dtype or "bool") else ())
        zeros = _zeros(call, at) if Trait.AT_ZERO in traits else []
        if _is_unwritten(call, wrong):
            traits.add(Trait.UNWRITTEN)
    else:
        of_numbers = set(inputs.special_numbers(call).values()) - {Special.LONG}
        special = next((each for each in Special if each in of_numbers), None)
    if strides := next((found for found in differences if found.kind is Kind.STRIDE), None):
        if _is_contiguous(reference, strides.subject):
            traits.add(Trait.EXPECTED_CONTIGUOUS)
        if _is_contiguous(candidate, strides.subject):
            traits.add(Trait.ACTUAL_CONTIGUOUS)
    first = next((tensor.dtype for tensor in inputs.operands(call).values()), None)
    if any(found.kind is Kind.DTYPE and found.actual == first for found in differences):
        traits.add(Trait.FIRST_DTYPE)
    gradient = next((found for found in differences if found.kind is Kind.GRADIENT), None)
    if gradient and gradient.elements and _is_at_kinks(call, gradient):
        traits.add(Trait.KINK)
    clues = Clues(
        traits=tuple(sorted(traits)),
        dtypes=tuple(sorted({tensor.dtype for tensor in inputs.operands(call).values()})),
        special=special or "",
        special_number=_only_number_that_is(special, call) if special else "",
        modes=inputs.modes(call),
        complex_numbers=tuple(n for n, x in inputs.numbers(call).items() if type(x) is complex),
        zeros=tuple(zeros),
    )
    return replace(evidence, size=size, clues=clues)


def _special(call: Call, wrong: Difference) -> Special | None:
    """Returns what went into the wrong elements, or None if any came from ordinary values."""
    found = [
        # What spreads along a row, as in a softmax or a scan, is not at the element's own place.
        inputs.special_in(call, element.index, wrong.expected["of"])
        or (None if _is_finite(element.expected) else inputs.special_in(call))
        for element in wrong.elements
    ]
    return found[0] if all(found) else None


def _is_sign_of_zero_lost(call: Call, wrong: Difference, operands_at: list[list[Any]]) -> bool:
    """Tells whether -0.0 went into each wrong element, and each is wrong only in its sign."""
    numbers = list(inputs.numbers(call).values())
    has_one = all(any(map(inputs.is_negative_zero, each + numbers)) for each in operands_at)
    return has_one and all(actual == -expected for expected, actual in pairs(wrong))


def _of_operands(call: Call, operands_at: list[list[Any]]) -> Iterator[Trait]:
    """Yields what the operands' values have in common at the wrong elements."""
    numbers = list(inputs.numbers(call).values())
    if all(each and 0 in each + numbers for each in operands_at):
        yield Trait.AT_ZERO
    elif all(len(each) == 1 and np.isrealobj(each) for each in operands_at):
        if all(value < -_FAR for (value,) in operands_at):
            yield Trait.FAR_BELOW_ZERO
        if all(value > _FAR for (value,) in operands_at):
            yield Trait.FAR_ABOVE_ZERO


def _zeros(call: Call, operands_at: list[list[Any]]) -> list[str]:
    """Names the operands and the Python numbers that are 0 at all the wrong elements."""
    names = [name for name, tensor in inputs.operands(call).items() if inputs.is_small(tensor)]
    at = [dict(zip(names, each, strict=True)) | inputs.numbers(call) for each in operands_at]
    return [name for name in at[0] if all(each[name] == 0 for each in at)]


def _only_number_that_is(special: Special, call: Call) -> str:
    """Names the Python number that is special in this way, if there is just one."""
    names = [name for name, each in inputs.special_numbers(call).items() if each is special]
    return names[0] if len(names) == 1 else ""


def _is_finite(text: str) -> bool:
    return "nan" not in text and "inf" not in text


def _is_unwritten(call: Call, wrong: Difference) -> bool:
    written = list(inputs.written(call).values())
    if len(written) != 1 or not inputs.is_small(written[0]):
        return False
    before = written[0].values().ravel()
    if before.size != wrong.expected["of"]:
        return False
    held = before[[element.position for element in wrong.elements]]
    actual = [number(element.actual) for element in wrong.elements]
    return bool(np.allclose(held, actual, rtol=1e-7, atol=0, equal_nan=True))


def _is_at_kinks(call: Call, wrong: Difference) -> bool:
    """Tells whether the input of each wrong gradient is 0, the end of a range, or in a tie."""
    assert call.backward
    tensors = inputs.inputs(call)
    own = tensors.pop(call.backward.of[ids.position_of(wrong.subject)]).values()
    others = [tensor.values() for tensor in tensors.values()]
    numbers = [v for v in (call.signature.defaults | call.args).values() if type(v) in (int, float)]

    def is_kink(value: Any) -> bool:
        tied = np.count_nonzero(own == value) > 1 or any(np.any(each == value) for each in others)
        return bool(value in (0, 1, -1, *numbers) or tied)

    if not all(is_kink(own[element.index]) for element in wrong.elements):
        return False
    # Where the cotangent is zero, each choice of a derivative gives the same.
    alike = [each.values() for each in call.backward.cotangents if each.shape == own.shape]
    if len(alike) == 1 and not any(alike[0][element.index] for element in wrong.elements):
        return False
    # A gradient that is wrong nearly everywhere is wrong at the kinks too, for another reason.
    return bool(wrong.actual["differ"] <= max(4, 0.7 * own.size) or np.unique(own).size == 1)


def _is_contiguous(outcome: Outcome, subject: str) -> bool:
    index = ids.position_of(subject)
    result = outcome.results[index] if index < len(outcome.results) else None
    return isinstance(result, TensorValue) and inputs.is_contiguous(result.shape, result.strides)
