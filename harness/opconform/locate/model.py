"""Cuts a model's graph into pieces, each of which is a program."""

import keyword
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from opconform.core import dtypes, trees
from opconform.core.call import Call, TensorInput
from opconform.core.program import Body, Step, Value
from opconform.core.signature import parse_signature
from opconform.spec.programs.writing import signature_of
from opconform.trace.capture.graph import Graph, Node

Nodes = tuple[int, ...]  # positions in the graph, in order
PIECE = "piece"  # the name of every program that is cut from a model
_CLONE = parse_signature("clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor")
_VAGUE = ("self", "input", "other", "out", "tensors")  # arguments whose names say nothing
_STATISTICS = ("running_mean", "running_var")


class Piece(NamedTuple):
    body: Body
    inputs: dict[str, Value]  # the model's value for each argument
    results: tuple[Value, ...]  # and for each result

    def call(self, tensor_of: Callable[[Value], TensorInput]) -> Call:
        signature = signature_of(PIECE, list(self.inputs), len(self.results))
        args = {name: tensor_of(value) for name, value in self.inputs.items()}
        return Call(signature, args, body=self.body)


class Model:
    """Knows how values flow through a graph, from its given tensors to its outputs.

    A *given* value is computed by no backend: an input, a weight, or a random result.
    """

    def __init__(self, graph: Graph, also_given: Iterable[Value] = ()) -> None:
        self.graph, self.nodes, self.variables = graph, graph.nodes, graph.variables
        self.maker = {value: index for index, node in enumerate(self.nodes) for value in node.makes}
        self.given = {value for value, each in self.variables.items() if each.file}
        self.given.update(also_given)
        self.read = {value for node in self.nodes for value in node.step.reads} | {*graph.outputs}
        for node in reversed(self.nodes):
            self.read.update(old for new, old in node.renews if new in self.read)

    def is_inexact(self, value: Value) -> bool:
        return dtypes.is_inexact(self.variables[value].dtype)

    def size(self, value: Value) -> int:
        variable = self.variables[value]
        return math.prod(variable.shape) * dtypes.itemsize(variable.dtype)

    def computed(self, index: int) -> list[Value]:
        """Returns what a node makes that something reads, and that is not given."""
        return [v for v in self.nodes[index].makes if v in self.read and v not in self.given]

    @cached_property
    def outputs(self) -> dict[Value, str]:
        """Names the model's outputs, and the floats that go where they cannot be followed."""
        handed = {
            value: f"an input of {node.step.signature.op}"
            for node in self.nodes
            if self.given.issuperset(node.makes) and (node.makes or node.left_out)
            for value in node.step.reads
            if self.is_inexact(value)
        }
        named = self.graph.outputs | {
            v: n for v, n in handed.items() if v not in self.graph.outputs
        }
        return {value: name for value, name in named.items() if value not in self.given}

    @cached_property
    def flow(self) -> Nodes:
        """Returns the nodes that the outputs depend on."""
        needed, live = set(self.outputs), []
        for index in reversed(range(len(self.nodes))):
            if not needed.isdisjoint(self.computed(index)):
                live.append(index)
                needed.update(self.needs(index))
        return tuple(reversed(live))

    def needs(self, index: int) -> list[Value]:
        """Returns what a node reads, and the base of a view that it writes through."""
        node = self.nodes[index]
        return [*node.step.reads, *(old for new, old in node.renews if new in self.read)]

    @cached_property
    def _users(self) -> dict[Value, set[int]]:
        users = defaultdict(set)
        for index in self.flow:
            for value in self.needs(index):
                users[value].add(index)
        return users

    @cached_property
    def constants(self) -> set[Value]:
        """Returns the values that a compiler can know beforehand: weights, and what they make."""
        written = {memory for node in self.nodes for memory in node.writes}
        for node in self.nodes:  # a norm's signature does not say that it updates its statistics
            if node.step.args.get("training") or node.step.args.get("use_input_stats"):
                kept = trees.leaves([node.step.args.get(name) for name in _STATISTICS], Value)
                written.update(self.variables[value].memory for value in kept)
        found = {v for v in self.given if self.variables[v].is_constant}
        found = {v for v in found if self.variables[v].memory not in written}
        for index, node in enumerate(self.nodes):
            if found.issuperset(node.step.reads):
                found.update(
                    v for v in self.computed(index) if self.variables[v].memory not in written
                )
        return found

    def weights_of(self, index: int) -> tuple[str, ...]:
        """Names a node's constant arguments. If all were, a compiler would run no kernel."""
        reads = {n: trees.leaves(tree, Value) for n, tree in self.nodes[index].step.args.items()}
        tensors = [name for name, values in reads.items() if values]
        weights = [name for name in tensors if self.constants.issuperset(reads[name])]
        return () if weights == tensors else tuple(weights)

    def is_written_through(self, index: int) -> bool:
        """Tells whether the model writes to the memory of a view, or of one that it stands for."""
        views = (n for n, first in zip(self.nodes, self.judged_as, strict=True) if first == index)
        memories = {self.variables[value].memory for view in views for value in view.results}
        return any(not memories.isdisjoint(node.writes) for node in self.nodes)

    @cached_property
    def learning(self) -> set[Value]:
        """Returns the values that have a gradient."""
        found = {v for v in self.given if self.variables[v].learns and self.is_inexact(v)}
        for index, node in enumerate(self.nodes):
            if _passes_gradients(node) and not found.isdisjoint(self.needs(index)):
                found.update(filter(self.is_inexact, self.computed(index)))
        return found

    @cached_property
    def judged_as(self) -> list[int]:
        """Returns for each node the one that is judged in its place, which is mostly itself.

        A view reads no data, so the first stands for all that have its arguments and layouts.
        """

        def layout(value: Value) -> tuple[object, ...]:
            variable = self.variables[value]
            return variable.dtype, variable.shape, variable.strides, variable.offset

        firsts: dict[str, int] = {}
        return [
            firsts.setdefault(f"{node.step.signature.name}{node.step.filled(layout)}", index)
            if node.is_view
            else index
            for index, node in enumerate(self.nodes)
        ]

    def results_of(self, nodes: Sequence[int]) -> tuple[Value, ...]:
        """Returns what the rest of the model takes from some nodes.

        No other value is a result, so that a compiler fuses the nodes as it does in the model.
        """
        inside = set(nodes)
        last_write = {memory: index for index in nodes for memory in self.nodes[index].writes}
        return tuple(
            value
            for index in nodes
            for value in self.computed(index)
            if value in self.outputs or not self._users.get(value, inside) <= inside
            if last_write.get(self.variables[value].memory, index) <= index
        )

    def piece(
        self, nodes: Sequence[int], results: Sequence[Value], for_gradients: bool = False
    ) -> Piece:
        """Makes a program of some nodes. One `for_gradients` has no constant or written input."""
        renewing = (i for i in nodes if any(new in self.read for new, _ in self.nodes[i].renews))
        order = sorted(
            {*nodes, *(view for index in renewing for view in self.nodes[index].through)}
        )
        written = {memory for index in order for memory in self.nodes[index].writes}
        inputs: dict[str, Value] = {}
        counts: Counter[str] = Counter()
        steps: list[Step] = []
        inner: dict[Value, Value] = {}  # the program's name for each of the model's values

        def add(step: Step) -> str:
            name = f"{step.signature.op.rpartition(':')[2].strip('_')}_{len(steps) + 1}"
            steps.append(step._replace(name=name))
            return name

        def local(value: Value, argument: str = "self") -> Value:
            if value not in inner:
                name = _free_name(argument, inputs, counts)
                inputs[name], inner[value] = value, Value(name)
                if for_gradients and self.variables[value].memory in written:
                    inner[value] = Value(add(Step("", _CLONE, {"self": Value(name)})))
            return inner[value]

        for index in order:
            node = self.nodes[index]
            args = {
                argument: trees.mapped(lambda v: local(v, argument), tree, Value)  # noqa: B023
                for argument, tree in node.step.args.items()
            }
            renewed = {new: local(old) for new, old in node.renews if new in self.read}
            name = add(node.step._replace(args=args))
            made = (v for v in node.results if v not in self.given or v in results)
            inner |= renewed | {value: Value(name, value.item) for value in made}
        held = () if for_gradients else [n for n, v in inputs.items() if v in self.constants]
        body = Body(tuple(steps), tuple(inner[value] for value in results), tuple(held))
        return Piece(body, inputs, tuple(results))

    def leading_to(self, values: Iterable[Value], nodes: Nodes) -> Nodes:
        """Returns those of the nodes that some values depend on, by way of those nodes alone."""
        needed, found = set(values), []
        for index in reversed(nodes):
            if not needed.isdisjoint(self.nodes[index].makes):
                found.append(index)
                needed.update(self.needs(index))
        return tuple(reversed(found))

    def is_connected(self, nodes: Nodes) -> bool:
        """Tells whether values link all the nodes, by passing between them or by being shared."""
        linked, apart = set(self._touches(nodes[0])), list(nodes[1:])
        while joining := [i for i in apart if not linked.isdisjoint(self._touches(i))]:
            linked.update(value for index in joining for value in self._touches(index))
            apart = [index for index in apart if index not in joining]
        return not apart

    def _touches(self, index: int) -> list[Value]:
        return [*self.needs(index), *self.nodes[index].makes]

    def repeats_of(self, nodes: Nodes) -> list[Nodes]:
        """Returns the other places that have the same calls at the same distances, as layers do."""
        wanted, live = self._pattern(nodes), set(self.flow)
        first = self.nodes[nodes[0]].step.signature
        starts = (i for i in self.flow if self.nodes[i].step.signature == first and i != nodes[0])
        moved = (tuple(index - nodes[0] + start for index in nodes) for start in starts)
        return [each for each in moved if live.issuperset(each) and self._pattern(each) == wanted]

    def _pattern(self, nodes: Nodes) -> list[object]:
        place = {index: position for position, index in enumerate(nodes)}
        return [
            (step.signature.name, [place.get(self.maker.get(value, -1)) for value in step.reads])
            for step in (self.nodes[index].step for index in nodes)
        ]


def _passes_gradients(node: Node) -> bool:
    op = node.step.signature.op
    return not (op == "detach" or op.endswith("_like") or op.startswith("new_"))


def _free_name(argument: str, taken: dict[str, Value], counts: Counter[str]) -> str:
    """Names an input after the argument that first takes it. No such name is that of a step.

    `counts` holds the last number that was tried after each stem.
    """
    stem = "x" if argument in _VAGUE or keyword.iskeyword(argument) else argument.strip("_")
    while True:
        counts[stem] += 1
        name = f"{stem}{counts[stem]}" if counts[stem] > 1 else stem
        if name not in taken:
            return name
