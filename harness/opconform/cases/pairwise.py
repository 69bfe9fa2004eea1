"""Picks a few points of a matrix in which each pair of values from two axes meets.

The points become case ids, which must never change, and not every point exists. The libraries for
this promise neither the same rows in their next release nor every pair under constraints.
"""

import itertools
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import itemgetter
from typing import Any

from opconform.spec.data import sizes

Point = dict[str, str]  # axis -> label
Value = tuple[str, str]  # an axis and a label
Labels = Mapping[str, Sequence[str]]  # of each axis
# This gives the axes whose values keep a point from existing, or None where it exists.
Obstacle = Callable[[Point], tuple[str, ...] | None]

_REPAIRS = 40  # changes to one point, before the values that it was to hold count as impossible


def pairwise_points(axes: Labels, obstacle: Obstacle, seed: str) -> Iterator[Point]:
    """Yields the points. The first ones differ in most axes, so they make a good sample."""
    if sizes.AXIS not in axes:
        yield from _Covering(axes, obstacle, seed).points(together=2)
        return
    ordinary, apart = sizes.partition(axes[sizes.AXIS])
    if ordinary:
        yield from _Covering({**axes, sizes.AXIS: ordinary}, obstacle, seed).points(together=2)
    for classes in apart:
        covering = _Covering({**axes, sizes.AXIS: classes}, obstacle, f"{seed}/{classes[0]}")
        yield from covering.points(together=1)


def sampled_points(axes: Labels, obstacle: Obstacle, seed: str, most: int) -> Iterator[Point]:
    """Yields up to `most` points: first until each value has appeared, and then each pair."""
    covering = _Covering(axes, obstacle, seed)
    return itertools.islice(itertools.chain(covering.points(1), covering.points(2)), most)


class _Covering:
    """Builds one point at a time, each with as many values as it can find that have not yet met."""

    def __init__(self, axes: Labels, obstacle: Obstacle, seed: str) -> None:
        self._axes, self._obstacle = axes, obstacle
        # Python promises the same sequence from random() alone, not from choice() or shuffle().
        self._random = random.Random(seed).random
        self._met: dict[Value, set[Value]] = defaultdict(set)
        self._ruled_out: dict[tuple[str, ...], tuple[Callable[[Point], Any], set[Any]]] = {}

    def points(self, together: int) -> Iterator[Point]:
        """Yields points until each value has appeared, or with `together=2` each pair of them."""
        for wanted in self._wanted(together):
            first, last = wanted[0], wanted[-1]
            if last not in self._met[first] and (point := self._point_with(dict(wanted))):
                for value in point.items():
                    self._met[value].update(point.items())
                yield {axis: point[axis] for axis in self._axes}

    def _wanted(self, together: int) -> Iterator[tuple[Value, ...]]:
        """Yields the values to cover, from the longest axes first, since those need most points."""
        longest = sorted(self._axes, key=lambda axis: -len(self._axes[axis]))
        for axes in itertools.combinations(longest, min(together, len(longest))):
            values = ([(axis, label) for label in self._axes[axis]] for axis in axes)
            yield from sorted(itertools.product(*values), key=lambda _: self._random())

    def _point_with(self, fixed: Point) -> Point | None:
        point = dict(fixed)
        for axis in self._axes:
            if axis not in fixed:
                point[axis] = self._by_gain(axis, point)[0]
        for _ in range(_REPAIRS):
            blamed = self._known_obstacle(point) or self._new_obstacle(point)
            if blamed is None:
                return point
            free = [axis for axis in blamed if axis not in fixed]
            if not free or not self._repair(point, free, blamed):
                break
        return None

    def _repair(self, point: Point, free: list[str], blamed: tuple[str, ...]) -> bool:
        """Changes one of the free axes. Returns False where no change can help."""
        # A value that has appeared before is the lesser loss.
        for axis in sorted(free, key=lambda a: self._random() - bool(self._met[a, point[a]])):
            for label in self._by_gain(axis, point):
                if not self._known_obstacle(point | {axis: label}):
                    point[axis] = label
                    return True
        # Each change meets another obstacle, which a further change may remove.
        values_of, ruled_out = self._ruled_out[blamed]
        ways = [
            {axis: label}
            for axis in free
            for label in self._axes[axis]
            if values_of(point | {axis: label}) not in ruled_out
        ]
        if not ways and len(free) > 1:
            ways = [{axis: label} for axis in free for label in self._axes[axis]]
        if ways:
            point |= ways[int(self._random() * len(ways))]
        return bool(ways)

    def _by_gain(self, axis: str, point: Point) -> list[str]:
        """Sorts an axis's labels: new ones, then those that have met the fewest other values."""
        others = {value for value in point.items() if value[0] != axis}

        def staleness(label: str) -> float:
            met = self._met[axis, label]
            return bool(met) + len(met & others) + self._random()

        return sorted(self._axes[axis], key=staleness)

    def _known_obstacle(self, point: Point) -> tuple[str, ...] | None:
        for blamed, (values_of, ruled_out) in self._ruled_out.items():
            if values_of(point) in ruled_out:
                return blamed
        return None

    def _new_obstacle(self, point: Point) -> tuple[str, ...] | None:
        blamed = self._obstacle(point)
        if blamed:
            values_of, ruled_out = self._ruled_out.setdefault(blamed, (itemgetter(*blamed), set()))
            ruled_out.add(values_of(point))
        return blamed
