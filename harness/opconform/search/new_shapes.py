"""Gives a drawn call other ranks and sizes."""

import math
from collections.abc import Callable

from opconform.search.domain import Dice, Domain
from opconform.search.draft import Described, Draft, reshaped

MOST_ELEMENTS = 2**20  # in all of a call's tensors
_ROOMIEST = 140_000  # elements, in the few calls that are meant to pass the last edge
_EDGES = (8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 32768, 65536)  # of vectors and tiles
_MOST_DIMS = 8


def shape_of_rank(dice: Dice, rank: int) -> list[int]:
    room, shape = _room(dice), [1] * rank
    evenly, is_roomiest = dice.chance(0.3), room == _ROOMIEST
    for done, dim in enumerate(dice.shuffled(range(rank))):
        left = rank - done
        most = int(2 * room ** (1 / left)) if evenly and left > 1 else room // 2 ** (left - 1)
        shape[dim] = 1 + most // 2 + dice.below(most // 2) if evenly else _size(dice, most)
        room = max(room // shape[dim], 3)
    if is_roomiest and shape:
        dim = dice.below(rank)
        shape[dim] += _EDGES[-1] // (math.prod(shape) // shape[dim])
    return shape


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


def with_more_dims(draft: Draft, domain: Domain, dice: Dice) -> Draft:
    shapes = _shapes(draft, domain)
    if not shapes or len(shape := shapes[0]) >= _MOST_DIMS:
        return draft
    at = 0 if dice.chance(0.7) else dice.below(len(shape) + 1)
    count = min(dice.pick((1, 1, 2, 3, 5)), _MOST_DIMS - len(shape))
    takes_any_rank = len(domain.ranks) > 3 or (domain.broadcasts and max(domain.ranks) < 3)
    is_likely_valid = takes_any_rank or len(shape) + count in domain.ranks
    if not dice.chance(0.7 if is_likely_valid else 0.15):
        return draft
    return draft.spliced(shape, at, at, [1 + dice.below(max(5 - count, 2)) for _ in range(count)])


def with_other_sizes(draft: Draft, domain: Domain, dice: Dice) -> Draft:
    if not _distinct_sizes(draft, domain):
        return _some_dims(draft, domain, dice)
    return dice.pick(_RESIZINGS)(draft, domain, dice)


def broadcast(draft: Draft, domain: Domain, dice: Dice) -> Draft:
    """Cuts dims of each operand down to 1, or drops its first dims.

    Where the operands do not broadcast as a whole, their batches of matrices may.
    """
    read = [x for name, x in draft.tensors() if not draft.signature.by_name[name].written]
    if len(read) < 2 or not dice.chance(0.3 if domain.broadcasts else 0.08):
        return draft
    for tensor in read[1:] if draft.signature.outs else read:  # an `out` has the shape of the first
        batch = tensor["shape"] if domain.broadcasts else tensor["shape"][:-2]
        if batch and dice.chance(0.6):
            share, rest = dice.pick((0.3, 0.5, 1)), tensor["shape"][len(batch) :]
            batch = [1 if dice.chance(share) else size for size in batch]
            if "ranks" in domain.rules.vary and dice.chance(0.3):
                batch = batch[1 + dice.below(len(batch)) :]
            draft = draft.with_tensor(tensor, reshaped(tensor, batch + rest))
    return draft


def _shapes(draft: Draft, domain: Domain) -> list[list[int]]:
    return [tensor["shape"] for tensor in domain.operands(draft)]


def _distinct_sizes(draft: Draft, domain: Domain) -> list[int]:
    return sorted({size for shape in _shapes(draft, domain) for size in shape if size > 1})


def _resized(draft: Draft, domain: Domain, dice: Dice, sizes: dict[int, int]) -> Draft:
    """Replaces sizes in all shapes, and in the integers that are sizes or may be."""

    def with_fitting_range(name: str, tensor: Described) -> Described:
        low, high = tensor.get("range", (0, 0))
        new = sizes.get(high + 1, 0) if name in domain.indices else 0
        may_change = 0 < new <= high or (new and "values" in domain.rules.vary)
        return tensor | {"range": [max(min(low, new - 1), -new), new - 1]} if may_change else tensor

    draft = draft.resized(sizes).with_tensors(with_fitting_range)
    # A small integer is often equal to a size by chance.
    large = {old: new for old, new in sizes.items() if old > 3} if dice.chance(0.5) else {}
    return draft.renumbered(lambda name: sizes if name in domain.sizes else large)


def _some_dims(draft: Draft, domain: Domain, dice: Dice) -> Draft:
    room = _room(dice)
    for _ in range(dice.pick((1, 1, 2, 3))):
        if not (shapes := list(filter(None, _shapes(draft, domain)))):
            break
        shape = dice.pick(shapes)
        dim = dice.below(len(shape))
        others = math.prod(max(size, 1) for size in (*shape[:dim], *shape[dim + 1 :]))
        new = 0 if dice.chance(0.02) else _size(dice, max(room // others, 5))
        if room == _ROOMIEST:
            new = _EDGES[-1] // others + 1 + dice.below(8)
        if shape[dim] > 1 and dice.chance(0.7 if shape.count(shape[dim]) == 1 else 0.3):
            draft = _resized(draft, domain, dice, {shape[dim]: new})
        else:
            draft = draft.spliced(shape, dim, dim + 1, [new])
    return draft


def _all_small(draft: Draft, domain: Domain, dice: Dice) -> Draft:
    """Draws every size from a few, as the calls in most bug reports have them."""
    most = dice.pick((1, 2, 3, 5, 8))
    sizes = {size: 1 + dice.below(most) for size in _distinct_sizes(draft, domain)}
    return _resized(draft, domain, dice, sizes)


def _all_large(draft: Draft, domain: Domain, dice: Dice) -> Draft:
    room = dice.pick((5000, 30_000, _ROOMIEST))
    most = int(room ** (1 / max(map(len, _shapes(draft, domain)))))
    sizes = {size: most - dice.below(most // 3) for size in _distinct_sizes(draft, domain)}
    return _resized(draft, domain, dice, sizes)


def _one_long(draft: Draft, domain: Domain, dice: Dice) -> Draft:
    """Makes one size as long as it can be beside the others, which may shrink to leave it room."""
    long, *others = dice.shuffled(_distinct_sizes(draft, domain))
    sizes = {size: min(size, dice.pick((1, 2, 2, 3, size))) for size in others}
    room = dice.pick((5000, 30_000, _ROOMIEST, _ROOMIEST, MOST_ELEMENTS))
    shapes = [tensor["shape"] for _, tensor in draft.tensors()]

    def fits(new: int) -> bool:
        every = sizes | {long: new}
        return sum(math.prod(every.get(n, n) for n in shape) for shape in shapes) <= room

    edge = next((2**power for power in range(20, 0, -1) if fits(2**power + 8)), 2)
    sizes[long] = edge + dice.pick((0, 0, 1, dice.below(8)))
    return _resized(draft, domain, dice, sizes)


_RESIZINGS: tuple[Callable[[Draft, Domain, Dice], Draft], ...] = (
    *[_some_dims] * 4,
    *[_all_small] * 3,
    *[_one_long] * 2,
    _all_large,
)
