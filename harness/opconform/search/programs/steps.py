"""Draws one step, by fitting an example from an operator's spec to a value of a program."""

import math
from typing import Any

from opconform.core import dtypes, trees
from opconform.core.program import Step, Value, takes_number
from opconform.core.signature import Parameter, Signature
from opconform.diagnose.inputs import DIM_NAMES
from opconform.search.domain import Dice
from opconform.search.draft import Described, Draft, reshaped, without
from opconform.search.programs.building import INDICES, OPERANDS
from opconform.search.programs.catalogue import Catalogue
from opconform.search.programs.outlines import Outline, Outlines
from opconform.spec.data import dtype_values

# On a square, a wrong dim gives wrong values where it would otherwise be refused.
SHAPES = (
    *[[4, 4]] * 6,
    *([3, 3, 3], [3, 3, 3], [3, 4], [2, 3, 4], [6], [4], [1, 4], [4, 1], [2, 1, 3], [6, 6]),
    *([1, 2, 4, 4], [2, 3, 3, 3], [3, 19], [33], [17, 2]),
)
OTHER_DTYPES = (  # for a change of dtype
    *("float32", "float32"),
    *("int64", "int64", "int32", "int32", "uint8", "uint8", "int8", "int8", "bool"),
    *("float64", "bfloat16", "float16"),
)
DTYPES = (*["float32"] * 10, *OTHER_DTYPES)
# Rewrites look for these numbers, and must leave their neighbours alone.
_NUMBERS = (0, 1, 1, -1, 2, 2, 3, -2, 4, 6, 100, 0.5, 0.5, 1.0, 0.0, 2.0, -0.5, 0.25, 1.5)
_SPECIAL = (math.nan, math.inf, -math.inf, 0.0)


def number(dice: Dice) -> Any:
    return dice.pick(_NUMBERS)


def new_tensor(dice: Dice, shape: list[int], dtype: str) -> Described:
    """Describes an input. Most hold small whole numbers, on which most steps are exact."""
    tensor: Described = {"shape": shape, "dtype": dtype, "seed": dice.below(1000)}
    if dtypes.is_inexact(dtype):
        return tensor | {"values": dice.pick(("small", "small", "mixed", "nonzero"))}
    is_narrow = dtypes.itemsize(dtype) == 1 and dtype != "bool"
    return tensor | {"values": "wide" if is_narrow else dice.pick(("small", "mixed", "nonzero"))}


def with_special_values(dice: Dice, tensor: Described) -> Described:
    dtype, count = tensor["dtype"], math.prod(tensor["shape"])
    limits = (dtype_values.lowest(dtype), dtype_values.highest(dtype), 0)
    marks = _SPECIAL if dtypes.is_inexact(dtype) else limits
    return tensor | {"set": {dice.below(count): dice.pick(marks) for _ in range(3)}}


def free_name(taken: dict[str, Any], is_index: bool) -> str:
    return next(name for name in (INDICES if is_index else OPERANDS) if name not in taken)


class Fitting:
    """Makes a step whose first operand is `target`. It adds the inputs that the step needs."""

    def __init__(
        self, catalogue: Catalogue, dice: Dice, tensors: dict[str, Described], values: Outlines
    ) -> None:
        self._catalogue, self._dice, self._values = catalogue, dice, values
        self.tensors = dict(tensors)

    def step(self, name: str, signature: Signature, target: Value) -> Step | None:
        self._indices = self._catalogue.indices(signature)
        self._target, self._outline = target, self._values[target]
        example = self._example(signature)
        if example is None:
            return None
        first = self._catalogue.first_operand(example, self._outline.dtype == "bool")
        self._is_placed = False
        self._like: list[int] = first["shape"] if first else list(self._outline.shape)
        self._dtype = first["dtype"] if first else ""
        self._sizes = dict(zip(self._like[::-1], self._outline.shape[::-1], strict=False))
        may_vary = self._catalogue.varies(signature, "arguments")
        args = {}
        for parameter in signature.parameters:
            if parameter.name not in example.args:
                continue
            value = example.args[parameter.name]
            if parameter.type == "Tensor":
                args[parameter.name] = self._operands(signature, parameter.name, value)
            else:
                args[parameter.name] = self._plain(parameter, value) if may_vary else value
        return Step(name, signature, args)

    def _example(self, signature: Signature) -> Draft | None:
        examples, shape = self._catalogue.examples(signature), list(self._outline.shape)
        firsts = self._catalogue.first_operands(signature, self._outline.dtype == "bool")
        shapes = [first["shape"] if first else shape for first in firsts]
        pairs = list(zip(examples, shapes, strict=True))
        if not self._catalogue.varies(signature, "sizes"):
            examples = [each for each, own in pairs if own == shape]
        elif not self._catalogue.varies(signature, "ranks") or self._dice.chance(0.7):
            examples = [each for each, own in pairs if len(own) == len(shape)] or examples
        return self._dice.pick(examples) if examples else None

    def _operands(self, signature: Signature, name: str, value: Any) -> Any:
        if name == "other" and takes_number(signature) and self._dice.chance(0.35):
            return number(self._dice)
        if isinstance(value, list) and name not in self._indices and len(value) > 3:
            value = value[:3]
        return trees.mapped(lambda tensor: self._operand(name, tensor), value, dict)

    def _operand(self, name: str, tensor: Described) -> Value:
        dice, own = self._dice, self._outline
        shape = [self._sizes.get(size, size) for size in tensor["shape"]]
        shape = list(own.shape) if tensor["shape"] == self._like else shape
        if name in self._indices:
            return self._input(self._index(tensor, shape), is_index=True)
        is_mask = tensor["dtype"] == "bool" and self._dtype != "bool"
        if not (self._is_placed or is_mask) and tensor["shape"] == self._like:
            self._is_placed = True
            return self._target
        dtype = "bool" if is_mask else dice.pick(DTYPES) if dice.chance(0.08) else own.dtype
        alike = [v for v, each in self._values.items() if each[:2] == (dtype, tuple(shape))]
        alike = [value for value in alike if value.name not in INDICES]
        if alike and dice.chance(0.65):
            return dice.pick(alike)
        made = new_tensor(dice, shape, dtype)
        if tensor.get("values") == "positive":  # such as a variance
            made["values"] = "positive"
        is_weight = name in ("weight", "bias", "mat2") or name.startswith("running")
        return self._input(made | {"constant": dice.chance(0.6 if is_weight else 0.15)})

    def _index(self, tensor: Described, shape: list[int]) -> Described:
        """Fits indices to the target, so that they are in range along any of its dims."""
        index = without(reshaped(tensor, shape), "layout", "set")
        if self._like == list(self._outline.shape) and shape == tensor["shape"]:
            return index
        last = min(self._outline.shape, default=1) - 1
        plain = {"shape": shape, "dtype": "int64", "seed": self._dice.below(1000)}
        return plain | {"range": [0, last]}

    def _input(self, tensor: Described, is_index: bool = False) -> Value:
        name = free_name(self.tensors, is_index)
        self.tensors[name] = tensor
        return Value(name)

    def _plain(self, parameter: Parameter, value: Any) -> Any:
        dice = self._dice
        if isinstance(value, list) and value and parameter.name in ("size", "shape"):
            return self._size(value)
        if parameter.type == "int" and not DIM_NAMES.fullmatch(parameter.name):
            fits = parameter.is_list or dice.chance(0.5)
            return trees.mapped(lambda n: self._sizes.get(n, n), value, int) if fits else value
        if parameter.type in ("int", "ScalarType") or dice.chance(0.5):
            return other_value(dice, parameter, value, self._outline, rank=len(self._like))
        return value

    def _size(self, sizes: list[int]) -> list[int]:
        """Fits a list of sizes, which may regroup the elements or else add dims to them."""
        shape = list(self._outline.shape)
        if -1 in sizes[: len(sizes) - len(self._like)] or math.prod(sizes) in (
            math.prod(self._like),
            *range(-math.prod(self._like), 0),
        ):
            return regrouped(self._dice, shape)
        added = sizes[: max(len(sizes) - len(self._like), 0)][:1]
        return [*added, *(size if size > 1 else self._dice.pick((1, 3)) for size in shape)]


def regrouped(dice: Dice, shape: list[int]) -> list[int]:
    """Returns a shape with as many elements."""
    if dice.chance(0.25):
        return dice.shuffled(shape)
    left, sizes = math.prod(shape), []
    for _ in range(dice.below(3)):
        sizes.append(dice.pick([n for n in range(1, min(left, 16) + 1) if left % n == 0]))
        left //= sizes[-1]
    return dice.shuffled([*sizes, -1 if dice.chance(0.3) else left])


def other_value(dice: Dice, parameter: Parameter, value: Any, operand: Outline, rank: int) -> Any:
    """Draws a plain argument anew. `rank` is that of the operand for which `value` was written."""
    own_rank = len(operand.shape)
    if value is None:
        return None
    if parameter.type == "ScalarType":
        return dice.pick(OTHER_DTYPES)
    if parameter.type == "int" and DIM_NAMES.fullmatch(parameter.name):
        dims = [dim - own_rank * dice.chance(0.3) for dim in dice.shuffled(range(own_rank))]
        if not isinstance(value, list):
            return dims[0] if dims else 0
        return dims if len(value) == rank > 1 else dims[: len(value)]
    if isinstance(value, list):
        at = dice.below(len(value))
        near = [other_value(dice, parameter, each, operand, rank) for each in value[at : at + 1]]
        return [*value[:at], *near, *value[at + 1 :]]
    if isinstance(value, bool):
        return not value
    if parameter.type == "int" and isinstance(value, int):
        return value + dice.pick((-1, 1)) if abs(value) < 2**31 else -1
    if parameter.type == "float":
        return float(dice.pick((0.5, 0.25, 2, 0.01)))
    return number(dice) if isinstance(value, int | float) else value
