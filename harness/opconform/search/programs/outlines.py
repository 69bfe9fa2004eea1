"""Works out the dtype, the shape and the memory of each value of a program.

The harness has no framework, so it asks the reference about each step, and remembers the answer.
"""

import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from opconform.core import dtypes, trees
from opconform.core.call import Call, Shape, TensorInput, contiguous_strides
from opconform.core.outcome import Outcome, Status, TensorValue
from opconform.core.program import Body, Step, Value
from opconform.core.signature import Signature
from opconform.files.yaml import convert
from opconform.search.domain import UNFIT
from opconform.search.draft import Described, Draft
from opconform.search.programs.building import signature_for
from opconform.search.programs.catalogue import REAL, may_be_drawn
from opconform.spec.data.tensors import outline, storage_length
from opconform.spec.records import Tensor

Ask = Callable[[Sequence[Call]], list[Outcome]]  # runs calls on the reference
_MOST_ELEMENTS, _MOST_RESULTS, _MOST_DIMS = 5000, 8, 6  # of one step
_REMEMBERED = 200_000


class Outline(NamedTuple):
    dtype: str
    shape: Shape
    strides: Shape
    offset: int = 0
    base: str = ""  # the input or the step that has made its memory
    is_writable: bool = True

    @property
    def places(self) -> list[int]:
        """Returns where each element lies in the memory of the base."""
        places = [self.offset]
        for size, stride in zip(self.shape, self.strides, strict=True):
            places = [place + index * stride for place in places for index in range(size)]
        return places


Outlines = dict[Value, Outline]


class _Result(NamedTuple):
    outline: Outline
    view_of: int | None  # which of the step's operands


class Outliner:
    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self._known: dict[object, list[_Result] | None] = {}

    def of(self, draft: Draft) -> Outlines | None:
        """Returns None if a step is refused, is too large, or writes in a way that is undefined."""
        assert draft.body
        try:
            found = {Value(name): _of_input(name, draft.args) for name in draft.args}
        except UNFIT:
            return None
        for step in draft.body.steps:
            if not self._add(step, found):
                return None
        return found if all(value in found for value in draft.body.results) else None

    def _add(self, step: Step, found: Outlines) -> bool:
        reads = step.reads
        if not all(value in found for value in reads):
            return False
        operands = [found[value] for value in reads]
        key = _key(step, found)
        if key not in self._known:
            if len(self._known) == _REMEMBERED:
                self._known.clear()
            self._known[key] = self._results(step, operands)
        results = self._known[key]
        if results is None or (step.signature.in_place and not _may_write(operands)):
            return False
        for index, (made, view_of) in enumerate(results):
            if view_of is None:
                made = made._replace(base=f"{step.name}[{index}]")
            else:
                owner = operands[view_of]
                is_writable = made.is_writable and owner.is_writable
                made = Outline(*made[:3], owner.offset + made.offset, owner.base, is_writable)
            found[Value(step.name, index if step.signature.returns_many else None)] = made
        return True

    def _results(self, step: Step, operands: list[Outline]) -> list[_Result] | None:
        """Tries a step on ones, or else zeros. None if it is random, or its shapes need data."""
        if not may_be_drawn(step.signature) or _has_vast_number(step):
            return None
        may_be_random = any(each.type == "float" for each in step.signature.parameters)
        probes = [_probe(step, operands, 1)] * (2 if may_be_random else 1)
        if _may_depend_on_data(step.signature, operands):
            probes.append(_probe(step, operands, 0))
        outcomes = self._ask(probes)
        if may_be_random and outcomes[0] != outcomes[1]:
            return None
        returned = [each for each in outcomes if each.status is Status.RETURNED]
        if not returned or not 0 < len(returned[0].results) <= _MOST_RESULTS:
            return None
        tensors = [each for each in returned[0].results if isinstance(each, TensorValue)]
        shapes = [[getattr(x, "shape", None) for x in each.results] for each in returned]
        if len(tensors) < len(returned[0].results) or shapes[0] != shapes[-1]:
            return None
        if not all(map(_is_modest, tensors)):
            return None
        results = [_result(each) for each in tensors]
        if step.signature.in_place:
            keeps_layout = results[0].outline[:3] == operands[0][:3]
            return results if keeps_layout else None
        is_pure = not any(each.changed for each in returned)
        return results if is_pure else None


def _key(step: Step, found: Outlines) -> tuple[object, ...]:
    """Returns all that a step's outlines depend on. Of an operand's value, that is its sign."""
    parts: list[object] = [step.signature.text]
    for name, value in step.args.items():
        if type(value) is Value:
            parts.append((name, found[value][:3]))
        elif type(value) is list:
            parts.append((name, *[found[x][:3] if type(x) is Value else x for x in value]))
        elif name == "other" and value is not None:
            parts.append((type(value), value > 0, value < 0))
        else:
            parts.append((name, type(value), value))
    return tuple(parts)


def _has_vast_number(step: Step) -> bool:
    """Tells whether sizes among the arguments may ask for a tensor that fills the memory."""
    sizes = (
        math.prod(abs(each or 1) for each in trees.leaves(value, int))
        for name, value in step.args.items()
        if step.signature.by_name[name].type in ("int", "Scalar") and name not in ("start", "end")
    )
    return max(sizes, default=0) > 2**17


def _may_depend_on_data(signature: Signature, operands: list[Outline]) -> bool:
    is_indexed = not all(dtypes.is_inexact(each.dtype) for each in operands)
    return is_indexed or len(signature.parameters) == 1 or "unique" in signature.op


def _is_modest(tensor: TensorValue) -> bool:
    is_small = 0 < math.prod(tensor.shape) <= _MOST_ELEMENTS and len(tensor.shape) <= _MOST_DIMS
    return is_small and tensor.dtype in REAL and tensor.strides is not None


def _result(tensor: TensorValue) -> _Result:
    made = Outline(tensor.dtype, tensor.shape, tensor.strides or (), tensor.offset or 0)
    is_view = (tensor.alias or "").startswith("operand")
    view_of = int((tensor.alias or "").removeprefix("operand")) if is_view else None
    return _Result(made._replace(is_writable=_has_distinct_places(made)), view_of)


def _has_distinct_places(made: Outline) -> bool:
    return made.strides == contiguous_strides(made.shape) or len(set(made.places)) == math.prod(
        made.shape
    )


def _probe(step: Step, operands: list[Outline], fill: int) -> Call:
    """Returns a program of this one step, whose tensors hold `fill` throughout."""
    args, names = {}, iter(range(len(operands)))
    for place, each in enumerate(operands):
        length = storage_length(TensorValue(each.dtype, each.shape, None, each.strides))
        args[f"operand{place}"] = TensorInput(*each[:3], 0, _element(fill, each.dtype) * length)
    alone = step._replace(args=step.filled(lambda _: Value(f"operand{next(names)}")))
    return Call(signature_for(tuple(args)), args, body=Body((alone,), (Value(step.name),)))


@cache
def _element(number: int, dtype: str) -> bytes:
    return np.array(number).astype(dtypes.numpy_dtype(dtype)).tobytes()


def _may_write(operands: list[Outline]) -> bool:
    """Tells whether the first operand's elements each lie apart from all that the step reads."""
    target, *others = operands
    near = [each for each in others if each.base == target.base]
    written = set(target.places) if near else set()
    return target.is_writable and all(written.isdisjoint(each.places) for each in near)


def _of_input(name: str, args: dict[str, Any]) -> Outline:
    tensor: Described = args[name]
    if "same_as" in tensor:
        return _of_input(tensor["same_as"], args)
    placement = tensor.get("layout", "contiguous"), tensor.get("offset", 0)
    strides = tensor.get("strides") and tuple(tensor["strides"])
    made = _laid_out(tensor["dtype"], tuple(tensor["shape"]), strides, *placement)
    is_writable = made.is_writable and not tensor.get("constant")
    return made._replace(base=tensor.get("storage_of", name), is_writable=is_writable)


@lru_cache(4096)
def _laid_out(dtype: str, shape: Shape, strides: Shape | None, layout: str, offset: int) -> Outline:
    keys = {"dtype": dtype, "shape": shape, "strides": strides, "layout": layout, "offset": offset}
    placed = outline(convert(keys, Tensor))
    if math.prod(shape) > _MOST_ELEMENTS:
        raise ValueError("too large")
    made = Outline(dtype, shape, placed.strides or (), placed.offset or 0)
    return made._replace(is_writable=_has_distinct_places(made))
