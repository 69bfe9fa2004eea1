"""Narrows a failing piece of a model down to the fewest calls that fail in the same way."""

import math
from collections.abc import Callable
from typing import NamedTuple

from opconform.locate.model import Nodes
from opconform.locate.rounding import Reading

_MOST_TRIES = 200
# An error that builds up along a deep model leaves every try nearly as long as the model. So the
# tries together may hold 25 times the calls that they start from, and 20,000 in any case.
_MOST_PASSES, _CALLS_IN_ANY_CASE = 25, 20_000


class Failing(NamedTuple):
    nodes: Nodes
    reading: Reading


def narrowed(start: Failing, run: Callable[[Nodes], Reading]) -> Failing:
    return _Narrowing(start, run).result()


class _Narrowing:
    def __init__(self, start: Failing, run: Callable[[Nodes], Reading]) -> None:
        self._best, self._run, self._label = start, run, start.reading.label
        self._readings: dict[Nodes, Reading] = {}
        self._calls_left = max(_MOST_PASSES * len(start.nodes), _CALLS_IN_ANY_CASE)

    def result(self) -> Failing:
        self._halve()
        self._cut_the_end()
        size = len(self._best.nodes)
        while size > 1:
            size = (size + 1) // 2
            self._drop_runs(size)
        while self._drop_runs(1):
            pass
        return self._best

    def _takes(self, nodes: Nodes, must_be_as_wrong: bool = False) -> bool:
        """Tries a smaller piece, and goes on from it if it fails alike."""
        if nodes not in self._readings:
            if not 0 < len(nodes) <= self._calls_left or len(self._readings) == _MOST_TRIES:
                return False
            self._calls_left -= len(nodes)
            self._readings[nodes] = self._run(nodes)
        reading = self._readings[nodes]
        if reading.label is not self._label:
            return False
        if must_be_as_wrong and not _is_as_wrong(self._best.reading, reading):
            return False
        self._best = Failing(nodes, reading)
        return True

    def _halve(self) -> None:
        """Goes into one half for as long as that holds the failure. Each try costs half the last.

        A later part is taken only if it gives the very error that the whole gives. A fault that
        goes by a call's position in the graph would otherwise move to another layer.
        """
        while len(nodes := self._best.nodes) > 2:
            half, quarter = len(nodes) // 2, len(nodes) // 4
            later = (nodes[half:], nodes[quarter:]) if quarter else (nodes[half:],)
            if not (self._takes(nodes[:half]) or any(self._takes(each, True) for each in later)):
                return

    def _cut_the_end(self) -> None:
        """Finds the first call after which something is wrong."""
        passing = 0
        while (count := len(self._best.nodes)) > passing + 1:
            middle = (passing + count) // 2
            if not self._takes(self._best.nodes[:middle]):
                passing = middle

    def _drop_runs(self, size: int) -> bool:
        """Leaves out each run of so many calls in turn. Tells whether any could go."""
        before, start = self._best, 0
        while start < len(nodes := self._best.nodes) - 1:
            end = min(start + size, len(nodes) - 1)
            if not self._takes(nodes[:start] + nodes[end:]):
                start = end
        return self._best is not before


def _is_as_wrong(whole: Reading, part: Reading) -> bool:
    shared = [value for value in whole.wrong if value in part.deviations]
    pairs = ((whole.deviations[value], part.deviations[value]) for value in shared)
    return all(math.isclose(a.error, b.error, rel_tol=0.05, abs_tol=a.allowed) for a, b in pairs)
