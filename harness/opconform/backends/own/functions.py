"""Reads what a user's function takes, to pass it a call's arguments or to guess its schema."""

import inspect
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from opconform.backends.common.base import Unsupported
from opconform.backends.common.scripts import outermost
from opconform.backends.common.table import asks_nothing
from opconform.core.call import Call

_ANYTHING = inspect.signature(lambda *args, **kwargs: None)
_DOCUMENTED = re.compile(r"^(?:\d+\. )?\w+\((.*)\) -> ", re.MULTILINE)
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


class Arrangement(NamedTuple):
    """Holds the names of the arguments to pass by position, and by keyword."""

    positional: list[str]
    keywords: list[str]


@cache
def signatures(function: Callable[..., Any]) -> list[inspect.Signature]:
    """Returns a signature for each overload. pybind11 and nanobind give them only in the docs."""
    with suppress(TypeError, ValueError):
        return [inspect.signature(function)]
    with suppress(SyntaxError):
        if found := list(map(_from_documentation, _DOCUMENTED.findall(function.__doc__ or ""))):
            return found
    return [_ANYTHING]


def _from_documentation(text: str) -> inspect.Signature:
    """Reads parameters such as `a: list[int], *, b: int = 1`. Raises SyntaxError for prose."""
    parameters = []
    for part in filter(None, map(str.strip, outermost(text).split(","))):
        if not (name := re.match(r"/$|\*+\w*|\w+(?=:)", part)):
            raise SyntaxError(part)
        # torch's own functions are documented so too, some with no default for `out`.
        is_optional = "=" in part or ("*" in parameters and "Optional" in part)
        parameters.append(name[0] + ("=None" if is_optional else ""))
    return inspect.signature(eval(f"lambda {', '.join(parameters)}: None"))


def arrange(function: Callable[..., Any], call: Call, device: str) -> Arrangement:
    """Decides how to pass the arguments. Raises Unsupported or TypeError if they do not fit."""
    *others, last = signatures(function)
    for overload in others:
        with suppress(Unsupported, TypeError):
            return _arrange(overload, call, device)
    return _arrange(last, call, device)


def _arrange(own: inspect.Signature, call: Call, device: str) -> Arrangement:
    parameters = call.signature.parameters
    takes = _Takes.of(own)
    leading = [p for p in parameters if not p.keyword_only]
    given = [index + 1 for index, p in enumerate(leading) if p.name in call.args]
    positional = [p.name for p in leading[: max([takes.fewest, *given])][: takes.most]]
    # A keyword-only argument of torch's may be an ordinary one of the function's.
    keywords = []
    for parameter in parameters[len(positional) :]:
        name = parameter.name
        accepted = takes.keywords is None or name in takes.keywords
        if name in takes.required or (name in call.args and accepted):
            keywords.append(name)
        elif name in call.args and not asks_nothing(parameter, call.args[name], device):
            raise Unsupported(f'the backend\'s {call.signature.op} has no "{name}"')
    if takes.keywords is not None:
        own.bind(*positional, **dict.fromkeys(keywords))
    return Arrangement(positional, keywords)


class _Takes(NamedTuple):
    fewest: int  # positional arguments
    most: int | None
    keywords: set[str] | None  # None: any
    required: set[str]

    @classmethod
    def of(cls, own: inspect.Signature) -> "_Takes":
        parameters = own.parameters.values()
        kinds = [p.kind for p in parameters]
        positional = [p for p in parameters if p.kind <= p.POSITIONAL_OR_KEYWORD]
        named = [p for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
        return cls(
            fewest=sum(p.default is p.empty for p in positional),
            most=None if inspect.Parameter.VAR_POSITIONAL in kinds else len(positional),
            keywords=None if inspect.Parameter.VAR_KEYWORD in kinds else {p.name for p in named},
            required={p.name for p in named if p.default is p.empty},
        )


def binding_lacks_keyword(error: Exception) -> bool:
    """Says whether pybind11 or nanobind refused a call for a keyword that no overload has."""
    offered, _, invoked = str(error).partition("\nInvoked with")
    if not isinstance(error, TypeError) or "incompatible function arguments" not in offered:
        return False
    passed = re.findall(r"(?:^|, )(\w+)=", outermost(invoked.partition("kwargs: ")[2]))
    passed += re.findall(r"(\w+): ", invoked.partition("kwargs = {")[2])
    return "**" not in offered and any(not re.search(rf"\b{name}:", offered) for name in passed)


def refuses_keyword(error: Exception, keywords: list[str]) -> bool:
    """Says whether a function handed one of its `**keywords` on to one that lacks it."""
    text = str(error) if isinstance(error, TypeError) else ""
    return any(
        f"unexpected keyword argument '{name}'" in text
        or f"'{name}' is an invalid keyword argument" in text
        or text.endswith("takes no keyword arguments")
        for name in keywords
    )


def infer_schema(name: str, function: Callable[..., Any]) -> str:
    """Guesses a schema for `opconform new`. It has one result, since only a call could tell."""
    if registered := getattr(function, "_schema", None):  # an operator of torch's dispatcher
        return name + str(registered)[str(registered).index("(") :]
    parts = []
    for parameter in signatures(function)[-1].parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and "*" not in parts:
            parts.append("*")
        if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            parts.append(_declaration(parameter))
    return f"{name}({', '.join(parts)}) -> Tensor"


def schema_of_example(name: str, own: inspect.Signature, example: dict[str, Any]) -> str:
    """Writes a schema with the example's arguments, and the others that have plain defaults."""
    parts, by_name = [], False
    for key, parameter in own.parameters.items():
        is_plain = isinstance(parameter.default, bool | int | float | None) or (
            isinstance(parameter.default, str) and "," not in parameter.default
        )
        if parameter.kind is parameter.VAR_POSITIONAL:
            given = [each for each in example if re.fullmatch(rf"{key}\d+", each)]
            parts += [f"{_type_in_schema(example[each])} {each}" for each in given]
            continue
        if not by_name and (parameter.kind >= parameter.KEYWORD_ONLY):
            parts.append("*")
            by_name = True
        if parameter.kind is parameter.VAR_KEYWORD:
            given = [each for each in example if not any(p.endswith(f" {each}") for p in parts)]
            given = [each for each in given if each not in own.parameters]
            parts += [f"{_type_in_schema(example[each])} {each}" for each in given]
        elif key in example:
            parts.append(f"{_type_in_schema(example[key])} {key}")
        elif is_plain:
            parts.append(_declaration(parameter))
        elif not by_name:  # what follows is passed by name, so that this keeps its default
            parts.append("*")
            by_name = True
    return f"{name}({', '.join(parts).removesuffix('*').removesuffix(', ')}) -> Tensor"


def _type_in_schema(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"{_type_in_schema(value[0] if value else 0)}[]"
    names = (kind.__name__ for kind in type(value).__mro__)
    return next(filter(None, map(_named_in, names)), "Tensor?")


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
