"""Fills a scenario in at one point of its matrix: its variables, arguments and `expect`."""

import ast
from collections.abc import Callable
from typing import Any, NamedTuple

from opconform.cases.pairwise import Point
from opconform.files.yaml import Problem
from opconform.spec.axes import Axes
from opconform.spec.data.dtype_values import NoCase
from opconform.spec.language import expressions
from opconform.spec.language.placeholders import template
from opconform.spec.records import Scenario

# This makes an argument's value from its name, its description and the earlier arguments.
Make = Callable[[str, Any, dict[str, Any]], Any]
Vary = Callable[[str, Any], Any]  # takes a variable's name and value, and gives the value to use


def as_it_is(_name: str, value: Any) -> Any:
    return value


class Step(NamedTuple):
    section: str  # let, where, args or expect
    name: str  # empty in where and expect
    value: Any  # as the spec writes it


class Filled(NamedTuple):
    variables: dict[str, Any]
    args: dict[str, Any]
    expect: dict[str, Any] | None


class RuledOut(NoCase):
    def __init__(self, step: int | None) -> None:
        self.step = step  # its index, or None for the value of an axis


class Steps:
    """Holds a scenario's expressions in the order in which they are evaluated."""

    def __init__(self, scenario: Scenario, axes: Axes, expect: dict[str, Any] | None) -> None:
        self.steps = [Step("let", name, value) for name, value in scenario.let.items()]
        if scenario.where:  # Its conditions come as early as they can.
            needed = expressions.free_names(scenario.where)
            at = max((i + 1 for i, name in enumerate(scenario.let) if name in needed), default=0)
            conditions = _conditions(expressions.parse(scenario.where))
            self.steps[at:at] = [Step("where", "", f"${ast.unparse(c)}") for c in conditions]
        self.steps += [Step("args", name, value) for name, value in scenario.args.items()]
        if expect is not None:
            self.steps.append(Step("expect", "", expect))
        self._axes = {axis: {k: template(v) for k, v in axes[axis].items()} for axis in axes}
        self._templates = [
            (index, step.section, step.name, template(step.value))
            for index, step in enumerate(self.steps)
        ]

    def fill(self, point: Point, make: Make, vary: Vary = as_it_is) -> Filled:
        """Raises RuledOut where the point has no case, and a Problem for a mistake in the spec."""
        variables: dict[str, Any] = {}
        args: dict[str, Any] = {}
        names, expect = expressions.Names(variables, args), None
        index, section, name = None, "matrix", ""
        try:
            for name, label in point.items():
                variables[name] = vary(name, self._axes[name][label](variables, names))
            for index, section, name, fill in self._templates:  # noqa: B007
                value = fill(variables, names)
                if section == "args":
                    args[name] = make(name, value, args)
                elif section == "let":
                    variables[name] = vary(name, value)
                elif section == "expect":
                    expect = value
                elif not value:
                    raise NoCase
        except NoCase:
            raise RuledOut(index) from None
        except (ValueError, OverflowError) as error:
            raise Problem(f"{name or section}: {error}", *filter(None, (section, name))) from None
        except Problem as problem:
            raise problem.within(*filter(None, (section, name))) from None
        return Filled(variables, args, expect)


def _conditions(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.And):
        return [condition for operand in node.values for condition in _conditions(operand)]
    return [node]
