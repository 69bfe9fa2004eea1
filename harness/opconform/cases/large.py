"""The memory that a large case will take, worked out without making its data."""

import math
from typing import Any, NamedTuple

from opconform.cases.plan import Plan, Point
from opconform.core.dtypes import itemsize
from opconform.core.outcome import TensorValue
from opconform.core.signature import Signature
from opconform.files.yaml import convert
from opconform.spec.data.dtype_values import NoCase
from opconform.spec.data.tensors import place, storage_length
from opconform.spec.records import Tensor

_INPUT_COPIES = 3  # in the harness, in shared memory and in a worker
_RESULT_COPIES = 4  # in a worker; in shared memory for each backend, and again if they differ
_BESIDES = 2 * 2**30  # the frameworks, and laws, which take smaller tensors in double precision


class Footprint(NamedTuple):
    bytes: int
    signature: Signature
    dtype: str


def footprint(plan: Plan, point: Point) -> Footprint | None:
    """None where there is no such case. A result is like the largest input, or as `expect` says."""
    stored, tensors = [], []

    def make(name: str, value: Any, earlier: dict[str, Any]) -> Any:
        if isinstance(value, list):
            return [make(name, item, earlier) for item in value]
        if not isinstance(value, dict) or "same_as" in value:
            return value
        placed = place(convert(value, Tensor))
        if "storage_of" not in value:
            stored.append(storage_length(placed) * itemsize(placed.dtype))
        tensors.append(placed)
        return TensorValue.outline_of(placed)

    try:
        variables, _, expect = plan.fill(point, make)
    except NoCase:
        return None
    largest = max(tensors, key=lambda tensor: math.prod(tensor.shape), default=None)
    dtype = largest.dtype if largest else variables.get("dtype", "float32")
    shapes = (expect or {}).get("shape", largest.shape if largest else ())
    dtypes = (expect or {}).get("dtype", dtype)
    if not (shapes and isinstance(shapes[0], list)):
        shapes = [shapes]
    width = itemsize(dtypes) if isinstance(dtypes, str) else max(map(itemsize, dtypes))
    results = width * sum(map(math.prod, shapes))
    needed = _INPUT_COPIES * sum(stored) + _RESULT_COPIES * results + _BESIDES
    return Footprint(needed, plan.signatures[0], dtype)
