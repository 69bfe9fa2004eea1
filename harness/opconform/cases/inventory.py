"""Reads the inventory, which says what cases each bundled scenario has without building them.

Choosing a scenario's points takes as long as running them, and they never change. So
`nox -s generate` writes them to specs/inventory.tsv. A scenario finds its line by its fingerprint,
so that an edited one finds none and works everything out itself.
"""

import hashlib
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from opconform.cases.pairwise import Point
from opconform.core.signature import Signature
from opconform.files.cache import folder_digest
from opconform.spec.axes import Axes
from opconform.spec.files import bundled_digest, bundled_folder, bundled_tests

MARKS = [chr(code) for code in (*range(97, 123), *range(0x100, 0x250))]  # of a scenario's sorts


class Sort(NamedTuple):
    """Holds what a result says of a case that has not been run."""

    signature: str
    dtype: str
    edition: int
    steps: tuple[str, ...]  # the signatures of a program's steps, as single calls


class Line(Struct, array_like=True):
    """A point is written as its number among all the combinations of the axes."""

    marks: str  # a letter for each point of full depth, which names its sort, or a dot
    sorts: list[tuple[int, str, int, list[int]]]  # each a `Sort`, with numbers for its signatures
    steps: list[str]  # the signatures of all steps; those of the calls are the scenario's own
    quick: list[int]
    pairwise: list[int]  # empty where every combination is a point


class Inventory:
    def __init__(self, line: Line, axes: Axes, signatures: Sequence[Signature]) -> None:
        self._line, self._axes, self._signatures = line, axes, signatures

    @property
    def pairwise_points(self) -> list[Point]:
        return list(map(self._point, self._line.pairwise or range(len(self._line.marks))))

    @property
    def quick_points(self) -> list[Point]:
        return list(map(self._point, self._line.quick))

    @cached_property
    def sorts(self) -> list[Sort]:
        """Lists the sorts of its cases. A dtype is empty where it is the point's own."""
        texts = self._line.steps
        return [
            Sort(self._signatures[own].text, dtype, edition, tuple(texts[each] for each in steps))
            for own, dtype, edition, steps in self._line.sorts
        ]

    def sorts_of(self, points: Sequence[Point]) -> Iterator[Sort | None]:
        """Yields the sort of each point's case, or None where the point has none."""
        line = self._line
        marks = dict(zip(line.pairwise, line.marks, strict=False)) or line.marks
        by_mark = dict(zip(MARKS, self.sorts, strict=False))
        return (by_mark.get(marks[number]) for number in numbers_of(points, self._axes))

    def _point(self, number: int) -> Point:
        labels = []
        for values in reversed(self._labels):
            number, place = divmod(number, len(values))
            labels.append(values[place])
        return dict(zip(self._axes, reversed(labels), strict=True))

    @cached_property
    def _labels(self) -> list[list[str]]:
        return list(map(list, self._axes.values()))


def numbers_of(points: Iterable[Point], axes: Axes) -> Iterator[int]:
    worth: dict[tuple[str, str], int] = {}
    step = math.prod(map(len, axes.values()))
    for axis, labels in axes.items():
        step //= len(labels)
        worth |= {(axis, label): place * step for place, label in enumerate(labels)}
    return (sum(map(worth.__getitem__, point.items())) for point in points)


def path() -> Path:
    return bundled_folder() / "inventory.tsv"


def heading() -> str:
    """Returns the file's first line, which ties it to the specs and to their generated tests."""
    digest = hashlib.sha256(bundled_digest() + folder_digest(bundled_tests(), ".py")).hexdigest()
    return f"# Written by `nox -s generate`, for the specs and generated tests {digest[:16]}."


def is_current() -> bool:
    """Tells whether no bundled spec, and no generated test of one, has been edited."""
    return _text().startswith(heading())


@cache
def _text() -> str:
    return path().read_text("utf-8") if path().is_file() else ""


@cache
def lines() -> dict[str, str]:
    """Returns the scenarios' lines by their keys. Other lines, as of a merge, are passed over."""
    return {line.split("\t", 2)[1]: line for line in _text().splitlines() if "\t" in line}


def key_of(fingerprint: bytes) -> str:
    return fingerprint[:6].hex()


def find_inventory(
    fingerprint: bytes, axes: Axes, signatures: Sequence[Signature]
) -> Inventory | None:
    if line := lines().get(key_of(fingerprint)):
        return Inventory(msgspec.json.decode(line.rpartition("\t")[2], type=Line), axes, signatures)
    return None
