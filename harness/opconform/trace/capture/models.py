"""Writes a graph for the first calls of each outermost module that a script calls."""

import contextlib
import os
import pickle
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from types import FrameType
from typing import Any, BinaryIO

import torch

from opconform.trace.capture.graph import GRAPHS, Graph, PassedOver
from opconform.trace.capture.holders import tensors_within
from opconform.trace.capture.places import Places, forward_around, source_of
from opconform.trace.capture.recorder import Files, Recorder
from opconform.trace.capture.repeats import Repeats

_IN_A_THREAD = "it ran in another thread, whose calls are not seen"
_TRANSFORMED = "it ran under vmap or another function transform, whose calls are not seen"
_BY_FORWARD = (
    "the script calls its forward directly, so only the modules inside it were seen; "
    "call it as model(x)"
)


@contextlib.contextmanager
def watching(folder: str, export_level: bool) -> Iterator[None]:
    # A global hook would not be told a call's keyword arguments.
    call = torch.nn.Module._call_impl
    with Path(folder, GRAPHS).open("wb", buffering=0) as file:
        models = _Models(call, file, Files(Path(folder)), export_level)
        torch.nn.Module._call_impl = lambda module, /, *args, **kwargs: models.call(
            module, args, kwargs
        )
        try:
            yield
        finally:
            torch.nn.Module._call_impl = call
            models.places.close()
            models.write(PassedOver(models.passed_over))


class _Models:
    def __init__(
        self, call: Callable[..., Any], file: BinaryIO, files: Files, export_level: bool
    ) -> None:
        self._call, self._file, self._files, self._export_level = call, file, files, export_level
        self._owner = os.getpid(), threading.get_ident()  # not a DataLoader's worker
        self.places = Places(lambda: None, lambda name: self._note_unseen(name, _IN_A_THREAD))
        self._repeats = Repeats()
        self._is_running = False
        self._unseen: set[str] = set()  # the reasons that have been given
        self.passed_over = 0

    def write(self, record: Graph | PassedOver) -> None:
        if os.getpid() == self._owner[0]:
            self._file.write(pickle.dumps(record, protocol=4))

    def _note_unseen(self, name: str, reason: str) -> None:
        if reason not in self._unseen:
            self._unseen.add(reason)
            self.write(Graph(name, "", broken=reason))

    def call(self, module: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        is_ours = (os.getpid(), threading.get_ident()) == self._owner
        if self._is_running or not is_ours or torch._C._current_autograd_node():
            return self._call(module, *args, **kwargs)
        self._is_running = True
        try:
            if self._needs_graph(module, args, kwargs):
                return self._recorded(module, args, kwargs)
            return self._call(module, *args, **kwargs)
        finally:
            self._is_running = False

    def _needs_graph(self, module: Any, args: Any, kwargs: dict[str, Any]) -> bool:
        if _is_being_traced([*args, *kwargs.values()]):
            return False
        if torch._C._are_functorch_transforms_active():
            self._note_unseen(type(module).__name__, _TRANSFORMED)
            return False
        if (model := forward_around(sys._getframe())) is not None:
            self._note_unseen(type(model).__name__, _BY_FORWARD)
        is_new = self._repeats.is_new(module, args, kwargs)
        self.passed_over += not is_new
        return is_new

    def _recorded(self, module: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        graph = Graph(self.places.name_of(module), source_of(sys._getframe()))
        if self._export_level:
            from opconform.trace.capture import exporting  # which takes seconds

            graph = exporting.exported(graph, self._files, module, (args, kwargs))
            if not graph.not_exported:
                self.write(graph)
                return self._call(module, *args, **kwargs)
        recorder = Recorder(graph, self._files, self._where, self._export_level)
        for label, tensor in module.named_parameters():
            recorder.labels[tensor] = label
        for _, tensor in tensors_within([args, kwargs]):
            recorder.inputs[tensor] = tensor.requires_grad
        with recorder.watching(), _without_fused_layers():
            returned = self._call(module, *args, **kwargs)
        recorder.finish(tensors_within(returned))
        self.write(graph)
        return returned

    def _where(self, frame: FrameType | None) -> tuple[str, str]:
        return self.places.running, source_of(frame)


def _is_being_traced(arguments: list[Any]) -> bool:
    """Tells whether the script itself is exporting or tracing a model, which computes nothing."""
    is_fake = torch._C._get_dispatch_mode(torch._C._TorchDispatchModeKey.FAKE) is not None
    has_proxies = any(isinstance(each, torch.fx.Proxy) for each in arguments)
    return is_fake or has_proxies or torch.jit.is_tracing()


@contextlib.contextmanager
def _without_fused_layers() -> Iterator[None]:
    """Keeps nn.TransformerEncoder from running as one call on nested tensors."""
    before = torch.backends.mha.get_fastpath_enabled()
    torch.backends.mha.set_fastpath_enabled(False)
    try:
        yield
    finally:
        torch.backends.mha.set_fastpath_enabled(before)
