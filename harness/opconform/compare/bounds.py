"""A case's tolerances and unspecified results, as bounds for each element."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from opconform.compare.chunks import chunks, elements_of
from opconform.compare.elements import Budget
from opconform.compare.scales import gradient_scale
from opconform.model.dtypes import Array
from opconform.model.outcome import Result, TensorValue
from opconform.model.verdict import Kind
from opconform.sources.case import Case
from opconform.spec.expressions import Names, evaluate, names_read
from opconform.spec.records import Tolerance, for_dtype

_EXACT = Tolerance(ulps=0, reason="")


@dataclass(frozen=True)
class Allowance:
    """A budget for a whole tensor, which is handed out a chunk at a time."""

    numbers: Budget
    scale: TensorValue | Array | float
    precise: TensorValue | None

    def budget(self, shape: tuple[int, ...], chunk: slice) -> Budget:
        return self.numbers._replace(
            scale=elements_of(self.scale, shape, chunk),
            precise=None if self.precise is None else elements_of(self.precise, shape, chunk),
        )


@dataclass(frozen=True)
class Bounds:
    """Its methods raise ValueError where one of the case's expressions cannot be evaluated."""

    case: Case
    results: tuple[Result, ...]  # the expected ones, which expressions see as `out`
    precise: tuple[Result, ...] = ()
    magnitudes: tuple[Result, ...] = ()
    own: Budget | None = None  # the user's budget, in place of the spec's

    @cached_property
    def _names(self) -> tuple[Names, set[str]]:
        return self.case.outlined(self.results)

    def _evaluate(self, text: str, if_huge: Any) -> Any:
        names, huge = self._names
        return if_huge if huge & names_read(text) else evaluate(text, names)

    def unspecified(self, kind: Kind, index: int | None) -> Any:
        """True, False, or a mask of elements."""
        found: Any = False
        for rule in self.case.checks.unspecified:
            applies = rule.kind is kind or (rule.kind, kind) == (Kind.VALUE, Kind.SIGNED_ZERO)
            if applies and rule.result in (None, index):
                if rule.where is None:
                    return True
                # In a huge tensor, any zero's sign is waived sooner than any value.
                where = self._evaluate(rule.where, if_huge=rule.kind is Kind.SIGNED_ZERO)
                found = found | np.asarray(where, bool)
        return found

    def leaves_open(self, kind: Kind, index: int | None) -> bool:
        return bool(np.any(self.unspecified(kind, index)))

    def allowance(self, index: int | None, expected: TensorValue) -> Allowance | None:
        """For a result, or with no index for an input that the call wrote to. None is exact."""
        rules = sorted(self.case.checks.tolerance, key=lambda rule: rule.result is None)
        fitting = (rule for rule in rules if rule.result in (None, index))
        rule = next((r for r in fitting if not r.where or self._evaluate(r.where, True)), None)
        if rule is None and self.own is None:
            return None
        rule = rule or _EXACT
        precise = _counterpart(self.precise, index, expected)
        own_error = _largest_error(expected, precise) if rule.own_errors and precise else 0.0
        specs = Budget(
            ulps=for_dtype(rule.ulps, expected.dtype),
            rtol=for_dtype(rule.rtol, expected.dtype),
            atol=max(for_dtype(rule.atol, expected.dtype), rule.own_errors * own_error),
        )
        return Allowance(
            numbers=self.own or specs,
            scale=self._scale(rule.scale, specs.ulps, index, expected),
            precise=precise,
        )

    def _scale(
        self, scale: str, ulps: float, index: int | None, expected: TensorValue
    ) -> TensorValue | Array | float:
        if self.case.call.backward and scale in ("element", "magnitudes"):
            precise = _counterpart(self.precise, index, expected)
            magnitudes = _counterpart(self.magnitudes, index, expected)
            return gradient_scale(expected, precise, magnitudes, ulps)
        if scale == "element":
            return 0.0
        if scale == "largest" or (scale == "magnitudes" and self.case.is_huge(self.results)):
            return _largest(expected)
        if scale == "magnitudes":
            return _counterpart(self.magnitudes, index, expected) or 0.0
        if (stated := self._evaluate(scale, if_huge=None)) is None:
            return _largest(expected)
        found = np.abs(np.asarray(stated, np.complex128))
        return found if _broadcasts(found, expected) else 0.0


def _largest(tensor: TensorValue) -> float:
    largest = 0.0
    for chunk in chunks(math.prod(tensor.shape)):
        sizes = np.abs(elements_of(tensor, tensor.shape, chunk))
        largest = max(largest, float(sizes[np.isfinite(sizes)].max(initial=0)))
    return largest


def _largest_error(tensor: TensorValue, precise: TensorValue) -> float:
    largest = 0.0
    for chunk in chunks(math.prod(tensor.shape)):
        rough, exact = (elements_of(each, tensor.shape, chunk) for each in (tensor, precise))
        errors = np.abs(rough - exact)
        largest = max(largest, float(errors[np.isfinite(errors)].max(initial=0)))
    return largest


def _broadcasts(scale: Array, expected: TensorValue) -> bool:
    sizes = zip(reversed(scale.shape), reversed(expected.shape), strict=False)
    return scale.ndim <= len(expected.shape) and all(mine in (1, size) for mine, size in sizes)


def _counterpart(
    results: tuple[Result, ...], index: int | None, like: TensorValue
) -> TensorValue | None:
    result = results[index] if index is not None and index < len(results) else None
    if isinstance(result, TensorValue) and result.shape == like.shape and result.data is not None:
        return result
    return None
