"""Finds the selectors of a baseline that select a case, without trying each of them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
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
        groups: dict[tuple[str, ...], list[Row]] = defaultdict(list)
        for row in self.rows:
            groups[row.selector.specs].append(row)
        grouped = [row for rows in groups.values() for row in rows]
        self._by_name = _ByName(grouped, lambda selector: selector.specs)
        self._by_spec: dict[str, _ByName] = {}
        self._by_scenario: dict[str, _Sieve] = {}

    def of_spec(self, spec: str) -> list[Row]:
        return self._of_spec(spec).rows

    def _of_spec(self, spec: str) -> "_ByName":
        if spec not in self._by_spec:
            rows = self._by_name.reaching(spec)
            self._by_spec[spec] = _ByName(rows, lambda selector: selector.scenarios or ("*",))
        return self._by_spec[spec]

    def of_case(self, case_id: str) -> list[Row]:
        scenario = ids.scenario_of(case_id)
        if scenario not in self._by_scenario:
            rows = self._of_spec(ids.spec_of(scenario)).reaching(ids.name_of(scenario))
            self._by_scenario[scenario] = _Sieve(rows)
        return list(self._by_scenario[scenario].allowing(case_id))


class _ByName:
    """Finds rows by the name of a spec or of a scenario. Only globs have to be tried."""

    def __init__(self, rows: list[Row], patterns: Callable[[Selector], tuple[str, ...]]) -> None:
        self.rows = rows
        self._positions: dict[str, list[int]] = defaultdict(list)  # by pattern
        for position, row in enumerate(rows):
            for pattern in patterns(row.selector):
                self._positions[pattern].append(position)
        self._globs = [pattern for pattern in self._positions if "*" in pattern or "?" in pattern]

    def reaching(self, name: str) -> list[Row]:
        patterns = [name, *(glob for glob in self._globs if fnmatchcase(name, glob))]
        positions = {at for pattern in patterns for at in self._positions.get(pattern, ())}
        return [self.rows[at] for at in sorted(positions)]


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
