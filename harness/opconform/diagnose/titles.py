"""Writes a finding's title, which says what goes wrong and when, as far as its clues show."""

from collections.abc import Callable, Sequence
from functools import reduce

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
from opconform.spec.data.dtype_values import promote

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
    *(Defect.OTHER_FLOAT, Defect.NOT_FLOAT, Defect.OUT_DTYPE),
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
    Control.INT_AND_FLOAT: "a Python int is refused beside a Python float",
    Control.BROADCAST: "operands are not broadcast",
    Control.ZERO_DIM: "0-d tensors are refused",
    Control.EMPTY: "some empty tensors are refused",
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
    if defect is Defect.PROMOTION:
        return _of_promotion(detail, cases)
    if defect in _BACKEND_WIDE:
        claim = of_gradient(label) + _BACKEND_WIDE[defect].format(detail)
        return _of_a_habit(claim, defect, circumstances)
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
    if label in _EXACTLY and effects.sizes_follow_rounded_numbers(cases):
        effect = joined(_PLAIN[label], circumstances.when or circumstances.partly_in_single)
        claim = f"{effect}, since Python floats are rounded to float32"
        return Title(claim, needs_example=True)
    exactly = _EXACTLY[label](cases) if label in _EXACTLY else ""
    effect = exactly or (_PLAIN.get(defect) or _PLAIN[label]).format(detail)
    values = for_values(cases) if label in _EXACTLY else ""
    is_shared = circumstances.cures or label in (Kind.DEVICE, Kind.SIGNED_ZERO)
    is_vague = circumstances.is_vague or circumstances.spares_other_dtypes
    needs_hint = is_vague and not values and label is not Kind.LAW
    title = Title(
        claim=joined(effects.ignored_argument(cases) or effect, values, circumstances.when),
        scope=Scope.FAMILY if is_shared else Scope.OPERATOR,
        # Few operators fail on all empty tensors.
        needs_example=all_have(cases, Trait.EMPTY),
    )
    return circumstances.hinted(title) if needs_hint else title


def _of_a_habit(claim: str, defect: Defect, circumstances: Circumstances) -> Title:
    """Narrows a claim that many operators may share to what this one's cases show."""
    is_unconditional = defect in _UNCONDITIONAL
    is_tested = defect is Defect.DEFAULT_DTYPE and circumstances.cures
    remark = "" if is_unconditional and not is_tested else circumstances.broadly
    title, is_wide = Title(claim, Scope.BACKEND, remark=remark), defect in _WIDELY_WORDED
    if remark or (is_unconditional and not is_wide):
        return title
    if not circumstances.is_rare:
        return title._replace(hint=circumstances.seen() if is_wide else "")
    return circumstances.hinted(title) if is_wide else title._replace(hint=circumstances.seen())


def _of_promotion(partner: str, cases: Sequence[CaseResult]) -> Title:
    """Blames a 0-d tensor only if torch promotes it otherwise than a tensor with dims."""
    is_of_number = all(len(clues_of(case).dtypes) == 1 for case in cases)
    is_kept = all_have(cases, Trait.FIRST_DTYPE)
    if is_of_number and is_kept:
        claim = "the tensor's dtype is kept where a Python number should promote it"
    elif is_of_number or all(map(_needs_0d, cases)):
        claim = f"some calls with {partner} are promoted to another dtype"
    elif is_kept and len(cases) >= effects.ENOUGH:
        claim = "for some operands of different dtypes, the result keeps the dtype of the first"
    else:
        claim = "some calls with tensors of different dtypes are promoted to another dtype"
    return Title(claim, Scope.BACKEND, needs_example=True)


def _needs_0d(case: CaseResult) -> bool:
    found = next(each for each in evidence_of(case).differences if each.kind is Kind.DTYPE)
    clues = clues_of(case)
    if Trait.ZERO_DIM_OPERAND not in clues.traits or not set(clues.dtypes) <= set(dtypes.ALL):
        return False
    return bool(found.expected != reduce(promote, clues.dtypes))


def _operands_in(case: CaseResult) -> str:
    number = ["a Python number"] if len(clues_of(case).dtypes) == 1 else []
    return listed([*dtypes.in_order(clues_of(case).dtypes), *number])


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
        # These claims hold for some such calls, and seldom for all.
        instances = {Control.MIXED: f"such as {_operands_in(example)}", Control.EMPTY: quote}
        needs_0d = cures[0] == Control.MIXED and all_have(cases, Trait.ZERO_DIM_OPERAND)
        return Title(
            claim=joined(_REFUSED[Control(cures[0])], circumstances.with_complex),
            scope=Scope.BACKEND,
            remark="if one is 0-d" if needs_0d else "",
            needs_example=cures[0] in (Control.EMPTY, Control.INT_AND_FLOAT),
            instance=instances.get(Control(cures[0]), ""),
        )
    if cures and not circumstances.is_vague:
        title = Title(f"valid calls are refused {circumstances.when}", hint=circumstances.seen())
        if circumstances.has_exceptions:
            return title._replace(claim=f"some {title.claim}", needs_example=True)
        return title
    # Where a control does not explain the refusal, the backend's own words do so best.
    remark = circumstances.when if cures or circumstances.forms else circumstances.with_complex
    title = Title("valid calls are refused", quote=quote, remark=remark)
    return circumstances.hinted(title) if circumstances.is_vague else title
