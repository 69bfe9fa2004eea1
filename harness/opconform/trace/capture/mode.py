"""Sees each call through a dispatch mode, and writes down those that are new."""

import contextlib
import os
import pickle
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

import torch

from opconform.trace.capture import arguments, contents, extremes, lowering, portable, rounding
from opconform.trace.capture.arguments import Described, storage_of, tensors_in
from opconform.trace.capture.captured import USUAL, Captured
from opconform.trace.capture.extremes import BestScores, Scores
from opconform.trace.capture.levels import Watcher
from opconform.trace.capture.lowering import signature_of
from opconform.trace.capture.places import SCRIPT, Place, Places
from opconform.trace.capture.randomness import is_random
from opconform.trace.capture.steps import Line, Step

_OTHER_THREADS = "other_threads() -> ()"  # stands for the operators that they call
_COUNT_MASKS = ("index", "_index_put", "masked_scatter", "_assert")


@contextlib.contextmanager
def watching(capture: str, data_folder: str | None, **options: bool) -> Iterator[None]:
    with Path(capture).open("wb") as file:
        mode = Capturing(file, Path(data_folder) if data_folder else None, **options)
        try:
            with mode.watching():
                yield
        finally:
            mode.write_counts()


class Capturing(Watcher):
    supports_higher_order_operators = False

    def __init__(
        self,
        file: BinaryIO,
        data_folder: Path | None,
        *,
        decompose: bool,
        contiguous: bool,
        export_level: bool = False,
    ) -> None:
        super().__init__(export_level)
        self._file, self._data_folder = file, data_folder
        self._decompose, self._contiguous = decompose, contiguous
        self._process = os.getpid()
        self._places = Places(after_a_pass=self.write_counts, on_unseen=self._note_unseen)
        self._counts = Counter[int]()
        self._numbers: dict[object, list[int]] = {}  # for each call that was seen
        self._lines: dict[object, Line] = defaultdict(Line)
        # Among the repeats of a call, and among the calls that a number stands for.
        self._best_scores: dict[object, BestScores] = defaultdict(BestScores)
        self._unused = 0
        self._blank: set[int] = set()  # storages that nothing has written yet
        # While a call is being decomposed: where it comes from, and the numbers of its parts.
        self._whole: tuple[Place, list[int]] | None = None

    def write_counts(self) -> None:
        """Writes only the counts since the last time, since a script may make many passes."""
        self._write(self._counts)
        self._counts = Counter()

    def _write(self, record: Captured | Counter[int]) -> None:
        if os.getpid() == self._process:  # not a DataLoader's worker
            self._file.write(pickle.dumps(record, protocol=4))
            self._file.flush()

    def watch(self, func: Any, args: Any, keywords: dict[str, Any]) -> Any:
        place = self._whole[0] if self._whole else self._places.of(sys._getframe(1).f_back)
        given = arguments.by_name(func, args, keywords)
        if place is None or os.getpid() != self._process or _is_no_work(func, given, place):
            return self._run(func, args, keywords)
        new_calls: list[tuple[Captured, dict[str, Any]]] = []
        try:
            key = func, arguments.identity(list(given.items())), *arguments.sharing(given).items()
            scores = self._scores(func, given)
            if key not in self._numbers or self._best_scores[key].beaten_by(scores):
                self._numbers[key], new_calls = self._capture(key, func, args, keywords, place)
                self._best_scores[key].enter(scores)
            numbers = self._numbers[key]
        except Exception as error:  # the script must run as it always does
            returned = self._run(func, args, keywords)
            numbers = self._leave_out(signature_of(func), arguments.reason_of(error), place)
        else:
            returned = self._run(func, args, keywords)
        for captured, part in new_calls:
            if not all(map(arguments.is_dense, tensors_in(returned))):
                captured.args, captured.left_out = {}, "a sparse or nested result"
            captured.terms = arguments.terms(part, returned)
            self._write(captured)
        if self._whole:
            self._whole[1].extend(numbers)
        else:
            self._counts.update(numbers)
        return returned

    def _run(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        returned = self.run(func, args, kwargs)
        if "empty" in func.__name__:
            self._blank.update(map(storage_of, _dense(returned)))
        elif self._blank and (not func.is_view or func is torch.ops.aten.lift_fresh.default):
            self._blank.difference_update(map(storage_of, _dense([returned, args[:1]])))
        return returned

    def _scores(self, func: Any, args: dict[str, Any]) -> Scores:
        if func.is_view:
            return {}
        return extremes.scores(
            {
                name: [t for t in tensors_in(value) if storage_of(t) not in self._blank]
                for name, value in args.items()
            }
        )

    def _note_unseen(self, module: str) -> None:
        reason = "a module ran in another thread, whose calls are not seen"
        self._counts.update(self._leave_out(_OTHER_THREADS, reason, Place(module, None)))

    def _leave_out(self, signature: str, reason: str, place: Place) -> list[int]:
        if (signature, reason) not in self._numbers:
            self._numbers[signature, reason] = [self._unused]
            self._write(
                Captured(
                    number=self._unused,
                    signature=signature,
                    module=place.module,
                    backward=place.backward,
                    left_out=reason,
                )
            )
            self._unused += 1
        return self._numbers[signature, reason]

    def _capture(
        self, key: object, func: Any, args: Any, kwargs: dict[str, Any], place: Place
    ) -> tuple[list[int], list[tuple[Captured, dict[str, Any]]]]:
        """Returns the numbers that stand for a call which has yet to run, and what to keep."""
        parts = lowering.towards_core(func) if self._decompose else None
        if parts and (numbers := self._run_parts(parts, args, kwargs, place)) is not None:
            return numbers, []
        form = portable.form_of(func, arguments.by_name(func, args, kwargs))
        operator, given = lowering.with_numbers(form.operator, form.args)
        known, numbers, new_calls = self._numbers.get(key), [], []
        for index, part in enumerate(lowering.in_parts(operator, given)):
            written = part if self._data_folder else rounding.without_data(operator, part)
            if self._contiguous:
                written = lowering.with_copies(operator, written)
            if known:
                step = Step(known[index], is_new=False)
            else:
                sorts = tuple((t.dtype, t.dim()) for t in tensors_in(list(part.values())))
                line = self._lines[func, operator, place, sorts, index]
                step = line.step(written, self._unused, may_grow=not place.in_optimiser)
                self._unused = max(self._unused, step.number + 1)
            numbers.append(step.number)
            scores, best = self._scores(operator, part), self._best_scores[step.number]
            if step.is_new or best.beaten_by(scores):
                captured = Captured(
                    number=step.number,
                    signature=signature_of(operator),
                    module=place.module,
                    backward=place.backward,
                    args=self._describe(operator, written),
                    roles=(*([USUAL] if step.is_new else []), *best.enter(scores, step.is_new)),
                    gradient_of=form.gradient_of,
                    is_pointwise=torch.Tag.pointwise in operator.tags,
                    is_random=is_random(operator, part) and not portable.has_form(func),
                )
                new_calls.append((captured, part))
        return numbers, new_calls

    def _run_parts(
        self, parts: Callable[..., Any], args: Any, kwargs: dict[str, Any], place: Place
    ) -> list[int] | None:
        """Captures a call's decomposition. The script still gets the whole call's result."""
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

    def _describe(self, operator: Any, args: dict[str, Any]) -> dict[str, Any]:
        sizes = rounding.sizes_in(args) | {value for value in args.values() if type(value) is int}
        masks_count = operator.__name__.startswith(_COUNT_MASKS)

        def of(tensor: torch.Tensor, start: int, end: int) -> Described:
            if storage_of(tensor) in self._blank:
                return {}
            if self._data_folder:
                return contents.kept(tensor, start, end, self._data_folder)
            return contents.summary(tensor, sizes, masks_count)

        reached = None
        if operator.__name__.startswith("as_strided") and "stride" in args:
            reached = args["self"].as_strided(
                args["size"], args["stride"], args.get("storage_offset")
            )
        shared = arguments.sharing(args, at_any_distance=self._data_folder is not None)
        return arguments.describe(args, shared, of, reached)


def _dense(value: Any) -> Iterator[torch.Tensor]:
    return filter(arguments.is_dense, tensors_in(value))


def _is_no_work(func: Any, args: dict[str, Any], place: Place) -> bool:
    """Says whether a call is no part of the model, as the script's own random data is not."""
    return lowering.is_no_kernel(func) or (
        place.module == SCRIPT
        and is_random(func, args)
        and not any(isinstance(value, torch.Tensor) for value in args.values())
    )
