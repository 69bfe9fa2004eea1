"""A traced scenario, at a size from which a search can start."""

import math
from typing import Any

from msgspec.structs import replace

from opconform.cases.plan import Plan
from opconform.spec.arguments import descriptions_in

_MOST_ELEMENTS = 30_000
_SMALL = 16  # no size is reduced below it
_BY_POSITION = ("strides", "offset", "storage", "storage_of", "file", "trues", "every", "set")


def reduced(plan: Plan) -> Plan:
    """Its longest size is halved, in all shapes and whole arguments, until the call is small."""
    args = {name: _unplaced(value) for name, value in plan.scenario.args.items()}
    while shapes := [t["shape"] for t in descriptions_in(list(args.values())) if "shape" in t]:
        sizes = {size for shape in shapes for size in shape if isinstance(size, int)}
        longest = max(sizes, default=0)
        if longest <= _SMALL or not sizes >= {n for shape in shapes for n in shape}:
            break
        if sum(map(math.prod, shapes)) <= _MOST_ELEMENTS:
            break
        args = {name: _resized(value, longest, longest // 2) for name, value in args.items()}
    return Plan(plan.spec, plan.name, replace(plan.scenario, args=args))


def _unplaced(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_unplaced, value))
    if not isinstance(value, dict):
        return value
    return {key: item for key, item in value.items() if key not in _BY_POSITION}


def _resized(value: Any, old: int, new: int) -> Any:
    if isinstance(value, list):
        return [_resized(item, old, new) for item in value]
    if not isinstance(value, dict) or "shape" not in value:
        return new if type(value) is int and value == old else value
    changed = value | {"shape": _resized(value["shape"], old, new)}
    low, high = value.get("range", (0.0, 0.0))
    if type(high) is int and new <= high < old:  # indices into the dim that has shrunk
        changed["range"] = [min(low, new - 1), new - 1]
    return changed
