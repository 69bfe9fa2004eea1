"""How the work is cut up: items into shards, and items joined into larger ones."""

import heapq
from collections.abc import Iterator

from opconform.plugin.items import ScenarioItem

_JOINED_WEIGHT = 1000


def joined(weights: dict[ScenarioItem, int]) -> Iterator[ScenarioItem]:
    """The first item of each stretch of one operator's, with the others as its parts."""
    first, total = None, 0
    for item, weight in weights.items():
        total += weight
        if first and first.plan.spec is item.plan.spec and total <= _JOINED_WEIGHT:
            first.parts.append(item)
        else:
            first, total = item, weight
            yield first


def shard(weights: dict[ScenarioItem, int], index: int, count: int) -> set[ScenarioItem]:
    """The heaviest item goes to the lightest shard, and so on down."""
    if count == 1:
        return set(weights)
    loads, kept = [(0, shard) for shard in range(1, count + 1)], set()
    for item in sorted(weights, key=lambda item: (-weights[item], item.plan.id, item.name)):
        load, shard = loads[0]
        heapq.heapreplace(loads, (load + weights[item], shard))
        if shard == index:
            kept.add(item)
    return kept
