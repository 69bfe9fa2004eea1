"""Says what a finding's wrong answers have in common."""

import cmath
from collections.abc import Sequence

from opconform.core import dtypes, ids
from opconform.core.clues import Answer, Control, Trait, split_control
from opconform.core.results import CaseResult
from opconform.core.verdict import Kind
from opconform.diagnose import conditions, wrong_elements
from opconform.diagnose.diagnosis import all_have, evidence_of

ENOUGH = 3  # cases; what fewer have in common may be an accident
_SMALL, _NEAR_ZERO = 1e-4, 0.1
_LENGTHS = (("too short", -1), ("too long", 1))


def ignored_argument(cases: Sequence[CaseResult]) -> str:
    """Names an argument that every case has, and without which each gives the same answer."""
    same = [
        control
        for control in conditions.controls_of(cases)
        if conditions.answers(cases, control).keys() == {Answer.SAME}
    ]
    names = [name for control, name in map(split_control, same) if control == Control.WITHOUT]
    # A bool is often the same by chance, whatever the arguments.
    is_telling = len(cases) >= ENOUGH and not _are_bools(cases)
    return f"`{names[0]}` is ignored" if len(names) == 1 and is_telling else ""


def is_read_as(cases: Sequence[CaseResult], misreading: Control) -> bool:
    counts = conditions.answers(cases, misreading)
    return counts[Answer.SAME] > 0 and not counts[Answer.WRONG] + counts[Answer.RIGHT]


def is_always_same(cases: Sequence[CaseResult], control: Control) -> bool:
    return conditions.answers(cases, control).keys() == {Answer.SAME}


def rounds_numbers_to_half(cases: Sequence[CaseResult]) -> bool:
    """Tells whether most answers stay if a number is rounded, and change if it is moved further."""
    rounded, nudged = (
        conditions.answers(cases, control)[Answer.SAME]
        for control in (Control.NUMBER_IN_HALF, Control.NUMBER_NUDGED)
    )
    return is_read_as(cases, Control.NUMBER_IN_HALF) and 2 * (rounded - nudged) > len(cases)


def sizes_follow_rounded_numbers(cases: Sequence[CaseResult]) -> bool:
    """Tells whether each size stays if the numbers are rounded, and most change if they move."""
    unmoved = conditions.answers(cases, Control.NUMBER_NUDGED)[Answer.SAME]
    return is_always_same(cases, Control.NUMBER_IN_SINGLE) and 2 * unmoved < len(cases)


def loses_nan(cases: Sequence[CaseResult]) -> bool:
    return wrong_elements.all_elements(cases, lambda e, a: cmath.isnan(e) and not cmath.isnan(a))


def effect_of(cases: Sequence[CaseResult]) -> str:
    """Says what every wrong element that is known has in common, if they have anything."""
    differences = [found for found in map(wrong_elements.wrong_values, cases) if found]
    if len(differences) < len(cases):
        return ""
    wrong = [pair for each in differences for pair in wrong_elements.pairs(each)]

    def always(test: wrong_elements.Test) -> bool:
        return all(test(*pair) for pair in wrong)

    if all_have(cases, Trait.UNWRITTEN):
        return "elements are left unwritten"
    if always(lambda e, a: cmath.isfinite(e) and cmath.isinf(a)):
        return "an infinity is returned where a finite number is due"
    if always(lambda e, a: cmath.isinf(e) and cmath.isfinite(a)):
        return "a finite number is returned where an infinity is due"
    if always(lambda e, a: cmath.isnan(a) and not cmath.isnan(e)):
        due = "an infinity" if always(lambda e, _a: cmath.isinf(e)) else "a number"
        return f"NaN is returned where {due} is due"
    if len(cases) >= ENOUGH and all(map(_only_the_tail, cases)):
        return "the last few elements are wrong"
    if always(lambda e, a: a == -e != 0):
        return "results have the wrong sign"
    if always(lambda e, a: str(e.real) == str(a.real) and str(e.imag) != str(a.imag)):
        return "the imaginary part is wrong"
    if always(lambda e, a: a == 0 and dtypes.magnitude(e) < _SMALL):
        return "small results underflow to 0"
    wanted, found = ({f"{pair[side]:.3g}" for pair in wrong} for side in (0, 1))
    is_whole = always(lambda e, a: dtypes.magnitude(a - e) == 1 and e.real.is_integer())
    if is_whole and len(found) >= ENOUGH:
        return "whole numbers are off by one"
    if len(found) == 1 and _are_bools(cases):
        return f"{bool(wrong[0][1])} is returned where {bool(wrong[0][0])} is due"
    if len(found) == 1 and len(wanted) > 2:
        return f"{wrong[0][1].real:.3g} is returned where other numbers are due"
    if len(wrong) >= ENOUGH and always(lambda e, _a: e == 0):
        return "a non-zero is returned where 0 is due"
    if always(lambda e, a: dtypes.magnitude(e) < _NEAR_ZERO and dtypes.magnitude(a - e) < _SMALL):
        return "results near 0 are inexact"
    return ""


def of_shapes(cases: Sequence[CaseResult]) -> str:
    """Says how the shapes of all the cases are wrong, if that is one way."""
    found = [d for c in cases for d in evidence_of(c).differences if d.kind is Kind.SHAPE]
    shapes = [(each.expected, each.actual) for each in found if each.fact == "shape"]
    if not shapes:
        return ""
    ranks = {len(actual) - len(expected) for expected, actual in shapes}
    if max(ranks) < 0 or min(ranks) > 0:
        return f"the result has too {'few' if max(ranks) < 0 else 'many'} dims"
    if ranks != {0}:
        return ""
    if all(0 in actual and 0 not in expected for expected, actual in shapes):
        return "the result is empty"
    excess = {a - e for pair in shapes for e, a in zip(*pair, strict=True)} - {0}
    how = " or ".join(words for words, sign in _LENGTHS if any(sign * n > 0 for n in excess))
    what = "the result" if all(len(actual) == 1 for _, actual in shapes) else "a dim of the result"
    return f"{what} is {'one element ' if excess <= {-1, 1} else ''}{how}"


def of_counts(cases: Sequence[CaseResult]) -> str:
    found = [d for c in cases for d in evidence_of(c).differences if d.fact == "count"]
    sides = {"many" if each.actual > each.expected else "few" for each in found}
    return f"there are too {sides.pop()} results" if len(sides) == 1 else ""


def later_result(cases: Sequence[CaseResult]) -> str:
    """Names the result that is wrong in all the cases, if the results before it are right."""
    subjects = {found and found.subject for found in map(wrong_elements.wrong_values, cases)}
    subject = subjects.pop() if len(subjects) == 1 else None
    is_result = subject and ids.argument_of(subject) == "out"
    return subject if subject and is_result and ids.position_of(subject) else ""


def _are_bools(cases: Sequence[CaseResult]) -> bool:
    differences = map(wrong_elements.wrong_values, cases)
    return all(each and each.expected["dtype"] == "bool" for each in differences)


def _only_the_tail(case: CaseResult) -> bool:
    wrong = wrong_elements.wrong_values(case)
    if wrong is None:
        return False
    first, count = wrong.elements[0].position, wrong.expected["of"]
    return count > 1 and bool(count - first < min(64, first + 1, 1.5 * wrong.actual["differ"]))
