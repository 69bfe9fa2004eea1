"""A case: one call with the checks that apply to it. It needs no spec to be run, judged or kept."""

import math
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct, msgpack

from opconform.model.call import Call, SameAs
from opconform.model.outcome import Result, TensorValue
from opconform.spec import expressions
from opconform.spec.checks import SCALES
from opconform.spec.expressions import Names
from opconform.spec.records import Tolerance, Unspecified
from opconform.spec.stated import StatedResult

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

    def is_huge(self, results: tuple[Result, ...]) -> bool:
        if any(len(tensor.storage) > 4 * _HUGE for _, tensor in self.call.tensors()):
            return True
        return any(
            type(r) is TensorValue and r.data and math.prod(r.shape) > _HUGE for r in results
        )

    def names(self, results: tuple[Result, ...]) -> Names:
        """What the checks' expressions see."""
        call = self.call
        out = list(results) if call.returns_many or len(results) != 1 else results[0]
        args = {k: call.args[v.name] if type(v) is SameAs else v for k, v in call.args.items()}
        own = {"out": out, "overload": call.signature.overload}
        absent = dict.fromkeys(self.checks.arguments)
        return Names(own, args, call.signature.defaults, self.variables, absent)
