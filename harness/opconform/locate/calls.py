"""Judges each call of a model alone, by its spec, on the tensors that it has on the reference."""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from opconform.cases.case import Case
from opconform.cases.gradient_cases import differentiated
from opconform.cases.plan import Plan
from opconform.core import dtypes, trees
from opconform.core.batches import batches
from opconform.core.call import Call
from opconform.core.describe import call_text, outcome_text
from opconform.core.outcome import Outcome
from opconform.core.program import Value
from opconform.core.results import CaseResult, Obstacle
from opconform.core.verdict import BLAMED, Kind, Verdict
from opconform.diagnose.evidence import case_result
from opconform.judge.judge import MATCH, Judgement
from opconform.locate.backward import Backward
from opconform.locate.forward import Forward
from opconform.locate.model import Model
from opconform.locate.rounding import allowed_by, deviation
from opconform.reference.stored import StoredExpectation
from opconform.search.false_alarms import ROUNDING, FalseAlarms
from opconform.search.known import Failure
from opconform.spec.data.dtype_values import NoCase
from opconform.spec.records import Unspecified
from opconform.trace.capture.captured import Captured
from opconform.trace.capture.graph import Graph, Variable
from opconform.trace.specs import traced_specs

Pass = Forward | Backward
Plans = dict[int, Plan]  # by node
_LAST_DIGITS = 32  # ULPs of a result's largest element
_MAY_COPY = Unspecified(
    kind=Kind.ALIAS,
    reason="Only a write tells a copy from a view, and a compiler sees that in the same graph.",
)


class Alone(NamedTuple):
    """Says how one call came out."""

    result: CaseResult
    share: float | None = None  # its error, as a share of its largest element
    failure: Failure | None = None  # if the candidate is to blame

    @property
    def is_judged(self) -> bool:
        return self.result.verdict in (Verdict.MATCH, *BLAMED)

    @property
    def is_slight(self) -> bool:
        """Tells whether only the last digits of floats are wrong."""
        dtype = self.result.dtype
        if not (self.share and dtypes.is_inexact(dtype)):
            return False
        ulps = 2 if dtype in dtypes.HALF else _LAST_DIGITS
        return self.share <= ulps * float(dtypes.finfo(dtype).eps)


def described(variable: Variable) -> dict[str, object]:
    """Describes a tensor as a trace does, with generated data that resembles its own."""
    placed = {"shape": list(variable.shape), "dtype": variable.dtype}
    return placed | {"strides": list(variable.strides), "offset": variable.offset} | variable.like


def plans_of(graphs: Sequence[Graph], gradients: bool) -> dict[tuple[int, bool], Plans]:
    """Makes a scenario of each call, by its graph's position and by whether it is a gradient."""
    places: list[tuple[int, bool, int]] = []
    calls: list[Captured] = []
    for number, graph in enumerate(graphs):
        for index, of in _worth_judging(Model(graph), gradients):
            node = graph.nodes[index]
            captured = Captured(
                number=len(calls),
                signature=node.step.signature.text,
                module=node.module,
                backward=bool(of),
                args=node.step.filled(lambda value: described(graph.variables[value])),  # noqa: B023
                gradient_of=of,
                is_pointwise=node.is_pointwise,
                terms=node.terms,
            )
            calls.append(captured)
            places.append((number, bool(of), index))
    plans: dict[tuple[int, bool], Plans] = defaultdict(dict)
    for spec in traced_specs(calls, Counter(), partial=False):
        for name, scenario in spec.scenarios.items():
            assert scenario.origin
            number, is_gradient, index = places[scenario.origin.order - 1]
            plans[number, is_gradient][index] = Plan(spec, name, scenario)
    return plans


def _worth_judging(model: Model, gradients: bool) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Yields nodes, each with the arguments whose gradients to judge, or none for its values."""
    for index, node in enumerate(model.nodes):
        step = node.step
        if node.left_out or model.judged_as[index] != index:
            continue
        yield index, ()
        if gradients and not step.writes and not model.learning.isdisjoint(node.results):
            reads = {name: trees.leaves(tree, Value) for name, tree in step.args.items()}
            yield index, tuple(n for n, v in reads.items() if not model.learning.isdisjoint(v))


def real_case(walk: Pass, index: int, plan: Plan) -> Case | None:
    """Returns a call with its real tensors, or None if its spec leaves its gradient open."""
    node, tensors = walk.model.nodes[index], walk.tensors
    args = node.step.filled(tensors.laid_out if walk.relay.takes_strides else tensors.contiguous)
    case = Case(plan.id, Call(plan.signatures[0], args), plan.checks, {})
    if not (isinstance(walk, Backward) and plan.scenario.gradient):
        return case
    with contextlib.suppress(NoCase):
        case = differentiated(case, plan.scenario.gradient, plan.spec)
        asked = case.call.backward
        assert asked
        reached = {value.item or 0: value for value in node.results if value in walk.cotangents}
        kept = [item for item in reached if asked.results is None or item in asked.results]
        cotangents = tuple(walk.cotangents.contiguous(reached[item]) for item in kept)
        asked = asked._replace(results=tuple(kept), cotangents=cotangents)
        return case._replace(call=case.call._replace(backward=asked)) if kept else None
    return None


def judge_calls(
    walk: Pass, plans: Plans, false_alarms: FalseAlarms, on_calls: Callable[[int], None]
) -> dict[int, Alone]:
    def size(pair: tuple[int, Case]) -> int:
        index, case = pair
        return case.size + sum(map(walk.model.size, walk.model.nodes[index].results))

    by_spec: dict[str, list[int]] = defaultdict(list)
    for index, plan in plans.items():
        if all(value in walk.tensors for value in walk.model.nodes[index].step.reads):
            by_spec[plan.spec.op].append(index)
    judged: dict[int, Alone] = {}
    for indices in by_spec.values():
        cases = ((i, case) for i in indices if (case := _as_in_the_model(walk, i, plans[i])))
        for batch in batches(cases, size):
            nodes = [index for index, _ in batch]
            with walk.relay.room_for(sum(map(size, batch))):
                stored = walk.relay.oracle.record([case for _, case in batch])
                batch.clear()  # the expectations hold the same tensors
                judged |= zip(nodes, _judged(walk, nodes, stored, false_alarms), strict=True)
                del stored
            on_calls(len(nodes))
    return dict(sorted(judged.items()))


def _as_in_the_model(walk: Pass, index: int, plan: Plan) -> Case | None:
    """Returns a real case with its weights marked, and without what the model cannot notice."""
    case, model = real_case(walk, index, plan), walk.model
    if case is None or walk.is_backward:
        return case
    node, takes_graphs = model.nodes[index], walk.relay.takes_graphs
    if node.is_view and (takes_graphs or not model.is_written_through(index)):
        unspecified = [*case.checks.unspecified, _MAY_COPY]
        case = case._replace(checks=replace(case.checks, unspecified=unspecified))
    if takes_graphs:
        case = case._replace(call=case.call._replace(weights=model.weights_of(index)))
    return case


def _judged(
    walk: Pass, nodes: Sequence[int], cases: Sequence[StoredExpectation], false_alarms: FalseAlarms
) -> Iterator[Alone]:
    outcomes: dict[str, Outcome | None] = {}
    fit = [case for case in cases if not case.objection]
    results = walk.relay.runner.compare(fit, None, outcomes=outcomes) if fit else []
    by_id = {result.id: result for result in results}
    for index, case in zip(nodes, cases, strict=True):
        if case.objection:
            yield _not_judged(case, case.objection.reason)
            continue
        result, outcome = by_id[case.id], outcomes[case.id]
        if outcome is None:  # the very bytes of the reference
            yield Alone(result, 0.0)
            continue
        expectation = case.expectation
        pairs = zip(expectation.outcome.results, outcome.results, strict=False)
        alone = Alone(result, max((deviation(*pair).share for pair in pairs), default=None))
        if _may_be_rounding(walk, index, alone):
            if (doubt := false_alarms.of(expectation, result, outcome)) == ROUNDING:
                alone = alone._replace(result=case_result(case, MATCH, None))
            elif doubt:
                alone = _not_judged(case, f"the reference is in doubt: {doubt}")
        if alone.result.verdict in BLAMED:
            failure = Failure.of(result, expectation.case, expectation.outcome, outcome)
            alone = alone._replace(failure=failure)
        else:  # an adapter's error gets no example with generated data
            alone = alone._replace(result=withheld(alone.result, case))
        yield alone


def _may_be_rounding(walk: Pass, index: int, alone: Alone) -> bool:
    """Tells whether a call that misses its spec's tolerance is off by too little to be sure."""
    if alone.result.verdict is not Verdict.DIVERGE or alone.result.unstable or not alone.share:
        return False
    return alone.is_slight or (not walk.is_backward and alone.share <= rounding_at(walk, index))


def rounding_at(walk: Pass, index: int) -> float:
    """Returns what rounding explains at a node, as a share of its result's largest element."""
    model = walk.model
    owns = (
        (walk.own[v], model.variables[v].dtype) for v in model.nodes[index].makes if v in walk.own
    )
    return max(
        (allowed_by(own, dtype) / own.largest for own, dtype in owns if own.largest), default=0
    )


def withheld(result: CaseResult, case: StoredExpectation) -> CaseResult:
    """Takes the elements of the real tensors out of a result."""
    if not (evidence := result.evidence):
        return result
    call, reference = case.expectation.case.call, case.expectation.outcome
    has_answered = bool(result.kinds) and all(each.fact != "call" for each in evidence.differences)
    evidence = replace(
        evidence,
        call=call_text(call, with_values=False),
        reference=outcome_text(reference, call.returns_many, with_values=False),
        candidate="returns" if has_answered else evidence.candidate,
        differences=tuple(replace(each, elements=()) for each in evidence.differences),
    )
    return replace(result, evidence=evidence)


def _not_judged(case: StoredExpectation, reason: str) -> Alone:
    """Blames nobody for a call that the reference cannot answer as its spec wants."""
    judgement = Judgement(Verdict.UNSUPPORTED, reason=reason.partition("\n")[0])
    return Alone(replace(case_result(case, judgement, None), obstacle=Obstacle.REFERENCE))
