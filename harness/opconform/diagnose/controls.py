"""Chooses, runs and judges controls. A control is a failing call with one thing changed.

A report states a condition only if a control bears it out. Controls run on the candidate alone,
so that a recording serves as well as a live reference.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from opconform.core import dtypes, wire
from opconform.core.batches import batches
from opconform.core.call import Call
from opconform.core.clues import Answer, Control, Trait
from opconform.core.outcome import Outcome, Result, Status, TensorValue
from opconform.core.results import CaseResult, Difference
from opconform.core.verdict import Kind, Verdict
from opconform.core.wire import Packet
from opconform.diagnose import changes, inputs, wrong_elements
from opconform.diagnose.diagnosis import clues_of, label_of, with_diagnosis
from opconform.diagnose.messages import template_of
from opconform.judge.expectation import Expectation
from opconform.judge.judge import Judge
from opconform.workers.host.process import outcome_of
from opconform.workers.host.supervisor import Supervisor

_UNANSWERED = (Kind.REJECTS_VALID, Verdict.CRASH)
_OF_SIZE = (Kind.SHAPE, Kind.COUNT)
_WRONG_ANSWER = (Kind.VALUE, Kind.GRADIENT, *_OF_SIZE)


# This takes the name of a phase, what the candidate has said in it, and a function that makes a
# result of that. It returns that result, which an earlier run may have made.
Remember = Callable[[str, Sequence[Packet], Callable[[], CaseResult]], CaseResult]


def forget(_phase: str, _said: Sequence[Packet], make: Callable[[], CaseResult]) -> CaseResult:
    return make()


class FailingCase(NamedTuple):
    call: Call  # as the candidate got it
    expectation: Expectation
    outcome: Outcome
    result: CaseResult
    remember: Remember = forget


def with_controls(
    cases: Sequence[FailingCase], candidate: Supervisor, judge: Judge
) -> Iterator[CaseResult]:
    """Yields each case's result, with the answers to its controls among the clues.

    The cases are of one spec. Their controls go in batches, so that many can share a compile.
    """
    planned = (
        (case, {name: wire.encode_call(call) for name, call in _needed(case).items()})
        for case in cases
    )
    for batch in batches(planned, lambda each: sum(map(len, each[1].values()))):
        spec = batch[0][0].result.spec
        calls = [call for _, controls in batch for call in controls.values()]
        # A control runs under another name, so that a hang does not count against the operator.
        under = f"a control of {spec}"
        answers = iter(candidate.run_packed(spec, calls, under) if calls else ())
        for case, controls in batch:
            own = dict(zip(controls, answers, strict=False))
            judged = partial(_with_answers, case, own, judge)
            yield case.remember("controls", list(own.values()), judged) if own else case.result


def _with_answers(case: FailingCase, answers: dict[str, Packet], judge: Judge) -> CaseResult:
    outcomes = {name: outcome_of(answer) for name, answer in answers.items()}
    controls = {
        name: _overflows(case, each) if name == Control.OVERFLOW else _answer(case, each, judge)
        for name, each in outcomes.items()
    }
    return with_clues(case.result, controls=controls)


def with_clues(result: CaseResult, **more: Any) -> CaseResult:
    assert result.evidence
    clues = replace(result.evidence.clues, **more)
    return with_diagnosis(replace(result, evidence=replace(result.evidence, clues=clues)))


def _needed(case: FailingCase) -> dict[str, Call]:
    return changes.changed_only(case.call, _controls(case)) if case.result.evidence else {}


def _controls(case: FailingCase) -> dict[str, Call]:
    call, label = case.call, label_of(case.result)
    if case.result.refusal or Trait.NO_CONTROLS in clues_of(case.result).traits:
        return {}
    if call.body:  # another dtype or argument might change what its steps do
        is_answered = label in (*_UNANSWERED, *_WRONG_ANSWER) and not call.body.writes
        same: dict[str, Call] = {
            Control.LAYOUT: call.with_tensors(changes.contiguous),
            Control.TRACKED: call._replace(tracked=()),
        }
        return same if is_answered else {}
    results = [r for r in case.expectation.outcome.results if isinstance(r, TensorValue)]
    if label in _UNANSWERED:
        others = (
            {} if call.backward else changes.with_another_answer(call, [r.shape for r in results])
        )
        return changes.with_the_same_answer(call, results) | others
    if label in _WRONG_ANSWER:
        more: dict[str, Call] = {}
        if _is_pointwise(call, results):
            more[Control.BROADCAST] = changes.broadcast(call)
        if _wrong_integers(case.result) and not call.backward:
            more[Control.OVERFLOW] = changes.widened(call, dict.fromkeys(dtypes.INTEGER, "float64"))
        if label in _OF_SIZE and Trait.NO_INPUT in clues_of(case.result).traits:
            more |= (
                {} if clues_of(case.result).special else changes.with_numbers_in(call, "float32")
            )
        return (
            changes.with_the_same_answer(call, results) | more | changes.as_it_may_be_misread(call)
        )
    if label is Kind.DTYPE:
        return changes.with_ints_for_bools(call)
    return {}


def _is_pointwise(call: Call, results: Sequence[TensorValue]) -> bool:
    """Tells whether the operands may be expanded to the shape of the only result."""
    shapes = [inputs.common_shape(list(inputs.operands(call).values()))]
    return not call.backward and [result.shape for result in results] == shapes


def _answer(case: FailingCase, outcome: Outcome, judge: Judge) -> Answer:
    first, spellings = case.outcome, (outcome, *outcome.others)
    alike = (each for each in spellings if each.spelling == first.spelling or not first.spelling)
    control = next(alike, None)
    if control is None:  # a crash names no spelling
        return Answer.UNCLEAR
    if first.status is not Status.RETURNED:
        if control.status is Status.RETURNED:
            return Answer.RIGHT
        return Answer.SAME if _refusal(control) == _refusal(first) else Answer.UNCLEAR
    if control.status is not Status.RETURNED:
        return Answer.UNCLEAR
    if label_of(case.result) is Kind.DTYPE:
        if _dtypes_of(control) == _dtypes_of(case.expectation.outcome):
            return Answer.RIGHT
        return Answer.SAME if _dtypes_of(control) == _dtypes_of(first) else Answer.WRONG
    models = (*first.results, *control.results[len(first.results) :])
    results = tuple(map(_in_place_of, models, control.results))
    if list(map(_contents, results)) == list(map(_contents, first.results)):
        return Answer.SAME
    judged = judge.judge(case.expectation, first._replace(results=results, others=()))
    if judged.verdict not in (Verdict.MATCH, Verdict.DIVERGE):
        return Answer.UNCLEAR
    is_wrong = any(found.kind in _WRONG_ANSWER for found in judged.differences)
    return Answer.WRONG if is_wrong else Answer.RIGHT


def _dtypes_of(outcome: Outcome) -> list[str]:
    return [result.dtype for result in outcome.results if isinstance(result, TensorValue)]


def _wrong_integers(result: CaseResult) -> Difference | None:
    wrong = wrong_elements.wrong_values(result)
    is_result = wrong and wrong.kind is Kind.VALUE and wrong.subject == "out"
    return wrong if wrong and is_result and wrong.expected["dtype"] in dtypes.INTEGER else None


def _overflows(case: FailingCase, in_double: Outcome) -> Answer:
    """Tells whether each wrong integer is out of its dtype's range when it is made in float64."""
    wrong, exact = _wrong_integers(case.result), next(iter(in_double.results), None)
    assert wrong
    if not isinstance(exact, TensorValue) or exact.data is None or exact.dtype != "float64":
        return Answer.UNCLEAR
    values, limits = exact.values().ravel(), np.iinfo(wrong.expected["dtype"])
    if values.size != wrong.expected["of"]:
        return Answer.UNCLEAR
    found = values[[element.position for element in wrong.elements]]
    is_outside = (found < float(limits.min)) | (found >= float(limits.max + 1))
    return Answer.SAME if is_outside.all() else Answer.WRONG


def _refusal(outcome: Outcome) -> tuple[Status, str]:
    return outcome.status, template_of(outcome.message.partition("\n")[0])


def _in_place_of(first: Result, control: Result) -> Result:
    """Returns the control's elements, rounded to the dtype of the first result."""
    if not (isinstance(first, TensorValue) and isinstance(control, TensorValue)):
        return control
    data = control.data
    if data is not None and first.dtype and control.dtype != first.dtype:
        values = control.values()
        values = values if first.dtype in dtypes.COMPLEX else np.real(values)
        data = values.astype(dtypes.numpy_dtype(first.dtype)).tobytes()
    return first._replace(shape=control.shape, data=data, strides=None)


def _contents(result: Result) -> object:
    return (result.shape, result.data) if isinstance(result, TensorValue) else repr(result)
