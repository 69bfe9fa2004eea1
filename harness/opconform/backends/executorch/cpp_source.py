"""Writes a case as the C++ call of a kernel, for exported tests."""

import json
import re
import subprocess
import sysconfig
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from executorch.extension.pybindings import _portable_lib as runtime

from opconform.backends.common.base import Unsupported
from opconform.backends.common.literals import variable
from opconform.backends.cpp import toolchain
from opconform.backends.cpp.source import SCALAR_TYPES, number
from opconform.backends.executorch import libraries, outs, python_source, registration
from opconform.backends.executorch.kernels import Kernel
from opconform.backends.executorch.outs import Spelling
from opconform.core.call import Call, SameAs, TensorInput
from opconform.core.script import Cpp, Script
from opconform.core.signature import Parameter

_NAMESPACE = "torch::executor::native::"
_ITEM_TYPES = {"int": "int64_t", "float": "double", "bool": "bool", "Tensor": "Tensor"}
_ENUMS = {
    "strided": "executorch::aten::Layout::Strided",
    "contiguous_format": "executorch::aten::MemoryFormat::Contiguous",
    "preserve_format": "executorch::aten::MemoryFormat::Preserve",
    "channels_last": "executorch::aten::MemoryFormat(2)",
}
# As the kernels' own sources write them.
_SHORTER = {
    r"executorch::runtime::(etensor::)?|executorch::aten::": "",
    r"std::basic_string_view<char, std::char_traits<char> >": "std::string_view",
    r"\b(Tensor|Scalar) const&": r"const \1&",
    r"\blong\b": "int64_t",
    r" >": ">",
}


def script(call: Call, spelling: Spelling, built: list[Path], options: Mapping[str, str]) -> Script:
    """Returns the C++ call. `built` holds the libraries of the user's kernels."""
    kernel, chosen = spelling.kernel, spelling.outs
    args = spelling.arguments(call, _argument, "list<Tensor>({{{}}})")
    if kernel.takes_dim_order:
        shape = chosen[0].shape if chosen else call.args["out"].shape
        last = chosen[0].is_channels_last if chosen else not call.args["out"].is_plain
        order = [0, 2, 3, 1] if last else range(len(shape))
        args["dim_order"] = f"list<int64_t>({{{', '.join(map(str, order))}}})"
    defined = _defined(tuple(built) if kernel.own else (Path(runtime.__file__),)).get(kernel.name)
    if defined:
        name = defined.function.removeprefix(_NAMESPACE)
        text = f"native::{name}({', '.join(['context', *args.values()])})"
    else:
        text = _through_the_registry(call, kernel, args)
    cpp = Cpp(
        library="executorch",
        calls=[text],
        cmake=_settings(options),
        includes=[],
        declarations=[_declaration(defined)] if defined else [],
        aborts_refuse=options.get("aborts") == "refuse",
        out_dtypes=[out.dtype for out in chosen],
    )
    outputs = [_output(out, call, spelling.bounded) for out in chosen]
    return Script(text, cpp, tuple(zip(spelling.out_names, outputs, strict=True)))


def _through_the_registry(call: Call, kernel: Kernel, args: Mapping[str, str]) -> str:
    """Returns a call of the kernel by its registered name."""
    signature = kernel.signature

    def boxed(parameter: Parameter) -> str:
        value = args[parameter.name]
        is_out = parameter in signature.outs
        if not is_out and call.args.get(parameter.name, parameter.default) is None:
            return "executorch::runtime::EValue()"
        return f"int64_t({value})" if parameter.type in ("int", "ScalarType") else value

    given = list(map(boxed, signature.parameters))
    if not any(each.is_list or each.type == "str" for each in signature.parameters):
        if len(signature.outs) == 1:
            return f'registered_out("{kernel.name}", {", ".join([given[-1], *given[:-1]])})'
        if not signature.outs and signature.returns in ("int", "SymInt"):
            return f'registered("{kernel.name}", {", ".join(given)}).toInt()'
    raise Unsupported(f"the kernel of {kernel.name} has no C++ name that a test could call")


def _output(out: outs.Out, call: Call, bounded: bool) -> str:
    factory = "tf_boolean" if out.dtype == "bool" else f"tf_{out.dtype}"
    shape = f"{{{', '.join(map(str, out.shape))}}}"
    given = [factory, shape, str(int(python_source.marker(call, out.dtype)))]
    if out.is_channels_last:
        given.append("channels_last")
    return f"{'bounded_' if bounded else ''}output({', '.join(given)})"


def _argument(parameter: Parameter, value: Any) -> str:
    if value is None or not parameter.is_list:
        return _item(parameter, parameter.name, value)
    named = python_source.list_items(parameter, value)
    items = [_item(parameter, name, item) for name, item in named]
    kind = _ITEM_TYPES[parameter.type]
    kind = f"std::optional<{kind}>" if parameter.optional_items else kind
    return f"list<{kind}>({{{', '.join(items)}}})"


def _item(parameter: Parameter, name: str, value: Any) -> str:
    if value is None:
        return "std::nullopt"
    if isinstance(value, TensorInput | SameAs):
        return variable(value.name if isinstance(value, SameAs) else name)
    if parameter.type == "ScalarType":
        return f"ScalarType::{SCALAR_TYPES[value]}"
    if isinstance(value, str):
        return json.dumps(value) if parameter.type == "str" else _ENUMS[value]
    if parameter.type == "Scalar":
        return f"Scalar({f'int64_t({number(value)})' if type(value) is int else number(value)})"
    return number(float(value) if parameter.type == "float" else value)


@cache
def _defined(files: tuple[Path, ...]) -> dict[str, registration.Defined]:
    """Returns the libraries' kernels by overload. As in the runtime, an optimised one wins."""
    symbols = subprocess.run(
        ["nm", "-DC", "--defined-only", *files], capture_output=True, text=True
    )
    kernels = registration.defined_kernels(symbols.stdout)
    native = (kernel for kernel in kernels if kernel.function.startswith(_NAMESPACE))
    return {k.overload: k for k in sorted(native, key=lambda kernel: "::opt_" in kernel.function)}


def _declaration(kernel: registration.Defined) -> str:
    text = f"{kernel.result} {kernel.function.removeprefix(_NAMESPACE)}({kernel.parameters});"
    for pattern, shorter in _SHORTER.items():
        text = re.sub(pattern, shorter, text)
    return text


def _settings(options: Mapping[str, str]) -> dict[str, list[str]]:
    sources, ready = toolchain.split_sources(toolchain.paths(options, "kernels", folders=False))
    includes = libraries.include_folders(options, sources) if sources else []
    return {
        "LIBRARY_ROOT": [str(Path(runtime.__file__).parents[2])],
        "PYTHON_FILES": [str(toolchain.python_library())],
        "PYTHON_INCLUDES": [sysconfig.get_path("include")],
        "EXTRA_SOURCES": list(map(str, sources)),
        "EXTRA_FILES": list(map(str, ready)),
        "EXTRA_INCLUDES": list(map(str, includes)),
        "EXTRA_FLAGS": list(toolchain.own_flags(options)),
    }
