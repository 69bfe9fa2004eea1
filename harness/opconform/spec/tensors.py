"""From a tensor as a spec describes it to its bytes."""

import math
import zlib
from functools import lru_cache
from typing import Any

import numpy as np

from opconform.errors import suggest
from opconform.model import dtypes
from opconform.model.call import Shape, TensorInput
from opconform.model.dtypes import Array
from opconform.spec.generators import generate
from opconform.spec.layouts import lay_out
from opconform.spec.limits import NoCase, highest, lowest, special, word_value
from opconform.spec.records import Tensor

MAX_TENSOR_BYTES = 64 * 2**20
MAX_RANK = 32
_RAW = {size: np.dtype(f"V{size}") for size in (1, 2, 4, 8, 16)}
_FITS_AS_IT_IS = {
    "bool": (bool,),
    "integer": (bool,),
    "floating": (bool, int, float),
    "complex": (bool, int, float, complex),
}


def check_dtype(dtype: Any) -> str:
    if dtype not in dtypes.ALL:
        raise ValueError(f'unknown dtype "{dtype}"{suggest(dtype, dtypes.ALL)}')
    return str(dtype)


def build_tensor(tensor: Tensor, seed: str) -> TensorInput:
    """Raises ValueError for a description that is wrong, and NoCase for one that cannot exist."""
    dtype = check_dtype(tensor.dtype)
    if tensor.seed is not None:
        seed = str(tensor.seed)
    data = None if tensor.data is None else literal(tensor.data, dtype)
    shape = _shape(tensor, data)
    if tensor.strides is not None:
        return _with_strides(tensor, shape, tuple(tensor.strides), data, seed)
    strides, offset, length = _placement(dtype, shape, tensor.layout, tensor.offset)
    drawn = shape
    if data is None and 0 in strides:
        drawn = tuple(size if stride else 1 for size, stride in zip(shape, strides, strict=True))
    values = _values(tensor, drawn, data, seed)
    if tensor.layout == "contiguous" and not offset:
        return TensorInput(dtype, shape, strides, 0, values.tobytes())
    storage = _filler(length, dtype, seed)
    view = TensorInput(dtype, shape, strides, offset, b"").view(_raw(storage))
    view[...] = _raw(values)
    if data is not None and 0 in strides and view.tobytes() != values.tobytes():
        raise NoCase  # an expanded dim cannot hold data that varies along it
    return TensorInput(dtype, shape, strides, offset, storage.tobytes())


@lru_cache(4096)
def _placement(dtype: str, shape: Shape, layout: str, further: int) -> tuple[Shape, int, int]:
    """Strides, offset and the storage's length."""
    strides, offset = lay_out(shape, layout)
    placed = TensorInput(dtype, shape, strides, offset + further, b"")
    return strides, placed.offset, _storage_length(placed)


def literal(data: Any, dtype: str) -> Array:
    """Numbers, nested lists of them or an array, as `dtype` holds them."""
    if not isinstance(data, np.ndarray):
        data = _numbers(data, dtype, _FITS_AS_IT_IS[dtypes.category(dtype)])
        try:
            data = np.array(data, dtypes.widest(dtype))
        except ValueError:
            raise ValueError("the rows of the data differ in length") from None
    elif data.dtype.kind == "c" and dtype not in dtypes.COMPLEX:
        data = data.real
    return np.asarray(data).astype(dtypes.numpy_dtype(dtype))


def _numbers(data: Any, dtype: str, fitting: tuple[type, ...]) -> Any:
    if type(data) is int and lowest(dtype) <= data <= highest(dtype):
        return data
    if isinstance(data, (list, tuple)):
        return [item if type(item) in fitting else _numbers(item, dtype, fitting) for item in data]
    if isinstance(data, (np.ndarray, np.generic)):
        return _numbers(data.tolist(), dtype, fitting)
    value = word_value(data, dtype) if isinstance(data, str) else data
    if not isinstance(value, (int, float, complex)):
        raise ValueError(f"{value!r} is not a number")
    if type(value) not in fitting and (
        isinstance(value, complex)
        or not (lowest(dtype) <= value <= highest(dtype) and value == int(value))
    ):
        raise ValueError(f"{dtype} cannot hold {value}")
    return value


def _shape(tensor: Tensor, data: Array | None) -> Shape:
    if tensor.data is not None and (tensor.values or tensor.range):
        raise ValueError('give "data" or else "values" or "range", not both')
    if tensor.data is not None and (tensor.mean, tensor.std, tensor.period) != (None, None, None):
        raise ValueError('"mean", "std" and "period" are for generated values, not for "data"')
    if tensor.shape is not None:
        shape = tuple(tensor.shape)
    elif data is not None:
        shape = data.shape
    elif tensor.values == "special":
        shape = (len(special(tensor.dtype)),)
    else:
        raise ValueError('a tensor needs "shape" or "data"')
    if min(shape, default=0) < 0 or tensor.offset < 0:
        raise ValueError("a tensor's sizes and offset cannot be negative")
    if len(shape) > MAX_RANK:
        raise ValueError(f"rank {len(shape)} is above the limit of {MAX_RANK}")
    return shape


def _storage_length(tensor: TensorInput) -> int:
    reach = sum((size - 1) * step for size, step in zip(tensor.shape, tensor.strides, strict=True))
    length = tensor.offset + (0 if 0 in tensor.shape else reach + 1)
    _check_bytes(length, tensor.dtype)
    return length


def _check_bytes(count: int, dtype: str) -> None:
    if count * dtypes.itemsize(dtype) > MAX_TENSOR_BYTES:
        limit = MAX_TENSOR_BYTES // 2**20
        raise ValueError(f"{count:,} {dtype} elements are above the limit of {limit} MiB a tensor")


def _values(tensor: Tensor, shape: Shape, data: Array | None, seed: str) -> Array:
    count = math.prod(shape)
    _check_bytes(count, tensor.dtype)
    if data is None:
        data = generate(tensor, count, seed)
    elif count and not 0 < data.size <= count:
        raise ValueError(f"{data.size} values do not fill shape {list(shape)}")
    if data.size == count and not tensor.set:
        return data.reshape(shape)
    flat = data.ravel()
    if flat.size != count:
        flat = flat[None].repeat(-(-count // max(flat.size, 1)), 0).ravel()[:count]
    for index, value in tensor.set.items():
        if not -count <= index < count:
            raise NoCase
        flat[index] = literal(value, tensor.dtype)
    return flat.reshape(shape)


def _with_strides(
    tensor: Tensor, shape: Shape, strides: Shape, data: Array | None, seed: str
) -> TensorInput:
    """Such strides may overlap, so the values describe the storage and not the elements."""
    if tensor.layout != "contiguous":
        raise ValueError('give "layout" or "strides", not both')
    if len(strides) != len(shape) or min(strides, default=0) < 0:
        raise ValueError(f"shape {list(shape)} needs {len(shape)} strides, none negative")
    placed = TensorInput(tensor.dtype, shape, strides, tensor.offset, b"")
    storage = _values(tensor, (_storage_length(placed),), data, seed)
    return placed._replace(storage=storage.tobytes())


def _filler(length: int, dtype: str, seed: str) -> Array:
    """What lies between the elements: it shows when a kernel reads there, in any operand."""
    mark = 64 + zlib.crc32(seed.encode()) % 60
    storage = np.empty(length, dtypes.numpy_dtype(dtype))
    storage.fill(mark % 2 if dtype == "bool" else mark)
    return storage


def _raw(array: Array) -> Array:
    # bfloat16 arrays do not offer their buffer.
    return array.view(_RAW[array.itemsize])
