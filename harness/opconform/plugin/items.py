"""pytest items: a scenario at one dtype, whose cases run as one batch."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import pytest

from opconform import testing
from opconform.engine.options import RunOptions
from opconform.files.yaml import Problem
from opconform.model.selector import Selector
from opconform.sources.matrix import Plan, Point
from opconform.spec.checks import check_rules, check_spec
from opconform.spec.files import read_document, read_scenario
from opconform.spec.records import Spec


class Failed(Exception):
    """An item's cases differ in a way that nothing accepts. The message says how."""


class ScenarioItem(pytest.Item):
    def __init__(self, *, plan: Plan, fixed: Point, line: int, **keys: Any) -> None:
        super().__init__(**keys)
        self.plan, self.fixed, self.line = plan, fixed, line
        self.parts = [self]  # with --join-scenarios, also the items that it runs in their place
        self.payload: dict[str, Any] = {}  # travels to the controller with the report

    def runtest(self) -> None:
        self.config.pluginmanager.getplugin("opconform-executor").run(self)

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, self.line, f"{self.plan.spec.op}: {self.name}"

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, Failed):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def all_points(self, depth: str) -> list[Point]:
        if depth == "full":
            return list(self.plan.points(**self.fixed))
        return [point for point in self.plan.quick_points if self.fixed.items() <= point.items()]

    def points(self, options: RunOptions) -> list[Point]:
        """Those that the options select."""
        points = self.all_points(options.settings.depth)
        reaching = self.selectors(options.selection)
        if reaching is None:
            return points
        return [point for point in points if any(each.allows(point) for each in reaching)]

    def selectors(self, selection: Sequence[Selector]) -> list[Selector] | None:
        """Those that select some of this item's scenario; None where all of it is selected."""
        reaching = [each for each in selection if each.reaches(self.plan.spec.op, self.plan.name)]
        return None if not selection or any(not each.axes for each in reaching) else reaching

    def weight(self, options: RunOptions) -> int:
        """About how many cases it has; 0 only if it has none."""
        if options.settings.depth == "full" and self.selectors(options.selection) is None:
            return math.prod(len(v) for axis, v in self.plan.axes.items() if axis not in self.fixed)
        return len(self.points(options)) if self.selectors(options.selection) != [] else 0


@cache
def _spec(operator: testing.Operator) -> Spec:
    spec = read_document(operator._keys)
    if not isinstance(spec, Spec):
        raise Problem('unknown key "set"')
    check_spec(spec)
    check_rules(spec)
    return spec


def make_items(
    parent: pytest.Collector, name: str, declared: testing._Declared, per_dtype: bool
) -> Iterator[ScenarioItem]:
    line = declared.function.__code__.co_firstlineno
    stated = testing.Scenario()
    declared.function(stated)
    try:
        spec = _spec(declared.operator)
        op = stated._keys.pop("op", spec.op)
        if op not in (spec.op, f"{spec.op}_"):
            raise Problem(f'it calls "{op}", and this module is of "{spec.op}"')
        scenario = read_scenario(stated._keys | {"in_place": op != spec.op})
        check_rules(scenario)
        plan = Plan(spec, name.removeprefix("test_"), scenario)
    except Problem as problem:
        raise parent.CollectError(f"{parent.path}:{line}: {name}: {problem.cause}") from None
    labels = plan.axes.get("dtype", ()) if per_dtype else ()
    for fixed in [{"dtype": label} for label in labels] or [{}]:
        suffix = f"[{fixed['dtype']}]" if fixed else ""
        yield ScenarioItem.from_parent(
            parent, name=name + suffix, plan=plan, fixed=fixed, line=line - 1
        )
