"""Which kernels of the runtime stand for an overload, as the schemas and the registry tell."""

from typing import NamedTuple

from executorch.extension.pybindings import _portable_lib as runtime

from opconform.backends.executorch.declarations import qualified, schema
from opconform.core.signature import Parameter, Signature

# An out-variant has none of these: its `out` says what they would.
TENSOR_OPTIONS = ("dtype", "layout", "device", "pin_memory")
OWN = "own/"  # registration.h puts it before the names of kernels from the user's sources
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
        """Where ATen takes a memory format."""
        return self.name in _DIM_ORDER_KERNELS.values()


class Registry:
    """The runtime's kernels, with those of the libraries that have been loaded."""

    def __init__(self) -> None:
        registered = runtime._get_operator_names()
        self.own = sorted({name.removeprefix(OWN) for name in registered if name.startswith(OWN)})
        self._names = {name.removeprefix(OWN) for name in registered}
        self._found: dict[str, list[Kernel]] = {}

    def __contains__(self, name: str) -> bool:
        return qualified(name) in self._names

    def find(self, signature: Signature) -> list[Kernel]:
        """The one that an export runs comes first. The user's own displace the wheel's."""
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
    """Whether it takes the same arguments. It may have more at the end, if they have defaults."""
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
