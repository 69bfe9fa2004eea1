"""The data files that a scenario's cases read."""

import contextlib
from typing import Any

from opconform.cases.plan import Plan, Point
from opconform.spec.arguments import build_argument, descriptions_in
from opconform.spec.data.dtype_values import NoCase
from opconform.spec.data.tensors import USUAL_LIMIT


def stored_data(plan: Plan, point: Point) -> dict[str, bytes]:
    """Returns the elements in each file that a case reads, by the file's name. Raises Problem."""
    found: dict[str, bytes] = {}

    def make(name: str, value: Any, earlier: dict[str, Any]) -> Any:
        seed = f"{plan.id_of(point)}:{name}"
        for tensor in descriptions_in(value):
            if tensor.get("file"):
                built = build_argument(tensor, seed, earlier, USUAL_LIMIT, plan.spec.folder)
                found[tensor["file"]] = built.storage
        return build_argument(value, seed, earlier, USUAL_LIMIT, plan.spec.folder)

    if plan.spec.folder:
        with contextlib.suppress(NoCase):
            plan.fill(point, make)
    return found
