"""Draws calls. Each follows from the seed, the operator and its number, and from nothing else."""

import contextlib
import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from opconform.cases.case import Case
from opconform.cases.gradient_cases import COTANGENTS, differentiable
from opconform.core import dtypes, ids, trees
from opconform.core.selector import DRAW
from opconform.search import new_shapes
from opconform.search.domain import UNFIT, Dice, Domain
from opconform.search.draft import Described, Draft
from opconform.search.new_arguments import with_other_arguments
from opconform.search.new_values import with_other_values
from opconform.spec.data import dtype_values, layouts
from opconform.spec.records import Gradient

_TRIES = 48
_TRIES_PER_SCENARIO = 8  # the richest matrices have the most points that are no case
_MOST_RESULTS = 5000  # of an operator that may return a tensor for each place along a dim
_SHAPES = ("shape", "size_class")  # the variables of a crossed scenario that are drawn anew
_DENSE = ("transposed", "permuted", "channels_last")
# Ports have the most kernels for these dtypes, so each gets further chances.
_USUAL_DTYPES = (*["float32"] * 6, *["float16", "bfloat16"] * 2, "int32", "int64")


def draw(domain: Domain, seed: int, number: int, gradients: bool) -> tuple[Draft, Case] | None:
    """Draws one call, or returns None if the spec has no valid call to start from."""
    dice = Dice(f"{seed}/{domain.spec.op}/{number}")
    crossed = [plan for plan in domain.plans if plan.scenario.pairwise]
    # An overload with few scenarios, such as the `out=` form, would else hardly be drawn.
    pools = [domain.plans, *domain.by_overload.values()]
    for attempt in range(_TRIES if domain.plans else 0):
        if attempt % _TRIES_PER_SCENARIO == 0:
            plan = dice.pick(crossed if crossed and dice.chance(0.5) else dice.pick(pools))
        vary = partial(_variable, dice, plan.scenario.pairwise and dice.chance(0.8))
        with contextlib.suppress(*UNFIT):
            draft = domain.start(plan, dice, vary)
            draft = _varied(draft, domain, dice, is_crossed=plan.scenario.pairwise)
            if _is_modest(draft):
                labels = {DRAW: f"{seed}.{number}"} | _labels(draft)
                case = domain.case(draft, ids.case_id(f"{domain.spec.op}/search", labels))
                if gradients and number % 2:
                    return _with_gradient(draft, case, domain, dice)
                return draft, case
    return None


def _is_modest(draft: Draft) -> bool:
    """Tells whether the tensors are small enough, and the integers too, which may be sizes."""
    whole = [v for name, v in draft.args.items() if draft.signature.by_name[name].type == "int"]
    sizes = [math.prod(abs(each or 1) for each in trees.leaves(value)) for value in whole]
    longest = max((size for _, tensor in draft.tensors() for size in tensor["shape"]), default=0)
    splits = "[]" in draft.signature.returns and not draft.signature.parameters[0].is_list
    if splits and longest > _MOST_RESULTS:
        return False
    # The other sizes of an empty tensor may be those of a result.
    elements = sum(math.prod(n or 1 for n in tensor["shape"]) for _, tensor in draft.tensors())
    return max([elements, *sizes]) <= new_shapes.MOST_ELEMENTS


def _with_gradient(draft: Draft, case: Case, domain: Domain, dice: Dice) -> tuple[Draft, Case]:
    """Makes a gradient case of the call, if it has a gradient."""
    if not (names := differentiable(case.call, domain.spec)):
        return draft, case
    chosen = names if dice.chance(0.7) else [dice.pick(names)]
    draft = draft._replace(gradient=Gradient(of=chosen, cotangent=dice.pick(COTANGENTS)))
    return draft, domain.case(draft, case.id)


def _labels(draft: Draft) -> dict[str, str]:
    """Returns the labels by which reports contrast the failing cases with the others."""
    for _, tensor in draft.tensors():
        layout = "strided" if draft.has_own_strides else tensor.get("layout", "contiguous")
        return {"dtype": tensor["dtype"], "layout": layout, "rank": str(len(tensor["shape"]))}
    return {"dtype": dtype} if isinstance(dtype := draft.args.get("dtype"), str) else {}


def _variable(dice: Dice, anew: bool, name: str, value: Any) -> Any:
    is_shape = name in _SHAPES and isinstance(value, list) and all(type(n) is int for n in value)
    if anew and is_shape and 0 not in value:
        return new_shapes.shape_of_rank(dice, len(value))
    return value


def _varied(draft: Draft, domain: Domain, dice: Dice, is_crossed: bool) -> Draft:
    allowed: set[str] = set(domain.rules.vary)
    if _converts(draft):
        allowed &= {"ranks", "sizes", "layouts"}
    if draft.has_own_strides:
        allowed &= {"dtypes", "arguments"}
    for change in _CHANGES:
        chance = change.chance_if_crossed if is_crossed else change.chance
        if change.varies in allowed and dice.chance(chance):
            changed = change.make(draft, domain, dice)
            if _converts(draft) or not _converts(changed):
                draft = changed
    return draft


def _converts(draft: Draft) -> bool:
    """Tells whether the call turns floats into integers, which C often leaves undefined."""
    parameters = draft.signature.by_name
    targets = [v for name, v in draft.args.items() if parameters[name].type == "ScalarType" and v]
    targets += [tensor["dtype"] for name, tensor in draft.tensors() if parameters[name].written]
    has_floats = any(dtypes.is_inexact(tensor["dtype"]) for _, tensor in draft.tensors())
    has_floats = has_floats or any(isinstance(value, float) for value in draft.args.values())
    return has_floats and any(dtypes.category(dtype) == "integer" for dtype in targets)


def _dtype(draft: Draft, domain: Domain, dice: Dice) -> Draft:
    operands = domain.operands(draft)
    old = operands[0]["dtype"] if operands else draft.args.get("dtype")
    if not (isinstance(old, str) and domain.dtypes):
        return draft
    new = dice.pick([*domain.dtypes, *(each for each in _USUAL_DTYPES if each in domain.dtypes)])
    # An `out` that is wider than the inputs would be held to a tolerance that they cannot meet.
    outs = [draft.args.get(parameter.name) for parameter in draft.signature.outs]
    others = [each for each in operands[1:] if all(each is not out for out in outs)]
    if others and not draft.has_own_strides and dice.chance(0.2):
        other = dice.pick(others)
        changed = draft.with_tensor(other, other | {"dtype": new})
    else:
        changed = draft.retyped(old, new, spared=domain.indices)
    is_wild = any(
        "data" in t or t.get("set") or t.get("values") in ("special", "wide") for t in operands
    )
    return draft if is_wild and dtypes.category(new) != dtypes.category(old) else changed


def _layouts(draft: Draft, _: Domain, dice: Dice) -> Draft:
    # Kernels have paths of their own for operands that all lie in one order.
    shared = dice.pick(_DENSE) if dice.chance(0.2) else None

    def lay_out(name: str, tensor: Described) -> Described:
        is_fixed = draft.signature.by_name[name].written or "data" in tensor or tensor.get("set")
        fitting = []
        # Few ranks can be channels_last, and kernels often have a path of their own for it.
        for layout in (*layouts.KNOWN, "channels_last", "channels_last"):
            with contextlib.suppress(dtype_values.NoCase):
                layouts.lay_out(tuple(tensor["shape"]), layout)
                if not (is_fixed and "expanded" in layout):
                    fitting.append(layout)
        return tensor | {"layout": shared if shared in fitting else dice.pick(fitting)}

    return draft.with_tensors(lambda name, t: lay_out(name, t) if shared or dice.chance(0.7) else t)


class _Change(NamedTuple):
    varies: str
    make: Callable[[Draft, Domain, Dice], Draft]
    chance: float
    chance_if_crossed: float  # such a scenario has drawn its shape already


_CHANGES = (
    _Change("dtypes", _dtype, 0.5, 0.5),
    _Change("ranks", new_shapes.with_more_dims, 0.55, 0.15),
    _Change("sizes", new_shapes.with_other_sizes, 0.55, 0.15),
    _Change("sizes", new_shapes.broadcast, 1, 1),
    _Change("values", with_other_values, 0.5, 0.5),
    _Change("layouts", _layouts, 0.5, 0.5),
    _Change("arguments", with_other_arguments, 0.4, 0.4),
)
