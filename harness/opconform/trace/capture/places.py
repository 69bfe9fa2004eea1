"""Finds the module or optimiser that a call comes from."""

import bisect
import sys
import threading
import weakref
from collections.abc import Callable, Iterator
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

import torch
from torch.nn.modules import module as hooks
from torch.optim import optimizer

SCRIPT = "the script"  # stands for the module of a call that none makes
# Outside a pass, these functions build, load, convert, save or print a model.
_SET_UP = (
    *("_apply", "apply", "create_model", "init_weights", "reset_parameters", "__deepcopy__"),
    *("from_pretrained", "load", "load_state_dict", "save", "save_pretrained", "state_dict"),
    *("__format__", "__repr__"),
)
_NOT_USERS = (f"{Path(torch.__file__).parent}/", f"{Path(__file__).parents[2]}/", "<")


class Place(NamedTuple):
    module: str
    line: object  # tells the calls of one module apart
    backward: bool = False
    in_optimiser: bool = False


class Places:
    def __init__(self, after_a_pass: Callable[[], None], on_unseen: Callable[[str], None]) -> None:
        """Hooks into torch. `on_unseen` hears of a module that runs where no call is captured."""
        self._after_a_pass, self._on_unseen = after_a_pass, on_unseen
        self._thread = threading.get_ident()
        self._names: weakref.WeakKeyDictionary[Any, str] = weakref.WeakKeyDictionary()
        self._running: list[Any] = []  # modules and optimisers, the innermost last
        # Autograd numbers its nodes. From each of these numbers on, that module made them.
        self._first_nodes, self._makers = [0], [SCRIPT]
        self._used_onednn = False
        self._hooks = [
            hooks.register_module_forward_pre_hook(self._enter),
            hooks.register_module_forward_hook(self._leave, always_call=True),
            optimizer.register_optimizer_step_pre_hook(self._enter),
            optimizer.register_optimizer_step_post_hook(self._leave),
        ]

    def close(self) -> None:
        for hook in self._hooks:
            hook.remove()

    def of(self, caller: FrameType | None) -> Place | None:
        """Returns a call's place, or None for set-up. A GPU's backward pass has no caller."""
        line = caller and (caller.f_code, caller.f_lasti)
        if self._running:
            owner = self._running[-1]
            in_optimiser = isinstance(owner, optimizer.Optimizer)
            return Place(self._names[owner], line, in_optimiser=in_optimiser)
        if node := torch._C._current_autograd_node():
            return Place(self._maker_of(node), node.name(), backward=True)
        return None if any(map(_sets_up, _frames(caller))) else Place(SCRIPT, line)

    @property
    def running(self) -> str:
        """Names the innermost module that is at work."""
        return self._names[self._running[-1]] if self._running else SCRIPT

    def name_of(self, owner: Any) -> str:
        if owner not in self._names:
            self._name(owner)
        return self._names[owner]

    def _maker_of(self, node: Any) -> str:
        if hasattr(node, "variable"):  # it adds to a parameter's gradient
            return "the gradients"
        return self._makers[bisect.bisect_right(self._first_nodes, node._sequence_nr()) - 1]

    def _enter(self, owner: Any, *_: Any) -> None:
        if threading.get_ident() != self._thread:
            if not torch._C._len_torch_dispatch_stack():  # autograd's own threads have the mode
                self._on_unseen(type(owner).__name__)
            return
        self.name_of(owner)
        if isinstance(owner, torch.nn.RNNBase):
            # oneDNN's fused layers pass a workspace along, which only they can make.
            self._used_onednn = torch._C._get_mkldnn_enabled()
            torch._C._set_mkldnn_enabled(False)
        self._running.append(owner)
        self._note_maker()

    def _leave(self, owner: Any, *_: Any) -> None:
        if threading.get_ident() != self._thread or owner not in self._running:
            return
        while self._running.pop() is not owner:  # an optimiser that raised is never left
            pass
        if isinstance(owner, torch.nn.RNNBase):
            torch._C._set_mkldnn_enabled(self._used_onednn)
        self._note_maker()
        if not self._running:
            self._after_a_pass()

    def _note_maker(self) -> None:
        first = torch.autograd._get_sequence_nr()
        if self._first_nodes[-1] == first:
            del self._first_nodes[-1], self._makers[-1]
        self._first_nodes.append(first)
        self._makers.append(self.running)

    def _name(self, owner: Any) -> None:
        """Names a module by its path in the outermost model at work, as under `generate`."""
        if isinstance(owner, optimizer.Optimizer):
            self._names[owner] = f"{type(owner).__name__}.step"
            return
        holders = [frame.f_locals.get("self") for frame in _frames(sys._getframe())]
        for root in [*reversed(holders), owner]:
            if isinstance(root, torch.nn.Module) and owner not in self._names:
                for path, module in root.named_modules(prefix=type(root).__name__):
                    self._names.setdefault(module, path)


def is_users(file: str) -> bool:
    """Says whether a file of source is neither torch's nor ours."""
    return not file.startswith(_NOT_USERS)


def source_of(frame: FrameType | None) -> str:
    """Returns the innermost line of the user's source that led to a frame."""
    lines = (f for f in _frames(frame) if is_users(f.f_code.co_filename))
    return next((f"{each.f_code.co_filename}:{each.f_lineno}" for each in lines), "")


def forward_around(frame: FrameType) -> Any:
    """Returns the outermost module in whose `forward` a frame runs, or None."""
    forwards = (each for each in _frames(frame) if each.f_code.co_name == "forward")
    holders = [each.f_locals.get("self") for each in forwards]
    return next((each for each in reversed(holders) if isinstance(each, torch.nn.Module)), None)


def _frames(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


def _sets_up(frame: FrameType) -> bool:
    name, home = frame.f_code.co_name, frame.f_globals.get("__name__", "")
    if name == "__init__":
        return isinstance(frame.f_locals.get("self"), torch.nn.Module | optimizer.Optimizer)
    is_users = home == "__main__" or home == "torch.autograd.function"
    return home == "torch.nn.init" or (name in _SET_UP and not is_users)
