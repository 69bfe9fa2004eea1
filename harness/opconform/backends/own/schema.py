"""A first guess at the schema of a user's function, for `opconform new`."""

import inspect
import re
from collections.abc import Callable
from typing import Any

from opconform.backends.own.functions import signatures

_BY_ANNOTATION = {
    "Tensor": "Tensor",
    "ndarray": "Tensor",
    "dtype": "ScalarType",
    "device": "Device",
    "memory_format": "MemoryFormat",
    "bool": "bool",
    "float": "float",
    "int": "int",
    "str": "str",
}
_BY_NAME = {
    r"eps|epsilon|p|\w+_p|momentum|temperature|negative_slope|threshold": "float",
    r"dim\d?|axis|k|n|groups|chunks|num_\w+|n_\w+|\w+_size": "int",
    r"dims|axes|size|shape|\w+_shape": "int[]",
    r"keepdims?|causal|training|is_\w+|use_\w+": "bool",
    r"dtype|\w+_dtype": "ScalarType",
    r"device": "Device",
    r"tensors": "Tensor[]",
}


def infer_schema(name: str, function: Callable[..., Any]) -> str:
    """It claims one result. Only a call can tell how many there are."""
    if registered := getattr(function, "_schema", None):  # an operator of torch's dispatcher
        return name + str(registered)[str(registered).index("(") :]
    parts = []
    for parameter in signatures(function)[-1].parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and "*" not in parts:
            parts.append("*")
        if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            parts.append(_declaration(parameter))
    return f"{name}({', '.join(parts)}) -> Tensor"


def _declaration(parameter: inspect.Parameter) -> str:
    default = parameter.default
    annotation = "" if parameter.annotation is parameter.empty else str(parameter.annotation)
    kind = (
        _named_in(annotation)
        or _named_in(_type_of(default))
        or next((k for names, k in _BY_NAME.items() if re.fullmatch(names, parameter.name)), None)
        or "Tensor"
    )
    optional = default is None or re.match(r"(typing\.)?Optional\b|.*\bNone\b", annotation)
    declared = f"{kind}{'?' if optional else ''} {parameter.name}"
    return declared if default is parameter.empty else f"{declared}={_literal(default)}"


def _type_of(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"list[{_type_of(value[0] if value else 0)}]"
    return type(value).__name__


def _named_in(annotation: str) -> str | None:
    words = re.findall(r"\w+", annotation)
    kind = next((kind for word, kind in _BY_ANNOTATION.items() if word in words), None)
    many = {"list", "tuple", "sequence"}.intersection(map(str.lower, words))
    return f"{kind}[]" if kind and many else kind


def _literal(value: Any) -> str:
    if isinstance(value, list | tuple):
        return repr(list(value))
    return repr(value) if isinstance(value, str) else str(value).removeprefix("torch.")
