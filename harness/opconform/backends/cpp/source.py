"""A call as C++ source, for reproducers."""

import json
import math
import re
import shlex
import textwrap
from collections.abc import Mapping
from typing import Any

from opconform.backends.common.literals import variable
from opconform.backends.cpp.spellings import OPTIONS_TYPE, Argument, Form
from opconform.backends.cpp.toolchain import SOURCES, Toolchain
from opconform.model import dtypes
from opconform.model.call import Call, SameAs, TensorInput
from opconform.model.script import Script

_LONGEST_PERIOD = 4096
_LITERAL_TYPES = {bool: "bool", int: "int64_t", float: "double", complex: "c10::complex<double>"}
_NAMES = {
    "bool": "at::kBool",
    "uint8": "at::kByte",
    "int8": "at::kChar",
    "int16": "at::kShort",
    "int32": "at::kInt",
    "int64": "at::kLong",
    "float16": "at::kHalf",
    "bfloat16": "at::kBFloat16",
    "float32": "at::kFloat",
    "float64": "at::kDouble",
    "complex64": "at::kComplexFloat",
    "complex128": "at::kComplexDouble",
    "strided": "at::kStrided",
    "cpu": "at::Device(at::kCPU)",
    "contiguous_format": "at::MemoryFormat::Contiguous",
    "preserve_format": "at::MemoryFormat::Preserve",
    "channels_last": "at::MemoryFormat::ChannelsLast",
    "channels_last_3d": "at::MemoryFormat::ChannelsLast3d",
}


def script(
    call: Call, forms: list[Form], toolchain: Toolchain, options: Mapping[str, str]
) -> Script:
    """Its `call` has a line for each form. The checks of sources/checks.h stand in for probes."""
    calls = [form.source(lambda argument: _argument(argument, call)) for form in forms]
    inputs = [_input(name, tensor) for name, tensor in call.tensors()]
    own = f"ATen/ops/{call.signature.op.removesuffix('_')}.h"
    headers = [f'"{header}"' for header in toolchain.headers]
    if any((folder / own).is_file() for folder in toolchain.includes):
        headers.insert(0, f"<{own}>")
    files = [SOURCES / "tensors.h", toolchain.glue, SOURCES / "results.h", SOURCES / "checks.h"]
    text = "\n".join(file.read_text() for file in files)
    include = re.compile(r"^#include (<.*>).*\n|^#include \".*\n|^#pragma once\n", re.MULTILINE)
    common = dict.fromkeys(filter(None, include.findall(text)))
    prelude = "".join(f"#include {header}\n" for header in [*common, *headers])
    prelude += re.sub(r"\n{3,}", "\n\n", "\n" + include.sub("", text))
    variables = [f"{k[4:]}={shlex.quote(v)} " for k, v in options.items() if k.startswith("env.")]
    linked = [*map(str, toolchain.sources), *toolchain.link_flags]
    if toolchain.sources:  # as in the driver, a function that is never called need not link
        linked += ["-ffunction-sections", "-Wl,--gc-sections"]
    command = (
        f"{shlex.join(toolchain.compile_command)} {{file}} {shlex.join(linked)}"
        f" -o reproducer && {''.join(variables)}./reproducer"
    )
    return Script("\n".join(calls), prelude.rstrip(), "\n".join(inputs), {}, "cpp", command)


def _input(name: str, tensor: TensorInput) -> str:
    size, data = dtypes.itemsize(tensor.dtype), tensor.storage
    periods = range(size, min(len(data) // 8, _LONGEST_PERIOD * size), size)
    period = next((p for p in periods if data.startswith(data[p:])), len(data))
    values = dtypes.widen(data[:period], tensor.dtype)
    if dtypes.is_inexact(tensor.dtype):
        parts = values.view("float64")
        narrow = tensor.dtype not in ("float64", "complex128")
        numbers = [float(str(x)) for x in parts.astype("float32")] if narrow else parts.tolist()
    else:
        numbers = values.astype("int64").tolist()
    layout = f"{_braces(tensor.shape)}, {_braces(tensor.strides)}, {tensor.offset}"
    elements = "\n    ".join(textwrap.wrap(_braces(numbers), 90, break_on_hyphens=False))
    return (
        f'at::Tensor {variable(name)} = make_input({{"{tensor.dtype}", {layout}}}, '
        f"{len(data) // size},\n    {elements});"
    )


def _braces(values: Any) -> str:
    return f"{{{', '.join(map(_number, values))}}}"


def _number(value: Any) -> str:
    if isinstance(value, complex):
        return f"c10::complex<double>({_number(value.real)}, {_number(value.imag)})"
    if isinstance(value, float) and not math.isfinite(value):
        return "double(NAN)" if math.isnan(value) else "-HUGE_VAL" if value < 0 else "HUGE_VAL"
    return "INT64_MIN" if type(value) is int and value == -(2**63) else repr(value).lower()


def _argument(argument: Argument, call: Call) -> str:
    if argument.type != OPTIONS_TYPE:
        return _value(argument.type, argument.names[0], call.args[argument.names[0]])
    setters = (
        f".{name.replace('pin_', 'pinned_')}({_value('', name, call.args[name])})"
        for name in argument.names
        if call.args[name] is not None
    )
    return f"{OPTIONS_TYPE}(){''.join(setters)}"


def _value(type_name: str, name: str, value: Any) -> str:
    """Has the very type that the driver passes, so that C++ picks the same overload."""
    outer, _, inner = type_name.removesuffix(">").partition("<")
    if isinstance(value, TensorInput | SameAs):
        source = variable(value.name if isinstance(value, SameAs) else name)
        return source if type_name == "at::Tensor" else f"{type_name}({source})"
    if value is None:
        return f"{type_name}()"
    if outer == "c10::OptionalArrayRef":
        return f"{type_name}({_value(f'at::ArrayRef<{inner}>', name, value)})"
    if outer == "std::optional":
        return f"{type_name}({_value(inner, name, value)})"
    if type_name == "at::ArrayRef<int64_t>":
        return f"at::IntArrayRef{_braces(value)}"
    if isinstance(value, list):
        element = inner.partition(",")[0]
        items = [_value(element, f"{name}[{index}]", item) for index, item in enumerate(value)]
        return f"{type_name}{{{', '.join(items)}}}"
    if type_name == "std::string_view":
        return f"{type_name}({json.dumps(value)})"
    if isinstance(value, str):
        return _NAMES.get(value) or f"at::Device({json.dumps(value)})"
    source = f"{value}L" if type(value) is int and value != -(2**63) else _number(value)
    return source if type_name in ("", _LITERAL_TYPES[type(value)]) else f"{type_name}({source})"
