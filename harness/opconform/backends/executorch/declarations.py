"""What the wheel and torch declare of kernels: their schemas, and their functions in C++."""

from functools import cache
from pathlib import Path
from typing import Any

import executorch
import torch
import yaml  # type: ignore[import-untyped]

from opconform.core.signature import Signature, parse_signature

_FILES = ("portable/functions.yaml", "portable/custom_ops.yaml", "quantized/quantized.yaml")


def qualified(name: str) -> str:
    """An overload's name in the registry: aten::add.out."""
    return (name if "::" in name else f"aten::{name}").removesuffix(".default")


def schema(name: str) -> Signature | None:
    op, _, overload = name.partition(".")
    try:
        return parse_signature(str(torch._C._get_schema(op, overload)))
    except RuntimeError:  # torch lacks some, such as allclose.out
        text = _entries().get(name, {}).get("func")
        return parse_signature(text) if text else None


def implemented_by(function: str) -> str | None:
    """The overload whose kernel has this name in C++, without its namespace."""
    return _functions().get(_plain(function.removeprefix("opt_")))


@cache
def _entries() -> dict[str, dict[str, Any]]:
    files = [Path(root, "kernels", name) for root in executorch.__path__ for name in _FILES]
    return {
        qualified(entry.get("op") or entry["func"].partition("(")[0]): entry
        for file in files
        if file.is_file()
        for entry in yaml.load(file.read_bytes(), yaml.CSafeLoader)
    }


@cache
def _functions() -> dict[str, str]:
    """A kernel that the wheel does not list is named after its overload: silu_out for silu.out."""
    known = sorted(torch._C._jit_get_all_schemas(), key=lambda s: s.name.startswith("aten::"))
    by_convention = {
        _plain(f"{s.name}_{s.overload_name}"): f"{s.name}.{s.overload_name}"
        for s in known
        if "out" in s.overload_name
    }
    listed = {
        _plain(kernel["kernel_name"]): name
        for name, entry in _entries().items()
        for kernel in entry["kernels"]
    }
    return by_convention | listed


def _plain(function: str) -> str:
    """The optimised kernels differ in these ways: opt_fft_c2r_out, opt_le_scalar_out."""
    return function.rpartition("::")[2].lstrip("_").lower()
