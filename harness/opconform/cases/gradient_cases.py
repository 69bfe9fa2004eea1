"""Turns one forward case into a case that asks for gradients, and makes its cotangents."""

from typing import get_args

import numpy as np
from msgspec.structs import replace

from opconform.cases.case import Case, Checks
from opconform.core import dtypes, ids
from opconform.core.call import Backward, Call, TensorInput, contiguous_strides
from opconform.core.outcome import Outcome, Status, TensorValue
from opconform.core.verdict import Kind
from opconform.errors import suggest
from opconform.spec.data.dtype_values import NoCase
from opconform.spec.data.tensors import LARGE_LIMIT, build_tensor
from opconform.spec.language import expressions
from opconform.spec.records import (
    Cotangent,
    Gradient,
    Gradients,
    Spec,
    Tensor,
    Tolerance,
    Unspecified,
    for_dtype,
)

COTANGENTS: tuple[Cotangent, ...] = get_args(Cotangent)
# In double precision no better answer shows the reference's own error, so the tolerance has to
# hold it. Computing in float32 is still 500 times too coarse.
_DOUBLE = {"float64": 2.0**20, "complex128": 2.0**20}
SINGLE_ULPS = 32.0
_ULPS = {"default": SINGLE_ULPS, "float16": 4.0, "bfloat16": 4.0, **_DOUBLE}
_MODERATE = 1e9  # its fourth power is still finite in float32
_REASON = "A backward pass may use any formula, and add in any order."
_ALWAYS_OPEN = [
    Unspecified(kind=kind, reason="Autograd promises no more of a gradient than its values.")
    for kind in (Kind.STRIDE, Kind.ALIAS, Kind.SIGNED_ZERO)
]
_OPEN_IF_TRACKED = [
    Unspecified(kind=Kind.STRIDE, reason="The plain forward case judges where a result lies."),
    Unspecified(kind=Kind.ALIAS, reason="The plain forward case judges where a result lies."),
    # A compiler traces the backward pass at once, and so fails where torch has no derivative.
    Unspecified(kind=Kind.REJECTS_VALID, reason="The gradient case judges a refusal."),
]


def differentiable(call: Call, spec: Spec) -> list[str]:
    """Returns the arguments that can have a gradient. In-place and `out=` forms have none."""
    if call.signature.in_place or call.signature.outs:
        return []
    allowed = spec.gradients.of if spec.gradients else None
    names = (ids.argument_of(name) for name, tensor in call.tensors() if _is_inexact(tensor))
    return [name for name in dict.fromkeys(names) if allowed is None or name in allowed]


def _is_inexact(tensor: TensorInput | TensorValue) -> bool:
    return dtypes.is_inexact(tensor.dtype) and tensor.dtype not in dtypes.FLOAT8


def differentiated(case: Case, gradient: Gradient, spec: Spec) -> Case:
    """Returns the gradient case, without cotangents. Raises NoCase where values are left open."""
    call, rules = case.call._replace(again=None), spec.gradients or Gradients()
    inputs = {name: ids.argument_of(name) for name, t in call.tensors() if _is_inexact(t)}
    for name in set(gradient.of) - set(inputs.values()):
        raise ValueError(f'"{name}" is no float or complex tensor{suggest(name, inputs.values())}')
    if any(_leaves_values_open(rule, case) for rule in spec.unspecified):
        raise NoCase
    _check_where(case, gradient.of, rules)
    of = tuple(name for name, argument in inputs.items() if argument in gradient.of)
    is_masked = gradient.cotangent == "masked"
    if is_masked and not all(_is_moderate(t) for _, t in call.tensors() if _is_inexact(t)):
        raise NoCase  # One fair formula overflows before it meets a zero, and another does not.
    zero_terms = _open_products_with_zero(len(of)) if is_masked else []
    sums = any(rule.scale == "magnitudes" for rule in spec.tolerance)
    usual = Tolerance(ulps=_ulps(call), scale="magnitudes" if sums else "element", reason=_REASON)
    checks = Checks(
        tolerance=[*rules.tolerance, usual],
        unspecified=[*rules.unspecified, *_ALWAYS_OPEN, *_open_refusals(spec), *zero_terms],
        arguments=case.checks.arguments,
    )
    backward = Backward(
        of=of,
        results=None if rules.results is None else tuple(rules.results),
        layout=gradient.cotangent,
    )
    variables = {name: value for name, value in case.variables.items() if name == "dtype"}
    return Case(case.id, call._replace(backward=backward, twice=False), checks, variables)


def tracked(case: Case, of: list[str], spec: Spec) -> Case:
    """Returns the forward case, with these arguments requiring a gradient. Raises NoCase."""
    if case.call.twice:
        raise NoCase
    _check_where(case, of, spec.gradients or Gradients())
    names = [n for n, t in case.call.first_tensors() if _is_inexact(t) and ids.argument_of(n) in of]
    checks = replace(case.checks, unspecified=[*case.checks.unspecified, *_OPEN_IF_TRACKED])
    call = case.call._replace(tracked=tuple(names), again=None)
    return case._replace(call=call, checks=checks, stated=None)


def _check_where(case: Case, of: list[str], rules: Gradients) -> None:
    names = case._replace(variables=case.variables | {"of": of}).names(())
    if rules.where and not expressions.evaluate(rules.where, names):
        raise NoCase


def _open_refusals(spec: Spec) -> list[Unspecified]:
    return [rule for rule in spec.unspecified if rule.kind is Kind.REJECTS_VALID]


def _open_products_with_zero(gradients: int) -> list[Unspecified]:
    reason = "A kernel may skip the term of a zero cotangent, where 0 * inf would be NaN."
    return [
        Unspecified(kind=Kind.VALUE, reason=reason, result=index, where=f"isnan(out[{index}])")
        for index in range(gradients)
    ]


def _is_moderate(tensor: TensorInput) -> bool:
    sizes = np.abs(tensor.values())
    least = max(1 / _MODERATE, float(dtypes.finfo(tensor.dtype).smallest_normal))
    return bool(((sizes == 0) | (least <= sizes) & (sizes <= 1 / least)).all())


def _ulps(call: Call) -> dict[str, float]:
    """Returns the ULPs by dtype. A wider 0-d operand's gradient has only the others' digits."""
    tensors = [tensor for _, tensor in call.tensors() if _is_inexact(tensor)]
    if not (dimensioned := [tensor.dtype for tensor in tensors if tensor.shape]):
        return _ULPS
    eps = {tensor.dtype: float(dtypes.finfo(tensor.dtype).eps) for tensor in tensors}
    working = min(dimensioned, key=lambda dtype: eps[dtype])
    error = for_dtype(_ULPS, working) * eps[working]
    return _ULPS | {dtype: error / eps[dtype] for dtype in eps if eps[dtype] < eps[working]}


def _leaves_values_open(rule: Unspecified, case: Case) -> bool:
    if rule.kind is not Kind.VALUE or rule.result not in (None, 0):
        return False
    if rule.where is None:
        return True
    if "out" in expressions.free_names(rule.where):
        return False
    return bool(np.any(expressions.evaluate(rule.where, case.names(()))))


def with_cotangents(call: Call, forward: Outcome) -> Call | None:
    """Gives the call a cotangent for each inexact result, or returns None if there is none."""
    backward = call.backward
    assert backward
    results = {
        index: result
        for index, result in enumerate(forward.results)
        if isinstance(result, TensorValue) and _is_inexact(result) and result.device != "meta"
        if backward.results is None or index in backward.results
    }
    if forward.status is not Status.RETURNED or not results:
        return None
    if pick := {"first_result": min, "last_result": max}.get(backward.layout):
        results = {pick(results): results[pick(results)]}  # the others are not used
    cotangents = tuple(
        cotangent_for(result, backward.layout, index) for index, result in results.items()
    )
    return call._replace(backward=backward._replace(results=tuple(results), cotangents=cotangents))


def cotangent_for(result: TensorValue, layout: str, seed: int) -> TensorInput:
    """Builds a cotangent. Only a masked one has zeros, which hide what flows through them."""
    shape, rank = list(result.shape), len(result.shape)
    reduced = [*contiguous_strides(shape[:-1]), 0][:rank]
    permuted = ("offset", "offset", "padded", "permuted", "channels_last", "channels_last")
    placement = {
        "expanded": {"strides": [0] * rank},  # as after `.sum()`
        "partly_expanded": {"strides": reduced},  # as after `.sum(-1)`
        "strided": {"layout": ("offset", "stepped", "transposed")[min(rank, 2)]},
        "permuted": {"layout": permuted[rank] if rank < len(permuted) else "permuted"},
    }.get(layout, {})
    tensor = Tensor(shape=shape, dtype=result.dtype, values="nonzero", **placement)  # type: ignore[arg-type]
    cotangent = build_tensor(tensor, f"cotangent {seed} {shape}", LARGE_LIMIT)
    return _masked(cotangent) if layout == "masked" else cotangent


def _masked(cotangent: TensorInput) -> TensorInput:
    """Zeroes every third element, as a ReLU might, and the last of several samples, as padding."""
    flat = np.frombuffer(cotangent.storage, dtypes.numpy_dtype(cotangent.dtype)).copy()
    flat[::3] = 0
    if len(cotangent.shape) > 1 and cotangent.shape[0] > 1:
        flat[flat.size - cotangent.strides[0] :] = 0
    return cotangent._replace(storage=flat.tobytes())
