"""Judges cases for which no spec says whether they are valid: the reference does."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from opconform.compare.describe import call_text
from opconform.engine import doubts
from opconform.engine.batches import batches
from opconform.engine.comparison import Comparison
from opconform.engine.evidence import case_result
from opconform.engine.expectation import Expectation
from opconform.engine.judge import MATCH, Judgement
from opconform.engine.options import RunOptions
from opconform.engine.programs import ExampleKey
from opconform.engine.recorded import Recorded
from opconform.engine.reference import LiveReference
from opconform.findings.messages import template_of
from opconform.model import wire
from opconform.model.outcome import Status
from opconform.model.results import SET_APART, CaseResult
from opconform.model.verdict import Verdict
from opconform.sources.case import Case

_LARGEST_ANSWER = 2**23  # bytes; a call that makes more from small inputs only costs time
# The reference lacks a kernel, or it or a library under it broke down.
_NO_REFUSAL = re.compile("^NotImplementedError|INTERNAL ASSERT FAILED|MKL FFT error")


class Trier:
    def __init__(self, options: RunOptions, comparison: Comparison) -> None:
        assert isinstance(comparison.reference, LiveReference)
        self._comparison, self._recorder = comparison, comparison.reference.recorder
        self._doubts = doubts.Doubts(options, self._recorder.supervisor, comparison.judge)

    def close(self) -> None:
        self._doubts.close()

    def results(
        self, cases: Sequence[Case], example_key: ExampleKey | None = None, controls: bool = False
    ) -> dict[str, CaseResult]:
        """By id. A gradient case whose call has no inexact result is left out."""
        whole = list(filter(None, self._recorder.with_cotangents(cases)))
        recorded = list(map(_with_validity, self._recorder.record(whole))) if whole else []
        unfit = {each.id: reason for each in recorded if (reason := _unfit(each))}
        fit = (each for each in recorded if each.id not in unfit)
        compared = {
            result.id: result
            for batch in batches(fit, lambda case: case.size)
            for result in self._comparison.compare(batch, example_key, controls)
        }
        return {
            each.id: self._beyond_doubt(each, compared[each.id])
            if each.id in compared
            else _unsupported(each, unfit[each.id])
            for each in recorded
        }

    def _beyond_doubt(self, recorded: Recorded, result: CaseResult) -> CaseResult:
        if result.verdict is Verdict.INVALID:
            return _unsupported(recorded, f"{SET_APART}: {result.reason}")
        if result.verdict is not Verdict.DIVERGE:
            return result
        doubt = self._doubts.of(recorded.expectation, result, self._comparison.outcome(recorded))
        if doubt == doubts.ROUNDING:
            return case_result(recorded, MATCH._replace(unchecked=result.unchecked), None)
        return _unsupported(recorded, f"{SET_APART}: {doubt}") if doubt else result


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
    if len(recorded.answer) > _LARGEST_ANSWER:
        return "its result is too large for a search"
    if recorded.objection is None:
        return ""
    outcome = recorded.expectation.outcome
    if outcome.status in (Status.RAISED, Status.UNSUPPORTED):
        return f"the reference: {outcome.message}"
    return f"{SET_APART}: {recorded.objection.reason.splitlines()[0]}"


def _unsupported(recorded: Recorded, reason: str) -> CaseResult:
    if reason.startswith(SET_APART):
        reason = f"{reason}; {call_text(recorded.expectation.case.call)}"
    return case_result(recorded, Judgement(Verdict.UNSUPPORTED, reason=reason), None)
