"""All that the reference says about a case, and whether the spec lets that stand."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct

from opconform.cases.case import Case
from opconform.core.call import Call
from opconform.core.outcome import Outcome, Result, Status
from opconform.core.results import Difference
from opconform.core.verdict import Verdict
from opconform.judge.bounds import Bounds
from opconform.judge.elements import Budget
from opconform.judge.laws import try_laws
from opconform.judge.results import compare_results
from opconform.judge.stated import as_results
from opconform.reference import precision

Ask = Callable[[dict[str, Call]], dict[str, Outcome]]  # runs calls on the reference, by case id


class Objection(Struct, frozen=True, gc=False):
    """Why no candidate can be judged on a case."""

    verdict: Verdict
    reason: str
    differences: tuple[Difference, ...] = ()


class Expectation(NamedTuple):
    case: Case
    outcome: Outcome
    precise: tuple[Result, ...] = ()  # the call's results in double precision, rounded back
    magnitudes: tuple[Result, ...] = ()  # in double precision, from the inputs' absolute values
    objection: Objection | None = None
    spread: tuple[Result, ...] = ()  # how far the last digit of the inputs moves each element

    @property
    def returned(self) -> Outcome | None:
        return self.outcome if self.outcome.status is Status.RETURNED else None

    def bounds(self, results: tuple[Result, ...], own: Budget | None = None) -> Bounds:
        """The scales and masks for these expected results. `own` is the user's budget."""
        return Bounds(self.case, results, self.precise, self.magnitudes, own, self.spread)


def expect(
    cases: Sequence[Case], outcomes: Sequence[Outcome], ask: Ask, all_precise: bool = False
) -> list[Expectation]:
    """From the reference's outcomes. `all_precise` prepares for budgets that the specs lack."""
    inexact = [
        (case, outcome)
        for case, outcome in zip(cases, outcomes, strict=True)
        if (all_precise or case.checks.tolerance)
        and precision.rounds(outcome)
        and not case.is_oversized(outcome.results)
    ]
    in_double = {
        case.id: precision.in_double(case.call, outcome)
        for case, outcome in inexact
        if case.stated or not precision.is_double(case.call, outcome)
    }
    of_magnitudes = {
        case.id: call for case, outcome in inexact if (call := _of_magnitudes(case, outcome))
    }
    precise, magnitudes = ask(in_double), ask(of_magnitudes)
    nudged = ask(
        {
            case.id: precision.for_spread(precision.in_double(case.call, outcome))
            for case, outcome in inexact
            if case.call.backward
        }
    )
    expectations = []
    for case, outcome in zip(cases, outcomes, strict=True):
        expectation = Expectation(
            case=case,
            outcome=outcome,
            precise=precision.rounded_like(precise[case.id], outcome) if case.id in precise else (),
            magnitudes=magnitudes[case.id].results if case.id in magnitudes else (),
        )
        if case.id in nudged:
            spread = precision.spread(precise.get(case.id, outcome), nudged[case.id])
            expectation = expectation._replace(spread=spread)
        if objection := _objection_to(expectation):
            expectation = expectation._replace(objection=objection)
        expectations.append(expectation)
    return expectations


def _of_magnitudes(case: Case, outcome: Outcome) -> Call | None:
    if any(rule.scale == "magnitudes" for rule in case.checks.tolerance):
        return precision.in_double(case.call, outcome, magnitudes=True)
    if case.call.backward:
        return precision.in_double(case.call, outcome).with_cotangents(precision.absolute)
    return None


def _objection_to(expectation: Expectation) -> Objection | None:
    """A reference that contradicts the spec is never the candidate's fault."""
    case, outcome = expectation.case, expectation.outcome
    status, refusal = outcome.status, case.checks.refusal
    if status is Status.RETURNED and refusal is None:
        return _contradiction(expectation)
    if status is Status.RETURNED:
        return Objection(Verdict.INVALID, f"the reference does not refuse: {refusal}")
    if status is Status.RAISED and refusal is not None:
        return None
    if status is Status.UNSUPPORTED and (refusal is not None or case.stated is not None):
        return None  # the spec alone judges
    if status in (Status.RAISED, Status.CRASH, Status.TIMEOUT):
        return Objection(Verdict.INVALID, f"the reference fails: {outcome.message}")
    return Objection(Verdict(status.value), f"the reference: {outcome.message}")


def _contradiction(expectation: Expectation) -> Objection | None:
    case, results = expectation.case, expectation.outcome.results
    try:
        differences = try_laws(case, results, expectation.outcome.earlier).broken
        if case.stated is not None:
            stated = as_results(case.stated, results)
            differences += compare_results(stated, results, expectation.bounds(results)).differences
    except ValueError as error:
        return Objection(Verdict.ERROR, f"the spec cannot be applied: {error}")
    if differences:
        return Objection(Verdict.INVALID, "the reference contradicts the spec", differences)
    return None
