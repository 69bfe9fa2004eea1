"""Runs Paddle's Python API, on the CPU."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
import paddle

from opconform.backends.common import literals, mappings
from opconform.backends.common.base import Unsupported
from opconform.backends.common.direct import IS_FAULT
from opconform.backends.common.storage import Data, Span, array_bytes, bytes_at
from opconform.backends.common.table import TableBackend, names_no_attribute
from opconform.backends.paddle.table import OPERATORS
from opconform.core.call import Call, TensorInput
from opconform.core.dtypes import itemsize
from opconform.core.outcome import TensorValue
from opconform.core.script import ProbeSources, Python, Script

# The import starts no thread, but a build for an accelerator may open its device.
FORK = paddle.get_device() == "cpu"

_HELPERS = """\
def memory(x):
    try:
        address = x.data_ptr()
    except RuntimeError:  # the storage is too small for the shape
        return 0, 0
    return (address - x.offset, x._holder_size()) if address else (0, 0)


def values(x):
    address, size = memory(x)
    offset = x.offset // x.element_size()
    return in_memory(address, size, x.element_size(), x.shape, x.strides, offset) if size else None


def view(flat, shape, strides, offset):
    return paddle._C_ops.as_strided(flat, shape, strides, offset * flat.element_size())
"""
_PROBES = ProbeSources(
    is_tensor="lambda x: isinstance(x, paddle.Tensor)",
    # The constructor takes uint16 for the bits of bfloat16.
    put="lambda array, dtype: paddle.Tensor(array, paddle.CPUPlace())",
    values="values",
    dtype='lambda x: str(x.dtype).removeprefix("paddle.")',
    shape="lambda x: x.shape",
    view="view",
    strides="lambda x: x.strides",
    offset="lambda x: x.offset // x.element_size()",
    device='lambda x: "cpu"',
    shares="lambda a, b: overlap(memory(a), memory(b))",
    is_fault=IS_FAULT,
)
_VJP = """\
def vjp(function, inputs, cotangents):
    leaves = [x.detach() for x in inputs]
    for leaf in leaves:
        leaf.stop_gradient = False
    pairs = [(y, c) for y, c in zip(function(*leaves), cotangents) if not y.stop_gradient]
    if not pairs:
        raise NotImplementedError("no result has a gradient")
    results, cotangents = map(list, zip(*pairs))
    gradients = paddle.grad(results, leaves, cotangents, allow_unused=True)
    return [paddle.zeros_like(x) if g is None else g for x, g in zip(leaves, gradients)]
"""
_TRACKED = """\
def tracked_call(function, inputs):
    leaves = [x.detach() for x in inputs]
    for leaf in leaves:
        leaf.stop_gradient = False
    return function(*leaves)
"""
# A dtype without a kernel, in the words of the dispatcher and of the checks in front of it.
_NO_KERNEL = re.compile(
    r"The kernel .* is not registered"
    r"|does not have '.*' op registered"
    r"|(data type|dtype) of (input|x) must be .*one of"
    r"|input tensor's dtype must be"
    r"|only supports \["
)
# Taken before a setup file can replace them.
_Tensor, _as_strided = paddle.Tensor, paddle._C_ops.as_strided


class PaddleBackend(TableBackend):
    OPTIONS = (mappings.OPTION,)
    version = str(paddle.__version__)
    vjp_source = _VJP
    tracked_source = _TRACKED

    def __init__(self, options: Mapping[str, str]) -> None:
        super().__init__(options)
        self.table = mappings.with_users(OPERATORS, options)
        self.namespace = {"paddle": paddle}
        self._place = paddle.set_device("cpu")
        # Its handler allocates, so on a damaged heap a crash would turn into a hang.
        paddle.disable_signal_handler()

    def named_source(self, kind: str, name: str) -> str:
        # paddle.uint16 is another name for bfloat16.
        if kind == "ScalarType" and name != "uint16" and hasattr(paddle, name):
            return f"paddle.{name}"
        if (kind, name) == ("Device", "cpu"):
            return repr(name)
        raise Unsupported(f"this Paddle has no {kind} {name}")

    def lacks(self, error: Exception) -> bool:
        # An older release lacks some of the methods and attributes that the table uses.
        lacks_method = names_no_attribute(error) and self.is_tensor(getattr(error, "obj", None))
        return lacks_method or super().lacks(error) or bool(_NO_KERNEL.search(str(error)))

    def versions(self) -> dict[str, str]:
        return {"paddlepaddle": self.version}

    def put(self, dtype: str, shape: tuple[int, ...], data: bytes) -> Any:
        # The constructor copies the bytes, and takes uint16 for the bits of bfloat16.
        array = np.frombuffer(data, "uint16" if dtype == "bfloat16" else dtype)
        return _Tensor(array.reshape(shape), self._place)

    def view(self, base: Any, tensor: TensorInput) -> Any:
        byte_offset = tensor.offset * itemsize(tensor.dtype)
        return _as_strided(base, tensor.shape, tensor.strides, byte_offset)

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, _Tensor)

    def describe(self, native: Any) -> TensorValue:
        dtype = _dtype(native)
        shape, strides = tuple(native.shape), tuple(native.strides)
        offset = native.offset // itemsize(dtype)
        return TensorValue(dtype, shape, strides=strides, offset=offset, device="cpu")

    def read(self, native: Any) -> Data | None:
        """Reads through the pointer, since `numpy()` runs the kernel behind `contiguous`."""
        shape, size = tuple(native.shape), itemsize(_dtype(native))
        if 0 in shape:
            return b""
        if (span := self.memory(native)) is None:
            return None
        storage = bytes_at(*span, native)
        strides = [stride * size for stride in native.strides]
        try:
            return array_bytes(np.ndarray(shape, f"V{size}", storage, native.offset, strides))
        except (TypeError, ValueError):
            return None  # Paddle lets through negative sizes, and views that leave their storage

    def memory(self, native: Any) -> Span | None:
        try:
            address = native.data_ptr()
        except RuntimeError:  # the storage is too small for the shape
            return None
        size = native._holder_size()
        return (address - native.offset, size) if address and size else None

    def script(self, call: Call) -> Script:
        imports = "import numpy as np\nimport paddle\n\npaddle.disable_signal_handler()"
        if not FORK:
            imports += '\npaddle.set_device("cpu")'
        prelude = literals.prelude(imports, self.options)
        return Script(self.native_call(call), Python(prelude, _PROBES, _HELPERS))


def _dtype(native: Any) -> str:
    return str(native.dtype).removeprefix("paddle.")
