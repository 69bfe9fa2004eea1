"""Finds the conditions of a failure. One counts only if the same call is right without it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from opconform.core.clues import Answer, Control, Trait, split_control
from opconform.core.results import CaseResult
from opconform.diagnose.diagnosis import clues_of

# These set the cases that they cure apart from the rest. The others also cure by accident, so they
# count only where they explain every case.
_DIVIDING = (
    Control.TRACKED,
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
_UNANIMOUS = (
    *(Control.INT_AND_FLOAT, Control.BOOL_ARGUMENT, Control.NO_DIM, Control.UNEVEN),
    *(Control.UNBATCHED, Control.OFFSET, Control.SINGLE, Control.WITHOUT),
)
# A kernel that takes its operands as they come needs both of these, so either may fail to cure.
OF_PREPARING = (Control.MIXED, Control.BROADCAST)
MOST = 0.75  # of a finding's cases
OF_PROMOTION = {
    *(Control.MIXED, Control.CAST_FIRST, Control.INT_AND_FLOAT),
    *(Control.BOOL_NUMBER, Control.WIDER_NUMBER, Control.INT_NUMBER),
}
# What cures a call may make others cure it too, which then say nothing more.
_IMPLIED: dict[str, tuple[Control, ...]] = {
    **dict.fromkeys(OF_PROMOTION, (Control.NARROW, Control.SINGLE)),
    Control.CAST_FIRST: (Control.SINGLE,),
    Control.INT_AND_FLOAT: (Control.NARROW, Control.SINGLE, Control.INT_NUMBER),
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
    implied: set[str] = {each for cure in found for each in _IMPLIED.get(cure, ())}
    found = [control for control in found if control not in implied]
    return tuple(sorted(found, key=lambda control: order.index(split_control(control)[0])))


def need_either(cases: Sequence[CaseResult]) -> bool:
    """Tells whether promoting cures some, broadcasting others, and most of the rest need both."""
    given = [[clues_of(case).controls.get(each) for each in OF_PREPARING] for case in cases]
    rest = [each for each in given if Answer.RIGHT not in each]
    each_cures = all(answers(cases, control)[Answer.RIGHT] for control in OF_PREPARING)
    return each_cures and bool(rest) and sum(map(all, rest)) >= MOST * len(rest)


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
