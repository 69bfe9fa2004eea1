"""Records the operators that one call of a model runs, and which result goes where."""

import hashlib
import itertools
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

import torch
from torch.utils.weak import WeakIdKeyDictionary

from opconform.core import trees
from opconform.core.program import Step, Value
from opconform.core.signature import parse_signature
from opconform.trace.capture import arguments, contents, lowering, portable, randomness
from opconform.trace.capture.arguments import CannotDescribe, storage_of, tensors_in
from opconform.trace.capture.graph import Graph, Node, Variable
from opconform.trace.capture.levels import Watcher

Where = Callable[[FrameType | None], tuple[str, str]]  # gives a call's module and line of source
_NO_STEPS = ("lift_fresh", "detach_", "_assert", "sym_")
_BY_MASK = ("index", "masked_select")  # the mask alone decides the shape of their results


class Files:
    """Writes tensors to a folder. A weight is written once for all the calls that read it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def save(self, tensor: torch.Tensor) -> str:
        """Returns the name of the file, which follows from its contents."""
        elements = tensor.detach().cpu().resolve_conj().resolve_neg().contiguous()
        data = elements.as_strided([elements.numel()], [1]).view(torch.uint8).numpy()
        path = self._folder / f"given-{hashlib.sha256(data).hexdigest()[:32]}"
        if not path.exists() or path.stat().st_size != data.size:
            data.tofile(path)
        return path.name


@dataclass
class _Memory:
    number: int
    base: Value | None  # as it is now; None after a write that no step shows
    writes: int = 0


class _Known(NamedTuple):
    """Says which value a tensor is, and how it follows from the base of its memory."""

    value: Value
    memory: _Memory
    writes: int  # of its memory, when the value was made
    views: tuple[tuple[int, Value, int | None], ...] = ()  # node, viewed value, item of the result
    is_rewritten: bool = False  # the value comes from a write, and not from those nodes


class Recorder(Watcher):
    """Fills in a graph. Whatever goes wrong, the script gets the results that it always gets."""

    def __init__(self, graph: Graph, files: Files, where: Where, export_level: bool) -> None:
        super().__init__(export_level)
        self._graph, self._files, self._where = graph, files, where
        self._known = WeakIdKeyDictionary()
        self._numbers = itertools.count(1)
        self.labels = WeakIdKeyDictionary()  # the names of parameters
        self.inputs = WeakIdKeyDictionary()  # whether each wants a gradient

    def watch(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        is_operator = hasattr(func, "overloadpacket")
        if is_operator and (lowering.is_no_kernel(func) or func.__name__.startswith(_NO_STEPS)):
            return self.run(func, args, kwargs)
        if any(map(torch.nn.parameter.is_lazy, args)):  # a lazy module is making its weights
            return self.run(func, args, kwargs)
        finish = self._guarded(self._begin, func, args, kwargs, self._where(sys._getframe()))
        returned = self.run(func, args, kwargs)
        if finish:
            self._guarded(finish, returned)
        return returned

    def finish(self, outputs: Iterable[tuple[str, torch.Tensor]]) -> None:
        def note(label: str, tensor: torch.Tensor) -> None:
            if tensor in self._known:
                self._graph.outputs.setdefault(self._read(tensor), label)

        for label, tensor in outputs:
            self._guarded(note, label, tensor)
        self._graph.drop_unread()

    def _guarded(self, work: Callable[..., Any], *args: Any) -> Any:
        if self._graph.broken:
            return None
        try:
            return work(*args)
        except Exception as error:
            is_disk = isinstance(error, OSError)
            self._graph.broken = str(error) if is_disk else arguments.reason_of(error)
            return None

    def _begin(
        self, func: Any, args: Any, kwargs: dict[str, Any], place: tuple[str, str]
    ) -> Callable[[Any], None]:
        """Reads a call's inputs before it may write to them. Returns what notes its results."""
        try:
            operator, given = self._as_written(func, args, kwargs)
            signature = parse_signature(lowering.signature_of(operator))
        except (CannotDescribe, ValueError) as error:
            return self._left_out(func, [args, list(kwargs.values())], place, error)
        written = [
            tensor
            for name, value in given.items()
            if signature.by_name[name].written
            for tensor in tensors_in(value)
        ]
        is_drawn = randomness.is_random(operator, given)
        name = f"{signature.op.rpartition(':')[2].strip('_')}_{next(self._numbers)}"
        has_own_shape = torch.Tag.dynamic_output_shape in operator.tags
        is_by_mask = has_own_shape and signature.op in _BY_MASK
        paths = [self._path_to(tensor) for tensor in written]

        def value(leaf: Any) -> Any:
            if not isinstance(leaf, torch.Tensor):
                return arguments.plain(leaf)
            is_mask = is_by_mask and leaf.dtype == torch.bool
            return self._new_given(leaf) if is_mask else self._read(leaf)

        step = Step(
            name, signature, {k: trees.framework_mapped(value, v) for k, v in given.items()}
        )
        node = Node(
            step,
            results=(),
            module=place[0],
            source=place[1],
            is_pointwise=torch.Tag.pointwise in operator.tags,
            through=tuple(index for path in paths for index in path),
            is_random=is_drawn,
            left_out="its result is random, or not initialised" if is_drawn else "",
        )
        # The rest of the graph holds for these results only, or no other process may get them.
        is_given = (
            is_drawn
            or (has_own_shape and not is_by_mask)
            or operator.namespace != "aten"
            or signature.op.startswith("as_strided")
        )
        return lambda returned: self._add(node, given, written, returned, is_given)

    def _as_written(self, func: Any, args: Any, kwargs: dict[str, Any]) -> tuple[Any, Any]:
        """Returns a call in a form that a spec can hold. Raises CannotDescribe if there is none."""
        if not hasattr(func, "overloadpacket"):
            raise CannotDescribe("it holds a graph of its own")
        given = arguments.by_name(func, args, kwargs)
        arguments.identity(list(given.values()))
        if not all(map(arguments.can_hold, tensors_in(list(given.values())))):
            raise CannotDescribe("a tensor without data, or of an unknown dtype")
        if torch.Tag.inplace_view in func.tags:
            if (twin := lowering.out_of_place(func)) is None:
                raise CannotDescribe("it changes the shape of its input")
            func = twin
        operator, given, _ = portable.form_of(func, given)
        if not self.export_level:
            operator, given = lowering.with_numbers(operator, given)
        switched = randomness.without_dropout(operator, given)
        self._graph.dropouts += switched is not given
        return operator, switched

    def _left_out(
        self, func: Any, args: Any, place: tuple[str, str], error: Exception
    ) -> Callable[[Any], None]:
        """Notes a call that no step can hold. Its results enter the graph as inputs do."""
        followed = [tensor for tensor in tensors_in(args) if tensor in self._known]
        op = getattr(func, "overloadpacket", func).__name__
        signature = parse_signature(f"{op}(Tensor[] inputs) -> ()")
        step = Step(
            f"{op}_{next(self._numbers)}", signature, {"inputs": list(map(self._read, followed))}
        )
        is_ours = isinstance(error, CannotDescribe)
        reason = str(error) if is_ours else "a signature that no spec can hold"
        self._graph.nodes.append(Node(step, (), *place, left_out=f"no spec can hold it: {reason}"))
        if getattr(getattr(func, "_schema", None), "is_mutable", False):
            for tensor in followed:
                self._forget(self._known[tensor].memory)
        return lambda _returned: None

    def _add(
        self,
        node: Node,
        given: dict[str, Any],
        written: list[torch.Tensor],
        returned: Any,
        is_given: bool,
    ) -> None:
        name, index = node.step.name, len(self._graph.nodes)
        memories = [self._known[tensor].memory for tensor in written]
        results = _results(node.step, returned)
        operands = [t for t in tensors_in(list(given.values())) if t in self._known]
        renews: list[tuple[Value, Value]] = []
        viewed: list[bool] = []
        for memory in memories if is_given else ():
            self._forget(memory)
        for tensor in () if is_given else written:
            result = next((value for value, each in results if each is tensor), None)
            renews += self._note_write(tensor, result, f"{name}_{len(renews)}")
        for value, tensor in results:
            base = next((t for t in operands if storage_of(t) == storage_of(tensor)), None)
            viewed.append(base is not None and not written)
            if is_given:
                self._new_base(tensor, value, self._files.save(tensor))
            elif base is None:
                self._new_base(tensor, value)
            elif not written:
                known = self._known[base]
                views = (*known.views, (index, known.value, value.item))
                self._note(tensor, known._replace(value=value, views=views))
        self._graph.nodes.append(
            node._replace(
                results=tuple(value for value, _ in results),
                is_view=bool(viewed) and all(viewed),
                terms=arguments.terms(given, returned),
                writes=tuple(memory.number for memory in memories),
                renews=tuple(renews),
            )
        )

    def _note_write(
        self, tensor: torch.Tensor, result: Value | None, name: str
    ) -> list[tuple[Value, Value]]:
        """Gives a written tensor and its base new values. Returns those that are no results."""
        known = self._known[tensor]
        memory, value = known.memory, result or Value(f"{name}_written")
        renews = [] if result else [(value, known.value)]
        base = Value(f"{name}_base") if known.views else value
        if known.views:
            renews.append((base, memory.base))
            self._graph.variables[base] = self._graph.variables[memory.base]._replace(
                file="", is_constant=False, learns=False
            )
        memory.base = base
        memory.writes += 1
        is_view = bool(known.views)
        self._note(tensor, known._replace(value=value, writes=memory.writes, is_rewritten=is_view))
        return renews

    def _forget(self, memory: _Memory) -> None:
        memory.base = None
        memory.writes += 1

    def _read(self, tensor: torch.Tensor) -> Value:
        known = self._known.get(tensor)
        if known is None or known.memory.base is None:
            return self._new_base(tensor, self._new_given(tensor))
        if known.writes != known.memory.writes:
            known = self._made_again(tensor)
        value: Value = known.value
        return value

    def _path_to(self, tensor: torch.Tensor) -> list[int]:
        """Returns the nodes that make a tensor, which is about to be written, from its base."""
        self._read(tensor)
        known = self._known[tensor]
        if known.is_rewritten:
            known = self._made_again(tensor)
        return [index for index, _, _ in known.views]

    def _made_again(self, tensor: torch.Tensor) -> _Known:
        """Takes a view anew from its base, which has been written since the view was taken."""
        known, nodes, variables = self._known[tensor], self._graph.nodes, self._graph.variables
        value, views = known.memory.base, []
        for index, viewed, item in known.views:
            old = nodes[index]
            name = f"{old.step.name}_{next(self._numbers)}"
            args = old.step.filled(lambda each: value if each == viewed else each)  # noqa: B023
            views.append((len(nodes), value, item))
            value = Value(name, item)
            variables[value] = variables[Value(old.step.name, item)]
            nodes.append(old._replace(step=Step(name, old.step.signature, args), results=(value,)))
        fresh = self._known[tensor] = _Known(value, known.memory, known.memory.writes, tuple(views))
        return fresh

    def _new_given(self, tensor: torch.Tensor) -> Value:
        """Makes a value of a tensor that no step has made."""
        number = next(self._numbers)
        is_input = tensor in self.inputs
        self._graph.variables[value := Value(f"given_{number}")] = _variable(
            tensor, number
        )._replace(
            file=self._files.save(tensor),
            is_constant=not is_input,
            learns=isinstance(tensor, torch.nn.Parameter) or (is_input and self.inputs[tensor]),
            label=self.labels.get(tensor, "the input"),
        )
        return value

    def _new_base(self, tensor: torch.Tensor, value: Value, file: str = "") -> Value:
        variables = self._graph.variables
        if value not in variables:
            variables[value] = _variable(tensor, next(self._numbers))._replace(file=file)
        self._known[tensor] = _Known(value, _Memory(variables[value].memory, value), writes=0)
        return value

    def _note(self, tensor: torch.Tensor, known: _Known) -> None:
        self._graph.variables[known.value] = _variable(tensor, known.memory.number)
        self._known[tensor] = known


def _results(step: Step, returned: Any) -> list[tuple[Value, torch.Tensor]]:
    """Names the tensors that a call has returned. Any others enter the graph as inputs do."""
    items = list(enumerate(returned)) if isinstance(returned, list | tuple) else [(None, returned)]
    if not step.signature.returns_many:  # a portable form has only its kernel's first result
        items = [(None, first) for _, first in items[:1]]
    return [
        (Value(step.name, item), each)
        for item, each in items
        if isinstance(each, torch.Tensor) and arguments.can_hold(each)
    ]


def _variable(tensor: torch.Tensor, memory: int) -> Variable:
    return Variable(
        dtype=arguments.plain(tensor.dtype),
        shape=tuple(tensor.shape),
        strides=tuple(tensor.stride()),
        offset=arguments.aligned(tensor.storage_offset()),
        memory=memory,
        like=contents.summary(tensor.detach(), tuple(tensor.shape), masks_count=False),
    )
