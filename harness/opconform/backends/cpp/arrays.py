"""Calls that take a C++ array, which a signature writes as `t[]`: those of `at::tensor`."""

from typing import Any

import numpy as np

from opconform.backends.common.base import Unsupported
from opconform.backends.cpp.spellings import ELEMENT
from opconform.core.call import Call
from opconform.core.dtypes import ALL, HALF, INTEGER, category

# libtorch throws for these, where `torch.tensor` and Paddle's own tests expect a tensor.
_OPTIONAL_DTYPES = ("bool", *HALF)


def element_dtypes(call: Call) -> set[str | None]:
    """Those of the arrays in which the call is to be made; only None if it takes no array."""
    given = [call.args.get(p.name) for p in call.signature.parameters if p.type == "t"]
    if not given:
        return {None}
    if ELEMENT in call.args:
        return {call.args[ELEMENT]}
    values = [value for each in given for value in (each if isinstance(each, list) else [None])]
    kind, *more = set(map(type, values)) or {float}
    if more or kind not in (bool, int, float, complex):
        raise Unsupported("C++ takes only a flat list of numbers of one type")
    own, asked = np.dtype(kind).name, call.args.get("dtype")
    if call.python:
        _check_same_meaning(call, own, values)
    may_be_narrower = asked in ALL and asked not in HALF and category(asked) == category(own)
    if may_be_narrower and np.array(values).astype(asked).tolist() == values:
        return {own, asked}
    return {own}


def may_refuse(call: Call) -> bool:
    """Whether a refusal only says that the library does as libtorch, and lacks the dtype."""
    elements = element_dtypes(call)
    if not call.python or None in elements:
        return False
    asked = call.args.get("dtype")
    return asked in _OPTIONAL_DTYPES if asked else "bool" in elements


def _check_same_meaning(call: Call, own: str, values: list[Any]) -> None:
    """The C++ function stands for the Python one only where libtorch defines it alike."""
    asked = call.args.get("dtype")
    if asked is None and (own not in ("bool", "int64") or len(call.args) > 1):
        raise Unsupported(f"C++ infers the dtype by other rules than {call.python}")
    if asked in INTEGER and own != "complex128":
        limits = np.iinfo(asked)
        if not all(limits.min <= value <= limits.max for value in values):
            raise Unsupported(f"unlike {call.python}, C++ does not check that a number fits")
