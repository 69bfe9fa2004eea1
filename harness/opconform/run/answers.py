"""Turns a candidate's answer into a result, with no more work than that answer needs."""

from collections.abc import Sequence
from functools import partial

from opconform.core import wire
from opconform.core.outcome import Outcome, Status, TensorValue
from opconform.core.results import CaseResult
from opconform.core.verdict import BLAMED, Verdict
from opconform.core.wire import Packet
from opconform.diagnose.controls import Remember
from opconform.diagnose.evidence import case_result
from opconform.judge.judge import MATCH, Judge, Judgement
from opconform.reference.live import Reference
from opconform.reference.stored import StoredExpectation
from opconform.run.remembered import RememberedResults
from opconform.run.trial import Attempt
from opconform.workers.host.process import outcome_of


class Answers:
    """Judges answers in the quickest of three ways.

    The reference's own bytes are a match. Bytes that an earlier run has judged get that result.
    Any others are decoded, and only if their elements differ is the expectation refined.
    """

    def __init__(self, judge: Judge, reference: Reference, remembered: RememberedResults) -> None:
        self._judge, self._reference, self.remembered = judge, reference, remembered

    def prepare(self, cases: Sequence[StoredExpectation], answers: Sequence[Packet]) -> None:
        """Refines in one batch the expectations that judging would refine one by one."""
        pairs = zip(cases, answers, strict=True)
        self._reference.refine([c for c, each in pairs if c.is_rough and _has_other_data(c, each)])

    def prepare_failures(
        self, cases: Sequence[StoredExpectation], attempts: Sequence[Attempt]
    ) -> None:
        """Refines the failing cases' expectations, for their controls and their reproducers."""
        pairs = zip(cases, attempts, strict=True)
        self._reference.refine([case for case, each in pairs if each.result.verdict in BLAMED])

    def is_the_references(self, case: StoredExpectation, answer: Packet) -> bool:
        is_fit = case.whole and not case.objection and self._judge.trusts_bytes
        return is_fit and answer == case.answer

    def attempt(self, case: StoredExpectation, answer: Packet) -> Attempt:
        if self.is_the_references(case, answer):
            return Attempt(answer, case_result(case, MATCH, None))

        def judged() -> CaseResult:
            first = outcome_of(answer)
            return case_result(case, *self._judged(case, first), first.spellings)

        return Attempt(answer, self.remembered.fetch(case, answer, "judged", (), judged))

    def remember(self, case: StoredExpectation, answer: Packet) -> Remember:
        """Returns what remembers the later phases of this answer's result."""
        return partial(self.remembered.fetch, case, answer)

    def outcome(self, case: StoredExpectation, answer: Packet) -> Outcome:
        """Decodes an answer, in the spelling that fails if any does."""
        first = outcome_of(answer)
        return self._judged(case, first)[1] if first.others else first

    def _judged(self, case: StoredExpectation, first: Outcome) -> tuple[Judgement, Outcome]:
        """Judges each spelling of the call, until one does not match."""
        for outcome in (first, *first.others):
            if case.is_rough and _needs_tolerance(case.expectation.outcome, outcome):
                self._reference.refine([case])
            settled = self._judge.settle(case.objection, case.refusal, outcome)
            judgement = settled or self._judge.judge(case.expectation, outcome)
            if judgement.verdict is not Verdict.MATCH:
                break
        return judgement, outcome


def _has_other_data(case: StoredExpectation, answer: Packet) -> bool:
    if not (isinstance(answer, bytes) and isinstance(case.answer, bytes)):
        return True  # comparing gigabytes takes longer than asking
    return wire.has_returned(answer) and wire.unpack(answer)[1] != wire.unpack(case.answer)[1]


def _needs_tolerance(reference: Outcome, candidate: Outcome) -> bool:
    """Tells whether the candidate has returned anything but the reference's very elements."""

    def elements(outcome: Outcome) -> list[object]:
        values = (*outcome.results, *(value for _, value in outcome.changed))
        own = [(x.dtype, x.data) if isinstance(x, TensorValue) else x for x in values]
        return [*own, *(name for name, _ in outcome.changed)]

    return candidate.status is Status.RETURNED and elements(candidate) != elements(reference)
