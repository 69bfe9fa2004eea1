"""Gives a drawn call other arguments, among those that are no operands."""

from functools import partial
from typing import Any

from opconform.core import trees
from opconform.search.domain import Dice, Domain
from opconform.search.draft import Draft

_MOST_CODE = 3  # an integer that the specs keep at or below this may stand for a mode


def with_other_arguments(draft: Draft, domain: Domain, dice: Dice) -> Draft:
    """Changes one argument, or several at once."""
    names = [each.name for each in draft.signature.parameters if domain.options(each)]
    names += [name for name, _ in draft.tensors() if draft.signature.by_name[name].optional]
    for name in dice.shuffled(dict.fromkeys(names))[: dice.pick((1, 1, 2, 3, len(names)))]:
        draft = draft.with_argument(name, _other(name, draft, domain, dice))
    return draft


def _other(name: str, draft: Draft, domain: Domain, dice: Dice) -> Any:
    parameter = draft.signature.by_name[name]
    value, options = draft.args.get(name, parameter.default), domain.options(parameter)
    if parameter.type == "Tensor":
        return None if parameter.optional and isinstance(value, dict) else value
    if name in domain.sizes and dice.chance(0.8):
        return value
    if type(value) is bool:
        return not value
    rank = max((len(tensor["shape"]) for tensor in domain.operands(draft)), default=0)
    if name in domain.dims and rank and value is not None and dice.chance(0.8):
        return _dims(value, options, rank, dice)
    if _is_code(options):
        return dice.pick(options)
    if trees.leaves(value, int | float) and dice.chance(0.5):
        return trees.mapped(partial(_far_from, dice, options, dice.pick((3, 3, 8, 40))), value)
    if type(value) is int and dice.chance(0.5):
        return value + dice.pick((-1, 1))
    if isinstance(value, list) and dice.chance(0.7):
        options = [x for x in options if isinstance(x, list) and len(x) == len(value)] or options
    return dice.pick(options)


def _dims(value: Any, options: list[Any], rank: int, dice: Dice) -> Any:
    """Draws a dim, or distinct dims in any order. They count from either end, if the spec's do."""
    ends = 2 if min(trees.leaves(options, int), default=0) < 0 else 1
    dims = [dim - rank * dice.below(ends) for dim in dice.shuffled(range(rank))]
    if not isinstance(value, list):
        return dims[0]
    other = dice.pick(options)
    return dims[: len(other if isinstance(other, list) and dice.chance(0.3) else value)]


def _is_code(options: list[Any]) -> bool:
    """Tells whether an integer may stand for a mode, which torch does not always check."""
    return all(each is None or (type(each) is int and 0 <= each <= _MOST_CODE) for each in options)


def _far_from(dice: Dice, options: list[Any], most: int, number: Any) -> Any:
    """Draws a count of up to `most`, or a float that uses every digit."""
    if type(number) is float:
        return number * (0.25 + 2 * dice.fraction())
    if type(number) is not int:
        return number
    # A padding or an offset is mostly smaller than the window or the size that goes with it.
    if min(trees.leaves(options, int), default=1) < 1:
        return dice.below(most // 2 + 1) * (-1 if number < 0 else 1)
    return 1 + dice.below(most)
