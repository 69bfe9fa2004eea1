"""Yields simpler versions of a draft, with the greatest simplification first."""

import contextlib
import math
from collections.abc import Iterator
from typing import Any, Protocol

from msgspec.structs import replace

from opconform.core import dtypes
from opconform.search.domain import UNFIT, Domain
from opconform.search.draft import Described, Draft, refilled, reshaped, without
from opconform.spec.arguments import build_argument
from opconform.spec.records import Search

_USUAL_SIZE = 16  # elements beyond it, or all below its inverse, are not ordinary
_LITERAL = 16  # up to this many elements are written out


class Variable(Protocol):
    """Says what may vary in a call."""

    @property
    def rules(self) -> Search: ...

    @property
    def indices(self) -> frozenset[str]: ...


def simpler(draft: Draft, domain: Variable, with_elements: bool = True) -> Iterator[Draft]:
    """Yields drafts, of which some are no calls. They change only what the spec lets vary."""
    vary = domain.rules.vary
    if "layouts" in vary:
        yield from _layouts(draft)
    if "values" in vary:
        yield from _values(draft, domain)
    if "dtypes" in vary:
        yield from _dtypes(draft, domain)
    if "arguments" in vary:
        yield from _options(draft)
    if "ranks" in vary and not draft.has_own_strides:
        yield from _ranks(draft)
    if "sizes" in vary and not draft.has_own_strides:
        yield from _sizes(draft)
    if "arguments" in vary:
        yield from _numbers(draft)
    if draft.gradient and draft.gradient.cotangent != "contiguous":
        yield draft._replace(gradient=replace(draft.gradient, cotangent="contiguous"))
    if draft.gradient and len(draft.gradient.of) > 1:
        for name in draft.gradient.of:
            yield draft.with_gradient_of([name])
    if with_elements and not draft.has_own_strides:
        yield from _data(draft, domain)


def plainest(draft: Draft, domain: Domain) -> Iterator[Draft]:
    """Yields the call with contiguous tensors: first with ordinary values, then with its own."""
    if draft.has_own_strides:
        return
    contiguous = draft.with_tensors(lambda _, tensor: without(tensor, "layout", "offset"))
    if "values" in domain.rules.vary:
        yield contiguous.with_tensors(
            lambda name, tensor: tensor if name in domain.indices else _ordinary(tensor)
        )
    yield contiguous


def at_rank(draft: Draft, domain: Domain, rank: int) -> Draft:
    """Returns the call with its first dims merged, or with dims of size 1 before them."""
    shape = max(_shapes(draft), key=len, default=[])
    if draft.has_own_strides or "ranks" not in domain.rules.vary or len(shape) == rank:
        return draft
    if len(shape) < rank:
        return draft.spliced(shape, 0, 0, [1] * (rank - len(shape)))
    merged = len(shape) - rank + 1
    return draft.spliced(shape, 0, merged, [math.prod(shape[:merged])] if rank else [])


def small(draft: Draft, domain: Domain, size: int) -> Draft:
    """Returns the plainest such call, with no dim longer than `size` and none empty."""
    draft = next(plainest(draft, domain), draft)
    if draft.has_own_strides or "sizes" not in domain.rules.vary:
        return draft
    return draft.with_tensors(lambda _, t: reshaped(t, [min(n or size, size) for n in t["shape"]]))


def _ordinary(tensor: Described) -> Described:
    if "data" in tensor or tensor.get("values") in ("special", "wide") or _is_scaled(tensor):
        return refilled(tensor, values="nonzero")
    return without(tensor, "set", "period")


def _is_scaled(tensor: Described) -> bool:
    return (
        "range" in tensor and not 1 / _USUAL_SIZE <= max(map(abs, tensor["range"])) <= _USUAL_SIZE
    )


def _layouts(draft: Draft) -> Iterator[Draft]:
    for _, tensor in draft.tensors():
        if tensor.get("layout", "contiguous") != "contiguous" or "strides" in tensor:
            yield draft.with_tensor(tensor, without(tensor, "layout", "strides", "offset"))
        if "storage_of" in tensor:
            own = without(tensor, "storage_of", "layout", "strides", "offset")
            yield draft.with_tensor(tensor, own | {"seed": 0})


def _values(draft: Draft, domain: Variable) -> Iterator[Draft]:
    for name, tensor in draft.tensors():
        if name not in domain.indices and ("period" in tensor or _is_scaled(tensor)):
            yield draft.with_tensor(tensor, _ordinary(tensor))
        marks = tensor.get("set") or {}
        for dropped in marks:
            kept = {at: mark for at, mark in marks.items() if at != dropped}
            yield draft.with_tensor(tensor, tensor | {"set": kept})


def _dtypes(draft: Draft, domain: Variable) -> Iterator[Draft]:
    operands = [tensor["dtype"] for name, tensor in draft.tensors() if name not in domain.indices]
    for old in dict.fromkeys([*operands, draft.args.get("dtype") or "float32"]):
        for new in ("float32",) if dtypes.is_inexact(old) else ("float32", "int64"):
            if new != old:
                yield draft.retyped(old, new, spared=domain.indices)


def _options(draft: Draft) -> Iterator[Draft]:
    for name, value in draft.args.items():
        parameter = draft.signature.by_name[name]
        if not parameter.required:
            yield draft._replace(args=without(draft.args, name))
        elif parameter.optional and value is not None:
            yield draft.with_argument(name, None)
        elif parameter.type == "Tensor" and isinstance(value, list) and len(value) > 1:
            yield from (draft.with_argument(name, part) for part in (value[:-1], value[1:]))


def _ranks(draft: Draft) -> Iterator[Draft]:
    """Drops one dim at a time, and lets the `dim` argument follow."""
    for shape in _shapes(draft):
        for dim in range(len(shape)) if len(shape) > 1 else ():
            shorter = draft.spliced(shape, dim, dim + 1, [])
            if type(axis := draft.args.get("dim")) is int and axis % len(shape) > dim:
                yield shorter.with_argument("dim", axis % len(shape) - 1)
            yield shorter


def _sizes(draft: Draft) -> Iterator[Draft]:
    for shape in _shapes(draft):
        for dim in sorted(range(len(shape)), key=lambda dim: -shape[dim]):
            for size in _below(shape[dim]):
                yield draft.spliced(shape, dim, dim + 1, [size])
                yield _resized(draft, {shape[dim]: size})
    for _, tensor in draft.tensors():
        if tensor.get("set") and len(tensor["set"]) == 1 and math.prod(tensor["shape"]) > 1:
            (mark,) = tensor["set"].values()
            yield draft.with_tensor(tensor, refilled(tensor, data=[mark]))
        if 0 in tensor["shape"]:
            yield draft.with_tensor(tensor, reshaped(tensor, [n or 1 for n in tensor["shape"]]))


def _resized(draft: Draft, sizes: dict[int, int]) -> Draft:
    return draft.resized(sizes).renumbered(lambda _: sizes)


def _shapes(draft: Draft) -> list[list[int]]:
    """Returns the first few distinct shapes, since a long list of tensors would take too long."""
    distinct = dict.fromkeys(tuple(tensor["shape"]) for _, tensor in draft.tensors())
    return [list(shape) for shape in distinct][:3]


def _below(size: int) -> list[int]:
    """Returns smaller sizes to try. Bugs tend to begin at a power of two, or just after one."""
    power = 1 << max((size - 1).bit_length() - 1, 0)
    sizes = (1, 2, 3, size // 8, power // 2, power // 2 + 1, power, power + 1, size * 3 // 4)
    return sorted({each for each in (*sizes, size - 1 if size < 10 else 1) if 0 < each < size})


def _numbers(draft: Draft) -> Iterator[Draft]:
    for name, value in draft.args.items():
        kind = draft.signature.by_name[name].type
        if kind in ("int", "float", "Scalar") and not isinstance(value, bool | None):
            yield from (draft.with_argument(name, each) for each in _plainer(value))


def _plainer(value: Any) -> Iterator[Any]:
    if isinstance(value, list):
        for index, item in enumerate(value[:6]):
            yield from ([*value[:index], each, *value[index + 1 :]] for each in _plainer(item))
    elif type(value) is int:
        yield from [0] if value < 0 else _below(value)
    elif isinstance(value, float | complex) and value not in (0, 1, 2):
        yield from (1.0, 2.0)


def _data(draft: Draft, domain: Variable) -> Iterator[Draft]:
    """Small tensors are written out, and then get plain elements one by one."""
    for name, tensor in draft.tensors():
        if "expanded" in tensor.get("layout", "") or not 0 < math.prod(tensor["shape"]) <= _LITERAL:
            continue
        if "data" not in tensor or tensor.get("set"):
            with contextlib.suppress(*UNFIT):
                yield draft.with_tensor(tensor, refilled(tensor, data=_elements(tensor)))
        elif "values" in domain.rules.vary and name not in domain.indices:
            for data in _plainer_data(tensor["data"], tensor["dtype"]):
                yield draft.with_tensor(tensor, tensor | {"data": data})


def _elements(tensor: Described) -> list[Any]:
    """Returns the elements, each with the fewest digits that its dtype reads back the same."""
    values = build_argument(tensor, "").values().ravel().tolist()
    if tensor["dtype"] not in ("float16", "float32", "complex64"):
        return list(values)
    held = dtypes.numpy_dtype(tensor["dtype"]).type
    return [type(value)(str(held(value))) for value in values]


def _plainer_data(data: list[Any], dtype: str) -> Iterator[list[Any]]:
    plain = range(1, len(data) + 1)
    if dtype == "bool" or all(value in plain for value in data):
        return
    yield list(plain)
    for index, value in enumerate(data):
        if value not in plain:
            yield [*data[:index], index + 1, *data[index + 1 :]]
            if isinstance(value, float) and math.isfinite(value) and value != round(value):
                yield [*data[:index], float(round(value)), *data[index + 1 :]]
