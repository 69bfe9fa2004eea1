"""Runs a user's backend whose tensors go in and out as NumPy arrays."""

import reprlib
import sys
from collections.abc import Mapping
from numbers import Number
from types import ModuleType
from typing import Any

import numpy as np

from opconform.backends.common.base import Backend, Unsupported
from opconform.backends.common.direct import Function
from opconform.backends.common.errors import ReadError
from opconform.backends.common.reuse import OwnerRef
from opconform.backends.common.storage import Data, Span, array_bytes
from opconform.backends.common.table import TableBackend, names_no_attribute
from opconform.backends.numpy.backend import (
    HOST_ARRAY,
    HOST_NAMESPACE,
    dtype_name,
    dtype_source,
    host_array,
    imports,
    owner_ref_of,
)
from opconform.backends.numpy.table import OPERATORS
from opconform.backends.own.functions import binding_lacks_keyword
from opconform.backends.own.module import IS_ADAPTERS_FAULT, UserModule, is_adapters_fault
from opconform.core.call import Call, TensorInput
from opconform.core.outcome import TensorValue
from opconform.core.script import ProbeSources, Python, Script
from opconform.core.signature import Signature


def own_backend(module: ModuleType, target: str, options: Mapping[str, str]) -> Backend:
    if hasattr(module, "compile_graph"):
        from opconform.backends.graph.backend import GraphBackend

        return GraphBackend(module, target, options)
    tensors = getattr(module, "TENSORS", "torch" if _is_a_kernel(module) else None)
    if tensors is None:
        return ArrayBackend(module, target, options)
    if tensors != "torch":
        raise ValueError(f'{target}: TENSORS is {tensors!r}; write "torch", or leave it out')
    from opconform.backends.own.torch_backend import TorchModuleBackend

    return TorchModuleBackend(module, target, options)


def _is_a_kernel(module: ModuleType) -> bool:
    """Tells whether a module has a model or functions, and no tensors other than torch's."""
    names = vars(module).keys()
    has_code = not names.isdisjoint(("OPERATORS", "Model", "ModelNew"))
    return has_code and "torch" in sys.modules and names.isdisjoint(("from_numpy", "to_numpy"))


class ArrayBackend(TableBackend):
    def __init__(self, module: ModuleType, target: str, options: Mapping[str, str]) -> None:
        super().__init__(options)
        self._module: Any = module
        self._user = UserModule(module, target, options)
        names = vars(module)
        for needed in ("from_numpy", "to_numpy"):
            if not callable(names.get(needed)):
                raise ValueError(
                    f'{target} must define {needed}(), TENSORS = "torch" or compile_graph(); '
                    "see docs/own-backend.md"
                )
        if "OPERATORS" not in names and "NUMPY_API" not in names:
            raise ValueError(
                f"{target} must define OPERATORS or NUMPY_API; see docs/own-backend.md"
            )
        self.table = OPERATORS if "NUMPY_API" in names else {}
        self.namespace = {"np": names.get("NUMPY_API"), "backend": module, **HOST_NAMESPACE}
        self.version = self._user.version
        self.device = str(names.get("DEVICE", "cpu"))
        self.timeout = float(names.get("TIMEOUT", self.timeout))
        shown_by = {"device": "device_of", "stride": "strides_of", "alias": "memory_of"}
        self.blind = tuple(kind for kind, name in shown_by.items() if name not in names)
        self.vjp_source = "vjp = backend.vjp\n" if "vjp" in names else ""
        self.tracked_source = (
            "tracked_call = backend.tracked_call\n" if "tracked_call" in names else ""
        )
        self._tensor_types: set[type] = set()  # those that `from_numpy` has returned

    def versions(self) -> dict[str, str]:
        return super().versions() | self._user.versions()

    def maps(self, signature: Signature) -> bool:
        if self._user.key(signature) is None:
            return super().maps(signature)
        return self._user.maps(signature)

    def has(self, requirement: str) -> bool:
        return super().has(requirement) or self._user.has(requirement)

    def schemas(self, op: str) -> list[str]:
        return self._user.schemas(op)

    def named_source(self, kind: str, name: str) -> str:
        if kind != "ScalarType":
            raise Unsupported(f"NumPy's API has no {kind} {name}")
        if not hasattr(self._module, "DTYPES"):
            return dtype_source(name)
        if name not in self._module.DTYPES:
            raise Unsupported(f"the backend has no {name}")
        return f"backend.DTYPES[{name!r}]"

    def _is_bundled(self, signature: Signature) -> bool:
        return self._user.key(signature) is None and bool(self._forms(signature))

    def function(self, call: Call) -> Function:
        if self._is_bundled(call.signature):
            return super().function(call)
        dtypes = {name: self._constant("ScalarType", v) for name, v in _dtypes(call).items()}
        return self._user.function(call, dtypes, self.device)

    def put(self, dtype: str, shape: tuple[int, ...], data: Data) -> Any:
        self.named_source("ScalarType", dtype)
        tensor = self._module.from_numpy(host_array(dtype, shape, data))
        self._tensor_types.add(type(tensor))
        return tensor

    def view(self, base: Any, tensor: TensorInput) -> Any:
        if not hasattr(self._module, "as_strided"):
            return super().view(base, tensor)
        return self._module.as_strided(base, tensor.shape, tensor.strides, tensor.offset)

    def is_tensor(self, value: Any) -> bool:
        return type(value) not in (bool, int, float, complex, type(None), type(...))

    def _array(self, native: Any) -> Any:
        if isinstance(native, np.generic):
            return np.asarray(native)
        try:
            return np.asarray(self._module.to_numpy(native))
        except Exception as error:
            foreign = type(native) not in self._tensor_types
            if foreign and isinstance(error, AttributeError | TypeError):
                raise  # the function returned something that is no tensor
            raise ReadError(error) from None

    def _shown(self, name: str, native: Any) -> Any:
        function = getattr(self._module, name, None)
        return None if function is None or isinstance(native, np.generic) else function(native)

    def describe(self, native: Any) -> TensorValue:
        array = self._array(native)
        # NumPy makes an array of anything. Objects may be integers that fit no dtype.
        if array.dtype.kind in "OSUMm" and not all(isinstance(x, Number) for x in array.flat):
            raise TypeError(f"the result is no tensor or number: {reprlib.repr(native)}")
        strides, offset = self._shown("strides_of", native), self._shown("offset_of", native)
        return TensorValue(
            dtype_name(array.dtype),
            array.shape,
            strides=None if strides is None else tuple(map(int, strides)),
            offset=None if offset is None else int(offset),
            device=self._shown("device_of", native),
        )

    def read(self, native: Any) -> Data | None:
        return array_bytes(self._array(native))

    def memory(self, native: Any) -> Span | None:
        identity = self._shown("memory_of", native)
        return None if identity is None else (int(identity), 1)

    def owner_ref(self, native: Any) -> OwnerRef | None:
        """Returns the owner if two readings share it, which shows that `to_numpy` is no copy."""
        if isinstance(native, np.generic):
            return owner_ref_of(np.asarray(native))
        arrays = self._array(native), self._array(native)
        first, second = map(owner_ref_of, arrays)
        return first if first and second and first() is second() else None

    def lacks(self, error: Exception) -> bool:
        # The bundled mappings use attributes of NumPy's arrays, such as `strides`.
        return names_no_attribute(error) or binding_lacks_keyword(error) or super().lacks(error)

    def is_fault(self, error: Exception) -> bool:
        return is_adapters_fault(error) or super().is_fault(error)

    def script(self, call: Call) -> Script:
        if self._is_bundled(call.signature):
            native = self.native_call(call, np="backend.NUMPY_API")
        else:
            dtypes = {n: self.named_source("ScalarType", v) for n, v in _dtypes(call).items()}
            native = self._user.call_source(call, dtypes, self.device)
        lacking = {
            probe: "" for probe, name in _OPTIONAL.items() if not hasattr(self._module, name)
        }
        probes, prelude = _PROBES._replace(**lacking), self._user.prelude(imports(call))
        return Script(native, Python(prelude, probes, f"{HOST_ARRAY}\n\n{_HELPERS}"))


_HELPERS = """\
def to_numpy(x):
    return np.asarray(x if isinstance(x, np.generic) else backend.to_numpy(x))


def shown(function, x):
    return None if isinstance(x, np.generic) else function(x)


def shares(a, b):
    memory = shown(backend.memory_of, a)
    return None if memory is None else memory == shown(backend.memory_of, b)
"""
_PROBES = ProbeSources(
    is_tensor="lambda x: type(x) not in (bool, int, float, complex, type(None), type(...))",
    put="lambda array, dtype: backend.from_numpy(host_array(array, dtype).copy())",
    values="to_numpy",
    dtype="lambda x: to_numpy(x).dtype.name",
    shape="lambda x: to_numpy(x).shape",
    view="backend.as_strided",
    strides="lambda x: shown(backend.strides_of, x)",
    offset="lambda x: shown(backend.offset_of, x)",
    device="lambda x: shown(backend.device_of, x)",
    shares="shares",
    finish="to_numpy",
    is_fault=IS_ADAPTERS_FAULT,
)
# The probes that need one of the module's optional names.
_OPTIONAL = {
    "view": "as_strided",
    "strides": "strides_of",
    "offset": "offset_of",
    "device": "device_of",
    "shares": "memory_of",
}


def _dtypes(call: Call) -> dict[str, str]:
    values = call.signature.defaults | call.args
    parameters = call.signature.by_name
    return {n: v for n, v in values.items() if v is not None and parameters[n].type == "ScalarType"}
