"""torch itself: the reference, and the way to test a device or a kernel library."""

import ctypes
import importlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache, reduce
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import torch

from opconform.backends.common import literals
from opconform.backends.common.base import Unsupported
from opconform.backends.common.direct import DirectBackend, Held, Span
from opconform.backends.common.table import NAMED_TYPES
from opconform.model.call import Call, TensorInput, contiguous_strides
from opconform.model.outcome import Outcome, TensorValue
from opconform.model.script import Script
from opconform.model.signature import Signature

PROBES = {
    "values": "torch.as_tensor({0}).tolist()",
    "dtype": 'str(torch.as_tensor({0}).dtype).removeprefix("torch.")',
    "shape": "{0}.shape",
    "strides": "{0}.stride()",
    "offset": "{0}.storage_offset()",
    "device": "{0}.device.type",
    "shares": "{0}.untyped_storage().data_ptr() == {1}.untyped_storage().data_ptr()",
}
_TOUCH_FILES = ("from_file", "save")  # a spec must not be able to read or write a file
_INTERNAL = ("prim", "debugprims", "debug_mode_ops", "profiler", "c10d")
_NOTHING = bytearray(16)
_AS_IT_IS = nullcontext()
_CPU = torch.device("cpu")
# Taken before a setup file can replace them.
_frombuffer, _Tensor = torch.frombuffer, torch._C.TensorBase


def preload(options: Mapping[str, str]) -> None:
    """torch imports this at a dispatch mode's or a custom operator's first call, in each worker."""
    setup = Path(options["setup"]).read_bytes() if "setup" in options else b""
    if b"__torch_dispatch__" in setup or b"custom_op" in setup:
        importlib.import_module("torch._dynamo")


class TorchBackend(DirectBackend):
    OPTIONS: ClassVar[tuple[str, ...]] = ("device",)
    version = str(torch.__version__)

    def __init__(self, options: Mapping[str, str]) -> None:
        super().__init__(options)
        self._device = torch.device(options.get("device", "cpu"))
        self.device = self._device.type
        self._on_cpu = self.device == "cpu"

    def versions(self) -> dict[str, str]:
        return {"torch": str(torch.__version__)}

    def cpu_features(self) -> list[str]:
        return [torch.backends.cpu.get_cpu_capability()]

    def maps(self, signature: Signature) -> bool:
        return _overload(signature.op, signature.overload) is not None

    def has(self, requirement: str) -> bool:
        op, dot, overload = requirement.partition(".")
        return _overload(op, overload) is not None if dot else super().has(requirement)

    def schemas(self, op: str) -> list[str]:
        found = torch._C._jit_get_schemas_for_operator(op if "::" in op else f"aten::{op}")
        texts = [str(schema).removeprefix("aten::") for schema in found]
        # TorchScript has overloads of its own, for numbers, strings and lists.
        return [text for text in texts if "Tensor" in text and "Dimname" not in text]

    def operator(self, call: Call) -> Callable[..., Any]:
        signature = call.signature
        namespace, _, name = signature.op.rpartition("::")
        if name in _TOUCH_FILES or namespace in _INTERNAL:
            raise Unsupported(f"{signature.op} is never called: it may touch files or run code")
        if call.python and hasattr(torch.ops.aten, signature.op):
            found = reduce(
                lambda o, name: getattr(o, name, None), call.python.split(".")[1:], torch
            )
        else:
            found = _overload(signature.op, signature.overload)
        if found is None:
            raise Unsupported(f"torch has no {call.python or signature.name}")
        return found  # type: ignore[no-any-return]

    def named_values(self, call: Call) -> dict[str, str]:
        """The dtypes, devices and formats among the arguments, as source."""
        parameters = call.signature.by_name
        named = {
            name: value
            for name, value in call.args.items()
            if isinstance(value, str) and parameters[name].type in NAMED_TYPES
        }
        unplaced = "device" in parameters and call.args.get("device") is None
        if unplaced and not self._on_cpu and not any(call.tensors()):
            named["device"] = str(self._device)
        for name, value in named.items():
            if parameters[name].type == "Device":
                if value.partition(":")[0] not in ("cpu", "meta", self.device):
                    raise Unsupported(f"this torch runs on {self.device}, not on {value}")
                named[name] = f"torch.device({value!r})"
            else:
                named[name] = f"torch.{value}"
        return named

    def function(self, call: Call) -> Callable[[dict[str, Any]], Any]:
        operator = self.operator(call)
        named = {name: _constant(source) for name, source in self.named_values(call).items()}

        def function(args: dict[str, Any]) -> Any:
            positional, keywords = split_arguments(call.signature, args | named)
            return operator(*positional, **keywords)

        return function

    def lacks(self, error: Exception) -> bool:
        # torch also raises NotImplementedError to refuse a dtype that an operator is not defined
        # for. Only the judge knows whether the call was valid.
        return isinstance(error, NotImplementedError) and "Could not run" in str(error)

    def is_fault(self, error: Exception) -> bool:
        # With no adapter code in the call, even a NameError is the kernel's own.
        return False

    def check_arrival(self, tensor: TensorInput) -> None:
        with self._unobserved():
            super().check_arrival(tensor)

    def arrive(self, call: Call) -> tuple[dict[str, Any], dict[str, Held]]:
        with self._unobserved():
            return super().arrive(call)

    def observe(self, returned: Any, held: dict[str, Held], earlier: Any = None) -> Outcome:
        with self._unobserved():
            return super().observe(returned, held, earlier)

    def _unobserved(self) -> AbstractContextManager[object]:
        """Keeps the modes under test out of our own work. A device may need its modes, though."""
        has_modes = torch._C._len_torch_function_stack() or torch._C._len_torch_dispatch_stack()
        return _without_modes() if has_modes and self._on_cpu else _AS_IT_IS

    # Bytes go in and out through pointers: a bug in `empty`, `clone` or `copy_` is then a
    # finding of that operator alone.

    def put(self, dtype: str, shape: tuple[int, ...], data: bytes) -> Any:
        storage = torch.UntypedStorage(len(data), device=_CPU)
        ctypes.memmove(storage.data_ptr(), data, len(data))
        tensor = _frombuffer(_NOTHING, dtype=getattr(torch, dtype))
        _Tensor.set_(tensor, storage, 0, shape, contiguous_strides(shape))
        return tensor if self._on_cpu else tensor.to(self._device)

    def view(self, base: Any, tensor: TensorInput) -> Any:
        if not self._on_cpu:
            return base.as_strided(tensor.shape, tensor.strides, tensor.offset)
        view = _frombuffer(_NOTHING, dtype=base.dtype)
        return _Tensor.set_(
            view, base.untyped_storage(), tensor.offset, tensor.shape, tensor.strides
        )

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, torch.Tensor)

    def describe(self, native: Any) -> TensorValue:
        return TensorValue(
            _dtype_name(native.dtype),
            tuple(native.shape),
            None,
            _Tensor.stride(native),
            _Tensor.storage_offset(native),
            "cpu" if native.is_cpu else native.device.type,
        )

    def read(self, native: Any) -> bytes | None:
        if native.is_meta:
            return None
        count, size = _Tensor.numel(native), native.element_size()
        if count == 0:
            return b""
        if not native.is_cpu or native.is_conj() or native.is_neg() or not native.data_ptr():
            native = native.resolve_conj().resolve_neg().to("cpu", copy=True)
        if _Tensor.is_contiguous(native):
            return ctypes.string_at(native.data_ptr(), count * size)
        storage = native.untyped_storage()
        flat = np.frombuffer(ctypes.string_at(storage.data_ptr(), storage.nbytes()), f"V{size}")
        dtype, shape, _, strides, offset, *_ = self.describe(native)
        return TensorInput(dtype, shape, strides or (), offset or 0, b"").view(flat).tobytes()

    def memory(self, native: Any) -> Span | None:
        storage = native.untyped_storage()
        return storage.data_ptr(), 0 if native.is_meta else storage.nbytes()

    def script(self, call: Call) -> Script:
        def put(array: str, dtype: str) -> str:
            if array.startswith("np.zeros("):  # an empty array's strides are not torch's
                shape = array.removeprefix("np.zeros(").rpartition(",")[0]
                return f"torch.empty({shape}, dtype=torch.{dtype}, device={str(self._device)!r})"
            moves = [repr(str(self._device))] * (not self._on_cpu)
            moves += ["torch.bfloat16"] * (dtype == "bfloat16")
            return f"torch.from_numpy({array}).to({', '.join([*moves, 'copy=True'])})"

        def view(base: str, tensor: TensorInput) -> str:
            return f"{base}.as_strided({tensor.shape}, {tensor.strides}, {tensor.offset})"

        sources = {name: literals.argument(name, value) for name, value in call.args.items()}
        prelude = literals.prelude("import numpy as np\nimport torch", self.options)
        inputs = literals.inputs(call, put, view)
        return Script(self.call_source(call, sources), prelude, inputs, PROBES)

    def call_source(self, call: Call, sources: dict[str, str]) -> str:
        """Given the source of each argument."""
        signature = call.signature
        positional, keywords = split_arguments(signature, sources | self.named_values(call))
        namespace, _, op = signature.op.rpartition("::")
        name = call.python or f"torch.ops.{namespace or 'aten'}.{op}.{signature.overload}"
        return f"{name}({', '.join([*positional, *(f'{k}={v}' for k, v in keywords.items())])})"


def split_arguments(signature: Signature, args: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
    """By position as far as possible, and by keyword after the first that is left out."""
    positional, keywords = [], dict(args)
    for parameter in signature.parameters:
        if parameter.keyword_only or parameter.name not in keywords:
            break
        positional.append(keywords.pop(parameter.name))
    return positional, keywords


def _overload(op: str, overload: str) -> Any:
    namespace, _, name = op.rpartition("::")
    packet = getattr(getattr(torch.ops, namespace or "aten"), name, None)
    return getattr(packet, overload, None) if hasattr(packet, "overloads") else None


@contextmanager
def _without_modes() -> Iterator[None]:
    with torch._C.DisableTorchFunction(), torch._C._DisableTorchDispatch():
        yield


@cache
def _constant(source: str) -> Any:
    return eval(source, {"torch": torch})


@cache
def _dtype_name(dtype: Any) -> str:
    return str(dtype).removeprefix("torch.")
