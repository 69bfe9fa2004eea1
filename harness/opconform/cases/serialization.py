"""Packs a case's variables and stated results as MessagePack. Unpacking runs no code."""

from functools import lru_cache
from typing import Any

import numpy as np
from msgspec import msgpack

from opconform.cases.case import Case, Checks
from opconform.spec.stated_results import StatedResult

# These extension types hold the values that expressions give and MessagePack lacks.
_TUPLE, _COMPLEX, _LONG, _ARRAY, _NUMPY_SCALAR = range(1, 6)
_AS_IT_IS = (str, float, bool, type(None))


def pack_values(case: Case) -> bytes:
    stated = None if case.stated is None else [list(each) for each in case.stated]
    return _pack([case.variables, stated])


def unpack_values(data: bytes) -> tuple[dict[str, Any], tuple[StatedResult, ...] | None]:
    """Returns a case's variables and its stated results."""
    variables, stated = _unpack(data)
    return variables, None if stated is None else tuple(StatedResult(*each) for each in stated)


@lru_cache(256)
def unpack_checks(data: bytes) -> Checks:
    return msgpack.decode(data, type=Checks)


def _pack(value: Any) -> bytes:
    return msgpack.encode(_plain(value))


def _plain(value: Any) -> Any:
    if type(value) in _AS_IT_IS:
        return value
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, np.ndarray | np.generic):
        data = value.tolist() if value.dtype.hasobject else value.tobytes()
        code = _ARRAY if isinstance(value, np.ndarray) else _NUMPY_SCALAR
        return msgpack.Ext(code, _pack([str(value.dtype), list(value.shape), data]))
    if isinstance(value, tuple):
        return msgpack.Ext(_TUPLE, _pack(list(value)))
    if isinstance(value, complex):
        return msgpack.Ext(_COMPLEX, _pack([value.real, value.imag]))
    if isinstance(value, int) and not -(2**63) <= value < 2**63:
        return msgpack.Ext(_LONG, _pack(hex(value)))
    return value


def _extended(code: int, data: memoryview) -> Any:
    value = _unpack(data)
    if code == _TUPLE:
        return tuple(value)
    if code == _COMPLEX:
        return complex(*value)
    if code == _LONG:
        return int(value, 16)
    dtype, shape, elements = value
    make: Any = np.frombuffer if isinstance(elements, bytes) else np.array
    array = make(elements, dtype).reshape(shape)
    return array if code == _ARRAY else array[()]


def _unpack(data: bytes | memoryview) -> Any:
    return msgpack.decode(data, ext_hook=_extended)
