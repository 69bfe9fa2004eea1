"""Finds the kernels that object files define, and writes the source that registers them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from opconform.backends.common.scripts import outermost
from opconform.backends.executorch.kernels import implemented_by, schema

_HEADER = Path(__file__).with_name("registration.h")
FILES = (__file__, str(_HEADER))  # a library is linked again when one of them changes
# The wheel exports its kernels too, and without -Bsymbolic those would be called.
LINK_FLAGS = (
    "-shared",
    "-Wl,-Bsymbolic,--wrap=_ZN10executorch7runtime16register_kernelsENS0_4SpanIKNS0_6KernelEEE",
)
_FUNCTION = re.compile(
    r" T (?P<name>[\w:]+)\((?P<parameters>executorch::runtime::KernelRuntimeContext&.*)\)$",
    re.MULTILINE,
)
_TENSOR = "executorch::aten::Tensor&"


class Defined(NamedTuple):
    overload: str  # aten::relu.out
    function: str  # torch::executor::native::relu_out
    result: str
    parameters: str
    arity: int  # without the context


def defined_kernels(symbols: str) -> Iterator[Defined]:
    """Yields the kernels in the output of `nm -C`, which omits what a function returns."""
    for found in _FUNCTION.finditer(symbols):
        overload = implemented_by(found["name"].rpartition("::")[2])
        signature = schema(overload) if overload else None
        if not (overload and signature):
            continue
        arity = len(signature.parameters)
        if arity != outermost(found["parameters"]).count(","):
            continue
        returned = [_TENSOR] * signature.returns.count("!")
        if len(returned) > 1:
            result = f"std::tuple<{', '.join(returned)}>"
        elif returned:
            result = _TENSOR
        elif signature.returns == "()":
            result = "void"
        else:
            continue  # it allocates, as no kernel of a program does
        yield Defined(overload, found["name"], result, found["parameters"], arity)


def source(kernels: list[Defined]) -> str:
    lines = [_HEADER.read_text()]
    for number, kernel in enumerate(kernels):
        namespace, _, name = kernel.function.rpartition("::")
        declaration = f"{kernel.result} {name}({kernel.parameters});"
        lines += [
            f"namespace {namespace} {{ {declaration} }}" if namespace else declaration,
            f"static auto registered_{number} = opconform::register_kernel("
            f'opconform::Kernel("{kernel.overload}", [](auto& context, auto stack) {{',
            f"  opconform::call({kernel.function}, context, stack, "
            f"std::make_index_sequence<{kernel.arity}>());",
            "}));",
        ]
    return "\n".join(lines) + "\n"
