"""When an operator fails. A condition needs the same call to be right without it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from opconform.core import ids
from opconform.core.clues import Answer, Control, Trait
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
    """None counts the cases that the control would not have changed."""
    return Counter(_answer(case, control) for case in cases)


def _answer(case: CaseResult, control: str) -> str | None:
    clues = clues_of(case)
    is_untried = case.unstable or Trait.LARGE in clues.traits
    return Answer.UNCLEAR if is_untried else clues.controls.get(control)


def controls_of(cases: Iterable[CaseResult]) -> list[str]:
    return sorted({control for case in cases for control in clues_of(case).controls})


def explains(control: str, cases: Sequence[CaseResult]) -> bool:
    counts = answers(cases, control)
    # A control in another dtype is rounded twice, so a few may be wrong for that reason alone.
    few_wrong = 4 * counts[Answer.WRONG] < counts[Answer.RIGHT]
    return few_wrong and not counts[None] and not counts[Answer.SAME]


def confirmed(cases: Sequence[CaseResult]) -> tuple[str, ...]:
    """The controls that put all of these cases right, the most telling first."""
    order = (*_DIVIDING, *_UNANIMOUS)
    known = [name for name in controls_of(cases) if name.partition(":")[0] in order]
    found = [control for control in known if explains(control, cases)]
    if Control.MIXED in found:  # widening the narrower operand does the same
        found = [control for control in found if control not in (Control.NARROW, Control.SINGLE)]
    return tuple(sorted(found, key=lambda control: order.index(control.partition(":")[0])))


def divide(cases: Sequence[CaseResult]) -> dict[str, list[CaseResult]]:
    """The cases by the control that cures them. Those that none cures are under ""."""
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
        cured = [answers([case], control).keys() <= {Answer.RIGHT, Answer.UNCLEAR} for case in rest]
        parts[control] = [case for case, is_cured in zip(rest, cured, strict=True) if is_cured]
        rest = [case for case, is_cured in zip(rest, cured, strict=True) if not is_cured]
    return parts


class Confinement(NamedTuple):
    """Every failing case has one of these labels on an axis of its scenario."""

    axis: str
    labels: frozenset[str]


class Neighbours:
    """An operator's cases. Two whose ids differ on one axis alone are each other's control."""

    def __init__(self, cases: Sequence[CaseResult]) -> None:
        self._cases = cases

    @cached_property
    def matches(self) -> Counter[str]:
        """By dtype."""
        return Counter(case.dtype for case in self._cases if case.verdict is Verdict.MATCH)

    @cached_property
    def _rows(self) -> dict[str, dict[str, CaseResult]]:
        """By an id with one label left out, and then by that label."""
        failing = {case.scenario for case in self._cases if case.verdict.fails}
        rows: dict[str, dict[str, CaseResult]] = defaultdict(dict)
        for case in self._cases:
            if case.scenario in failing:
                for axis, label in ids.labels_of(case.id).items():
                    rows[_without_label(case.id, axis, label)][label] = case
        return rows

    def confinements(self, cases: Sequence[CaseResult]) -> list[Confinement]:
        """Neighbours have other data, so a case may differ by luck: it takes two to confine."""
        points = [ids.labels_of(case.id) for case in cases]
        found = []
        for axis in sorted({axis for point in points for axis in point}):
            unlabelled = [case.dtype if axis == "dtype" else "" for case in cases]
            labels = {
                point.get(axis, other) for point, other in zip(points, unlabelled, strict=True)
            }
            if "" in labels or len(labels) > _MOST_LABELS:
                continue
            outcomes = [
                self._beside(case, axis, point[axis], labels)
                for case, point in zip(cases, points, strict=True)
                if axis in point
            ]
            fails_elsewhere = any(label_of(cases[0]) in each for each in outcomes)
            if sum(Verdict.MATCH in each for each in outcomes) >= 2 and not fails_elsewhere:
                found.append(Confinement(axis, frozenset(labels)))
        return found

    def _beside(self, case: CaseResult, axis: str, own: str, labels: set[str]) -> set[Label]:
        row = self._rows[_without_label(case.id, axis, own)]
        return {label_of(other) for label, other in row.items() if label not in labels}


def _without_label(case_id: str, axis: str, label: str) -> str:
    head, _, axes = case_id.partition("[")
    return head + f",{axes[:-1]},".replace(f",{axis}={label},", f",{axis},")
