"""Works out what a case's tolerances and unspecified results allow for each element."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from opconform.cases.case import Case
from opconform.cases.gradient_cases import SINGLE_ULPS
from opconform.core import dtypes
from opconform.core.call import Shape
from opconform.core.dtypes import Array
from opconform.core.outcome import Result, TensorValue
from opconform.core.verdict import Kind
from opconform.judge.elements import Allowance, allowed_error, chunks, elements_of, finite_size
from opconform.judge.scales import LARGEST_SHARE, Sizes, ceiling, gradient_scale, noise_in
from opconform.spec.language.expressions import Names, evaluate
from opconform.spec.records import Tolerance, for_dtype

_EXACT = Tolerance(ulps=0, reason="")
_MOST_DRIFT = 1024.0  # ULPs; a sum of more than some thousand terms must be made in blocks
_MOST_AT_ONCE = 2**24  # elements; in a larger tensor the largest one stands for all


@dataclass(frozen=True)
class Bounds:
    """Holds expected results, and tells how far a candidate's may be from them.

    Its methods raise ValueError where one of the case's expressions cannot be evaluated.
    """

    case: Case
    results: tuple[Result, ...]  # the expected ones, which expressions see as `out`
    precise: tuple[Result, ...] = ()
    magnitudes: tuple[Result, ...] = ()
    users: Allowance | None = None  # the user's tolerance, in place of the spec's
    spread: tuple[Result, ...] = ()
    changed: tuple[tuple[str, TensorValue], ...] = ()  # the inputs that the reference has written

    @cached_property
    def _names(self) -> Names:
        return self.case.names(self.results)

    def _evaluate(self, text: str, if_oversized: Any) -> Any:
        return if_oversized if self._names.reads_oversized(text) else evaluate(text, self._names)

    def unspecified(self, kind: Kind, index: int | None, shape: Shape | None = None) -> Any:
        """Tells where the spec leaves this kind open: True, False, or a mask of elements.

        A mask that does not fit `shape` is meant for another of the results.
        """
        found: Any = self._moved_by_rounding(index) if kind is Kind.VALUE else False
        for rule in self.case.checks.unspecified:
            applies = rule.kind is kind or (rule.kind, kind) == (Kind.VALUE, Kind.SIGNED_ZERO)
            if applies and rule.result in (None, index):
                if rule.where is None:
                    return True
                # In an oversized tensor, any zero's sign is waived sooner than any value.
                where = self._evaluate(rule.where, if_oversized=rule.kind is Kind.SIGNED_ZERO)
                mask = np.asarray(where, bool)
                if shape is None:
                    found = np.any(found) | mask.any()
                elif _broadcasts(mask, shape):
                    found = found | mask
        return found

    def _moved_by_rounding(self, index: int | None) -> Any:
        """Marks the integers and bools that the inputs' last digits change.

        In a program, those are the ones that are others in double precision.
        """
        own = self.results[index] if index is not None and index < len(self.results) else None
        if isinstance(own, TensorValue) and not dtypes.is_inexact(own.dtype) and self.spread:
            spread = _counterpart(self.spread, index, own)
            return spread is not None and spread.values() > 0
        if index is None or not self.case.call.body or index >= len(self.precise):
            return False
        precise, own = self.precise[index], self._expected(index)
        if not (isinstance(precise, TensorValue) and isinstance(own, TensorValue)):
            return False
        return not dtypes.is_inexact(own.dtype) and precise.values() != own.values()

    def _expected(self, index: int) -> Result:
        if index < len(self.results):
            return self.results[index]
        name, sent = list(self.case.call.tensors())[index - len(self.results)]
        return dict(self.changed).get(name) or TensorValue.of(sent)

    def index_of_input(self, name: str) -> int | None:
        """Returns the index under which an input has its own bounds.

        Each input of a program that writes has them, and so has one that has a spread.
        """
        call = self.case.call
        index = len(self.results) + [each for each, _ in call.tensors()].index(name)
        has_spread = index < len(self.spread) and self.spread[index] is not None
        has_bounds = has_spread or (call.body and call.body.writes)
        return index if has_bounds and not call.backward else None

    @property
    def may_be_refused(self) -> bool:
        """Tells whether a candidate may refuse this valid call. It may not if it has `expect`."""
        return self.case.stated is None and self.leaves_open(Kind.REJECTS_VALID, None)

    def leaves_open(self, kind: Kind, index: int | None) -> bool:
        return bool(np.any(self.unspecified(kind, index)))

    def allowance(self, index: int | None, expected: TensorValue) -> Allowance | None:
        """Returns a result's allowance, or with no index a written input's. None means exact."""
        rules = sorted(self.case.checks.tolerance, key=lambda rule: rule.result is None)
        fitting = (rule for rule in rules if rule.result in (None, index))
        rule = next((r for r in fitting if not r.where or self._evaluate(r.where, True)), None)
        if (rule is None and self.users is None) or not dtypes.is_inexact(expected.dtype):
            return None
        rule = rule or _EXACT
        precise = _counterpart(self.precise, index, expected)
        own_error = _largest(expected, precise) if rule.own_errors and precise else 0.0
        specs = Allowance(
            ulps=self._for_cotangent(for_dtype(rule.ulps, expected.dtype), expected),
            rtol=for_dtype(rule.rtol, expected.dtype),
            atol=max(for_dtype(rule.atol, expected.dtype), rule.own_errors * own_error),
        )
        has_floor = self.case.call.backward or specs.atol or rule.input_ulps
        is_relative = rule.scale == "element" and not has_floor
        if not expected.data or (is_relative and _rate(specs, expected.dtype) <= LARGEST_SHARE):
            return (self.users or specs)._replace(precise=precise)
        magnitudes = _counterpart(self.magnitudes, index, expected)
        spread = _counterpart(self.spread, index, expected)
        is_itself = precise and expected.dtype in dtypes.DOUBLE and precise.data == expected.data
        sizes = Sizes(
            dtype=expected.dtype,
            answer=_sizes(expected),
            error=_errors(expected, precise) if precise and not is_itself else None,
            spread=_sizes(spread) if spread else None,
            terms=_sizes(magnitudes) if magnitudes else None,
        )
        scale: TensorValue | Array | float
        if self.case.call.backward and rule.scale in ("element", "magnitudes"):
            scale = gradient_scale(sizes, specs.ulps)
        else:
            scale = self._scale(rule.scale, magnitudes, expected)
        if rule.input_ulps and not (self.case.call.backward or self.users):
            specs, scale, sizes = _with_spread(specs, scale, sizes)
        allowance = (self.users or specs)._replace(scale=scale, precise=precise)
        return allowance if self.users else _under_ceiling(allowance, sizes, expected)

    def _for_cotangent(self, ulps: float, gradient: TensorValue) -> float:
        """Allows for what a masked or an expanded cotangent does to the rounding.

        Zeros lower the typical size at which a ULP is measured. Equal terms that are added one by
        one all round the same way, so their errors add up, unless a rule is made stricter.
        """
        backward = self.case.call.backward
        if backward and backward.layout == "masked":
            return 2 * ulps
        if not (backward and backward.layout in ("expanded", "partly_expanded")):
            return ulps
        if gradient.dtype not in ("float32", "complex64") or ulps < SINGLE_ULPS:
            return ulps
        terms = sum(math.prod(each.shape) for each in backward.cotangents)
        return max(ulps, min(terms / max(math.prod(gradient.shape), 1) / 3, _MOST_DRIFT))

    def _scale(
        self, scale: str, magnitudes: TensorValue | None, expected: TensorValue
    ) -> TensorValue | Array | float:
        if scale == "element":
            return 0.0
        if scale == "largest" or (scale == "magnitudes" and self.case.is_oversized(self.results)):
            return _largest(expected)
        if scale == "magnitudes":
            return magnitudes or 0.0
        if (stated := self._evaluate(scale, if_oversized=None)) is None:
            return _largest(expected)
        found = np.abs(np.asarray(stated, np.complex128))
        return found if _broadcasts(found, expected.shape) else 0.0


def _with_spread(
    allowance: Allowance, scale: TensorValue | Array | float, sizes: Sizes
) -> tuple[Allowance, Array | float, Sizes]:
    """Lets each element be off by its spread, which the ceiling then takes for noise."""
    eps = float(dtypes.finfo(sizes.dtype).eps)
    spread = np.zeros(()) if sizes.spread is None else sizes.spread
    floor = max(allowance.atol, float(spread.min()))
    scales = _sizes(scale) if isinstance(scale, TensorValue) else scale
    if spread.max() > floor:  # A ULP is between a half of eps and eps, times the scale.
        jumps = np.where(spread > floor, spread, 0)
        scales = np.maximum(scales, 2 * jumps / (_rate(allowance, sizes.dtype) or eps))
    noise = np.maximum(spread, max(floor, eps * float(sizes.answer.max())))
    error = noise if sizes.error is None else np.maximum(noise, sizes.error)
    return allowance._replace(atol=floor), scales, sizes._replace(error=error, spread=None)


def _under_ceiling(allowance: Allowance, sizes: Sizes, expected: TensorValue) -> Allowance:
    """Narrows an allowance wherever it would let zeros, or an error as gross, pass."""
    scale, dtype = allowance.scale, expected.dtype
    scales = _sizes(scale) if isinstance(scale, TensorValue) else finite_size(scale)
    most, rate = ceiling(sizes.answer, noise_in(sizes, scales)), _rate(allowance, dtype)
    if np.all(allowance.atol + rate * np.maximum(sizes.answer, scales) <= most):
        return allowance
    if isinstance(scale, TensorValue):
        scales = finite_size(scale.values())
    if not allowance.atol and rate <= LARGEST_SHARE:
        return allowance._replace(scale=np.minimum(scales, most / rate))
    # ulps, rtol and atol hold for all elements, so what each may be off by moves into the scale.
    allowed = allowed_error(expected.values(), dtype, allowance._replace(scale=scales))
    rtol = min(LARGEST_SHARE, max(rate, float(dtypes.finfo(dtype).eps)) / 2)
    return Allowance(rtol=rtol, scale=np.minimum(allowed, most) / rtol, precise=allowance.precise)


def _rate(allowance: Allowance, dtype: str) -> float:
    """Returns the most that an element may be off by, as a share of the scale."""
    return max(allowance.rtol, allowance.ulps * float(dtypes.finfo(dtype).eps))


def _sizes(tensor: TensorValue) -> Array:
    if math.prod(tensor.shape) > _MOST_AT_ONCE:
        return np.array(_largest(tensor))
    return finite_size(tensor.values())


def _errors(tensor: TensorValue, precise: TensorValue) -> Array:
    if math.prod(tensor.shape) > _MOST_AT_ONCE:
        return np.array(_largest(tensor, precise))
    return finite_size(tensor.values() - precise.values())


def _largest(tensor: TensorValue, origin: TensorValue | float = 0.0) -> float:
    """Returns the largest finite distance of an element from its counterpart in `origin`."""
    largest = 0.0
    for chunk in chunks(math.prod(tensor.shape)):
        own, other = (elements_of(each, tensor.shape, chunk) for each in (tensor, origin))
        distances = np.abs(own - other)
        largest = max(largest, float(distances[np.isfinite(distances)].max(initial=0)))
    return largest


def _broadcasts(array: Array, shape: Shape) -> bool:
    sizes = zip(reversed(array.shape), reversed(shape), strict=False)
    return array.ndim <= len(shape) and all(mine in (1, size) for mine, size in sizes)


def _counterpart(
    results: tuple[Result, ...], index: int | None, like: TensorValue
) -> TensorValue | None:
    result = results[index] if index is not None and index < len(results) else None
    if isinstance(result, TensorValue) and result.shape == like.shape and result.data is not None:
        return result
    return None
