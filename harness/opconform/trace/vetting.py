"""Tries traced scenarios on the reference: generated data may break a rule that no trace shows."""

import math
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from opconform.cases.case import Case
from opconform.cases.plan import Plan
from opconform.core import dtypes, trees
from opconform.core.batches import batches
from opconform.files.yaml import Problem
from opconform.reference.oracle import Oracle
from opconform.spec.records import Scenario, Spec
from opconform.trace.specs import RANDOM

_MOST_TRIED_ELEMENTS = 2**20  # above it, only calls with integers, perhaps indices, are tried


def vetted(spec: Spec, oracle: Oracle, folder: Path) -> Spec:
    """Marks the scenarios on which no candidate could be judged, and those that are random."""
    scenarios, located = dict(spec.scenarios), replace(spec, folder=str(folder))

    def cases() -> Iterator[tuple[str, Case]]:
        for name, scenario in spec.scenarios.items():
            assert scenario.origin
            if _is_worth_trying(scenario) and not scenario.origin.left_out:
                try:
                    yield name, _case_of(Plan(located, name, scenario))
                except Problem as problem:
                    scenarios[name] = _left_out(scenario, problem.message)

    for batch in batches(cases(), lambda named: named[1].size):
        scenarios.update(_changed_by_trying(dict(batch), spec, oracle))
    return replace(spec, scenarios=scenarios)


def _is_worth_trying(scenario: Scenario) -> bool:
    tensors = trees.leaves(list(scenario.args.values()), dict)
    elements = sum(math.prod(tensor.get("shape", ())) for tensor in tensors)
    has_integers = any(not dtypes.is_inexact(t.get("dtype", "float32")) for t in tensors)
    return elements <= _MOST_TRIED_ELEMENTS or has_integers


def _case_of(plan: Plan) -> Case:
    if (case := plan.case({})) is None:
        raise Problem("its tensors cannot be laid out as they were")
    return case


def _changed_by_trying(
    cases: dict[str, Case], spec: Spec, oracle: Oracle
) -> Iterator[tuple[str, Scenario]]:
    """Tries cases, which go by their scenarios' names, and yields the scenarios that change."""
    ready: dict[str, Case] = {}
    for name, case in zip(cases, oracle.with_cotangents(list(cases.values())), strict=True):
        if case:
            ready[name] = case
        else:
            reason = "the reference cannot make the call whose gradient this is"
            yield name, _left_out(spec.scenarios[name], reason)
    recorded = oracle.record(list(ready.values()), rough=True) if ready else []
    objections = [each.objection for each in recorded]
    oracle.repeat(recorded)  # it objects to each answer that does not repeat
    for name, objection, repeated in zip(ready, objections, recorded, strict=True):
        scenario = spec.scenarios[name]
        if objection and objection.verdict.fails:
            reason = objection.reason.partition("\n")[0][:200]
            yield name, _left_out(scenario, f"on generated data, {reason}; --keep-data may help")
        elif repeated.objection and not objection:
            yield name, replace(scenario, unspecified=[RANDOM])


def _left_out(scenario: Scenario, reason: str) -> Scenario:
    assert scenario.origin
    origin = replace(scenario.origin, left_out=reason)
    return Scenario(origin=origin, overload=scenario.overload, in_place=scenario.in_place)
