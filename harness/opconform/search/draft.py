"""A draft is one call as a spec would write it, so that it can be varied, shrunk and saved."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from opconform.core import dtypes, trees
from opconform.core.program import Body
from opconform.core.signature import Parameter, Signature
from opconform.spec.data.tensors import literal
from opconform.spec.records import Gradient

Described = dict[str, Any]  # a tensor's description, which here always has a shape and a dtype
_GENERATED = ("values", "range", "mean", "std", "period")


class Draft(NamedTuple):
    signature: Signature
    args: dict[str, Any]
    gradient: Gradient | None = None
    body: Body | None = None  # of a program
    again: tuple[int, int] | None = None  # a size, and what it becomes in a program's second call

    def tensors(self) -> Iterator[tuple[str, Described]]:
        """Yields each tensor with the name of its argument, which those of a list share."""
        for name, value in self.args.items():
            yield from ((name, item) for item in trees.leaves(value) if _is_tensor(item))

    def with_tensors(self, change: Callable[[str, Described], Described]) -> "Draft":
        def changed(name: str, value: Any) -> Any:
            return change(name, value) if _is_tensor(value) else value

        args = {name: trees.mapped(partial(changed, name), v) for name, v in self.args.items()}
        return self._replace(args=args)

    def with_tensor(self, old: Described, new: Described) -> "Draft":
        return self.with_tensors(lambda _, tensor: new if tensor is old else tensor)

    def with_argument(self, name: str, value: Any) -> "Draft":
        return self._replace(args=self.args | {name: value})

    def with_gradient_of(self, names: list[str]) -> "Draft":
        return self._replace(gradient=self.gradient and replace(self.gradient, of=names))

    def with_plain_arguments(self, change: Callable[[Parameter, Any], Any]) -> "Draft":
        """Changes each argument that is no tensor, in the call or in the steps of a program."""

        def changed(signature: Signature, args: dict[str, Any]) -> dict[str, Any]:
            parameters = signature.by_name
            return {
                name: value
                if parameters[name].type == "Tensor"
                else change(parameters[name], value)
                for name, value in args.items()
            }

        if self.body is None:
            return self._replace(args=changed(self.signature, self.args))
        steps = (each._replace(args=changed(each.signature, each.args)) for each in self.body.steps)
        return self._replace(body=self.body._replace(steps=tuple(steps)))

    @property
    def elements(self) -> int:
        return sum(math.prod(tensor["shape"]) for _, tensor in self.tensors())

    @property
    def has_own_strides(self) -> bool:
        """Tells whether it has strides of its own, which fit only the shapes that it has now."""
        return any("strides" in tensor or "storage_of" in tensor for _, tensor in self.tensors())

    def retyped(self, old: str, new: str, spared: frozenset[str] = frozenset()) -> "Draft":
        """Replaces a dtype in all tensors and dtype arguments, but for the `spared` ones."""

        def retype(name: str, tensor: Described) -> Described:
            fits = tensor["dtype"] == old and name not in spared
            return tensor | {"dtype": new} if fits else tensor

        return self.with_tensors(retype).with_plain_arguments(
            lambda each, value: new if each.type == "ScalarType" and value == old else value
        )

    def resized(self, sizes: Mapping[int, int]) -> "Draft":
        """Replaces sizes in all shapes."""
        return self.with_tensors(lambda _, t: reshaped(t, [sizes.get(n, n) for n in t["shape"]]))

    def renumbered(self, sizes_for: Callable[[str], Mapping[int, int]]) -> "Draft":
        """Replaces sizes in the integer arguments, each of which has its own replacements."""

        def renumber(parameter: Parameter, value: Any) -> Any:
            if parameter.type != "int" or "dim" in parameter.name:
                return value
            sizes = sizes_for(parameter.name)
            return trees.mapped(lambda n: sizes.get(n, n), value, int)

        return self.with_plain_arguments(renumber)

    def spliced(self, like: list[int], start: int, stop: int, sizes: list[int]) -> "Draft":
        """Replaces `like[start:stop]`, in each tensor that has those dims counted from its last."""

        def splice(_: str, tensor: Described) -> Described:
            shape = tensor["shape"]
            if tensor.get("device") and not shape:  # with dims, a device would refuse it
                return tensor
            shift = len(shape) - len(like)
            if start + shift < 0 or shape[start + shift : stop + shift] != like[start:stop]:
                return tensor
            return reshaped(tensor, [*shape[: start + shift], *sizes, *shape[stop + shift :]])

        return self.with_tensors(splice)


def _is_tensor(value: Any) -> bool:
    return isinstance(value, dict) and "same_as" not in value


def described(value: Any, built: Any, seed: int) -> Any:
    """Returns an argument as the spec gave it, with its shape, dtype and seed filled in."""
    if isinstance(value, list):
        pairs = enumerate(zip(value, built, strict=True))
        return [described(item, made, seed + 100 * index) for index, (item, made) in pairs]
    if not _is_tensor(value):
        return value
    given = {key: item for key, item in value.items() if item is not None}
    tensor = given | {"shape": list(built.shape), "dtype": built.dtype}
    if "data" in given:
        values = literal(given["data"], built.dtype)
        tensor["data"] = values.astype(dtypes.widest(built.dtype)).ravel().tolist()
    return tensor if "storage_of" in given else {"seed": seed} | tensor


def reshaped(tensor: Described, shape: list[int]) -> Described:
    """Gives a tensor another shape. Literal data is cut to fit, and `set` elements move inside."""
    count, changed = math.prod(shape), tensor | {"shape": shape}
    if "data" in tensor and count:
        changed["data"] = tensor["data"][:count]
    if tensor.get("set"):
        marks = tensor["set"].items() if count else ()
        changed["set"] = {at if -count <= at < count else at % count: mark for at, mark in marks}
    return changed


def refilled(tensor: Described, **data: Any) -> Described:
    """Returns the tensor with other data in place of its own."""
    return without(tensor, "data", "set", *_GENERATED) | data


def without(mapping: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in mapping.items() if key not in keys}
