"""Finds the runtime's kernels for an overload, from its registry and the wheel's declarations."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import executorch
import torch
import yaml  # type: ignore[import-untyped]
from executorch.extension.pybindings import _portable_lib as runtime

from opconform.core.signature import Parameter, Signature, parse_signature

# An out-variant has none of these: its `out` says what they would.
TENSOR_OPTIONS = ("dtype", "layout", "device", "pin_memory")
OWN = "own/"  # registration.h puts it before the names of kernels from the user's sources
_FILES = ("portable/functions.yaml", "portable/custom_ops.yaml", "quantized/quantized.yaml")
# What an export runs in place of these operators.
_DIM_ORDER_KERNELS = {
    "_to_copy": "dim_order_ops::_to_dim_order_copy.out",
    "clone": "dim_order_ops::_clone_dim_order.out",
    "empty": "dim_order_ops::_empty_dim_order.out",
}


class Kernel(NamedTuple):
    name: str  # aten::add.out
    signature: Signature
    own: bool = False  # compiled from the user's sources

    @property
    def registered_name(self) -> str:
        return OWN + self.name if self.own else self.name

    @property
    def takes_dim_order(self) -> bool:
        """Says whether the kernel takes a dim order where ATen takes a memory format."""
        return self.name in _DIM_ORDER_KERNELS.values()


class Registry:
    """Lists the runtime's kernels, with those of the libraries that have been loaded."""

    def __init__(self) -> None:
        registered = runtime._get_operator_names()
        self.own = sorted({name.removeprefix(OWN) for name in registered if name.startswith(OWN)})
        self._names = {name.removeprefix(OWN) for name in registered}
        self._found: dict[str, list[Kernel]] = {}

    def __contains__(self, name: str) -> bool:
        return qualified(name) in self._names

    def find(self, signature: Signature) -> list[Kernel]:
        """Returns the kernels, first the one that an export runs. The user's hide the rest."""
        if signature.text not in self._found:
            found = [*filter(None, [self._with_dim_order(signature), self._out_variant(signature)])]
            self._found[signature.text] = [kernel for kernel in found if kernel.own] or found
        return self._found[signature.text]

    def _with_dim_order(self, signature: Signature) -> Kernel | None:
        name = _DIM_ORDER_KERNELS.get(signature.op, "")
        variant = schema(name) if name in self._names else None
        return Kernel(name, variant, name in self.own) if variant else None

    def _out_variant(self, signature: Signature) -> Kernel | None:
        name = qualified(signature.name)
        if name in self._names and (signature.outs or not _allocates(signature)):
            return Kernel(name, signature, name in self.own)
        # The runtime has no views: its exporter turns `permute` into `permute_copy`.
        ops = qualified(signature.op), qualified(f"{signature.op}_copy")
        for name in sorted(name for name in self._names if name.partition(".")[0] in ops):
            variant = schema(name)
            if variant and _stands_for(variant, signature):
                return Kernel(name, variant, name in self.own)
        return None


def _allocates(signature: Signature) -> bool:
    return "Tensor" in signature.returns and "!" not in signature.returns


def _stands_for(variant: Signature, signature: Signature) -> bool:
    """Says whether an out-variant takes the same arguments, and then only ones with defaults."""
    options = TENSOR_OPTIONS if set(TENSOR_OPTIONS) <= signature.by_name.keys() else ()
    wanted = [p for p in signature.parameters if p.name not in options]
    if signature.outs:
        taken = list(variant.parameters)
    else:
        taken = [p for p in variant.parameters if p not in variant.outs]
    return (
        bool(variant.outs)
        and [_kind(p) for p in taken[: len(wanted)]] == [_kind(p) for p in wanted]
        and not any(p.required for p in taken[len(wanted) :])
    )


def _kind(parameter: Parameter) -> tuple[str, str, bool]:
    return parameter.name, parameter.type, parameter.is_list


def qualified(name: str) -> str:
    """Returns an overload's name in the registry, such as aten::add.out."""
    return (name if "::" in name else f"aten::{name}").removesuffix(".default")


def schema(name: str) -> Signature | None:
    op, _, overload = name.partition(".")
    try:
        return parse_signature(str(torch._C._get_schema(op, overload)))
    except RuntimeError:  # torch lacks some, such as allclose.out
        text = _entries().get(name, {}).get("func")
        return parse_signature(text) if text else None


def implemented_by(function: str) -> str | None:
    """Returns the overload whose kernel has this name in C++, without its namespace."""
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
    """Maps C++ names to overloads. An unlisted kernel is named like silu_out for silu.out."""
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
    """Drops the case and underscores in which names such as opt_le_scalar_out differ."""
    return function.rpartition("::")[2].lstrip("_").lower()
