"""Compiles the graph of some calls when it is first needed, and calls it."""

import copy
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from opconform.backends.common.base import AdapterFault
from opconform.backends.graph.building import Graph, Member, build, members_quoted
from opconform.backends.graph.sketch import Sketch
from opconform.core import trees

Compile = Callable[[Any, list[Any]], Any]


class Compiled:
    """Is a function from the tensors of all its calls to the results of them all."""

    def __init__(self, sketches: Sequence[Sketch], compile_graph: Compile) -> None:
        self._sketches, self._compile = sketches, compile_graph
        # A compiler makes other code where gradients are wanted, so each choice has its own.
        self._functions: dict[tuple[bool, ...], tuple[Graph, Any]] = {}
        self.suspect: int | None = None  # the call whose code the latest error names

    def members(self, position: int) -> list[Member]:
        """Returns what the module has noted of one call, in each compile so far."""
        return [graph.members[position] for graph, _ in self._functions.values()]

    def __call__(self, tensors: Sequence[Any]) -> list[list[Any]]:
        """Returns the results of each call. Those of a call that failed are None."""
        wanted = tuple(tensor.requires_grad for tensor in tensors)
        if wanted not in self._functions:
            graph = build(self._sketches, tensors)
            # A compiler may run the graph, which may write to its inputs.
            examples = copy.deepcopy([tensors[place] for place in graph.inputs])
            with self._noting_suspect(graph):
                function = self._compile(graph.module, examples)
            if not callable(function):
                raise AdapterFault(f"compile_graph returned {function!r}, which is no function")
            self._functions[wanted] = graph, function
        graph, function = self._functions[wanted]
        with self._noting_suspect(graph):
            outputs = trees.framework_leaves(function(*(tensors[place] for place in graph.inputs)))
        is_alone = len(graph.members) == 1
        if is_alone and (error := graph.members[0].error):
            raise error
        if len(outputs) != graph.members[-1].outputs.stop or not self._sketches[0].is_valid:
            if is_alone:
                return [outputs]
            raise RuntimeError(f"the compiled function gives {len(outputs)} results")
        return [
            _results(sketch, member, outputs)
            for sketch, member in zip(self._sketches, graph.members, strict=True)
        ]

    @contextmanager
    def _noting_suspect(self, graph: Graph) -> Iterator[None]:
        """Reads from an error which line of the graph's code it is about, if it quotes one."""
        try:
            yield
        except Exception as error:
            if len(graph.members) > 1:
                text = "".join(traceback.format_exception(error.__context__ or error)) + str(error)
                self.suspect = next(reversed(members_quoted(text, graph.members)), None)
            raise


class Functions:
    """Holds the compiled graph of some calls, and another where a second call needs other sizes."""

    def __init__(self, first: Compiled, second: Compiled, layouts: list[Any]) -> None:
        """`layouts` has the shape and the strides of each tensor that `first` was made for."""
        self._first, self._second, self._layouts = first, second, layouts

    def results(self, tensors: Sequence[Any]) -> list[list[Any]]:
        is_first = all(
            (tensor.shape, tensor.stride()) == layout
            for tensor, layout in zip(tensors, self._layouts, strict=False)
        )
        return self._first(tensors) if is_first else self._second(tensors)

    @property
    def suspect(self) -> int | None:
        return self._second.suspect if self._first.suspect is None else self._first.suspect

    def members(self, position: int) -> list[Member]:
        return self._first.members(position) + self._second.members(position)


def _results(sketch: Sketch, member: Member, outputs: list[Any]) -> list[Any]:
    own = iter(outputs[member.outputs.start : member.outputs.stop])
    return [None if each is None or member.error else next(own) for each in sketch.results]
