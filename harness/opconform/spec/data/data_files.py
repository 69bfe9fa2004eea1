"""A tensor's storage from a file beside its spec."""

from pathlib import Path

import numpy as np

from opconform.core import dtypes
from opconform.spec.records import Tensor


def read_storage(tensor: Tensor, length: int, folder: Path | None) -> bytes:
    """A dtype that NumPy lacks is stored as integers of its width, which hold its bits."""
    name, dtype = tensor.file, np.dtype(dtypes.numpy_dtype(tensor.dtype))
    if tensor.data is not None or tensor.values or tensor.range or tensor.set or tensor.every:
        raise ValueError('give "file" or other data, not both')
    path = (folder or Path()).joinpath(name or "").resolve()
    if folder is None or not path.is_relative_to(folder.resolve()):
        raise ValueError(f"{name} is outside the spec's folder")
    if not path.is_file():
        raise ValueError(f"there is no file {name} beside the spec")
    try:
        values = np.lib.format.open_memmap(path, "r")
    except (OSError, ValueError):
        raise ValueError(f"{name} is no .npy file of numbers, or is cut short") from None
    is_bits = dtype.type.__module__ != "numpy" and values.dtype.kind in "iu"
    if values.dtype != dtype and not (is_bits and values.itemsize == dtype.itemsize):
        raise ValueError(f"{name} holds {values.dtype}, not {tensor.dtype}")
    if values.size != length:
        raise ValueError(f"{name} holds {values.size:,} elements, not {length:,}")
    return values.tobytes()
