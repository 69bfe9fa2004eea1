"""Derives gradient cases and tracked cases from each plan of valid calls with inexact inputs."""

import zlib
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, ClassVar, cast

from msgspec.structs import replace

from opconform.cases.case import Case
from opconform.cases.gradient_cases import COTANGENTS, differentiable, differentiated, tracked
from opconform.cases.plan import Plan, Point
from opconform.core import dtypes
from opconform.core.results import GRADIENTS, ScenarioInfo
from opconform.core.verdict import Kind
from opconform.spec.data.dtype_values import NoCase
from opconform.spec.records import Cotangent, Gradient

_FROZEN = ("none", "none", "none", "first", "last")  # which input gets no gradient
# A forward case has a gradient case with one of the usual cotangents, and one with a rarer one.
_USUAL, _RARER, _OF_MANY = COTANGENTS[:3], COTANGENTS[3:5], COTANGENTS[5:7]
# One forward case in this many has a third, whose cotangent holds zeros.
_MASKED_ONE_IN = 4
_FROZEN_AXIS = {"frozen": list(dict.fromkeys(_FROZEN))}
_OWN_AXES = {"cotangent": list(COTANGENTS), **_FROZEN_AXIS}


class DerivedPlan(Plan):
    """Derives cases whose inputs require gradients. A forward case's id picks their own labels."""

    is_derived = True
    SUFFIX: ClassVar[str]
    AXES: ClassVar[dict[str, Any]]
    PER_FORWARD_CASE: ClassVar[int]

    def __init__(self, forward: Plan) -> None:
        scenario = replace(forward.scenario, matrix=forward.scenario.matrix | self.AXES)
        super().__init__(forward.spec, f"{forward.name}_{self.SUFFIX}", scenario)
        self._forward = forward
        self.selected_as = (self.id, forward.id)

    @abstractmethod
    def _extended(self, point: Point, chance: int) -> list[Point]:
        """Returns the points that a forward point yields. Depth `quick` takes the first."""

    @abstractmethod
    def _derived(self, case: Case, of: list[str], point: Point) -> Case: ...

    @cached_property
    def info(self) -> ScenarioInfo:
        return replace(super().info, drawn=True, extra=GRADIENTS)

    @property
    def is_bundled(self) -> bool:
        return self._forward.is_bundled

    def _facts(self) -> list[object]:
        return [*super()._facts(), self.spec.gradients]

    def weight(self, **fixed: str) -> int:
        return self.PER_FORWARD_CASE * self._forward.weight(**fixed) if _is_inexact(fixed) else 0

    def points(self, **fixed: str) -> Iterator[Point]:
        for point in filter(_is_inexact, self._forward.points(**fixed)):
            yield from self._points_for(point)

    @cached_property
    def quick_points(self) -> list[Point]:
        points = filter(_is_inexact, self._forward.quick_points)
        return [self._points_for(point)[0] for point in points]

    def _points_for(self, point: Point) -> list[Point]:
        return self._extended(point, zlib.crc32(self._forward.id_of(point).encode()))

    def _build(self, point: Point) -> Case:
        case = self._forward.case({k: v for k, v in point.items() if k not in self.AXES})
        if case is None or not (names := differentiable(case.call, self.spec)):
            raise NoCase
        kept = {"first": names[1:], "last": names[:-1]}.get(point["frozen"]) or names
        return self._derived(case._replace(id=self.id_of(point)), kept, point)


class GradientPlan(DerivedPlan):
    """Compares the gradients of each forward case, for two or three cotangents."""

    SUFFIX, AXES, PER_FORWARD_CASE = "gradient", _OWN_AXES, 2

    def _extended(self, point: Point, chance: int) -> list[Point]:
        returns_many = any(signature.returns_many for signature in self.signatures)
        rarer = _RARER + _OF_MANY if returns_many else _RARER
        points = [
            point | {"cotangent": kinds[n % len(kinds)], "frozen": _frozen(n)}
            for kinds, n in ((_USUAL, chance), (rarer, chance >> 12))
        ]
        if (chance >> 28) % _MASKED_ONE_IN == 0 and not self.scenario.large:
            points.append(point | {"cotangent": "masked", "frozen": "none"})
        return points

    def _derived(self, case: Case, of: list[str], point: Point) -> Case:
        gradient = Gradient(of=of, cotangent=cast(Cotangent, point["cotangent"]))
        return differentiated(case, gradient, self.spec)


class TrackedPlan(DerivedPlan):
    """Compares the results of each forward case again, since training may take other kernels."""

    SUFFIX, AXES, PER_FORWARD_CASE = "tracked", _FROZEN_AXIS, 1

    @property
    def sibling(self) -> str:
        """Returns the id of the plan that has the gradients of the same forward cases."""
        return f"{self._forward.id}_{GradientPlan.SUFFIX}"

    def _extended(self, point: Point, chance: int) -> list[Point]:
        return [point | {"frozen": _frozen(chance)}]

    def _derived(self, case: Case, of: list[str], point: Point) -> Case:
        return tracked(case, of, self.spec)


def _frozen(chance: int) -> str:
    return _FROZEN[chance // 256 % len(_FROZEN)]


def _is_inexact(point: Point) -> bool:
    label = point.get("dtype", "")
    return label not in dtypes.KNOWN or dtypes.is_inexact(label)


def with_gradients(plans: Sequence[Plan]) -> list[Plan]:
    """Returns each plan, followed by those that `--gradients` derives from it."""
    return [
        each
        for plan in plans
        for each in ([plan, GradientPlan(plan), TrackedPlan(plan)] if _may_have(plan) else [plan])
    ]


def _may_have(plan: Plan) -> bool:
    scenario, rules = plan.scenario, plan.spec.gradients
    if not plan.is_valid_forward or scenario.in_place or _OWN_AXES.keys() & plan.axes.keys():
        return False
    # The reference may lack a call that requires a feature.
    if set(scenario.features) - {"cpu"} or (rules and rules.of == []):
        return False
    if rules and rules.scenarios is not None and plan.name not in rules.scenarios:
        return False
    if any(rule.kind is Kind.VALUE for rule in scenario.unspecified):
        return False
    return any(
        not signature.outs
        and "Tensor" in signature.returns
        and any(parameter.type == "Tensor" for parameter in signature.parameters)
        for signature in plan.signatures
    )
