"""How the work is cut up: items into shards, items joined into larger ones, cases into batches."""

import heapq
import itertools
from collections.abc import Iterator

from opconform.plugin.items import ScenarioItem
from opconform.sources.case import Case

_JOINED_WEIGHT = 1000
_BATCH_CASES = 512
_BATCH_BYTES = 32 * 2**20


def batches(cases: Iterator[Case]) -> Iterator[list[Case]]:
    while True:
        batch, size = [], 0
        for case in itertools.islice(cases, _BATCH_CASES):
            batch.append(case)
            size += sum(len(tensor.storage) for _, tensor in case.call.tensors())
            if size > _BATCH_BYTES:
                break
        if not batch:
            return
        yield batch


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
