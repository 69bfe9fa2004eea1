"""The operators of expressions, with limits on how large a number may grow."""

import ast
import operator
from typing import Any

import simpleeval

_MAX_BITS = 4096


def _multiply(a: Any, b: Any) -> Any:
    if isinstance(a, int) and isinstance(b, int) and a.bit_length() + b.bit_length() > _MAX_BITS:
        raise ValueError("the number is too large")
    return a * b


def _power(a: Any, b: Any) -> Any:
    if isinstance(a, int) and isinstance(b, int) and (abs(a) - 1).bit_length() * b > _MAX_BITS:
        raise ValueError("the number is too large")
    return a**b


def _modulo(a: Any, b: Any) -> Any:
    if isinstance(a, str):
        raise ValueError("% does not format text")
    return a % b


# Lengths are the budget's concern, and simpleeval's own guards take a tensor for a long list.
OPERATORS = {
    **simpleeval.DEFAULT_OPERATORS,
    ast.Add: operator.add,
    ast.Mult: _multiply,
    ast.Pow: _power,
    ast.Mod: _modulo,
    ast.RShift: operator.rshift,
}
