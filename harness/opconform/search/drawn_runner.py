"""Judges cases for which no spec says whether they are valid: the reference does."""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from opconform.cases.case import Case
from opconform.cases.plan import Plan, Point
from opconform.core import ids, wire
from opconform.core.batches import batches
from opconform.core.call import Call
from opconform.core.describe import call_text
from opconform.core.outcome import Outcome, Status
from opconform.core.program import DYNAMIC_SHAPES
from opconform.core.results import CaseResult, Obstacle
from opconform.core.signature import Signature
from opconform.core.verdict import BLAMED, Kind, Verdict
from opconform.diagnose.diagnosis import Defect, diagnose
from opconform.diagnose.evidence import case_result
from opconform.diagnose.messages import rule_in
from opconform.emit.reproducers import ExampleKey
from opconform.judge.expectation import Expectation
from opconform.judge.judge import MATCH, Judgement
from opconform.reference.live import LiveReference
from opconform.reference.stored import StoredExpectation
from opconform.run.options import RunOptions
from opconform.run.runner import Runner
from opconform.search import false_alarms, sizing
from opconform.search.known import Failure, has_error
from opconform.search.sizing import Declined

# These messages are no refusals: the reference lacks a kernel, or something in it broke down.
_NO_REFUSAL = re.compile("^NotImplementedError|INTERNAL ASSERT FAILED|MKL FFT error")


class Judged(NamedTuple):
    result: CaseResult
    failure: Failure | None = None  # if the candidate is to blame


class DrawnRunner:
    def __init__(self, options: RunOptions, runner: Runner) -> None:
        assert isinstance(runner.reference, LiveReference)
        self._runner, self._oracle = runner, runner.reference.oracle
        self._false_alarms = false_alarms.FalseAlarms(
            options, self._oracle.supervisor, runner.judge
        )

    def close(self) -> None:
        self._false_alarms.close()

    def results(
        self, cases: Sequence[Case], example_key: ExampleKey | None = None, controls: bool = False
    ) -> dict[str, Judged]:
        """Judges cases, by id. A gradient case with no inexact result is left out."""
        sizes: list[int | Declined] = [case.size for case in cases]
        if cases and not cases[0].call.body:  # the size of each step of a program is known
            sizes = sizing.bytes_needed(cases, self._oracle.supervisor)
        sized = list(zip(cases, sizes, strict=True))
        tried = {case.id: _declined(case, why) for case, why in sized if isinstance(why, Declined)}
        fitting = ((case, size) for case, size in sized if isinstance(size, int))
        # No right answer is larger, and a wrong one shows by its shape.
        self._runner.candidate.process.limits = {"most_elements": sizing.MOST_ELEMENTS}
        try:
            for batch in batches(fitting, lambda pair: pair[1]):
                tried |= self._judged([case for case, _ in batch], example_key, controls)
        finally:
            self._runner.candidate.process.limits = {}
        return tried

    def screened(self, cases: Sequence[Case]) -> Iterator[Judged]:
        """Runs each case just once. A failure among these is a lead for `results` to confirm."""
        by_spec = itertools.groupby(cases, lambda case: ids.spec_of(case.id))
        recorded = [each for _, group in by_spec for each in self._recorded(list(group))]
        yield from (_objected_to(each) for each in recorded if each.objection)
        fit = [each for each in recorded if not each.objection]
        for each, attempt in zip(fit, self._runner.first_attempts(fit), strict=True):
            result = attempt.result
            if result.verdict not in BLAMED:
                yield Judged(result)
            elif result.verdict is Verdict.DIVERGE:
                outcome = self._runner.answers.outcome(each, attempt.answer)
                yield self._excused(each, result, outcome) or _blamed(each, result, outcome)
            else:
                yield _blamed(each, result, None)

    def ask_reference(self, calls: Sequence[Call]) -> list[Outcome]:
        return self._false_alarms.ask_reference(calls)

    def maps(self, signature: Signature) -> bool:
        """Tells whether both backends have something for an overload."""
        backends = (self._runner.candidate, self._oracle.supervisor)
        return all(backend.maps(signature.text) for backend in backends)

    @property
    def has_dynamic_shapes(self) -> bool:
        """Tells whether the candidate compiles a program once for all sizes."""
        return self._runner.candidate.has(DYNAMIC_SHAPES)

    @property
    def cases_per_graph(self) -> int:
        """Returns how many programs the candidate compiles at once, or 0 if it compiles none."""
        return self._runner.candidate.process.hello.cases_per_graph

    def doubted(self, case: Case, doubt: str) -> CaseResult:
        """Returns the result of a case on which the reference's answer proves nothing."""
        return _declined(case, Declined(doubt, doubts_reference=True)).result

    def failures(self, plan: Plan, points: Sequence[Point], depth: str) -> Iterator[Failure]:
        """Yields the failures among a spec's own cases, in the terms of drawn ones."""
        cases = self._runner.reference.expectations(plan, points)
        is_drawn = plan.scenario.pairwise or plan.scenario.sample
        is_whole = depth not in ("examples", "quick") and not is_drawn
        tried_in = frozenset(plan.axes.get("dtype", ()) if is_whole else ())
        for batch in batches(map(_with_validity, cases), lambda case: case.size):
            for recorded, result in zip(batch, self._runner.compare(batch, None), strict=True):
                if result.verdict in BLAMED:
                    outcome = self._runner.outcome(recorded) if has_error(result) else None
                    yield _failure(recorded, result, outcome)._replace(tried_in=tried_in)

    def _judged(
        self, cases: Sequence[Case], example_key: ExampleKey | None, controls: bool
    ) -> dict[str, Judged]:
        recorded = self._recorded(cases)
        tried = {each.id: _objected_to(each) for each in recorded if each.objection}
        if fit := [each for each in recorded if not each.objection]:
            results = self._runner.compare(fit, example_key, controls)
            tried |= {
                e.id: self._without_false_alarm(e, r) for e, r in zip(fit, results, strict=True)
            }
        return tried

    def _recorded(self, cases: Sequence[Case]) -> list[StoredExpectation]:
        whole = list(filter(None, self._oracle.with_cotangents(cases)))
        return list(map(_with_validity, self._oracle.record(whole, rough=True))) if whole else []

    def _without_false_alarm(self, recorded: StoredExpectation, result: CaseResult) -> Judged:
        if result.verdict is Verdict.INVALID:
            return _doubted(recorded, result.reason)
        if result.verdict is not Verdict.DIVERGE:
            return _blamed(recorded, result, None) if result.verdict in BLAMED else Judged(result)
        outcome = self._runner.outcome(recorded)
        if self._false_alarms.reads_outside(recorded.expectation):
            return _doubted(recorded, "it reads outside its operands")
        judgement = self._runner.judge.judge(recorded.expectation, outcome)
        again = case_result(recorded, judgement, outcome)
        if again.verdict is not Verdict.DIVERGE and not result.otherwise:
            lapse, usual = (again, result) if again.verdict in BLAMED else (result, again)
            result = replace(lapse, unstable=True, otherwise=replace(usual, evidence=None))
        (result,) = self._runner.with_stray_failures([recorded], [result])
        if result.otherwise:
            return _blamed(recorded, result, None)
        if again.symptom != result.symptom:
            result = replace(result, unstable=True)
        # This answer can excuse an earlier one only if that was the same, or as slightly wrong.
        may_be_excused = not result.unstable or diagnose(result).defect is Defect.ROUNDING
        excused = self._excused(recorded, result, outcome) if may_be_excused else None
        return excused or _blamed(recorded, result, outcome)

    def _excused(
        self, recorded: StoredExpectation, result: CaseResult, outcome: Outcome
    ) -> Judged | None:
        doubt = self._false_alarms.of(recorded.expectation, result, outcome)
        if doubt == false_alarms.ROUNDING:
            return Judged(case_result(recorded, MATCH._replace(unchecked=result.unchecked), None))
        return _doubted(recorded, doubt) if doubt else None


def _blamed(recorded: StoredExpectation, result: CaseResult, outcome: Outcome | None) -> Judged:
    return Judged(result, _failure(recorded, result, outcome))


def _failure(recorded: StoredExpectation, result: CaseResult, outcome: Outcome | None) -> Failure:
    return Failure.of(result, recorded.expectation.case, recorded.expectation.outcome, outcome)


def _with_validity(recorded: StoredExpectation) -> StoredExpectation:
    """Makes a call that the reference refuses invalid, unless the reference is at fault."""
    if wire.has_returned(recorded.answer):
        return recorded
    case, outcome = recorded.expectation.case, recorded.expectation.outcome
    at_fault = _NO_REFUSAL.search(outcome.message) or case.call.backward or case.call.body
    is_open = any(rule.kind is Kind.ACCEPTS_INVALID for rule in case.checks.unspecified)
    if outcome.status is not Status.RAISED or at_fault or is_open:
        return recorded
    checks = replace(case.checks, refusal=rule_in(outcome.message))
    expectation = Expectation(case._replace(checks=checks), outcome)
    return StoredExpectation.of(
        expectation, recorded.call, recorded.answer, recorded.sporadic_failure
    )


def _objected_to(recorded: StoredExpectation) -> Judged:
    assert recorded.objection
    outcome = recorded.expectation.outcome
    if outcome.status in (Status.RAISED, Status.UNSUPPORTED):
        return Judged(_unsupported(recorded, f"the reference: {outcome.message}"))
    return _doubted(recorded, recorded.objection.reason.splitlines()[0])


def _doubted(recorded: StoredExpectation, doubt: str) -> Judged:
    """Blames nobody for a call on which the reference cannot be trusted."""
    call = call_text(recorded.expectation.case.call)
    result = _unsupported(recorded, f"the reference is in doubt: {doubt}; {call}")
    return Judged(replace(result, obstacle=Obstacle.REFERENCE, doubt=doubt))


def _unsupported(recorded: StoredExpectation, reason: str) -> CaseResult:
    return case_result(recorded, Judgement(Verdict.UNSUPPORTED, reason=reason), None)


def _declined(case: Case, declined: Declined) -> Judged:
    """Returns the result of a case for which there is no expectation."""
    outcome = Outcome(Status.UNSUPPORTED)
    call, answer = wire.encode_call(case.call), wire.encode_outcome(outcome)
    recorded = StoredExpectation.of(Expectation(case, outcome), call, answer, "")
    if declined.doubts_reference:
        return _doubted(recorded, declined.why)
    return Judged(_unsupported(recorded, declined.why))
