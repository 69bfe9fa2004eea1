"""Arguments as Python source, for the scripts of Python backends. It assumes `numpy as np`."""

import base64
import math
import zlib
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from opconform.model import dtypes
from opconform.model.call import Call, SameAs, TensorInput

_WRITTEN_OUT = 64  # more elements than this are packed
_PROBE = 4096  # bytes; where they come again, a large tensor may start to repeat


def number(value: Any) -> str:
    """Source for a number, a string, None, or lists and dicts of them, true to NaN and to -0.0."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(number, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {number(item)}" for key, item in value.items()) + "}"
    if isinstance(value, complex):
        return f"complex({number(value.real)}, {number(value.imag)})"
    if isinstance(value, float) and not math.isfinite(value):
        sign = "-" if math.copysign(1, value) < 0 else ""
        return f'float("{sign}{abs(value)}")'
    return repr(value)


def is_widened(dtype: str) -> bool:
    """NumPy has no bfloat16 and no float8, so they come as float32, which holds them exactly."""
    return dtypes.needs_ml_dtypes(dtype)


def array(dtype: str, shape: tuple[int, ...], data: bytes) -> str:
    """A NumPy array with these elements."""
    held = "float32" if is_widened(dtype) else dtype
    if dtype == "bfloat16":  # by its bits, which no flushing of subnormals can touch
        data = (np.frombuffer(data, np.uint16).astype(np.uint32) << 16).tobytes()
    elif is_widened(dtype):
        data = dtypes.widen(data, dtype).astype(held).tobytes()
    values = np.frombuffer(data, held).reshape(shape)
    if values.size == 0:
        return f'np.zeros({number(shape)}, "{held}")'
    if values.size <= _WRITTEN_OUT:
        source = f'np.array({number(_shortest(values.tolist(), held))}, "{held}")'
        # A setup file may have made this process flush subnormals.
        if eval(source, {"np": np}).tobytes() == data:
            return source
    again = data.find(data[:_PROBE], values.itemsize) if len(data) > 64 * _PROBE else -1
    repeats = again > 0 and again % values.itemsize == 0 and data.startswith(data[again:])
    packed = base64.b64encode(zlib.compress(data[:again] if repeats else data)).decode()
    lines = "".join(f'    "{packed[at : at + 88]}"\n' for at in range(0, len(packed), 88))
    flat = f'np.frombuffer(bytearray(zlib.decompress(base64.b64decode(\n{lines}))), "{held}")'
    return f"np.resize({flat}, {number(shape)})" if repeats else f"{flat}.reshape({number(shape)})"


def _shortest(value: Any, dtype: str) -> Any:
    """0.1 in place of 0.10000000149011612, where the dtype holds both alike."""
    if isinstance(value, list):
        return [_shortest(item, dtype) for item in value]
    if dtype in ("float16", "float32", "complex64") and value == value:
        return type(value)(str(dtypes.numpy_dtype(dtype).type(value)))
    return value


def variable(name: str) -> str:
    """The name of an input's variable: `tensors[1]` is `tensors_1`. `out` holds the result."""
    name = name.replace("[", "_").replace("]", "")
    return {"self": "x", "out": "out_arg", "from": "from_"}.get(name, name)


def inputs(
    call: Call,
    put: Callable[[str, str], str],
    view: Callable[[str, TensorInput], str],
    to_device: str = "",
) -> str:
    """Statements that bind each tensor. `put` takes an array's source and a dtype.

    `to_device` follows the source of each tensor that does not stay on the host.
    """
    lines = []
    shared: dict[str, str] = {}  # the variable of each storage that inputs share
    for name, tensor in call.tensors():
        target, move = variable(name), "" if tensor.on_host else to_device
        if tensor.is_plain:
            elements = array(tensor.dtype, tensor.shape, tensor.storage)
            lines.append(f"{target} = {put(elements, tensor.dtype)}{move}")
        else:
            length = len(tensor.storage) // dtypes.itemsize(tensor.dtype)
            flat = put(array(tensor.dtype, (length,), tensor.storage), tensor.dtype) + move
            lines += [
                f"{target}_storage = {shared.get(tensor.shared, flat)}",
                f"{target} = {view(f'{target}_storage', tensor)}",
            ]
            if tensor.shared:
                shared.setdefault(tensor.shared, f"{target}_storage")
    return "\n".join(lines)


def argument(name: str, value: Any) -> str:
    """Source for an argument, once `inputs` has bound the tensors."""
    if isinstance(value, TensorInput | SameAs):
        return variable(value.name if isinstance(value, SameAs) else name)
    if isinstance(value, list):
        return f"[{', '.join(argument(f'{name}[{i}]', item) for i, item in enumerate(value))}]"
    return number(value)


def prelude(imports: str, options: Mapping[str, str]) -> str:
    """The imports, between the user's environment variables and setup file, as in a worker."""
    lines = [f"os.environ[{k[4:]!r}] = {v!r}" for k, v in options.items() if k.startswith("env.")]
    lines.append(imports)
    if "setup" in options:
        folder = f"os.path.dirname({options['setup']!r})"
        lines += [
            "",
            f"sys.path.insert(0, {folder})",
            f"setup = runpy.run_path({options['setup']!r})",
        ]
    return "\n".join(lines)
