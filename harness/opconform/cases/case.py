"""A case: one call with the checks that apply to it. It needs no spec to be run, judged or kept."""

import math
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct, msgpack

from opconform.core.call import Call, SameAs, TensorInput
from opconform.core.outcome import Result, TensorValue
from opconform.spec.language import expressions
from opconform.spec.language.expressions import Names
from opconform.spec.records import Tolerance, Unspecified
from opconform.spec.stated_results import StatedResult
from opconform.spec.validation import SCALES

# Laws and the precise answer take each tensor whole and in double precision, so only up to here.
_HUGE = 2**27  # elements


class Checks(Struct, frozen=True, omit_defaults=True, dict=True):
    """How results are judged, beyond being the reference's. A scenario's cases share one."""

    refusal: str | None = None  # why the call must be refused, if it must
    laws: dict[str, str] = {}
    tolerance: list[Tolerance] = []
    unspecified: list[Unspecified] = []
    # One law serves every overload, so an argument that only others have is None.
    arguments: tuple[str, ...] = ()

    @cached_property
    def packed(self) -> bytes:
        return msgpack.encode(self)

    @cached_property
    def names_used(self) -> frozenset[str]:
        texts = [
            *self.laws.values(),
            *(rule.where for rule in self.tolerance if rule.where),
            *(rule.where for rule in self.unspecified if rule.where),
            *(rule.scale for rule in self.tolerance if rule.scale not in SCALES),
        ]
        return frozenset(name for text in texts for name in expressions.free_names(text))


class Case(NamedTuple):
    id: str
    call: Call
    checks: Checks
    variables: dict[str, Any]  # what the checks may name besides arguments, and `dtype`
    stated: tuple[StatedResult, ...] | None = None  # the results, where the spec gives them

    @property
    def size(self) -> int:
        """The bytes of its inputs."""
        return sum(len(tensor.storage) for _, tensor in self.call.tensors())

    def is_huge(self, results: tuple[Result, ...]) -> bool:
        if any(len(tensor.storage) > 4 * _HUGE for _, tensor in self.call.tensors()):
            return True
        return any(
            type(r) is TensorValue and r.data and math.prod(r.shape) > _HUGE for r in results
        )

    def names(self, results: tuple[Result, ...], earlier: tuple[Result, ...] = ()) -> Names:
        """What the checks' expressions see. `earlier` is from the first of two calls."""
        return self._names(
            self._given(results), {"earlier": self._named(earlier)} if earlier else {}
        )

    def outlined(self, results: tuple[Result, ...]) -> tuple[Names, set[str]]:
        """As `names`, but with no values in huge tensors; and the names that hold such."""
        given = self._given(results)
        huge = {name for name, value in given.items() if _holds_huge(value)}
        return self._names(given | {name: _outline(given[name]) for name in huge}), huge

    def _given(self, results: tuple[Result, ...]) -> dict[str, Any]:
        call = self.call
        given = {k: call.args[v.name] if type(v) is SameAs else v for k, v in call.args.items()}
        given["out"] = self._named(results)
        given["overload"] = call.signature.overload
        return given

    def _named(self, results: tuple[Result, ...]) -> list[Result] | Result:
        return list(results) if self.call.returns_many or len(results) != 1 else results[0]

    def _names(self, given: dict[str, Any], *others: dict[str, Any]) -> Names:
        absent = dict.fromkeys(self.checks.arguments)
        return Names(given, self.call.signature.defaults, self.variables, absent, *others)


def _holds_huge(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_holds_huge, value))
    return isinstance(value, TensorInput | TensorValue) and math.prod(value.shape) > _HUGE


def _outline(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_outline, value))
    if isinstance(value, TensorInput | TensorValue):
        return TensorValue.outline_of(value)
    return value
