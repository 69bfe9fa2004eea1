"""pytest items: a scenario at one dtype, whose cases run as one batch."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import pytest
from msgspec.structs import replace

from opconform import testing
from opconform.cases.plan import Plan, Point
from opconform.files.yaml import Problem
from opconform.plugin.delivery import Delivery
from opconform.spec.files import read_document, read_scenario
from opconform.spec.records import Spec
from opconform.spec.validation import check_rules, check_spec

Run = Callable[["ScenarioItem"], None]


class Failed(Exception):
    """An item's cases differ in a way that nothing accepts. The message says how."""


class ScenarioItem(pytest.Item):
    def __init__(self, *, plan: Plan, fixed: Point, line: int, run: Run, **keys: Any) -> None:
        super().__init__(**keys)
        self.plan, self.fixed, self.line = plan, fixed, line
        self.parts = [self]  # with --join-scenarios, also the items that it runs in their place
        self.delivery = Delivery()
        self.outcome = "passed", ""  # pytest's word for it, and why
        self._run = run

    def runtest(self) -> None:
        self._run(self)

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, self.line, f"{self.plan.spec.op}: {self.name}"

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, Failed):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)


@cache
def _spec(operator: testing.Operator, home: Path) -> Spec:
    spec = read_document(operator._keys)
    if not isinstance(spec, Spec):
        raise Problem('unknown key "set"')
    check_spec(spec)
    if spec.folder:
        spec = replace(spec, folder=str(home / spec.folder))
    check_rules(spec)
    return spec


def make_items(
    parent: pytest.Collector, plan: Plan, line: int, per_dtype: bool, run: Run
) -> Iterator[ScenarioItem]:
    labels = plan.axes.get("dtype", ()) if per_dtype else ()
    for fixed in [{"dtype": label} for label in labels] or [{}]:
        suffix = f"[{fixed['dtype']}]" if fixed else ""
        yield ScenarioItem.from_parent(
            parent, name=f"test_{plan.name}{suffix}", plan=plan, fixed=fixed, line=line - 1, run=run
        )


def plan_of(parent: pytest.Collector, name: str, declared: testing._Declared) -> Plan:
    line = declared.function.__code__.co_firstlineno
    stated = testing.Scenario()
    declared.function(stated)
    try:
        spec = _spec(declared.operator, parent.path.parent)
        op = stated._keys.pop("op", spec.op)
        if op not in (spec.op, f"{spec.op}_"):
            raise Problem(f'it calls "{op}", and this module is of "{spec.op}"')
        scenario = read_scenario(stated._keys | {"in_place": op != spec.op})
        check_rules(scenario)
        return Plan(spec, name.removeprefix("test_"), scenario)
    except Problem as problem:
        raise parent.CollectError(f"{parent.path}:{line}: {name}: {problem.message}") from None
