"""Describes what a backend is asked to do, as plain data."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from opconform.core import trees
from opconform.core.dtypes import Array, itemsize, widen
from opconform.core.program import Body
from opconform.core.signature import Signature

Shape = tuple[int, ...]


class TensorInput(NamedTuple):
    """Views `storage`. Strides and offset count elements, and bytes are little-endian."""

    dtype: str
    shape: Shape
    strides: Shape
    offset: int
    storage: bytes
    shared: str = ""  # a name for the storage, where other inputs of the call are views of it too
    on_host: bool = False  # it stays in the host's memory when the other inputs go to a device

    @property
    def is_plain(self) -> bool:
        """Tells whether the storage holds only this tensor's elements, in row-major order."""
        row_major = self.offset == 0 and self.strides == _contiguous_strides(self.shape)
        return row_major and not self.shared

    def view(self, flat: Array) -> Array:
        """Returns this tensor's elements within `flat`, an array that stands for the storage."""
        if 0 in self.shape:
            return flat[:0].reshape(self.shape)
        size = flat.itemsize
        strides = [stride * size for stride in self.strides]
        return type(flat)(self.shape, flat.dtype, flat.data, self.offset * size, strides)

    def contiguous(self) -> "TensorInput":
        """Returns the same elements in a storage of their own."""
        elements = self.view(np.frombuffer(self.storage, f"V{itemsize(self.dtype)}")).tobytes()
        strides = _contiguous_strides(self.shape)
        return self._replace(strides=strides, offset=0, storage=elements, shared="")

    def values(self) -> Array:
        """Returns the elements, in the widest type of their category."""
        size = itemsize(self.dtype)
        if math.prod(self.shape) * size * 64 > len(self.storage):
            return self.view(widen(self.storage, self.dtype))
        return widen(self.contiguous().storage, self.dtype).reshape(self.shape)  # few of many


class SameAs(NamedTuple):
    """Stands for the very object that is passed as an earlier argument."""

    name: str


class Hint(NamedTuple):
    """Gives a result's dtype and shape, for backends whose caller allocates results."""

    dtype: str
    shape: Shape


class Backward(NamedTuple):
    """With this, a call's results are the gradients of some of its inputs."""

    of: tuple[str, ...]  # as `Call.tensors` names them
    results: tuple[int, ...] | None  # those that have a cotangent; None: every inexact one
    layout: str  # of the cotangents
    cotangents: tuple[TensorInput, ...] = ()  # once the reference has shown the results' shapes

    @property
    def cotangent_names(self) -> list[str]:
        return [f"cotangent[{index}]" for index in range(len(self.cotangents))]


class Call(NamedTuple):
    """`args` holds only what the case gives, in the signature's order.

    A value is None, a number, a string (also for a ScalarType, Device, Layout or MemoryFormat), a
    TensorInput, a SameAs, or a list of those.
    """

    signature: Signature
    args: dict[str, Any]
    python: str | None = None  # the entry point that stands for the overload: `torch.tensor`
    exact_strides: bool = False  # strides of size-1 dims and empty tensors matter too
    twice: bool = False  # call twice, to see whether the second result reuses the first's memory
    hints: tuple[Hint, ...] | None = None  # None: not asked for, or the reference refused
    spelling: str | None = None  # for a script: that of the outcome which was judged
    backward: Backward | None = None
    body: Body | None = None  # of a program
    # A program is called a second time with these in place of the tensors of the same names. The
    # results of both calls are read only then, and those of the second follow those of the first.
    again: dict[str, TensorInput] | None = None
    without: tuple[str, ...] = ()  # the stages of a graph backend that are switched off
    # Of one call that stands in a model: the arguments that a graph backend holds as constants.
    # As in a program, the call may write to an input even where the backend cannot show that.
    weights: tuple[str, ...] | None = None
    # The inputs that require a gradient in a forward call, as `Call.tensors` names them.
    tracked: tuple[str, ...] = ()

    @property
    def leaves(self) -> tuple[str, ...]:
        """Names the inputs that require a gradient, whether or not a backward pass follows."""
        return self.backward.of if self.backward else self.tracked

    @property
    def returns_many(self) -> bool:
        has_more = self.body is not None and (bool(self.again) or len(self.body.results) != 1)
        return has_more or self.backward is not None or self.signature.returns_many

    @property
    def changes_sizes(self) -> bool:
        """Tells whether the second call of a program has other shapes or layouts than the first."""
        first = dict(self.first_tensors())
        return any(
            (tensor.shape, tensor.strides) != (first[name].shape, first[name].strides)
            for name, tensor in (self.again or {}).items()
        )

    def second_call(self) -> "Call":
        """Returns the second call of a program as a call of its own."""
        again = self.again or {}
        args = {n: trees.mapped_by_name(again.get, n, value) for n, value in self.args.items()}
        return self._replace(args=args, again=None)

    def with_tensors(self, change: Callable[[TensorInput], TensorInput]) -> "Call":
        args = {name: trees.mapped(change, value, TensorInput) for name, value in self.args.items()}
        again = self.again and {name: change(tensor) for name, tensor in self.again.items()}
        return self._replace(args=args, again=again).with_cotangents(change)

    def with_cotangents(self, change: Callable[[TensorInput], TensorInput]) -> "Call":
        if self.backward is None:
            return self
        cotangents = tuple(map(change, self.backward.cotangents))
        return self._replace(backward=self.backward._replace(cotangents=cotangents))

    def tensors(self) -> Iterator[tuple[str, TensorInput]]:
        """Yields each input under the name that outcomes use for it, such as `tensors[1]`."""
        yield from self.first_tensors()
        if self.again:
            yield from ((second_name(name), tensor) for name, tensor in self.again.items())
        if self.backward:
            yield from zip(self.backward.cotangent_names, self.backward.cotangents, strict=True)

    def first_tensors(self) -> Iterator[tuple[str, TensorInput]]:
        """Yields the tensors among the arguments: no cotangents, and none of a second call."""
        for name, value in self.args.items():
            if isinstance(value, TensorInput):
                yield name, value
            elif isinstance(value, list):
                for index, item in enumerate(value):
                    if isinstance(item, TensorInput):
                        yield f"{name}[{index}]", item


def second_name(name: str) -> str:
    """Names the tensor that takes this one's place in the second call of a program."""
    return f"{name}[again]"


def contiguous_strides(shape: Sequence[int]) -> Shape:
    return _contiguous_strides(tuple(shape))


@lru_cache(4096)
def _contiguous_strides(shape: Shape) -> Shape:
    strides, step = [], 1
    for size in reversed(shape):
        strides.append(step)
        step *= size or 1
    return tuple(reversed(strides))


def strides_agree(shape: Sequence[int], first: Sequence[int], second: Sequence[int]) -> bool:
    """Tells whether two strides reach the same elements, as all do in an empty tensor."""
    return (
        first == second
        or 0 in shape
        or all(size == 1 or a == b for size, a, b in zip(shape, first, second, strict=False))
    )
