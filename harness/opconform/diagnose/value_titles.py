"""Writes the title of a finding whose values or gradients are wrong."""

from collections.abc import Sequence

from opconform.core.clues import Control, Special, Trait
from opconform.core.results import CaseResult
from opconform.core.verdict import Kind
from opconform.diagnose import effects
from opconform.diagnose.circumstances import Circumstances
from opconform.diagnose.diagnosis import (
    Defect,
    Diagnosis,
    all_have,
    clues_of,
)
from opconform.diagnose.title import Scope, Title
from opconform.diagnose.words import joined, listed

_MOST_SPECIALS = 3
_SPECIALS = {
    Special.NAN: "NaN inputs",
    Special.INFINITY: "infinities",
    Special.SUBNORMAL: "subnormals",
    Special.UNFIT: "a number that the dtype cannot hold",
    Special.HUGE: "huge values",
    Special.TINY: "tiny values",
    Special.LONG: "numbers with many digits",
    Special.NEGATIVE_ZERO: "-0.0",
}
_SIDES = {
    Trait.FAR_BELOW_ZERO: "for some large negative inputs",
    Trait.FAR_ABOVE_ZERO: "for some large inputs",
}


def title_of_values(
    diagnosis: Diagnosis, cases: Sequence[CaseResult], circumstances: Circumstances
) -> Title:
    opening, cures, when = of_gradient(diagnosis.label), circumstances.cures, circumstances.when
    if diagnosis.defect is Defect.OTHER and diagnosis.detail:
        fact = {"present": "missing or extra", "count": "too many or too few"}.get(
            diagnosis.detail, f"of another {diagnosis.detail}"
        )
        noun = "gradients" if opening else "results"
        return Title(joined(f"{noun} are {fact}", when))
    if Control.LAYOUT in cures and Control.NARROW not in cures:
        if Control.OFFSET in cures and effects.is_read_as(cases, Control.OFFSET_IGNORED):
            return Title(f"{opening}the storage offset of inputs is ignored", Scope.BACKEND)
        if Control.OFFSET not in cures and effects.is_read_as(cases, Control.STRIDES_IGNORED):
            return Title(f"{opening}the strides of inputs are ignored", Scope.BACKEND)
    if diagnosis.defect is Defect.ROUNDING:
        scope = Scope.FAMILY if Control.NARROW in cures else Scope.OPERATOR
        return Title(joined(f"{opening}the last digits are off", when), scope)
    if diagnosis.defect is Defect.KINK:
        return Title(joined("gradients differ at a kink", when), Scope.FAMILY)
    if Control.NARROW in cures and effects.rounds_numbers_to_half(cases):
        claim = "a Python number is rounded to the tensor's half-precision dtype before it is used"
        return Title(opening + claim, Scope.BACKEND)
    values = for_values(cases)
    if not (cures or values) and (ignored := effects.ignored_argument(cases)):
        return Title(opening + ignored, Scope.FAMILY)
    if effects.is_always_same(cases, Control.COMPLEX_NUMBER):
        return Title(f"{opening}the imaginary part of a Python number is ignored", Scope.FAMILY)
    if result := effects.later_result(cases):
        opening += f"in `{result}`, "
    if effects.loses_nan(cases):
        if not all(clues_of(case).special == Special.NAN for case in cases):
            lost = joined("a number is returned where NaN is due", values)
            return Title(joined(opening + lost, when), Scope.FAMILY)
        if _special_number(cases):  # the cases may lack other arguments that fail alike
            claim = joined(f"{opening}a Python number that is NaN is not propagated", when)
            return Title(claim, Scope.FAMILY, needs_example=True)
        return Title(joined(f"{opening}NaN is not propagated", when), Scope.FAMILY)
    # What a kernel finds at a wrong place in memory is an accident, unless many cases agree.
    is_accident = len(cases) < effects.ENOUGH and {Control.BROADCAST, Control.LAYOUT} & set(cures)
    effect = "" if is_accident else effects.effect_of(cases)
    if effect:
        what = opening + effect
    else:
        noun = "gradients" if diagnosis.label is Kind.GRADIENT else "values"
        what = joined(f"wrong {noun}", result and f"in `{result}`")
    # So may a special value be, in the one or two cases that a control cures.
    is_doubtful = bool(values) and len(cases) < effects.ENOUGH and Control.MIXED in cures
    values = "" if is_doubtful else values
    needs_hint = not values and (circumstances.is_vague or is_doubtful or not (effect or when))
    conditions = joined(_side(cases) if needs_hint else values, when)
    title = Title(
        claim=joined(f"{what}," if conditions and what.endswith(" due") else what, conditions),
        scope=Scope.FAMILY if values or (effect and cures) else Scope.OPERATOR,
    )
    return circumstances.hinted(title) if needs_hint else title


def _side(cases: Sequence[CaseResult]) -> str:
    """Says where the operands of all the wrong elements lie, if that is in one place."""
    if all_have(cases, Trait.AT_ZERO):
        names = sorted(set.intersection(*(set(clues_of(case).zeros) for case in cases)))
        return f"where `{names[0]}` is 0" if len(names) == 1 else "where an operand is 0"
    return next((words for trait, words in _SIDES.items() if all_have(cases, trait)), "")


def for_values(cases: Sequence[CaseResult]) -> str:
    """Names the special values that went into the wrong elements, if each case has some."""
    specials = {clues_of(case).special for case in cases}
    named = [words for special, words in _SPECIALS.items() if special in specials]
    number = _special_number(cases)
    if not number and effects.is_always_same(cases, Control.OVERFLOW):
        return "for results that overflow"
    if "" in specials or not named:
        return ""
    values = listed(named) if len(named) <= _MOST_SPECIALS else "extreme values"
    return joined(f"for {values}", number and f"as {number}")


def _special_number(cases: Sequence[CaseResult]) -> str:
    """Names the arguments that are special, if in each case that is a Python number."""
    names = sorted({clues_of(case).special_number for case in cases})
    return listed([f"`{name}`" for name in names], "or") if all(names) else ""


def of_gradient(label: object) -> str:
    return "in gradients, " if label is Kind.GRADIENT else ""
