"""Runs the controls of failing cases on the candidate, and notes what came of each."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from opconform.core import dtypes, wire
from opconform.core.call import Call
from opconform.core.clues import Answer, Trait
from opconform.core.outcome import Outcome, Result, Status, TensorValue
from opconform.core.results import CaseResult
from opconform.core.verdict import Kind, Verdict
from opconform.diagnose import controls
from opconform.diagnose.diagnosis import clues_of, label_of, with_diagnosis
from opconform.diagnose.messages import template_of
from opconform.judge.expectation import Expectation
from opconform.judge.judge import Judge
from opconform.workers.host.supervisor import Supervisor

_UNANSWERED = (Kind.REJECTS_VALID, Verdict.CRASH)
_WRONG_ANSWER = (Kind.VALUE, Kind.GRADIENT, Kind.SHAPE, Kind.COUNT)


class Suspect(NamedTuple):
    """A failing case."""

    call: Call  # as the candidate got it
    expectation: Expectation
    outcome: Outcome
    result: CaseResult


def with_controls(
    suspects: Sequence[Suspect], candidate: Supervisor, judge: Judge
) -> list[CaseResult]:
    """Their results, with the answers to their controls among the clues."""
    results = []
    for suspect in suspects:
        plan = _controls(suspect)
        calls = [wire.encode_call(call) for call in plan.values()]
        # Under another name, so that a control which hangs does not count against the operator.
        outcomes = candidate.run(f"a control of {suspect.result.spec}", calls) if calls else []
        answers = (_answer(suspect, outcome, judge) for outcome in outcomes)
        results.append(_noted(suspect.result, dict(zip(plan, answers, strict=True))))
    return results


def _controls(suspect: Suspect) -> dict[str, Call]:
    call, label = suspect.call, label_of(suspect.result)
    if suspect.result.refusal or Trait.LARGE in clues_of(suspect.result).traits:
        return {}
    if label in _UNANSWERED:
        shapes = [
            r.shape for r in suspect.expectation.outcome.results if isinstance(r, TensorValue)
        ]
        others = {} if call.backward else controls.with_another_answer(call, shapes)
        return controls.with_the_same_answer(call) | others
    if label in _WRONG_ANSWER:
        return controls.with_the_same_answer(call) | controls.as_it_may_be_misread(call)
    return {}


def _noted(result: CaseResult, answers: dict[str, str]) -> CaseResult:
    evidence = result.evidence
    if not (answers and evidence):
        return result
    clues = replace(evidence.clues, controls=answers)
    return with_diagnosis(replace(result, evidence=replace(evidence, clues=clues)))


def _answer(suspect: Suspect, outcome: Outcome, judge: Judge) -> Answer:
    first, spellings = suspect.outcome, (outcome, *outcome.others)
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
    models = (*first.results, *control.results[len(first.results) :])
    results = tuple(map(_in_place_of, models, control.results))
    if list(map(_contents, results)) == list(map(_contents, first.results)):
        return Answer.SAME
    judged = judge.judge(suspect.expectation, first._replace(results=results, others=()))
    if judged.verdict not in (Verdict.MATCH, Verdict.DIVERGE):
        return Answer.UNCLEAR
    is_wrong = any(found.kind in _WRONG_ANSWER for found in judged.differences)
    return Answer.WRONG if is_wrong else Answer.RIGHT


def _refusal(outcome: Outcome) -> tuple[Status, str]:
    return outcome.status, template_of(outcome.message.partition("\n")[0])


def _in_place_of(first: Result, control: Result) -> Result:
    """The control's elements, rounded to the dtype of the first result."""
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
