"""Settles the cases of the overloads that a candidate does not map, without running each."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from opconform.cases.inventory import Sort
from opconform.cases.plan import Plan, Point
from opconform.core import ids, wire
from opconform.core.outcome import Outcome, Status
from opconform.core.results import CaseResult
from opconform.core.signature import parse_signature
from opconform.core.verdict import Verdict
from opconform.core.wire import Packet
from opconform.reference.stored import StoredExpectation
from opconform.workers.host.supervisor import Supervisor


class Unmapped:
    """Tries each such overload once, to hear the reason, which then holds for all its calls."""

    def __init__(self, candidate: Supervisor) -> None:
        self._candidate = candidate
        self._outcomes: dict[tuple[str, bool], Outcome | None] = {}  # also by whether it is a step

    def set_aside(
        self, plan: Plan, points: Sequence[Point]
    ) -> tuple[list[CaseResult], Sequence[Point]]:
        """Returns the results that the inventory settles, and the points that are left.

        No case is built for these results, and the reference is not asked.
        """
        inventory = plan.inventory
        # A Python function needs no mapping, and the reference may be too old for a scenario.
        is_plain = not (plan.spec.python or plan.scenario.releases)
        if not (inventory and is_plain and any(map(self._lacking, inventory.sorts))):
            return [], points
        results, left = [], []
        alike: dict[Sort, CaseResult | None] = {}
        for point, sort in zip(points, inventory.sorts_of(points), strict=True):
            if sort and sort not in alike:
                alike[sort] = self._result(plan, point, sort)
            if sort and (result := alike[sort]):
                dtype = sort.dtype or point.get("dtype", "")
                results.append(replace(result, id=plan.id_of(point), dtype=dtype))
            elif sort:
                left.append(point)
        return results, left

    def answer(self, case: StoredExpectation, call: Packet) -> Packet | None:
        """Returns the candidate's answer to a case, if it is known without asking."""
        if self._candidate.maps(case.signature):
            return None
        if (case.signature, False) not in self._outcomes and _is_made_otherwise(case):
            self._outcomes[case.signature, False] = None
        outcome = self._outcome(ids.spec_of(case.id), (case.signature, False), lambda: call)
        return outcome and wire.encode_outcome(outcome)

    def _lacking(self, sort: Sort) -> str:
        """Returns the first signature of a call or of a program that the candidate does not map."""
        needed = sort.steps or (sort.signature,)
        return next((text for text in needed if not self._candidate.maps(text)), "")

    def _result(self, plan: Plan, point: Point, sort: Sort) -> CaseResult | None:
        if not (lacking := self._lacking(sort)):
            return None
        call = partial(_forward_call, plan, point)
        outcome = self._outcome(plan.spec.op, (lacking, bool(sort.steps)), call)
        # Whether a package may lack an operator depends on the reference's answer.
        if outcome is None or outcome.absent_from:
            return None
        signature = parse_signature(sort.signature)
        return CaseResult(
            id=plan.id,
            op=signature.op,
            overload=signature.overload,
            verdict=Verdict.UNSUPPORTED,
            kinds=(),
            unchecked=(),
            ignored=(),
            unstable=False,
            refusal=plan.checks.refusal is not None,
            ulps=0.0,
            reason=outcome.message,
            edition=sort.edition,
            fell_back=outcome.fell_back,
        )

    def _outcome(
        self, op: str, key: tuple[str, bool], call: Callable[[], Packet]
    ) -> Outcome | None:
        if key not in self._outcomes:
            (outcome,) = self._candidate.run(op, [call()])
            self._outcomes[key] = outcome if outcome.status is Status.UNSUPPORTED else None
        return self._outcomes[key]


def _forward_call(plan: Plan, point: Point) -> Packet:
    case = plan.case(point)
    assert case
    return wire.encode_call(case.call._replace(backward=None, tracked=()))


def _is_made_otherwise(case: StoredExpectation) -> bool:
    """Tells whether a backend may make the call though it does not map the overload."""
    call = case.expectation.case.call
    return bool(call.python or call.body)
