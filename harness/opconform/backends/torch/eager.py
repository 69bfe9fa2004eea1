"""Runs torch eagerly, as the reference or to test a device or a kernel library."""

import importlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, ClassVar

import torch

from opconform.backends.common import literals, stepwise
from opconform.backends.common.base import NoSuchOperator, Unsupported
from opconform.backends.common.direct import DirectBackend, Function, Held
from opconform.backends.common.reuse import OwnerRef
from opconform.backends.common.storage import Data, Span
from opconform.backends.common.table import NAMED_TYPES
from opconform.backends.torch import host, source
from opconform.backends.torch.device import Device, lacks_kernel
from opconform.backends.torch.fallback import Fallbacks, users_hook
from opconform.core.call import Call, TensorInput
from opconform.core.outcome import Outcome, TensorValue
from opconform.core.script import Script
from opconform.core.signature import Signature

_TOUCH_FILES = ("from_file", "save")  # a spec must not be able to read or write a file
_INTERNAL = ("prim", "debugprims", "debug_mode_ops", "profiler", "c10d")
# The modules of torch that define a namespace of operators, and that `import torch` leaves out.
_DEFINED_IN = {"quantized_decomposed": "torch.ao.quantization.fx._decomposed"}
# Where a CPU has AMX, half-type attention lacks a kernel below ATEN_CPU_CAPABILITY=avx512, and a
# float8 product may lack one for a scale in each row.
_LACKING_WITH_AMX = ("only supported when avx512", "only supports per-tensor scaling")
_PLACES_THE_RESULT = ("self", "data")  # of `ones_like` and `torch.tensor`; not linspace's ends


def preload(options: Mapping[str, str]) -> None:
    """Imports Dynamo once, where a mode or a custom operator would import it in each worker."""
    setup = Path(options["setup"]).read_bytes() if "setup" in options else b""
    if b"__torch_dispatch__" in setup or b"custom_op" in setup:
        importlib.import_module("torch._dynamo")


class TorchBackend(DirectBackend):
    OPTIONS: ClassVar[tuple[str, ...]] = ("device", "tf32")
    version = str(torch.__version__)
    vjp_source = source.VJP
    tracked_source = source.TRACKED
    takes_programs, looks_at_tensors = True, False

    def __init__(self, options: Mapping[str, str], *modules: object) -> None:
        """Prepares the device. `modules` may define `fell_back`, as the setup file may."""
        super().__init__(options)
        self.namespace = {"torch": torch}
        name, tf32 = options.get("device", "cpu"), options.get("tf32", "no")
        if tf32 not in ("yes", "no"):
            raise ValueError('tf32 is "yes" or "no"')
        self.device = torch.device(name).type
        self._accelerator = None if self.device == "cpu" else Device(name, tf32=tf32 == "yes")
        self._tensors = self._accelerator or host
        hook = users_hook(*modules)
        self._fallbacks = Fallbacks(hook, self.lacks) if self._accelerator or hook else None
        if self._accelerator and self._fallbacks:
            self.blind = self._accelerator.blind
            transfer = partial(self.check_arrival, TensorInput("float32", (1,), (1,), 0, bytes(4)))
            self._fallbacks.watch_catch_all(self.device, transfer)
            self._accelerator.note_health()

    def is_spoilt(self) -> bool:
        return self._accelerator is not None and self._accelerator.is_spoilt()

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
        _define(op)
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
            found = torch
            for attribute in call.python.split(".")[1:]:
                found = getattr(found, attribute, None)
        else:
            found = _overload(signature.op, signature.overload)
        if found is None and namespace not in ("", "aten"):  # some import may be all that it needs
            raise Unsupported(f"torch has no {signature.name}")
        if found is None:
            raise NoSuchOperator("torch", call.python or signature.name)
        return found  # type: ignore[no-any-return]

    def named_values(self, call: Call) -> dict[str, str]:
        """Returns the source of the dtypes, devices and formats among the arguments."""
        parameters = call.signature.by_name
        named = {
            name: value
            for name, value in call.args.items()
            if isinstance(value, str) and parameters[name].type in NAMED_TYPES
        }
        placed = any(name in _PLACES_THE_RESULT for name, _ in call.tensors())
        if self._accelerator and "device" in parameters and "device" not in named and not placed:
            named["device"] = self._accelerator.name
        return {name: self.named_source(parameters[name].type, v) for name, v in named.items()}

    def named_source(self, kind: str, name: str) -> str:
        if kind != "Device":
            return f"torch.{name}"
        device_type, _, index = name.partition(":")
        if device_type not in ("cpu", "meta", self.device):
            raise Unsupported(f"this torch runs on {self.device}, not on {name}")
        # A spec's "cuda:0" stands for the one that is under test.
        is_under_test = self._accelerator and device_type == self.device and index
        return f"torch.device({self.options['device'] if is_under_test else name!r})"

    def function(self, call: Call) -> Function:
        if call.body:
            return stepwise.function(self, call.body)
        operator = self.operator(call)
        named = {name: constant(text) for name, text in self.named_values(call).items()}

        def function(args: dict[str, Any]) -> Any:
            positional, keywords = call.signature.split(args | named)
            return operator(*positional, **keywords)

        return function

    def run_function(self, function: Function, call: Call) -> Outcome:
        if self._accelerator:
            self._check_for_device(call)
        return super().run_function(function, call)

    def watched(self, function: Function, call: Call) -> Function:
        if self._accelerator:
            function = partial(self._accelerator.run_and_wait, function)
        if self._fallbacks:
            function = partial(self._fallbacks.watch, call.signature, function)
        return function

    def _check_for_device(self, call: Call) -> None:
        if call.args.get("device") not in ("cpu", "meta"):
            self.check_dtypes(call)
        strided = not all(tensor.is_plain for _, tensor in call.tensors())
        if call.exact_strides and strided and "stride" in self.blind:
            raise Unsupported("the case is about strides, which the device does not show")

    def lacks(self, error: Exception) -> bool:
        if self._accelerator:
            return lacks_kernel(error)
        if any(words in str(error) for words in _LACKING_WITH_AMX):
            return True
        # torch also raises NotImplementedError to refuse a dtype that an operator is not defined
        # for. Only the judge knows whether the call was valid.
        return isinstance(error, NotImplementedError) and "Could not run" in str(error)

    def is_fault(self, error: Exception) -> bool:
        # With no adapter code in the call, even a NameError is the kernel's own.
        return False

    def unobserved(self) -> AbstractContextManager[object]:
        """Switches modes off, except on a device, which may need them for every transfer."""
        return nullcontext() if self._accelerator else host.unobserved()

    def put(self, dtype: str, shape: tuple[int, ...], data: Data) -> Any:
        return self._tensors.put(dtype, shape, data)

    def put_on_host(self, dtype: str, shape: tuple[int, ...], data: Data) -> Any:
        with host.unobserved():
            return host.put(dtype, shape, data)

    def view(self, base: Any, tensor: TensorInput) -> Any:
        return self._tensors.view(base, tensor)

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, torch.Tensor)

    def describe(self, native: Any) -> TensorValue:
        return self._tensors.describe(native)

    def read(self, native: Any) -> Data | None:
        return self._tensors.read(native)

    def memory(self, native: Any) -> Span | None:
        return None if self._accelerator else host.memory(native)

    def owner_ref(self, native: Any) -> OwnerRef | None:
        return host.owner_ref(native)

    def aliases(
        self, results: dict[int, Any], held: dict[str, Held], earlier: list[Any]
    ) -> dict[int, str]:
        find = self._accelerator.aliases if self._accelerator else super().aliases
        return find(results, held, earlier)

    def script(self, call: Call) -> Script:
        if call.body:
            return stepwise.script(self, call)
        sources = {name: literals.argument(name, value) for name, value in call.args.items()}
        imports = "\n".join([source.IMPORTS, *imports_for([call.signature.op])])
        prelude = literals.prelude(imports, self.options)
        return source.script(self.call_source(call, sources), prelude, self._accelerator)

    def call_source(self, call: Call, sources: dict[str, str]) -> str:
        """Returns the source of the call, given the source of each argument."""
        signature = call.signature
        positional, keywords = signature.split(sources | self.named_values(call))
        namespace, _, op = signature.op.rpartition("::")
        name = call.python or f"torch.ops.{namespace or 'aten'}.{op}.{signature.overload}"
        return f"{name}({', '.join([*positional, *(f'{k}={v}' for k, v in keywords.items())])})"


def imports_for(ops: Iterable[str]) -> list[str]:
    """Returns the imports that these operators need, beyond torch's."""
    modules = {_DEFINED_IN.get(op.rpartition("::")[0]) for op in ops}
    return [f"import {module}" for module in sorted(filter(None, modules))]


@cache
def _define(op: str) -> None:
    """Imports the module that defines an operator, if this release of torch has that module."""
    if module := _DEFINED_IN.get(op.rpartition("::")[0]):
        with suppress(ImportError):
            importlib.import_module(module)


def _overload(op: str, overload: str) -> Any:
    _define(op)
    namespace, _, name = op.rpartition("::")
    packet = getattr(getattr(torch.ops, namespace or "aten"), name, None)
    return getattr(packet, overload, None) if hasattr(packet, "overloads") else None


@cache
def constant(text: str) -> Any:
    return eval(text, {"torch": torch})
