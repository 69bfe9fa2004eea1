"""Describes calls and outcomes in a line of text each."""

import math
from functools import partial
from typing import Any

import numpy as np

from opconform.core import dtypes
from opconform.core.call import Call, SameAs, TensorInput
from opconform.core.dtypes import Array
from opconform.core.outcome import NOT_SHOWN, Outcome, Result, Status, TensorValue
from opconform.core.program import step_text

_ELEMENTS, _ITEMS = 8, 4


def shortest_float32(value: float) -> float:
    """Returns the float with the fewest digits that is the same as `value` in float32."""
    short = float(str(np.float32(value)))
    return short if np.float32(short) == np.float32(value) else float(value)


def element_text(value: Any, dtype: str) -> str:
    """Writes an element with no more digits than its dtype needs."""
    if dtype == "complex64":
        return str(complex(shortest_float32(value.real), shortest_float32(value.imag)))
    if dtype in ("float16", "bfloat16", "float32"):
        return str(shortest_float32(value))
    return str(value.item() if isinstance(value, np.generic) else value)


def _tensor(dtype: str, shape: tuple[int, ...], values: Array | None) -> str:
    text = f"{dtype}[{','.join(map(str, shape))}]"
    if values is None or not values.size:
        return text
    shown = [element_text(value, dtype) for value in values.flat[:_ELEMENTS]]
    return f"{text}{{{_listed(shown, values.size)}}}"


def _listed(shown: list[str], count: int) -> str:
    return ", ".join(shown if len(shown) == count else [*shown, "..."])


def _first_values(tensor: TensorInput) -> Array:
    raw = np.frombuffer(tensor.storage, f"V{dtypes.itemsize(tensor.dtype)}")
    return dtypes.widen(tensor.view(raw).flat[: _ELEMENTS + 1].tobytes(), tensor.dtype)


def _argument(value: Any, with_values: bool) -> str:
    if isinstance(value, TensorInput):
        text = _tensor(value.dtype, value.shape, _first_values(value) if with_values else None)
        if value.is_plain:
            return text
        text += f" with strides {list(value.strides)}"
        return f"{text} at {value.offset}" if value.offset else text
    if isinstance(value, list):
        items = [_argument(item, with_values) for item in value[:_ELEMENTS]]
        return f"[{_listed(items, len(value))}]"
    return value.name if isinstance(value, SameAs) else str(value)


def call_text(call: Call, with_values: bool = True) -> str:
    argument = partial(_argument, with_values=with_values)
    name = call.signature.name.removesuffix(".default")
    arguments = (
        argument(value) if key == "self" else f"{key}={argument(value)}"
        for key, value in call.args.items()
    )
    text = f"{name}({', '.join(arguments)})"
    if call.body:
        steps = call.body.lines(lambda step: step_text(step, step.signature.op))
        text += f": {'; '.join(steps)}"
    if call.again:
        others = (f"{name}={argument(tensor)}" for name, tensor in call.again.items())
        text += f"; then again with {', '.join(others)}"
    if call.tracked:
        text += f", requiring gradients of {', '.join(call.tracked)}"
    if call.backward is None:
        return text
    cotangents = argument(list(call.backward.cotangents))
    return f"gradients of {', '.join(call.backward.of)} in {text}, given cotangents {cotangents}"


def _result(result: Result, with_values: bool) -> str:
    if not isinstance(result, TensorValue):
        return str(result)
    if result == NOT_SHOWN:
        return "not shown"
    values = None
    if with_values and result.data is not None:
        count = min(math.prod(result.shape), _ELEMENTS + 1)
        values = dtypes.widen(result.data[: count * dtypes.itemsize(result.dtype)], result.dtype)
    return _tensor(result.dtype, result.shape, values)


def results_text(results: tuple[Result, ...], many: bool, with_values: bool) -> str:
    items = [_result(result, with_values) for result in results[:_ITEMS]]
    if len(results) == 1 and not many:
        return items[0]
    listed = _listed(items, len(results))
    if not any(isinstance(result, TensorValue) for result in results):
        return f"[{listed}]"
    return f"{len(results)} {'tensor' if len(results) == 1 else 'tensors'}: {listed}"


def outcome_text(outcome: Outcome, many: bool, with_values: bool) -> str:
    if outcome.status is Status.RETURNED:
        return results_text(outcome.results, many, with_values)
    message = outcome.message
    if outcome.status is Status.RAISED:
        message = " ".join(message.split())
    if outcome.status is Status.ERROR:
        return message  # with its traceback
    return message if len(message) <= 600 else f"{message[:600]}..."
