"""Draws calls. Each follows from the seed, the operator and its number, and from nothing else."""

import contextlib
import math
from collections.abc import Callable
from functools import partial
from typing import Any

from opconform.cases.case import Case
from opconform.cases.gradient_cases import COTANGENTS, differentiable
from opconform.core import dtypes, ids, trees
from opconform.core.selector import DRAW
from opconform.search.domain import OPTION_TYPES, UNFIT, Dice, Domain
from opconform.search.draft import Described, Draft, refilled, without
from opconform.spec.data import dtype_values, layouts
from opconform.spec.records import Gradient

_TRIES = 48
_TRIES_PER_SCENARIO = 8  # the richest matrices have the most points that are no case
_CHANCES = {"values": 0.3, "arguments": 0.3, "layouts": 0.6}  # whatever the scenario
_ROOMIEST = 140_000  # elements, in the few calls that are meant to pass the last edge
_MOST_ELEMENTS = 300_000  # in all of a call's tensors
_SHAPES = ("shape", "size_class")  # the variables of a crossed scenario that are drawn anew
_EDGES = (8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 32768, 65536)  # of vectors and tiles
_MOST_CODE = 3  # an integer that the specs keep at or below this may stand for a mode
_VALUES = ("mixed", "small", "positive", "nonzero", "normal")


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
            draft = _varied(draft, domain, dice, 0.15 if plan.scenario.pairwise else 0.55)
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
    return max([draft.elements, *sizes]) <= _MOST_ELEMENTS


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
    return _shape(dice, len(value)) if anew and is_shape and 0 not in value else value


def _room(dice: Dice) -> int:
    """Draws how many elements a call may have. Most get few, since elements take time."""
    share = dice.fraction()
    return 600 if share < 0.45 else 5000 if share < 0.85 else 30_000 if share < 0.92 else _ROOMIEST


def _size(dice: Dice, most: int) -> int:
    share = dice.fraction()
    edges = [edge for edge in _EDGES if edge < most]
    if share < 0.4 or not edges:
        return 1 + dice.below(min(max(most, 1), 7))
    if share < 0.7:
        return dice.pick(edges) + dice.pick((-1, 0, 0, 1))
    if share < 0.8:
        return 8 * (1 + dice.below(most // 8))
    return 1 + dice.below(most if share < 0.92 else min(most, 100))


def _shape(dice: Dice, rank: int) -> list[int]:
    room, shape = _room(dice), [1] * rank
    evenly, is_roomiest = dice.chance(0.3), room == _ROOMIEST
    for done, dim in enumerate(sorted(range(rank), key=lambda _: dice.fraction())):
        left = rank - done
        most = int(2 * room ** (1 / left)) if evenly and left > 1 else room // 2 ** (left - 1)
        shape[dim] = 1 + most // 2 + dice.below(most // 2) if evenly else _size(dice, most)
        room = max(room // shape[dim], 3)
    if is_roomiest and shape:
        dim = dice.below(rank)
        shape[dim] += _EDGES[-1] // (math.prod(shape) // shape[dim])
    return shape


def _varied(draft: Draft, domain: Domain, dice: Dice, share: float) -> Draft:
    allowed: set[str] = set(domain.rules.vary)
    if _converts(draft, domain):
        allowed &= {"ranks", "sizes", "layouts"}
    if draft.has_own_strides:
        allowed &= {"dtypes", "arguments"}
    for what, change in _CHANGES.items():
        if what in allowed and dice.chance(_CHANCES.get(what, share)):
            draft = change(draft, domain, dice)
    return draft


def _converts(draft: Draft, domain: Domain) -> bool:
    """Tells whether the call turns floats into integers, which C often leaves undefined."""
    parameters = draft.signature.by_name
    targets = [v for name, v in draft.args.items() if parameters[name].type == "ScalarType" and v]
    targets += [tensor["dtype"] for name, tensor in draft.tensors() if parameters[name].written]
    has_floats = any(dtypes.is_inexact(tensor["dtype"]) for _, tensor in draft.tensors())
    has_floats = has_floats or any(isinstance(value, float) for value in draft.args.values())
    return has_floats and any(dtypes.category(dtype) == "integer" for dtype in targets)


def _operands(draft: Draft, domain: Domain) -> list[Described]:
    return [tensor for name, tensor in draft.tensors() if name not in domain.indices]


def _dtype(draft: Draft, domain: Domain, dice: Dice) -> Draft:
    operands = _operands(draft, domain)
    old = operands[0]["dtype"] if operands else draft.args.get("dtype")
    if not (isinstance(old, str) and domain.dtypes):
        return draft
    new = dice.pick(domain.dtypes)
    if len(operands) > 1 and not draft.has_own_strides and dice.chance(0.1):
        other = dice.pick(operands[1:])
        changed = draft.with_tensor(other, other | {"dtype": new})
    else:
        changed = draft.retyped(old, new, spared=domain.indices)
    is_wild = any(
        "data" in t or t.get("set") or t.get("values") in ("special", "wide") for t in operands
    )
    if _converts(changed, domain) or (is_wild and dtypes.category(new) != dtypes.category(old)):
        return draft
    return changed


def _rank(draft: Draft, domain: Domain, dice: Dice) -> Draft:
    for tensor in _operands(draft, domain)[:1] if dice.chance(0.7) else ():
        shape = tensor["shape"]
        at = 0 if dice.chance(0.7) else dice.below(len(shape) + 1)
        if len(shape) < 6:
            added = [1 + dice.below(4) for _ in range(dice.pick((1, 1, 2, 3)))]
            return draft.spliced(shape, at, at, added[: 6 - len(shape)])
    return draft


def _sizes(draft: Draft, domain: Domain, dice: Dice) -> Draft:
    room = _room(dice)
    if room >= 30_000 and dice.chance(0.5):
        return _all_large(draft, domain, dice, room)
    for _ in range(dice.pick((1, 1, 2, 3))):
        shapes = [tensor["shape"] for tensor in _operands(draft, domain) if tensor["shape"]]
        if not shapes:
            break
        shape = dice.pick(shapes)
        dim = dice.below(len(shape))
        others = math.prod(max(size, 1) for size in (*shape[:dim], *shape[dim + 1 :]))
        new = 0 if dice.chance(0.02) else _size(dice, max(room // others, 5))
        if room == _ROOMIEST:
            new = _EDGES[-1] // others + 1 + dice.below(8)
        if shape[dim] > 1 and shape.count(shape[dim]) == 1 and dice.chance(0.7):
            draft = draft.resized(shape[dim], new, in_numbers=shape[dim] > 3)
        else:
            draft = draft.spliced(shape, dim, dim + 1, [new])
    return draft


def _all_large(draft: Draft, domain: Domain, dice: Dice, room: int) -> Draft:
    """Makes every dim long at once. Sizes that were equal stay so."""
    shapes = [tensor["shape"] for tensor in _operands(draft, domain)]
    most = int(room ** (1 / max([1, *map(len, shapes)])))
    for size in sorted({size for shape in shapes for size in shape if size > 1}, reverse=True):
        draft = draft.resized(size, most - dice.below(most // 3), in_numbers=size > 3)
    return draft


def _layouts(draft: Draft, _: Domain, dice: Dice) -> Draft:
    def lay_out(name: str, tensor: Described) -> Described:
        is_fixed = draft.signature.by_name[name].written or "data" in tensor or tensor.get("set")
        fitting = []
        # Few ranks can be channels_last, and kernels often have a path of their own for it.
        for layout in (*layouts.CROSSED, *layouts.SLICED, "channels_last", "channels_last"):
            with contextlib.suppress(dtype_values.NoCase):
                layouts.lay_out(tuple(tensor["shape"]), layout)
                if not (is_fixed and "expanded" in layout):
                    fitting.append(layout)
        return tensor | {"layout": dice.pick(fitting)}

    return draft.with_tensors(lambda name, t: lay_out(name, t) if dice.chance(0.7) else t)


def _values(draft: Draft, domain: Domain, dice: Dice) -> Draft:
    """Changes an operand's values, unless it is complex: no kernels agree on special ones."""
    operands = [t for t in _operands(draft, domain) if t["dtype"] not in dtypes.COMPLEX]
    if not operands:
        return draft
    tensor = dice.pick(operands)
    count = math.prod(tensor["shape"])
    if dice.chance(0.4) or not count:
        return draft.with_tensor(tensor, refilled(tensor, values=dice.pick(_VALUES)))
    marks = {
        dice.pick((0, count - 1, dice.below(count))): dice.pick(
            dtype_values.special(tensor["dtype"])
        )
        for _ in range(dice.pick((1, 1, 2, 4)))
    }
    plain = without(tensor, "layout") if "expanded" in tensor.get("layout", "") else tensor
    return draft.with_tensor(tensor, plain | {"set": marks})


def _argument(draft: Draft, domain: Domain, dice: Dice) -> Draft:
    names = [name for name in draft.signature.by_name if domain.options.get(name)]
    if not names:
        return draft
    parameter = draft.signature.by_name[dice.pick(names)]
    value = draft.args.get(parameter.name, parameter.default)
    if parameter.type not in OPTION_TYPES:
        return draft
    if type(value) is bool:
        value = not value
    elif _is_quantity(domain.options[parameter.name]) and dice.chance(0.4):
        value = trees.mapped(partial(_far_from, dice), value)
    elif type(value) is int and dice.chance(0.5):
        value += dice.pick((-1, 1))
    else:
        value = dice.pick(domain.options[parameter.name])
    changed = draft.with_argument(parameter.name, value)
    return draft if _converts(changed, domain) else changed


def _is_quantity(options: list[Any]) -> bool:
    """Tells an argument that takes any amount from a dim or a code, by the spec's values for it."""
    numbers = trees.leaves(options, int | float)
    has_fractions = any(type(number) is float for number in numbers)
    return has_fractions or (min(numbers, default=0) >= 0 and max(numbers, default=0) > _MOST_CODE)


def _far_from(dice: Dice, number: Any) -> Any:
    """Draws a count as large as real models have, or a float that uses every digit."""
    if type(number) is int:
        return 1 + dice.below(dice.pick((8, 40)))
    return number * (0.25 + 2 * dice.fraction()) if type(number) is float else number


_CHANGES: dict[str, Callable[[Draft, Domain, Dice], Draft]] = {
    "dtypes": _dtype,
    "ranks": _rank,
    "sizes": _sizes,
    "values": _values,
    "layouts": _layouts,
    "arguments": _argument,
}
