"""Exports one call of a model with torch.export, and runs the exported graph for a recorder."""

import contextlib
import copy
import logging
import multiprocessing
import os
import re
import warnings
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import torch
from torch.export.graph_signature import InputKind
from torch.fx import GraphModule, Interpreter

from opconform.trace.capture.graph import Graph
from opconform.trace.capture.holders import modules_within, tensors_within
from opconform.trace.capture.places import is_users
from opconform.trace.capture.recorder import Files, Recorder

_FRAME = re.compile(r'File "(.+)", line (\d+)')


class _OnTensors(torch.nn.Module):  # type: ignore[misc]
    """Takes and returns only tensors, since torch.export refuses objects such as a cache."""

    def __init__(self, model: Any, arguments: Any) -> None:
        super().__init__()
        self.model = model
        self._arguments: Callable[[], Any] = lambda: arguments  # out of torch.export's sight

    def forward(self, *tensors: torch.Tensor) -> list[torch.Tensor]:
        arguments = self._arguments()
        given = (tensor for _, tensor in tensors_within(arguments))
        kept = {id(module): module for module in modules_within(arguments)}
        args, kwargs = copy.deepcopy(
            arguments, kept | dict(zip(map(id, given), tensors, strict=True))
        )
        found = tensors_within(self.model(*args, **kwargs))
        _LABELS[:] = [label for label, _ in found]
        return [tensor for _, tensor in found]


_LABELS: list[str] = []  # of the last export's outputs; torch.export resets a module's attributes


def exported(graph: Graph, files: Files, model: Any, arguments: Any) -> Graph:
    """Returns the graph filled in, or else an empty one that says why the model was refused.

    An export runs the model's code and hooks on fake tensors, which they may keep. So it is made
    in a copy of this process, except on a device, which such a copy could not use.
    """

    def attempt() -> Graph:
        try:
            _record(graph, files, model, arguments)
        except Exception as error:
            first_line = str(error).strip().partition("\n")[0][:200]
            return refused(f"{type(error).__name__}: {first_line}")
        return graph

    def refused(reason: str) -> Graph:
        return Graph(graph.name, graph.source, not_exported=reason)

    with torch.inference_mode(False), torch.no_grad(), _quiet():
        tensors = [*model.parameters(), *(tensor for _, tensor in tensors_within(arguments))]
        if not all(tensor.is_cpu for tensor in tensors):
            return attempt()
        _warm_up()
        return _in_a_fork(attempt) or refused("the attempt ended its process")


@cache
def _warm_up() -> None:
    """Exports once, since the first time takes seconds that each fork would spend again."""
    torch.export.export(torch.nn.ReLU(), (torch.ones(2),), strict=False)


def _in_a_fork(work: Callable[[], Graph]) -> Graph | None:
    def answer() -> None:
        torch.set_num_threads(1)  # a fork has lost the threads of torch's pool
        sender.send(work())

    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)
    with receiver:
        with sender:
            child = context.Process(target=answer)
            child.start()
        try:
            graph: Graph = receiver.recv()
        except EOFError:
            return None
        finally:
            child.kill()
            child.join()
    return graph


def _record(graph: Graph, files: Files, model: Any, arguments: Any) -> None:
    """Fills in the graph, and leaves the model, its inputs and torch's generator as they were."""
    with torch.random.fork_rng(devices=[]):
        if any(weight.is_inference() for weight in model.parameters()):
            model = copy.deepcopy(model)  # torch.export refuses weights from inference_mode
        given = tensors_within(arguments)
        inputs = [tensor.clone() for _, tensor in given]
        program = torch.export.export(_OnTensors(model, arguments), tuple(inputs), strict=False)
        place = [(graph.name, graph.source)]
        recorder = Recorder(graph, files, lambda _frame: place[-1], export_level=True)
        for (_, original), tensor in zip(given, inputs, strict=True):
            recorder.inputs[tensor] = original.requires_grad
        held = program.state_dict | program.constants
        values = []
        for spec in program.graph_signature.input_specs:
            if spec.kind is InputKind.USER_INPUT:
                values.append(inputs.pop(0))
            else:
                tensor = held[spec.target]
                values.append(tensor if spec.kind is InputKind.PARAMETER else tensor.clone())
                recorder.labels[values[-1]] = spec.target.removeprefix("model.")
        with recorder.watching():
            outputs = _Placed(program.graph_module, place).run(*values)
        recorder.finish(zip(_LABELS, outputs, strict=True))


class _Placed(Interpreter):  # type: ignore[misc]
    """Runs a graph, with the module and the line of each node last in `place` while it runs."""

    def __init__(self, module: GraphModule, place: list[tuple[str, str]]) -> None:
        super().__init__(module)
        self._place = place

    def run_node(self, node: Any) -> Any:
        (model, line), stack = self._place[0], node.meta.get("nn_module_stack") or {}
        paths = [path for path, _ in stack.values() if path.startswith("model")]
        frames = _FRAME.findall(node.meta.get("stack_trace") or "")
        lines = [f"{file}:{number}" for file, number in frames if is_users(file)]
        module = model + paths[-1].removeprefix("model") if paths else model
        self._place.append((module, lines[-1] if lines else line))
        try:
            return super().run_node(node)
        finally:
            self._place.pop()

    def get_attr(self, target: str, args: Any, kwargs: Any) -> Any:
        found = super().get_attr(target, args, kwargs)
        return _Placed(found, self._place).run if isinstance(found, GraphModule) else found


@contextlib.contextmanager
def _quiet() -> Iterator[None]:
    """Hides what torch.export says, which for a model that it refuses is the whole graph."""
    before = logging.root.manager.disable
    logging.disable()
    try:
        with warnings.catch_warnings(), open(os.devnull, "w") as nowhere:  # noqa: PTH123
            warnings.simplefilter("ignore")
            with contextlib.redirect_stderr(nowhere), contextlib.redirect_stdout(nowhere):
                yield
    finally:
        logging.disable(before)
