"""Finds the conditions of a failure. One counts only if the same call is right without it."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property

from opconform.core import ids
from opconform.core.clues import Answer, Control, Trait, split_control
from opconform.core.results import CaseResult
from opconform.core.verdict import Verdict
from opconform.diagnose.diagnosis import Label, clues_of, label_of

# These set the cases that they cure apart from the rest. The others also cure by accident, so they
# count only where they explain every case.
_DIVIDING = (
    Control.RESIZED_OUT,
    Control.MIXED,
    Control.BROADCAST,
    Control.ZERO_DIM,
    Control.EMPTY,
    Control.LAYOUT,
    Control.OUT_LAYOUT,
    Control.COTANGENT,
    Control.SAME_TENSOR,
    Control.NEGATIVE_DIM,
    Control.NOT_FINITE,
    Control.NARROW,
)
_UNANIMOUS = (Control.UNEVEN, Control.UNBATCHED, Control.OFFSET, Control.SINGLE, Control.WITHOUT)
_MOST_LABELS = 4


def answers(cases: Iterable[CaseResult], control: str) -> Counter[str | None]:
    """Counts the answers to a control. None counts the cases that it would not have changed."""
    return Counter(_answer(case, control) for case in cases)


def _answer(case: CaseResult, control: str) -> str | None:
    clues = clues_of(case)
    is_untried = case.unstable or Trait.NO_CONTROLS in clues.traits
    return Answer.UNCLEAR if is_untried else clues.controls.get(control)


def controls_of(cases: Iterable[CaseResult]) -> list[str]:
    return sorted({control for case in cases for control in clues_of(case).controls})


def explains(control: str, cases: Sequence[CaseResult]) -> bool:
    counts = answers(cases, control)
    # A control in another dtype is rounded twice, so a few may be wrong for that reason alone.
    few_wrong = 4 * counts[Answer.WRONG] < counts[Answer.RIGHT]
    return few_wrong and not counts[None] and not counts[Answer.SAME]


def confirmed(cases: Sequence[CaseResult]) -> tuple[str, ...]:
    """Returns the controls that put all of these cases right, the most telling first."""
    order = (*_DIVIDING, *_UNANIMOUS)
    known = [name for name in controls_of(cases) if split_control(name)[0] in order]
    found = [control for control in known if explains(control, cases)]
    if Control.MIXED in found:  # widening the narrower operand does the same
        found = [control for control in found if control not in (Control.NARROW, Control.SINGLE)]
    return tuple(sorted(found, key=lambda control: order.index(split_control(control)[0])))


def divide(cases: Sequence[CaseResult]) -> dict[str, list[CaseResult]]:
    """Groups the cases by the control that cures them. Those that none cures are under ""."""
    parts: dict[str, list[CaseResult]] = {}
    rest = list(cases)
    while rest:
        cures = Counter(
            control
            for case in rest
            for control, answer in clues_of(case).controls.items()
            if answer == Answer.RIGHT
        )
        control = max(_DIVIDING, key=lambda control: cures[control])
        if not cures[control]:
            return parts | {"": rest}
        if explains(control, rest):
            return parts | {control: rest}
        cured = [_answer(case, control) in (Answer.RIGHT, Answer.UNCLEAR) for case in rest]
        parts[control] = [case for case, is_cured in zip(rest, cured, strict=True) if is_cured]
        rest = [case for case, is_cured in zip(rest, cured, strict=True) if not is_cured]
    return parts


class Neighbours:
    """Compares an operator's cases with their neighbours, which differ on one axis alone."""

    def __init__(self, cases: Sequence[CaseResult]) -> None:
        self._cases = cases

    @cached_property
    def matches(self) -> Counter[str]:
        """Counts the matching cases of each dtype."""
        return Counter(case.dtype for case in self._cases if case.verdict is Verdict.MATCH)

    @cached_property
    def _rows(self) -> dict[Hashable, dict[str, CaseResult]]:
        """Groups the cases that are neighbours on an axis, each under its label on that axis."""
        failing = {case.scenario for case in self._cases if case.verdict.fails}
        rows: dict[Hashable, dict[str, CaseResult]] = defaultdict(dict)
        for case in self._cases:
            if case.scenario in failing:
                for axis, label in ids.labels_of(case.id).items():
                    rows[_row_of(case, axis)][label] = case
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
        row = self._rows[_row_of(case, axis)]
        return {label_of(other) for label, other in row.items() if label not in labels}


def _row_of(case: CaseResult, axis: str) -> Hashable:
    return case.scenario, axis, tuple((ids.labels_of(case.id) | {axis: ""}).items())
