"""Asks a running reference for the expectations of cases."""

from collections.abc import Iterator, Sequence

from opconform.cases import gradient_cases
from opconform.cases.case import Case
from opconform.cases.plan import Plan, Point
from opconform.core import ids, wire
from opconform.core.batches import batches
from opconform.core.call import Call
from opconform.core.outcome import Outcome, Status
from opconform.core.requirements import unmet
from opconform.core.verdict import Verdict
from opconform.judge.expectation import Expectation, Objection, expect
from opconform.judge.judge import Judge
from opconform.reference.stored import StoredExpectation
from opconform.workers.host.supervisor import Supervisor, outcome_of

_MISHAPS = (Status.CRASH, Status.TIMEOUT, Status.NOT_RUN, Status.ERROR)


class Oracle:
    def __init__(self, supervisor: Supervisor) -> None:
        self.supervisor = supervisor

    def record_points(
        self, plan: Plan, points: Sequence[Point], all_precise: bool
    ) -> Iterator[list[StoredExpectation | None]]:
        """In batches, with None for each point that yields no case."""
        versions = self.supervisor.process.hello.versions
        needed = unmet(plan.scenario.releases, versions)
        lacking = f"the reference: needs {needed}" if needed else ""
        if plan.left_out:
            lacking = f"left out of the trace: {plan.left_out}"
        for made in batches(map(plan.case, points), lambda case: case.size if case else 0):
            batch = made if lacking else self.with_cotangents(made)
            cases = [case for case in batch if case]
            if lacking or not cases:
                recorded = iter([_declined(case, lacking) for case in cases])
            else:
                recorded = iter(self.record(cases, all_precise))
            found = [case and next(recorded) for case in batch]
            yield [None if plan.is_derived and _is_refused(each) else each for each in found]

    def with_cotangents(self, cases: Sequence[Case | None]) -> list[Case | None]:
        """Those of one spec. A gradient case is dropped if its call has no inexact result."""
        asking = {i: case for i, case in enumerate(cases) if case and case.call.backward}
        calls = [wire.encode_call(case.call._replace(backward=None)) for case in asking.values()]
        found = list(cases)
        if asking:
            op = ids.spec_of(asking[min(asking)].id)
            for (index, case), outcome in zip(
                asking.items(), self.supervisor.run(op, calls), strict=True
            ):
                call = gradient_cases.with_cotangents(case.call, outcome)
                found[index] = case._replace(call=call) if call else None
        return found

    def record(self, cases: Sequence[Case], all_precise: bool = False) -> list[StoredExpectation]:
        """Of one spec's cases."""
        op = ids.spec_of(cases[0].id)
        calls = [wire.encode_call(case.call) for case in cases]
        batch = self.supervisor.answer(op, calls, [ids.scenario_of(case.id) for case in cases])
        mishaps = {cases[i].id: outcome_of(first).message for i, first in batch.lost.items()}

        def ask(calls: dict[str, Call]) -> dict[str, Outcome]:
            encoded = [wire.encode_call(call) for call in calls.values()]
            outcomes = dict(zip(calls, self.supervisor.run(op, encoded), strict=True))
            mishaps.update({id: o.message for id, o in outcomes.items() if o.status in _MISHAPS})
            return outcomes

        expectations = expect(cases, list(map(outcome_of, batch.answers)), ask, all_precise)
        return [
            StoredExpectation.of(expectation, call, answer, mishaps.get(expectation.case.id, ""))
            for expectation, call, answer in zip(expectations, calls, batch.answers, strict=True)
        ]

    def repeat(self, cases: Sequence[StoredExpectation]) -> bool:
        """Asks again, and objects to each answer that then differs. Returns whether none did."""
        cases = [case for case in cases if not case.objection and wire.has_returned(case.answer)]
        if not cases:
            return True
        op = ids.spec_of(cases[0].id)
        answers = self.supervisor.answer(op, [case.call for case in cases]).answers
        for case, answer in zip(cases, answers, strict=True):
            if answer == case.answer:
                continue
            judgement = Judge().judge(case.expectation, outcome_of(answer))
            if judgement.verdict is not Verdict.MATCH:
                reason = "the reference does not repeat its own answer"
                case.object_to(Objection(Verdict.INVALID, reason, judgement.differences))
        return not any(case.objection for case in cases)


def _is_refused(recorded: StoredExpectation | None) -> bool:
    """The reference has no derivative for it."""
    return bool(
        recorded and recorded.objection and recorded.expectation.outcome.status is Status.RAISED
    )


def _declined(case: Case, reason: str) -> StoredExpectation:
    """The reference is not asked."""
    outcome = Outcome(Status.UNSUPPORTED, message=reason)
    objection = Objection(Verdict.UNSUPPORTED, reason)
    expectation = Expectation(case, outcome, objection=objection)
    return StoredExpectation.of(
        expectation, wire.encode_call(case.call), wire.encode_outcome(outcome), ""
    )
