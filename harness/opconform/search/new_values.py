"""Gives the operands of a drawn call other elements."""

import math
from typing import Any

from opconform.core import dtypes
from opconform.search.domain import Dice, Domain
from opconform.search.draft import Described, Draft, refilled, without
from opconform.spec.data import dtype_values

_VALUES = ("mixed", "small", "positive", "nonzero", "normal")
_MODERATE = 10  # Up to 2 to this power lie the edges of exp and its kin, in every dtype.


def with_other_values(draft: Draft, domain: Domain, dice: Dice) -> Draft:
    """Changes one operand's values, or those of all in the same way."""
    if not (operands := domain.operands(draft)):
        return draft
    first = dice.pick(operands)
    alike = [each for each in operands if each["dtype"] == first["dtype"]]
    chosen = alike if dice.chance(0.3) else [first]
    # No two kernels agree on complex numbers that are special or large.
    if first["dtype"] in dtypes.COMPLEX:
        return draft.with_tensor(first, refilled(first, values=dice.pick(_VALUES)))
    data = _data(first["dtype"], dice) if dice.chance(0.6) else {}
    marks = _marks(first, dice) if not data or dice.chance(0.15) else {}
    for tensor in chosen:
        changed = refilled(tensor, **data) if data else tensor
        if marks and (count := math.prod(tensor["shape"])):
            plain = (
                without(changed, "layout") if "expanded" in tensor.get("layout", "") else changed
            )
            changed = plain | {"set": {at % count: mark for at, mark in marks.items()}}
        draft = draft.with_tensor(tensor, changed)
    return draft


def _data(dtype: str, dice: Dice) -> dict[str, Any]:
    """Draws the keys of a tensor that say what all its elements are."""
    share = dice.fraction()
    if share < 0.25 or dtype == "bool":
        return {"values": dice.pick(_VALUES)}
    if share < 0.4:
        return {"data": [dice.pick((0, 0, 1, _special(dtype, dice, large=False)))]}
    if share < 0.5:  # many ties
        return {"values": dice.pick(_VALUES), "period": 2 + dice.below(3)}
    low, high = dice.pick(((-1, 1), (-1, 1), (0, 1), (-1, 0), (0.5, 1)))
    size = 2 ** _exponent(dtype, dice)
    if dtypes.is_inexact(dtype):
        return {"range": [low * size, high * size]}
    return {"range": [int(low * size), int(high * size) - (high > 0)]}


def _exponent(dtype: str, dice: Dice) -> int:
    """Draws a magnitude, at which a sum of products of two still neither overflows nor vanishes."""
    bits = int(math.log2(dtype_values.highest(dtype)))
    if not dtypes.is_inexact(dtype):
        return 1 + dice.below(bits)
    most = _MODERATE if dice.chance(0.7) else bits // 4
    return min(dice.below(most + 1), bits) * dice.pick((1, 1, -1))


def _marks(tensor: Described, dice: Dice) -> dict[int, Any]:
    count = math.prod(tensor["shape"])
    return {
        dice.pick((0, -1, dice.below(count))): _special(tensor["dtype"], dice, large=True)
        for _ in range(dice.pick((1, 1, 2, 4)))
    }


def _special(dtype: str, dice: Dice, large: bool) -> Any:
    """Draws a special value. NaN, the infinities and zero come up the most often."""
    values = dtype_values.special(dtype)
    if dice.chance(0.5):
        values = [each for each in values if each == 0 or not math.isfinite(abs(each))]
    elif not large:
        values = [each for each in values if each == 0 or 0.25 < abs(each) < 4]
    return dice.pick(values)
