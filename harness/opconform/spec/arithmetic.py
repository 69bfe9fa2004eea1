"""The operators of expressions, with limits on how large a result may grow."""

import ast
import math
import operator
from itertools import chain, zip_longest
from typing import Any

import numpy as np
import simpleeval

_MAX_BITS = 4096
_MAX_ELEMENTS = 2**26
_ARRAYS = (np.ndarray, np.generic)


def _is_array(a: Any, b: Any) -> bool:
    return isinstance(a, _ARRAYS) or isinstance(b, _ARRAYS)


def _multiply(a: Any, b: Any) -> Any:
    if isinstance(a, int) and isinstance(b, int) and a.bit_length() + b.bit_length() > _MAX_BITS:
        raise ValueError("the number is too large")
    return a * b if _is_array(a, b) else simpleeval.safe_mult(a, b)


def _power(a: Any, b: Any) -> Any:
    if isinstance(a, int) and isinstance(b, int) and (abs(a) - 1).bit_length() * b > _MAX_BITS:
        raise ValueError("the number is too large")
    return a**b


def _modulo(a: Any, b: Any) -> Any:
    if isinstance(a, str):
        raise ValueError("% does not format text")
    return a % b


def check_broadcast(values: list[Any]) -> None:
    """A long row and a long column make a result that could fill the memory."""
    bound = 1
    for value in values:
        if isinstance(value, np.ndarray):
            bound *= value.size
    if bound > _MAX_ELEMENTS:
        shapes = [reversed(value.shape) for value in values if isinstance(value, np.ndarray)]
        dims = [set(sizes) - {1} for sizes in zip_longest(*shapes, fillvalue=1)]
        if all(len(sizes) < 2 for sizes in dims) and math.prod(chain(*dims)) > _MAX_ELEMENTS:
            raise ValueError("too many elements")


# simpleeval's own guards take a tensor for a long list.
OPERATORS = {
    **simpleeval.DEFAULT_OPERATORS,
    ast.Add: lambda a, b: a + b if _is_array(a, b) else simpleeval.safe_add(a, b),
    ast.Mult: _multiply,
    ast.Pow: _power,
    ast.Mod: _modulo,
    ast.RShift: operator.rshift,
}
