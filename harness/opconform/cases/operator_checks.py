"""The checks of a spec that hold for any call of its operator, and not only for its scenarios."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from opconform.cases.case import Checks
from opconform.cases.plan import Plan
from opconform.core.verdict import Kind
from opconform.spec.language import expressions
from opconform.spec.records import Tolerance, Unspecified
from opconform.spec.validation import SCALES

T = TypeVar("T")
_SMALL_MATTERS = (Kind.STRIDE, Kind.SIGNED_ZERO)


def general_checks(plans: Sequence[Plan]) -> Checks:
    spec = plans[0].spec
    return Checks(
        laws=spec.laws,
        tolerance=spec.tolerance or _distinct(list(_tolerances(plans))),
        unspecified=_distinct([*spec.unspecified, *_exemptions(plans)]),
        arguments=plans[0].checks.arguments,
    )


def is_ordinary(plan: Plan) -> bool:
    """Not one that is refused, or that leaves open what the others check."""
    scenario = plan.scenario
    if scenario.raises is not None or scenario.large or scenario.features or scenario.gradient:
        return False
    if plan.left_out:
        return False
    return all(
        rule.kind in _SMALL_MATTERS or _is_shared(rule, plan) for rule in scenario.unspecified
    )


def _is_general(text: str | None, plan: Plan) -> bool:
    """Whether an expression holds without its scenario's variables."""
    known = {"out", "overload", *plan.checks.arguments}
    return text is None or text in SCALES or expressions.free_names(text) <= known


def _is_shared(rule: Unspecified, plan: Plan) -> bool:
    if rule.where is None:
        return rule.result is not None
    if "tensor(" in rule.where:  # a mask that is written out fits only its scenario's shape
        return False
    return bool(expressions.free_names(rule.where)) and _is_general(rule.where, plan)


def _exemptions(plans: Sequence[Plan]) -> Iterator[Unspecified]:
    """What one scenario leaves open, another call may run into."""
    for plan in plans:
        for rule in plan.scenario.unspecified:
            if _is_shared(rule, plan):
                yield rule
            elif rule.kind in _SMALL_MATTERS:
                yield Unspecified(kind=rule.kind, reason=rule.reason)


def _tolerances(plans: Sequence[Plan]) -> Iterator[Tolerance]:
    for plan in filter(is_ordinary, plans):
        for rule in plan.scenario.tolerance or ():
            if _is_general(rule.where, plan) and _is_general(rule.scale, plan):
                yield rule


def _distinct(rules: Sequence[T]) -> list[T]:
    return [rule for index, rule in enumerate(rules) if rule not in rules[:index]]
