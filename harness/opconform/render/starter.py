"""The text of a starting spec, and guesses at arguments that an unknown operator may take."""

import itertools
import json
from collections.abc import Iterator, Mapping
from typing import Any

from opconform.model.signature import Parameter, Signature
from opconform.render.modules import environment
from opconform.spec.records import Scenario

_SHAPES = ([4, 4], [2, 4, 4], [2, 2, 4, 4], [4], [2, 2, 4, 4, 4])
_VALUES: dict[str, list[Any]] = {
    "Scalar": [2],
    "int": [1, 0],
    "float": [0.5],
    "bool": [False],
    "ScalarType": ["float32"],
    "MemoryFormat": ["contiguous_format"],
    "str": ["sum"],
}
_MOST_GUESSES = 12  # for each shape


def guesses(signature: Signature) -> Iterator[dict[str, Any]]:
    """Required arguments only, the likeliest first."""
    required = [parameter for parameter in signature.parameters if parameter.required]
    has_tensor = any(parameter.type == "Tensor" for parameter in required)
    for shape in _SHAPES if has_tensor else _SHAPES[:1]:
        combinations = itertools.product(*(_values(parameter, shape) for parameter in required))
        for values in itertools.islice(combinations, _MOST_GUESSES):
            args = {p.name: value for p, value in zip(required, values, strict=True)}
            yield args | (
                {"dtype": "$dtype"} if not has_tensor and "dtype" in signature.by_name else {}
            )


def _values(parameter: Parameter, shape: list[int]) -> list[Any]:
    if parameter.type == "Tensor":
        if parameter.keyword_only and parameter.written:
            return [{"shape": [0], "dtype": dtype} for dtype in ("$dtype", "bool", "int64")]
        tensors: list[Any] = [{"shape": shape, "dtype": "$dtype", "layout": "$layout"}]
        if parameter.name in ("mask", "condition"):
            tensors = [{"shape": shape, "dtype": "bool"}]
        elif parameter.name.startswith(("index", "indices")):
            tensors = [
                {"data": [1, 0], "dtype": "int64"},
                {"shape": shape, "dtype": "int64", "data": 1},
            ]
        found = [[tensor, tensor] for tensor in tensors] if parameter.is_list else tensors
    elif parameter.is_list and parameter.type == "int":
        rank = len(shape)
        found = (
            [[n] * parameter.length for n in (2, 1, 0)]
            if parameter.length
            else [shape, [1], [0], list(range(rank))]
        )
    else:
        found = (
            [[value] for value in _VALUES.get(parameter.type, ())]
            if parameter.is_list
            else _VALUES.get(parameter.type, [])
        )
    return [None, *found] if parameter.optional else found or [None]


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    return value if isinstance(value, str) else json.dumps(value)


def starter_text(op: str, scenarios: Mapping[Signature, Scenario | None]) -> str:
    """An overload without a scenario gets a draft, as a comment where another has one."""
    drafts = {
        signature: scenario
        or Scenario(
            matrix={"dtype": ["float32"], "layout": ["contiguous"]}, args=next(guesses(signature))
        )
        for signature, scenario in scenarios.items()
    }
    untried = {
        s for s, scenario in scenarios.items() if scenario is None and any(scenarios.values())
    }
    return (
        environment()
        .get_template("starter.yaml.j2")
        .render(op=op, scenarios=drafts, untried=untried, flow=_flow)
    )
