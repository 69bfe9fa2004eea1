"""Works out, from a signature alone, the ways in which a C++ user writes a call."""

import hashlib
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np

from opconform.backends.common.base import Unsupported
from opconform.core.call import Call
from opconform.core.dtypes import ALL, HALF, INTEGER, category
from opconform.core.signature import Parameter, Signature

OPTIONS_TYPE = "at::TensorOptions"
# The spelling of a user who includes only what ATen's documentation says.
ATEN_H_ALONE = "with ATen/ATen.h alone"
ELEMENT = "element"  # an argument of this name is not passed: it says which type `t` is
# The types that can stand for a `t`, by their dtype.
_ELEMENT_TYPES = {
    "bool": "bool",
    **{name: f"{name}_t" for name in INTEGER},
    "float16": "at::Half",
    "bfloat16": "at::BFloat16",
    "float32": "float",
    "float64": "double",
    "complex64": "c10::complex<float>",
    "complex128": "c10::complex<double>",
}

# libtorch throws for these, where `torch.tensor` and Paddle's own tests expect a tensor.
_OPTIONAL_DTYPES = ("bool", *HALF)
_OTHER_NAMES = {"dim": ("ndimension",)}
_OPTIONS_APART = ("dtype", "layout", "device", "pin_memory")
_TYPES = {
    "bool": "bool",
    "int": "int64_t",
    "float": "double",
    "complex": "c10::complex<double>",
    "str": "std::string_view",
    **{name: f"at::{name}" for name in ("Tensor", "Scalar", "ScalarType", "Device", "Layout")},
    **{name: f"at::{name}" for name in ("MemoryFormat", "Generator", "DeviceIndex")},
}


class Argument(NamedTuple):
    type: str
    names: tuple[str, ...]  # its parameter, or all those that make up a TensorOptions
    length: int | None = None  # of a list that is written out in braces


@dataclass(frozen=True)
class Form:
    """Holds a spelling with a fixed number of arguments. The header's defaults fill in the rest."""

    callee: str
    arguments: tuple[Argument, ...]
    receiver: Argument | None = None
    element: str | None = None  # the dtype that it takes for `t`
    on_base: bool = False  # the method is TensorBase's, which Tensor may hide with its own

    def source(self, spell: Callable[[Argument], str]) -> str:
        call = f"{self.callee}({', '.join(map(spell, self.arguments))})"
        if self.receiver and self.on_base:
            return f"static_cast<const at::TensorBase&>({spell(self.receiver)}).{call}"
        return f"{spell(self.receiver)}.{call}" if self.receiver else call

    @cached_property
    def names(self) -> frozenset[str]:
        every = (*self.arguments, *filter(None, [self.receiver]))
        names = frozenset(name for argument in every for name in argument.names)
        return names | {ELEMENT} if self.element else names

    @cached_property
    def entry(self) -> str:
        """Names the driver's function that makes this call."""
        return "call_" + hashlib.sha256(self.source(repr).encode()).hexdigest()[:16]


def own_header(signature: Signature) -> str:
    return f"ATen/ops/{signature.op.removesuffix('_')}.h"


@cache
def spellings(signature: Signature) -> dict[str, list[Form]]:
    """Returns each spelling's forms, shortest first, or none if a type has no C++ name."""
    known = {*_TYPES, "t"}
    if any(parameter.type not in known for parameter in signature.parameters):
        return {}
    generic = any(parameter.type == "t" for parameter in signature.parameters)
    found: dict[str, list[Form]] = {}
    for element in _ELEMENT_TYPES if generic else [None]:
        for name, form in _forms(signature, element):
            spelling = f"{name} of {_ELEMENT_TYPES[element]}" if element else name
            found.setdefault(spelling, []).append(form)
    return found


def _forms(signature: Signature, element: str | None) -> Iterator[tuple[str, Form]]:
    namespace, _, name = signature.op.rpartition("::")
    outs = signature.outs
    parameters = [*outs, *(p for p in signature.parameters if p not in outs)]
    if element:
        parameters = [p for p in parameters if p.name != ELEMENT]
    if len(parameters) == 1 and re.fullmatch(r"(SymInt|int)\[\]", signature.returns):
        name += "s"  # size(self) is sizes()
    if outs:
        name += "_out"

    apart = [_argument(p, element) for p in parameters]
    usual = _with_options(apart, signature)
    required = {p.name for p in parameters if p.required}
    least = max((i + 1 for i, a in enumerate(usual) if required & set(a.names)), default=0)
    variants = [
        ("", callee, usual[:count])
        for callee in (name, *_OTHER_NAMES.get(name, ()))
        for count in range(least, len(usual) + 1)
    ]
    if any(argument.names == _OPTIONS_APART for argument in usual):
        variants.append((" with the options apart", name, apart))
    if symbolic := signature.symints:
        twins = [
            Argument(a.type.replace("int64_t", "c10::SymInt"), a.names)
            if a.names[0] in symbolic
            else a
            for a in usual
        ]
        twin = name.removesuffix("_out") + "_symint_out" if outs else name + "_symint"
        variants.append(("", twin, twins))

    receiver = Argument("at::Tensor", ("self",))
    for remark, callee, arguments in variants:
        function = f"{namespace or 'at'}::{callee}"
        yield function + remark, Form(function, tuple(arguments), None, element)
        if receiver in arguments and not outs and not namespace:
            rest = tuple(argument for argument in arguments if argument != receiver)
            yield f"Tensor::{callee}{remark}", Form(callee, rest, receiver, element)
            on_base = Form(callee, rest, receiver, element, on_base=True)
            yield f"TensorBase::{callee}{remark}", on_base


def _argument(parameter: Parameter, element: str | None) -> Argument:
    if element and parameter.type == "t" and parameter.length:
        braces = f"std::initializer_list<{_ELEMENT_TYPES[element]}>"
        return Argument(braces, (parameter.name,), parameter.length)
    return Argument(_type(parameter, element), (parameter.name,))


def _type(parameter: Parameter, element: str | None) -> str:
    name = _TYPES.get(parameter.type) or _ELEMENT_TYPES[str(element)]
    if parameter.optional_items:
        name = f"c10::List<std::optional<{name}>>"
    elif parameter.is_list and parameter.type == "bool" and parameter.length:
        name = f"std::array<bool, {parameter.length}>"
    elif parameter.is_list and parameter.type == "Tensor":
        name = f"std::vector<{name}>"
    elif parameter.is_list and parameter.type == "int" and parameter.optional:
        return f"c10::OptionalArrayRef<{name}>"
    elif parameter.is_list:
        name = f"at::ArrayRef<{name}>"
    return f"std::optional<{name}>" if parameter.optional else name


def _with_options(arguments: list[Argument], signature: Signature) -> list[Argument]:
    """Replaces a factory's dtype, device and their like by one TensorOptions."""
    options = tuple(
        p.name
        for p in signature.parameters
        if p.keyword_only and p.name in (*_OPTIONS_APART, "requires_grad")
    )
    if not {"dtype", "device"} <= set(options):
        return arguments
    return [
        Argument(OPTIONS_TYPE, options) if argument.names[0] == options[0] else argument
        for argument in arguments
        if argument.names[0] not in options[1:]
    ]


def element_dtypes(call: Call) -> set[str | None]:
    """Returns the dtypes in which to pass a `t[]`, as `at::tensor` takes, or else only None."""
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
    """Says whether a refusal only means that the library lacks the dtype, as libtorch does."""
    elements = element_dtypes(call)
    if not call.python or None in elements:
        return False
    asked = call.args.get("dtype")
    return asked in _OPTIONAL_DTYPES if asked else "bool" in elements


def _check_same_meaning(call: Call, own: str, values: list[Any]) -> None:
    """Raises Unsupported where libtorch's function differs by design from the Python one."""
    asked = call.args.get("dtype")
    if asked is None and (own not in ("bool", "int64") or len(call.args) > 1):
        raise Unsupported(f"C++ infers the dtype by other rules than {call.python}")
    if asked in INTEGER and own != "complex128":
        limits = np.iinfo(asked)
        if not all(limits.min <= value <= limits.max for value in values):
            raise Unsupported(f"unlike {call.python}, C++ does not check that a number fits")
