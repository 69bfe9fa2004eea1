"""Turns each operator's captured calls into a spec, with the rules of its bundled spec."""

import contextlib
import dataclasses
import math
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from functools import partial
from typing import Any

import numpy as np
from msgspec.structs import replace

from opconform.cases.loading import LoadedSpec, load_specs
from opconform.cases.operator_checks import general_checks
from opconform.core import dtypes, trees
from opconform.core.call import strides_agree
from opconform.core.results import Origin
from opconform.core.signature import Signature, parse_signature
from opconform.core.verdict import Kind
from opconform.spec.canonical import canonical
from opconform.spec.data import layouts
from opconform.spec.data.dtype_values import NoCase
from opconform.spec.records import (
    Gradient,
    Scenario,
    Spec,
    Tolerance,
    Tracing,
    Unspecified,
    for_dtype,
)
from opconform.spec.validation import read_signatures
from opconform.trace.capture.captured import HOLDS, USUAL, Captured

_PLACEMENT = ("shape", "dtype", "layout", "strides", "offset", "device")
_NAMED_LAYOUTS = ("contiguous", "transposed", "channels_last", "permuted")
_LONGEST_NAME = 60
_OWN_ERRORS = 4
_SHORT_SUM = 256  # a bundled tolerance holds as it is for sums of up to so many terms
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
    """Returns the operator whose spec holds an in-place form, such as `add` for `add_`."""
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
    kept: set[str] = set()  # the arguments of those scenarios
    for call in calls:
        origin = Origin(
            module=call.module,
            backward=call.backward,
            calls=max(counts[call.number], 1) if USUAL in call.roles else 1,
            order=call.number + 1,
            partial=partial,
            left_out=call.left_out,
        )
        scenario = _scenario_of(call, origin, op, bundled.spec.tracing if bundled else None)
        if not laws_fit and parse_signature(call.signature).name in known:
            scenario = replace(scenario, laws=spec.laws)
        # Rounding may leave nothing of what made a call extreme.
        if USUAL in call.roles or repr(scenario.args) not in kept:
            kept.add(repr(scenario.args))
            scenarios[_name_of(call, scenarios)] = scenario
    signatures = [known.get(name, signature) for name, signature in called.items()]
    if bundled:
        signatures += _overloads_named_by_rules(bundled, signatures, list(known.values()))
    texts = [signature.text for signature in signatures]
    return replace(spec, signature=texts, laws=spec.laws if laws_fit else {}, scenarios=scenarios)


def _overloads_named_by_rules(
    bundled: LoadedSpec, called: list[Signature], known: list[Signature]
) -> list[Signature]:
    """Returns the other overloads that have an argument which the spec's rules name."""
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
    """Widens a tolerance for long sums, except for half types, which add in float32."""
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


def scenario_name(module: str) -> str:
    """Names a scenario after a module, without the model's own name."""
    path = module.partition(".")[2] if module.count(".") > 1 else module
    return re.sub(r"\W+", "_", path, flags=re.ASCII).strip("_")[-_LONGEST_NAME:] or "module"


def _name_of(call: Captured, taken: Container[str]) -> str:
    words = scenario_name(call.module)
    name = f"{words}_backward" if call.backward else words
    if call.left_out:  # a baseline that accepts it must not accept another in its place
        what = f"{parse_signature(call.signature).name} {call.left_out}"
        name = f"left_out_{zlib.crc32(what.encode()):08x}"
    elif USUAL not in call.roles:
        name += "_extreme"
    names = (name if number == 1 else f"{name}_{number}" for number in range(1, 10**6))
    return next(each for each in names if each not in taken)


def _scenario_of(call: Captured, origin: Origin, op: str, tracing: Tracing | None) -> Scenario:
    signature = parse_signature(call.signature)
    shared = {value.get("storage_of") for value in call.args.values() if isinstance(value, dict)}
    args = {
        name: trees.mapped(partial(_argument, signature.by_name[name].type, name in shared), value)
        for name, value in call.args.items()
    }
    for name, data in tracing.args.items() if tracing else ():
        given = args.get(name)
        if isinstance(given, dict) and given.keys().isdisjoint(("file", "same_as", "storage_of")):
            # Data that is worked out goes by element, which written strides do not allow.
            kept = {key: given[key] for key in _PLACEMENT if key in given}
            args[name] = given if "strides" in given else kept | data
    return Scenario(
        doc="" if USUAL in call.roles else f"Of the calls like it: {', '.join(call.roles)}.",
        origin=origin,
        overload=signature.overload,
        in_place=signature.op != op,
        args=args,
        gradient=Gradient(of=list(call.gradient_of)) if call.gradient_of else None,
    )


def _argument(kind: str, is_viewed: bool, value: Any) -> Any:
    if isinstance(value, str) and kind == "str":
        is_plain = canonical(value) == value and not value.startswith("$")
        return value if is_plain else f"$({value!r})"
    if not isinstance(value, dict) or "same_as" in value:
        return value
    return written_tensor(value, is_viewed)


def written_tensor(captured: dict[str, Any], is_viewed: bool = False) -> dict[str, Any]:
    """Turns a capture's description of a tensor into a spec's."""
    return _holding(_placed(captured, is_viewed))


def _holding(tensor: dict[str, Any]) -> dict[str, Any]:
    """Sets some elements to the extremes, which drawn data would hardly ever reach."""
    values, shape = tensor.pop(HOLDS, ()), tensor["shape"]
    strides, offset = tensor.get("strides"), tensor.get("offset", 0)
    count = math.prod(shape)
    places = {}
    for number, value in enumerate(values[:count]):
        # They are spread out, and shifted so as not to fall on the start of a row.
        place = (count * (2 * number + 1) // (2 * len(values)) + count // 61) % count
        if strides:  # the data then describes the storage
            index = np.unravel_index(place, shape)
            place = offset + int(np.dot(index, strides))
        places[place] = value
    return tensor | {"set": tensor.get("set", {}) | places} if places else tensor


def _placed(value: dict[str, Any], is_viewed: bool) -> dict[str, Any]:
    """Names its layout in place of its strides, where it can."""
    tensor = {key: item for key, item in value.items() if (key, item) != ("offset", 0)}
    if "storage_of" in tensor or tensor.get("dtype") == "float32":
        del tensor["dtype"]
    # Data that repeats within the storage is quick to make, and short in a reproducer.
    describes_storage = is_viewed or "file" in tensor or ("period" in tensor and "std" in tensor)
    layout = _layout_of(tensor)
    if layout is None or "storage" in tensor:
        return tensor
    if describes_storage and (layout != "contiguous" or "offset" in tensor):
        return tensor
    del tensor["strides"]
    head = {key: tensor[key] for key in ("shape", "dtype") if key in tensor}
    return head | ({} if layout == "contiguous" else {"layout": layout}) | tensor


def _layout_of(tensor: dict[str, Any]) -> str | None:
    shape, strides = tuple(tensor["shape"]), tuple(tensor["strides"])
    for layout in _NAMED_LAYOUTS:
        with contextlib.suppress(NoCase):
            found = layouts.lay_out(shape, layout)[0]
            # In an image the strides of size-1 dims decide the memory format.
            if found == strides or (len(shape) < 4 and strides_agree(shape, found, strides)):
                return layout
    return None
