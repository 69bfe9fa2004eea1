"""Whether a point of a matrix exists, and how large its inputs are, without making their data."""

import ast
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from opconform.cases.pairwise import Point
from opconform.core.call import contiguous_strides, strides_agree
from opconform.core.outcome import TensorValue
from opconform.files.yaml import Problem, convert
from opconform.spec.axes import Axes
from opconform.spec.data import sizes
from opconform.spec.data.dtype_values import NoCase
from opconform.spec.data.tensors import place
from opconform.spec.language import expressions
from opconform.spec.language.expressions import Names
from opconform.spec.language.placeholders import Template, template
from opconform.spec.records import Scenario, Tensor

_PLACEMENT_KEYS = ("shape", "layout", "strides", "offset")


class _Step(NamedTuple):
    section: str  # let, where or args
    name: str
    fill: Template
    axes: tuple[str, ...]  # those on which its value depends


class Sketch(NamedTuple):
    obstacle: tuple[str, ...] | None  # the axes whose values keep the point from existing
    elements: int = 0  # of all its inputs


class Outline:
    def __init__(self, scenario: Scenario, axes: Axes) -> None:
        self._values = {
            axis: {label: template(value) for label, value in values.items()}
            for axis, values in axes.items()
        }
        self._steps: list[_Step] = []
        depends_on: dict[str, set[str]] = {}

        def axes_behind(value: Any) -> set[str]:
            return {axis for name in _names_in(value) for axis in depends_on.get(name, ())}

        for axis, values in axes.items():
            depends_on[axis] = {axis} | axes_behind(values)
        steps = [("let" if name else "where", name, value) for name, value in steps_of(scenario)]
        steps += [("args", name, _placement_only(value)) for name, value in scenario.args.items()]
        for section, name, value in steps:
            behind = axes_behind(value)
            depends_on.setdefault(name, behind)
            self._steps.append(_Step(section, name, template(value), tuple(sorted(behind))))

    def obstacle(self, point: Point) -> tuple[str, ...] | None:
        """A layout that leaves a tensor contiguous is one too: it would use up its pairs."""
        return self.sketch(
            point, layouts_must_show=point.get(sizes.AXIS) not in sizes.SLIGHT
        ).obstacle

    def sketch(self, point: Point, layouts_must_show: bool = False) -> Sketch:
        variables: dict[str, Any] = {}
        args: dict[str, Any] = {}
        names = Names(variables, args)
        axes = tuple(self._values)
        try:
            for axis, values in self._values.items():
                variables[axis] = values[point[axis]](variables, names)
            for section, name, fill, axes in self._steps:
                value = fill(variables, names)
                if section == "let":
                    variables[name] = value
                elif section == "args":
                    args[name] = _without_data(value, layouts_must_show)
                elif not value:
                    return Sketch(axes)
        except NoCase:
            return Sketch(axes)
        except (ValueError, OverflowError, Problem):
            pass  # it needs data, or is a mistake, which building the case reports in its place
        return Sketch(None, sum(math.prod(tensor.shape) for tensor in _tensors(args.values())))


def steps_of(scenario: Scenario) -> list[tuple[str, Any]]:
    """`let`, and as early as they can be the conditions of `where`, which have no name."""
    steps = list(scenario.let.items())
    if scenario.where:
        needed = expressions.free_names(scenario.where)
        after = max((i + 1 for i, (name, _) in enumerate(steps) if name in needed), default=0)
        conditions = _conditions(expressions.parse(scenario.where))
        steps[after:after] = [("", f"${ast.unparse(condition)}") for condition in conditions]
    return steps


def _conditions(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.And):
        return [condition for operand in node.values for condition in _conditions(operand)]
    return [node]


def _placement_only(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_placement_only, value))
    if isinstance(value, dict) and "shape" in value:
        return {key: value[key] for key in _PLACEMENT_KEYS if key in value}
    return value


def _names_in(value: Any) -> set[str]:
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return {name for item in items for name in _names_in(item)}
    text = expressions.expression_in(value)
    try:
        return set() if text is None else set(expressions.free_names(text))
    except ValueError:
        return set()  # building a case reports it in its place


def _without_data(value: Any, layouts_must_show: bool) -> Any:
    if isinstance(value, list):
        return [_without_data(item, layouts_must_show) for item in value]
    if not isinstance(value, dict) or "same_as" in value:
        return value
    tensor = convert(value, Tensor)
    placed = place(tensor)
    row_major = strides_agree(placed.shape, placed.strides, contiguous_strides(placed.shape))
    if layouts_must_show and tensor.layout != "contiguous" and row_major and not placed.offset:
        raise NoCase
    return TensorValue.outline_of(placed)


def _tensors(values: Any) -> Iterator[TensorValue]:
    for value in values:
        if isinstance(value, TensorValue):
            yield value
        elif isinstance(value, list):
            yield from _tensors(value)
