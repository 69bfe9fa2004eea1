"""Finds the selectors of a baseline that select a case, without trying each of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from opconform.core import ids
from opconform.core.selector import Selector
from opconform.gate.entry import Entry


class Row(NamedTuple):
    """Holds one selector of one entry."""

    number: int  # of the entry
    text: str
    selector: Selector


class Index:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.rows = [
            Row(number, text, Selector.parse(text))
            for number, entry in enumerate(entries)
            for text in entry.cases
        ]
        self._by_pattern: dict[Selector, list[Row]] = defaultdict(list)
        for row in self.rows:
            self._by_pattern[Selector(row.selector.specs)].append(row)
        self._by_spec: dict[str, list[Row]] = {}
        self._by_scenario: dict[str, _Sieve] = {}

    def of_spec(self, spec: str) -> list[Row]:
        if spec not in self._by_spec:
            groups = (rows for each, rows in self._by_pattern.items() if each.reaches_spec(spec))
            self._by_spec[spec] = [row for rows in groups for row in rows]
        return self._by_spec[spec]

    def of_case(self, case_id: str) -> list[Row]:
        scenario = ids.scenario_of(case_id)
        if scenario not in self._by_scenario:
            of_spec = self.of_spec(ids.spec_of(scenario))
            rows = [row for row in of_spec if row.selector.reaches(scenario)]
            self._by_scenario[scenario] = _Sieve(rows)
        return list(self._by_scenario[scenario].allowing(case_id))


class _Sieve:
    """Filters the rows that reach one scenario. A set of them has a bit for each."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows
        self._naming: dict[str, int] = defaultdict(int)  # by axis
        self._allowing: dict[tuple[str, str | None], int] = defaultdict(int)  # by axis and label
        for position, row in enumerate(rows):
            allowed: dict[str, set[str]] = {}
            for axis, labels in row.selector.axes:
                allowed[axis] = allowed.get(axis, set(labels)) & set(labels)
            for axis, common in allowed.items():
                self._naming[axis] |= 1 << position
                for label in common:
                    self._allowing[axis, label] |= 1 << position

    def allowing(self, case_id: str) -> Iterator[Row]:
        left = (1 << len(self._rows)) - 1
        labels = ids.labels_of(case_id) if self._naming else {}
        for axis, naming in self._naming.items():
            left &= ~naming | self._allowing.get((axis, labels.get(axis)), 0)
        while left:
            lowest = left & -left
            yield self._rows[lowest.bit_length() - 1]
            left ^= lowest
