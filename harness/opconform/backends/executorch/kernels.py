"""Which kernel of the runtime stands for an overload, as the schemas and the registry tell."""

import ctypes
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import executorch
import torch
from executorch.extension.pybindings import _portable_lib as runtime

from opconform.model.signature import Parameter, Signature, parse_signature

# An out-variant has none of these: its `out` says what they would.
TENSOR_OPTIONS = ("dtype", "layout", "device", "pin_memory")


class Kernel(NamedTuple):
    name: str  # in the registry: aten::add.out
    signature: Signature


class Registry:
    """The runtime's kernels, with those that the user's libraries register as they load."""

    def __init__(self, libraries: Iterable[Path]) -> None:
        for library in libraries:
            _load(library)
        self._names = set(runtime._get_operator_names())
        self._found: dict[str, Kernel | None] = {}

    def __contains__(self, name: str) -> bool:
        return _qualified(name) in self._names

    def find(self, signature: Signature) -> Kernel | None:
        if signature.text not in self._found:
            self._found[signature.text] = self._find(signature)
        return self._found[signature.text]

    def _find(self, signature: Signature) -> Kernel | None:
        if signature.name in self and (signature.outs or not _allocates(signature)):
            return Kernel(_qualified(signature.name), signature)
        # The runtime has no views: its exporter turns `permute` into `permute_copy`.
        ops = _qualified(signature.op), _qualified(f"{signature.op}_copy")
        for name in sorted(name for name in self._names if name.partition(".")[0] in ops):
            variant = self._schema(name)
            if variant and _stands_for(variant, signature):
                return Kernel(name, variant)
        return None

    def _schema(self, name: str) -> Signature | None:
        try:
            op, _, overload = name.partition(".")
            return parse_signature(str(torch._C._get_schema(op, overload)))
        except RuntimeError:
            return self._own_schemas.get(name)

    @cached_property
    def _own_schemas(self) -> dict[str, Signature]:
        """What ExecuTorch declares and torch lacks, such as `allclose.out`."""
        files = (Path(root, "kernels/portable/custom_ops.yaml") for root in executorch.__path__)
        text = "\n".join(file.read_text(encoding="utf-8") for file in files if file.is_file())
        declared = map(parse_signature, re.findall(r"^- func: (.*)", text, re.MULTILINE))
        return {_qualified(signature.name): signature for signature in declared}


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


def _qualified(name: str) -> str:
    return (name if "::" in name else f"aten::{name}").removesuffix(".default")


def _load(library: Path) -> None:
    if not library.is_file():
        raise ValueError(f"kernels={library}: no such file")
    before = len(runtime._get_operator_names())
    ctypes.CDLL(runtime.__file__, ctypes.RTLD_GLOBAL)  # the library takes its symbols from there
    try:
        ctypes.CDLL(str(library))
    except OSError as error:
        raise ValueError(f"kernels={error}") from None
    if len(runtime._get_operator_names()) == before:
        raise ValueError(
            f"kernels={library} registers no kernel with the runtime in the Python bindings; "
            "it must not link a runtime of its own"
        )
