"""Finds the calls that only repeat an earlier one a step further on, as with a longer cache."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import torch

from opconform.core import trees
from opconform.trace.capture.arguments import CannotDescribe, tensors_in

_MOST_VARIANTS = 4  # of offsets, strides and whole arguments, for the same shapes
_MOST_SHAPES = 32
Sizes = tuple[int, ...]


class Step(NamedTuple):
    number: int  # of the captured call that stands for it
    is_new: bool  # it has to be described


@dataclass
class Line:
    """Holds the calls that one line of one module has made with the same dtypes and ranks."""

    variants: dict[Sizes, dict[object, int]] = field(default_factory=dict)
    recent: deque[Sizes] = field(default_factory=lambda: deque(maxlen=4))
    # Sizes that would go on growing evenly, with the call that they would take the place of.
    foreseen: dict[Sizes, int | None] = field(default_factory=dict)

    def step(self, args: dict[str, Any], unused: int, may_grow: bool) -> Step:
        """Numbers a call. Of sizes that grow evenly, only the first two and the last are kept."""
        sizes = tuple(size for t in tensors_in(list(args.values())) for size in t.shape)
        details = trees.framework_mapped(_detail, list(args.values()), into=tuple)
        if variants := self.variants.get(sizes):
            if details in variants or len(variants) == _MOST_VARIANTS:
                return Step(variants.get(details, next(reversed(variants.values()))), False)
            variants[details] = unused
            return Step(unused, True)
        grows = may_grow and sizes in self.foreseen
        if not grows and len(self.variants) >= _MOST_SHAPES and may_grow:
            raise CannotDescribe(f"more than {_MOST_SHAPES} shapes from one line")
        latest = self.foreseen.pop(sizes) if grows else None
        number = unused if latest is None else latest
        if not grows:
            self.variants[sizes] = {details: number}
        for earlier in self.recent:
            if all(now >= before for now, before in zip(sizes, earlier, strict=True)):
                after = tuple(2 * now - before for now, before in zip(sizes, earlier, strict=True))
                if self.foreseen.get(after) is None:
                    self.foreseen[after] = number if grows else None
        self.recent.append(sizes)
        return Step(number, True)


def _detail(value: Any) -> Any:
    """Returns what tells variants apart. Floats do not, since a schedule changes them each step."""
    if isinstance(value, torch.Tensor):
        return value.stride(), value.storage_offset()
    return None if isinstance(value, float) else value
