"""Runs JAX, one operator at a time, on its default device."""

import os
from collections.abc import Mapping
from typing import Any

import jax
import jax.numpy as jnp
import jax.scipy.special
import ml_dtypes
import numpy as np

from opconform.backends.common import literals, mappings
from opconform.backends.common.base import Unsupported
from opconform.backends.common.direct import IS_FAULT, Function
from opconform.backends.common.storage import Data, array_bytes
from opconform.backends.common.table import TableBackend
from opconform.backends.jax.table import OPERATORS
from opconform.backends.numpy.backend import HOST_ARRAY, dtype_name, dtype_source, host_array
from opconform.core.call import Call, TensorInput, contiguous_strides
from opconform.core.outcome import TensorValue
from opconform.core.script import ProbeSources, Python, Script
from opconform.core.signature import Signature

# Before any setup file, which may then turn it off. This starts no device, so forking stays sound.
jax.config.update("jax_enable_x64", jax.config.jax_enable_x64 or "JAX_ENABLE_X64" not in os.environ)
jax.config.update("jax_traceback_filtering", "off")  # else each error ends in a note about it

_IMPORTS = """\
import jax
import jax.numpy as jnp
import jax.scipy.special
import ml_dtypes
import numpy as np

jax.config.update("jax_enable_x64", {})"""
_PROBES = ProbeSources(
    is_tensor="lambda x: isinstance(x, jax.Array)",
    put="lambda array, dtype: jax.device_put(host_array(array, dtype))",
    values="np.asarray",
    dtype="lambda x: x.dtype.name",
    shape="np.shape",
    device='lambda x: x.device.platform.replace("gpu", "cuda")',
    finish="jax.block_until_ready",
    is_fault=IS_FAULT,
)
_VJP = """\
def vjp(function, inputs, cotangents):
    # For complex numbers, torch's gradient is the conjugate of JAX's.
    _, backward = jax.vjp(function, *inputs)
    gradients = backward([jnp.conj(cotangent) for cotangent in cotangents])
    return jax.block_until_ready([jnp.conj(gradient) for gradient in gradients])
"""
_TRACKED = """\
def tracked_call(function, inputs):
    _, _, results = jax.vjp(lambda *leaves: ((), function(*leaves)), *inputs, has_aux=True)
    return jax.block_until_ready(results)
"""
# Each compiled kernel holds several memory mappings, and Linux allows a process about 65,000.
_CALLS_PER_CACHE = 4000


class JaxBackend(TableBackend):
    OPTIONS = (mappings.OPTION,)
    version = str(jax.__version__)
    blind = ("stride", "alias")
    may_reuse_results = False  # its arrays are immutable
    vjp_source = _VJP
    tracked_source = _TRACKED
    timeout = 180.0  # a split into a thousand pieces compiles for most of a minute

    def __init__(self, options: Mapping[str, str]) -> None:
        super().__init__(options)
        self.table = mappings.with_users(OPERATORS, options)
        self.namespace = {"jax": jax, "jnp": jnp, "np": np, "ml_dtypes": ml_dtypes}
        self.device = _device_type(jax.default_backend())
        self._calls = 0

    def versions(self) -> dict[str, str]:
        return {"jax": self.version, "jaxlib": str(jax.lib.__version__)}

    def maps(self, signature: Signature) -> bool:
        return not _writes(signature) and super().maps(signature)

    def named_source(self, kind: str, name: str) -> str:
        if kind != "ScalarType":
            raise Unsupported(f"JAX has no {kind} {name}")
        return dtype_source(name)

    def function(self, call: Call) -> Function:
        if _writes(call.signature):
            raise Unsupported("JAX arrays cannot be written to")
        function = super().function(call)
        self._calls += 1
        if self._calls % _CALLS_PER_CACHE == 0:
            jax.clear_caches()
        # Dispatch is asynchronous: an error may come only when the result is awaited.
        return lambda args: jax.block_until_ready(function(args))

    def put(self, dtype: str, shape: tuple[int, ...], data: bytes) -> Any:
        return jax.device_put(host_array(dtype, shape, data))

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, jax.Array)

    def as_input(self, native: Any) -> TensorInput | None:
        if not isinstance(native, jax.core.Tracer):
            return super().as_input(native)
        # While JAX differentiates, a step's result has no device and no elements.
        shape = native.shape
        return TensorInput(dtype_name(native.dtype), shape, contiguous_strides(shape), 0, b"")

    def describe(self, native: Any) -> TensorValue:
        device = _device_type(native.device.platform)
        return TensorValue(dtype_name(native.dtype), native.shape, device=device)

    def read(self, native: Any) -> Data | None:
        return array_bytes(np.asarray(native))

    def script(self, call: Call) -> Script:
        prelude = literals.prelude(_IMPORTS.format(jax.config.jax_enable_x64), self.options)
        python = Python(prelude, _PROBES, HOST_ARRAY, may_reuse_results=False)
        return Script(self.native_call(call), python)


def _writes(signature: Signature) -> bool:
    return any(parameter.written for parameter in signature.parameters)


def _device_type(platform: str) -> str:
    return "cuda" if platform == "gpu" else platform
