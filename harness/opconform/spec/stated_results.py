"""Reads what a scenario's `expect` states about each result."""

from typing import Any, NamedTuple

from opconform.core.call import Call, Shape
from opconform.errors import suggest
from opconform.spec.data.tensors import check_dtype, literal

MAX_RESULTS = 10_000


class StatedResult(NamedTuple):
    """Holds what a spec states about one result. None leaves a field to the reference."""

    data: Any = None
    dtype: str | None = None
    shape: Shape | None = None
    strides: Shape | None = None
    offset: int | None = None
    device: str | None = None
    alias: str | None = None
    repeats: bool = False  # stands for every result, however many there are


def stated_results(expect: dict[str, Any], call: Call) -> tuple[StatedResult, ...]:
    """Returns one record for each result. Raises ValueError for a mistake in `expect`."""
    count: Any = expect.get("count")
    if not call.signature.returns_many:
        return (_stated(expect, call),)
    for key in expect.keys() & {"data", "shape", "strides", "offset"}:
        if not isinstance(expect[key], list):
            raise ValueError(f'{call.signature.name} has several results: give "{key}" for each')
    lists = {key: value for key, value in expect.items() if isinstance(value, list)}
    counts = {len(value) for value in lists.values()} | ({count} - {None})
    if not counts:
        return (_stated(expect, call)._replace(repeats=True),)
    if len(counts) > 1:
        raise ValueError("its keys disagree on the number of results")
    if not all(n in range(MAX_RESULTS + 1) for n in counts):
        raise ValueError(f"the number of results is a whole number, at most {MAX_RESULTS:,}")
    return tuple(
        _stated(expect | {key: value[index] for key, value in lists.items()}, call)
        for index in range(counts.pop())
    )


def _stated(expect: dict[str, Any], call: Call) -> StatedResult:
    data, dtype, alias = expect.get("data"), expect.get("dtype"), expect.get("view_of")
    shape = _sizes(expect, "shape")
    if data is not None:
        values = literal(data, check_dtype(dtype) if dtype else "complex128")
        shape = values.shape if shape is None else shape
    inputs = ["nothing", *(name for name, _ in call.tensors())]
    if alias is not None and alias not in inputs:
        raise ValueError(f'view_of: "{alias}" is not a tensor argument{suggest(alias, inputs)}')
    if not isinstance(expect.get("offset"), int | None):
        raise ValueError("offset is a whole number")
    return StatedResult(
        data=data,
        dtype=dtype and check_dtype(dtype),
        shape=shape,
        strides=_sizes(expect, "strides"),
        offset=expect.get("offset"),
        device=expect.get("device"),
        alias="" if alias == "nothing" else alias,
    )


def _sizes(expect: dict[str, Any], key: str) -> Shape | None:
    sizes = expect.get(key)
    if sizes is None:
        return None
    if not isinstance(sizes, list) or not all(type(size) is int and size >= 0 for size in sizes):
        raise ValueError(f"{key} is a list of whole numbers, not {sizes!r}")
    return tuple(sizes)
