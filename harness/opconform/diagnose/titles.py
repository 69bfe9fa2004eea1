"""A finding's title: what goes wrong, and when, in words that its clues bear out."""

import cmath
import re
import textwrap
from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from opconform.core import dtypes, ids
from opconform.core.clues import Answer, Control, Special, Trait
from opconform.core.results import CaseResult
from opconform.core.verdict import Kind, Verdict
from opconform.diagnose import conditions, wrong_elements
from opconform.diagnose.conditions import Confinement, Neighbours
from opconform.diagnose.diagnosis import Defect, Diagnosis, clues_of, evidence_of


class Scope(Enum):
    """How far one fix is likely to reach, where other operators have the same title."""

    OPERATOR = auto()
    FAMILY = auto()  # operators that fail in the same scenarios
    BACKEND = auto()


class Title(NamedTuple):
    text: str
    scope: Scope = Scope.OPERATOR


_HABITS = {
    Defect.FLUSHED: "subnormals are flushed to zero",
    Defect.SINGLE_PRECISION: "float64 results are only about as exact as float32",
    Defect.LARGE_INTEGERS: "large integers lose their last digits",
    Defect.OUT_DTYPE: "the result does not take the dtype of `out`",
    Defect.IN_PLACE_DTYPE: "in-place calls return another dtype than that of `self`",
    Defect.DTYPE_ARGUMENT: "the result does not have the dtype that was asked for",
    Defect.DEFAULT_DTYPE: "with no dtype given, the result is {}",
    Defect.OTHER_FLOAT: "integer inputs give another floating dtype than float32",
    Defect.NOT_FLOAT: "integer inputs are not promoted to float32",
    Defect.NOT_WIDENED: "small integers are not widened to int64",
    Defect.PROMOTION: "dtypes are promoted differently with {}",
    Defect.RESULT_DTYPE: "the result is {}",
    Defect.ZERO_DIM_SHAPE: "0-d results come back with shape [1]",
    Defect.CONTIGUOUS: "results are always contiguous",
    Defect.NOT_CONTIGUOUS: "results are strided where they should be contiguous",
    Defect.REORDERED: "results of strided inputs have other strides",
    Defect.OUT_STRIDES: "the tensor that is written gets other strides",
    Defect.COPY: "a copy is returned in place of a view",
    Defect.VIEW: "the result shares memory, and should have its own",
    Defect.NOT_WRITTEN: "a new tensor is returned, and `out` or `self` is not written",
}
_REFUSED = {
    Control.RESIZED_OUT: "an `out` of another shape is refused, not resized",
    Control.MIXED: "operands of different dtypes are refused",
    Control.BROADCAST: "operands are not broadcast",
    Control.ZERO_DIM: "0-d tensors are refused",
    Control.EMPTY: "empty tensors are refused",
    Control.UNBATCHED: "inputs without a batch dim are refused",
    Control.NEGATIVE_DIM: "negative dims are refused",
    Control.LAYOUT: "inputs that are not contiguous are refused",
    Control.OUT_LAYOUT: "an `out` that is not contiguous is refused",
}
_SPECIALS = {
    Special.NAN: "NaN",
    Special.INFINITY: "infinities",
    Special.SUBNORMAL: "subnormals",
    Special.HUGE: "huge values",
    Special.TINY: "tiny values",
    Special.LONG: "numbers with many digits",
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


def title_of(
    diagnosis: Diagnosis, cases: Sequence[CaseResult], example: CaseResult, neighbours: Neighbours
) -> Title:
    label, defect, detail = diagnosis
    if defect in _HABITS:
        return Title(_of_gradient(label) + _HABITS[defect].format(detail), Scope.BACKEND)
    if defect is Defect.SPORADIC:
        when = f"after calls of {detail}" if detail else "now and then"
        return Title(f"{_SPORADIC.get(label, f'results differ in {label}')} {when}")
    if defect is Defect.INVALID_CALL:
        verb = "hang" if label is Verdict.TIMEOUT else "crash"
        return Title(f"invalid calls {verb} ({detail})", Scope.BACKEND)
    if label is Kind.ACCEPTS_INVALID:
        return Title(f"invalid calls are accepted ({detail})", Scope.BACKEND)
    if label in (Verdict.ERROR, Verdict.INVALID, Verdict.NOT_RUN):
        return Title(f"{label}: {_gist(example.reason)}")
    cures = conditions.confirmed(cases)
    when = circumstances(cases, cures, neighbours)
    if label is Kind.REJECTS_VALID:
        return _refusal(cases, example, cures, when)
    if label in (Kind.VALUE, Kind.GRADIENT):
        return _wrong_values(diagnosis, cases, cures, when)
    effect = (_PLAIN.get(defect) or _PLAIN[label]).format(detail)
    scope = Scope.FAMILY if cures or label in (Kind.DEVICE, Kind.SIGNED_ZERO) else Scope.OPERATOR
    return Title(_joined(_ignored(cases) or effect, when), scope)


def _of_gradient(label: object) -> str:
    return "in gradients, " if label is Kind.GRADIENT else ""


def _joined(*parts: str) -> str:
    return " ".join(filter(None, parts))


def _refusal(
    cases: Sequence[CaseResult], example: CaseResult, cures: tuple[str, ...], when: str
) -> Title:
    needed = [cure for cure in cures if cure in _REFUSED or cure == Control.NARROW]
    if needed == [Control.ZERO_DIM] and _all_have(cases, Trait.DIM_ARGUMENT):
        return Title("no axis is accepted on a 0-d tensor", Scope.BACKEND)
    if cures and cures[0] in _REFUSED and Control.NARROW not in needed:
        return Title(_REFUSED[Control(cures[0])], Scope.BACKEND)
    if cures:
        return Title(f"valid calls are refused {when}")
    return Title(f'valid calls are refused: "{_gist(evidence_of(example).candidate)}"')


def _gist(message: str) -> str:
    """A message's first sentence, less the name of its exception and its place in a source file."""
    line = re.sub(r"^[\w.]+(Error|Exception): (\(\w+\) )?|^\[[\w.]+:\d+\] ", "", message.strip())
    sentence = re.split(r"\n| ?\(at | ?\[Hint|(?<=\w\w)\. ?(?=[A-Z\[])", line)[0].rstrip(".")
    return textwrap.shorten(sentence, 90, placeholder=" ...") or message[:90]


def _all_have(cases: Sequence[CaseResult], trait: Trait) -> bool:
    return all(trait in clues_of(case).traits for case in cases)


def _wrong_values(
    diagnosis: Diagnosis, cases: Sequence[CaseResult], cures: tuple[str, ...], when: str
) -> Title:
    opening = _of_gradient(diagnosis.label)
    if diagnosis.defect is Defect.OTHER and diagnosis.detail:
        fact = {"present": "missing or extra", "count": "too many or too few"}.get(
            diagnosis.detail, f"of another {diagnosis.detail}"
        )
        noun = "gradients" if opening else "results"
        return Title(_joined(f"{noun} are {fact}", when))
    if Control.LAYOUT in cures and Control.NARROW not in cures:
        if Control.OFFSET in cures and _is_read_as(cases, Control.OFFSET_IGNORED):
            return Title(f"{opening}the storage offset of inputs is ignored", Scope.BACKEND)
        if Control.OFFSET not in cures and _is_read_as(cases, Control.STRIDES_IGNORED):
            return Title(f"{opening}the strides of inputs are ignored", Scope.BACKEND)
    if diagnosis.defect is Defect.ROUNDING:
        scope = Scope.FAMILY if Control.NARROW in cures else Scope.OPERATOR
        return Title(_joined(f"{opening}the last digits are off", when), scope)
    if diagnosis.defect is Defect.KINK:
        return Title(_joined("gradients differ at a kink", when), Scope.FAMILY)
    specials = {clues_of(case).special for case in cases}
    named = [words for special, words in _SPECIALS.items() if special in specials]
    values = "" if "" in specials or len(named) > 2 else f"for {listed(named)}"
    if not (cures or values) and (ignored := _ignored(cases)):
        return Title(opening + ignored, Scope.FAMILY)
    if wrong_elements.all_elements(cases, lambda e, a: cmath.isnan(e) and not cmath.isnan(a)):
        due = _joined("a number is returned where NaN is due", values)
        lost = "NaN is not propagated" if values == "for NaN" else due
        return Title(_joined(opening + lost, when), Scope.FAMILY)
    if effect := _effect(cases):
        scope = Scope.FAMILY if cures or values else Scope.OPERATOR
        return Title(_joined(opening + effect, values, when), scope)
    noun = "gradients" if diagnosis.label is Kind.GRADIENT else "values"
    return Title(_joined(f"wrong {noun}", values, when or ("" if values else _where(cases))))


def _is_read_as(cases: Sequence[CaseResult], misreading: Control) -> bool:
    counts = conditions.answers(cases, misreading)
    return counts[Answer.SAME] > 0 and not counts[Answer.WRONG] + counts[Answer.RIGHT]


def _ignored(cases: Sequence[CaseResult]) -> str:
    """An argument that every case has, and without which each gives the same wrong answer."""
    names = [
        control.partition(":")[2]
        for control in conditions.controls_of(cases)
        if control.startswith(Control.WITHOUT)
        and conditions.answers(cases, control).keys() == {Answer.SAME}
    ]
    # In a few cases, the argument may just make no difference.
    return f"`{names[0]}` is ignored" if len(names) == 1 and len(cases) >= 3 else ""


def _effect(cases: Sequence[CaseResult]) -> str:
    if _all_have(cases, Trait.UNWRITTEN):
        return "elements are left unwritten"
    if wrong_elements.all_elements(cases, lambda e, a: cmath.isfinite(e) and cmath.isinf(a)):
        return "finite results overflow to infinity"
    if wrong_elements.all_elements(cases, lambda e, a: cmath.isnan(a) and not cmath.isnan(e)):
        return "results are NaN"
    if len(cases) >= 3 and all(map(_only_the_tail, cases)):
        return "the last few elements are wrong"
    if wrong_elements.all_elements(cases, lambda e, a: a == -e != 0):
        return "results have the wrong sign"
    wrong = [
        pair
        for case in cases
        if (d := wrong_elements.wrong_values(case))
        for pair in wrong_elements.pairs(d)
    ]
    wanted, found = ({f"{pair[side]:.3g}" for pair in wrong} for side in (0, 1))
    if len(found) == 1 and len(wanted) > 2:
        return f"results are stuck at {wrong[0][1].real:.3g}"
    return ""


def _only_the_tail(case: CaseResult) -> bool:
    wrong = wrong_elements.wrong_values(case)
    if wrong is None:
        return False
    first, count = wrong.elements[0].position, wrong.expected["of"]
    return bool(count - first < min(64, first + 1, 1.5 * wrong.actual["differ"]))


def _where(cases: Sequence[CaseResult]) -> str:
    """With no condition known, the names of a few scenarios are the best hint."""
    scenarios = sorted({f"`{ids.name_of(case.id)}`" for case in cases})
    return f"in {listed(scenarios)}" if len(scenarios) <= 3 else ""


_MOST = 3
_WHEN = {
    Control.RESIZED_OUT: "when `out` must be resized",
    Control.MIXED: "when operands differ in dtype",
    Control.BROADCAST: "when operands are broadcast",
    Control.ZERO_DIM: "on 0-d tensors",
    Control.EMPTY: "on empty tensors",
    Control.OUT_LAYOUT: "when `out` is not contiguous",
    Control.COTANGENT: "when the cotangent is expanded or strided",
    Control.SAME_TENSOR: "when inputs share memory",
    Control.NEGATIVE_DIM: "when a dim is negative",
    Control.NOT_FINITE: "for NaN or infinities",
    Control.UNEVEN: "when the size is not a multiple of {}",
    Control.UNBATCHED: "without a batch dim",
    Control.WITHOUT: "when `{}` is given",
}
_LAYOUTS = {
    Trait.PERMUTED: "is transposed or permuted",
    Trait.EXPANDED: "is expanded",
    Trait.GAPS: "has gaps",
}
# The controls that test what an axis of that name varies.
_TESTED_BY = {"dtype": (Control.NARROW, Control.SINGLE), "layout": (Control.LAYOUT,)}


def listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def circumstances(cases: Sequence[CaseResult], cures: Sequence[str], neighbours: Neighbours) -> str:
    """`cures` are the controls that put all the cases right."""
    phrases = [phrase for cure in cures if (phrase := _of_cure(cure, cures, cases))]
    for confinement in neighbours.confinements(cases):
        if _adds_something(confinement, cures, cases):
            phrases.append(_of_confinement(confinement))
    phrases.sort(key=lambda phrase: phrase.startswith("when "))
    first, when, rest = " ".join(phrases[:_MOST]).partition("when ")
    return first + when + rest.replace(" when ", " and ")


def _of_cure(cure: str, cures: Sequence[str], cases: Sequence[CaseResult]) -> str:
    name, _, argument = cure.partition(":")
    if name in (Control.NARROW, Control.SINGLE):
        return _in_dtypes({case.dtype for case in cases})
    if name == Control.OFFSET:
        return "when an input has a storage offset"
    if name == Control.LAYOUT:
        return "" if Control.OFFSET in cures else f"when an input {_layout(cases)}"
    return _WHEN[Control(name)].format(argument)


def _layout(cases: Sequence[CaseResult]) -> str:
    for trait, words in _LAYOUTS.items():
        if all(trait in clues_of(case).traits for case in cases):
            return words
    return "is strided"


def _adds_something(
    confinement: Confinement, cures: Sequence[str], cases: Sequence[CaseResult]
) -> bool:
    """A control has the very same data, so it has the last word on what it tests."""
    for word, controls in _TESTED_BY.items():
        if word in confinement.axis:
            answers = {answer for each in controls for answer in conditions.answers(cases, each)}
            return not answers & {Answer.SAME, Answer.WRONG} and not set(controls) & set(cures)
    return not cures


def _of_confinement(confinement: Confinement) -> str:
    if confinement.axis == "dtype":
        return _in_dtypes(confinement.labels)
    labels = sorted(confinement.labels, key=lambda label: (len(label), label))
    return f"when {confinement.axis} is {listed(labels, 'or')}"


def _in_dtypes(names: Collection[str]) -> str:
    if set(names) == set(dtypes.FLOATING):
        return "in the floating dtypes"
    known = [dtype for dtype in dtypes.ALL if dtype in names]
    ordered = known + sorted(set(names) - set(known) - {""})
    return f"in {listed(ordered)}" if ordered else ""
