"""The dispatch mode that sees each call, and writes down those that are new."""

import os
import pickle
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from opconform.model.captured import Captured, Counts
from opconform.tracing import arguments, contents, lowering
from opconform.tracing.arguments import CannotDescribe, Described, storage_of, tensors_in
from opconform.tracing.places import SCRIPT, Place, Places
from opconform.tracing.steps import Line

_NO_KERNELS = ("prim", "profiler", "c10d", "_c10d_functional")
_NO_WORK = ("lift_fresh", "promote_types", "set_", "record_stream", "is_pinned", "_pin_memory")


class Capturing(TorchDispatchMode):  # type: ignore[misc]
    def __init__(
        self, file: BinaryIO, data_folder: Path | None, *, decompose: bool, contiguous: bool
    ) -> None:
        super().__init__()
        self._file, self._data_folder = file, data_folder
        self._decompose, self._contiguous = decompose, contiguous
        self._process = os.getpid()
        self._places = Places(after_a_pass=self.write_counts)
        self._counts = Counts()
        self._numbers: dict[object, list[int]] = {}  # for each call that was seen
        self._lines: dict[object, Line] = defaultdict(Line)
        self._unused = 0
        self._blank: set[int] = set()  # storages that nothing has written yet
        # While a call is being decomposed: where it comes from, and the numbers of its parts.
        self._whole: tuple[Place, list[int]] | None = None

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # torch would import it, which takes seconds

    def write_counts(self) -> None:
        self._write(self._counts)

    def _write(self, record: Captured | Counts) -> None:
        if os.getpid() == self._process:  # not a DataLoader's worker
            self._file.write(pickle.dumps(record, protocol=4))
            self._file.flush()

    def __torch_dispatch__(
        self, func: Any, types: Any, args: Any = (), kwargs: dict[str, Any] | None = None
    ) -> Any:
        keywords = kwargs or {}
        if lowering.is_composite(func):
            with self:
                return lowering.run_parts(func, args, keywords)
        place = self._whole[0] if self._whole else self._places.of(sys._getframe(1))
        given = arguments.by_name(func, args, keywords)
        if place is None or os.getpid() != self._process or _is_no_work(func, given, place):
            return self._run(func, args, keywords)
        try:
            key = func, arguments.identity(list(given.items())), *arguments.sharing(given).items()
            if key in self._numbers:
                returned = self._run(func, args, keywords)
            else:
                returned = self._run_new(key, func, args, keywords, place)
        except CannotDescribe as reason:
            self._counts.left_out[f"{func.__name__}: {reason}"] += 1
            return self._run(func, args, keywords)
        if self._whole:
            self._whole[1].extend(self._numbers[key])
        else:
            self._counts.calls.update(self._numbers[key])
        return returned

    def _run(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        returned = func(*args, **kwargs)
        if "empty" in func.__name__:
            self._blank.update(map(storage_of, _dense(returned)))
        elif self._blank and not func.is_view:
            self._blank.difference_update(map(storage_of, _dense([returned, args[:1]])))
        return returned

    def _run_new(
        self, key: object, func: Any, args: Any, kwargs: dict[str, Any], place: Place
    ) -> Any:
        """Raises CannotDescribe, but only before the call has run."""
        parts = lowering.towards_core(func) if self._decompose else None
        if parts and (numbers := self._run_parts(parts, args, kwargs, place)) is not None:
            self._numbers[key] = numbers
            return self._run(func, args, kwargs)
        operator, given = lowering.with_numbers(func, arguments.by_name(func, args, kwargs))
        if self._contiguous:
            given = lowering.with_copies(operator, given)
        view = func(*args, **kwargs) if func.is_view else None
        numbers, news = [], []
        for index, part in enumerate(lowering.in_parts(operator, given)):
            sorts = tuple((t.dtype, t.dim()) for t in tensors_in(list(part.values())))
            line = self._lines[operator, place, sorts, index]
            number, is_new = line.step(part, self._unused, may_grow=not place.in_optimiser)
            self._unused = max(self._unused, number + 1)
            numbers.append(number)
            if is_new:
                news.append((number, part, arguments.describe(part, self._contents(part), view)))
        returned = self._run(func, args, kwargs)
        self._numbers[key] = numbers
        for number, part, described in news:
            captured = Captured(
                number=number,
                signature=str(operator._schema).removeprefix("aten::"),
                args=described,
                module=place.module,
                backward=place.backward,
                is_pointwise=torch.Tag.pointwise in operator.tags,
                is_random=_is_random(operator),
                terms=arguments.terms(part, returned),
            )
            self._write(captured)
        return returned

    def _run_parts(
        self, parts: Callable[..., Any], args: Any, kwargs: dict[str, Any], place: Place
    ) -> list[int] | None:
        """The script gets the result of the whole call, so that it runs as it always does."""
        outer, numbers = self._whole, list[int]()
        # Its parts differ in their shapes, as the calls of different lines would.
        self._whole = place._replace(line=(place.line, parts)), numbers
        try:
            with torch.random.fork_rng(devices=[]), self:
                returned = parts(*args, **kwargs)
        except Exception:  # a decomposition takes only what torch.export would give it
            return None
        finally:
            self._whole = outer
        return None if returned is NotImplemented else numbers

    def _contents(self, args: dict[str, Any]) -> Callable[[torch.Tensor, int, int], Described]:
        sizes = {size for tensor in tensors_in(list(args.values())) for size in tensor.shape}
        sizes |= {value for value in args.values() if type(value) is int}

        def of(tensor: torch.Tensor, start: int, end: int) -> Described:
            if storage_of(tensor) in self._blank:
                return {}
            if self._data_folder:
                return contents.kept(tensor, start, end, self._data_folder)
            return contents.summary(tensor, sizes)

        return of


def _dense(value: Any) -> Iterator[torch.Tensor]:
    return (t for t in tensors_in(value) if t.layout == torch.strided and not t.is_nested)


def _is_random(operator: Any) -> bool:
    return torch.Tag.nondeterministic_seeded in operator.tags or "empty" in operator.__name__


def _is_no_work(func: Any, args: dict[str, Any], place: Place) -> bool:
    """Random tensors that the script itself makes are its data, and no part of the model."""
    if func.namespace in _NO_KERNELS or func.overloadpacket.__name__ in _NO_WORK:
        return True
    return (
        place.module == SCRIPT
        and _is_random(func)
        and not any(isinstance(value, torch.Tensor) for value in args.values())
    )
