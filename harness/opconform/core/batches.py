"""Cases travel in batches, which are bounded in number and in bytes."""

import itertools
from collections.abc import Callable, Iterator
from typing import TypeVar

T = TypeVar("T")
_MOST_CASES = 512
_MOST_BYTES = 32 * 2**20


def batches(cases: Iterator[T], size_of: Callable[[T], int]) -> Iterator[list[T]]:
    while True:
        batch, size = [], 0
        for case in itertools.islice(cases, _MOST_CASES):
            batch.append(case)
            size += size_of(case)
            if size > _MOST_BYTES:
                break
        if not batch:
            return
        yield batch
