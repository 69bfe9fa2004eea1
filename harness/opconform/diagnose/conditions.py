"""Finds the conditions of a failure. One counts only if the same call is right without it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from opconform.core.clues import Answer, Control, Trait, split_control
from opconform.core.results import CaseResult
from opconform.diagnose.diagnosis import clues_of

# These set the cases that they cure apart from the rest. The others also cure by accident, so they
# count only where they explain every case.
_DIVIDING = (
    Control.RESIZED_OUT,
    Control.MIXED,
    Control.COMPLEX_NUMBER,
    Control.COMPLEX_DTYPE,
    Control.BOOL_NUMBER,
    Control.WIDER_NUMBER,
    Control.INT_NUMBER,
    Control.BROADCAST,
    Control.ZERO_DIM,
    Control.EMPTY,
    Control.LAYOUT,
    Control.OUT_LAYOUT,
    Control.COTANGENT,
    Control.SAME_TENSOR,
    Control.NEGATIVE_DIM,
    Control.NOT_FINITE,
    Control.CAST_FIRST,
    Control.NARROW,
)
_UNANIMOUS = (Control.UNEVEN, Control.UNBATCHED, Control.OFFSET, Control.SINGLE, Control.WITHOUT)
OF_PROMOTION = {
    *(Control.MIXED, Control.CAST_FIRST),
    *(Control.BOOL_NUMBER, Control.WIDER_NUMBER, Control.INT_NUMBER),
}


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
    if OF_PROMOTION & set(found):  # widening may have the same effect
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
