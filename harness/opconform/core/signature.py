"""Parses ATen schemas, such as `sym_size.int(Tensor self, int dim) -> SymInt`."""

import ast
import re
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

_SCHEMA = re.compile(
    r"(?:aten::)?(?P<op>(?:[A-Za-z_]\w*::)?[A-Za-z_]\w*)(?:\.(?P<overload>\w+))?"
    r"\((?P<parameters>.*?)\) *-> *(?P<returns>[\w(].*)",
    re.ASCII,
)
_PARAMETER = re.compile(
    r"(?P<type>\w+)(?P<alias>\([^)]*\))?(?P<suffix>[?\[\]\d]*) +(?P<name>[A-Za-z_]\w*)"
    r"(?: *= *(?P<default>.+))?",
    re.ASCII,
)
_TOP_LEVEL_COMMA = re.compile(r",(?![^\[\]]*\])")
_PLAIN = {"SymInt": "int", "SymBool": "bool", "SymFloat": "float"}
# torch prints enum defaults as numbers, and native_functions.yaml as words.
_ENUM_DEFAULTS = {
    ("MemoryFormat", "0"): "contiguous_format",
    ("ScalarType", "4"): "int64",
    ("ScalarType", "long"): "int64",
}


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str  # of one element, with SymInt as int: Tensor, Scalar, int, ScalarType, ...
    is_list: bool
    length: int | None  # the 2 of `int[2]`
    optional: bool  # takes None
    optional_items: bool  # `Tensor?[]`
    keyword_only: bool
    written: bool  # `Tensor(a!)`
    required: bool
    default: Any = field(hash=False)  # it may be a list


@dataclass(frozen=True)
class Signature:
    text: str
    op: str
    overload: str
    parameters: tuple[Parameter, ...]
    returns: str

    @cached_property
    def name(self) -> str:
        return f"{self.op}.{self.overload}"

    @cached_property
    def by_name(self) -> dict[str, Parameter]:
        return {parameter.name: parameter for parameter in self.parameters}

    @cached_property
    def defaults(self) -> dict[str, Any]:
        return {p.name: p.default for p in self.parameters if not p.required}

    @cached_property
    def outs(self) -> list[Parameter]:
        return [p for p in self.parameters if p.keyword_only and p.written]

    @cached_property
    def symints(self) -> list[str]:
        return re.findall(r"SymInt[?\[\]\d]* +(\w+)", self.text.rpartition("->")[0])

    @cached_property
    def returns_many(self) -> bool:
        return self.returns.startswith("(") or "[]" in self.returns

    @cached_property
    def in_place(self) -> bool:
        return self.op.endswith("_") and not self.op.endswith("__")

    def split(self, args: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
        """Splits arguments into positional ones and, from the first that is left out, keywords."""
        positional, keywords = [], dict(args)
        for parameter in self.parameters:
            if parameter.keyword_only or parameter.name not in keywords:
                break
            positional.append(keywords.pop(parameter.name))
        return positional, keywords


@cache
def parse_signature(text: str) -> Signature:
    """Raises ValueError where `text` is no schema."""
    schema = _SCHEMA.fullmatch(" ".join(text.split()))
    if not schema:
        raise ValueError('write it as torch prints it: "name.overload(Tensor self) -> Tensor"')
    parameters = []
    keyword_only = False
    for part in filter(None, map(str.strip, _TOP_LEVEL_COMMA.split(schema["parameters"]))):
        if part == "*":
            keyword_only = True
        else:
            parameters.append(_parse_parameter(part, keyword_only))
    overload = schema["overload"] or "default"
    return Signature(schema[0], schema["op"], overload, tuple(parameters), schema["returns"])


def _parse_parameter(text: str, keyword_only: bool) -> Parameter:
    found = _PARAMETER.fullmatch(text)
    if not found:
        raise ValueError(f'"{text}" is not a type followed by a name')
    suffix = found["suffix"]
    digits = suffix.strip("?[]")
    length = int(digits) if digits.isdecimal() else None
    default = _parse_default(found["type"], found["default"] or "None")
    if length and isinstance(default, int):
        default = [default] * min(length, 64)
    return Parameter(
        name=found["name"],
        type=_PLAIN.get(found["type"], found["type"]),
        is_list="[" in suffix,
        length=length,
        optional=suffix.endswith("?"),
        optional_items="?[" in suffix,
        keyword_only=keyword_only,
        written="!" in (found["alias"] or ""),
        required=found["default"] is None,
        default=default,
    )


def _parse_default(type_name: str, text: str) -> Any:
    if (type_name, text) in _ENUM_DEFAULTS:
        return _ENUM_DEFAULTS[type_name, text]
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError):
        return text
