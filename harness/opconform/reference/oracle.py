"""Asks a running reference for the expectations of cases."""

from collections.abc import Callable, Iterator, Sequence

from opconform.cases import gradient_cases
from opconform.cases.case import Case
from opconform.cases.plan import Plan, Point
from opconform.core import ids, wire
from opconform.core.batches import batches
from opconform.core.call import Call
from opconform.core.outcome import Outcome, Result, Status
from opconform.core.requirements import unmet
from opconform.core.verdict import Verdict
from opconform.judge.expectation import Expectation, Objection, objection_to
from opconform.judge.judge import Judge
from opconform.reference import precision, sensitivity
from opconform.reference.stored import StoredExpectation
from opconform.workers.host.process import outcome_of
from opconform.workers.host.supervisor import Supervisor

Ask = Callable[[dict[str, Call]], dict[str, Outcome]]  # runs calls on the reference, by case id
_NO_ANSWER = (Status.CRASH, Status.TIMEOUT, Status.NOT_RUN, Status.ERROR)
SPECIFIED = "2.13"  # the release of torch that every bundled spec is checked against


class Oracle:
    def __init__(self, supervisor: Supervisor, is_as_released: bool = False) -> None:
        self.supervisor, self._is_as_released = supervisor, is_as_released
        self._excusable: set[str] = set()  # the bundled scenarios so far, if it is as released

    def record_points(
        self, plan: Plan, points: Sequence[Point], all_precise: bool, rough: bool = False
    ) -> Iterator[list[StoredExpectation | None]]:
        """Yields expectations in batches, with None for each point that has no case."""
        if self._is_as_released and plan.is_bundled:
            self._excusable.add(plan.id)
        versions = self.supervisor.process.hello.versions
        needed = unmet(plan.scenario.releases, versions)
        lacking = f"the reference: needs {needed}" if needed else ""
        if plan.left_out:
            lacking = f"left out of the trace: {plan.left_out}"
        for made in batches(map(plan.case, points), lambda case: case.size if case else 0):
            batch = made if lacking else self.with_cotangents(made)
            cases = [case for case in batch if case]
            if lacking or not cases:
                stored = iter([_declined(case, lacking) for case in cases])
            else:
                stored = iter(self.record(cases, all_precise, rough))
            found = [case and next(stored) for case in batch]
            yield [None if plan.is_derived and _has_no_derivative(each) else each for each in found]

    def with_cotangents(self, cases: Sequence[Case | None]) -> list[Case | None]:
        """Gives one spec's gradient cases their cotangents, or None with no inexact result."""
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

    def record(
        self, cases: Sequence[Case], all_precise: bool = False, rough: bool = False
    ) -> list[StoredExpectation]:
        """Returns the expectations of cases that are all of one spec.

        `rough` ones serve to compare bytes. They need `refine` before a difference is judged.
        """
        op = ids.spec_of(cases[0].id)
        calls = [wire.encode_call(case.call) for case in cases]
        batch = self.supervisor.answer(op, calls, [ids.scenario_of(case.id) for case in cases])
        failures = {cases[i].id: outcome_of(first).message for i, first in batch.lost.items()}
        bare = list(map(Expectation, cases, map(outcome_of, batch.answers)))
        # The reference is held against a stated result at once, and within the tolerance.
        needed = [each for each in bare if not rough or each.case.stated is not None]
        whole = {x.case.id: x for x in _refined(needed, self._asking(op, failures), all_precise)}
        found = []
        for each, call, answer in zip(bare, calls, batch.answers, strict=True):
            id = each.case.id
            checked = _with_objection(whole.get(id, each))
            found.append(StoredExpectation.of(checked, call, answer, failures.get(id, "")))
            has_tolerance = all_precise or each.case.checks.tolerance
            found[-1].is_rough = bool(has_tolerance and each.returned and id not in whole)
        self._allow_for_the_release(found)
        return found

    def _allow_for_the_release(self, cases: Sequence[StoredExpectation]) -> None:
        """Sets a case aside where another release of torch departs from a bundled spec.

        Each release does so somewhere, and a user can mend neither the release nor the spec.
        """
        versions = self.supervisor.process.hello.versions
        for case in cases:
            if not (case.objection and case.objection.verdict is Verdict.INVALID):
                continue
            is_excusable = ids.scenario_of(case.id) in self._excusable
            if is_excusable and unmet([f"torch=={SPECIFIED}.*"], versions):
                reason = f"the reference departs from the spec, which describes torch {SPECIFIED}"
                detail = case.objection.reason
                case.object_to(Objection(Verdict.UNSUPPORTED, f"{reason}\n{detail}"))

    def refine(self, cases: Sequence[StoredExpectation]) -> None:
        """Adds the answers in double precision to those of one spec's cases that lack them."""
        if rough := [case for case in cases if case.is_rough]:
            failures: dict[str, str] = {}
            ask = self._asking(ids.spec_of(rough[0].id), failures)
            whole = _refined([case.expectation for case in rough], ask, all_precise=True)
            for case, expectation in zip(rough, whole, strict=True):
                case.refine(expectation, failures.get(case.id, ""))

    def _asking(self, op: str, failures: dict[str, str]) -> Ask:
        """Returns what runs calls on the reference, and notes in `failures` those that it loses."""

        def ask(calls: dict[str, Call]) -> dict[str, Outcome]:
            encoded = [wire.encode_call(call) for call in calls.values()]
            outcomes = dict(zip(calls, self.supervisor.run(op, encoded), strict=True))
            failures.update({id: o.message for id, o in outcomes.items() if o.status in _NO_ANSWER})
            return outcomes

        return ask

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
            self.refine([case])
            judgement = Judge().judge(case.expectation, outcome_of(answer))
            if judgement.verdict is not Verdict.MATCH:
                reason = "the reference does not repeat its own answer"
                case.object_to(Objection(Verdict.INVALID, reason, judgement.differences))
        self._allow_for_the_release(cases)
        return not any(case.objection for case in cases)


def expect(
    cases: Sequence[Case], outcomes: Sequence[Outcome], ask: Ask, all_precise: bool = False
) -> list[Expectation]:
    """Makes whole expectations of the reference's outcomes."""
    bare = list(map(Expectation, cases, outcomes))
    return list(map(_with_objection, _refined(bare, ask, all_precise)))


def _with_objection(expectation: Expectation) -> Expectation:
    objection = objection_to(expectation)
    return expectation._replace(objection=objection) if objection else expectation


def _refined(rough: Sequence[Expectation], ask: Ask, all_precise: bool) -> list[Expectation]:
    """Adds to the reference's outcomes the answers in double precision that tolerances need.

    With `all_precise` every inexact result gets them, for tolerances that a user may give later.
    """
    if not rough:
        return []
    cases, outcomes = [each.case for each in rough], [each.outcome for each in rough]
    inexact = [
        (case, outcome)
        for case, outcome in zip(cases, outcomes, strict=True)
        if (all_precise or case.checks.tolerance)
        and (precision.rounds(outcome) or _is_program(case, outcome))
        and not case.is_oversized(outcome.results)
    ]
    in_double = {
        case.id: precision.in_double(case.call, outcome)
        for case, outcome in inexact
        if case.stated or _is_program(case, outcome) or not precision.is_double(case.call, outcome)
    }
    precise = ask(in_double)
    del in_double  # a model's weight in double precision may be a gigabyte
    magnitudes = ask(
        {case.id: call for case, outcome in inexact if (call := _of_magnitudes(case, outcome))}
    )
    nudged = ask(
        {
            case.id: precision.for_spread(precision.in_double(case.call, outcome))
            for case, outcome in inexact
            if case.call.backward
        }
    )
    spreads = _forward_spreads(cases, outcomes, ask)
    expectations = []
    for each, case, outcome in zip(rough, cases, outcomes, strict=True):
        expectation = each._replace(
            precise=_rounded(case, precise[case.id], outcome) if case.id in precise else (),
            magnitudes=magnitudes[case.id].results if case.id in magnitudes else (),
        )
        if case.id in nudged:
            spread = precision.spread(precise.get(case.id, outcome), nudged[case.id])
            expectation = expectation._replace(spread=spread)
        elif case.id in spreads:
            expectation = expectation._replace(spread=spreads[case.id])
        expectations.append(expectation)
    return expectations


def _is_program(case: Case, outcome: Outcome) -> bool:
    """Tells whether a program has returned. Its results need not show that its steps round."""
    return bool(case.call.body) and not case.call.backward and outcome.status is Status.RETURNED


def _rounded(case: Case, precise: Outcome, outcome: Outcome) -> tuple[Result, ...]:
    if _is_program(case, outcome):
        return precision.of_program(case.call, precise, outcome)
    return precision.rounded_like(precise, outcome)


def _forward_spreads(
    cases: Sequence[Case], outcomes: Sequence[Outcome], ask: Ask
) -> dict[str, tuple[Result, ...]]:
    """Returns, by case id, how far results move where a tolerance has `input_ulps`."""
    moved = [
        (
            case,
            outcome,
            {f"{case.id} {n}": x for n, x in enumerate(sensitivity.calls(case, outcome))},
        )
        for case, outcome in zip(cases, outcomes, strict=True)
        if sensitivity.input_ulps(case) and outcome.results
    ]
    answers = ask({k: x for case, _, calls in moved for k, x in calls.items() if x != case.call})
    return {
        case.id: sensitivity.spread(
            [sensitivity.with_written(x, answers.get(key, outcome)) for key, x in calls.items()]
        )
        for case, outcome, calls in moved
    }


def _of_magnitudes(case: Case, outcome: Outcome) -> Call | None:
    if any(rule.scale == "magnitudes" for rule in case.checks.tolerance):
        return precision.in_double(case.call, outcome, magnitudes=True)
    if case.call.backward:
        return precision.in_double(case.call, outcome).with_cotangents(precision.absolute)
    return None


def _has_no_derivative(stored: StoredExpectation | None) -> bool:
    return bool(stored and stored.objection and stored.expectation.outcome.status is Status.RAISED)


def _declined(case: Case, reason: str) -> StoredExpectation:
    """Returns the expectation of a case that the reference is not asked."""
    outcome = Outcome(Status.UNSUPPORTED, message=reason)
    objection = Objection(Verdict.UNSUPPORTED, reason)
    expectation = Expectation(case, outcome, objection=objection)
    return StoredExpectation.of(
        expectation, wire.encode_call(case.call), wire.encode_outcome(outcome), ""
    )
