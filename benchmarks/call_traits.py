"""Describes a call by the traits on which kernels branch, such as "index rank 2".

It takes the tensors of torch and those of a case alike, so that the two can be compared.
"""

import math
from typing import NamedTuple

from opconform.core.call import SameAs

# These change no result on a CPU.
IGNORED = {
    *("device", "layout", "pin_memory", "generator", "non_blocking", "implicit"),
    *("cudnn_enabled", "api_name", "sparse", "unsafe"),
}


class Trait(NamedTuple):
    argument: str
    word: str
    sort: str  # shape, number or option

    def __str__(self):
        return f"{self.argument} {self.word}"


def is_tensor(value):
    return hasattr(value, "shape")


def of_number(value):
    if isinstance(value, complex):
        return "complex"
    if value in (0, 1) or not math.isfinite(value):
        return f"{value + 0:g}"
    return "negative" if value < 0 else "below 1" if value < 1 else "above 1"


def of_dim(dim, rank):
    place = dim % max(rank, 1)
    return "last" if place >= rank - 1 else "inner" if place else "first"


def of_tensor(x, first):
    """Yields words for its shape, and for how that relates to the shape of the first tensor."""
    shape = tuple(x.shape)
    yield f"rank {len(shape)}"
    if 0 in shape:
        yield "empty"
        return
    if shape and math.prod(shape) == 1:
        yield "one element"
    elif len(shape) > 1:
        yield from (f"{end} dim 1" for end, dim in (("first", 0), ("last", -1)) if shape[dim] == 1)
    if len(shape) != len(first.shape):
        yield "lower rank" if len(shape) < len(first.shape) else "higher rank"
    elif x is not first:
        yield "same shape" if shape == tuple(first.shape) else "same rank"


def of_numbers(name, items, rank):
    if name.startswith("dim"):
        places = [dim % max(rank, 1) for dim in items]
        yield from (f"has the {of_dim(dim, rank)}" for dim in items)
        yield from ["unsorted"] * (places != sorted(places))
    else:
        yield from (f"has {of_number(item)}" for item in items)
        yield from ["unequal"] * (len(set(items)) > 1)


def of_argument(name, value, first):
    """Returns the sort of its traits, and their words."""
    rank = 0 if first is None else len(first.shape)
    if is_tensor(value):
        return "shape", of_tensor(value, first)
    if type(value) in (list, tuple):
        count = f"{min(len(value), 4)} items"
        if any(map(is_tensor, value)):
            return "shape", [count, *of_tensor(next(filter(is_tensor, value)), first)]
        numbers = [item for item in value if type(item) in (int, float)]
        return "option", [count, *of_numbers(name, numbers, rank)]
    if type(value) is int and name.startswith(("dim", "axis")):
        return "option", [of_dim(value, rank), *["negative"] * (value < 0)]
    if type(value) in (int, float, complex):
        return "number", [of_number(value)]
    return "option", [str(value).removeprefix("torch.")]


def traits(signature, args):
    """Returns the dtype of the call's first tensor, and the traits of its arguments."""
    given = signature.defaults | args
    given = {k: given[v.name] if type(v) is SameAs else v for k, v in given.items()}
    given = {name: given[name] for name in signature.by_name if name not in IGNORED}
    leaves = (x for v in given.values() for x in (v if type(v) in (list, tuple) else [v]))
    first = next(filter(is_tensor, leaves), None)
    found = set()
    for name, value in given.items():
        sort, words = of_argument(name, value, first)
        found.update(Trait(name, word, sort) for word in words)
    return None if first is None else str(first.dtype).removeprefix("torch."), frozenset(found)
