"""Tells the calls of a model that need a graph from those that an earlier one stands for."""

import sys
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import torch
from torch.utils.weak import WeakIdKeyDictionary

from opconform.trace.capture.holders import tensors_within
from opconform.trace.capture.places import source_of

_MOST_CALLS = 4  # of one module, in one mode and dtype


class _Inputs(NamedTuple):
    sizes: tuple[int, ...]
    dtypes: tuple[Any, ...]
    switches: tuple[object, ...]  # the arguments that may choose a branch

    def is_a_step_after(self, last: "_Inputs") -> bool:
        """Tells whether each size is the same or has grown by one, as in decoding."""
        if (len(self.sizes), self.switches) != (len(last.sizes), last.switches):
            return False
        return all(now - then in (0, 1) for now, then in zip(self.sizes, last.sizes, strict=True))


@dataclass
class _Calls:
    kept: set[_Inputs] = field(default_factory=set)
    last: _Inputs | None = None


class Repeats:
    def __init__(self) -> None:
        # Each of these holds a module's calls by its mode and dtype.
        self._by_module = WeakIdKeyDictionary()
        self._by_line: dict[object, dict[object, _Calls]] = defaultdict(dict)

    def is_new(self, module: Any, args: Any, kwargs: dict[str, Any]) -> bool:
        """Tells whether a call needs a graph. One step of decoding stands for those after it."""
        tensors = [each for _, each in tensors_within([args, kwargs]) if not each.is_nested]
        inputs = _Inputs(
            sizes=tuple(size for each in tensors for size in each.shape),
            dtypes=tuple(each.dtype for each in tensors),
            switches=_named([*enumerate(args), *kwargs.items()], bool | str),
        )
        calls = self._calls_of(module)
        is_a_step = len(calls.kept) > 1 and calls.last and inputs.is_a_step_after(calls.last)
        calls.last = inputs
        if is_a_step or inputs in calls.kept or len(calls.kept) == _MOST_CALLS:
            return False
        calls.kept.add(inputs)
        return True

    def _calls_of(self, module: Any) -> _Calls:
        """Returns the calls so far. A module without weights, as a loss, is often made anew."""
        weight = next(module.parameters(), next(module.buffers(), None))
        if weight is None:
            settings = _named(vars(module).items(), bool | str)
            by_mode = self._by_line[source_of(sys._getframe()), repr(module), settings]
        else:
            by_mode = self._by_module.setdefault(module, {})
        mode = module.training, getattr(weight, "dtype", None), torch.is_autocast_enabled("cpu")
        return by_mode.setdefault(mode, _Calls())


def _named(values: Iterable[tuple[object, Any]], kind: Any) -> tuple[object, ...]:
    return tuple((name, value) for name, value in values if isinstance(value, kind))
