"""Builds all of a shared graph's C++ kernels as one library.

Inductor starts the C++ compiler for each kernel, and every call of an eager kernel in a graph
begins a new one. Most kernels are so small that starting the compiler is nearly all of their cost.
"""

import ctypes
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from torch._inductor.codecache import CppPythonBindingsCodeCache

_INTEGER = "int64_t"
# Inductor's own bindings call `kernel`, and turn what it throws into a Python exception.
_ENTRY = """\
extern "C" void kernel(int64_t which, uintptr_t address) {{
    const int64_t* arguments = reinterpret_cast<const int64_t*>(address);
    switch (which) {{
{cases}    }}
}}
"""


def can_hold(types: list[str]) -> bool:
    return all(each.endswith("*") or each == _INTEGER for each in types)


class Library:
    """Collects kernels, and builds them all when the first one is called."""

    def __init__(self) -> None:
        self._sources: list[str] = []
        self._cases: list[str] = []

    def add(self, types: list[str], source: str) -> Callable[..., None]:
        """Takes a kernel as Inductor has written it, and returns what calls it."""
        number = len(self._sources)
        arguments = ", ".join(f"({each}) arguments[{place}]" for place, each in enumerate(types))
        self._sources.append(f"#define kernel kernel_{number}\n{source}\n#undef kernel\n")
        self._cases.append(f"        case {number}: return kernel_{number}({arguments});\n")
        return partial(self._call, number)

    @cached_property
    def _entry(self) -> Any:
        source = "".join(self._sources) + _ENTRY.format(cases="".join(self._cases))
        return CppPythonBindingsCodeCache.load_pybinding([_INTEGER, "uintptr_t"], source)

    def _call(self, number: int, *arguments: Any) -> None:
        numbers = (each if isinstance(each, int) else each.data_ptr() for each in arguments)
        packed = (ctypes.c_int64 * len(arguments))(*numbers)
        self._entry(number, ctypes.addressof(packed))
