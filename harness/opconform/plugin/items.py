"""Turns scenarios into pytest items. An item is a scenario at one dtype, and runs as one batch."""

import heapq
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import pytest
from _pytest.skipping import evaluate_skip_marks, evaluate_xfail_marks
from msgspec.structs import replace

from opconform import testing
from opconform.cases.plan import Plan, Point
from opconform.files.yaml import Problem
from opconform.plugin.delivery import Delivery
from opconform.spec.files import read_document, read_scenario
from opconform.spec.records import Spec
from opconform.spec.validation import check_rules, check_spec

Run = Callable[["ScenarioItem"], None]
_JOINED_CASES = 1000  # the most that --join-scenarios puts into one item


class Failed(AssertionError):
    """An item's cases differ in a way that nothing accepts. The message says how."""


class ScenarioItem(pytest.Item):
    def __init__(self, *, plan: Plan, fixed: Point, line: int, run: Run, **keys: Any) -> None:
        super().__init__(**keys)
        self.plan, self.fixed, self.line = plan, fixed, line
        self.parts = [self]  # with --join-scenarios, also the items that it runs in their place
        self.delivery = Delivery()
        self.outcome = "passed", ""  # pytest's word for it, and why
        self._run = run

    def take_marks(self, declared: testing._Declared) -> None:
        self.obj = declared.function  # pytest evaluates a condition's text among its globals
        self.own_markers += getattr(declared, "pytestmark", [])
        self.keywords.update({mark.name: mark for mark in self.own_markers})

    def is_skipped(self) -> bool:
        """Tells whether a mark will keep the item from running.

        The results must say so in their header, which is written before pytest comes to the item.
        """
        try:
            xfail = None if self.config.option.runxfail else evaluate_xfail_marks(self)
            return bool(evaluate_skip_marks(self) or (xfail and not xfail.run))
        except (TypeError, pytest.fail.Exception):
            return False  # pytest reports the faulty mark, and the run is then incomplete

    def runtest(self) -> None:
        self._run(self)
        # pytest holds an xfail mark against what a test raises. Other items raise nothing, since
        # a traceback costs more than a batch, and `set_outcome` completes their reports.
        if self.get_closest_marker("xfail"):
            outcome, text = self.outcome
            if outcome == "failed":
                raise Failed(text)
            if outcome == "skipped":
                pytest.skip(text)
            if outcome == "xfailed":
                pytest.xfail(text)

    def set_outcome(self, report: pytest.TestReport) -> None:
        outcome, text = self.outcome
        if outcome == "failed":
            report.outcome, report.longrepr = "failed", text
        elif outcome != "passed":
            report.outcome, report.longrepr = "skipped", (str(self.path), self.line + 1, text)
        if outcome == "xfailed":
            report.wasxfail = text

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
    parent: pytest.Collector, plan: Plan, declared: testing._Declared, per_dtype: bool, run: Run
) -> Iterator[ScenarioItem]:
    line = declared.function.__code__.co_firstlineno - 1  # pytest counts from 0
    labels = plan.axes.get("dtype", ()) if per_dtype else ()
    for fixed in [{"dtype": label} for label in labels] or [{}]:
        suffix = f"[{fixed['dtype']}]" if fixed else ""
        item = ScenarioItem.from_parent(
            parent, name=f"test_{plan.name}{suffix}", plan=plan, fixed=fixed, line=line, run=run
        )
        item.take_marks(declared)
        yield item


def plan_of(parent: pytest.Collector, name: str, declared: testing._Declared) -> Plan:
    line = declared.function.__code__.co_firstlineno
    stated = testing.Scenario()
    declared(stated)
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


def joined(weights: dict[ScenarioItem, int]) -> Iterator[ScenarioItem]:
    """Yields the first of each stretch of an operator's items, with the others as its parts.

    An item with a mark stays alone, so that the mark applies to it and to no other.
    """
    first, total = None, 0
    for item, weight in weights.items():
        total += weight
        if any(item.iter_markers()):
            yield item
        elif first and first.plan.spec is item.plan.spec and total <= _JOINED_CASES:
            first.parts.append(item)
        else:
            first, total = item, weight
            yield first


def shard(weights: dict[ScenarioItem, int], index: int, count: int) -> set[ScenarioItem]:
    """Returns the items of one shard. Each item, the heaviest first, goes to the lightest shard."""
    loads, kept = [(0, shard) for shard in range(1, count + 1)], set()
    for item in sorted(weights, key=lambda item: (-weights[item], item.plan.id, item.name)):
        load, shard = loads[0]
        heapq.heapreplace(loads, (load + weights[item], shard))
        if shard == index:
            kept.add(item)
    return kept
