"""Judges cases for which no spec says whether they are valid: the reference does."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from opconform.compare.describe import call_text
from opconform.engine import doubts, weighing
from opconform.engine.batches import batches
from opconform.engine.comparison import Comparison
from opconform.engine.evidence import case_result
from opconform.engine.expectation import Expectation
from opconform.engine.judge import MATCH, Judgement
from opconform.engine.options import RunOptions
from opconform.engine.programs import ExampleKey
from opconform.engine.recorded import Recorded
from opconform.engine.reference import LiveReference
from opconform.findings.diagnosis import Defect, diagnose
from opconform.findings.known import Failure, has_error
from opconform.findings.messages import template_of
from opconform.model import wire
from opconform.model.outcome import Outcome, Status
from opconform.model.results import SET_APART, CaseResult
from opconform.model.verdict import Verdict
from opconform.sources.case import Case
from opconform.sources.matrix import Plan, Point

_BLAMED = (Verdict.DIVERGE, Verdict.CRASH, Verdict.TIMEOUT)
# The reference lacks a kernel, or it or a library under it broke down.
_NO_REFUSAL = re.compile("^NotImplementedError|INTERNAL ASSERT FAILED|MKL FFT error")


class Tried(NamedTuple):
    result: CaseResult
    failure: Failure | None = None  # if the candidate is to blame


class Trier:
    def __init__(self, options: RunOptions, comparison: Comparison) -> None:
        assert isinstance(comparison.reference, LiveReference)
        self._comparison, self._recorder = comparison, comparison.reference.recorder
        self._doubts = doubts.Doubts(options, self._recorder.supervisor, comparison.judge)

    def close(self) -> None:
        self._doubts.close()

    def results(
        self, cases: Sequence[Case], example_key: ExampleKey | None = None, controls: bool = False
    ) -> dict[str, Tried]:
        """By id. A gradient case whose call has no inexact result is left out."""
        weights = weighing.weights(cases, self._recorder.supervisor) if cases else []
        weighed = list(zip(cases, weights, strict=True))
        tried = {case.id: _declined(case, why) for case, why in weighed if isinstance(why, str)}
        fitting = ((case, weight) for case, weight in weighed if isinstance(weight, int))
        # No right answer is larger, and a wrong one shows by its shape.
        self._comparison.candidate.process.limits = {"most_elements": weighing.MOST_ELEMENTS}
        try:
            for batch in batches(fitting, lambda pair: pair[1]):
                tried |= self._judged([case for case, _ in batch], example_key, controls)
        finally:
            self._comparison.candidate.process.limits = {}
        return tried

    def failures(self, plan: Plan, points: Sequence[Point], depth: str) -> Iterator[Failure]:
        """Yields the failures among a spec's own cases, in the terms of drawn ones."""
        cases = self._comparison.reference.expectations(plan, points)
        is_whole = depth != "quick" and not plan.scenario.pairwise
        tried_in = frozenset(plan.axes.get("dtype", ()) if is_whole else ())
        for batch in batches(map(_with_validity, cases), lambda case: case.size):
            for recorded, result in zip(batch, self._comparison.compare(batch, None), strict=True):
                if result.verdict in _BLAMED:
                    outcome = self._comparison.outcome(recorded) if has_error(result) else None
                    yield _failure(recorded, result, outcome)._replace(tried_in=tried_in)

    def _judged(
        self, cases: Sequence[Case], example_key: ExampleKey | None, controls: bool
    ) -> dict[str, Tried]:
        whole = list(filter(None, self._recorder.with_cotangents(cases)))
        recorded = list(map(_with_validity, self._recorder.record(whole))) if whole else []
        tried = {each.id: _unsupported(each, _unfit(each)) for each in recorded if each.objection}
        if fit := [each for each in recorded if not each.objection]:
            results = self._comparison.compare(fit, example_key, controls)
            tried |= {e.id: self._beyond_doubt(e, r) for e, r in zip(fit, results, strict=True)}
        return tried

    def _beyond_doubt(self, recorded: Recorded, result: CaseResult) -> Tried:
        if result.verdict is Verdict.INVALID:
            return _unsupported(recorded, f"{SET_APART}: {result.reason}")
        if result.verdict is not Verdict.DIVERGE:
            is_blamed = result.verdict in _BLAMED
            return Tried(result, _failure(recorded, result, None) if is_blamed else None)
        outcome = self._comparison.outcome(recorded)
        judgement = self._comparison.judge.judge(recorded.expectation, outcome)
        again = case_result(recorded, judgement, outcome)
        if again.verdict is not Verdict.DIVERGE and not result.otherwise:
            result = replace(result, unstable=True, otherwise=again)
        if result.otherwise:
            return Tried(result, _failure(recorded, result, None))
        if again.symptom != result.symptom:
            result = replace(result, unstable=True)
        # This answer can excuse an earlier one only if that was the same, or as slightly wrong.
        if not result.unstable or diagnose(result).defect is Defect.ROUNDING:
            doubt = self._doubts.of(recorded.expectation, result, outcome)
            if doubt == doubts.ROUNDING:
                return Tried(
                    case_result(recorded, MATCH._replace(unchecked=result.unchecked), None)
                )
            if doubt:
                return _unsupported(recorded, f"{SET_APART}: {doubt}")
        return Tried(result, _failure(recorded, result, outcome))


def _failure(recorded: Recorded, result: CaseResult, outcome: Outcome | None) -> Failure:
    return Failure.of(result, recorded.expectation.case, recorded.expectation.outcome, outcome)


def _with_validity(recorded: Recorded) -> Recorded:
    """A call that the reference refuses must be refused, unless the fault is its own."""
    if wire.has_returned(recorded.answer):
        return recorded
    case, outcome = recorded.expectation.case, recorded.expectation.outcome
    at_fault = _NO_REFUSAL.search(outcome.message) or case.call.backward
    if outcome.status is not Status.RAISED or at_fault:
        return recorded
    checks = replace(case.checks, refusal=_reason(outcome.message))
    expectation = Expectation(case._replace(checks=checks), outcome)
    return Recorded.of(expectation, recorded.call, recorded.answer, recorded.mishap)


def _reason(message: str) -> str:
    """Without the exception's class, and without what this very call got wrong."""
    words = message.partition(": ")[2] or message
    return re.split(r",? but (got|found)| \(got|\. ", template_of(words))[0]


def _unfit(recorded: Recorded) -> str:
    """Why no candidate can be judged on it."""
    assert recorded.objection
    outcome = recorded.expectation.outcome
    if outcome.status in (Status.RAISED, Status.UNSUPPORTED):
        return f"the reference: {outcome.message}"
    return f"{SET_APART}: {recorded.objection.reason.splitlines()[0]}"


def _unsupported(recorded: Recorded, reason: str) -> Tried:
    if reason.startswith(SET_APART):
        reason = f"{reason}; {call_text(recorded.expectation.case.call)}"
    return Tried(case_result(recorded, Judgement(Verdict.UNSUPPORTED, reason=reason), None))


def _declined(case: Case, reason: str) -> Tried:
    """Returns the result of a case for which there is no expectation."""
    outcome = Outcome(Status.UNSUPPORTED)
    call, answer = wire.encode_call(case.call), wire.encode_outcome(outcome)
    return _unsupported(Recorded.of(Expectation(case, outcome), call, answer, ""), reason)
