"""Builds one fx graph in which one or more calls stand side by side."""

import math
import operator
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import torch

from opconform.backends.common.literals import variable
from opconform.backends.graph.sketch import Sketch
from opconform.core import ids, trees
from opconform.core.call import SameAs, TensorInput
from opconform.core.program import Value


@dataclass
class Member:
    """Describes one case of a graph to the backend's module, which may set the last two fields."""

    nodes: list[Any]
    outputs: range  # its places among the graph's outputs
    is_program: bool
    error: Exception | None = None  # the case fails so, and its outputs are not read
    fell_back: list[str] = field(default_factory=list)  # the operators that eager torch ran


def members_quoted(text: str, members: Sequence[Member]) -> list[int]:
    """Returns the place of the member behind each line of the graph's code that a text quotes."""
    places = {node.name: place for place, each in enumerate(members) for node in each.nodes}
    return [places[name] for name in re.findall(r"(\w+) = torch\.ops\.", text) if name in places]


class Graph(NamedTuple):
    module: Any  # a GraphModule
    members: list[Member]
    inputs: list[int]  # the places of its placeholders among the calls' tensors; the rest it holds


class _NegativeNan(float):
    def __repr__(self) -> str:
        return "-nan"


class _Complex(complex):
    def __repr__(self) -> str:
        return f"complex({_writable(self.real)!r}, {_writable(self.imag)!r})"


def _writable(value: Any) -> Any:
    """Returns a number whose `repr`, which fx puts into a graph's code, loses no sign."""
    if type(value) is float and math.isnan(value) and math.copysign(1, value) < 0:
        return _NegativeNan(value)
    return _Complex(value) if type(value) is complex else value


def build(sketches: Sequence[Sketch], tensors: Sequence[Any]) -> Graph:
    """Builds the graph. `tensors` are those of each call's arguments, one call after another."""
    graph, root = torch.fx.Graph(), torch.nn.Module()
    inputs: list[int] = []
    places = iter(range(len(tensors)))
    nodes_by_call: list[dict[str, Any]] = [{} for _ in sketches]
    constants: list[tuple[dict[str, Any], str, int]] = []
    for sketch, nodes in zip(sketches, nodes_by_call, strict=True):
        for (name, _), place in zip(sketch.call.first_tensors(), places, strict=False):
            if ids.argument_of(name) in sketch.body.constants:
                constants.append((nodes, name, place))
            else:
                nodes[name] = graph.placeholder(variable(name))
                nodes[name].target = nodes[name].name  # another call may have the same argument
                inputs.append(place)
    for nodes, name, place in constants:
        root.register_buffer(f"constant_{place}", tensors[place])
        nodes[name] = graph.create_node("get_attr", f"constant_{place}", name=variable(name))
    members: list[Member] = []
    outputs: list[Any] = []
    for sketch, nodes in zip(sketches, nodes_by_call, strict=True):
        writer = _Writer(graph, sketch, nodes)
        start = len(outputs)
        outputs += writer.write()
        members.append(Member(writer.nodes, range(start, len(outputs)), bool(sketch.call.body)))
    graph.output(tuple(outputs))
    module = torch.fx.GraphModule(root, graph).eval()
    module.meta["cases"] = members
    return Graph(module, members, inputs)


class _Writer:
    """Adds the steps of one call to a graph."""

    def __init__(self, graph: Any, sketch: Sketch, tensors: dict[str, Any]) -> None:
        self._graph, self._sketch = graph, sketch
        self.nodes = list(tensors.values())
        self._items: dict[tuple[Any, int], Any] = {}

        def node(name: str, value: Any) -> Any:
            if type(value) is SameAs:
                return tensors[value.name]
            return tensors[name] if type(value) is TensorInput else value

        self._arguments = {n: trees.mapped_by_name(node, n, v) for n, v in sketch.call.args.items()}
        self._results: dict[str, Any] = {}
        for argument in sketch.call.args:
            for name, value in trees.named_leaves(argument, sketch.values[argument]):
                if name in tensors:
                    tensors[name].meta["val"] = value

    def write(self) -> list[Any]:
        """Returns the nodes of the call's results, apart from those that are None."""
        values = self._sketch.values
        for step, target in self._sketch.steps:
            args = {n: trees.mapped(_writable, v) for n, v in step.filled(self._node).items()}
            positional, keywords = step.signature.split(args)
            name = variable(step.name) if self._sketch.call.body else "result"
            self._results[step.name] = self._add(target, tuple(positional), keywords, name)
            if step.name in values:
                self._results[step.name].meta["val"] = values[step.name]
        results = trees.leaves([self._node(value) for value in self._sketch.body.results])
        return [node for node in results if node is not None]

    def _add(self, target: Any, args: tuple[Any, ...], kwargs: dict[str, Any], name: str) -> Any:
        self.nodes.append(self._graph.create_node("call_function", target, args, kwargs, name))
        return self.nodes[-1]

    def _node(self, value: Value) -> Any:
        """Returns the node of a value, a list of nodes for a list, or None for None."""
        if value.name not in self._results:
            return value.within(self._arguments)
        whole = self._results[value.name]
        return self._taken_apart(whole if value.item is None else self._item(whole, value.item))

    def _taken_apart(self, node: Any) -> Any:
        seen = node.meta.get("val", ...)
        if type(seen) is list:
            return [
                None if each is None else self._taken_apart(self._item(node, index))
                for index, each in enumerate(seen)
            ]
        return None if seen is None else node

    def _item(self, whole: Any, index: int) -> Any:
        if (whole, index) not in self._items:
            item = self._add(operator.getitem, (whole, index), {}, f"{whole.name}_{index}")
            if "val" in whole.meta:
                item.meta["val"] = whole.meta["val"][index]
            self._items[whole, index] = item
        return self._items[whole, index]
