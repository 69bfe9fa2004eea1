"""Collects the checks of a spec that hold for any call of its operator, as a search needs."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from opconform.cases.case import Checks
from opconform.cases.plan import Plan
from opconform.core.verdict import Kind
from opconform.spec.language import expressions
from opconform.spec.records import SCALES, Tolerance, Unspecified

T = TypeVar("T")
_MINOR_KINDS = (Kind.STRIDE, Kind.SIGNED_ZERO)


def general_checks(plans: Sequence[Plan]) -> Checks:
    spec = plans[0].spec
    return Checks(
        laws=spec.laws,
        tolerance=spec.tolerance or _distinct(list(_tolerances(plans))),
        unspecified=_distinct([*spec.unspecified, *_exemptions(plans)]),
        arguments=plans[0].checks.arguments,
    )


def is_ordinary(plan: Plan) -> bool:
    """Tells whether a plan's calls are valid, and leave nothing open that the others check."""
    rules = plan.scenario.unspecified
    is_usual = plan.is_valid_forward and not plan.scenario.features
    return is_usual and all(rule.kind in _MINOR_KINDS or _is_shared(rule, plan) for rule in rules)


def _is_general(text: str | None, plan: Plan) -> bool:
    """Tells whether an expression has a meaning without its scenario's variables."""
    known = {"out", "overload", *plan.checks.arguments}
    return text is None or text in SCALES or expressions.free_names(text) <= known


def _is_shared(rule: Unspecified, plan: Plan) -> bool:
    if rule.where is None:
        return rule.result is not None
    if "tensor(" in rule.where:  # a mask that is written out fits only its scenario's shape
        return False
    return bool(expressions.free_names(rule.where)) and _is_general(rule.where, plan)


def _exemptions(plans: Sequence[Plan]) -> Iterator[Unspecified]:
    """Yields what any scenario leaves open, since another call may run into it too."""
    for plan in plans:
        for rule in plan.scenario.unspecified:
            if _is_shared(rule, plan):
                yield rule
            elif rule.kind in _MINOR_KINDS:
                yield Unspecified(kind=rule.kind, reason=rule.reason)


def _tolerances(plans: Sequence[Plan]) -> Iterator[Tolerance]:
    for plan in filter(is_ordinary, plans):
        for rule in plan.scenario.tolerance or ():
            if _is_general(rule.where, plan) and _is_general(rule.scale, plan):
                yield rule


def _distinct(rules: Sequence[T]) -> list[T]:
    return [rule for index, rule in enumerate(rules) if rule not in rules[:index]]
