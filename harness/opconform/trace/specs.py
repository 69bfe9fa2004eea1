"""An operator's captured calls as a spec, with the rules of its bundled spec where it has one."""

import dataclasses
import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from opconform.cases.loading import LoadedSpec, load_specs
from opconform.cases.operator_checks import general_checks
from opconform.core import dtypes
from opconform.core.results import Origin
from opconform.core.signature import Signature, parse_signature
from opconform.core.verdict import Kind
from opconform.spec.records import Scenario, Spec, Tolerance, Unspecified, for_dtype
from opconform.spec.validation import read_signatures
from opconform.trace.capture.captured import USUAL, Captured
from opconform.trace.scenarios import name_of, scenario_of

_OWN_ERRORS = 4
_SHORT_SUM = 256  # terms, up to which a bundled tolerance holds as it is
_MEASURED = Tolerance(
    ulps={"default": 16, "float16": 1, "bfloat16": 1, "float64": 2**16, "complex128": 2**16},
    scale="largest",
    own_errors=_OWN_ERRORS,
    reason="The operator has no spec, so its tolerance follows the reference's own error.",
)
_ANY_ZERO = Unspecified(kind=Kind.SIGNED_ZERO, reason="No spec says which zero it must be.")
RANDOM = Unspecified(kind=Kind.VALUE, reason="The result is random, or not initialised.")


def traced_specs(calls: Sequence[Captured], counts: Counter[int], partial: bool) -> list[Spec]:
    calls = list(map(_readable, calls))
    names = {parse_signature(call.signature).op for call in calls}
    wanted = names | set(map(_out_of_place, names))
    bundled = {each.spec.op: each for each in load_specs([], wanted.__contains__)}
    by_spec: dict[str, list[Captured]] = defaultdict(list)
    for call in calls:
        op = parse_signature(call.signature).op
        by_spec[op if op in bundled else _out_of_place(op)].append(call)
    return [
        _spec(op, group, bundled.get(op), counts, partial) for op, group in sorted(by_spec.items())
    ]


def _readable(call: Captured) -> Captured:
    """Leaves out a call whose signature has types that no spec has, such as a packed weight."""
    try:
        parse_signature(call.signature)
    except ValueError:
        name, reason = call.signature.partition("(")[0], "a signature that no spec can hold"
        return dataclasses.replace(
            call, signature=f"{name}() -> ()", args={}, left_out=call.left_out or reason
        )
    return call


def _out_of_place(op: str) -> str:
    """In-place forms are in the spec of the operator that returns a new tensor."""
    return op if op.endswith("__") else op.removesuffix("_")


def _spec(
    op: str, calls: list[Captured], bundled: LoadedSpec | None, counts: Counter[int], partial: bool
) -> Spec:
    # A bundled signature may say more than torch's: that running statistics are written.
    known = {each.name: each for each in read_signatures(bundled.spec)} if bundled else {}
    called = {each.name: each for each in (parse_signature(call.signature) for call in calls)}
    spec = _borrowed(bundled, calls) if bundled else _without_a_spec(op, calls)
    # What holds for the overloads that the bundled spec has may be false for another.
    laws_fit = called.keys() <= known.keys()
    scenarios: dict[str, Scenario] = {}
    for call in calls:
        origin = Origin(
            module=call.module,
            backward=call.backward,
            calls=max(counts[call.number], 1) if USUAL in call.roles else 1,
            order=call.number + 1,
            partial=partial,
            left_out=call.left_out,
        )
        scenario = scenario_of(call, origin, op, bundled.spec.tracing if bundled else None)
        if not laws_fit and parse_signature(call.signature).name in known:
            scenario = replace(scenario, laws=spec.laws)
        # Rounding may leave nothing of what made a call extreme.
        if USUAL in call.roles or all(
            repr(each.args) != repr(scenario.args) for each in scenarios.values()
        ):
            scenarios[name_of(call, scenarios)] = scenario
    signatures = [known.get(name, signature) for name, signature in called.items()]
    if bundled:
        signatures += _overloads_named_by_rules(bundled, signatures, list(known.values()))
    texts = [signature.text for signature in signatures]
    return replace(spec, signature=texts, laws=spec.laws if laws_fit else {}, scenarios=scenarios)


def _overloads_named_by_rules(
    bundled: LoadedSpec, called: list[Signature], known: list[Signature]
) -> list[Signature]:
    """Rules may name an argument that only another overload has."""
    rules = repr([general_checks(bundled.plans), bundled.spec.gradients, bundled.spec.search])
    named = {name for signature in called for name in signature.by_name}
    more = []
    for signature in known:
        if any(name in rules for name in signature.by_name.keys() - named - {"out"}):
            more.append(signature)
            named |= signature.by_name.keys()
    return more


def _borrowed(bundled: LoadedSpec, calls: list[Captured]) -> Spec:
    checks = general_checks(bundled.plans)
    tolerance = checks.tolerance
    if not all(call.is_pointwise for call in calls):
        terms = max(call.terms for call in calls)
        tolerance = [_at_real_sizes(rule, terms) for rule in tolerance]
    return replace(
        bundled.spec,
        python=None,
        tolerance=tolerance,
        unspecified=checks.unspecified,
        tracing=None,
        use=[],
    )


def _without_a_spec(op: str, calls: list[Captured]) -> Spec:
    return Spec(
        format=1,
        op=op,
        signature=[],
        tolerance=[_at_real_sizes(_MEASURED, max(call.terms for call in calls))],
        unspecified=[RANDOM if any(call.is_random for call in calls) else _ANY_ZERO],
    )


def _at_real_sizes(rule: Tolerance, terms: int) -> Tolerance:
    """A bundled tolerance is for short sums. Half types add in float32, so theirs need not grow."""
    growth = math.ceil(math.sqrt(terms / _SHORT_SUM))
    rule = replace(rule, own_errors=_OWN_ERRORS)
    if growth == 1 or not rule.ulps:
        return rule
    named = ["default", *dtypes.HALF, *(rule.ulps if isinstance(rule.ulps, dict) else ())]
    ulps = {
        name: for_dtype(rule.ulps, name) * (1 if name in dtypes.HALF else growth) for name in named
    }
    reason = f"{rule.reason.strip()} Here it is {growth} times as wide, for sums of {terms} terms."
    return replace(rule, ulps=ulps, reason=reason)
