"""The text of a starting spec, and guesses at arguments that an unknown operator may take."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from opconform.core.call import Call
from opconform.core.outcome import Outcome, TensorValue
from opconform.core.signature import Parameter, Signature
from opconform.emit.source import render
from opconform.files import yaml_text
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
_PER_COLUMN = ("weight", "w", "scale", "gamma", "beta", "bias")


class Trial(NamedTuple):
    """What came of trying an overload on the reference."""

    signature: Signature
    scenario: Scenario | None  # None: it took no guess
    seen: list[tuple[Call, Outcome]]


def guesses(signature: Signature) -> Iterator[dict[str, Any]]:
    """Required arguments only, the likeliest first."""
    required = [parameter for parameter in signature.parameters if parameter.required]
    has_tensor = any(parameter.type == "Tensor" for parameter in required)
    for shape in _SHAPES if has_tensor else _SHAPES[:1]:
        combinations = itertools.product(*(_values(p, shape, signature) for p in required))
        for values in itertools.islice(combinations, _MOST_GUESSES):
            args = {p.name: value for p, value in zip(required, values, strict=True)}
            yield args | (
                {"dtype": "$dtype"} if not has_tensor and "dtype" in signature.by_name else {}
            )


def _values(parameter: Parameter, shape: list[int], signature: Signature) -> list[Any]:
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
        elif parameter.name in _PER_COLUMN and parameter is not signature.parameters[0]:
            # A normalisation's reference would broadcast a whole matrix; its kernel would not.
            vector = {"shape": shape[-1:], "dtype": "$dtype"}
            tensors.insert(0 if "norm" in signature.op.lower() else 1, vector)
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


def _law(trial: Trial) -> str:
    """One that held in each call that was tried, in the signature's own names."""
    out = "out[0]" if trial.signature.returns_many else "out"
    pairs = [
        (call.args, outcome.results[0])
        for call, outcome in trial.seen
        if outcome.results and isinstance(outcome.results[0], TensorValue)
    ]
    for fact in ("shape", "dtype") if pairs else ():
        for name in pairs[0][0]:
            if all(getattr(args[name], fact, None) == getattr(x, fact) for args, x in pairs):
                return f"keeps_its_{fact}: {fact}({out}) == {fact}({name})"
    return f"has_its_rank: rank({out}) == {len(pairs[0][1].shape)}" if pairs else ""


def starter_text(op: str, trials: Sequence[Trial]) -> str:
    """An overload without a scenario gets a draft, as a comment where another has one."""
    drafts = {
        signature: scenario
        or Scenario(
            matrix={"dtype": ["float32"], "layout": ["contiguous"]}, args=next(guesses(signature))
        )
        for signature, scenario, _ in trials
    }
    tried = [trial for trial in trials if trial.scenario]
    untried = {trial.signature for trial in trials if tried and not trial.scenario}
    law = _law(tried[0]) if tried else ""
    if law and len(tried) > 1 and {_law(trial) for trial in tried} != {law}:
        name, _, claim = law.partition(": ")
        law = f"{name}: overload != '{tried[0].signature.overload}' or {claim}"
    return render(
        "starter.yaml.j2", op=op, scenarios=drafts, untried=untried, law=law, flow=yaml_text.inline
    )
