"""Diagnoses one failing case from its result. Cases that fail alike get equal diagnoses."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from msgspec.structs import replace

from opconform.core import dtypes, ids
from opconform.core.clues import Answer, Clues, Control, Special, Trait
from opconform.core.results import CaseResult, Difference, Evidence
from opconform.core.verdict import Kind, Verdict, leading_kind
from opconform.diagnose import wrong_elements
from opconform.diagnose.messages import template_of

Label = Verdict | Kind
VALUES = (Kind.VALUE, Kind.GRADIENT)


class Defect(StrEnum):
    """A defect says what is wrong more exactly than a kind does. titles.py has its words."""

    OTHER = auto()  # the label says all that is known
    INVALID_CALL = auto()  # a crash or a hang, where a refusal was due
    SPORADIC = auto()  # the same call does not always fail so
    SPECIAL_VALUES = auto()
    ROUNDING = auto()
    KINK = auto()
    FLUSHED = auto()
    SINGLE_PRECISION = auto()
    LARGE_INTEGERS = auto()
    OUT_DTYPE = auto()
    IN_PLACE_DTYPE = auto()
    DTYPE_ARGUMENT = auto()
    DEFAULT_DTYPE = auto()
    OTHER_FLOAT = auto()
    NOT_FLOAT = auto()
    NOT_WIDENED = auto()
    PROMOTION = auto()
    RESULT_DTYPE = auto()
    ZERO_DIM_SHAPE = auto()
    CONTIGUOUS = auto()
    NOT_CONTIGUOUS = auto()
    REORDERED = auto()
    OUT_STRIDES = auto()
    COPY = auto()
    VIEW = auto()
    NOT_WRITTEN = auto()
    NOT_RETURNED = auto()  # the result is not the tensor that was to be written
    OVERRUN = auto()


LAST_DIGITS = (Defect.ROUNDING, Defect.SINGLE_PRECISION)


class Diagnosis(NamedTuple):
    label: Label  # the leading kind of a `diverge`, and otherwise the verdict
    defect: Defect = Defect.OTHER
    detail: str = ""


def label_of(case: CaseResult) -> Label:
    return leading_kind(case.kinds) if case.kinds else case.verdict


def evidence_of(case: CaseResult) -> Evidence:
    return case.evidence or Evidence(
        cause="", size=0, call=case.id, valid=True, reference="", candidate=case.reason
    )


def clues_of(case: CaseResult) -> Clues:
    return case.evidence.clues if case.evidence else Clues()


def all_have(cases: Iterable[CaseResult], trait: Trait) -> bool:
    return all(trait in clues_of(case).traits for case in cases)


def with_diagnosis(case: CaseResult) -> CaseResult:
    """Returns the result with its diagnosis in words, which results store as `evidence.cause`."""
    if case.evidence is None:
        return case
    _, defect, detail = diagnose(case)
    name = {Defect.OTHER: "", Defect.KINK: "at a kink"}.get(defect, defect.replace("_", " "))
    cause = ": ".join(filter(None, (name, detail)))
    return replace(case, evidence=replace(case.evidence, cause=cause))


def diagnose(case: CaseResult) -> Diagnosis:
    label, evidence = label_of(case), evidence_of(case)
    if case.otherwise:
        return Diagnosis(label, Defect.SPORADIC, case.culprit)
    if label in (Verdict.CRASH, Verdict.TIMEOUT):
        if evidence.valid:
            return Diagnosis(label, detail=template_of(evidence.candidate.partition("\n")[0]))
        return Diagnosis(label, Defect.INVALID_CALL, evidence.broken_rule)
    found = next((each for each in evidence.differences if each.kind is label), None)
    if found is None:
        return Diagnosis(label, detail=template_of(case.reason, case.op))
    if label is Kind.REJECTS_VALID:
        return Diagnosis(label, detail=template_of(found.actual, case.op))
    if label is Kind.ACCEPTS_INVALID:
        return Diagnosis(label, detail=found.expected)
    if label is Kind.LAW:
        return Diagnosis(label, detail=found.subject)
    return Diagnosis(label, *_defect(found, clues_of(case)))


def _defect(found: Difference, clues: Clues) -> tuple[Defect, str]:
    match found.kind:
        case Kind.VALUE | Kind.GRADIENT if found.elements:
            return _of_values(found, clues)
        case Kind.DTYPE:
            return _of_dtype(found, clues)
        case Kind.SHAPE if (tuple(found.expected), tuple(found.actual)) == ((), (1,)):
            return Defect.ZERO_DIM_SHAPE, ""
        case Kind.STRIDE if found.fact == "strides":
            return _of_strides(clues), ""
        case Kind.ALIAS if not found.expected:
            return Defect.VIEW, ""
        case Kind.ALIAS if _destination(clues):
            return Defect.NOT_RETURNED, _destination(clues)
        case Kind.ALIAS:
            return Defect.COPY, ""
        case Kind.MUTATION if found.fact == "storage":
            return Defect.OVERRUN, found.subject
        case Kind.MUTATION if Trait.UNWRITTEN in clues.traits or _keeps_shape(found, clues):
            return Defect.NOT_WRITTEN, _destination(clues) or ids.argument_of(found.subject)
        case Kind.MUTATION:
            return Defect.OTHER, ids.argument_of(found.subject)
    return Defect.OTHER, found.fact


def _destination(clues: Clues) -> str:
    """Names the argument that the call is to write, if there is one."""
    return "out" if Trait.OUT in clues.traits else "self" if Trait.IN_PLACE in clues.traits else ""


def _keeps_shape(found: Difference, clues: Clues) -> bool:
    return found.fact == "shape" and bool(_destination(clues))


def _of_values(found: Difference, clues: Clues) -> tuple[Defect, str]:
    dtype, pairs = found.expected["dtype"], wrong_elements.pairs(found)
    error = wrong_elements.relative_error(found)
    # An answer that is also the same for tiny normal numbers has another reason.
    same = {control for control, answer in clues.controls.items() if answer == Answer.SAME}
    if (
        clues.special == Special.SUBNORMAL
        and Control.FLUSHED in same
        and Control.NORMAL not in same
    ):
        return Defect.FLUSHED, ""
    is_telling = Control.NUMBER_NUDGED not in same or clues.special in (Special.HUGE, Special.TINY)
    if Control.NUMBER_IN_SINGLE in same and is_telling and dtype in dtypes.DOUBLE:
        return Defect.SINGLE_PRECISION, ""
    if dtypes.is_inexact(dtype):
        limits = dtypes.finfo(dtype)
        if all(_is_flushed(*pair, float(limits.smallest_normal)) for pair in pairs):
            return Defect.FLUSHED, ""
        if error <= float(limits.eps) ** (2 / 3):  # the last third of the digits
            return Defect.ROUNDING, ""
        if error <= 2e-6 and limits.bits == 64:
            return Defect.SINGLE_PRECISION, ""
    elif error <= 1e-6:
        return Defect.LARGE_INTEGERS, ""
    # A limit such as 0.123456789 is a number with many digits, and yet an ordinary kink.
    if Trait.KINK in clues.traits and clues.special in ("", Special.LONG):
        return Defect.KINK, ""
    return (Defect.SPECIAL_VALUES, clues.special) if clues.special else (Defect.OTHER, "")


def _is_flushed(expected: complex, actual: complex, least_normal: float) -> bool:
    def flushed(part: float) -> float:
        return 0.0 if abs(part) < least_normal else part

    return actual == complex(flushed(expected.real), flushed(expected.imag))


def _of_dtype(found: Difference, clues: Clues) -> tuple[Defect, str]:
    expected, actual, traits = found.expected, found.actual, clues.traits
    swap = f"{actual}, not {expected}"
    if found.fact != "dtype":
        return Defect.RESULT_DTYPE, swap
    if Trait.OUT in traits:
        return Defect.OUT_DTYPE, ""
    if Trait.IN_PLACE in traits:
        return Defect.IN_PLACE_DTYPE, ""
    if Trait.DTYPE_ARGUMENT in traits:
        return Defect.DTYPE_ARGUMENT, ""
    if not clues.dtypes:
        return (Defect.DEFAULT_DTYPE if Trait.NO_INPUT in traits else Defect.RESULT_DTYPE), swap
    all_exact = not any(map(dtypes.is_inexact, clues.dtypes))
    if all_exact and expected == "float32":
        inputs = "bool" if clues.dtypes == ("bool",) else "integer"
        if dtypes.is_inexact(actual):
            return Defect.OTHER_FLOAT, inputs
        if Trait.FLOAT_NUMBER not in traits:
            return Defect.NOT_FLOAT, inputs
    if len(clues.dtypes) > 1:
        has_0d = Trait.ZERO_DIM_OPERAND in traits
        return Defect.PROMOTION, "a 0-d tensor" if has_0d else "tensors of different dtypes"
    changes_category = dtypes.category(expected) != dtypes.category(clues.dtypes[0])
    if Trait.NUMBER_OPERAND in traits and changes_category:
        return Defect.PROMOTION, "a Python number"
    if all_exact and expected == "int64" and actual in clues.dtypes:
        return Defect.NOT_WIDENED, ""
    if expected in clues.dtypes:
        return Defect.RESULT_DTYPE, f"{actual}, not of the input's dtype"
    if actual in clues.dtypes:
        return Defect.RESULT_DTYPE, f"of the input's dtype, not {expected}"
    return Defect.RESULT_DTYPE, swap


def _of_strides(clues: Clues) -> Defect:
    if _destination(clues):
        return Defect.OUT_STRIDES
    if Trait.ACTUAL_CONTIGUOUS in clues.traits:
        return Defect.CONTIGUOUS
    return Defect.NOT_CONTIGUOUS if Trait.EXPECTED_CONTIGUOUS in clues.traits else Defect.REORDERED
