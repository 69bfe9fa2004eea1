"""Tells whether a point of a matrix has a case, and how big that is, without making its data."""

import contextlib
import math
from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from opconform.cases.pairwise import Point
from opconform.cases.steps import Make, RuledOut, Steps
from opconform.core import trees
from opconform.core.call import contiguous_strides, strides_agree
from opconform.core.dtypes import itemsize
from opconform.core.outcome import TensorValue
from opconform.core.signature import Signature
from opconform.files.yaml import Problem, convert
from opconform.spec.axes import Axes
from opconform.spec.data import layouts, sizes
from opconform.spec.data.dtype_values import NoCase
from opconform.spec.data.tensors import outline, storage_length
from opconform.spec.language import expressions
from opconform.spec.records import Scenario, Tensor

_INPUT_COPIES = 3  # in the harness, in shared memory and in a worker
_RESULT_COPIES = 4  # in a worker; in shared memory for each backend, and again if they differ
_BESIDES = 2 * 2**30  # for the frameworks, and for laws, which work in double precision


def _outlining(visit: Callable[[Tensor, TensorValue], None]) -> Make:
    """Returns a maker of arguments whose tensors have no data. It shows each one to `visit`."""

    def without_data(description: dict[str, Any]) -> Any:
        if "same_as" in description:
            return description
        tensor = convert(description, Tensor)
        visit(tensor, placed := outline(tensor))
        return placed

    return lambda _name, value, _earlier: trees.mapped(without_data, value, dict)


class Outline:
    """Sees only shapes and layouts, so that as few axes as possible are blamed for an obstacle."""

    def __init__(self, scenario: Scenario, axes: Axes) -> None:
        args = {name: trees.mapped(_placement, v, dict) for name, v in scenario.args.items()}
        self._steps, self._axes = Steps(replace(scenario, args=args), axes, None), tuple(axes)
        self._axes_of_step: list[tuple[str, ...]] = []
        depends_on: dict[str, set[str]] = {}

        def axes_behind(value: Any) -> set[str]:
            return {axis for name in _names_in(value) for axis in depends_on.get(name, ())}

        for axis, values in axes.items():
            depends_on[axis] = {axis} | axes_behind(values)
        for step in self._steps.steps:
            behind = axes_behind(step.value)
            depends_on.setdefault(step.name, behind)
            self._axes_of_step.append(tuple(sorted(behind)))

    def obstacle(self, point: Point) -> tuple[str, ...] | None:
        """Returns the axes whose values keep the point from having a case, if any do."""
        layouts_must_show = point.get(sizes.AXIS) not in sizes.SLIGHT

        def check_layout(tensor: Tensor, placed: TensorValue) -> None:
            # A layout that leaves a tensor contiguous would use up its pairs to no purpose.
            is_meant_so = tensor.layout in ("contiguous", *layouts.UNITS)
            if layouts_must_show and not is_meant_so and not placed.offset:
                shape = placed.shape
                if strides_agree(shape, placed.strides or (), contiguous_strides(shape)):
                    raise NoCase

        try:
            self._fill(point, check_layout)
        except RuledOut as ruled_out:
            return self._axes if ruled_out.step is None else self._axes_of_step[ruled_out.step]
        return None

    def elements(self, point: Point) -> int:
        """Counts the elements of all the inputs, at a point without an obstacle."""
        counts: list[int] = []
        self._fill(point, lambda _, placed: counts.append(math.prod(placed.shape)))
        return sum(counts)

    def _fill(self, point: Point, visit: Callable[[Tensor, TensorValue], None]) -> None:
        # A step may need data. If it is a mistake, building the case reports it.
        with contextlib.suppress(Problem):
            self._steps.fill({axis: point[axis] for axis in self._axes}, _outlining(visit))


def _placement(tensor: dict[str, Any]) -> dict[str, Any]:
    keys = ("shape", "layout", "strides", "offset") if "shape" in tensor else tensor
    return {key: tensor[key] for key in keys if key in tensor}


def _names_in(value: Any) -> set[str]:
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return {name for item in items for name in _names_in(item)}
    text = expressions.expression_in(value)
    try:
        return set() if text is None else set(expressions.free_names(text))
    except ValueError:
        return set()  # Building a case reports it in its place.


class Footprint(NamedTuple):
    bytes: int
    signature: Signature
    dtype: str


def footprint(steps: Steps, point: Point, signature: Signature) -> Footprint | None:
    """Estimates a large case's memory. A result is like the largest input, or as `expect` says."""
    inputs: list[tuple[Tensor, TensorValue]] = []
    try:
        variables, _, expect = steps.fill(point, _outlining(lambda *pair: inputs.append(pair)))
    except NoCase:
        return None
    stored = sum(storage_length(x) * itemsize(x.dtype) for t, x in inputs if not t.storage_of)
    largest = max((x for _, x in inputs), key=lambda x: math.prod(x.shape), default=None)
    dtype = largest.dtype if largest else variables.get("dtype", "float32")
    shapes = (expect or {}).get("shape", largest.shape if largest else ())
    if not (shapes and isinstance(shapes[0], list)):
        shapes = [shapes]
    width = max(map(itemsize, trees.leaves((expect or {}).get("dtype", dtype))))
    results = width * sum(map(math.prod, shapes))
    return Footprint(_INPUT_COPIES * stored + _RESULT_COPIES * results + _BESIDES, signature, dtype)
