"""Picks the shared scenario sets that fit an operator, by trying them on the reference."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from opconform.cases.plan import Plan
from opconform.check.example import Example, Operand
from opconform.core.outcome import Outcome, TensorValue
from opconform.files.yaml import Problem
from opconform.reference.live import LiveReference
from opconform.spec.files import Sets
from opconform.spec.records import Spec, Tolerance, Use
from opconform.spec.sets import members

_LEAST_SHARE = 0.6  # of a set's scenarios, that the reference must agree with
_OF_ELEMENTS = [Tolerance(ulps=4, reason="Each element is computed on its own, in a few steps.")]


class Family(NamedTuple):
    set: str
    tensors: tuple[str, ...]  # the set's names for the operator's required tensors
    needs: tuple[str, ...] = ()  # other arguments
    result: str = ""  # "alike" for the shape of the first tensor, or "single" for one element
    is_elementwise: bool = False
    suits_kernels: bool = False  # it asks for no broadcasting, promotion or refusal


# The first that fits is taken.
_FAMILIES = (
    Family("reduction", ("self",), ("dim", "keepdim")),
    Family("crossed_reduction", ("self",), ("dim", "keepdim"), suits_kernels=True),
    Family("scan", ("self",), ("dim",), "alike"),
    Family("crossed_dim", ("self",), ("dim",), suits_kernels=True),
    Family("unary", ("self",), result="alike", is_elementwise=True),
    Family("reduction_whole", ("self",), result="single"),
    Family("crossed", ("self",), suits_kernels=True),
    Family("binary", ("self", "other"), result="alike", is_elementwise=True),
    Family("matrix", ("self", "mat2")),
    Family("crossed_two", ("self", "other"), suits_kernels=True),
    Family("ternary", ("self", "second", "third"), result="alike", is_elementwise=True),
)


def fitting_set(
    spec: Spec,
    example: Example,
    usual: Outcome,
    dtypes: list[str],
    reference: LiveReference,
    is_kernel: bool,
) -> Use | None:
    """Returns how to use the first set that fits. `dtypes` are those that the operator takes."""
    sets = Sets([])
    for family in _families(example, usual):
        if is_kernel and not family.suits_kernels:
            continue
        use = _use(family, example, dtypes, sets[family.set].let)
        try:
            found = members(replace(spec, scenarios={}, use=[use]), sets)
        except Problem:
            continue
        # The samples reach for extremes, such as a million elements in a row.
        untried = [each.name for each in found if each.scenario.large or each.scenario.sample]
        scenarios = {each.name: each.scenario for each in found if each.name not in untried}
        # A few cases tell whether the set fits, and only then are all of them tried.
        skip: dict[str, str] = {}
        for is_quick in (True, False):
            for name in [name for name in scenarios if name not in skip]:
                if reason := _objection(spec, name, scenarios[name], is_quick, reference):
                    skip[name] = reason
            if len(skip) > (1 - _LEAST_SHARE) * len(scenarios):
                break
        else:
            skip |= dict.fromkeys(untried, "The reference was not tried on it.")
            tolerance = _OF_ELEMENTS if family.is_elementwise and spec.tolerance else None
            clashes = any(each.name in spec.scenarios for each in found)
            return replace(use, skip=skip, tolerance=tolerance, prefix="shared_" * clashes)
    return None


def _families(example: Example, usual: Outcome) -> Iterator[Family]:
    tensors = [value for value in example.args.values() if isinstance(value, Operand)]
    shapes = [each.shape for each in usual.results if isinstance(each, TensorValue)]
    if len(tensors) < len(example.operands) or len({each.dtype for each in tensors}) != 1:
        return
    results = {"": True, "alike": shapes == [tensors[0].shape], "single": shapes == [()]}
    for family in _FAMILIES:
        has_all = all(name in example.signature.by_name for name in family.needs)
        if len(family.tensors) == len(tensors) and has_all and results[family.result]:
            yield family


def _use(family: Family, example: Example, dtypes: list[str], parameters: dict[str, Any]) -> Use:
    own = [name for name, value in example.args.items() if isinstance(value, Operand)]
    wanted = {"dtypes": dtypes, "usual": [example.operands[0].dtype]}
    wanted = {name: value for name, value in wanted.items() if name in parameters}
    return Use(
        set=family.set,
        let=wanted,
        rename={old: new for old, new in zip(family.tensors, own, strict=True) if old != new},
        args={k: v for k, v in example.args.items() if k not in (*own, *family.needs)},
        overload=example.signature.overload,
    )


def _objection(
    spec: Spec, name: str, scenario: Any, is_quick: bool, reference: LiveReference
) -> str:
    """Returns why the reference cannot be asked for some case of a scenario, or else ""."""
    # Answers in double precision are slow to get, and only `expect` needs them here.
    tolerance = spec.tolerance if scenario.expect is not None else []
    try:
        plan = Plan(replace(spec, tolerance=tolerance), name, scenario)
        points = plan.quick_points if is_quick else list(plan.points())
        for case in reference.expectations(plan, [] if scenario.features else points):
            if case.objection:
                return case.objection.reason.splitlines()[0][:100]
    except Problem as problem:
        return problem.message[:100]
    return ""
