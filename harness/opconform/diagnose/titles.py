"""Writes a finding's title, which says what goes wrong and when, as far as its clues show."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from opconform.core import dtypes
from opconform.core.clues import Control, Special, Trait
from opconform.core.results import CaseResult
from opconform.core.verdict import Kind, Verdict
from opconform.diagnose import effects
from opconform.diagnose.circumstances import Circumstances
from opconform.diagnose.diagnosis import (
    VALUES,
    Defect,
    Diagnosis,
    Label,
    all_have,
    clues_of,
    evidence_of,
)
from opconform.diagnose.messages import first_sentence
from opconform.diagnose.words import joined, listed


class Scope(Enum):
    """The scope says how far one fix is likely to reach among operators with the same title."""

    OPERATOR = auto()
    FAMILY = auto()  # operators that fail in the same scenarios
    BACKEND = auto()


class Title(NamedTuple):
    claim: str
    scope: Scope = Scope.OPERATOR
    quote: str = ""  # from a backend's message
    rule: str = ""  # that an invalid call breaks
    remark: str = ""  # what narrows the claim for this finding, and may not for others of its cause
    hint: str = ""  # where to look, if the claim says little
    instance: str = ""  # what the example has, if the claim alone might be taken to hold for more

    @property
    def text(self) -> str:
        quote = f": {self.quote}" if self.quote else ""
        hint, rule = self.hint and f", {self.hint}", self.rule and f" ({self.rule})"
        claim = f"{self.claim}," if self.remark and ", " in self.claim else self.claim
        instance = self.instance and f" ({self.instance})"
        return joined(claim, self.remark) + hint + quote + rule + instance

    @property
    def brief(self) -> str:
        """Returns the text without its example, which is of one dtype only."""
        return self._replace(instance="").text

    @property
    def core(self) -> "Title":
        """Returns the part that the findings of one cause share."""
        return self._replace(remark="", hint="", instance="")


_BACKEND_WIDE = {
    Defect.FLUSHED: "subnormals are flushed to zero",
    Defect.SINGLE_PRECISION: "float64 results are only about as exact as float32",
    Defect.LARGE_INTEGERS: "large integers lose their last digits",
    Defect.OUT_DTYPE: "the result does not take the dtype of `out`",
    Defect.IN_PLACE_DTYPE: "in-place calls return another dtype than that of `self`",
    Defect.DTYPE_ARGUMENT: "the result does not have the dtype that was asked for",
    Defect.DEFAULT_DTYPE: "with no dtype given, the result is {}",
    Defect.OTHER_FLOAT: "{} inputs give another floating dtype than float32",
    Defect.NOT_FLOAT: "{} inputs are not promoted to float32",
    Defect.NOT_WIDENED: "small integers are not widened to int64",
    Defect.PROMOTION: "the dtype is promoted differently with {}",
    Defect.RESULT_DTYPE: "the result is {}",
    Defect.ZERO_DIM_SHAPE: "0-d results come back with shape [1]",
    Defect.CONTIGUOUS: "results are always contiguous",
    Defect.NOT_CONTIGUOUS: "results are strided where they should be contiguous",
    Defect.REORDERED: "results of strided inputs have other strides",
    Defect.OUT_STRIDES: "the tensor that is written gets other strides",
    Defect.COPY: "a copy is returned in place of a view",
    Defect.VIEW: "the result shares memory, and should have its own",
    Defect.NOT_WRITTEN: "`{}` is not written",
    Defect.NOT_RETURNED: "another tensor is returned in place of `{}`",
}
# The words of these say all there is to say about dtypes, or name a habit that has no condition.
_UNCONDITIONAL = (
    *(Defect.FLUSHED, Defect.SINGLE_PRECISION, Defect.LARGE_INTEGERS, Defect.DEFAULT_DTYPE),
    *(Defect.OTHER_FLOAT, Defect.NOT_FLOAT, Defect.OUT_DTYPE, Defect.PROMOTION),
    *(Defect.CONTIGUOUS, Defect.NOT_CONTIGUOUS, Defect.REORDERED, Defect.OUT_STRIDES),
)
# If few calls fail in these ways, the title points to them, since its words cover far more.
_WIDELY_WORDED = (Defect.DEFAULT_DTYPE, Defect.RESULT_DTYPE, Defect.DTYPE_ARGUMENT)
_REFUSED = {
    Control.RESIZED_OUT: "an `out` of another shape is refused, not resized",
    Control.MIXED: "some operands of different dtypes are refused",
    Control.COMPLEX_NUMBER: "a complex Python number is refused",
    Control.COMPLEX_DTYPE: "a complex `dtype` is refused",
    Control.BOOL_NUMBER: "a Python bool is refused as a number",
    Control.WIDER_NUMBER: "a Python number is refused where it would promote the tensor's dtype",
    Control.INT_NUMBER: "a Python int is refused beside a floating tensor",
    Control.BROADCAST: "operands are not broadcast",
    Control.ZERO_DIM: "0-d tensors are refused",
    Control.EMPTY: "empty tensors are refused",
    Control.UNBATCHED: "inputs without a batch dim are refused",
    Control.NEGATIVE_DIM: "negative dims are refused",
    Control.LAYOUT: "inputs that are not contiguous are refused",
    Control.OUT_LAYOUT: "an `out` that is not contiguous is refused",
}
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
    Trait.AT_ZERO: "where an operand is 0",
    Trait.FAR_BELOW_ZERO: "for large negative inputs",
    Trait.FAR_ABOVE_ZERO: "for large inputs",
}
_SPORADIC = {
    Verdict.CRASH: "calls crash",
    Verdict.TIMEOUT: "calls hang",
    Verdict.ERROR: "calls end in an error",
    Kind.REJECTS_VALID: "valid calls are refused",
    Kind.ACCEPTS_INVALID: "invalid calls are accepted",
    Kind.VALUE: "values are wrong",
    Kind.GRADIENT: "gradients are wrong",
}
_PLAIN = {
    Kind.DTYPE: "the dtype is wrong",
    Kind.ALIAS: "the result shares other memory",
    Kind.SHAPE: "the shape is wrong",
    Kind.COUNT: "the number of results is wrong",
    Kind.DEVICE: "the result is on another device",
    Kind.STRIDE: "the storage offset of the result differs",
    Kind.SIGNED_ZERO: "zeros have the wrong sign",
    Kind.MUTATION: "`{}` is wrong after the call",
    Kind.LAW: "the law `{}` is broken",
    Verdict.TIMEOUT: "valid calls hang",
    Verdict.CRASH: "valid calls crash",
    Defect.OVERRUN: "memory outside the elements of `{}` is written",
}
_EXACTLY: dict[Label, Callable[[Sequence[CaseResult]], str]] = {
    Kind.SHAPE: effects.of_shapes,
    Kind.COUNT: effects.of_counts,
}


def title_of(
    diagnosis: Diagnosis,
    cases: Sequence[CaseResult],
    example: CaseResult,
    circumstances: Circumstances,
) -> Title:
    label, defect, detail = diagnosis
    if defect is Defect.SINGLE_PRECISION and effects.is_always_same(
        cases, Control.NUMBER_IN_SINGLE
    ):
        claim = "a Python float is rounded to float32, even for a float64 result"
        return Title(_of_gradient(label) + claim, Scope.BACKEND)
    if defect in _BACKEND_WIDE:
        claim = _of_gradient(label) + _BACKEND_WIDE[defect].format(detail)
        if defect in _UNCONDITIONAL:
            instance = _promotion_in(example) if defect is Defect.PROMOTION else ""
            return Title(claim, Scope.BACKEND, instance=instance)
        remark, hint = circumstances.broadly, ""
        if not remark and circumstances.is_rare:
            hint = circumstances.hint if defect in _WIDELY_WORDED else circumstances.seen()
        return Title(claim, Scope.BACKEND, remark=remark, hint=hint)
    if defect is Defect.SPORADIC:
        when = f"after calls of {detail}" if detail else "now and then"
        return Title(f"{_SPORADIC.get(label, f'results differ in {label}')} {when}")
    if defect is Defect.INVALID_CALL:
        verb = "hang" if label is Verdict.TIMEOUT else "crash"
        return Title(f"invalid calls {verb}", Scope.BACKEND, rule=detail)
    if label is Kind.ACCEPTS_INVALID:
        return Title("invalid calls are accepted", Scope.BACKEND, rule=detail)
    if label in (Verdict.ERROR, Verdict.INVALID, Verdict.NOT_RUN):
        return Title(str(label), quote=first_sentence(example.reason))
    if label is Kind.REJECTS_VALID:
        return _refusal(cases, example, circumstances)
    if label in VALUES:
        return _wrong_values(diagnosis, cases, circumstances)
    exactly = _EXACTLY[label](cases) if label in _EXACTLY else ""
    effect = exactly or (_PLAIN.get(defect) or _PLAIN[label]).format(detail)
    values = _for_values(cases) if label in _EXACTLY else ""
    is_shared = circumstances.cures or label in (Kind.DEVICE, Kind.SIGNED_ZERO)
    return Title(
        claim=joined(effects.ignored_argument(cases) or effect, values, circumstances.when),
        scope=Scope.FAMILY if is_shared else Scope.OPERATOR,
        hint=circumstances.hint
        if circumstances.is_vague and not values and label is not Kind.LAW
        else "",
    )


def _of_gradient(label: object) -> str:
    return "in gradients, " if label is Kind.GRADIENT else ""


def _operands_in(case: CaseResult) -> str:
    number = ["a Python number"] if len(clues_of(case).dtypes) == 1 else []
    return listed([*dtypes.in_order(clues_of(case).dtypes), *number])


def _promotion_in(case: CaseResult) -> str:
    found = next(each for each in evidence_of(case).differences if each.kind is Kind.DTYPE)
    return f"{_operands_in(case)} give {found.actual}, not {found.expected}"


def _refusal(
    cases: Sequence[CaseResult], example: CaseResult, circumstances: Circumstances
) -> Title:
    cures = circumstances.cures
    needed = [cure for cure in cures if cure in _REFUSED or cure == Control.NARROW]
    has_axis = all_have(cases, Trait.DIM_ARGUMENT) and all_have(cases, Trait.ZERO_DIM_OPERAND)
    if needed == [Control.ZERO_DIM] and has_axis:
        return Title("no axis is accepted on a 0-d tensor", Scope.BACKEND)
    if cures and cures[0] in _REFUSED and Control.NARROW not in needed:
        is_mixed = cures[0] == Control.MIXED
        needs_0d = is_mixed and all_have(cases, Trait.ZERO_DIM_OPERAND)
        return Title(
            claim=joined(_REFUSED[Control(cures[0])], circumstances.with_complex),
            scope=Scope.BACKEND,
            remark="if one is 0-d" if needs_0d else "",
            instance=f"such as {_operands_in(example)}" if is_mixed else "",
        )
    if cures and not circumstances.is_vague:
        return Title(f"valid calls are refused {circumstances.when}")
    # Where a control does not explain the refusal, the backend's own words do so best.
    remark = circumstances.when if cures or circumstances.forms else circumstances.with_complex
    message = first_sentence(evidence_of(example).candidate)
    return Title("valid calls are refused", quote=f'"{message}"', remark=remark)


def _wrong_values(
    diagnosis: Diagnosis, cases: Sequence[CaseResult], circumstances: Circumstances
) -> Title:
    opening, cures, when = _of_gradient(diagnosis.label), circumstances.cures, circumstances.when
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
    if effects.is_always_same(cases, Control.COMPLEX_NUMBER):
        return Title(f"{opening}the imaginary part of a Python number is ignored", Scope.FAMILY)
    if Control.NARROW in cures and effects.is_always_same(cases, Control.NUMBER_IN_HALF):
        claim = "a Python float is rounded to float16 or bfloat16 before it is used"
        return Title(opening + claim, Scope.BACKEND)
    values = _for_values(cases)
    if not (cures or values) and (ignored := effects.ignored_argument(cases)):
        return Title(opening + ignored, Scope.FAMILY)
    if result := effects.later_result(cases):
        opening += f"in `{result}`, "
    if effects.loses_nan(cases):
        if all(clues_of(case).special == Special.NAN for case in cases):
            number = _special_number(cases)
            lost = f"a NaN as {number} is not propagated" if number else "NaN is not propagated"
        else:
            lost = joined("a number is returned where NaN is due", values)
        return Title(joined(opening + lost, when), Scope.FAMILY)
    effect = effects.effect_of(cases)
    if effect:
        what = opening + effect
    else:
        noun = "gradients" if diagnosis.label is Kind.GRADIENT else "values"
        what = joined(f"wrong {noun}", result and f"in `{result}`")
    needs_hint = not values and (circumstances.is_vague or not (effect or when))
    side = next((words for trait, words in _SIDES.items() if all_have(cases, trait)), "")
    conditions = joined(side if needs_hint else values, when)
    return Title(
        claim=joined(f"{what}," if conditions and what.endswith(" due") else what, conditions),
        scope=Scope.FAMILY if values or (effect and cures) else Scope.OPERATOR,
        hint=circumstances.hint if needs_hint else "",
    )


def _for_values(cases: Sequence[CaseResult]) -> str:
    """Names the special values that went into the wrong elements, if each case has some."""
    specials = {clues_of(case).special for case in cases}
    named = [words for special, words in _SPECIALS.items() if special in specials]
    number = _special_number(cases)
    if not number and effects.is_always_same(cases, Control.OVERFLOW):
        return "for results that overflow"
    if "" in specials or not named:
        return ""
    return joined(
        f"for {listed(named) if len(named) <= 3 else 'extreme values'}", number and f"as {number}"
    )


def _special_number(cases: Sequence[CaseResult]) -> str:
    """Names the arguments that are special, if in each case that is a Python number."""
    names = sorted({clues_of(case).special_number for case in cases})
    return listed([f"`{name}`" for name in names], "or") if all(names) else ""
