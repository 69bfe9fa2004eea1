"""Tests a condition against an operator's other cases, where no control can test it."""

from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Sequence
from functools import cache, cached_property

from opconform.core import ids
from opconform.core.results import SEARCH, CaseResult, Run
from opconform.core.verdict import COMPARED, Verdict
from opconform.diagnose.diagnosis import Label, label_of
from opconform.diagnose.features import Features, Form, Sort

_MOST_LABELS = 4
_MANY = 10
_BY_CHANCE = 0.01  # a coincidence that is less likely than this counts as a condition


class Neighbours:
    """Holds all the cases of one spec. Two are neighbours if they differ on one axis alone."""

    def __init__(self, run: Run, spec: str) -> None:
        self._cases, self._scenarios = run.by_spec[spec], run.scenarios
        self.features = Features(run, self._cases)
        self._rows = cache(self._rows_along)

    @cached_property
    def matches(self) -> Counter[str]:
        """Counts the matching cases of each dtype."""
        return Counter(case.dtype for case in self._cases if case.verdict is Verdict.MATCH)

    def is_drawn(self, case: CaseResult) -> bool:
        """Tells whether a case is one of many combinations, whose scenario's name says little."""
        info = self._scenarios.get(case.scenario)
        return ids.name_of(case.id) == SEARCH or bool(info and info.drawn)

    @cached_property
    def _census(self) -> Counter[tuple[str, tuple[Form, ...], bool]]:
        """Counts the valid calls by their dtype, their forms and whether they fail."""
        valid = filter(_is_valid, self._cases)
        return Counter((c.dtype, self.features.forms(c), c.verdict.fails) for c in valid)

    def _count(
        self, cases: Sequence[CaseResult], forms: Sequence[Form]
    ) -> Counter[tuple[bool, bool]]:
        """Counts the valid calls in these cases' dtypes, by having one of the forms and failing."""
        dtypes, counts = {case.dtype for case in cases}, Counter[tuple[bool, bool]]()
        for (dtype, own, fails), count in self._census.items():
            if dtype in dtypes:
                counts[not forms or any(form in forms for form in own), fails] += count
        return counts

    def share_of(self, cases: Sequence[CaseResult], forms: Sequence[Form] = ()) -> float:
        """Returns their share of the valid calls in their dtypes that have one of these forms."""
        counts = self._count(cases, forms)
        return len(cases) / max(counts[True, True] + counts[True, False], 1)

    def failing_forms(self, cases: Sequence[CaseResult]) -> list[Form]:
        """Returns forms that all the cases have, if most calls fail with them, and not without."""
        for sort in (Sort.IN_PLACE, Sort.OUT, Sort.NUMBER, Sort.TENSOR):
            if forms := self.features.of_sort(cases, sort):
                counts = self._count(cases, forms)
                fails_with = counts[True, True] > max(counts[True, False], 2)
                if fails_with and counts[False, False] > max(counts[False, True], 1):
                    return forms
        return []

    def failing_overload(self, cases: Sequence[CaseResult], form: Form) -> str:
        """Returns the cases' one overload, if most calls of this form match in the others."""
        overload, *more = {case.overload for case in cases}
        others = [
            case.verdict is Verdict.MATCH
            for case in filter(_is_valid, self._cases)
            if case.overload != overload and self.features.has_any(case, [form])
        ]
        return overload if not more and sum(others) > max(len(others) / 2, 1) else ""

    def failing_dtypes(self, cases: Sequence[CaseResult]) -> set[str]:
        """Returns the cases' few dtypes, if chance cannot explain that their others are spared."""
        dtypes, scenarios = {case.dtype for case in cases}, {case.scenario for case in cases}
        beside = [c for name in scenarios for c in self._by_scenario[name] if _is_valid(c)]
        spared = sum(c.dtype not in dtypes and c.verdict is Verdict.MATCH for c in beside)
        within = sum(case.dtype in dtypes for case in beside)
        chance = (within / max(within + spared, 1)) ** (len(cases) - len(dtypes))
        return dtypes if spared and len(dtypes) <= _MOST_LABELS and chance < _BY_CHANCE else set()

    def has_matches_outside(self, dtypes: Container[str]) -> bool:
        return sum(n for dtype, n in self.matches.items() if dtype not in dtypes) >= _MANY

    @cached_property
    def _by_scenario(self) -> dict[str, list[CaseResult]]:
        grouped = defaultdict(list)
        for case in self._cases:
            grouped[case.scenario].append(case)
        return grouped

    def _rows_along(self, scenario: str, axis: str) -> dict[Hashable, dict[str, CaseResult]]:
        """Groups the cases that are neighbours on an axis, each under its label on that axis."""
        rows: dict[Hashable, dict[str, CaseResult]] = defaultdict(dict)
        for case in self._by_scenario[scenario]:
            if axis in (point := ids.labels_of(case.id)):
                rows[_row_of(point, axis)][point[axis]] = case
        return rows

    def confinements(self, cases: Sequence[CaseResult]) -> dict[str, set[str]]:
        """Returns the cases' labels on each axis where two neighbours match. One may be luck."""
        points = [ids.labels_of(case.id) for case in cases]
        found = {}
        for axis in sorted({axis for point in points for axis in point}):
            unlabelled = [case.dtype if axis == "dtype" else "" for case in cases]
            labels = {
                point.get(axis, other) for point, other in zip(points, unlabelled, strict=True)
            }
            if "" in labels or len(labels) > _MOST_LABELS:
                continue
            labelled = (case for case, point in zip(cases, points, strict=True) if axis in point)
            outcomes = [self._beside(case, axis, labels) for case in labelled]
            fails_elsewhere = any(label_of(cases[0]) in each for each in outcomes)
            if sum(Verdict.MATCH in each for each in outcomes) >= 2 and not fails_elsewhere:
                found[axis] = labels
        return found

    def _beside(self, case: CaseResult, axis: str, labels: set[str]) -> set[Label]:
        row = self._rows(case.scenario, axis)[_row_of(ids.labels_of(case.id), axis)]
        return {label_of(other) for label, other in row.items() if label not in labels}


def _is_valid(case: CaseResult) -> bool:
    return case.verdict in COMPARED and not case.refusal


def _row_of(point: dict[str, str], axis: str) -> Hashable:
    return tuple((point | {axis: ""}).items())
