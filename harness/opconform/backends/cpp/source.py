"""Writes a call as C++ source, for exported tests and reproducers."""

import json
import math
import shlex
import sysconfig
from collections.abc import Iterable, Mapping
from typing import Any

from opconform.backends.common.literals import variable
from opconform.backends.cpp.spellings import ATEN_H_ALONE, OPTIONS_TYPE, Argument, Form, own_header
from opconform.backends.cpp.toolchain import Toolchain
from opconform.backends.registry import environment_variables
from opconform.core.call import Call, SameAs, TensorInput
from opconform.core.script import Cpp, Script

_LITERAL_TYPES = {bool: "bool", int: "int64_t", float: "double", complex: "c10::complex<double>"}
SCALAR_TYPES = {
    "bool": "Bool",
    "uint8": "Byte",
    "int8": "Char",
    "int16": "Short",
    "int32": "Int",
    "int64": "Long",
    "uint16": "UInt16",
    "uint32": "UInt32",
    "uint64": "UInt64",
    "float16": "Half",
    "bfloat16": "BFloat16",
    "float32": "Float",
    "float64": "Double",
    "complex64": "ComplexFloat",
    "complex128": "ComplexDouble",
}
_NAMES = {
    **{dtype: f"at::k{name}" for dtype, name in SCALAR_TYPES.items()},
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
    """Returns a script with a line for each form. The tests' helper makes the inputs."""
    calls = [form.source(lambda argument: _argument(argument, call)) for form in forms]
    own = own_header(call.signature)
    has_own = toolchain.find(own) and call.spelling != ATEN_H_ALONE
    variables = [f"{k}={shlex.quote(v)} " for k, v in environment_variables(options).items()]
    headers = [word for header in toolchain.headers for word in ("-include", str(header))]
    if headers:  # a user's header takes the library's for granted
        headers = ["-include", "conformance.h", *headers]
    linked = [*map(str, toolchain.sources), *toolchain.link_flags, "-lgtest", "-lgtest_main"]
    if toolchain.sources:  # as in the driver, a function that is never called need not link
        linked += ["-ffunction-sections", "-Wl,--gc-sections"]
    command = (
        f"{shlex.join([*toolchain.compile_command, *headers])} {{file}} {shlex.join(linked)}"
        f" -o reproducer && {''.join(variables)}./reproducer"
    )
    cpp = Cpp(
        library=toolchain.glue.stem,
        calls=calls,
        cmake=_settings(toolchain, options),
        includes=[f"#include <{own}>"] if has_own else [],
        declarations=[],
        command=command,
    )
    return Script("\n".join(calls), cpp)


def _settings(toolchain: Toolchain, options: Mapping[str, str]) -> dict[str, list[str]]:
    """Returns the variables for the CMakeLists.txt of exported tests."""
    replaced = [path for path in toolchain.libraries if not path.is_relative_to(toolchain.root)]
    is_own = "lib" in options or "link" in options
    settings: dict[str, Iterable[object]] = {
        "LIBRARY_ROOT": [toolchain.root],
        "LIBRARY_FILES": toolchain.libraries if is_own else (),
        "PYTHON_FILES": () if is_own else replaced,
        "PYTHON_INCLUDES": [sysconfig.get_path("include")] if replaced else (),
        "EXTRA_INCLUDES": toolchain.own_includes,
        "EXTRA_HEADERS": toolchain.headers,
        "EXTRA_SOURCES": toolchain.sources,
        "EXTRA_FLAGS": [flag for flag in toolchain.flags if not flag.startswith(("-std", "-O0"))],
    }
    return {name: list(map(str, values)) for name, values in settings.items()}


def number(value: Any) -> str:
    if isinstance(value, complex):
        return f"c10::complex<double>({number(value.real)}, {number(value.imag)})"
    if isinstance(value, float) and not math.isfinite(value):
        return ("-" if math.copysign(1, value) < 0 else "") + (
            "nan" if math.isnan(value) else "inf"
        )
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
    """Writes a value with the type that the driver passes, so that C++ picks the same overload."""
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
        return f"at::IntArrayRef{{{', '.join(map(number, value))}}}"
    if isinstance(value, list):
        element = inner.partition(",")[0]
        items = [_value(element, f"{name}[{index}]", item) for index, item in enumerate(value)]
        return f"{type_name}{{{', '.join(items)}}}"
    if type_name == "std::string_view":
        return f"{type_name}({json.dumps(value)})"
    if isinstance(value, str):
        return _NAMES.get(value) or f"at::Device({json.dumps(value)})"
    source = f"{value}L" if type(value) is int and value != -(2**63) else number(value)
    return source if type_name in ("", _LITERAL_TYPES[type(value)]) else f"{type_name}({source})"
