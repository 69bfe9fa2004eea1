"""Makes and reads torch's tensors in the host's memory.

Bytes go in and out through pointers: a bug in `empty`, `clone` or `copy_` is then a finding of
that operator alone.
"""

import ctypes
import weakref
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from typing import Any

import numpy as np
import torch

from opconform.backends.common import storage
from opconform.backends.common.reuse import OwnerRef
from opconform.backends.common.storage import Data, Span
from opconform.core.call import TensorInput, contiguous_strides
from opconform.core.outcome import TensorValue

_NOTHING = bytearray(16)
_AS_IT_IS = nullcontext()
_CPU = torch.device("cpu")
# Taken before a setup file can replace them.
_frombuffer, _alias, _Tensor = torch.frombuffer, torch.ops.aten.alias.default, torch._C.TensorBase


def put(dtype: str, shape: tuple[int, ...], data: Data) -> Any:
    memory = torch.UntypedStorage(len(data), device=_CPU)
    source = data if type(data) is bytes else np.frombuffer(data, np.uint8).ctypes.data
    ctypes.memmove(memory.data_ptr(), source, len(data))
    tensor = _frombuffer(_NOTHING, dtype=getattr(torch, dtype))
    return _Tensor.set_(tensor, memory, 0, shape, contiguous_strides(shape))


def view(base: Any, tensor: TensorInput) -> Any:
    """Returns a true view, with `_base` set, that no bug in `as_strided` can touch."""
    return _lay_over(_alias(base), base, tensor)


def unattached_view(base: Any, tensor: TensorInput) -> Any:
    """Returns the same elements in a tensor that knows nothing of `base`."""
    return _lay_over(_frombuffer(_NOTHING, dtype=base.dtype), base, tensor)


def _lay_over(found: Any, base: Any, tensor: TensorInput) -> Any:
    return _Tensor.set_(found, base.untyped_storage(), tensor.offset, tensor.shape, tensor.strides)


def describe(native: Any) -> TensorValue:
    strides, offset = _Tensor.stride(native), _Tensor.storage_offset(native)
    device = "cpu" if native.is_cpu else native.device.type
    return TensorValue(dtype_name(native.dtype), tuple(native.shape), None, strides, offset, device)


def read(native: Any) -> Data | None:
    count, size = _Tensor.numel(native), native.element_size()
    if native.is_meta or not storage.fits_in_memory([count], size):
        return None
    if count == 0:
        return b""
    if not native.is_cpu or native.is_conj() or native.is_neg() or not native.data_ptr():
        native = native.resolve_conj().resolve_neg().to("cpu", copy=True)
        if not native.data_ptr():
            raise TypeError(f"the operator returned a {type(native).__name__} that holds no data")
    if _Tensor.is_contiguous(native):
        return storage.bytes_at(native.data_ptr(), count * size, native)
    whole = native.untyped_storage()
    flat = storage.bytes_at(whole.data_ptr(), whole.nbytes(), whole)
    strides = [stride * size for stride in _Tensor.stride(native)]
    start = _Tensor.storage_offset(native) * size
    return storage.array_bytes(np.ndarray(tuple(native.shape), f"V{size}", flat, start, strides))


def memory(native: Any) -> Span:
    if _Tensor._is_zerotensor(native):  # autograd's zeros take no memory
        return 0, 0
    whole = native.untyped_storage()
    return whole.data_ptr(), 0 if native.is_meta else whole.nbytes()


def owner_ref(native: Any) -> OwnerRef | None:
    """Refers weakly to the storage of an ordinary tensor, on the host or on a device."""
    if type(native) is not torch.Tensor:
        return None
    try:
        whole = native.untyped_storage()
        # A storage that is laid over somebody else's memory cannot be resized.
        return weakref.ref(whole) if whole.resizable() and whole.data_ptr() else None
    except RuntimeError:
        return None


def unobserved() -> AbstractContextManager[object]:
    """Keeps the modes under test out of our own work."""
    has_modes = torch._C._len_torch_function_stack() or torch._C._len_torch_dispatch_stack()
    return _without_modes() if has_modes else _AS_IT_IS


@contextmanager
def _without_modes() -> Iterator[None]:
    with torch._C.DisableTorchFunction(), torch._C._DisableTorchDispatch():
        yield


@cache
def dtype_name(dtype: Any) -> str:
    return str(dtype).removeprefix("torch.")
