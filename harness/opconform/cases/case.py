"""A case is one call with its checks. It needs no spec to be run, judged or stored."""

from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct, msgpack

from opconform.core.call import Call, SameAs
from opconform.core.outcome import Result, TensorValue
from opconform.spec.language import expressions
from opconform.spec.language.expressions import Names, stores_oversized
from opconform.spec.records import SCALES, Tolerance, Unspecified
from opconform.spec.stated_results import StatedResult


class Checks(Struct, frozen=True, omit_defaults=True, dict=True):
    """Says how results are judged, beyond being the reference's. A scenario's cases share one."""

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
        """Counts the bytes of its inputs."""
        return sum(len(tensor.storage) for _, tensor in self.call.tensors())

    def is_oversized(self, results: tuple[Result, ...]) -> bool:
        """Tells whether an input or a result stores too much for laws and a precise answer."""
        inputs = [tensor for _, tensor in self.call.tensors()]
        outputs = [result for result in results if type(result) is TensorValue]
        return any(map(stores_oversized, inputs)) or any(map(stores_oversized, outputs))

    def names(self, results: tuple[Result, ...], earlier: tuple[Result, ...] = ()) -> Names:
        """Returns what the checks' expressions see. `earlier` is from the first of two calls."""
        call = self.call
        given = {k: call.args[v.name] if type(v) is SameAs else v for k, v in call.args.items()}
        given |= {"out": self._as_returned(results), "overload": call.signature.overload}
        absent = dict.fromkeys(self.checks.arguments)
        first_call = {"earlier": self._as_returned(earlier)} if earlier else {}
        return Names(given, call.signature.defaults, self.variables, absent, first_call)

    def _as_returned(self, results: tuple[Result, ...]) -> list[Result] | Result:
        return list(results) if self.call.returns_many or len(results) != 1 else results[0]
