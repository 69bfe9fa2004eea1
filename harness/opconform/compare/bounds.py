"""A spec's tolerances and unspecified results, as they apply to one case."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np

from opconform.compare.elements import Budget
from opconform.model import dtypes
from opconform.model.call import Call, TensorInput
from opconform.model.dtypes import Array
from opconform.model.outcome import Outcome, Result, Status, TensorValue
from opconform.model.verdict import Kind
from opconform.sources.case import Case
from opconform.spec.expressions import Names, evaluate
from opconform.spec.records import Tolerance, for_dtype

Oracle = Callable[[Call], Outcome]  # runs one more call on the reference
_EXACT = Tolerance(ulps=0, reason="")


def names_for(case: Case, results: tuple[Result, ...]) -> Names:
    many = case.call.signature.returns_many or len(results) != 1
    return case.names(list(results) if many else results[0])


class Rules:
    """`results` are those that the spec's expressions see as `out`. `ulps` is the user's budget."""

    def __init__(
        self, case: Case, results: tuple[Result, ...], oracle: Oracle, ulps: float | None
    ) -> None:
        self.case, self._results, self._oracle, self._ulps = case, results, oracle, ulps
        self.worst_error = 0.0

    @cached_property
    def _names(self) -> Names:
        return names_for(self.case, self._results)

    def unspecified(self, kind: Kind, index: int | None) -> Any:
        """True, False, or a mask of elements."""
        found: Any = False
        for rule in self.case.checks.unspecified:
            applies = rule.kind is kind or (rule.kind, kind) == (Kind.VALUE, Kind.SIGNED_ZERO)
            if applies and rule.result in (None, index):
                if rule.where is None:
                    return True
                found = found | np.asarray(evaluate(rule.where, self._names), bool)
        return found

    def budget(self, index: int | None, expected: TensorValue) -> Budget | None:
        """For a result, or with no index for an input that the call wrote to."""
        rules = sorted(self.case.checks.tolerance, key=lambda rule: rule.result is None)
        fitting = (rule for rule in rules if rule.result in (None, index))
        rule = next((r for r in fitting if not r.where or evaluate(r.where, self._names)), None)
        if rule is None and self._ulps is None:
            return None
        rule = rule or _EXACT
        ulps = for_dtype(rule.ulps, expected.dtype)
        return Budget(
            ulps if self._ulps is None else self._ulps,
            lambda: self._scale(rule.scale, index, expected),
            lambda: _values(self._precise, index, expected),
        )

    def _scale(self, scale: str, index: int | None, expected: TensorValue) -> Array | float:
        if scale == "element":
            return 0.0
        if scale == "largest":
            magnitudes = np.abs(expected.values())
            return float(magnitudes[np.isfinite(magnitudes)].max(initial=0))
        if scale == "magnitudes":
            found = _values(self._magnitudes, index, expected)
        else:
            found = np.asarray(evaluate(scale, self._names), np.complex128)
        if found is None or not _broadcasts(found, expected):
            return 0.0
        return np.abs(found)

    @cached_property
    def _precise(self) -> Outcome:
        return self._oracle(_widened(self.case.call, self._results, lambda x: x))

    @cached_property
    def _magnitudes(self) -> Outcome:
        return self._oracle(_widened(self.case.call, self._results, abs))


def _broadcasts(scale: Array, expected: TensorValue) -> bool:
    sizes = zip(reversed(scale.shape), reversed(expected.shape), strict=False)
    return scale.ndim <= len(expected.shape) and all(mine in (1, size) for mine, size in sizes)


def _values(outcome: Outcome, index: int | None, like: TensorValue) -> Array | None:
    if outcome.status is not Status.RETURNED or index is None or index >= len(outcome.results):
        return None
    result = outcome.results[index]
    if isinstance(result, TensorValue) and result.shape == like.shape and result.data is not None:
        return result.values()
    return None


def _widened(call: Call, results: tuple[Result, ...], change: Callable[[Any], Any]) -> Call:
    """The call in double precision, with `change` applied to its float inputs."""
    # Integers next to floats may be indices. On their own, they are what is computed with.
    parameters = call.signature.by_name
    read = [t for name, t in call.tensors() if name != "out"]
    all_integers = not any(dtypes.is_inexact(tensor.dtype) for tensor in read)

    def wider(value: Any, name: str) -> Any:
        if isinstance(value, list):
            return [wider(item, name) for item in value]
        if isinstance(value, TensorInput) and (all_integers or dtypes.is_inexact(value.dtype)):
            dtype = "complex128" if value.dtype in dtypes.COMPLEX else "float64"
            storage = change(dtypes.widen(value.storage, value.dtype).astype(dtype)).astype(dtype)
            return value._replace(dtype=dtype, storage=storage.tobytes())
        return change(value) if parameters[name].type == "Scalar" and value is not None else value

    args = {name: wider(value, name) for name, value in call.args.items()}
    if "dtype" in parameters and results and isinstance(results[0], TensorValue):
        args["dtype"] = dtypes.widest(results[0].dtype).name
    return call._replace(args={name: args[name] for name in parameters if name in args})
