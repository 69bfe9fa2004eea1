"""Runs NumPy, and helps the other backends whose tensors pass through NumPy's arrays."""

import weakref
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from typing import Any

import numpy as np

from opconform.backends.common import literals, mappings
from opconform.backends.common.base import Unsupported
from opconform.backends.common.direct import IS_FAULT
from opconform.backends.common.reuse import OwnerRef
from opconform.backends.common.storage import Data, Span, array_bytes
from opconform.backends.common.table import TableBackend
from opconform.backends.numpy.table import OPERATORS
from opconform.core.call import Call, TensorInput
from opconform.core.dtypes import Array, needs_ml_dtypes, numpy_dtype
from opconform.core.outcome import TensorValue
from opconform.core.script import ProbeSources, Python, Script

# The source of what other backends' probes share with NumPy's.
HOST_ARRAY = """\
def host_array(array, dtype):
    if array.dtype.name == dtype:
        return array
    import ml_dtypes

    return array.view(getattr(ml_dtypes, dtype))
"""
_OWNER = """\
def owner(x):
    while hasattr(x.base, "base"):
        x = x.base
    return x


def offset(x):
    start, first = (each.__array_interface__["data"][0] for each in (x, owner(x)))
    return 0 if owner(x) is x else (start - first) // x.itemsize


def view(flat, shape, strides, offset):
    size = flat.itemsize
    return np.ndarray(shape, flat.dtype, flat, offset * size, [step * size for step in strides])
"""
_PROBES = ProbeSources(
    is_tensor="lambda x: isinstance(x, np.ndarray | np.generic)",
    put="lambda array, dtype: host_array(array, dtype).copy()",
    values="np.asarray",
    dtype="lambda x: x.dtype.name",
    shape="np.shape",
    view="view",
    strides="lambda x: [step // x.itemsize for step in x.strides]",
    offset="offset",
    device='lambda x: "cpu"',
    shares="lambda a, b: isinstance(a, np.ndarray) and owner(a) is owner(b)",
    is_fault=IS_FAULT,
)
_NAMES: dict[np.dtype[Any], str] = {}  # `dtype.name` is slow
# The source of a dtype may need this import. It is slow, so it is done once, before the fork.
HOST_NAMESPACE: dict[str, Any] = {}
with suppress(ImportError):
    HOST_NAMESPACE["ml_dtypes"] = import_module("ml_dtypes")


def host_dtype(name: str) -> np.dtype[Any]:
    try:
        return numpy_dtype(name)
    except ImportError:
        raise Unsupported(f"{name} needs ml_dtypes, which is not installed here") from None


def host_array(dtype: str, shape: tuple[int, ...], data: bytes) -> Array:
    return np.ndarray(shape, host_dtype(dtype), data).copy()


def dtype_name(dtype: np.dtype[Any]) -> str:
    if dtype not in _NAMES:
        if dtype.kind in "OSUMm":
            raise Unsupported(f"the result holds no numbers: its dtype is {dtype}")
        _NAMES[dtype] = dtype.name
    return _NAMES[dtype]


def dtype_source(name: str) -> str:
    host_dtype(name)
    return f"ml_dtypes.{name}" if needs_ml_dtypes(name) else repr(name)


def imports(call: Call) -> str:
    """Returns the imports that the source of the call's dtypes needs."""
    values = call.signature.defaults | call.args
    named = (v for name, v in values.items() if call.signature.by_name[name].type == "ScalarType")
    needs_more = any(isinstance(dtype, str) and needs_ml_dtypes(dtype) for dtype in named)
    return "import ml_dtypes\nimport numpy as np" if needs_more else "import numpy as np"


class NumpyBackend(TableBackend):
    OPTIONS = (mappings.OPTION,)
    version = np.__version__

    def __init__(self, options: Mapping[str, str]) -> None:
        super().__init__(options)
        self.table = mappings.with_users(OPERATORS, options)
        self.namespace = {"np": np, **HOST_NAMESPACE}

    def named_source(self, kind: str, name: str) -> str:
        if kind != "ScalarType":
            raise Unsupported(f"NumPy has no {kind} {name}")
        return dtype_source(name)

    def versions(self) -> dict[str, str]:
        return super().versions() | {name: m.__version__ for name, m in HOST_NAMESPACE.items()}

    def put(self, dtype: str, shape: tuple[int, ...], data: bytes) -> Array:
        return host_array(dtype, shape, data)

    def view(self, base: Array, tensor: TensorInput) -> Array:
        size = base.itemsize
        strides = [stride * size for stride in tensor.strides]
        return np.ndarray(tensor.shape, base.dtype, base, tensor.offset * size, strides)

    def is_tensor(self, value: Any) -> bool:
        # Where torch gives a 0-d tensor, NumPy gives a scalar that has a dtype.
        return isinstance(value, (np.ndarray, np.generic))

    def describe(self, native: Array) -> TensorValue:
        size = native.itemsize
        offset = 0 if native.base is None else (_address(native) - _address(_owner(native))) // size
        strides = tuple([stride // size for stride in native.strides])
        return TensorValue(dtype_name(native.dtype), native.shape, None, strides, offset, "cpu")

    def read(self, native: Array) -> Data | None:
        return array_bytes(native)

    def memory(self, native: Array) -> Span:
        # Every view leads to one owner, whose identity serves as well as an address.
        # A scalar cannot be written to, and all true ones are one object.
        return id(_owner(native)), int(isinstance(native, np.ndarray))

    def owner_ref(self, native: Array) -> OwnerRef | None:
        return owner_ref_of(np.asarray(native))

    def script(self, call: Call) -> Script:
        prelude = literals.prelude(imports(call), self.options)
        return Script(self.native_call(call), Python(prelude, _PROBES, f"{HOST_ARRAY}\n\n{_OWNER}"))


def owner_ref_of(array: Array) -> OwnerRef | None:
    owner = _owner(array)
    return weakref.ref(owner) if owner.flags.owndata else None


def _owner(array: Any) -> Any:
    # `as_strided` puts an object that is no array between a view and its owner.
    while hasattr(array.base, "base"):
        array = array.base
    return array


def _address(array: Array) -> int:
    return int(array.__array_interface__["data"][0])
