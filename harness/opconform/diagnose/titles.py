"""Writes a finding's title, which says what goes wrong and when, as far as its clues show."""

from collections.abc import Callable, Sequence

from opconform.core import dtypes
from opconform.core.clues import Control, Trait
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
from opconform.diagnose.title import Scope, Title
from opconform.diagnose.value_titles import for_values, of_gradient, title_of_values
from opconform.diagnose.words import joined, listed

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
    is_single = defect is Defect.SINGLE_PRECISION
    if is_single and effects.is_always_same(cases, Control.NUMBER_IN_SINGLE):
        claim = "a Python float is rounded to float32, even for a float64 result"
        return Title(of_gradient(label) + claim, Scope.BACKEND)
    if defect in _BACKEND_WIDE:
        claim = of_gradient(label) + _BACKEND_WIDE[defect].format(detail)
        return _of_a_habit(claim, defect, example, circumstances)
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
        return title_of_values(diagnosis, cases, circumstances)
    exactly = _EXACTLY[label](cases) if label in _EXACTLY else ""
    effect = exactly or (_PLAIN.get(defect) or _PLAIN[label]).format(detail)
    values = for_values(cases) if label in _EXACTLY else ""
    is_shared = circumstances.cures or label in (Kind.DEVICE, Kind.SIGNED_ZERO)
    needs_hint = circumstances.is_vague and not values and label is not Kind.LAW
    return Title(
        claim=joined(effects.ignored_argument(cases) or effect, values, circumstances.when),
        scope=Scope.FAMILY if is_shared else Scope.OPERATOR,
        hint=circumstances.hint if needs_hint else "",
    )


def _of_a_habit(
    claim: str, defect: Defect, example: CaseResult, circumstances: Circumstances
) -> Title:
    """Narrows a claim that many operators may share to what this one's cases show."""
    remark = "" if defect in _UNCONDITIONAL else circumstances.broadly
    hint = ""
    if defect in _WIDELY_WORDED and not remark:
        hint = circumstances.hint if circumstances.is_rare else circumstances.seen()
    elif defect not in _UNCONDITIONAL and not remark and circumstances.is_rare:
        hint = circumstances.seen()
    instance = _promotion_in(example) if defect is Defect.PROMOTION else ""
    return Title(claim, Scope.BACKEND, remark=remark, hint=hint, instance=instance)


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
    quote = f'"{first_sentence(evidence_of(example).candidate)}"'
    needed = [cure for cure in cures if cure in _REFUSED or cure == Control.NARROW]
    has_axis = all_have(cases, Trait.DIM_ARGUMENT) and all_have(cases, Trait.ZERO_DIM_OPERAND)
    if needed == [Control.ZERO_DIM] and has_axis:
        return Title("no axis is accepted on a 0-d tensor", Scope.BACKEND)
    if cures and cures[0] in _REFUSED and Control.NARROW not in needed:
        # These two claims hold for some such calls, and seldom for all.
        instances = {Control.MIXED: f"such as {_operands_in(example)}", Control.EMPTY: quote}
        needs_0d = cures[0] == Control.MIXED and all_have(cases, Trait.ZERO_DIM_OPERAND)
        return Title(
            claim=joined(_REFUSED[Control(cures[0])], circumstances.with_complex),
            scope=Scope.BACKEND,
            remark="if one is 0-d" if needs_0d else "",
            instance=instances.get(Control(cures[0]), ""),
        )
    if cures and not circumstances.is_vague:
        return Title(f"valid calls are refused {circumstances.when}", hint=circumstances.seen())
    # Where a control does not explain the refusal, the backend's own words do so best.
    remark = circumstances.when if cures or circumstances.forms else circumstances.with_complex
    hint = circumstances.hint if circumstances.is_vague else ""
    return Title("valid calls are refused", quote=quote, remark=remark, hint=hint)
