"""A captured call as a scenario."""

import contextlib
import math
import re
import zlib
from collections.abc import Container
from functools import partial
from typing import Any

import numpy as np

from opconform.core import trees
from opconform.core.call import strides_agree
from opconform.core.results import Origin
from opconform.core.signature import parse_signature
from opconform.spec.canonical import canonical
from opconform.spec.data import layouts
from opconform.spec.data.dtype_values import NoCase
from opconform.spec.records import Gradient, Scenario, Tracing
from opconform.trace.capture.captured import HOLDS, USUAL, Captured

_PLACEMENT = ("shape", "dtype", "layout", "strides", "offset", "device")
_NAMED_LAYOUTS = ("contiguous", "transposed", "channels_last", "permuted")
_LONGEST_NAME = 60


def name_of(call: Captured, taken: Container[str]) -> str:
    """After the module, without the model's own name."""
    path = call.module.partition(".")[2] if call.module.count(".") > 1 else call.module
    words = re.sub(r"\W+", "_", path, flags=re.ASCII).strip("_")[-_LONGEST_NAME:] or "module"
    name = f"{words}_backward" if call.backward else words
    if call.left_out:  # a baseline that accepts it must not accept another in its place
        what = f"{parse_signature(call.signature).name} {call.left_out}"
        name = f"left_out_{zlib.crc32(what.encode()):08x}"
    elif USUAL not in call.roles:
        name += "_extreme"
    names = (name if number == 1 else f"{name}_{number}" for number in range(1, 10**6))
    return next(each for each in names if each not in taken)


def scenario_of(call: Captured, origin: Origin, op: str, tracing: Tracing | None) -> Scenario:
    signature = parse_signature(call.signature)
    shared = {value.get("storage_of") for value in call.args.values() if isinstance(value, dict)}
    args = {
        name: trees.mapped(partial(_argument, signature.by_name[name].type, name in shared), value)
        for name, value in call.args.items()
    }
    for name, data in tracing.args.items() if tracing else ():
        given = args.get(name)
        if isinstance(given, dict) and given.keys().isdisjoint(("file", "same_as", "storage_of")):
            # Data that is worked out goes by element, which written strides do not allow.
            kept = {key: given[key] for key in _PLACEMENT if key in given}
            args[name] = given if "strides" in given else kept | data
    return Scenario(
        doc="" if USUAL in call.roles else f"Of the calls like it: {', '.join(call.roles)}.",
        origin=origin,
        overload=signature.overload,
        in_place=signature.op != op,
        args=args,
        gradient=Gradient(of=list(call.gradient_of)) if call.gradient_of else None,
    )


def _argument(kind: str, is_viewed: bool, value: Any) -> Any:
    if isinstance(value, str) and kind == "str":
        is_plain = canonical(value) == value and not value.startswith("$")
        return value if is_plain else f"$({value!r})"
    if not isinstance(value, dict) or "same_as" in value:
        return value
    return _holding(_placed(value, is_viewed))


def _holding(tensor: dict[str, Any]) -> dict[str, Any]:
    """Sets some elements to the extremes, which drawn data would hardly ever reach."""
    values, shape = tensor.pop(HOLDS, ()), tensor["shape"]
    strides, offset = tensor.get("strides"), tensor.get("offset", 0)
    count = math.prod(shape)
    places = {}
    for number, value in enumerate(values[:count]):
        # They are spread out, and shifted so as not to fall on the start of a row.
        place = (count * (2 * number + 1) // (2 * len(values)) + count // 61) % count
        if strides:  # the data then describes the storage
            index = np.unravel_index(place, shape)
            place = offset + int(np.dot(index, strides))
        places[place] = value
    return tensor | {"set": tensor.get("set", {}) | places} if places else tensor


def _placed(value: dict[str, Any], is_viewed: bool) -> dict[str, Any]:
    """Names its layout in place of its strides, where it can."""
    tensor = {key: item for key, item in value.items() if (key, item) != ("offset", 0)}
    if "storage_of" in tensor or tensor.get("dtype") == "float32":
        del tensor["dtype"]
    # Data that repeats within the storage is quick to make, and short in a reproducer.
    describes_storage = is_viewed or "file" in tensor or ("period" in tensor and "std" in tensor)
    layout = _layout_of(tensor)
    if layout is None or "storage" in tensor:
        return tensor
    if describes_storage and (layout != "contiguous" or "offset" in tensor):
        return tensor
    del tensor["strides"]
    head = {key: tensor[key] for key in ("shape", "dtype") if key in tensor}
    return head | ({} if layout == "contiguous" else {"layout": layout}) | tensor


def _layout_of(tensor: dict[str, Any]) -> str | None:
    shape, strides = tuple(tensor["shape"]), tuple(tensor["strides"])
    for layout in _NAMED_LAYOUTS:
        with contextlib.suppress(NoCase):
            found = layouts.lay_out(shape, layout)[0]
            # In an image the strides of size-1 dims decide the memory format.
            if found == strides or (len(shape) < 4 and strides_agree(shape, found, strides)):
                return layout
    return None
