"""Tries traced scenarios on the reference: generated data may break a rule that no trace shows."""

import math
from pathlib import Path

from msgspec.structs import replace

from opconform.cases.plan import Plan
from opconform.core import dtypes, trees
from opconform.files.yaml import Problem
from opconform.reference.oracle import Oracle
from opconform.spec.records import Scenario, Spec
from opconform.trace.specs import RANDOM

_MOST_TRIED_ELEMENTS = 2**20  # above it, only calls with integers, perhaps indices, are tried


def vetted(spec: Spec, oracle: Oracle, folder: Path) -> Spec:
    """Marks the scenarios on which no candidate could be judged as left out."""
    scenarios = dict(spec.scenarios)
    for name, scenario in spec.scenarios.items():
        assert scenario.origin
        try:
            if _is_worth_trying(scenario) and not scenario.origin.left_out:
                plan = Plan(replace(spec, folder=str(folder)), name, scenario)
                scenarios[name] = _tried(plan, oracle)
        except Problem as problem:
            scenarios[name] = Scenario(
                origin=replace(scenario.origin, left_out=problem.message),
                overload=scenario.overload,
                in_place=scenario.in_place,
            )
    return replace(spec, scenarios=scenarios)


def _is_worth_trying(scenario: Scenario) -> bool:
    tensors = trees.leaves(list(scenario.args.values()), dict)
    elements = sum(math.prod(tensor.get("shape", ())) for tensor in tensors)
    has_integers = any(not dtypes.is_inexact(t.get("dtype", "float32")) for t in tensors)
    return elements <= _MOST_TRIED_ELEMENTS or has_integers


def _tried(plan: Plan, oracle: Oracle) -> Scenario:
    """Returns the scenario, marked if it is random. Raises Problem if it cannot be judged."""
    if (case := plan.case({})) is None:
        raise Problem("its tensors cannot be laid out as they were")
    if (case := oracle.with_cotangents([case])[0]) is None:
        raise Problem("the reference cannot make the call whose gradient this is")
    (recorded,) = oracle.record([case])
    if recorded.objection and recorded.objection.verdict.fails:
        reason = recorded.objection.reason.partition("\n")[0][:200]
        raise Problem(f"on generated data, {reason}; --keep-data may help")
    if recorded.objection or oracle.repeat([recorded]):
        return plan.scenario
    return replace(plan.scenario, unspecified=[RANDOM])
